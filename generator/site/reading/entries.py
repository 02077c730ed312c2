"""Reading one entry of a pack's data, with each fault at its own file and line."""

import re
from collections.abc import Collection
from typing import NamedTuple

from generator.errors import RuinwrightError, did_you_mean
from generator.language.values import describe
from generator.scenario.data import Data, Written
from generator.scenario.tree import Value

_NUMBER = r"(\d{1,3}(?:\.\d+)?)"
_SPAN = re.compile(rf"{_NUMBER}(?:[-–]{_NUMBER}|(\+))?")
_SIZE = re.compile(rf"{_NUMBER} ?[x×] ?{_NUMBER}")
_LISTED = "ruinwright show room_types, and show furniture, list what there is."
# How far `8+` stretches, as a multiple, before its neighbors must stretch too.
_OPEN_END = 3


class Span(NamedTuple):
    least: float
    most: float


def span_of(text: str) -> Span | None:
    """`8`, `8-12` or `8+`."""
    if not (found := _SPAN.fullmatch(text)):
        return None
    least = float(found[1])
    return Span(least, max(least, float(found[2] or least)) * (_OPEN_END if found[3] else 1))


def entries_of(data: Value) -> Written:
    if not (isinstance(data, Data) and isinstance(data.json, Written)):
        raise RuinwrightError(f"expected a pack's data, but found {describe(data)}")
    return data.json


class Entry:
    def __init__(self, within: Written, name: str, keys: Collection[str] | None = None) -> None:
        self.name, body = name, within[name]
        if not isinstance(body, Written):
            raise RuinwrightError(f"{name} must be a mapping", "", within.where(name))
        self.body = body
        for key in body if keys else ():
            self.choose(key, key, keys or (), "key")

    def __contains__(self, key: str) -> bool:
        return self.body.get(key) is not None

    def fault(self, key: str, message: str, hint: str = "") -> RuinwrightError:
        return RuinwrightError(f"{self.name}: {message}", hint, self.body.where(key))

    def choose(self, key: str, word: str, known: Collection[str], what: str) -> str:
        if word not in known:
            hint = f"It takes: {', '.join(known)}." if len(known) < 20 else _LISTED
            raise self.fault(key, f"unknown {what} {word}", did_you_mean(word, known, hint))
        return word

    def text(self, key: str, default: str | None = None) -> str:
        value = self.body[key] if key in self else default
        if value is None or isinstance(value, list | dict):
            raise self.fault(key, f"{key} must be text" if key in self else f"it needs {key}")
        return str(value)

    def texts(self, key: str) -> list[str]:
        value = self.body[key] if key in self else []
        return [str(item) for item in (value if isinstance(value, list) else [value])]

    def option(self, key: str, known: Collection[str]) -> str:
        """The first that is known is the default."""
        return self.choose(key, self.text(key, next(iter(known))), known, key)

    def flag(self, key: str) -> bool:
        return self.text(key, "no").lower() in ("true", "yes")

    def span(self, key: str, default: str) -> Span:
        if not (span := span_of(self.text(key, default))):
            raise self.fault(key, f"{key} must be a number or a range", "Write 8, 8-12 or 8+.")
        return span

    def size(self, key: str, default: str | None = None) -> tuple[float, float]:
        found = _SIZE.fullmatch(self.text(key, default))
        if not (found and float(found[1]) and float(found[2])):
            raise self.fault(key, f"{key} must be a width and a depth", "Write them as 7x8.")
        return float(found[1]), float(found[2])

    def clauses(self, key: str) -> list[str]:
        parts = (part for text in self.texts(key) for part in re.split("[;,]", text))
        return [" ".join(part.split()) for part in parts if part.strip()]
