"""A lot as its builder sees it: x runs along the street from its middle, and y runs back."""

from collections.abc import Iterable, Sequence

from shapely import box

from generator.language.stream import Stream
from generator.render.drawing import geometry as g
from generator.render.drawing.canvas import Canvas
from generator.render.drawing.geometry import XY, Line, Shape

_TURNS = {"north": 0, "east": 90, "south": 180, "west": 270}
# The points to a foot at which props and marks have their usual size.
USUAL_SCALE = 1.8


def on_page(feet: Sequence[float], scale: float) -> Shape:
    left, top, right, bottom = (side * scale for side in feet)
    return box(left, top, right, bottom)


class Ground:
    """Lengths are in points, and `scale` is how many make a foot."""

    def __init__(
        self, canvas: Canvas, feet: Sequence[float], facing: str, luck: Stream, scale: float
    ) -> None:
        self.canvas, self.luck, self.scale = canvas, luck, scale
        self.zoom = scale / USUAL_SCALE
        self.area = on_page(feet, scale)
        left, top, right, bottom = self.area.bounds
        self.angle = _TURNS[facing]
        across, down = (left + right) / 2, (top + bottom) / 2
        self.origin: XY = [(across, top), (right, down), (across, bottom), (left, down)][
            self.angle // 90
        ]
        sides = (right - left, bottom - top)
        self.width: float = sides[bool(self.angle % 180)]
        self.depth: float = sides[not self.angle % 180]
        self.half = self.width / 2

    def at(self, x: float, y: float) -> XY:
        return g.turned([(x, y)], self.origin, self.angle)[0]

    def line(self, points: Iterable[XY]) -> Line:
        return g.turned(points, self.origin, self.angle)

    def box(self, left: float, front: float, right: float, back: float) -> Shape:
        return self.put(box(left, front, right, back))

    def put(self, shape: Shape) -> Shape:
        return g.placed(shape, self.origin, self.angle)

    def own(self, at: XY) -> XY:
        """A point on the page, in the lot's terms."""
        return g.turned([(at[0] - self.origin[0], at[1] - self.origin[1])], (0, 0), -self.angle)[0]

    def extent(self, shape: Shape) -> tuple[float, float, float, float]:
        """The left, front, right and back of a shape on the page."""
        xs, ys = zip(*map(self.own, g.points_of(shape)), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def spots(self, area: Shape, width: float, depth: float, most: int = 1) -> Line:
        """Takes free ground in an area for so many things of one size, and gives their middles."""
        found: Line = []
        if area.is_empty:
            return found
        left, top, right, bottom = area.bounds
        x, y = (depth / 2, width / 2) if self.angle % 180 else (width / 2, depth / 2)
        uniform = self.luck.uniform
        for _ in range(most * 14 if right - left > 2 * x and bottom - top > 2 * y else 0):
            at = uniform(left + x, right - x), uniform(top + y, bottom - y)
            room = box(at[0] - x, at[1] - y, at[0] + x, at[1] + y)
            if area.contains(room) and self.canvas.claim(room):
                found.append(at)
            if len(found) == most:
                break
        return found
