"""A scenario in its folder, to be read, and to be changed a part at a time."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from generator.engine.changing import edits, filling, locks, notes, removal, rerolls
from generator.engine.changing.outcome import Outcome
from generator.engine.changing.workbench import Workbench
from generator.engine.playing import play
from generator.engine.provenance import decided_by
from generator.errors import RuinwrightError, Source
from generator.library import making, reading
from generator.library.display import Display
from generator.library.proofs import Proofs
from generator.library.reading import Part
from generator.library.reports import Report, report, taken_back
from generator.library.shelf import Shelf
from generator.library.state import State
from generator.library.versions import Expected, version_of
from generator.library.vetting import Vet
from generator.scenario.comparing import changed_paths
from generator.scenario.excerpts import folder_parts, parts_touched
from generator.scenario.facts import locate
from generator.scenario.model import Scenario
from generator.scenario.tree import Json, spelling
from generator.store import format, handouts, history, scenarios, subfolders
from generator.store.folder import Folder
from generator.store.subfolders import Crew
from generator.store.transaction import locked


class OpenScenario:
    """Each change reads the folder afresh under its lock, and is saved whole or not at all."""

    def __init__(
        self,
        shelf: Shelf,
        path: Path,
        expected: Expected | None = None,
        *,
        formats: Collection[str] | None = None,
        crew: Crew | None = None,
    ) -> None:
        self.path, self._crew = path, crew or Crew()
        self._given, self._formats = shelf, formats
        self._expected = expected or Expected(path, None)
        self._read: State | None = None
        if not (scenarios.is_scenario(scenarios.settled(self.path)) or self.can_undo):
            raise scenarios.none_here(self.path)

    @property
    def version(self) -> str:
        """Differs after every change."""
        return version_of(self.path)

    @property
    def formats(self) -> list[str]:
        """Those that it has been printed in."""
        return handouts.formats_in(making.opened(self._given, self.path, force=False))

    @property
    def can_undo(self) -> bool:
        return bool(history.states(self.path))

    def data(self) -> dict[str, Json]:
        """What scenario.json holds, in today's format."""
        return format.as_data(self._bench().scenario)

    def part(self, path: str = "") -> Part:
        bench = self._bench()
        return reading.part_at(bench, locate(bench.scenario.facts, path))

    def parts(self, path: str = "", depth: int = 1) -> list[Part]:
        """Those under a path, so many steps deep, without the recipes' working."""
        return reading.parts_under(self._bench(), self.part(path).path, depth)

    def choices(self, path: str) -> list[str]:
        """What `edit` takes there, if that is one of a few things."""
        return reading.choices_at(self._bench(), self.part(path).path)

    def explain(self, path: str) -> list[str]:
        """The dice and rows behind a part, and behind the fields that it reads."""
        bench = self._bench()
        return list(decided_by(bench.catalog, bench.scenario, self.part(path).path))

    def events(self, path: str) -> list[str]:
        """What `record` takes there."""
        return play.events_for(self._bench(), self.part(path).path)

    def display(self, folder: str = "") -> Display:
        """It as it now stands, or the part of it that has that `folder`, to be shown."""
        return Display(self._state(), folder)

    def expect(self, version: str) -> None:
        """From now on, a change is refused if another hand has changed it since that version."""
        self._expected.version = version

    def reroll(self, *paths: str, force: bool = False) -> Report:
        return self._change(lambda bench: rerolls.reroll(bench, paths), force)

    def edit(self, path: str, value: str | float, *, force: bool = False) -> Report:
        if not isinstance(value, str | int | float):
            raise RuinwrightError(f"{path} cannot be {value!r}", "Give text or a number.")
        text = spelling(value)
        return self._change(lambda bench: edits.edit(bench, path, text), force, must_show=True)

    def fill(self, path: str, name: str, *, force: bool = False) -> Report:
        """Fills a part from the named table or recipe, or with a row that an `extends` added."""
        return self._change(lambda bench: filling.fill(bench, path, name), force)

    def remove(self, path: str, *, force: bool = False) -> Report:
        return self._change(lambda bench: removal.remove(bench, path), force)

    def note(self, path: str, text: str, *, force: bool = False) -> Report:
        """Adds a note to a part. With no text, takes its notes away."""
        return self._change(lambda bench: notes.note(bench.scenario, path, text), force)

    def lock(self, *paths: str) -> Report:
        return self._change(lambda bench: locks.lock(bench.scenario, paths), force=False)

    def unlock(self, *paths: str) -> Report:
        return self._change(lambda bench: locks.unlock(bench.scenario, paths), force=False)

    def record(
        self,
        path: str,
        event: str,
        *,
        settings: Mapping[str, Json] | None = None,
        force: bool = False,
    ) -> Report:
        """Keeps what the players did to a part, and shows it from now on."""
        given = dict(settings or {})
        return self._change(lambda bench: play.record(bench, path, event, given), force)

    def advance(
        self, days: int, *, force: bool = False, on_day: Callable[[int], object] | None = None
    ) -> Report:
        """Lets days pass, and prints their news in the next folder of `sessions`."""
        return self._change(lambda bench: play.advance(bench, days, on_day), force)

    def undo(self, *, force: bool = False) -> Report:
        with self._changing(force) as folder:
            if not (states := history.states(self.path)):
                raise RuinwrightError("there is nothing to undo", "", Source(str(self.path)))
            before = self._whole_or_set_aside(folder)
            earlier = format.loads(history.read(folder, states[-1]), str(self.path / states[-1]))
            if before:
                earlier = replace(earlier, paper=before.paper, packs=earlier.packs or before.packs)
            shelf, earlier = making.with_its_packs(self._given, self.path, earlier)
            replaced = history.replaced(folder, states[-1])
            history.drop(folder, states[-1:])
            folder.manifest.undone += 1
            printed = self._save(folder, Proofs(shelf, self.path), before, earlier, replaced)
        said = taken_back(before, earlier) if before else "Went back to the last whole state."
        return report(shelf.catalog, folder, before or earlier, Outcome(earlier), printed, said)

    def render(
        self, *, formats: Collection[str] = (), paper: str | None = None, force: bool = False
    ) -> list[Path]:
        """Prints the handouts again. A PDF alone is printed from Markdown edited by hand."""
        handouts.check_request(formats, paper)
        return self._print(formats, paper=paper, force=force, insist=True)

    def finish(self, formats: Collection[str]) -> list[Path]:
        """Prints only what is missing or out of date."""
        return self._print(formats)

    def export(
        self, to: str, out: Path | str, *, on_kept: Callable[[Path], object] = lambda _: None
    ) -> list[Path]:
        """Writes it for online play. `on_kept` hears of each file of the user's that stays."""
        from generator.store import exports

        exports.check_target(to)
        state, assets = self._state(), self._shelf().assets(self.path)
        volumes = exports.volumes_of(state.scenario, self.path, state.version, assets)
        return exports.export(volumes, to, Path(out), assets, self._crew, on_kept)

    def _print(
        self,
        formats: Collection[str],
        *,
        paper: str | None = None,
        force: bool = False,
        insist: bool = False,
    ) -> list[Path]:
        with self._changing(force) as folder:
            shelf, scenario = self._shelf(), self._bench().scenario
            scenario, assets = (
                replace(scenario, paper=paper or scenario.paper),
                shelf.assets(self.path),
            )
            there = handouts.formats_in(folder)
            formats = formats or there or handouts.DEFAULT_FORMATS
            if folder.has_manifest and folder.manifest.printed_from != self.version:
                # Some other hand has changed the scenario, so no handout can be trusted.
                formats = {*formats, *there}
            sheets, every = shelf.filled(scenario, assets), folder_parts(scenario)
            order = subfolders.Order(formats, assets, shelf.copies[1], insist)
            with subfolders.printing(folder, scenario, every, order, self._crew) as parts:
                written = handouts.print_into(folder, sheets, formats, assets, insist=insist)
                if force:
                    parts.wait()
                if folder.set_aside:
                    history.push(folder, format.dumps(self._bench().scenario))
                scenarios.save(folder, scenario, order.packs)
                written += parts.commit()
        names = (*written, scenarios.SCENARIO, *folder.set_aside.values())
        return [self.path / name for name in names]

    def _change(
        self, change: Callable[[Workbench], Outcome], force: bool, *, must_show: bool = False
    ) -> Report:
        with self._changing(force) as folder:
            shelf, before = self._shelf(), self._bench().scenario
            vet = Vet(before, proofs := Proofs(shelf, self.path))
            bench = Workbench(shelf.catalog, before, str(folder.manifest.undone), vet)
            outcome = edits.with_returning_edits(bench, change(bench))
            if must_show:
                vet.refuse_if_in_vain(outcome)
            printed = []
            if outcome.scenario is not before:
                state = folder.read(scenarios.SCENARIO) or b""
                printed = self._save(folder, proofs, before, outcome.scenario, {}, state)
                version = folder.manifest.printed_from
                self._read = State(self.path, version, proofs, outcome.scenario, self._read)
        return report(shelf.catalog, folder, before, outcome, printed)

    @contextmanager
    def _changing(self, force: bool) -> Iterator[Folder]:
        with locked(self.path), self._expected.changing():
            yield making.opened(self._given, self.path, force=force)

    def _save(
        self,
        folder: Folder,
        proofs: Proofs,
        before: Scenario | None,
        after: Scenario,
        replaced: Mapping[str, str],
        for_history: bytes | None = None,
    ) -> list[str]:
        """Gives the parts whose folders were printed again."""
        is_stale = folder.has_manifest and folder.manifest.printed_from != self.version
        touched = folder_parts(after) if is_stale or not before else parts_touched(before, after)
        there, assets = handouts.formats_in(folder), proofs.assets
        formats = there if self._formats is None else self._formats
        order = subfolders.Order(formats, assets, proofs.shelf.copies[1], replaced=replaced)
        restored = history.take_back(folder, replaced)
        with subfolders.printing(folder, after, touched, order, self._crew) as parts:
            is_same = before and not changed_paths(before.facts, after.facts, internal=True)
            if is_stale or restored or not (is_same and before and before.notes == after.notes):
                folder.remove(handouts.in_folder(folder, set(there) - {*formats}))
                handouts.print_into(folder, proofs.of(after), formats, assets, restored=restored)
            parts.wait()
            if for_history is not None:
                history.push(folder, for_history)
            scenarios.save(folder, after, order.packs)
            return parts.commit()

    def _whole_or_set_aside(self, folder: Folder) -> Scenario | None:
        try:
            return scenarios.load(self.path) if scenarios.is_scenario(self.path) else None
        except format.DamagedError:
            damaged = folder.read(scenarios.SCENARIO) or b""
            folder.set_aside[scenarios.SCENARIO] = folder.keep_copy(scenarios.SCENARIO, damaged)
            return None

    def _bench(self) -> Workbench:
        return self._state().bench

    def _shelf(self) -> Shelf:
        return self._state().proofs.shelf

    def _state(self) -> State:
        if not self._read or self._read.version != self.version:
            version = self.version
            shelf, scenario = making.with_its_packs(
                self._given, self.path, scenarios.load(self.path)
            )
            self._read = State(self.path, version, Proofs(shelf, self.path), scenario, self._read)
        return self._read
