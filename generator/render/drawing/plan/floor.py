"""A level, with what is drawn round it, set at its place on the page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import shapely
from shapely import Polygon

from generator.language.stream import Stream
from generator.render.drawing import geometry as g
from generator.render.drawing.geometry import XY, Line, Shape
from generator.site.model import (
    NOTE,
    Fabric,
    Form,
    Level,
    Opening,
    Piece,
    Room,
    Thing,
    Way,
    is_mark,
)
from generator.site.shapes import Rect, extent

PARTITION = 0.5
# Figures and signs are about so many points across on any plan.
MARK_SIZE = 11


@dataclass
class Storey:
    """All that is drawn with one level, in feet."""

    level: Level
    form: Form
    texture: str
    ways: list[Way] = field(default_factory=list)
    outside: list[Thing] = field(default_factory=list)
    grounds: list[Piece] = field(default_factory=list)
    # Cellar rooms that lie beyond the walls.
    buried: list[Room] = field(default_factory=list)
    street_door: Opening | None = None
    # A corner of the grid, if that is not the footprint's own.
    grid_from: XY | None = None


def drawn(things: Iterable[Thing]) -> list[Thing]:
    return [thing for thing in things if thing["pieces"] and thing["symbol"] != NOTE]


class Floor:
    """Its methods take feet and give points. `origin` is where 0, 0 falls on the page."""

    def __init__(self, storey: Storey, scale: float, origin: XY = (0, 0)) -> None:
        self.storey, self.level, self.form = storey, storey.level, storey.form
        self.scale, self.origin = scale, origin
        self.rooms = storey.level["rooms"]

    def luck(self, name: str) -> Stream:
        return Stream(f"{self.storey.texture} {self.level['name']} {name}")

    def point(self, at: Sequence[float]) -> XY:
        return self.origin[0] + at[0] * self.scale, self.origin[1] + at[1] * self.scale

    def line(self, points: Iterable[Sequence[float]]) -> Line:
        return [self.point(at) for at in points]

    def rect(self, box: Sequence[float]) -> Rect:
        return Rect(*self.point(box[:2]), *self.point(box[2:]))

    def piece_rect(self, piece: Piece) -> Rect:
        if is_mark(piece[0]):
            return Rect.about(self.point(piece[1:3]), MARK_SIZE, MARK_SIZE)
        return self.rect(extent(piece))

    def shifted(self, pieces: Iterable[Piece]) -> list[Piece]:
        """Still in feet, but from the page's corner, so that all floors can be furnished as one."""
        across, down = self.origin[0] / self.scale, self.origin[1] / self.scale
        return [(name, x + across, y + down, turn, w, d) for name, x, y, turn, w, d in pieces]

    @property
    def fabric(self) -> Fabric:
        if self.level["sort"] == "cellar":
            return "earth"
        return self.form["fabric"] if self.level["sort"] == "ground" else "masonry"

    @property
    def outer_wall(self) -> float:
        feet = PARTITION if self.fabric == "fence" else max(self.form["walls"], 0.8)
        return feet * self.scale

    def wall_at(self, opening: Opening) -> float:
        rooms = [self.rooms[place]["walls"] for place in opening["joins"] if place is not None]
        usual = self.outer_wall if None in opening["joins"] else PARTITION * self.scale
        return max([usual, *(feet * self.scale for feet in rooms)])

    @cached_property
    def things(self) -> list[Thing]:
        indoors = [thing for room in self.rooms for thing in room["things"]]
        return drawn([*indoors, *self.storey.outside])

    @cached_property
    def outlines(self) -> list[Line]:
        return [self.line(room["outline"]) for room in self.rooms]

    @cached_property
    def polygons(self) -> list[Polygon]:
        return [shapely.polygons(outline) for outline in self.outlines]

    @cached_property
    def shape(self) -> Shape:
        # The buffer closes the hairline cracks that rounding leaves between rooms.
        return g.union(shapely.buffer(self.polygons, 0.05, join_style="mitre")).simplify(0.1)

    @cached_property
    def rings(self) -> list[Line]:
        return rings_of(self.shape)

    @cached_property
    def room_bounds(self) -> list[Rect]:
        return [Rect.around(outline) for outline in self.outlines]

    @cached_property
    def bounds(self) -> Rect:
        return Rect.joining(self.room_bounds)

    @cached_property
    def in_view(self) -> list[Rect]:
        """What rubble and beams must leave clear."""
        return [
            *(Rect.about(self.point(room["spot"]), 13, 13) for room in self.rooms),
            *(self.rect(stair["box"]) for stair in self.level["stairs"]),
            *(self.piece_rect(piece) for thing in self.things for piece in thing["pieces"]),
        ]


def rings_of(shape: Shape) -> list[Line]:
    """Outlines run clockwise on the page and holes against it, so outside is always on the left."""
    return [
        g.points_of(ring)[:0:-1]
        for part in g.pieces(shape.normalize())
        if isinstance(part, Polygon)
        for ring in (part.exterior, *part.interiors)
    ]


def edges(rings: Iterable[Line]) -> list[tuple[XY, XY]]:
    return [(ring[place - 1], end) for ring in rings for place, end in enumerate(ring)]
