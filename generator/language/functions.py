"""The functions that every expression can call."""

from collections.abc import Callable, Iterable
from functools import reduce

from generator import limits
from generator.errors import DrawAgainError, RuinwrightError
from generator.language import english
from generator.language.operators import plus
from generator.language.syntax import field_of
from generator.language.values import (
    as_list,
    as_number,
    as_text,
    as_whole,
    identity,
    joined,
    listed,
    mentions_in,
    too_many_nodes,
    too_much_text,
)
from generator.scenario.tree import Fields, Text, Value

Function = Callable[..., Value]


def _numbers(first: Value, rest: tuple[Value, ...]) -> list[int | float]:
    return [as_number(value) for value in ([first, *rest] if rest else as_list(first))]


def _extreme(pick: Callable[[list[int | float]], int | float]) -> Function:
    def extreme(first: Value, *rest: Value) -> Value:
        numbers = _numbers(first, rest)
        if not numbers:
            raise RuinwrightError("an empty list has no least or greatest number")
        return pick(numbers)

    return extreme


def _range(low: Value, high: Value) -> Value:
    if as_whole(high) - as_whole(low) >= limits.NODES:
        raise too_many_nodes()
    return list(range(as_whole(low), as_whole(high) + 1))


def _sort(items: Value, field: Value = None) -> Value:
    def order(item: Value) -> tuple[int | float, str]:
        value = item if field is None else field_of(item, as_text(field))
        return (value, "") if isinstance(value, int | float) else (0, as_text(value).casefold())

    return sorted(as_list(items), key=order)


def _flatten(items: Value) -> Value:
    """One list from a list of lists, without the nulls."""
    flat: list[Value] = []
    for item in as_list(items):
        flat += item if isinstance(item, list) else [item]
        if len(flat) > limits.NODES:
            raise too_many_nodes()
    return [item for item in flat if item is not None]


def _distinct(items: Value) -> Value:
    firsts: dict[object, Value] = {}
    for item in as_list(items):
        firsts.setdefault(identity(item), item)
    return list(firsts.values())


def _recased(change: Callable[[str], str]) -> Function:
    def recase(value: Value) -> Value:
        text = as_text(value)
        changed = change(text)
        return Text.of(changed, mentions_in(text) if len(changed) == len(text) else ())

    return recase


def _with_article(value: Value) -> Value:
    text = as_text(value)
    return joined((english.article(text), " ", text))


def _plural(value: Value, number: Value = 2) -> str:
    return as_text(value) if number == 1 else english.plural(as_text(value))


def _replace(value: Value, old: Value, new: Value) -> Value:
    first, *rest = as_text(value).split(as_text(old)) if old != "" else [as_text(value)]
    return joined([first, *(piece for after in rest for piece in (as_text(new), after))])


def _repeat(value: Value, times: Value) -> Value:
    if len(as_text(value)) * as_whole(times) > limits.TEXT:
        raise too_much_text()
    return as_text(value) * as_whole(times)


def _concat(items: Value, between: Value = "") -> Value:
    """The items that have anything to say, end to end."""
    texts = [as_text(item) for item in as_list(items) if item or type(item) is int]
    return joined([piece for text in texts for piece in (as_text(between), text)][1:])


def _is_a(value: Value, name: Value) -> Value:
    return isinstance(value, Fields) and name in (value.type, value.type.partition(".")[2])


def _must(condition: Value, otherwise: Value = "a must does not hold") -> Value:
    if not condition:
        raise DrawAgainError(as_text(otherwise))
    return True


FUNCTIONS: dict[str, Function] = {
    "min": _extreme(min),
    "max": _extreme(max),
    "sum": lambda first, *rest: reduce(plus, list[Value]([0, *_numbers(first, rest)])),
    "abs": lambda number: abs(as_number(number)),
    "count": lambda items: len(as_list(items)),
    "first": lambda items: next(iter(as_list(items)), None),
    "last": lambda items: next(reversed(as_list(items)), None),
    "take": lambda items, number: as_list(items)[: max(0, as_whole(number))],
    "range": _range,
    "sort": _sort,
    "flatten": _flatten,
    "distinct": _distinct,
    "a": _with_article,
    "plural": _plural,
    "many": lambda number, noun: f"{as_number(number):,} {_plural(noun, number)}",
    "words": lambda number: english.number_word(as_whole(number)),
    "ordinal": lambda number: english.ordinal(as_whole(number)),
    "join": lambda items, word="and": listed(list(map(as_text, as_list(items))), as_text(word)),
    "cap": _recased(english.capital),
    "title": _recased(lambda text: " ".join(map(english.capital, text.split(" ")))),
    "upper": _recased(str.upper),
    "lower": _recased(str.lower),
    "replace": _replace,
    "past": lambda verb: english.past(as_text(verb)),
    "family": lambda surname: english.family(as_text(surname)),
    "split": lambda text: list(as_text(text).split()),
    "repeat": _repeat,
    "concat": _concat,
    "is_a": _is_a,
    "must": _must,
}


def worded(value: Value, wording: Iterable[str]) -> str:
    """A value put through some functions of wording, as it reads in a sentence."""
    for name in wording:
        value = FUNCTIONS[name](value)
    return as_text(value)
