"""Things seen from above: wrecks, trees, rubble and street furniture."""

import itertools
from collections.abc import Sequence
from functools import cache

from shapely import LineString, Polygon, box

from generator.language.stream import Stream
from generator.render.drawing import geometry as g
from generator.render.drawing.canvas import BLACK, NONE, WHITE, Canvas
from generator.render.drawing.geometry import XY, Line, Shape

VEHICLE_LENGTHS = {"car": 27, "truck": 38}


@cache
def _car_body() -> Shape:
    fins = [Polygon([(-13.4, 5 * s), (-4, 4.8 * s), (-11, 2.6 * s)]) for s in (-1, 1)]
    return g.union([g.rounded(-11.5, -4.8, 12, 4.8, 2.6), *fins])


def vehicle(canvas: Canvas, kind: str, at: XY, angle: float, scale: float, *, burnt: bool) -> None:
    def put(*lines: Sequence[XY]) -> list[Line]:
        return [g.turned(line, at, angle, scale) for line in lines]

    if kind == "car":
        body = [_car_body()]
        glass = put(
            [(1.8, -3.2), (4.4, -4), (5.4, 0), (4.4, 4), (1.8, 3.2), (2.4, 0)],
            [(-4.4, -3.1), (-6.4, -3.6), (-7.1, 0), (-6.4, 3.6), (-4.4, 3.1)],
        )
        trim = put(
            *([(-4.4, y), (2, y)] for y in (-3.3, 3.3)),
            [(7, -2.4), (11, -1.8)],
            [(7, 2.4), (11, 1.8)],
        )
    else:
        body = [box(-19, -6, 6, 6), g.rounded(7, -5.2, 19, 5.2, 2.2)]
        glass = put([(11.5, -4), (13.8, -4.4), (14.4, 0), (13.8, 4.4), (11.5, 4)])
        trim = put(*([(x, -6), (x, 6)] for x in range(-15, 6, 4)))
    shapes = [g.placed(part, at, angle, scale) for part in body]
    canvas.solids(shapes, 1.4, 0.75)
    if burnt:
        canvas.shapes(shapes, BLACK, 0)
    canvas.shapes(glass, WHITE if burnt else BLACK, 0)
    canvas.lines(trim, 0.4, WHITE if burnt else BLACK)


def wreck(canvas: Canvas, luck: Stream, kind: str, at: XY, angle: float, scale: float) -> None:
    """A vehicle as it was left: burnt, on its back, with its doors open, or merely parked."""

    def put(points: Sequence[XY]) -> Line:
        return g.turned(points, at, angle, scale)

    fate = luck.below(8)
    if kind == "car" and fate == 0:
        canvas.solids([g.placed(_car_body(), at, angle, scale)], 1.4, 0.75)
        frame = [[(-10, y), (10, y)] for y in (-2, 2)] + [[(x, -4), (x, 4)] for x in (-7, 7)]
        canvas.lines([put(line) for line in [*frame, [(-7, 0), (4, 0)]]], 0.6)
        wheels = [g.corners((x, y), 5, 2) for x in (-7, 7) for y in (-4, 4)]
        canvas.shapes([put(part) for part in [*wheels, g.corners((5, 0), 4, 3)]], BLACK, 0)
        return
    if fate > 5:
        canvas.dots(g.halo(luck, g.rectangle(at, 22 * scale, 9 * scale, angle), 6, 0.8), 0.55)
    vehicle(canvas, kind, at, angle, scale, burnt=fate > 5)
    if kind == "car" and fate < 3:
        canvas.lines([put([(4, 4.8 * s), (-0.5, 8.6 * s)]) for s in (-1, 1)[:fate]], 1.1)


def boat(canvas: Canvas, at: XY, angle: float, scale: float) -> None:
    hull = [(-20, -6), (6, -7.5), (16, -4.5), (23, 0), (16, 4.5), (6, 7.5), (-20, 6)]
    canvas.solids([g.turned(hull, at, angle, scale)], 1.8, 1)
    deck = Polygon(g.turned(hull, at, angle, scale * 0.84))
    canvas.shape(deck, NONE, 0.4)
    canvas.hatch(deck, angle, 1.9, 0.3)
    canvas.solids([g.turned(g.corners((-2, 0), 13, 8), at, angle, scale)], 1.4)
    canvas.dots(g.turned([(-4, 0)], at, angle, scale), 3.4 * scale)


