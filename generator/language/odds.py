"""What plain dice expressions can roll, and how often."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import Any

from generator.errors import InexactError
from generator.language import syntax
from generator.language.dice import PLAIN, Dice
from generator.language.operators import OPERATORS
from generator.scenario.tree import Value

Weights = dict[Any, int]

# Steps of arithmetic that take about a second.
_AFFORDABLE = 1_500_000
_MOST_OUTCOMES = 100_000
# An exploding die has no highest total. Ranges are checked up to this many explosions.
_EXPLOSIONS_CHECKED = 10


@lru_cache(maxsize=256)
def weights(expression: syntax.Expression) -> Weights:
    """How many of the equally likely throws give each value of a plain expression."""
    if isinstance(expression, syntax.Operation):
        combined: Counter[Value] = Counter()
        for value, weight in _pairs(
            expression, weights(expression.left), weights(expression.right)
        ):
            combined[value] += weight
        return combined
    if isinstance(expression, syntax.Roll) and expression.fixed:
        return total_weights(expression.fixed)
    assert isinstance(expression, syntax.Literal)
    return {expression.value: 1}


def _pairs(operation: syntax.Operation, left: Weights, right: Weights) -> Iterator[tuple[Any, int]]:
    _afford(len(left) * len(right), _AFFORDABLE)
    operate = OPERATORS[operation.operator]
    return ((operate(a, b), m * n) for a, m in left.items() for b, n in right.items())


@lru_cache(maxsize=256)
def total_weights(dice: Dice) -> Weights:
    die = _one_die(dice)
    if dice.count == 1 and dice.modifiers is PLAIN:
        return die
    import icepool

    kept, success = dice.kept_count(dice.count), dice.modifiers.successes
    if kept == 0:
        return {0: 1}
    sides = 2 if success else len(die)
    _afford((dice.count * sides) ** 2 * (1 if kept == dice.count else kept), _AFFORDABLE * 2)
    if kept == dice.count:
        single = icepool.Die(die).map(lambda face: dice.total([face]))
        return dict((dice.count @ single).items())
    pool = icepool.Die(die).pool(dice.count)
    keeping: Any = pool.highest(kept) if dice.keeps_highest else pool.lowest(kept)
    if success:
        _afford((dice.count * len(die)) ** 2 * kept, _AFFORDABLE * 2)
        return dict(keeping.keep_outcomes([f for f in die if success.holds(f)]).size().items())
    return dict(keeping.sum().items())


@lru_cache(maxsize=64)
def face_weights(dice: Dice) -> Weights:
    """The weight of every handful of faces, whatever their order."""
    die = _one_die(dice)
    _afford(comb(len(die) + dice.count - 1, dice.count), _MOST_OUTCOMES)
    handfuls: Counter[tuple[int, ...]] = Counter()
    for faces in combinations_with_replacement(die, dice.count):
        orders = factorial(dice.count) // prod(map(factorial, Counter(faces).values()))
        handfuls[tuple(dice.kept(list(faces)))] += orders * prod(die[face] for face in faces)
    return handfuls


def _one_die(dice: Dice) -> Weights:
    if dice.modifiers.explode:
        raise InexactError("exploding dice have no highest total, so their odds have no end")
    return _after_rerolls(dice)


def _after_rerolls(dice: Dice) -> Weights:
    sides, reroll = len(dice.faces), dice.modifiers.reroll
    _afford(sides, _MOST_OUTCOMES)
    if reroll is None:
        return dict.fromkeys(dice.faces, 1)
    if not dice.modifiers.reroll_once:
        return {face: 1 for face in dice.faces if not reroll.holds(face)}
    again = sum(map(reroll.holds, dice.faces))
    return {face: again + (0 if reroll.holds(face) else sides) for face in dice.faces}


def _afford(cost: int, most: int) -> None:
    if cost > most:
        raise InexactError("the exact odds of these dice are too costly to compute")


@lru_cache(maxsize=256)
def reach(expression: syntax.Expression) -> frozenset[Any]:
    """Every value that a plain expression can give. Much cheaper than its odds."""
    if isinstance(expression, syntax.Operation):
        left, right = (dict.fromkeys(reach(side), 1) for side in expression.parts)
        return frozenset(value for value, _ in _pairs(expression, left, right))
    if not (isinstance(expression, syntax.Roll) and expression.fixed):
        return frozenset(weights(expression))
    dice = expression.fixed
    faces = list(_after_rerolls(dice))
    scores = {dice.total([face]) for face in faces}
    if dice.modifiers.explode and not dice.modifiers.keep and dice.faces[-1] in faces:
        top, rest = dice.total(faces[-1:]), {dice.total([face]) for face in faces[:-1]}
        scores = {top * times + score for times in range(_EXPLOSIONS_CHECKED) for score in rest}
    count = dice.kept_count(dice.count)
    low, high = min(scores, default=0), max(scores, default=0)
    _afford((high - low) * count, _MOST_OUTCOMES)
    if len(scores) == high - low + 1:
        return frozenset(range(low * count, high * count + 1))
    _afford((high - low) * count**2 * len(scores), _AFFORDABLE * 4)
    totals = {0}
    for _ in range(count):
        totals = {total + score for total in totals for score in scores}
    return frozenset(totals)


def explodes(expression: syntax.Expression) -> bool:
    return any(isinstance(p, syntax.Roll) and p.modifiers.explode for p in expression.walk())
