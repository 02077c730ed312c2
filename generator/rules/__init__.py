"""All-Out Apocalypse fights, simulated."""
