"""The small signs that maps and text share, each about nine points wide, about the origin."""

from functools import cache

from shapely import Polygon, box

from generator.render.drawing.canvas import BLACK, RED, WHITE, Canvas
from generator.render.drawing.geometry import XY, Shape, disc, placed, polar, rounded, stroke, union
from generator.render.drawing.lettering import BOLD

STATUS_MARKS = {"occupied": "♟", "guarded": "⛊", "ransacked": "⊔", "mobbed": "⁂", "hoard": "★"}
_O = (0.0, 0.0)


def _round(at: XY, radius: float) -> Shape:
    return placed(disc(_O, 30), at, 0, radius / 30)


def _hollow(shape: Shape, line: float) -> Shape:
    return shape.difference(shape.buffer(-line, join_style="mitre"))


def _die(pips: int) -> Shape:
    pairs = [(2.2, -2.2), (2.2, 2.2), (2.2, 0)][: pips // 2]
    spots = [*pairs, *((-x, -y) for x, y in pairs), *([_O] if pips % 2 else [])]
    return union(
        [_hollow(rounded(-4.7, -4.7, 4.7, 4.7, 1.6), 0.7), *(_round(s, 0.9) for s in spots)]
    )


@cache
def marks() -> dict[str, Shape]:
    lens = _round((0, 3.4), 6.8).intersection(_round((0, -3.4), 6.8))
    shield = Polygon(
        [(-3.4, -3.9), (3.4, -3.9), (3.4, 0.6), (2.4, 2.8), (0, 4.4), (-2.4, 2.8), (-3.4, 0.6)]
    )
    flaps = [(-4, -3.2), (-2.5, -1), (-2.5, 3.2), (2.5, 3.2), (2.5, -1), (4, -3.2)]
    return {
        "○": _hollow(_round(_O, 3.6), 0.95),
        "●": _round(_O, 3.6),
        "☐": _hollow(box(-3.5, -3.5, 3.5, 3.5), 0.9),
        "◇": _hollow(placed(box(-3.2, -3.2, 3.2, 3.2), _O, 45), 0.9),
        "▲": Polygon([(0, -3.6), (3.8, 3.2), (-3.8, 3.2)]),
        "★": Polygon([polar((0, 0.4), 2 if n % 2 else 4.8, 36 * n - 90) for n in range(10)]),
        "♟": _round((0, -2.1), 1.9).union(_round((0, 4), 3.6).intersection(box(-4, 0, 4, 4))),
        "⛊": shield,
        "⊔": stroke(flaps, 1.2).union(stroke([(-2.5, -1), (2.5, -1)], 0.8)),
        "⁂": union(_round(at, 1.15) for at in [_O, *(polar(_O, 3.1, 60 * n) for n in range(6))]),
        "◉": _hollow(lens, 1).union(_round(_O, 1.7)),
    } | {face: _die(pips) for pips, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)}


def mark(canvas: Canvas, sign: str, at: XY, scale: float = 1, *, backed: bool = False) -> None:
    shape = placed(marks()[sign], at, 0, scale).simplify(0.05)
    if backed:
        canvas.shape(shape.convex_hull.buffer(1.3, 2), WHITE, 0)
    canvas.shape(shape, RED, 0)


def badge_width(signs: str) -> float:
    return 15 + (10 * len(signs) + 2 if signs else 0)


def badge(
    canvas: Canvas,
    key: str,
    centre: XY,
    signs: str = "",
    *,
    upright: bool = False,
    scale: float = 1,
) -> None:
    """A key in a black disc with its signs beside it, or below it where there is little room."""
    turn, length = 90 if upright else 0, (badge_width(signs) - 15) * scale
    first = polar(centre, -length / 2, turn)
    if signs:
        canvas.shape(stroke([first, polar(first, length + 1, turn)], 12.4 * scale), WHITE, 0.7)
    canvas.shape(disc(first, 8.6 * scale), WHITE, 0)
    canvas.shape(disc(first, 7.4 * scale), BLACK, 0)
    canvas.text(key, first, 9.4 * scale, BOLD, WHITE)
    for place, sign in enumerate(signs):
        mark(canvas, sign, polar(first, (13 + 10 * place) * scale, turn), scale)
    canvas.taken.append(stroke([first, polar(first, length + 0.1, turn)], 18 * scale))


def diamond(canvas: Canvas, key: str, at: XY, radius: float) -> None:
    outline = [polar(at, radius, 90 * n) for n in range(4)]
    canvas.shape([polar(at, radius + 2, 90 * n) for n in range(4)], WHITE, 0)
    canvas.shape(outline, WHITE, 1.1, RED)
    canvas.text(key, at, radius, BOLD, RED)
    canvas.taken.append(Polygon(outline).buffer(1.5))


def arrow(canvas: Canvas, start: XY, angle: float, length: float) -> None:
    tip = polar(start, length, angle)
    canvas.lines([[start, tip]], 2.8, WHITE)
    canvas.lines([[start, polar(start, length - 3, angle)]], 1.1, BLACK)
    canvas.shape([tip, polar(tip, -5.5, angle + 26), polar(tip, -5.5, angle - 26)], BLACK, 0)


def north(canvas: Canvas, at: XY) -> None:
    x, y = at
    canvas.text("N", (x - 11, y + 1), 8.5)
    canvas.shape([(x, y - 8), (x + 5, y + 7), (x, y + 4), (x - 5, y + 7)], WHITE, 0.7)
    canvas.shape([(x, y - 8), (x + 5, y + 7), (x, y + 4)], BLACK, 0)
