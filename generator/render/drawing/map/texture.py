"""The marks of a pen: uneven lines, stipple, shade and cracks."""

from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import shake_128
from itertools import chain, count, cycle, islice
from struct import unpack

import shapely
from shapely import MultiLineString

from generator.language.stream import Stream
from generator.render.drawing import geometry as g
from generator.render.drawing.canvas import BLACK, Canvas
from generator.render.drawing.geometry import XY, Line, Shape


class Grain(Stream):
    """Chance for texture, which takes a hundred thousand draws and can bear a slight bias."""

    __slots__ = ("_draws",)

    def __init__(self, key: str) -> None:
        super().__init__(key)
        blocks = (shake_128(f"{n} {key}".encode()).digest(1024) for n in count())
        self._draws: Iterator[int] = chain.from_iterable(unpack("<512H", b) for b in blocks)

    def below(self, bound: int) -> int:
        return next(self._draws) * bound >> 16

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * next(self._draws) / 65535


def shaky(luck: Stream, lines: Shape, play: float = 0.18) -> list[Line]:
    """Lines as a hand would draw them."""
    runs = [g.points_of(part) for part in g.pieces(shapely.segmentize(lines, 8))]
    return [
        [
            run[0],
            *((x + luck.uniform(-play, play), y + luck.uniform(-play, play)) for x, y in run[1:-1]),
            run[-1],
        ]
        for run in runs
    ]


def shade(canvas: Canvas, shadow: Shape) -> None:
    canvas.hatch(shadow, -45, 1.75, 0.42)


def cast(shape: Shape, length: float) -> Shape:
    return g.swept(shape, length, length * 0.9)


def fringe(luck: Stream, shape: Shape, reach: float, spacing: float) -> Line:
    """Dots round a shape that thin out with distance. One draw places them all."""
    edge = g.points_of(shape.boundary.segmentize(spacing))
    offsets = islice(cycle(_offsets()), luck.below(len(_offsets())), None)
    return [(x + a * reach, y + b * reach) for (x, y), (a, b) in zip(edge, offsets, strict=False)]


@cache
def _offsets() -> Line:
    luck = Grain("fringe")
    return [g.polar((0, 0), luck.uniform(0, 1) ** 1.5, luck.below(360)) for _ in range(997)]


def dust(
    canvas: Canvas, luck: Stream, edge: Shape, on: Shape, reach: float, spacing: float = 1.6
) -> None:
    """Stipple that lies thickest along the edge of one shape, and only on another."""
    if not edge.is_empty:
        canvas.dots(g.within(on, fringe(luck, edge, reach, spacing)), 0.5)


def stain(canvas: Canvas, luck: Stream, at: XY, radius: float) -> None:
    spots = (g.polar(at, luck.uniform(0, radius), luck.below(360)) for _ in range(int(radius * 8)))
    canvas.dots([(x, at[1] + (y - at[1]) * 0.7) for x, y in spots], 0.55)


def cracks(
    canvas: Canvas, luck: Stream, starts: Iterable[tuple[XY, float]], length: float, on: Shape
) -> None:
    """Each starts at a point and an angle, and is widest there."""
    runs = [g.crack(luck, at, angle, length * luck.uniform(0.5, 1.2)) for at, angle in starts]
    if runs:
        canvas.lines([MultiLineString([line for run in runs for line in run]) & on], 0.4)
        canvas.lines([MultiLineString([run[0][:3] for run in runs]) & on], 0.75)


def rim_shadow(canvas: Canvas, hollow: Shape, depth: float) -> None:
    """The dark side of something sunk, or of a roof inside its parapet."""
    canvas.shape(hollow.difference(g.moved(hollow, depth, depth)), BLACK, 0)
