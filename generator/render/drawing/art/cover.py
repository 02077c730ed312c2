"""A booklet's cover: its title, and a street where it opens, with its foes."""

import re

from shapely import Polygon, box

from generator.language.stream import Stream
from generator.render.drawing import geometry as g
from generator.render.drawing import lettering, props
from generator.render.drawing.canvas import BLACK, RED, WHITE, Canvas
from generator.render.drawing.geometry import XY, Shape
from generator.render.drawing.lettering import HEADLINE, SCRIPT
from generator.render.drawing.silhouettes import body
from generator.scenario.tree import Node

_WIDTH, _HEIGHT, _TITLE = 336, 448, 122
_STREET = _HEIGHT - 40
# Who stands in the foreground: the bodies to choose from, how many, and how large.
_CASTS = {
    "dead": (["dead"], 9, 3.0),
    "crowd": (["person", "woman"], 11, 2.9),
    "gunmen": (["gunman"], 5, 3.8),
    "dogs": (["dog"], 5, 3.6),
    "insects": (["insect"], 4, 4.2),
    "giants": (["giant"], 3, 5.6),
    "robots": (["robot"], 4, 4.4),
    "walker": (["walker"], 1, 6.2),
}


def cover(oneshot: Node) -> Canvas:
    canvas, luck = Canvas(_WIDTH, _HEIGHT), Stream(f"cover {oneshot['plan']['texture']}")
    side = luck.choice([-1, 1])
    centre = (_WIDTH / 2 + luck.uniform(-45, 45), luck.uniform(244, 262))
    with canvas.clipped(box(0, _TITLE, _WIDTH, _HEIGHT), "scene"):
        _sky(canvas, luck, centre)
        _skyline(canvas, luck)
        for x, height in luck.shuffled([(58, 150), (278, 140), (110, 110), (228, 120)])[
            : luck.between(2, 4)
        ]:
            _building(
                canvas,
                luck,
                x + luck.uniform(-12, 12),
                50,
                height * luck.uniform(0.8, 1.2),
                broken=True,
            )
        _building(
            canvas,
            luck,
            centre[0] + luck.uniform(-25, 25),
            luck.uniform(62, 84),
            luck.uniform(180, 222),
            broken=luck.chance(0.3),
        )
        _storefront(canvas, oneshot["start"], side)
        _foreground(canvas, luck, oneshot["premise"]["emblem"], side)
    _title(canvas, luck, oneshot["title"])
    return canvas


def _title(canvas: Canvas, luck: Stream, title: str) -> None:
    *opening, last = title.split() or [""]
    if opening and len(last) < 5 and len(opening[-1]) + len(last) < 11 and opening[1:]:
        last = f"{opening.pop()} {last}"
    size = lettering.fitted(last.upper(), 104, _WIDTH - 14, HEADLINE)
    canvas.text(last.upper(), (_WIDTH / 2, 80 if opening else 62), size, HEADLINE)
    # White flecks, thickest at the foot, wear the letters away.
    foot = (80 if opening else 62) + size * 0.36
    canvas.dots(
        [(luck.uniform(0, _WIDTH), foot - 30 * luck.uniform(0, 1) ** 2.2) for _ in range(700)],
        0.9,
        WHITE,
    )
    if opening:
        words = " ".join(opening)
        canvas.text(
            words, (_WIDTH / 2, 20), lettering.fitted(words, 34, 290, SCRIPT), SCRIPT, RED, angle=-4
        )


def _sky(canvas: Canvas, luck: Stream, centre: XY) -> None:
    """Rings, rays or a banded sun."""
    style = luck.below(3)
    if style == 0:
        for radius in range(5, 116, 4):
            canvas.lines(
                [g.disc(centre, radius + 20).buffer(-20, 16)], max(0.3, 2.7 - radius / 46), RED
            )
        canvas.lines([g.disc(centre, radius) for radius in (134, 160)], 0.5, RED, "5 3")
    elif style == 1:
        rays = [
            Polygon([centre, g.polar(centre, 400, a), g.polar(centre, 400, a + 1.6)])
            for a in range(150, 391, 6)
        ]
        sky = g.rounded(0, _TITLE + 6, _WIDTH, 999, 110)
        canvas.shapes([ray.intersection(sky) for ray in rays], RED, 0)
        canvas.shape(g.disc(centre, 62), RED, 4, WHITE)
    else:
        sun = g.disc(centre, 108)
        bands = [
            box(0, y, _WIDTH, y + (y - centre[1] + 75) / 30)
            for y in g.steps(centre[1] - 70, _STREET, 8)
        ]
        canvas.shape(sun.difference(g.union(bands)), RED, 0)
    birds = [(luck.uniform(10, 326), luck.uniform(134, 190)) for _ in range(luck.between(3, 6))]
    wings = [
        g.turned([(-5, -1), (-2.4, -2), (0, 0.6), (2.4, -2), (5, -1)], at, luck.uniform(-20, 20))
        for at in birds
    ]
    canvas.lines(wings, 3, WHITE)
    canvas.lines(wings, 1.2)


