"""A table as it was found, before its die is settled or its ranges are checked."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.errors import Source
from generator.language.keys import DASHES, parse_span

Span = tuple[int, int]


class Code(NamedTuple):
    """An expression of the pack language, such as dice."""

    expression: str


class Reference(NamedTuple):
    """A roll on another table, known by any of several names. `label` is how it reads as text."""

    names: tuple[str, ...]
    label: str
    times: str = "1"
    column: str = ""
    # A link that need not be to a table, such as one in Markdown, is no fault if it is not.
    optional: bool = False


Cell = list[str | Code | Reference]


@dataclass
class DraftRow:
    line: int
    cells: list[Cell]
    key: str = ""
    weight: int = 1
    spans: list[Span] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass
class Draft:
    title: str
    source: Source
    rows: list[DraftRow]
    columns: list[str] = field(default_factory=list)
    # Dice that the table names as its own, and dice that are only mentioned near it.
    stated: list[str] = field(default_factory=list)
    mentioned: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    params: list[str] = field(default_factory=list)
    name: str = ""
    die: str = ""
    guessed: bool = False
    # Whether dice and phrases such as "roll twice" in its text are to be acted on.
    prose: bool = True
    # Whether every row that holds a total comes up, as in Foundry, and not only one.
    stacks: bool = False


_NUMBER = rf"[{DASHES}]?\d{{1,3}}(?:,000)+|[{DASHES}]?\d{{1,9}}"
_UP_TO = rf" ?(?:[{DASHES}]{{1,2}}|to) ?(?:{_NUMBER})(?!\d*d\d)"
_OPEN_END = r"\+| or (?:more|higher|less|lower)"
_ONE_RANGE = rf"(?:{_NUMBER})(?:{_UP_TO}|{_OPEN_END})?"
KEY = rf"{_ONE_RANGE}(?:, ?{_ONE_RANGE})*"
_DICE = re.compile(
    r"(?<![\w.])\d{0,3}d(?:\d{1,3}(?:,000)+|\d{1,7}|%)"
    r"(?: ?[&*+-] ?(?:\d{0,3}d(?:\d{1,7}|%)|\d{1,7}))*(?![^\Ws])",
    re.IGNORECASE,
)


def spans_of(key: str) -> list[Span]:
    """The ranges in a key, as printed, or none if it is not one."""
    key = re.sub(r"(?<=\d),(?=000)|[.:)%]+$", "", key.strip())
    key = re.sub(
        r"^(?:≤|<=|up to) ?(\d+)$", r"\1 or less", re.sub(r"^(?:≥|>=) ?(\d+)$", r"\1+", key)
    )
    if not re.fullmatch(r"-\d+--\d+", key):
        key = re.sub(rf"(?<=\d)[{DASHES}]{{2}}(?=\d)", "-", key)
    spans = [parse_span(part, zeros_wrap=True) for part in key.split(",")]
    found = [span for span in spans if span]
    if len(found) == 1 and re.match(rf"00+ ?[{DASHES}] ?0*[1-9]", key):
        return [(0, found[0][1])]
    return found if len(found) == len(spans) else []


def dice_in(text: str) -> list[str]:
    text = re.sub(r"(?i)d66%", "d66", text)
    return [re.sub(r"[, ]", "", dice.lower()) for dice in _DICE.findall(text[:500])]


def without_dice(title: str) -> str:
    """A heading such as "d20 Weapons (roll 1d20):", as a title."""
    bare = re.sub(
        r"(?i)\(?\b(?:roll:? (?:an? )?)?\0\)?|\(\0\)|\0", "", _DICE.sub("\0", title[:500])
    )
    bare = re.sub(
        r"(?i)^table\b(?: ?\d+(?:[-–.]\d+)*)? ?[-:.–—] *|\(\s*(?:roll)?\s*\)", "", bare.strip()
    )
    return " ".join(bare.split()).strip(" :-–—#*_,")
