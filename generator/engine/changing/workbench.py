"""A scenario with the tables to change it by, and a change as it is asked for."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from generator.engine.changing.locks import LockedError, lock_on
from generator.engine.changing.reworking import View
from generator.engine.rolling import Request
from generator.errors import RuinwrightError
from generator.packs.catalog import Catalog
from generator.packs.model import Recipe, Row
from generator.scenario.log import has_happened
from generator.scenario.model import Scenario
from generator.scenario.readers import Readers


@dataclass
class Intent:
    """The scenario with what the user typed in place, and what must follow from that."""

    scenario: Scenario
    asked: Sequence[str]
    # Paths that have new values already; that are to be drawn afresh; that must be worked out.
    altered: Collection[str] = ()
    forgotten: Collection[str] = ()
    doomed: Collection[str] = ()
    # A rename is no change to what a lock holds, though its words follow.
    is_rename: bool = False


@dataclass
class Workbench:
    catalog: Catalog
    scenario: Scenario
    salt: str = ""
    # May refuse a result, by its pages.
    vet: Callable[[Scenario, Intent], None] = lambda after, intent: None
    # For a path that is rerolled, the rows to deal there before any other.
    favored: Mapping[str, frozenset[Row]] = field(default_factory=dict)

    @cached_property
    def request(self) -> Request:
        recipe = self.catalog.find(self.scenario.recipe)
        if not isinstance(recipe, Recipe):
            hint = "Name its pack with --pack, once. It can be printed without."
            raise RuinwrightError(f"the recipe {self.scenario.recipe} is not loaded", hint)
        options = self.scenario.options
        return Request(self.catalog, recipe, {n: options[n] for n in options if n in recipe.params})

    @cached_property
    def readers(self) -> Readers:
        return Readers(self.scenario.facts)

    @cached_property
    def reopened(self) -> View:
        """With nothing changed, for asking what the recipe says of a part."""
        return View(self.request, self.scenario.facts, self.readers, "")

    def refuse_if_locked(self, path: str) -> None:
        if (lock := lock_on(self.scenario, path)) is not None:
            raise LockedError(lock)

    def refuse_if_logged(self, path: str) -> None:
        if has_happened(self.scenario, path):
            hint = "undo takes back the last thing that was recorded, or the last days."
            raise RuinwrightError(f"{path} has happened", hint)