def park(
    canvas: Canvas, luck: Stream, area: Shape, angle: float, scale: float, tries: int, skew: int
) -> None:
    """Abandon some cars on whatever of an area is free."""
    for spot in luck.shuffled(g.scattered(luck, area, 13))[:tries]:
        turn = angle + luck.choice([0, 180]) + luck.uniform(-skew, skew)
        kind = "truck" if luck.chance(0.15) else "car"
        room = g.rectangle(spot, (VEHICLE_LENGTHS[kind] + 3) * scale, 14 * scale, turn)
        if area.contains(room) and canvas.claim(room):
            wreck(canvas, luck, kind, spot, turn, scale)


def tree(canvas: Canvas, luck: Stream, at: XY, radius: float) -> None:
    if luck.chance(0.4):
        dead_tree(canvas, luck, at, radius * 1.1)
        return
    crown = _crown(luck, at, radius, 12)
    canvas.hatch(g.disc((at[0] + radius * 0.3, at[1] + radius * 0.3), radius), -45, 1.7, 0.42)
    canvas.solids([crown], 0.8, 0.75)
    leaves = [
        [(x - 1.4, y + 0.7), (x - 0.2, y + 0.8), (x + 0.9, y + 0.1), (x + 1.2, y - 1.1)]
        for x, y in g.scattered(luck, g.disc(at, radius * 0.74), 3.5, 0.35)
        if x - at[0] + y - at[1] > luck.uniform(-radius, radius * 0.4)
    ]
    canvas.lines(leaves, 0.42)


def bush(canvas: Canvas, luck: Stream, at: XY, radius: float) -> None:
    canvas.solids([_crown(luck, at, radius, 7)], 0.8, 0.55)
    canvas.dots(g.ragged(luck, at, radius * 0.4, 4, 0.5), 0.6)


def _crown(luck: Stream, at: XY, radius: float, lobes: int) -> Line:
    notches = g.ragged(luck, at, radius * 0.84, lobes, 0.09)
    outline = []
    for (x0, y0), (x1, y1) in itertools.pairwise([*notches, notches[0]]):
        x, y = x1 - x0, y1 - y0
        arc = ((0, 0), (0.14, 0.27), (0.5, 0.41), (0.86, 0.27))
        outline += [(x0 + x * along + y * out, y0 + y * along - x * out) for along, out in arc]
    return outline


def dead_tree(canvas: Canvas, luck: Stream, at: XY, radius: float) -> None:
    tips = [(at, 72 * n + luck.uniform(-18, 18), radius * 0.44) for n in range(5)]
    for line in (min(1.4, radius / 9), 0.7, 0.4):
        ends = [g.polar(start, length, angle) for start, angle, length in tips]
        canvas.lines([[tip[0], end] for tip, end in zip(tips, ends, strict=True)], line)
        tips = [
            (end, angle + side * luck.uniform(14, 40), length * luck.uniform(0.55, 0.85))
            for (_, angle, length), end in zip(tips, ends, strict=True)
            for side in (-1, 1)
        ]


def grass(canvas: Canvas, luck: Stream, area: Shape, spacing: float) -> None:
    tufts = [
        [(x + lean * 0.6, y), (x + lean * 1.3, y - 2.6 + abs(lean) * 0.6)]
        for x, y in g.scattered(luck, area, spacing)
        for lean in (-1, 0, 1)
    ]
    canvas.lines(tufts, 0.35)


def rubble(canvas: Canvas, luck: Stream, ground: Shape, size: float) -> None:
    """Small pieces first, then ever larger ones toward the middle."""
    canvas.dots(g.scattered(luck, ground.buffer(3), size * 2), 0.55)
    for depth, scale in ((-3, 0.5), (3, 0.85), (8, 1.3)):
        spots = g.scattered(luck, ground.buffer(-depth * size / 3), size * (1.5 + scale * 1.3), 0.3)
        chunks(canvas, luck, spots, size * scale)


