"""A town's layout, brought from feet to points on the page."""

from typing import NamedTuple

import shapely
from shapely import LineString, MultiLineString, Polygon, box

from generator.language.stream import Stream
from generator.render.drawing import geometry as g
from generator.render.drawing.geometry import XY, Line, Shape
from generator.scenario.tree import Json

WIDTH, HEIGHT = 540, 450
PAGE = box(0, 0, WIDTH, HEIGHT)


class Block(NamedTuple):
    built: str
    fate: str
    tilt: float
    outline: Line
    ground: Shape


class Survey:
    def __init__(self, layout: Json) -> None:
        self.layout = layout
        self.scale: float = WIDTH / layout["size"][0]
        self.banks = [self.line(bank) for bank in layout["river"]["banks"]]
        self.water = Polygon([*self.banks[0], *reversed(self.banks[1])]).buffer(0)
        self.river = LineString(self.stream(0.5))
        self.railway = LineString(self.line(layout["railway"]))
        self.sidings = [LineString(self.line(siding)) for siding in layout["sidings"]]
        self.highway = LineString(self.line(layout["highway"]))
        self.crater, self.crater_radius = self._disc(layout["crater"])
        self.hill, self.hill_radius = self._disc(layout["hill"])
        self.cemetery = self.area(layout["cemetery"]["outline"])
        self.crossings = [(each["kind"], self.line(each["ends"])) for each in layout["crossings"]]
        self.routes = [LineString(self.line(route["path"])) for route in layout["routes"]]
        self.roads = [
            (road["kind"], MultiLineString(list(map(self.line, road["runs"]))))
            for road in layout["roads"]
        ]
        self.blocks = [self._block(*block) for block in layout["blocks"]]
        self.keyed = [
            self._block(stop["built"], "standing", stop["tilt"], stop["outline"])
            for stop in layout["stops"]
        ]

    def line(self, feet: list[int]) -> Line:
        return [
            (x * self.scale, y * self.scale) for x, y in zip(feet[::2], feet[1::2], strict=True)
        ]

    def point(self, feet: list[int]) -> XY:
        return self.line(feet)[0]

    def area(self, feet: list[int]) -> Shape:
        return Polygon(self.line(feet)).buffer(0)

    def stream(self, share: float) -> Line:
        """A line down the river, that share of the way from one bank to the other."""
        return [between(a, b, share) for a, b in zip(*self.banks, strict=True)]

    def luck(self, purpose: str) -> Stream:
        return Stream(f"{self.layout['texture']} town {purpose}")

    def _disc(self, disc: Json) -> tuple[XY, float]:
        return self.point(disc["at"]), disc["radius"] * self.scale

    def _block(self, built: str, fate: str, tilt: float, feet: list[int]) -> Block:
        outline = self.line(feet)
        return Block(built, fate, tilt, outline, shapely.polygons(outline))


def between(a: XY, b: XY, share: float = 0.5) -> XY:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def stations(line: Shape, spacing: float, span: float = 2) -> list[tuple[XY, float]]:
    """Places along a line, each with the way that so long a stretch of it runs there."""
    found: list[tuple[XY, float]] = []
    for part in g.pieces(line):
        spare = (part.length - span) % spacing / 2
        if starts := g.steps(spare, part.length - span, spacing):
            before, here, after = (
                g.points_at(part, [start + lead for start in starts])
                for lead in (0, span / 2, span)
            )
            found += zip(here, map(g.bearing, before, after), strict=True)
    return found
