"""The schemes of buildings that packs describe: maps of rooms, with sizes that may vary."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple, get_args

from generator.scenario.data import Written
from generator.site.model import Fabric
from generator.site.reading.entries import Entry, Span, span_of
from generator.site.shapes import Square, corners_of

OUTDOORS = ("street", "yard", "side")
_DOORS = ("door", "double", "roller", "arch", "vault", "bars")
_ROOFS = ("flat", "hipped", "gabled", "sawtooth", "vaulted", "stepped", "none")
_TRIMS = ("steeple", "dome", "cross", "stack", "battlements", "buttresses", "porch", "steps")
_OF_A_FLOOR = ("for", "name", "map", "rooms", "doors", "up", "down", "stairs")
_OF_A_SCHEME = (
    "for", "always", "storeys", "roof", "trim", "walls", "fabric", "setback", "sides", "grounds",
    "ground", "cellar", "upper", "floors",
)  # fmt: skip
_MOST_TRACKS = 16


class Join(NamedTuple):
    one: str
    other: str
    kind: str = "door"
    is_locked: bool = False


@dataclass(frozen=True)
class Floor:
    """One with no `across` and `deep` of its own takes the ground floor's."""

    entry: Entry
    name: str
    cells: tuple[tuple[str, ...], ...]
    across: tuple[Span, ...]
    deep: tuple[Span, ...]
    rooms: dict[str, list[str]]
    joins: tuple[Join, ...]
    # The letters of the rooms that may have them, under `up`, `down` or `stairs`.
    stairs: dict[str, list[str]]

    def squares(self, letter: str | None = None) -> set[Square]:
        """Those of one room, or of all."""
        return {
            (x, y)
            for y, row in enumerate(self.cells)
            for x, cell in enumerate(row)
            if cell != "." and letter in (None, cell.rstrip("/"))
        }

    def mirrored(self) -> "Floor":
        return replace(self, cells=tuple(row[::-1] for row in self.cells), across=self.across[::-1])


@dataclass(frozen=True)
class Scheme:
    entry: Entry
    roof: str
    trim: list[str]
    fabric: str
    ground: Floor
    # The others that it has, as `cellar`, `upper` or a tower's zone.
    floors: dict[str, Floor] = field(default_factory=dict)

    @property
    def is_without_cellar(self) -> bool:
        return self.entry.body.get("cellar") in ("none", False)

    def mirrored(self) -> "Scheme":
        floors = {name: floor.mirrored() for name, floor in self.floors.items()}
        return replace(self, ground=self.ground.mirrored(), floors=floors)


@lru_cache(maxsize=8)
def _by_use(entries: Written) -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    for entry in (Entry(entries, name) for name in entries):
        for use in entry.texts("for"):
            found.setdefault(use, []).append(entry)
    return found


def suited(entries: Written, uses: Sequence[str], storeys: int = 1) -> list[str]:
    """The names of the entries that are for the first of these uses to have any."""
    for use in uses:
        found = [
            entry
            for entry in _by_use(entries).get(use, ())
            if (span := entry.span("storeys", "1-999")).least <= storeys
            and (storeys <= span.most or entry.text("storeys", "").endswith("+"))
        ]
        if found:
            return [entry.name for entry in [e for e in found if e.flag("always")] or found]
    return []


