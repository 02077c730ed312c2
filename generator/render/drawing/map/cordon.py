"""Whatever shuts a block in: a barricade, wire or fire round the edge of its map, or a flood."""

from generator.language.stream import Stream
from generator.render.drawing import geometry as g
from generator.render.drawing import lettering
from generator.render.drawing.canvas import BLACK, WHITE, Canvas
from generator.render.drawing.geometry import XY, Shape
from generator.render.drawing.lettering import BOLD
from generator.render.drawing.map.streets import Streets

_BAND = 10
_GATE_SIZE = 7.5


def keep_room(streets: Streets, kind: str, gate: dict[str, str] | None, boost: float) -> None:
    canvas = streets.canvas
    if kind not in ("", "flood"):
        canvas.taken.append(canvas.page.difference(g.inset(canvas.page, _BAND)))
    if gate and gate["gate"]:
        canvas.taken.append(_gate(streets, gate["gate"], gate["side"], boost)[0])


def shut_in(canvas: Canvas, kind: str, luck: Stream) -> None:
    if kind not in ("", "flood"):
        canvas.shape(canvas.page.difference(g.inset(canvas.page, _BAND)), WHITE, 0)
        paint = {"wire": _wire, "fire": _fire}.get(kind, _barricade)
        paint(canvas, luck, g.inset(canvas.page, _BAND / 2).boundary)


def _barricade(canvas: Canvas, luck: Stream, line: Shape) -> None:
    canvas.shape(line.buffer(3.2), BLACK, 0)
    pieces = [
        g.corners(at, luck.uniform(7, 13), luck.uniform(4, 7), luck.below(180))
        for at in g.along(line, 9)
    ]
    canvas.solids(pieces, 0.9, 0.8)


def _wire(canvas: Canvas, _: Stream, line: Shape) -> None:
    canvas.lines([line], 1)
    barbs = [
        [g.polar(at, -5, turn), g.polar(at, 5, turn)]
        for at in g.along(line, 11)
        for turn in (45, 135)
    ]
    canvas.lines(barbs, 0.9)


def _fire(canvas: Canvas, luck: Stream, line: Shape) -> None:
    flame = [(-4, 6), (-5, 1), (-3, -3), (-2, 0), (1, -8), (2, -2), (4, -4), (5, 2), (3, 6)]
    flames = [
        g.turned(flame, at, luck.uniform(-12, 12), luck.uniform(0.8, 1.15))
        for at in g.along(line, 11)
    ]
    canvas.shapes(flames, BLACK, 0.5)


def flood(streets: Streets, luck: Stream) -> None:
    roads = g.union([*streets.roads.values(), *streets.alleys])
    ripples = [
        [(x + n * 2.5 - 6, y + n % 2 * 1.4) for n in range(6)]
        for x, y in g.scattered(luck, g.inset(roads, 4), 11.5)
    ]
    streets.canvas.lines(ripples, 0.45)


def label_gate(canvas: Canvas, streets: Streets, name: str, side: str, boost: float) -> None:
    plate, at, angle = _gate(streets, name, side, boost)
    canvas.shape(plate, WHITE, 1.6)
    canvas.text(name.upper(), at, _GATE_SIZE * boost, BOLD, angle=angle)


def _gate(streets: Streets, name: str, side: str, boost: float) -> tuple[Shape, XY, int]:
    """A plate across the road, where it leaves the map at the top or on the left."""
    canvas, size, (x, y) = streets.canvas, _GATE_SIZE * boost, g.middle(streets.roads[side])
    half = lettering.width(name.upper(), size, BOLD) / 2 + 6
    if side in ("west", "east"):
        at, angle = (min(max(x, half), canvas.width - half), _BAND * 0.8), 0
    else:
        at, angle = (_BAND * 0.8, min(max(y, half), canvas.height - half)), -90
    return canvas.room_for(name.upper(), at, size, BOLD, angle=angle, margin=3), at, angle
