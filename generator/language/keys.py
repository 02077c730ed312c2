"""What selects a row: `7`, `2-5`, `98-00`, `10+`, `1, 3`, or words."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from generator import limits
from generator.errors import RuinwrightError
from generator.scenario.tree import Value, spelling

DASHES = "-‐‑‒–—―−"
OPEN = limits.NUMBER
_NUMBER = rf"[{DASHES}]?\d{{1,18}}"
_RANGE = re.compile(
    rf"(?P<low>{_NUMBER})\s*(?:(?:[{DASHES}]|\.\.|to)\s*(?P<high>{_NUMBER})"
    r"|(?P<up>\+|or (?:more|higher))|(?P<down>or (?:less|lower)))?",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Keys:
    spans: tuple[tuple[int, int], ...] = ()
    words: frozenset[str] = frozenset()

    def holds(self, value: Value) -> bool:
        if isinstance(value, str):
            return value.casefold() in self.words
        if isinstance(value, bool) or value is None:
            return spelling(value) in self.words
        return isinstance(value, int) and any(low <= value <= high for low, high in self.spans)


def parse_span(written: str, *, zeros_wrap: bool = False) -> tuple[int, int] | None:
    """A range as typed, reversed or not. With `zeros_wrap`, 00 is 100 and 000 is 1000."""
    match = _RANGE.fullmatch(written.strip())
    if not match:
        return None

    def number(digits: str) -> int:
        if zeros_wrap and len(digits) > 1 and not digits.strip("0"):
            return int("1" + digits)
        return -int(digits[1:]) if digits[0] in DASHES else int(digits)

    low = number(match["low"])
    if match["down"]:
        return -OPEN, low
    return low, OPEN if match["up"] else number(match["high"] or match["low"])


def parse_keys(items: Iterable[str], *, zeros_wrap: bool = False) -> Keys:
    spans, words = [], set()
    for item in items:
        span = parse_span(item, zeros_wrap=zeros_wrap)
        if span is None:
            words.add(item.strip().casefold())
        elif span[0] > span[1]:
            raise RuinwrightError(
                f"the range {item.strip()} is reversed", "Put the lower number first."
            )
        else:
            spans.append(span)
    return Keys(tuple(spans), frozenset(words))


def runs(values: Iterable[int]) -> list[tuple[int, int]]:
    """Sorted values gathered into unbroken ranges."""
    spans: list[tuple[int, int]] = []
    for value in values:
        if spans and spans[-1][1] == value - 1:
            spans[-1] = (spans[-1][0], value)
        else:
            spans.append((value, value))
    return spans


def write_span(span: tuple[int, int]) -> str:
    low, high = span
    if high == OPEN:
        return f"{low}+"
    if low == -OPEN:
        return f"{high} or less"
    return str(low) if low == high else f"{low}-{high}"