@lru_cache(maxsize=256)
def read_scheme(schemes: Written, name: str, room_types: Written) -> Scheme:
    entry = Entry(schemes, name, _OF_A_SCHEME)
    if "ground" not in entry:
        raise entry.fault("ground", "it needs a ground floor")
    ground = read_floor(entry.body, "ground", room_types, name)
    if not ground.across:
        raise ground.entry.fault("map", "the ground floor's map needs its widths and depths")
    if not corners_of(ground.squares()):
        raise ground.entry.fault("map", "the ground floor must be one piece, with no courtyard")
    if not any(join.one == "street" for join in ground.joins):
        raise ground.entry.fault("doors", "it needs a street door", "Write one as street-A.")
    places = [
        (entry.body, key) for key in ("cellar", "upper") if isinstance(entry.body.get(key), dict)
    ]
    if "floors" in entry:
        zones = Entry(entry.body, "floors").body
        places += [(zones, zone) for zone in zones]
    floors = {key: read_floor(within, key, room_types, name) for within, key in places}
    for floor in floors.values():
        shape = len(floor.cells[0]), len(floor.cells)
        if not floor.across and shape != (len(ground.across), len(ground.deep)):
            hint = "Give it numbers of its own, or as many cells each way."
            raise floor.entry.fault("map", "this map is not on the ground floor's grid", hint)
        if not floor.across and not floor.squares() <= ground.squares():
            raise floor.entry.fault("map", "this map reaches outside the ground floor")
    return Scheme(
        entry,
        entry.option("roof", _ROOFS),
        [entry.choose("trim", trim, _TRIMS, "trim") for trim in entry.clauses("trim")],
        entry.option("fabric", get_args(Fabric)),
        ground,
        floors,
    )


@lru_cache(maxsize=512)
def read_floor(within: Written, key: str, room_types: Written, owner: str = "") -> Floor:
    entry = Entry(within, key, _OF_A_FLOOR)
    entry.name = f"{owner} {key}".strip()
    cells, across, deep = _map(entry)
    letters = sorted({cell.rstrip("/") for row in cells for cell in row} - {"."})
    if "rooms" not in entry:
        raise entry.fault("rooms", "it needs rooms", "Write them as {A: office, B: hall}.")
    legend = Entry(entry.body, "rooms")
    legend.name, rooms = entry.name, {}
    for letter in letters:
        if not legend.texts(letter):
            raise entry.fault("rooms", f"the map has a room {letter}, and rooms does not")
        rooms[letter] = [
            legend.choose(letter, t, room_types, "room type") for t in legend.texts(letter)
        ]
    stairs = {
        key: [entry.choose(key, word, letters, "room") for word in words]
        for key in ("up", "down", "stairs")
        for words in [re.findall(r"[^\s,]+", " ".join(entry.texts(key)))]
    }
    joins = tuple(_join(entry, clause, letters) for clause in entry.clauses("doors"))
    floor = Floor(entry, entry.text("name", ""), cells, across, deep, rooms, joins, stairs)
    for letter in letters:
        if not corners_of(floor.squares(letter)):
            raise entry.fault("map", f"room {letter} must be one piece, with nothing inside it")
    return floor


def _map(entry: Entry) -> tuple[tuple[tuple[str, ...], ...], tuple[Span, ...], tuple[Span, ...]]:
    lines = [line.split() for line in entry.text("map").splitlines() if line.strip()]
    across, deep = list[Span | None](), list[Span | None]()
    if lines and span_of(lines[0][-1]):
        across = [span_of(word) for word in lines.pop(0) if word != "ft"]
        deep = [span_of(line.pop(0)) for line in lines]
    widths = {len(line) for line in lines} | ({len(across)} if across else set())
    if not lines or len(widths) != 1 or not all(span and span.least >= 1 for span in across + deep):
        hint = "Write ft and the widths; then on each line a depth, and a letter for each width."
        raise entry.fault("map", "cannot read this map", hint)
    if max(*widths, len(lines)) > _MOST_TRACKS:
        raise entry.fault("map", f"a map may have at most {_MOST_TRACKS} cells each way")
    if all(cell == "." for line in lines for cell in line):
        raise entry.fault("map", "this map has no rooms")
    return tuple(map(tuple, lines)), tuple(filter(None, across)), tuple(filter(None, deep))


def _join(entry: Entry, clause: str, letters: list[str]) -> Join:
    ends, *words = clause.split()
    one, _, other = ends.replace("–", "-").partition("-")
    one, other = (other, one) if other in OUTDOORS else (one, other)
    entry.choose("doors", one, [*letters, *OUTDOORS], "room")
    entry.choose("doors", other, letters, "room")
    kinds = [entry.choose("doors", word, _DOORS, "door") for word in words if word != "locked"]
    return Join(one, other, kinds[0] if kinds else "door", "locked" in words)
