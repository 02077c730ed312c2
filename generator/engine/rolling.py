"""The way in to the engine: say what to roll, then roll it with some luck."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TypeVar

from generator.engine.cells import Cell
from generator.engine.luck import KeptLuck, Luck
from generator.engine.names import Dictate, Instance, Run
from generator.engine.recording import OnItem, as_facts, as_result
from generator.engine.scope import Scope
from generator.errors import DrawAgainError, PackError, RuinwrightError, Source, did_you_mean
from generator.language import syntax
from generator.language.parser import parse_expression, parse_text
from generator.language.stream import any_seed
from generator.packs.catalog import Catalog
from generator.packs.check_names import DEFINE_IT, check_names, result_fields
from generator.packs.model import Definition, Formula, Param, Recipe, Row, Table
from generator.scenario.model import Scenario
from generator.scenario.tree import Json, Value

_TYPED = Source("")
_MOST_ATTEMPTS = 200

T = TypeVar("T")
_LastSeen = dict[str, dict[object, int]]


def first_that_will_do(roll: Callable[[int], T]) -> T:
    """A roll is made again with other luck for as long as some `must` in it fails."""
    for attempt in range(_MOST_ATTEMPTS - 1):
        try:
            return roll(attempt)
        except DrawAgainError:
            continue
    return roll(_MOST_ATTEMPTS)


@lru_cache(maxsize=4)
def _turns_so_far(*batch: Hashable) -> list[_LastSeen]:
    """What had been dealt before each number, kept so that the next need not deal it all again."""
    return [{}]


@dataclass
class Request:
    """A definition, or an expression standing in for one, with the user's settings."""

    catalog: Catalog
    subject: Definition | Formula
    settings: dict[str, Value]

    def result(self, seed: str) -> Json:
        return first_that_will_do(lambda attempt: as_result(self.start(Luck(seed, None, attempt))))

    def rolls(self, seed: str | None, times: int) -> Iterator[Json]:
        """The first is the scenario that `new` makes from this seed. A deck is dealt through."""
        seed = any_seed() if seed is None else seed
        subject = self.subject
        dealt = {subject.id: set[object]()} if type(subject) is Table and subject.deck else {}

        def roll(seed: str, attempt: int) -> Json:
            run = Run(self.catalog, Luck(seed, None, attempt), self.settings)
            run.dealt |= dealt
            return as_result(self._root(run))

        for n in range(times):
            yield first_that_will_do(partial(roll, f"{seed}\0{n}" if n else seed))

    def scenario(self, seed: str, number: int | None, on_item: OnItem | None = None) -> Scenario:
        assert isinstance(self.subject, Recipe)
        recipe, options = self.subject, self.accepted()
        earlier = self._dealt_before(recipe, seed, number) if number else {}
        deal = partial(self._deal, recipe, seed, number, earlier)
        return Scenario(
            recipe.id,
            seed,
            first_that_will_do(lambda attempt: as_facts(deal(attempt)[0], on_item)),
            recipe.handout,
            recipe.index,
            options,
            number,
            tables=self.catalog.fingerprint,
            folders=self.catalog.folders_of(recipe),
        )

    def _deal(
        self, recipe: Recipe, seed: str, number: int | None, earlier: _LastSeen, attempt: int
    ) -> tuple[Cell, Run]:
        """Starts a scenario. In a batch, what its recipe `deals` is drawn before anything else."""
        run = Run(self.catalog, KeptLuck(seed, number, attempt), self.settings)
        run.dealt_earlier = earlier
        root = self._root(run)
        if recipe.deals and number:
            node = root.settled()
            assert isinstance(node, Instance)
            Scope(run, Cell(run, None, "", "", None), node).evaluate(recipe.deals)
        return root, run

    def _dealt_before(self, recipe: Recipe, seed: str, number: int) -> _LastSeen:
        """A number deals for those before it as well, so that it needs none of their folders."""
        if not recipe.deals:
            return {}
        first = number - (number - 1) % recipe.shuffled_every
        turns = _turns_so_far(self.catalog, recipe, seed, repr(self.accepted()), first)
        while (turn := first + len(turns) - 1) < number:
            earlier = turns[-1]
            _, run = first_that_will_do(partial(self._deal, recipe, seed, turn, earlier))
            seen = {
                deck: earlier.get(deck, {}) | dict.fromkeys(rows, turn)
                for deck, rows in run.dealt.items()
            }
            turns.append(earlier | seen)
        return turns[number - first]

    def accepted(self) -> dict[str, Value]:
        """The settings, each spelled as its parameter spells it."""
        params = {} if isinstance(self.subject, Formula) else self.subject.params
        return {
            name: params[name].accept(value) if name in params and params[name].choices else value
            for name, value in sorted(self.settings.items())
        }

    def start(self, luck: Luck, dictate: Dictate | None = None) -> Cell:
        """The root cell of a roll. Nothing is rolled until it is read."""
        run = Run(self.catalog, luck, self.settings)
        run.dictate = dictate
        return self._root(run)

    def _root(self, run: Run) -> Cell:
        return Cell(run, None, "", "", lambda cell: self.work_out(run, cell))

    def work_out(self, run: Run, root: Cell) -> Value:
        if isinstance(self.subject, Formula):
            local = {name: Cell.holding(run, value) for name, value in self.settings.items()}
            return self.subject.expression.evaluate(Scope(run, root, local=local))
        return Scope(run, root).roll_with(self.subject, self._own())

    def _own(self) -> dict[str, Value]:
        """The settings that are the subject's own. The rest reach parameters further down."""
        assert isinstance(self.subject, Definition)
        if self.settings.keys() <= self.subject.params.keys():
            return self.settings
        own = {*self.subject.params, *(result_fields(self.subject, self.catalog) or ())}
        return {name: value for name, value in self.settings.items() if name in own}


def request(catalog: Catalog, what: str, settings: dict[str, Value]) -> Request:
    """Understand what was typed after `roll`, and check it before anything is rolled."""
    named = None if what in settings else catalog.find(what) or catalog.find(what.replace("-", "_"))
    subject = named or _formula(catalog, what, settings)
    if isinstance(subject, Formula):
        known = {part.name for part in subject.expression.walk() if isinstance(part, syntax.Name)}
    else:
        known = {*subject.params}
        known |= settings.keys() - known and (result_fields(subject, catalog) or set())
    own = {*known}
    if settings.keys() - known:
        known |= {name for definition in catalog.everything() for name in definition.params}
    for name in sorted(settings.keys() - known):
        hint = f"It has: {', '.join(sorted(own)[:30])}." if own else ""
        hint = did_you_mean(name, own, f"{did_you_mean(name, known)} {hint}".strip())
        raise RuinwrightError(f"nothing in {what} is called {name}", hint)
    return Request(catalog, subject, settings)


def _formula(catalog: Catalog, what: str, settings: dict[str, Value]) -> Formula:
    parse = parse_text if "${" in what else parse_expression
    formula = Formula(_TYPED, parse(what, catalog.prefixes), what)
    params = {name: Param(name, _TYPED) for name in settings}
    stand_in = Table(id="", source=_TYPED, params=params, rows=[Row(_TYPED, formula)])
    if faults := check_names(catalog, [stand_in]):
        advice = "A table of your own needs --pack, and --set gives a name a value."
        raise PackError(
            RuinwrightError(f.message, f"{f.hint.removeprefix(DEFINE_IT)} {advice}".strip())
            if f.message.startswith("unknown name")
            else RuinwrightError(f.message, f.hint)
            for f in faults
        )
    return formula
