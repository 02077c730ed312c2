"""Where the fixtures of a block stand: each in the street before its building."""

from shapely import Polygon, affinity, box

from generator.errors import RuinwrightError
from generator.language.stream import Stream
from generator.language.values import as_list, as_text
from generator.scenario.data import Data, Written
from generator.scenario.tree import Fields, Value
from generator.site.frame import TURNS
from generator.site.lots import SIDEWALK
from generator.site.model import Piece
from generator.site.reading.entries import Entry, entries_of

# A building's own things stand on so much of the road before it.
OWN_ROAD = 8
_USUAL_SIZE = (3.0, 3.0)
_LARGEST_AT_CURB = 3.5
_APART = 3
# The way from each kind of lot to its street.
_OUTWARD = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def place_fixture(lot: Value, name: Value, furniture: Value, earlier: Value) -> Value:
    """A piece, clear of the `earlier` ones. A small one is at the curb, between two lots."""
    if not (isinstance(lot, Fields) and isinstance(furniture, Data)):
        raise RuinwrightError("a fixture needs a lot, and the furniture to be drawn from")
    symbol, (width, depth), is_flat = _look_of(as_text(name), entries_of(furniture))
    left, top, right, bottom = (float(as_text(side)) for side in as_list(lot["box"]))
    facing = as_text(lot["facing"])
    east, south = _OUTWARD[facing]
    x, y = (left + right + east * (right - left)) / 2, (top + bottom + south * (bottom - top)) / 2
    luck, half = Stream(f"fixture {left} {top}"), (bottom - top if east else right - left) / 2
    turn = TURNS[facing]
    if max(width, depth) <= _LARGEST_AT_CURB and not is_flat:
        out, along = SIDEWALK - depth / 2 - 0.25, luck.choice([-half, half])
    else:
        out, along = SIDEWALK + OWN_ROAD + 1 + min(width, depth) / 2, luck.uniform(-3, 3)
        turn += luck.choice([90, 270]) * (depth > width) + luck.between(-5, 5)
    others = [_ground(spot.json) for spot in as_list(earlier) if isinstance(spot, Data)]
    pieces: list[Piece] = [
        (
            symbol,
            round(x + east * out + south * (along + shift), 1),
            round(y + south * out + east * (along + shift), 1),
            turn % 360,
            width,
            depth,
        )
        for shift in sorted(range(-36, 37, 4), key=abs)
    ]
    clear = (p for p in pieces if all(_ground(p).distance(other) >= _APART for other in others))
    return Data.of(next(clear, pieces[0]))


def _look_of(name: str, furniture: Written) -> tuple[str, tuple[float, float], bool]:
    """Its symbol, its size, and whether it is flat. A name that is no furniture is a symbol."""
    if name not in furniture:
        return name, _USUAL_SIZE, False
    entry = Entry(furniture, name)
    size = entry.size("size") if "size" in entry else _USUAL_SIZE
    return entry.text("symbol", name), size, entry.flag("flat")


def _ground(piece: Piece) -> Polygon:
    _, x, y, turn, width, depth = piece
    return affinity.rotate(box(x - width / 2, y - depth / 2, x + width / 2, y + depth / 2), turn)