def _skyline(canvas: Canvas, luck: Stream) -> None:
    far = g.union(
        box(x, _STREET - luck.uniform(38, 92), x + 17, _STREET) for x in range(-6, _WIDTH, 16)
    )
    canvas.shape(far.buffer(2, join_style="mitre"), WHITE, 0)
    canvas.hatch(far, 90, 1.9, 0.45)
    canvas.shape(box(0, _STREET, _WIDTH, _HEIGHT), WHITE, 0)


def _building(
    canvas: Canvas, luck: Stream, x: float, width: float, height: float, *, broken: bool
) -> None:
    top, half = _STREET - height, width / 2
    tiers = [box(x - half, top, x + half, _STREET)]
    if broken:
        slope = luck.choice([-1, 1]) * luck.uniform(0.4, 0.9)
        wound = g.union(
            box(left, -99, left + 7, top + 22 + (left - x) * slope + luck.uniform(-6, 6))
            for left in g.steps(x - half - 1, x + half + 14, 6.5)
        )
        girders = [
            [(left, top + luck.uniform(-8, 12)), (left, top + 55)]
            for left in g.steps(x - half + 5, x + half, 12)
        ]
        canvas.lines(
            [*girders, *([(x - half + 2, y), (x + half - 4, y + 1)] for y in (top + 14, top + 28))],
            0.9,
        )
    else:
        tiers += [
            box(x - half * 0.7, top - 22, x + half * 0.7, top),
            box(x - half * 0.38, top - 36, x + half * 0.38, top - 22),
        ]
        canvas.lines(
            [
                [(x - 2.4, top - 36), (x, top - 60), (x + 2.4, top - 36)],
                [(x - 5, top - 51), (x + 5, top - 51)],
            ],
            0.9,
        )
        wound = g.blob(
            luck, (x + luck.choice([-1, 1]) * (half + 3), top + luck.uniform(38, 62)), 26, 26, 0.2
        )
    face = g.union(tiers).difference(wound)
    flank = g.swept(g.union(tiers), 12, 4).difference(wound).intersection(box(-99, 0, 999, _STREET))
    canvas.shape(flank.buffer(2, join_style="mitre"), WHITE, 0)
    canvas.shape(flank, BLACK, 0)
    canvas.shape(face, WHITE, 1.1)
    panes = [
        g.rectangle((px, py), 4.4, 7)
        for px in g.steps(x - half + 6 + (width - 12) % 9 / 2, x + half - 5, 9)
        for py in g.steps(top - 27, _STREET - 8, 13)
    ]
    panes = luck.shuffled(pane for pane in panes if g.inset(face, 1.5).contains(pane))
    canvas.shapes(panes[: len(panes) * 2 // 5], BLACK, 0)
    canvas.shapes(panes[len(panes) * 2 // 5 :], WHITE, 0.45)
    canvas.dots(g.within(face, g.halo(luck, wound, 9, 1.1)), 0.6)


def _storefront(canvas: Canvas, start: Node, side: int) -> None:
    """Where the story opens. The finale would give too much away."""
    x = _WIDTH / 2 + side * 112
    front = box(x - 58, _STREET - 62, x + 58, _STREET + 2)
    canvas.shape(front.buffer(2.4, join_style="mitre"), WHITE, 0)
    canvas.shape(front, WHITE, 1.3)
    canvas.shapes([g.corners((x + n, _STREET - 11), 24, 24) for n in (-34, 0, 34)], BLACK, 0)
    canvas.solids([g.corners((x, _STREET - 40), 104, 24, side * -2)], 2, 1.1)
    canvas.dots(
        [
            p
            for y in (-10, 10)
            for p in g.turned([(n, y) for n in range(-48, 49, 4)], (x, _STREET - 40), side * -2)
        ],
        1.2,
    )
    name = re.sub(r"^The ", "", start["name"]).upper()
    canvas.text(
        name, (x, _STREET - 40), lettering.fitted(name, 16, 94, HEADLINE), HEADLINE, angle=side * -2
    )
    if start["kind"] == "house":
        return
    # The upright sign takes the last word that fits on it whole, if its letters can stand apart.
    words = [] if lettering.needs_shaping(name) else re.findall(r"(?<![\w'’])\w{3,7}\b", name)
    word = ["OPEN", *words][-1]
    post, top = x + side * 36, _STREET - 66 - 15.5 * len(word)
    canvas.solids([g.rounded(post - 11, top - 6, post + 11, _STREET - 60, 5)], 2)
    canvas.shape(g.rounded(post - 11, top - 6, post + 11, _STREET - 60, 5), RED, 1.2)
    for place, letter in enumerate(word):
        canvas.text(letter, (post, top + 8 + 15.5 * place), 14, ink=WHITE)


def _foreground(canvas: Canvas, luck: Stream, emblem: str, side: int) -> None:
    far = _WIDTH / 2 - side * 120
    props.rubble(
        canvas,
        luck,
        g.disc((far, _STREET + 60), 82).intersection(box(0, 0, _WIDTH, _STREET + 4)),
        3.6,
    )
    dashes = g.scattered(luck, box(0, _STREET + 5, _WIDTH, _HEIGHT), 11)
    canvas.lines([[(x, y), (x + luck.uniform(3, 12), y)] for x, y in dashes], 0.35)
    pole = [(far - side * 26, _HEIGHT - 22), (far - side * 14, _STREET - 150)]
    arms = [
        g.turned([(-17, 0), (17, 0)], (pole[1][0] - side, pole[1][1] + drop), side * 4)
        for drop in (9, 19)
    ]
    _cut_out(canvas, g.union([g.stroke(pole, 3.6), *(g.stroke(arm, 2) for arm in arms)]))
    _car(canvas, (far, _HEIGHT - 12), side)
    kinds, count, scale = _CASTS.get(emblem, _CASTS["walker"])
    for place in range(count):
        near = (place + 1) / count
        at = (
            _WIDTH / 2 + side * (120 - 150 * near if count > 1 else 0),
            _STREET + 10 + 22 * near + luck.uniform(-2, 2),
        )
        size = scale * (0.72 + 0.4 * near)
        canvas.lines(
            [
                [
                    (at[0] - 3 * size - n * 2, at[1] + n * 1.5),
                    (at[0] + 2 * size - n * 3, at[1] + n * 1.5),
                ]
                for n in range(3)
            ],
            0.5,
        )
        _cut_out(canvas, body(luck.choice(kinds), at, size, mirrored=side < 0))


def _cut_out(canvas: Canvas, shape: Shape) -> None:
    canvas.shape(shape.buffer(1.4, 2), WHITE, 0)
    canvas.shape(shape, BLACK, 0)


def _car(canvas: Canvas, at: XY, side: int) -> None:
    def put(*points: XY) -> g.Line:
        return g.turned([(x * side, y) for x, y in points], at, side * 3)

    shell = put(
        (-44, -7),
        (-46, -23),
        (-36, -19),
        (-24, -20),
        (-15, -32),
        (10, -32),
        (20, -21),
        (42, -18),
        (45, -7),
    )
    wheels = put((-25, -6), (27, -6))
    _cut_out(canvas, g.union([Polygon(shell), *(g.disc(wheel, 7.5) for wheel in wheels)]))
    canvas.shapes(
        [
            put((-19, -21), (-13, -29.5), (-3, -29.5), (-3, -21)),
            put((0, -21), (0, -29.5), (8.5, -29.5), (15.5, -21)),
        ],
        WHITE,
        0,
    )
    canvas.lines([put((-41, -15), (40, -14))], 0.7, WHITE)
    canvas.shapes([g.disc(wheel, 3.6) for wheel in wheels], BLACK, 1.6, WHITE)
