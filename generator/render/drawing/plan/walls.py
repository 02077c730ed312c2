"""Walls and fences, which are derived from the outlines of the rooms."""

import shapely
from shapely import LinearRing

from generator.render.drawing import geometry as g
from generator.render.drawing.canvas import BLACK, WHITE, Canvas
from generator.render.drawing.geometry import Line, Shape
from generator.render.drawing.plan.floor import PARTITION, Floor
from generator.site.model import Opening

_POSTS_APART = 4


def paint_walls(canvas: Canvas, floors: list[Floor], fallen: list[Shape]) -> None:
    """Where a wall has fallen, its footing is left in outline."""
    solid, footings, parapets, fences = (list[Shape]() for _ in range(4))
    posts = Line()
    for floor, gone in zip(floors, fallen, strict=True):
        gaps = g.union(shapely.polygons(_gap(floor, o)) for o in floor.level["openings"])
        walls = _masonry(floor).difference(gaps)
        if floor.fabric == "fence":
            fence = g.union(map(LinearRing, floor.outlines)).difference(gaps.union(gone))
            fences.append(fence)
            posts += g.points_of(fence.segmentize(_POSTS_APART * floor.scale))
        if not gone.is_empty:
            footings.append(walls.intersection(gone))
            walls = walls.difference(gone)
        (parapets if floor.level["sort"] == "roof" else solid).append(walls)
    canvas.shapes(footings, WHITE, 0.45)
    canvas.shapes(parapets, WHITE, 0.9)
    canvas.lines(fences, 0.9)
    canvas.dots(posts, 2.6)
    # All wound one way, or neighbors who share a wall would cancel each other's ink.
    canvas.shapes([walls.normalize() for walls in solid], BLACK, 0)


def _masonry(floor: Floor) -> Shape:
    runs = [
        (LinearRing(outline), room["walls"] * floor.scale)
        for room, outline in zip(floor.rooms, floor.outlines, strict=True)
        if room["walls"]
    ]
    bands: list[Shape] = [line.buffer(width / 2, join_style="mitre") for line, width in runs]
    if floor.fabric != "fence":
        half = floor.outer_wall / 2
        rooms = g.union(
            shapely.buffer(floor.polygons, -PARTITION * floor.scale / 2, join_style="mitre")
        )
        floors = rooms.intersection(g.inset(floor.shape, half))
        whole = g.inset(floor.shape, -half)
        # A vault's walls do not bulge into the next lot.
        return shapely.union_all([*bands, whole.difference(floors)]).intersection(whole)
    return shapely.union_all(bands)


def _gap(floor: Floor, opening: Opening) -> Line:
    at, angle = floor.point(opening["at"]), opening["angle"]
    deep, wide = floor.wall_at(opening) + 0.4, opening["width"] * floor.scale
    return g.corners(at, deep, wide, angle)
