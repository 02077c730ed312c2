"""The folders within a scenario's own, each of which shows one part of it, as a town's blocks do.

They follow the commit of the whole, whose manifest lists those that are yet to be printed. So
work that is cut short is taken up by the next command.
"""

import shutil
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from generator.render.pages.assets import Assets
from generator.render.pages.sheets import Sheets, fill_templates
from generator.scenario.excerpts import excerpt, folder_parts
from generator.scenario.model import Scenario
from generator.store import format, handouts, history, kept_packs, scenarios, workers
from generator.store.folder import Folder
from generator.store.transaction import OWN, digest, locked, path_in

T = TypeVar("T")

# Told of each piece of work as it is finished: its name, how many are done, and how many there are.
Progress = Callable[[str, int, int], object]


@dataclass(frozen=True)
class Crew:
    """How many processes may print, or None for one on each core, and who hears of it."""

    jobs: int | None = 1
    progress: Progress | None = None

    def reported(self, finished: Iterator[tuple[str, T]], count: int) -> Iterator[tuple[str, T]]:
        for done, (name, result) in enumerate(finished, 1):
            if self.progress:
                self.progress(name, done, count)
            yield name, result


@dataclass(frozen=True)
class Order:
    formats: Collection[str]
    assets: Assets
    packs: Mapping[str, bytes]
    # Whether to print even what would come out the same.
    insist: bool = False
    # The user's files that are to be put back, each with where it was set aside.
    replaced: Mapping[str, str] = field(default_factory=dict)


@contextmanager
def printing(
    folder: Folder, scenario: Scenario, touched: Collection[str], order: Order, crew: Crew
) -> Iterator["Printing"]:
    """Starts on the folders that are out of date, while the caller prints the whole's own pages."""
    known, parts = folder.manifest.folders, folder_parts(scenario)
    replaced = {part: _replaced_in(part, order.replaced) for part in parts}
    due = [p for p in parts if p in touched or replaced[p] or not _is_printed(folder, p)]
    for part in due:
        if part not in known and not folder.force:
            scenarios.refuse_if_taken(path_in(folder.path, part))
    gone = [part for part in known if part not in parts]
    folder.manifest.folders = {part: part in parts and part not in due for part in (*parts, *gone)}
    jobs = {
        part: partial(
            _prepared,
            path_in(folder.path, part),
            format.dumps(excerpt(scenario, part)),
            replace(order, replaced=replaced[part]),
            force=folder.force,
            is_new=part not in known,
        )
        for part in due
    }
    with workers.begun(jobs, crew.jobs) as finished:
        yield Printing(folder, crew.reported(finished, len(due)), gone)


def _replaced_in(part: str, places: Mapping[str, str]) -> dict[str, str]:
    """As its own folder names them. A scenario that made way for the part stays set aside."""
    within = f"{part}/"
    return {
        name.removeprefix(within): place.removeprefix(within)
        for name, place in places.items()
        if place.startswith(within) and name != within + scenarios.SCENARIO
    }


def _is_printed(folder: Folder, part: str) -> bool:
    return bool(folder.manifest.folders.get(part)) and scenarios.is_scenario(folder.path / part)


class Printing:
    def __init__(
        self, whole: Folder, finished: Iterator[tuple[str, Folder]], gone: list[str]
    ) -> None:
        self._whole, self._finished, self._gone = whole, finished, gone

    def wait(self) -> None:
        """Before a change is committed, so that any file in its way refuses the whole of it.

        The whole then knows what its parts set aside, in time to tell its history.
        """
        finished = list(self._finished)
        for part, folder in finished:
            self._note_set_aside(part, folder)
        self._finished = iter(finished)

    def _note_set_aside(self, part: str, folder: Folder) -> None:
        places = folder.set_aside.items()
        self._whole.set_aside |= {f"{part}/{name}": f"{part}/{at}" for name, at in places}

    def commit(self) -> list[str]:
        """Gives the parts that it printed. The whole must have been committed first."""
        whole, printed = self._whole, []
        for part, folder in self._finished:
            with locked(folder.path):
                folder.commit()
            self._note_set_aside(part, folder)
            printed.append(part)
        for part in self._gone:
            _take_away(path_in(whole.path, part))
        if printed or self._gone:
            after = Folder(whole.path)
            known = after.manifest.folders
            after.manifest.folders = {part: True for part in known if part not in self._gone}
            after.commit()
        return [part for part in whole.manifest.folders if part in printed]


def _prepared(path: Path, content: bytes, order: Order, *, force: bool, is_new: bool) -> Folder:
    """All that is to be written there, which is not written yet."""
    folder = Folder(scenarios.settled(path), force=force)
    there, is_same = handouts.formats_in(folder), folder.manifest.printed_from == digest(content)
    restored = history.take_back(folder, order.replaced)
    if order.insist or restored or not (is_same and {*order.formats} <= {*there}):
        if not is_same:
            folder.remove(handouts.in_folder(folder, {*there} - {*order.formats}))
        sheets = Sheets()
        if order.formats:
            sheets = fill_templates(format.loads(content, str(path)), order.assets)
        written = handouts.print_into(
            folder, sheets, order.formats, order.assets, insist=order.insist, restored=restored
        )
        if is_new:
            scenarios.clear(folder, written)
    folder.manifest.printed_from = digest(content)
    folder.put({**order.packs, scenarios.SCENARIO: content})
    return folder


def _take_away(path: Path) -> None:
    """All that is ours. Whatever the user has added or edited stays, and so keeps the folder."""
    if not path.is_dir():
        return
    with locked(path):
        folder = Folder(path)
        folder.remove(list(folder.manifest.files))
        folder.put(dict.fromkeys([scenarios.SCENARIO, *kept_packs.all_files(path)]))
        folder.commit()
    if not (folder.manifest.files or (path / OWN / "replaced").exists()):
        shutil.rmtree(path / OWN)
    with suppress(OSError):
        path.rmdir()
        path.parent.rmdir()
