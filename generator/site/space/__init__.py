"""The floor of one room: what is free, and how furniture stands on it."""
