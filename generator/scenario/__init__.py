"""The result of a roll: a tree of nodes, and its saved form."""
