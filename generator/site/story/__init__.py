"""A story moved into a building: its ways in, props, people and finds."""
