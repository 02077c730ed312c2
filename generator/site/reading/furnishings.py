"""The types of room and the furniture that packs describe."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from generator.scenario.data import Written
from generator.scenario.tree import Value
from generator.site.model import Outline, Piece
from generator.site.reading.entries import Entry, entries_of
from generator.site.reading.props import Clause
from generator.site.shapes import Rect, extent, rectangles_in, turned

MANNERS = (
    "in corner", "in middle", "scattered", "at far end", "at near end", "at side", "along wall",
    "along side", "along far end", "in ranks", "in aisles", "in grid", "across",
)  # fmt: skip
_ITEM = re.compile(rf"(?:(\d\d?) )?(.+?)(?: ({'|'.join(MANNERS)}))?")
_MEMBER = re.compile(r"(.+?) (-?\d+(?:\.\d+)?) (-?\d+(?:\.\d+)?)(?: (-?\d+))?")
_OF_FURNITURE = (
    "size",
    "symbol",
    "front",
    "holds",
    "flat",
    "lasts",
    "words",
    "pieces",
    "tall",
    "looted",
    "one",
    "takes",
)
# A label with one of these is of a whole lot, as is "woodpile".
_A_LOT = re.compile(r"(pile|stack|heap|mound|wall|row|bank|rack)\b")
_SORTS = ("main", "back", "small", "store", "office", "kitchen", "bed", "wet", "hall", "ground")
_OF_A_TYPE = ("name", "least", "is", "always", "often", "windows", "wet", "walls")


@dataclass(frozen=True)
class Group:
    """One piece or several, about their common middle."""

    name: str
    pieces: tuple[Piece, ...]
    width: float
    depth: float
    front: float = 0
    is_flat: bool = False
    is_tall: bool = False

    def at(self, x: float, y: float, turn: float) -> list[Piece]:
        return [
            (symbol, round(x + dx, 2), round(y + dy, 2), (turn + own) % 360, width, depth)
            for symbol, across, forward, own, width, depth in self.pieces
            for dx, dy in [turned(across, forward, turn)]
        ]

    def row(self, count: int) -> "Group":
        shifts = [(place - (count - 1) / 2) * self.width for place in range(count)]
        pieces = tuple(piece for shift in shifts for piece in self.at(shift, 0, 0))
        return replace(self, pieces=pieces, width=self.width * count)

    def scaled(self, by: float) -> "Group":
        pieces = tuple(
            (symbol, x * by, y * by, turn, round(width * by, 1), round(depth * by, 1))
            for symbol, x, y, turn, width, depth in self.pieces
        )
        return replace(self, pieces=pieces, width=self.width * by, depth=self.depth * by, front=0)


class Item(NamedTuple):
    group: Group
    count_asked: int | None
    manner: str


@dataclass(frozen=True)
class RoomType:
    name: str
    least: tuple[float, float] = (3, 3)
    places: tuple[str, ...] = ()
    always: tuple[Item, ...] = ()
    often: tuple[Item, ...] = ()
    windows: str = "plain"
    is_wet: bool = False
    walls: float = 0

    def fits_in(self, outline: Outline) -> bool:
        return any(rect.fits(*self.least) for rect in rectangles_in(outline))


class Furnishings:
    """Each entry is read when it is first wanted."""

    def __init__(self, room_types: Written, furniture: Written) -> None:
        self.room_types, self.furniture = room_types, furniture
        self._types: dict[str, RoomType] = {}
        self._groups: dict[str, Group] = {}

    def room_type(self, id: str) -> RoomType:
        """A saved room whose type has left the tables stands bare."""
        if id not in self._types:
            self._types[id] = self._read_type(id) if id in self.room_types else RoomType(id)
        return self._types[id]

    def group(self, name: str) -> Group:
        if name not in self._groups:
            self._groups[name] = self._read_group(name, ())
        return self._groups[name]

    @cached_property
    def _singles(self) -> list[Entry]:
        entries = (Entry(self.furniture, name) for name in self.furniture)
        return [entry for entry in entries if "size" in entry]

    @cached_property
    def holders(self) -> dict[tuple[str, float, float], str]:
        """Where a find lies, by the symbol and the size of what holds it."""
        return {
            (entry.text("symbol", entry.name), *entry.size("size")): entry.text("holds")
            for entry in reversed(self._singles)
            if "holds" in entry
        }

    @cached_property
    def fireproof(self) -> set[str]:
        return {entry.text("symbol", entry.name) for entry in self._singles if entry.flag("lasts")}

    @cached_property
    def looted(self) -> dict[str, str]:
        """The symbol that each is drawn by, where looters have been."""
        return {entry.name: entry.text("looted") for entry in self._singles if "looted" in entry}

    @cached_property
    def ones(self) -> dict[str, str]:
        """For each piece that is drawn as several things, the piece that is one of them."""
        return {
            entry.name: entry.choose("one", entry.text("one"), self.furniture, "furniture")
            for entry in self._singles
            if "one" in entry
        }

    def as_counted(self, clause: Clause) -> Clause:
        """Six sacks are six, and not six pairs; and a mail sack is one."""
        one = self.ones.get(clause.piece)
        is_single = one and (clause.number > 1 or clause.label.endswith(one))
        is_a_lot = _A_LOT.search(clause.label)
        return clause._replace(piece=one) if one and is_single and not is_a_lot else clause

    @cached_property
    def takes(self) -> dict[str, str]:
        """By symbol: a `seat` takes one figure, and a `berth` as many as fit on it."""
        return {
            entry.text("symbol", entry.name): entry.option("takes", ("berth", "seat"))
            for entry in self._singles
            if "takes" in entry
        }

    @cached_property
    def seats(self) -> set[str]:
        return {symbol for symbol, sort in self.takes.items() if sort == "seat"}

    @cached_property
    def words(self) -> dict[str, str]:
        """The piece that each word calls for."""
        return {word: entry.name for entry in self._singles for word in entry.texts("words")}

    def _read_type(self, id: str) -> RoomType:
        entry = Entry(self.room_types, id, _OF_A_TYPE)
        return RoomType(
            entry.text("name", id),
            entry.size("least", "4x4"),
            tuple(entry.choose("is", place, _SORTS, "place") for place in entry.texts("is")),
            self._items(entry, "always"),
            self._items(entry, "often"),
            entry.option("windows", ("plain", "none", "shop")),
            entry.flag("wet"),
            entry.span("walls", "0").least,
        )

    def _items(self, entry: Entry, key: str) -> tuple[Item, ...]:
        return tuple(
            Item(self.group(name), int(found[1]) if found[1] else None, found[3] or "")
            for found in filter(None, map(_ITEM.fullmatch, entry.clauses(key)))
            for name in [entry.choose(key, found[2], self.furniture, "furniture")]
        )

    def _read_group(self, name: str, within: tuple[str, ...]) -> Group:
        entry, pieces = Entry(self.furniture, name, _OF_FURNITURE), list[Piece]()
        if "pieces" not in entry:
            pieces.append((entry.text("symbol", name), 0, 0, 0, *entry.size("size")))
        for clause in entry.clauses("pieces"):
            if not (found := _MEMBER.fullmatch(clause)):
                raise entry.fault("pieces", f'cannot read "{clause}"', "Write NAME X Y [TURN].")
            if entry.choose("pieces", found[1], self.furniture, "furniture") in (*within, name):
                raise entry.fault("pieces", f"it is a piece of itself, by way of {found[1]}")
            member = self._read_group(found[1], (*within, name))
            pieces += member.at(float(found[2]), float(found[3]), int(found[4] or 0))
        if not pieces:
            raise entry.fault("pieces", "it has no pieces")
        whole = Rect.around(corner for piece in pieces for corner in extent(piece).outline)
        x, y = whole.middle
        centered = Group(name, tuple(pieces), 0, 0).at(-x, -y, 0)
        sides = round(whole.width, 2), round(whole.depth, 2)
        front = 0 if entry.flag("flat") else entry.span("front", "1.5").least
        return Group(name, tuple(centered), *sides, front, entry.flag("flat"), entry.flag("tall"))


_read_before = lru_cache(maxsize=4)(Furnishings)


def furnishings_of(room_types: Value, furniture: Value) -> Furnishings:
    return _read_before(entries_of(room_types), entries_of(furniture))
