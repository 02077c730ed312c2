"""Expressions that name nothing, and so need no pack."""

from collections.abc import Iterator

from generator.errors import RuinwrightError
from generator.language import syntax
from generator.language.operators import OPERATORS
from generator.language.parser import parse_expression
from generator.language.stream import Stream
from generator.scenario.tree import Value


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


def plain_rolls(expression: syntax.Expression, seed: str, times: int) -> Iterator[Value]:
    stream = Stream(seed)
    return (throw(expression, stream) for _ in range(times))


def plain_dice(what: str) -> syntax.Expression | None:
    """What was typed, unless it is more than plain dice."""
    try:
        expression = parse_expression(what)
    except RuinwrightError:
        return None
    return expression if is_plain(expression) else None
