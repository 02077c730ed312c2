"""The browser pages. Like the command, they parse, call the library and show the result."""
