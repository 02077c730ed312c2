"""The odds of anything that can be rolled: the interpreter is run once for every way it can go."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from math import prod
from typing import Any

from generator.engine.cells import Cell
from generator.engine.luck import Luck
from generator.engine.recording import as_result
from generator.engine.rolling import Request, first_that_will_do
from generator.engine.tables import row_for, row_weights
from generator.errors import DrawAgainError, InexactError, LimitError, RuinwrightError
from generator.language import odds
from generator.language.dice import Dice
from generator.language.plain import is_plain
from generator.language.syntax import field_of
from generator.packs.model import Formula, Row, Table
from generator.packs.reach import may_call
from generator.scenario.tree import Json, Value

# Runs, choices and nodes that take a second or two in all.
_AFFORDABLE = 150_000
_WEIGHINGS_A_STEP = 40
_TOO_COSTLY = "there are too many ways for this to go to count them all"


Odds = tuple[Json, Fraction]


def exact(request: Request, field: str) -> list[Odds]:
    """Among the ways in which every `must` holds, since a roll gives no other."""
    subject = request.subject
    if isinstance(subject, Formula) and is_plain(subject.expression) and not field:
        weights = odds.weights(subject.expression)
        whole = sum(weights.values())
        return _outcomes({json.dumps(v): Fraction(weight, whole) for v, weight in weights.items()})
    luck, chances, spent = EveryWay(), dict[str, Fraction](), 0.0
    sample, refusal = _sampler(request, field), None
    while True:
        root = request.start(luck)
        try:
            value = sample(root)
            chances[value] = chances.get(value, 0) + luck.probability()
        except DrawAgainError as error:
            refusal = error
        except LimitError as error:
            raise InexactError(f"{_TOO_COSTLY}: {error.message}") from None
        spent += 1 + len(luck.forks) + 2 * root.ledger.nodes
        if spent + luck.weighed // _WEIGHINGS_A_STEP > _AFFORDABLE:
            raise InexactError(_TOO_COSTLY)
        if not luck.advance():
            break
    if refusal and not chances:
        raise refusal
    held = sum(chances.values())
    return _outcomes({value: chance / held for value, chance in chances.items()})


def estimate(
    request: Request, field: str, rolls: int, on_roll: Callable[[int], object] | None = None
) -> list[Odds]:
    counts, sample = Counter[str](), _sampler(request, field)

    def roll(seed: str, attempt: int) -> str:
        return sample(request.start(Luck(seed, None, attempt)))

    for n in range(rolls):
        counts[first_that_will_do(partial(roll, str(n)))] += 1
        if on_roll:
            on_roll(n + 1)
    return _outcomes({value: Fraction(count, rolls) for value, count in counts.items()})


def _sampler(request: Request, field: str) -> Callable[[Cell], str]:
    """Only what the field needs is rolled, unless a `must` elsewhere may refuse the roll."""
    needs_all = bool(field) and may_call(request.catalog, request.subject, "must")
    return partial(_sample, field=field, needs_all=needs_all)


def _sample(root: Cell, field: str, *, needs_all: bool) -> str:
    """One result as JSON text."""
    if needs_all:
        as_result(root)

    def follow(_: Cell) -> Value:
        value = root.read()
        for step in field.replace("/", ".").split("."):
            if not step.isdecimal():
                value = field_of(value, step)
            elif isinstance(value, list) or value is None:
                value = value[int(step) - 1] if value and 0 < int(step) <= len(value) else None
            else:
                raise RuinwrightError(f"{step} is a position, and what comes before it is no list")
        return value

    cell = Cell(root.ledger, None, "", field, follow) if field else root
    return json.dumps(as_result(cell))


def _outcomes(chances: dict[str, Fraction]) -> list[Odds]:
    """Numbers in order; anything else as it first came up, which is the table's order."""
    outcomes = [(json.loads(value), p) for value, p in chances.items() if p]
    if all(isinstance(value, int | float) for value, _ in outcomes):
        outcomes.sort(key=lambda outcome: outcome[0])
    return outcomes


@dataclass
class _Fork:
    values: list[Any]
    weights: list[int]
    whole: int
    taken: int = 0


class EveryWay(Luck):
    """Replays the choices of the last run up to its last open fork, and there takes the next."""

    def __init__(self) -> None:
        super().__init__("")
        self.forks: list[_Fork] = []
        self.passed = 0
        # How many options have been weighed, which is the cost of a long table with conditions.
        self.weighed = 0

    def fork(self, cell: Cell, weigh: Callable[[], odds.Weights]) -> Any:
        if self.passed == len(self.forks):
            if self.passed > 400:
                raise InexactError(_TOO_COSTLY)
            weights = weigh()
            self.weighed += len(weights)
            open_ways = {value: weight for value, weight in weights.items() if weight}
            self.forks.append(
                _Fork(list(open_ways), list(open_ways.values()), sum(weights.values()))
            )
        fork = self.forks[self.passed]
        self.passed += 1
        return fork.values[fork.taken]

    def probability(self) -> Fraction:
        ways = prod(fork.weights[fork.taken] for fork in self.forks)
        return Fraction(ways, prod(fork.whole for fork in self.forks))

    def advance(self) -> bool:
        self.passed = 0
        while self.forks and self.forks[-1].taken + 1 == len(self.forks[-1].values):
            self.forks.pop()
        if self.forks:
            self.forks[-1].taken += 1
        return bool(self.forks)

    def faces(self, cell: Cell, dice: Dice) -> list[int]:
        return list(self.fork(cell, lambda: odds.face_weights(dice)))

    def total(self, cell: Cell, dice: Dice) -> int:
        return int(self.fork(cell, lambda: odds.total_weights(dice)))

    def one_of(self, cell: Cell, count: int) -> int:
        return int(self.fork(cell, lambda: dict.fromkeys(range(count), 1)))

    def position(self, cell: Cell, weights: Sequence[int]) -> int:
        # A table's own weights are a tuple. Any others were sifted afresh for this run.
        self.weighed += 0 if isinstance(weights, tuple) else len(weights)
        return int(self.fork(cell, lambda: dict(enumerate(weights))))

    def table_roll(self, cell: Cell, table: Table, throw: Callable[[], Value]) -> Value:
        assert table.roll
        if not is_plain(table.roll.expression):
            return throw()
        total: Value = self.fork(cell, lambda: _one_total_a_row(table))
        return total


@lru_cache(maxsize=64)
def _one_total_a_row(table: Table) -> odds.Weights:
    """Totals that give the same row are one way to go, and not many."""
    assert table.roll
    totals: dict[Row, Value] = {}
    for total in odds.weights(table.roll.expression):
        totals.setdefault(row_for(table, total), total)
    return {totals[row]: row_weights(table)[row] for row in table.all_rows if row in totals}
