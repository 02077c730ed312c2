"""A total from real dice stands for the first throw that a table would make itself."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import cache

from generator.engine.cells import Cell
from generator.engine.luck import Luck
from generator.engine.names import Instance, Place, Run
from generator.engine.odds import EveryWay
from generator.engine.recording import as_result
from generator.engine.rolling import Request
from generator.engine.scope import Scope
from generator.engine.tables import UnfitRowError, is_lookup, row_for
from generator.errors import DrawAgainError, RuinwrightError, TypedError
from generator.language import odds, syntax
from generator.language.dice import Dice
from generator.language.plain import is_plain
from generator.language.stream import Stream
from generator.language.totals import MOST_OUTCOMES, afford, possible_totals
from generator.packs.model import Formula, Row, Table
from generator.packs.rows import conjuncts
from generator.scenario.tree import Json, Value, spelling

# How often whatever a row is about is rolled, in search of one that the row fits.
_TRIES = 500


class _ChanceError(TypedError):
    """Something would be rolled that the user must settle first."""


def look_up(request: Request, total: Value, seed: str) -> Json:
    table = request.subject
    if isinstance(table, Formula):
        raise RuinwrightError("only a table can look up a total that was rolled")
    if not isinstance(table, Table):
        raise RuinwrightError(f"{table.id} is a recipe, so it has no row to look up")
    if name := _setting_typed(request, table, total):
        settings = {**request.settings, name: total}
        return Request(request.catalog, table, settings).result(seed)
    attempt = 0
    while True:
        luck = _Thrown(f"{seed}\0{attempt}" if attempt else seed, table, total)
        try:
            result = as_result(request.start(luck, luck.row))
        except (UnfitRowError, DrawAgainError) as fault:
            may_differ = luck.has_rolled or isinstance(fault, DrawAgainError)
            if (attempt := attempt + 1) == _TRIES or not may_differ:
                raise
            continue
        if luck.waiting:
            raise luck.nothing_to_stand_for()
        return result


def numbered_rows(request: Request) -> list[Row]:
    """The rows of a list that its die counts, with these settings."""
    table = request.subject
    assert isinstance(table, Table)
    run = Run(request.catalog, Luck(""), request.settings)
    root = Cell(run, None, "", "", None)
    return _not_ruled_out(table, Scope(run, root, Instance(table, Scope(run, root), {}, {})))


def _setting_typed(request: Request, table: Table, total: Value) -> str | None:
    """A table that goes by a number, as by days of thirst, takes it in the place of a total."""
    goes_by = table.roll.expression if table.roll else None
    if not isinstance(goes_by, syntax.Name) or goes_by.name in request.settings:
        return None
    is_a_key = isinstance(total, str) or table.spans
    return goes_by.name if is_a_key and goes_by.name in table.params else None


class _NoChance(Luck):
    def stream(self, cell: Cell) -> Stream:
        raise _needs_setting(cell) or _ChanceError("this rests on more than one throw")


class _EveryTotal(EveryWay):
    def total(self, cell: Cell, dice: Dice) -> int:
        return int(self.fork(cell, lambda: dict.fromkeys(possible_totals(dice), 1)))

    def fork(self, cell: Cell, weigh: Callable[[], odds.Weights]) -> Json:
        if error := _needs_setting(cell):
            raise error
        return super().fork(cell, weigh)


class _Thrown(Luck):
    """Waits with its total for the first throw, and is ordinary luck after that."""

    def __init__(self, seed: str, table: Table, total: Value) -> None:
        super().__init__(seed)
        self.table, self.thrown = table, total
        self.waiting = True
        self.has_rolled = False

    def row(self, table: Table, place: Place) -> Row | None:
        if not self.waiting or is_lookup(table):
            return None
        if table.roll:
            self._stand_for(place.cell, table.die, _totals(table.roll, place))
            return row_for(table, self.thrown)
        rows = _not_ruled_out(table, place)
        left = self._face(place.cell, sum(row.weight for row in rows))
        return next(row for row in rows if (left := left - row.weight) <= 0)

    def one_of(self, cell: Cell, count: int) -> int:
        return self._face(cell, count) - 1 if self.waiting else super().one_of(cell, count)

    def total(self, cell: Cell, dice: Dice) -> int:
        if not self.waiting:
            return super().total(cell, dice)
        die = f"{dice.count}d{len(dice.faces)}"
        return self._stand_for(cell, die, possible_totals(dice))

    def stream(self, cell: Cell) -> Stream:
        if self.waiting:
            raise _needs_setting(cell) or self.nothing_to_stand_for()
        self.has_rolled = True
        return super().stream(cell)

    def nothing_to_stand_for(self) -> RuinwrightError:
        return TypedError(
            f"{self.table.name} goes by {self.table.die}, and has no dice of its own here",
            "Choose its row with --set, and leave out --rolled.",
        )

    def _face(self, cell: Cell, sides: int) -> int:
        return self._stand_for(cell, f"1d{sides}", range(1, sides + 1))

    def _stand_for(self, cell: Cell, die: str, possible: Collection[Value]) -> int:
        if error := _needs_setting(cell):
            raise error
        if isinstance(self.thrown, bool) or self.thrown not in possible:
            numbers = [total for total in possible if isinstance(total, int)]
            hint = f"Its totals, modifiers and all, start at {min(numbers)}" if numbers else ""
            hint += "." if "!" in die else f" and end at {max(numbers)}." if numbers else ""
            raise TypedError(f"{die} cannot roll {spelling(self.thrown)}", hint)
        self.waiting = False
        return self.thrown if isinstance(self.thrown, int) else 0


def _needs_setting(cell: Cell) -> _ChanceError | None:
    """Chance within a parameter would choose the table, which is not for the dice to do."""
    within: Cell | None = cell
    while within and not within.parameter:
        within = within.parent
    if within is None:
        return None
    name = within.parameter
    return _ChanceError(f"what to roll depends on {name}", f"Add --set {name}=...")


def _totals(roll: Formula, place: Place) -> frozenset[Value]:
    if is_plain(roll.expression):
        return odds.reach(roll.expression)
    luck, found, ways = _EveryTotal(), set[Value](), 0
    with _under(luck, place.run):
        while not ways or luck.advance():
            afford(ways := ways + 1, MOST_OUTCOMES)
            found.add(place.evaluate(roll))
    return frozenset(found)


def _not_ruled_out(table: Table, place: Place) -> list[Row]:
    """A row whose condition rests on chance keeps its number, so that the numbers never shift."""

    @cache
    def may_hold(test: syntax.Expression) -> bool:
        try:
            return place.holds(Formula(table.source, test, ""))
        except _ChanceError:
            return True

    with _under(_NoChance(""), place.run):
        return [
            row
            for row in table.rows
            if row.when is None or all(map(may_hold, conjuncts(row.when.expression)))
        ]


@contextmanager
def _under(luck: Luck, run: Run) -> Iterator[None]:
    own = run.luck, run.dictate
    run.luck, run.dictate = luck, None
    try:
        yield
    finally:
        run.luck, run.dictate = own
