"""What the pages share: the library, the folder of earlier work, and what is open or under way."""

from itertools import count
from pathlib import Path
from threading import Lock

from flask import abort, current_app

from generator import Description, Library, OpenScenario
from generator.web.jobs import Jobs
from generator.web.tasks import quick_formats

OWN_TABLES = "my_tables"
_MOST_OPEN = 4


class Desk:
    def __init__(self, given: Library, home: Path) -> None:
        self.home, self.turn, self.jobs = home, Lock(), Jobs()
        # The game master's own are read afresh after each change, even if they were given.
        others = [pack for pack in given.packs if pack.resolve() != (home / OWN_TABLES).resolve()]
        self._given = given if others == given.packs else Library(others)
        # The last change that was made, and its answer, for one that is sent twice.
        self.last_change: tuple[object, list[str]] = None, []
        self.read_tables()
        # So that a fault in a pack is told at the prompt.
        self.recipes()

    def read_tables(self) -> None:
        """At the start, and after each change to the game master's own."""
        own = self.home / OWN_TABLES
        has_tables = any(own.glob("[!.]*.y*ml")) or any(own.glob("[!.]*/**/*.y*ml"))
        self.library = Library([*self._given.packs, own]) if has_tables else self._given
        self.jobs.use(self.library.packs)
        self._open: dict[Path, tuple[set[str], OpenScenario]] = {}

    def library_for(self, table: str) -> Library:
        """A table of one's own comes first in a scenario, but takes over no other table's die."""
        return self._given if self._given.defines(table) else self.library

    def recipes(self) -> dict[str, Description]:
        """By their ids. Those that have a line for a batch's index are the main ones."""
        described = map(self.library.describe, self.library.recipes())
        return {recipe.id: recipe for recipe in sorted(described, key=lambda r: not r.index)}

    def folder(self, name: str) -> Path:
        """Nothing is served that dots or links would lead to."""
        path = None if "\0" in name else (self.home / name).resolve()
        if path is None or self.home not in path.parents or not path.is_dir():
            abort(404, "There is no such work in this folder.")
        return path

    def free_name(self, wanted: str) -> str:
        names = (f"{wanted}-{number}" if number > 1 else wanted for number in count(1))
        return next(n for n in names if not ((self.home / n).exists() or self.jobs.at_work_on(n)))

    def open(self, name: str) -> OpenScenario:
        """It stays in memory."""
        folder = self.folder(name)
        formats = quick_formats(self.library, folder)
        kept = self._open.pop(folder, None)
        if not kept or kept[0] != formats:
            kept = formats, self.library.open(folder, formats=formats)
        self._open = dict([*self._open.items(), (folder, kept)][-_MOST_OPEN:])
        return kept[1]


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found
