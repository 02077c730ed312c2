"""Turning titles into names that a pack can use."""

import re
import unicodedata
from collections.abc import Iterable

from generator.packs.scalars import is_name

# Words that mean something where a table's or a column's name may stand.
_SPOKEN_FOR = ("this", "it", "index", "when", "weight", "use", "pool")


def likeness(title: str) -> str:
    """What two spellings of one table's name have in common."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", title).casefold())
    return " ".join(word.removesuffix("s") for word in words if word not in ("the", "table", "md"))


class Names:
    def __init__(self, taken: Iterable[str] = ()) -> None:
        self.taken = {*taken, *_SPOKEN_FOR}
        self._tried: dict[str, int] = {}

    def claim(self, title: str, fallback: str = "table") -> str:
        words = re.findall(
            r"[^\W_]+", re.sub("['’]", "", unicodedata.normalize("NFKC", title).lower())
        )
        stem = "_".join(words[:6])[:60] or fallback
        stem = name = stem if is_name(stem) else f"{fallback}_{stem}"
        while name in self.taken:
            self._tried[stem] = self._tried.get(stem, 1) + 1
            name = f"{stem}_{self._tried[stem]}"
        self.taken.add(name)
        return name
