"""The folder of one part of a larger scenario, such as a town's block."""

from collections.abc import Callable, Mapping
from pathlib import Path

from generator.library.open_scenario import OpenScenario
from generator.library.reports import Report
from generator.library.shelf import Shelf
from generator.library.versions import Expected
from generator.scenario.paths import join_path
from generator.scenario.tree import Json
from generator.store.subfolders import Crew


class OpenPart(OpenScenario):
    """It is read from its own copy, and changed through the whole, which then prints it again."""

    def __init__(
        self,
        shelf: Shelf,
        path: Path,
        expected: Expected,
        whole: OpenScenario,
        part: str,
        crew: Crew,
    ) -> None:
        super().__init__(shelf, path, expected, crew=crew)
        self._whole, self._part = whole, part

    def _at(self, path: str) -> str:
        return join_path(self._part, path)

    @property
    def can_undo(self) -> bool:
        return self._whole.can_undo

    def events(self, path: str) -> list[str]:
        return self._whole.events(self._at(path))

    def reroll(self, *paths: str, force: bool = False) -> Report:
        return self._whole.reroll(*map(self._at, paths), force=force)

    def edit(self, path: str, value: str | float, *, force: bool = False) -> Report:
        return self._whole.edit(self._at(path), value, force=force)

    def fill(self, path: str, name: str, *, force: bool = False) -> Report:
        return self._whole.fill(self._at(path), name, force=force)

    def remove(self, path: str, *, force: bool = False) -> Report:
        return self._whole.remove(self._at(path), force=force)

    def note(self, path: str, text: str, *, force: bool = False) -> Report:
        return self._whole.note(self._at(path), text, force=force)

    def lock(self, *paths: str) -> Report:
        return self._whole.lock(*map(self._at, paths))

    def unlock(self, *paths: str) -> Report:
        return self._whole.unlock(*map(self._at, paths))

    def record(
        self,
        path: str,
        event: str,
        *,
        settings: Mapping[str, Json] | None = None,
        force: bool = False,
    ) -> Report:
        return self._whole.record(self._at(path), event, settings=settings, force=force)

    def advance(
        self, days: int, *, force: bool = False, on_day: Callable[[int], object] | None = None
    ) -> Report:
        return self._whole.advance(days, force=force, on_day=on_day)

    def undo(self, *, force: bool = False) -> Report:
        return self._whole.undo(force=force)
