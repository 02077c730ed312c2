"""What every format is read into: grids and lists, whose cells are words and things that roll."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import zip_longest
from typing import NamedTuple, TypeAlias, TypeVar

from generator.errors import Source

_Part = TypeVar("_Part")
Span = tuple[int, int]
Content: TypeAlias = "list[str | Code | TableRoll | Foreign | Listing]"


class Code(NamedTuple):
    """An expression of the pack language, such as dice. Each `{}` stands for an argument."""

    expression: str
    arguments: tuple[Content, ...] = ()


class TableRoll(NamedTuple):
    """A roll on another table, known by any of several names. `label` is how it reads as text."""

    names: tuple[str, ...]
    label: str
    times: str = "1"
    between: str = " and "
    column: str = ""
    # A link that need not be to a table, such as one in Markdown, is no fault if it is not.
    optional: bool = False


class Foreign(NamedTuple):
    """A feature of another tool that a pack has no match for."""

    label: str
    feature: str


class Standing(IntEnum):
    """How strongly its surroundings say that something is meant to be rolled on."""

    AMID_PROSE = 0
    AMID_LISTS = 1
    OFFERED = 2  # A paste or a sheet, which has little else in it.
    DECLARED = 3  # Its format says so.


@dataclass
class Setting:
    """What is known of a grid or a list, besides its rows."""

    title: str
    source: Source
    standing: Standing
    # Dice that it names as its own, and the words that lead up to it, which may mention others.
    stated: list[str] = field(default_factory=list)
    intro: str = ""
    aliases: list[str] = field(default_factory=list)
    block_id: str = ""
    guesses: list[str] = field(default_factory=list)
    # Its format marks all that rolls, so dice and "roll twice" in its words are only words.
    literal: bool = False
    deck: bool = False
    # Every row that holds a total comes up, as in Foundry, and not only one.
    stacks: bool = False
    params: list[str] = field(default_factory=list)


@dataclass(eq=False)
class FoundRow:
    line: int
    cells: list[Content]
    key: str = ""
    weight: int = 1
    spans: list[Span] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def texts(self) -> list[str]:
        return [text_of(cell) for cell in self.cells]


@dataclass(eq=False)
class Grid:
    """Cells in rows and columns, of which any may be numbers to roll or results."""

    setting: Setting
    rows: list[FoundRow]
    # Whether the first row is a header, if the format says.
    headed: bool | None = None


@dataclass(eq=False)
class Listing:
    """Rows of one cell, each perhaps with a number or a weight. One may stand in a cell."""

    setting: Setting
    rows: list[FoundRow]
    # Why its layout suggests something other than a table.
    doubt: str = ""


class LeftOut(NamedTuple):
    """Something that is not imported. It is a fault if the rest would roll wrongly without it."""

    source: Source
    message: str
    is_fault: bool = False


Found = Grid | Listing | LeftOut


def one_of(cells: Iterable[Content], source: Source, weights: Iterable[int] = ()) -> Listing:
    """A small list in a tool's own language, to stand in a cell."""
    rows = [FoundRow(source.line, [cell]) for cell in cells]
    for row, weight in zip(rows, weights, strict=False):
        row.weight = weight
    return Listing(Setting("", source, Standing.DECLARED, literal=True), rows)


def text_of(cell: Content) -> str:
    if len(cell) == 1 and isinstance(cell[0], str):
        return " ".join(cell[0].split())
    words = []
    for part in cell:
        if isinstance(part, Listing):
            words.append("; ".join(row.texts[0] for row in part.rows))
        elif isinstance(part, Code):
            words.append(part.expression)
        else:
            words.append(part if isinstance(part, str) else part.label)
    return " ".join("".join(words).split())


def keys_of(rows: list[FoundRow]) -> list[str]:
    """A row that has no number of its own is known by its place."""
    return [row.key or str(number) for number, row in enumerate(rows, 1)]


def columns_of(rows: list[FoundRow]) -> list[list[str]]:
    return [list(column) for column in zip_longest(*(row.texts for row in rows), fillvalue="")]


def joined(cell: Iterable[str | _Part]) -> list[str | _Part]:
    """Neighbouring stretches of words as one."""
    parts: list[str | _Part] = []
    for part in cell:
        if isinstance(part, str) and parts and isinstance(parts[-1], str):
            parts[-1] += part
        elif part != "":
            parts.append(part)
    return parts


def tidied(cell: Content) -> Content:
    """With single spaces, and none at either end."""
    parts = [re.sub(r"\s+", " ", part) if isinstance(part, str) else part for part in joined(cell)]
    for end, trim in ((0, str.lstrip), (-1, str.rstrip)):
        if parts and isinstance(text := parts[end], str):
            parts[end] = trim(text)
    return joined(parts)
