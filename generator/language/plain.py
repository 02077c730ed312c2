"""Expressions that name nothing, and so need no pack."""

import random
from collections.abc import Callable, Iterator
from itertools import product, repeat

from generator.errors import RuinwrightError
from generator.language import syntax
from generator.language.dice import PLAIN
from generator.language.operators import OPERATORS
from generator.language.parser import parse_expression
from generator.language.stream import Stream, any_seed
from generator.scenario.tree import Value

# Takes a seed, or none for rolls that need not be repeated, and how many rolls to make.
Roller = Callable[[str | None, int], Iterator[Value]]

_MOST_LISTED = 6**4


def is_plain(expression: syntax.Expression) -> bool:
    """Whether it is only dice, numbers and operators."""
    return all(
        isinstance(part, syntax.Literal | syntax.Operation)
        or (isinstance(part, syntax.Roll) and part.fixed is not None)
        for part in expression.walk()
    )


def throw(expression: syntax.Expression, stream: Stream) -> Value:
    if type(expression) is syntax.Operation:
        left, right = throw(expression.left, stream), throw(expression.right, stream)
        return OPERATORS[expression.operator](left, right)
    if type(expression) is syntax.Roll and expression.fixed:
        return expression.fixed.total(expression.fixed.throw(stream))
    assert isinstance(expression, syntax.Literal)
    return expression.value


def _outcomes(expression: syntax.Expression) -> list[Value]:
    """The total of each equally likely way that the dice can fall; nothing if there are many."""
    if isinstance(expression, syntax.Literal):
        return [expression.value]
    if isinstance(expression, syntax.Operation):
        lefts, rights = _outcomes(expression.left), _outcomes(expression.right)
        few = len(lefts) * len(rights) <= _MOST_LISTED
        operator = OPERATORS[expression.operator]
        return [operator(left, right) for right in rights for left in lefts] if few else []
    assert isinstance(expression, syntax.Roll) and expression.fixed
    dice = expression.fixed
    if dice.modifiers is not PLAIN or len(dice.faces) ** max(dice.count, 1) > _MOST_LISTED:
        return []
    return [sum(faces) for faces in product(dice.faces, repeat=dice.count)]


def plain_roller(expression: syntax.Expression) -> Roller:
    """Where the dice can fall in only a few ways, a roll is one pick from a list of them."""
    try:
        outcomes = _outcomes(expression)
    except RuinwrightError:
        # Such as dividing by zero, which is a fault only of the roll that does it.
        outcomes = []

    def rolls(seed: str | None, times: int) -> Iterator[Value]:
        if outcomes and seed is None:
            return map(random.choice, repeat(outcomes, times))
        stream = Stream(any_seed() if seed is None else seed)
        if outcomes:
            return map(stream.choice, repeat(outcomes, times))
        return (throw(expression, stream) for _ in range(times))

    return rolls


def plain_dice(what: str) -> syntax.Expression | None:
    """What was typed, unless it is more than plain dice."""
    try:
        expression = parse_expression(what)
    except RuinwrightError:
        return None
    return expression if is_plain(expression) else None
