"""What stands against the outer walls of a ground floor: buttresses, a porch and steps."""

from math import dist
from typing import NamedTuple

from generator.render.drawing import geometry as g
from generator.render.drawing.canvas import BLACK, WHITE, Canvas
from generator.render.drawing.geometry import XY, Line
from generator.render.drawing.plan import texture
from generator.render.drawing.plan.floor import Floor, edges
from generator.site.shapes import Rect

_BAY = 11
_PORCH_DEPTH, _PORCH_REACH = 4.5, 7
_TREAD = 0.9


class Trim(NamedTuple):
    piers: list[Line]
    slabs: list[Line]
    boards: list[Line]


def paint_trim(canvas: Canvas, floors: list[Floor]) -> None:
    trims = [trim_of(floor) for floor in floors]
    canvas.shapes([slab for trim in trims for slab in trim.slabs], WHITE, 0.55)
    canvas.lines([board for trim in trims for board in trim.boards], 0.3)
    canvas.shapes([pier for trim in trims for pier in trim.piers], BLACK, 0)


def trim_of(floor: Floor) -> Trim:
    trim, wanted = Trim([], [], []), floor.form["trim"]
    if floor.level["sort"] != "ground":
        return trim
    if "buttresses" in wanted:
        trim.piers.extend(_buttresses(floor))
    door, scale = floor.storey.street_door, floor.scale
    if not door or not ("porch" in wanted or "steps" in wanted):
        return trim
    at, outward = floor.point(door["at"]), door["angle"] + 180
    out, treads = floor.outer_wall / 2, 3
    if "porch" in wanted:
        first, last = _wall_beside(floor, at, outward)
        deep, treads = out + _PORCH_DEPTH * scale, 2
        deck = g.turned([(out, first), (deep, first), (deep, last), (out, last)], at, outward)
        trim.slabs.append(deck)
        trim.boards.extend(texture.ruled([deck], outward, 0.7 * scale))
        post = 0.7 * scale
        posts = [(deep - post / 2, first + post / 2), (deep - post / 2, last - post / 2)]
        trim.piers.extend(g.corners(p, post, post, outward) for p in g.turned(posts, at, outward))
        out = deep
    for tread in range(treads):
        middle = g.polar(at, out + (tread + 0.5) * _TREAD * scale, outward)
        trim.slabs.append(g.corners(middle, _TREAD * scale, (door["width"] + 2) * scale, outward))
    return trim


def _wall_beside(floor: Floor, door: XY, outward: float) -> tuple[float, float]:
    """How far a porch may run to either side of a door."""
    wall = min(edges(floor.rings), key=lambda e: dist(e[0], door) + dist(door, e[1]) - dist(*e))
    ends = g.turned([(x - door[0], y - door[1]) for x, y in wall], (0, 0), -outward)
    first, last = sorted(y for _, y in ends)
    return max(first, -_PORCH_REACH * floor.scale), min(last, _PORCH_REACH * floor.scale)


def _buttresses(floor: Floor) -> list[Line]:
    scale, piers = floor.scale, []
    party = [Rect.around(floor.line(ends)).grown(1) for ends in floor.form["party"]]
    gaps = [(floor.point(o["at"]), (o["width"] / 2 + 0.8) * scale) for o in floor.level["openings"]]
    for start, end in edges(floor.rings):
        if dist(start, end) < _BAY * scale:
            continue
        along = g.bearing(start, end)
        first, last = g.polar(start, 0.3 * scale, along), g.polar(end, -0.3 * scale, along)
        for bay in texture.spaced(first, last, _BAY * scale):
            # A pier steps aside for a window.
            for at in (g.polar(bay, feet * scale, along) for feet in (0, 1.5, -1.5, 3, -3)):
                if all(dist(at, gap) > half for gap, half in gaps):
                    middle = g.polar(at, floor.outer_wall / 2 + 0.8 * scale, along - 90)
                    foot = g.polar(middle, 2 * scale, along - 90)
                    beside = [g.polar(foot, side * scale, along) for side in (-1, 1)]
                    if not (any(p.has(at) for p in party) or g.within(floor.shape, beside)):
                        piers.append(g.corners(middle, 1.5 * scale, 2 * scale, along))
                    break
    return piers
