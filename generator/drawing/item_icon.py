"""The picture on an item's card. Each is white shapes, back to front, and then black ones."""

from shapely import Polygon, box

from generator.drawing import geometry as g
from generator.drawing.canvas import BLACK, RED, Canvas
from generator.drawing.geometry import Shape, disc, rounded, stroke
from generator.language.stream import Stream
from generator.scenario.tree import Node


def _icons() -> dict[str, tuple[float, list[Shape], list[Shape]]]:
    """Each with the angle at which it is tilted."""
    ring = disc((-16, 0), 11).difference(disc((-16, 0), 5))
    return {
        "gun": (
            -14,
            [
                box(-2, -11, 30, -5),
                Polygon([(-22, -10), (4, -13), (4, 1), (-12, 3), (-15, 20), (-27, 19)]),
                rounded(-10, -12, 3, -1, 2),
            ],
            [
                Polygon([(-21, 1), (-15, 3), (-17, 17), (-24, 17)]),
                box(26, -14, 28, -11),
                stroke([(-10, 3), (-8, 9), (0, 8), (1, 1)], 1.4),
                box(-8, -8, 1, -6.6),
                box(-8, -5, 1, -3.6),
            ],
        ),
        "blade": (
            -35,
            [
                Polygon([(-8, -5), (20, -5), (33, -8), (25, 3), (14, 6), (-8, 6)]),
                rounded(-12, -10, -8, 10, 1.5),
            ],
            [rounded(-31, -4, -12, 5, 2.5), stroke([(-5, -1.5), (17, -1.5)], 1)],
        ),
        "bottle": (
            8,
            [box(-5, -22, 5, -10), rounded(-14, -13, 14, 27, 5), box(-14, -2, 14, 17)],
            [rounded(-7, -28, 7, -20, 1.5), box(-2, 1.5, 2, 13.5), box(-6, 5.5, 6, 9.5)],
        ),
        "book": (
            -9,
            [rounded(-17, -20, 21, 26, 2), rounded(-20, -24, 19, 22, 2), box(-7, -16, 13, -5)],
            [
                box(-20, -24, -13, 22),
                *(stroke([(-6, y), (12, y)], 0.9) for y in (3, 8, 13)),
                box(-3, -12, 9, -9),
            ],
        ),
        "radio": (
            0,
            [rounded(-27, -13, 27, 21, 4), disc((-11, 4), 11)],
            [
                stroke([(18, -13), (26, -30)], 1.3),
                stroke([(-11, 6), (-6, -3)], 1.2),
                disc((16, -3), 4),
                *(stroke([(6, y), (22, y)], 1.2) for y in (7, 11, 15)),
                stroke([(-15, -13), (-15, -19), (9, -19), (9, -13)], 2.4),
            ],
        ),
        "armor": (
            0,
            [
                Polygon(
                    [
                        (-10, -24),
                        (0, -17),
                        (10, -24),
                        (23, -19),
                        (17, -3),
                        (19, 24),
                        (-19, 24),
                        (-17, -3),
                        (-23, -19),
                    ]
                )
            ],
            [
                box(-18, 11, 18, 16),
                stroke([(0, -17), (0, 11)], 1),
                *(disc((x, y), 1.2) for x in (-11, 11) for y in (-13, -5, 3)),
            ],
        ),
        "tool": (
            -40,
            [
                g.union([rounded(-30, -4.5, 16, 4.5, 4), disc((19, 0), 12)]).difference(
                    box(17, -4.6, 40, 4.6)
                )
            ],
            [disc((-24, 0), 2), stroke([(-16, 0), (4, 0)], 1.8)],
        ),
        "bomb": (
            25,
            [rounded(x - 5, -17, x + 5, 25, 2) for x in (-10, 10, 0)],
            [
                box(-15, -8, 15, -4),
                box(-15, 12, 15, 16),
                stroke([(0, -17), (1, -24), (7, -27), (12, -24)], 1.3),
                disc((13, -23), 2.4),
            ],
        ),
        "lamp": (
            0,
            [rounded(-13, -13, 13, 15, 9), rounded(-15, 14, 15, 26, 3)],
            [
                Polygon([(-12, -12), (-6, -20), (6, -20), (12, -12)]),
                Polygon([(0, -6), (4, 5), (0, 11), (-4, 5)]),
                stroke([g.polar((0, -12), 17, a) for a in range(180, 361, 20)] + [(15, 16)], 1.2),
                stroke([(-17, -12), (-15, 16)], 1.2),
            ],
        ),
        "optics": (
            0,
            [Polygon([(s * 5, -13), (s * 19, -13), (s * 24, 18), (s * 3, 18)]) for s in (-1, 1)],
            [
                box(-6, -6, 6, 0),
                *(rounded(x - 11.5, 17, x + 11.5, 24, 1.5) for x in (-13.5, 13.5)),
                *(rounded(x - 5, -22, x + 5, -13, 1) for x in (-12, 12)),
            ],
        ),
        "key": (
            -30,
            [g.union([ring, box(-7, -2.6, 30, 2.6), box(16, 0, 20, 11), box(24, 0, 28, 9)])],
            [box(-5, -4.6, -2, 4.6)],
        ),
        "can": (
            -7,
            [rounded(-16, -21, 16, 23, 3), box(-16, -9, 16, 13)],
            [disc((0, 2), 6), *(stroke([(-15, y), (15, y)], 1) for y in (-17, -14, 18))],
        ),
        "rope": (
            20,
            [disc((x, 0), 19).difference(disc((x, 0), 13.5)) for x in (-6, -2, 2, 6)]
            + [rounded(-9, -24, 9, -10, 3)],
            [
                *(stroke([(x, -23), (x, -11)], 1) for x in (-4.5, 0, 4.5)),
                stroke([(9, 19), (17, 27), (27, 25)], 3),
            ],
        ),
        "sack": (
            5,
            [
                Polygon([(-12, -26), (0, -23), (12, -27), (5, -13), (-5, -13)]),
                Polygon([(-1, -11), (1, -11), (15, 4), (16, 19), (-16, 19), (-15, 4)]).buffer(5),
            ],
            [
                rounded(-8, -17, 8, -13, 1.5),
                stroke([(-3, -11), (-9, 0)], 1),
                stroke([(4, -11), (8, -3)], 1),
                box(2, 8, 11, 16),
            ],
        ),
        "case": (
            0,
            [rounded(-27, -13, 27, 21, 3)],
            [
                stroke([(-9, -13), (-8, -20), (8, -20), (9, -13)], 2.6),
                box(-18, -13, -14, 21),
                box(14, -13, 18, 21),
                rounded(-3.5, -3, 3.5, 5, 1),
                stroke([(-27, 0), (27, 0)], 0.8),
            ],
        ),
    }


def item_icon(item: Node) -> Canvas:
    canvas, centre, icons = Canvas(76, 68), (38, 34), _icons()
    tilt, whites, blacks = icons.get(item["icon"], icons["case"])
    canvas.dots(g.scattered(Stream(""), disc(centre, 33), 2.8, 0), 1, RED)
    for shape in whites:
        canvas.solids([g.placed(shape, centre, tilt)], 1.5, 1.2)
    canvas.shapes([g.placed(shape, centre, tilt) for shape in blacks], BLACK, 0)
    return canvas
