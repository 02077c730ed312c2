"""A lot as its builder sees it: x runs along the street from its middle, and y runs back."""

from collections.abc import Iterable

from shapely import box

from generator.language.stream import Stream
from generator.render.drawing.canvas import Canvas
from generator.render.drawing.geometry import XY, Line, Shape, placed, turned
from generator.scenario.tree import Node

_TURNS = {"north": 0, "east": 90, "south": 180, "west": 270}


class Ground:
    def __init__(self, canvas: Canvas, lot: Node, luck: Stream, scale: float) -> None:
        self.canvas, self.luck, self.zoom = canvas, luck, scale / 2
        left, top, right, bottom = (side * scale for side in lot["box"])
        self.area = box(left, top, right, bottom)
        self.angle = _TURNS[lot["facing"]]
        across, down = (left + right) / 2, (top + bottom) / 2
        self.origin: XY = [(across, top), (right, down), (across, bottom), (left, down)][
            self.angle // 90
        ]
        sides = (right - left, bottom - top)
        self.width: float = sides[bool(self.angle % 180)]
        self.depth: float = sides[not self.angle % 180]
        self.half = self.width / 2

    def at(self, x: float, y: float) -> XY:
        return turned([(x, y)], self.origin, self.angle)[0]

    def line(self, points: Iterable[XY]) -> Line:
        return turned(points, self.origin, self.angle)

    def box(self, left: float, front: float, right: float, back: float) -> Shape:
        return self.put(box(left, front, right, back))

    def put(self, shape: Shape) -> Shape:
        return placed(shape, self.origin, self.angle)
