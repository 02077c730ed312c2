"""From a scenario to Markdown, HTML and PDF, in a folder."""
