"""Paints floors layer by layer, all at once, so that they share their paths."""

from collections.abc import Iterable

from shapely import Point

from generator.render.drawing.canvas import Canvas
from generator.render.drawing.furniture import furnish
from generator.render.drawing.geometry import Shape
from generator.render.drawing.plan import damage, ground
from generator.render.drawing.plan.floor import Floor
from generator.render.drawing.plan.openings import Gap, Joinery
from generator.render.drawing.plan.stairs import paint_stairs
from generator.render.drawing.plan.trim import paint_trim
from generator.render.drawing.plan.walls import paint_walls
from generator.site.model import Piece, is_mark


def paint_floors(canvas: Canvas, floors: list[Floor]) -> None:
    """All but the lettering. The floors are of one scale."""
    if not floors:
        return
    scale, fallen = floors[0].scale, [damage.fallen_walls(floor) for floor in floors]
    ground.surround(canvas, floors, fallen)
    paint_trim(canvas, floors)
    ground.pave(canvas, floors)
    for floor in floors:
        damage.paint_stains(canvas, floor)
    furnish(canvas, [piece for floor in floors for piece in floor.shifted(_fittings(floor))], scale)
    for floor in floors:
        damage.paint_rubble(canvas, floor)
    paint_stairs(canvas, floors)
    paint_walls(canvas, floors, fallen)
    _paint_openings(canvas, floors, fallen)
    pieces = [
        piece
        for floor in floors
        for thing in floor.things
        for piece in floor.shifted(thing["pieces"])
    ]
    furnish(canvas, [piece for piece in pieces if not is_mark(piece[0])], scale)
    furnish(canvas, [piece for piece in pieces if is_mark(piece[0])], scale)


def _fittings(floor: Floor) -> Iterable[Piece]:
    yield from floor.storey.grounds
    for room in floor.rooms:
        yield from room["furniture"]


def _paint_openings(canvas: Canvas, floors: list[Floor], fallen: list[Shape]) -> None:
    joinery = Joinery(floors[0].luck("openings"))
    for floor, gone in zip(floors, fallen, strict=True):
        for opening in floor.level["openings"]:
            gap = Gap.of(floor, opening)
            # An inner door shows the way through, though the walls round it are down.
            if None not in opening["joins"] or gone.is_empty or not gone.contains(Point(gap.at)):
                joinery.add(gap, opening["kind"], opening["state"])
        for way in floor.storey.ways:
            if way["through"] == "wall" and way["label"].startswith("way"):
                at, width = floor.point(way["at"]), 2 * floor.scale
                joinery.crack(Gap(at, way["angle"], width, floor.outer_wall, floor.scale))
    joinery.paint(canvas, floors[0].scale)
