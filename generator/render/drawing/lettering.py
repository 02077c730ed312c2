"""The fonts of the drawings, and how much room words take in them."""

import json
import unicodedata
from functools import cache
from importlib.resources import files
from typing import NamedTuple


class Font(NamedTuple):
    file: str
    attributes: str


BODY = Font("jost", 'font-family="Jost"')
BOLD = Font("jost-bold", 'font-family="Jost" font-weight="700"')
ITALIC = Font("jost-italic", 'font-family="Jost" font-style="italic"')
HEADLINE = Font("league-gothic", 'font-family="League Gothic"')
SCRIPT = Font("yellowtail", 'font-family="Yellowtail"')


@cache
def _advances() -> dict[str, dict[str, int]]:
    text = (files("generator.templates") / "fonts" / "widths.json").read_text("utf-8")
    return dict(json.loads(text))


def width(text: str, size: float, font: Font = BOLD) -> float:
    """A letter that the font lacks is taken to be a full square."""
    advances = _advances()[font.file]
    spaced = text if text.isascii() else [c for c in text if not _takes_no_room(c)]
    return size * sum(advances.get(letter, 1000) for letter in spaced) / 1000


def is_in_font(letter: str) -> bool:
    return letter in _advances()[BOLD.file]


def _takes_no_room(letter: str) -> bool:
    return unicodedata.category(letter) in ("Mn", "Me", "Cf")


def _runs_leftward(text: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def in_own_direction(text: str) -> str:
    """Isolated, so that a number or a stop in a Hebrew or Arabic name falls on the right side."""
    return f"\u2068{text}\u2069" if _runs_leftward(text) else text


def needs_shaping(text: str) -> bool:
    """Whether its letters change order or form, or sit on one another."""
    kinds = set(map(unicodedata.category, text))
    return _runs_leftward(text) or not kinds.isdisjoint(("Mn", "Mc", "Me", "Cf"))


def fitted(text: str, size: float, room: float, font: Font = BOLD) -> float:
    """The size, no larger than asked, at which some text takes no more than its room."""
    return min(size, room / max(width(text, 1, font), 0.01))


def wrapped(text: str, size: float, room: float, font: Font = BODY) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width(f"{lines[-1]} {word}", size, font) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
