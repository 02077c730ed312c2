"""Hatching, stipple and rubble by plain arithmetic, since a block has many levels to paint."""

from collections.abc import Iterable
from functools import cache
from math import cos, dist, radians, sin

from generator.language.stream import Stream
from generator.render.drawing import geometry as g
from generator.render.drawing.canvas import Canvas
from generator.render.drawing.geometry import XY, Line
from generator.render.drawing.plan.floor import edges

_PATCH = 8.5
# The patchwork repeats after so many patches.
_REPEAT = 24


def ruled(rings: Iterable[Line], angle: float, spacing: float, through: XY = (0, 0)) -> list[Line]:
    """Parallel lines that fill some outlines."""
    c, s = cos(radians(angle)), sin(radians(angle))
    phase = through[1] * c - through[0] * s
    upright = [[(x * c + y * s, y * c - x * s - phase) for x, y in ring] for ring in rings]
    lines = []
    for level, xs in g.crossings(edges(upright), spacing).items():
        y = level + phase
        for start, end in zip(xs[::2], xs[1::2], strict=True):
            lines.append(
                [(start * c - y * s, start * s + y * c), (end * c - y * s, end * s + y * c)]
            )
    return lines


def spaced(start: XY, end: XY, spacing: float) -> Line:
    """Points at even steps, with both ends."""
    count = max(1, round(dist(start, end) / spacing))
    across, down = (end[0] - start[0]) / count, (end[1] - start[1]) / count
    return [(start[0] + across * step, start[1] + down * step) for step in range(count + 1)]


def stipple(luck: Stream, rings: Iterable[Line], reach: float, spacing: float) -> Line:
    """Dots on the outer side of some outlines, which thin out with distance."""
    dots = []
    for (x0, y0), (x1, y1) in edges(rings):
        length = dist((x0, y0), (x1, y1))
        for _ in range(int(length / spacing)):
            along, out = divmod(luck.below(65536), 256)
            share, away = along / 255, (1 + reach * (out / 255) ** 2) / length
            dots.append(
                (
                    x0 + (x1 - x0) * share + (y1 - y0) * away,
                    y0 + (y1 - y0) * share - (x1 - x0) * away,
                )
            )
    return dots


@cache
def _patch(place: int) -> list[Line]:
    """One of a row that runs along x from a wall, which is at y = 0."""

    def side(step: int) -> Line:
        luck, x = Stream(f"side {(place + step) % _REPEAT}"), step * _PATCH
        return [(x + luck.uniform(-2, 2), 1), (x + luck.uniform(-2.5, 2.5), -luck.uniform(4, 7.5))]

    luck = Stream(f"patch {place}")
    outline = [*side(0), (_PATCH / 2, -luck.uniform(6, 8.5)), *side(1)[::-1]]
    lines = ruled([outline], 15 + place % 2 * 90 + luck.uniform(0, 60), 1.9)
    return [line for line in lines if dist(*line) > 2]


def patchwork(luck: Stream, rings: Iterable[Line]) -> list[Line]:
    """The hatching of earth, on the outer side of some outlines."""
    lines = []
    for start, end in edges(rings):
        angle = g.bearing(start, end)
        # Each row runs on past its wall's end, to turn the corner.
        row = spaced(start, g.polar(end, _PATCH / 2, angle), _PATCH)[:-1]
        for place, at in enumerate(row, luck.below(_REPEAT)):
            lines += [g.turned(line, at, angle) for line in _patch(place % _REPEAT)]
    return lines


@cache
def _stones() -> list[Line]:
    luck = Stream("stones")
    bricks = [g.corners((0, 0), 2, luck.uniform(0.9, 1.3), luck.below(180)) for _ in range(30)]
    lumps = [
        g.turned(g.ragged(luck, (0, 0), 1, luck.between(4, 5), 0.3), (0, 0), luck.below(90))
        for _ in range(30)
    ]
    laths = [g.corners((0, 0), 4.4, 0.55, luck.below(180)) for _ in range(4)]
    return [*bricks, *lumps, *laths]


def rubble(canvas: Canvas, luck: Stream, spots: Line, size: float) -> None:
    """A stone at each spot. Small ones go down first, so that the large lie on top."""
    spots = luck.shuffled(spots)
    grit = [g.polar(at, size * 2, 137 * place) for place, at in enumerate(spots)]
    canvas.dots(grit, 0.55)
    for share, scale in ((spots[::2], 0.55 * size), (spots[1::2], size)):
        stones = []
        for x, y in share:
            grown = scale * luck.uniform(0.7, 1.25)
            stones.append([(x + u * grown, y + v * grown) for u, v in luck.choice(_stones())])
        canvas.solids(stones, min(0.9, scale * 0.4), 0.45)


def tufts(spots: Line) -> list[Line]:
    return [
        [(x + lean * 0.9, y), (x + lean * 1.9, y - 3.4 + abs(lean) * 0.9)]
        for x, y in spots
        for lean in (-1, 0, 1)
    ]
