"""What things are called, for a reader who knows no paths. The packs give the words."""

import re
from typing import Any

from generator.language.english import capital
from generator.packs.catalog import Catalog
from generator.scenario.explain import brief
from generator.scenario.facts import Facts, Series, home_of, kind_at, plain
from generator.scenario.paths import ancestors, join_path, last_step, parent_of

# Between a table's name and its place, in the name of the row that puts it there.
USED_AS = "_used_as_"
_PATH = re.compile(r"\b\w+(?:/\w+)+")
_SAME_OWNER_NEXT = re.compile(r" \(([^()]+)\)(?=, [^(),]+ \(\1\))")


def words_of(catalog: Catalog, name: str) -> dict[str, Any]:
    return getattr(catalog.get(f"ruins.{name}"), "entries", None) or {}


def title_of_addition(catalog: Catalog, id: str) -> str:
    table = catalog.definitions.get(id.rpartition(USED_AS)[0])
    return table.title if table else spaced(id.rpartition(".")[2])


def spaced(name: str) -> str:
    return capital(name.replace("_", " "))


def short_type(id: str) -> str:
    return id.rpartition(".")[2]


def field_label(catalog: Catalog, owner: str, field: str) -> str:
    words = words_of(catalog, "field_words")
    return str(words.get(f"{short_type(owner)}.{field}") or words.get(field) or spaced(field))


def is_unlisted(catalog: Catalog, field: str) -> bool:
    return bool(words_of(catalog, "unlisted_fields").get(field))


class Namer:
    """Names the parts of one scenario."""

    def __init__(self, catalog: Catalog, facts: Facts) -> None:
        self._catalog, self._facts = catalog, facts

    def knows(self, path: str) -> bool:
        return path in self._facts

    def is_hidden(self, path: str) -> bool:
        return any(is_unlisted(self._catalog, step) for step in path.split("/"))

    def label(self, path: str) -> str:
        """What it is to the part that holds it: Leader, or Rumor 2."""
        if last_step(path).isdecimal():
            return f"{self.label(parent_of(path))} {last_step(path)}"
        owner = kind_at(self._facts, parent_of(path))
        return field_label(self._catalog, owner.type if owner else "", last_step(path))

    def name(self, path: str) -> str | None:
        """Its own, if it has one."""
        home = home_of(self._facts, path)
        places = (join_path(home, field) for field in ("title", "name"))
        names = (plain(self._facts[place].value) for place in places if place in self._facts)
        return next((name for name in names if isinstance(name, str)), None)

    def title(self, path: str) -> str:
        """Enough to know it by anywhere: its name, or its label and whose it is."""
        if name := self.name(path):
            return name
        if not path:
            return "the whole"
        around = [outer for outer in ancestors(path) if outer]
        owner = next((o for o in around if self.name(o) or last_step(o).isdecimal()), None)
        return self.label(path) + (f" ({self.title(owner)})" if owner else "")

    def gist(self, path: str) -> str:
        """A few of its own words, if it has any."""
        words, kind = brief(self._facts, path), kind_at(self._facts, home_of(self._facts, path))
        is_a_type = kind and spaced(words) == spaced(short_type(kind.type))
        return "" if is_a_type or isinstance(self._facts[path].value, Series) else words


def plainly(text: str, *namers: Namer) -> str:
    """A message with titles in the place of its paths. The first namer to know one names it."""

    def titled(found: re.Match[str]) -> str:
        known = (namer.title(found[0]) for namer in namers if namer.knows(found[0]))
        return next(known, found[0])

    return capital(_SAME_OWNER_NEXT.sub("", _PATH.sub(titled, text)))
