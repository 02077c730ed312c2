"""An outer door from above, with whatever bars it."""

from generator.render.drawing import geometry as g
from generator.render.drawing import props
from generator.render.drawing.canvas import BLACK, WHITE, Canvas
from generator.render.drawing.geometry import XY, Line
from generator.render.drawing.marks import arrow

BARRICADES = ("makeshift barricade", "open barricade", "securely barricaded")


def door(
    canvas: Canvas, at: XY, inward: float, zoom: float, width: float = 0, *, rolls: bool = False
) -> None:
    """`inward` is the way that one walks in."""

    def put(points: Line) -> Line:
        return g.turned(points, at, inward, zoom)

    width = max(9, width / zoom)
    canvas.shape(put(g.corners((0, 0), 4.6, width)), WHITE, 0.8)
    if rolls:
        slats = g.steps(2 - width / 2, width / 2 - 1, 2)
        canvas.lines([put([(-2.3, y), (2.3, y)]) for y in slats], 0.35)
    canvas.shape(put([(-1.4, -2.7), (1.6, 0), (-1.4, 2.7)]), BLACK, 0)


def barricade(canvas: Canvas, at: XY, inward: float, zoom: float, condition: str) -> None:
    def put(points: Line) -> Line:
        return g.turned(points, at, inward, zoom)

    planks = []
    if condition == "securely barricaded":
        arc = [g.polar((-1, 0), 10.5, angle) for angle in range(95, 270, 17)]
        canvas.shape(put([(-2.6, 10), *arc[1:-1], (-2.6, -10)]), WHITE, 0)
        props.sandbags(canvas, put(arc), 5 * zoom)
    elif condition == "open barricade":
        canvas.shape(put(g.corners((-8, 0), 10, 24)), WHITE, 0)
        planks = [
            g.corners((x, y * side), 12, 2.2, turn * side)
            for x, y, turn in ((-9.5, 6.5, -18), (-8, 11, -52), (-4.4, 12.5, -84))
            for side in (-1, 1)
        ]
        arrow(canvas, put([(-15, 0)])[0], inward, 12 * zoom)
    else:
        canvas.shape(put(g.corners((-7, 0), 8, 22)), WHITE, 0)
        canvas.solids([put(g.corners((-5, -10), 5, 5, 12)), g.disc(put([(-5, 10)])[0], 2.6 * zoom)])
        planks = [g.corners((-7, 0), 22, 2.4, turn) for turn in (90, 63, 117)]
    for plank in planks:
        canvas.shape(put(plank), WHITE, 1.2, WHITE)
        canvas.shape(put(plank), BLACK, 0)
