"""Roofs that slope, with those sides that face away from the sun ruled closer."""

from collections.abc import Iterator

from shapely import MultiLineString, Polygon

from generator.render.drawing import geometry as g
from generator.render.drawing.canvas import BLACK, NONE, WHITE, Canvas
from generator.render.drawing.geometry import XY, Line, Shape
from generator.render.drawing.map.shell import Shell

# The angle and the spacing of the courses on a slope.
_COURSES = {"north": (0, 3.6), "west": (90, 3.6), "south": (0, 1.6), "east": (90, 1.4)}
_NARROWEST = 5
_SIMPLE = 1.2
# In square feet. A larger roof has lights and ventilators.
_LARGEST_HOME = 1100


def pitched(shell: Shell) -> None:
    """The largest wing is roofed first, and each of the others runs into it with valleys."""
    canvas = shell.lot.canvas
    covered: Shape = Polygon()
    hips = shell.form["roof"] == "hipped"
    # A shallow bay or a notch does not change the run of the roof.
    is_simple = shell.outline.envelope.area < shell.wings[0].area * _SIMPLE
    for wing in [shell.outline.envelope] if is_simple else shell.wings:
        for part in g.pieces(wing.difference(covered)):
            left, top, right, bottom = part.bounds
            if min(right - left, bottom - top) >= _NARROWEST:
                _roof(canvas, part.envelope, hips=hips, joins=covered, within=shell.outline)
                covered = covered.union(part.envelope)
    for bay in g.pieces(shell.outline.difference(covered)):
        if bay.area > 12 and not covered.is_empty:
            peak = g.nearest(covered, g.middle(bay))
            ribs = [[peak, at] for at in g.along(bay.boundary, 3) if at != peak]
            canvas.lines([MultiLineString(ribs) & bay], 0.35)
    if "steeple" in shell.trim:
        return
    if shell.wings[0].area < _LARGEST_HOME * shell.lot.scale**2:
        _chimney(shell)
    elif "dome" not in shell.trim:
        _roof_lights(shell)


def _roof(canvas: Canvas, wing: Shape, *, hips: bool, joins: Shape, within: Shape) -> None:
    slopes = [
        (side, Polygon(slope).buffer(0) & within) for side, slope in _slopes(wing, joins, hips=hips)
    ]
    canvas.shapes([slope for _, slope in slopes], WHITE, 0)
    for side, slope in slopes:
        canvas.hatch(slope, *_COURSES[side], 0.33)
    canvas.shapes([slope for _, slope in slopes], NONE, 0.7)


def _slopes(wing: Shape, joins: Shape, *, hips: bool) -> Iterator[tuple[str, Line]]:
    left, top, right, bottom = wing.bounds
    x, y = g.middle(wing)
    beyond = {"west": (left - 1, y), "east": (right + 1, y), "north": (x, top - 1)}
    beyond["south"] = (x, bottom + 1)
    joined = [side for side, at in beyond.items() if g.within(joins, [at])]
    runs_east = joined[0] in ("west", "east") if joined else right - left > bottom - top
    sides = ("west", "east", "north", "south") if runs_east else ("north", "south", "west", "east")
    start, end, near, far = (left, right, top, bottom) if runs_east else (top, bottom, left, right)
    reach, ridge = (far - near) / 2, (near + far) / 2

    def put(*points: XY) -> Line:
        return [point if runs_east else (point[1], point[0]) for point in points]

    def recess(side: str, outward: int) -> float:
        if side not in joined:
            return min(reach, (end - start) * (0.9 if joined else 0.5)) if hips else 0
        edge = start if outward < 0 else end
        crossed = g.stroke(put((edge, ridge), (edge + outward * 2 * reach, ridge)), 0.1) & joins
        return -min(reach, crossed.length / 4)

    one, other = (start + recess(sides[0], -1), ridge), (end - recess(sides[1], 1), ridge)
    yield sides[2], put((start, near), (end, near), other, one)
    yield sides[3], put((start, far), (end, far), other, one)
    if one[0] > start:
        yield sides[0], put((start, near), (start, far), one)
    if other[0] < end:
        yield sides[1], put((end, near), (end, far), other)


def _chimney(shell: Shell) -> None:
    lot = shell.lot
    for at in lot.spots(g.inset(shell.wings[0], 4), 6, 7):
        lot.canvas.solids([g.corners(at, 4.6 * lot.zoom, 5.6 * lot.zoom)], 1.9, 0.8)
        lot.canvas.shape(g.corners(at, 1.8 * lot.zoom, 2.8 * lot.zoom), BLACK, 0)


def _roof_lights(shell: Shell) -> None:
    canvas, zoom, wing = shell.lot.canvas, shell.lot.zoom, shell.wings[0]
    left, top, right, bottom = wing.bounds
    breadth, length = sorted((right - left, bottom - top))
    turn = 0 if right - left > bottom - top else 90
    reach = (length - breadth * 0.6 if shell.form["roof"] == "hipped" else length) * 0.36
    for along in (-reach, 0, reach) if reach > 14 else (0,):
        ridge, *slopes = g.turned(
            [(along, y * breadth / 4) for y in (0, -1, 1)], g.middle(wing), turn
        )
        if canvas.claim(cowl := g.disc(ridge, 3.2 * zoom)):
            canvas.solids([cowl], 1.2, 0.7)
            canvas.dots([ridge], 2.4 * zoom)
        for at in slopes:
            if canvas.claim(light := g.rectangle(at, 11 * zoom, 7 * zoom, turn)):
                canvas.solids([light], 0.9, 0.7)
                panes = [g.corners((x, 0), 2.4, 4.8) for x in (-3.2, 0, 3.2)]
                for pane in panes:
                    fill = BLACK if shell.lot.luck.chance(0.5) else WHITE
                    canvas.shape(g.turned(pane, at, turn, zoom), fill, 0.3)


def cone(canvas: Canvas, at: XY, radius: float) -> None:
    """A water tank's roof."""
    canvas.shape(g.stroke([at, (at[0] + radius * 0.3, at[1] + radius * 0.3)], radius * 2), BLACK, 0)
    canvas.shape(g.disc(at, radius), WHITE, 0.9)
    step = max(5, round(85 / radius))
    angles = [*range(-45, 135, step), *range(135, 315, step * 3)]
    canvas.lines([[at, g.polar(at, radius, angle)] for angle in angles], 0.33)
    canvas.dots([at], 1.8)
