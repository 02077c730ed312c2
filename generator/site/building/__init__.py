"""A building before any story: its form, its walls and its damage."""