def heap(canvas: Canvas, luck: Stream, mound: Shape, size: float) -> None:
    """Rubble that lies deep: dark in its crevices, and thinning out to grit."""
    canvas.shape(mound, WHITE, 0)
    canvas.dots(g.halo(luck, mound, size * 3, 1.3), 0.55)
    # Grit would be hidden under the large pieces in the middle.
    buried = g.inset(mound, size * 3)
    canvas.dots(g.scattered(luck, mound.difference(buried), 3.2), 0.6)
    crevices = g.scattered(luck, g.inset(mound, size * 2), size * 2.6)
    canvas.shapes([g.ragged(luck, at, size * 1.1, 5, 0.4) for at in crevices], BLACK, 0)
    for depth, scale, spacing in ((-2, 0.4, 2.6), (0, 0.62, 1.9), (1.2, 0.9, 2.3), (2.8, 1.3, 3.5)):
        layer: Shape = mound.buffer(-depth * size, 2)
        layer = layer.difference(buried) if depth < 0 else layer
        chunks(canvas, luck, g.scattered(luck, layer, size * spacing, 0.3), size * scale)
    beams = g.scattered(luck, g.inset(mound, size * 2), size * 7)
    canvas.solids([g.corners(at, size * 6, 1.6, luck.below(180)) for at in beams], 0.9, 0.5)


def chunks(canvas: Canvas, luck: Stream, spots: Line, size: float) -> None:
    """A brick, a slab or a lump at each spot."""
    shapes = []
    for spot in spots:
        radius = size * luck.uniform(0.6, 1.15)
        if luck.chance(0.08):
            shapes.append(g.corners(spot, radius * 4.5, min(1.4, radius), luck.below(180)))
        elif luck.chance(0.5):
            shapes.append(g.corners(spot, radius * 2, radius * 1.1, luck.below(180)))
        else:
            shapes.append(g.ragged(luck, spot, radius, luck.between(4, 5), 0.3))
    canvas.solids(shapes, min(1.3, size * 0.37), 0.45)


def sandbags(canvas: Canvas, line: Line, size: float) -> None:
    path = LineString(line)
    count = max(2, round(path.length / size))
    ends = [g.points_of(path.interpolate(n / count, normalized=True))[0] for n in range(count + 1)]
    bags = [
        LineString([a, b])
        .buffer(size * 0.33, cap_style="flat")
        .buffer(-size * 0.2)
        .buffer(size * 0.2, 2)
        for a, b in itertools.pairwise(ends)
    ]
    canvas.solids(bags, 0.7)


def barrels(canvas: Canvas, spots: Line, radius: float) -> None:
    canvas.solids([g.disc(spot, radius) for spot in spots], radius * 0.35)
    canvas.shapes([g.disc(spot, radius * 0.6) for spot in spots], NONE, 0.3)


def crates(canvas: Canvas, luck: Stream, spots: Line, size: float) -> None:
    boxes = [g.corners(spot, size, size, luck.uniform(-14, 14)) for spot in spots]
    canvas.solids(boxes, size * 0.12)
    canvas.lines([[corners[n], corners[n + 2]] for corners in boxes for n in (0, 1)], 0.35)


def manhole(canvas: Canvas, at: XY) -> None:
    canvas.shape(g.disc(at, 3.4), WHITE, 0.7)
    canvas.hatch(g.disc(at, 2.8), 45, 1.4)


def crater(canvas: Canvas, luck: Stream, at: XY, radius: float) -> None:
    lip = g.ragged(luck, at, radius, 28, 0.07)
    rim = Polygon(lip).buffer(0)
    canvas.shape(g.disc(at, radius + 5), WHITE, 0)
    canvas.dots(g.halo(luck, rim, radius * 0.7, 0.3), 0.55)
    canvas.shape(rim, WHITE, 1.7)
    slopes = []
    for x, y in g.points_of(rim.boundary.segmentize(1.7)):
        # The side nearest the sun is in shadow, so its strokes are longer.
        dark = (at[0] - x + at[1] - y) / radius / 1.41
        part = luck.uniform(0.12, 0.3) + max(0, dark + 0.35) * luck.uniform(0.12, 0.34)
        if dark > -0.2 or luck.chance(0.6):
            slopes.append([(x, y), (x + (at[0] - x) * part, y + (at[1] - y) * part)])
    canvas.lines(slopes, 0.45)
    pool = g.blob(luck, (at[0] + radius * 0.08, at[1] + radius * 0.1), radius * 0.38, 14, 0.13)
    canvas.shape(pool, WHITE, 0.8)
    canvas.hatch(g.inset(pool, 2), 0, 2.6, 0.3)
    for reach, size in ((9, 1.4), (3.5, 2.4)):
        chunks(canvas, luck, g.ragged(luck, at, radius + reach, int(radius * 0.9), 0.09), size)
