"""What the commands do, for programs.

Imports stand inside the methods, because rolling 3d6 should not wait for a PDF printer.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.errors import PackError, RuinwrightError
from generator.language.stream import any_seed

if TYPE_CHECKING:
    from generator.exchange.exporting import Exported
    from generator.exchange.importing import Imported
    from generator.language.plain import Roller
    from generator.library.batch import Batch
    from generator.library.descriptions import Description
    from generator.library.fights import Match
    from generator.library.handbook import Handbook
    from generator.library.open_scenario import OpenScenario
    from generator.library.own_tables import OwnTables
    from generator.library.shelf import Shelf
    from generator.scenario.tree import Json
    from generator.store.glances import Glance
    from generator.store.subfolders import Crew, Progress

    StrPath = str | os.PathLike[str]
    Settings = Mapping[str, Any]


class Library:
    """The built-in packs and the user's own. Every fault in the input is a RuinwrightError."""

    def __init__(
        self,
        packs: Iterable[StrPath] = (),
        *,
        jobs: int | None = 1,
        progress: Progress | None = None,
    ) -> None:
        """A town's folders are printed by `jobs` processes, or by one for each core if None."""
        self.packs, self.jobs, self._progress = [Path(pack) for pack in packs], jobs, progress
        self._roller = lru_cache(self._new_roller)

    def roll(self, what: str, *, seed: str | None = None, settings: Settings | None = None) -> Json:
        """Roll dice, a table or a recipe, and give the result as JSON data."""
        return next(self.rolls(what, 1, seed=seed, settings=settings))

    def rolls(
        self, what: str, times: int, *, seed: str | None = None, settings: Settings | None = None
    ) -> Iterator[Json]:
        """The results of so many rolls, the first of which is what `roll` gives."""
        roller = self._shelf.request(what, {**settings}).rolls if settings else self._roller(what)
        return roller(seed, times)

    def look_up(
        self, table: str, total: Json, *, seed: str = "", settings: Settings | None = None
    ) -> Json:
        """The result for a total that was rolled on real dice, as a number or as it was typed."""
        from generator.engine.looking_up import look_up
        from generator.language.typed import total_shown

        total = total_shown(total) if isinstance(total, str) else total
        return look_up(self._shelf.request(table, dict(settings or {})), total, seed or any_seed())

    def odds(
        self,
        what: str,
        *,
        field: str = "",
        settings: Settings | None = None,
        estimate: int = 0,
        on_roll: Callable[[int], object] | None = None,
    ) -> list[tuple[Json, Fraction]]:
        """Each result with its exact probability, or with its share of `estimate` rolls."""
        from generator.engine import odds

        request = self._shelf.request(what, dict(settings or {}))
        if estimate:
            return odds.estimate(request, field, estimate, on_roll)
        return odds.exact(request, field)

    def fight(
        self,
        foes: Sequence[str],
        *,
        party: int = 4,
        items: Sequence[str] = (),
        level: int = 1,
        to_the_death: bool = False,
    ) -> Match:
        """Typical survivors against foes such as "2 ogreman ravagers"."""
        from generator.library.fights import Match

        return Match(self._shelf, foes, party, items, level, to_the_death=to_the_death)

    def definitions(self, *, working: bool = True) -> list[dict[str, Json]]:
        """The id, title, kind, roll and number of rows of everything that is defined.

        Without `working`, those that only serve other definitions are left out.
        """
        from generator.library.descriptions import summary

        catalog = self._shelf.catalog
        return [summary(d, catalog) for d in catalog.everything() if working or not d.is_working]

    def defines(self, name: str) -> bool:
        return self._shelf.catalog.find(name) is not None

    def describe(self, name: str, *, settings: Settings | None = None) -> Description:
        """With its rows numbered as `look_up` counts them, given the same settings."""
        from generator.library.descriptions import described

        definition = self._shelf.catalog.get(name)
        request = self._shelf.request(definition.id, dict(settings or {}))
        return described(definition, request.catalog, request.settings)

    def recipes(self) -> list[str]:
        """The names that `new` takes."""
        return self._shelf.catalog.handout_names()

    def check(self) -> list[RuinwrightError]:
        """Every fault in the packs, each with its file and line."""
        from generator.library.checking import faults_in
        from generator.render.pages.check import check_templates

        shelf = self._shelf
        try:
            catalog, faults = faults_in(shelf)
        except PackError as error:
            return error.faults
        return faults or check_templates(
            catalog, shelf.assets(), lambda recipe: shelf.scenario(recipe.id, "check", {})
        )

    def generate(
        self,
        recipe: str,
        *,
        seed: str,
        options: Settings | None = None,
        number: int | None = None,
    ) -> dict[str, Json]:
        """What `new` would save as scenario.json."""
        from generator.store.format import as_data

        return as_data(self._shelf.scenario(recipe, seed, dict(options or {}), number))

    def new(
        self,
        recipe: str,
        *,
        seed: str,
        out: StrPath,
        options: Settings | None = None,
        number: int | None = None,
        formats: Collection[str] = ("pdf", "md"),
        paper: str = "letter",
        force: bool = False,
        on_item: Progress | None = None,
    ) -> list[Path]:
        """Generate a scenario and its handouts, or finish printing it. Gives what it wrote."""
        from dataclasses import replace

        from generator.library.making import is_half_made, make
        from generator.store import handouts, scenarios

        shelf, out, options = self._shelf, Path(out), dict(options or {})
        handouts.check_request(formats, paper)
        if not force:
            if is_half_made(out, shelf.order(recipe, options), seed):
                return self.open(out).finish(formats)
            scenarios.refuse_if_taken(out)
        scenario = replace(shelf.scenario(recipe, seed, options, number, on_item), paper=paper)
        return make(shelf, scenario, out, formats, self._crew, force=force)

    def open(
        self, path: StrPath, *, formats: Collection[str] | None = None, version: str | None = None
    ) -> OpenScenario:
        """A saved scenario. A change prints the `formats` that it has, unless others are given.

        With a `version`, a change is refused if the scenario is no longer that one.
        """
        from generator.library.open_part import OpenPart
        from generator.library.open_scenario import OpenScenario
        from generator.library.versions import Expected
        from generator.store import scenarios

        path = Path(path).parent if Path(path).name == scenarios.SCENARIO else Path(path)
        shelf, crew, expected = self._shelf, self._crew, Expected(path, version)
        if around := scenarios.whole_around(path):
            whole = OpenScenario(shelf, around[0], expected, formats=formats, crew=crew)
            return OpenPart(shelf, path, expected, whole, around[1], crew)
        return OpenScenario(shelf, path, expected, formats=formats, crew=crew)

    def batch(self, path: StrPath) -> Batch:
        from generator.library.batch import Batch

        return Batch(self._shelf, Path(path))

    def glance(self, path: StrPath) -> Glance:
        """A saved scenario's title and the like, much sooner than by opening it."""
        from generator.store.glances import glance

        return glance(Path(path))

    @cached_property
    def handbook(self) -> Handbook:
        """The tables as a reader would have them."""
        from generator.library.handbook import Handbook

        return Handbook(self._shelf.catalog)

    def own_tables(self, pack: StrPath) -> OwnTables:
        """A pack's folder, which need not be there yet, to be filled from pastes and files."""
        from generator.library.own_tables import OwnTables

        return OwnTables(self._shelf, Path(pack))

    def render(
        self,
        path: StrPath,
        *,
        formats: Collection[str] = (),
        paper: str | None = None,
        force: bool = False,
    ) -> list[Path]:
        """Print a scenario's folder again, or print a Markdown file as a PDF."""
        from generator.library.making import print_markdown
        from generator.store import handouts, scenarios

        path = Path(path)
        if path.is_file() and path.name != scenarios.SCENARIO:
            handouts.check_request(formats, paper)
            if set(formats) - {"pdf", "md"}:
                hint = "For other formats, render the scenario's folder."
                raise RuinwrightError("a Markdown file is printed only as a PDF", hint)
            return print_markdown(self._shelf, path, paper, force=force)
        return self.open(path).render(formats=formats, paper=paper, force=force)

    def import_tables(
        self, files: Iterable[StrPath], out: StrPath, *, repair: bool = False, force: bool = False
    ) -> Imported:
        """Writes the tables in other files into a pack's folder. `-` is the standard input."""
        from generator.library.exchanging import import_into

        return import_into(Path(out), list(map(str, files)), repair=repair, force=force)

    def export_tables(
        self, names: Sequence[str], format: str, out: StrPath, *, force: bool = False
    ) -> Exported:
        """Writes some tables, and those that they roll, for another tool."""
        from generator.library.exchanging import export_into

        return export_into(Path(out), self._shelf, names, format, force=force)

    def _new_roller(self, what: str) -> Roller:
        from generator.language.plain import plain_dice, plain_roller

        dice = plain_dice(what)
        if dice and not self.packs:
            return plain_roller(dice)
        # Asked even for plain dice, so that a fault in a pack is always reported.
        request = self._shelf.request(what, {})
        return plain_roller(dice) if dice else request.rolls

    @property
    def _crew(self) -> Crew:
        from generator.store.subfolders import Crew

        return Crew(self.jobs, self._progress)

    @cached_property
    def _shelf(self) -> Shelf:
        from generator.library.shelf import Shelf

        return Shelf(self.packs)
