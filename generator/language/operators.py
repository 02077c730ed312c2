"""What the operators do."""

import operator
from collections.abc import Callable

from generator import limits
from generator.errors import LimitError, RuinwrightError
from generator.language.values import as_list, as_number, as_whole, joined, too_many_nodes
from generator.scenario.tree import Fields, Value

Operator = Callable[[Value, Value], Value]


def bounded(number: int | float) -> int | float:
    if abs(number) > limits.NUMBER:
        raise LimitError(f"a number may be at most {limits.NUMBER:,}")
    return number


def _add(left: Value, right: Value) -> Value:
    if isinstance(left, list):
        if len(left) + len(as_list(right)) > limits.NODES:
            raise too_many_nodes()
        return left + as_list(right)
    if isinstance(left, str) and isinstance(right, str):
        return joined((left, right))
    return bounded(as_number(left) + as_number(right))


def _divide(left: Value, right: Value) -> Value:
    """Whole numbers round down, as at the table."""
    dividend, divisor = as_number(left), as_number(right)
    if divisor == 0:
        raise RuinwrightError("cannot divide by zero")
    whole = isinstance(dividend, int) and isinstance(divisor, int)
    return bounded(dividend // divisor if whole else dividend / divisor)


def _digits(width: int) -> Operator:
    def write_after(left: Value, right: Value) -> Value:
        if as_whole(right) < 0:
            raise RuinwrightError("& cannot write a negative number after another")
        return bounded(int(f"{as_whole(left):d}{as_whole(right):0{width}d}"))

    return write_after


def _contains(item: Value, among: Value) -> bool:
    if isinstance(among, str | Fields) and isinstance(item, str):
        return item in among
    return item in as_list(among)


OPERATORS: dict[str, Operator] = {
    "+": _add,
    "-": lambda left, right: bounded(as_number(left) - as_number(right)),
    "*": lambda left, right: bounded(as_number(left) * as_number(right)),
    "/": _divide,
    "&": _digits(1),
    "&00": _digits(2),
    "==": operator.eq,
    "!=": operator.ne,
    "<": lambda left, right: as_number(left) < as_number(right),
    "<=": lambda left, right: as_number(left) <= as_number(right),
    ">": lambda left, right: as_number(left) > as_number(right),
    ">=": lambda left, right: as_number(left) >= as_number(right),
    "in": _contains,
    "not in": lambda item, among: not _contains(item, among),
}
