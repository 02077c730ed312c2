"""The built-in packs, cut into their definitions without parsing them.

They are large, and a roll needs only a few definitions, so each is read when it is first named.
"""

import re
from collections.abc import Iterator

from generator.errors import Source

_DEFINITION = re.compile(r"(?m)^(\w+):\n(?:[ #].*\n|\n)*")
_EXTENDS = re.compile(r"(?m)^  extends: (\w+)$")


def shelved(text: str, origin: Source) -> Iterator[tuple[str, str]]:
    """Each definition's id, or the id that it adds rows to, with YAML that keeps its lines."""
    line, position = 0, 0
    for found in _DEFINITION.finditer(text):
        line, position = line + text.count("\n", position, found.start()), found.start()
        extends = _EXTENDS.search(found[0], 0, 200)
        yield f"{origin.pack}.{extends[1] if extends else found[1]}", "\n" * line + found[0]
