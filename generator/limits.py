"""How much a pack may ask for. The docs state each of these."""

DICE = 10_000
NESTING = 100
NODES = 1_000_000
TEXT = 10_000_000
FILE_BYTES = 20_000_000
NUMBER = 10**18
FIGURES = 100
TEMPLATE_STEPS = 250_000
