"""The ground round a building: a garden, a forecourt or a back lot."""

from itertools import pairwise
from math import ceil

from shapely import LineString

from generator.render.drawing import geometry as g
from generator.render.drawing import props
from generator.render.drawing.canvas import BLACK, WHITE
from generator.render.drawing.geometry import XY, Shape
from generator.render.drawing.map import texture, trim
from generator.render.drawing.map.ground import Ground
from generator.render.drawing.map.shell import Shell
from generator.render.drawing.map.things import enlarged, stand

_LEAST_FORECOURT_FEET = 12
_DEEP_YARD_FEET = 32


def paint_yard(shell: Shell) -> None:
    lot, canvas = shell.lot, shell.lot.canvas
    area, front = lot.area.difference(shell.outline), lot.extent(shell.outline)[1]
    before = lot.box(-lot.half, 0, lot.half, front)
    texture.dust(canvas, lot.luck, shell.outline, area, 7, 0.8)
    if "porch" in shell.trim or "steps" in shell.trim:
        _path(shell)
        fence(lot, front)
        garden(lot, area, is_homely="porch" in shell.trim)
    else:
        if front > 3:
            _paving(lot, before, is_forecourt=front > _LEAST_FORECOURT_FEET * lot.scale)
        back_lot(lot, area.difference(before), shell.outline)
    trim.trim_on_ground(shell)
    stand(canvas, [enlarged(piece, lot.scale) for piece in shell.form["grounds"]], lot.scale)


def _path(shell: Shell) -> None:
    lot, (x, front) = shell.lot, shell.entrance
    stones = [
        lot.line(g.corners((x, y), 7.5 * lot.zoom, 4 * lot.zoom, lot.luck.uniform(-6, 6)))
        for y in g.steps(3.2 * lot.zoom, front - 3, 5 * lot.zoom)
    ]
    lot.canvas.shapes(stones, WHITE, 0.4)
    lot.canvas.taken.append(lot.box(x - 5, 0, x + 5, front))


def _paving(lot: Ground, area: Shape, *, is_forecourt: bool) -> None:
    for angle in (0, 90):
        lot.canvas.hatch(area, angle, 11 * lot.scale, 0.25)
    if is_forecourt:
        for at in g.scattered(lot.luck, g.inset(area, 6), 30):
            texture.stain(lot.canvas, lot.luck, at, lot.luck.uniform(3, 6))
        props.park(lot.canvas, lot.luck, area, lot.angle, lot.zoom, 4, 30)


def fence(lot: Ground, start: float) -> None:
    """Down both sides and across the back, with a length or two fallen."""
    corners = [(-lot.half, start), (-lot.half, lot.depth), (lot.half, lot.depth), (lot.half, start)]
    line = LineString(lot.line(corners))
    gaps = [g.points_of(line.interpolate(lot.luck.uniform(0, line.length)))[0] for _ in range(2)]
    standing = line.difference(g.union(g.disc(at, 6) for at in gaps))
    lot.canvas.lines([standing], 0.6)
    # Posts keep to a grid, so that those of a fence that two lots share fall together.
    posts = []
    for run in g.pieces(standing):
        for (x0, y0), (x1, y1) in pairwise(g.points_of(run)):
            if abs(x0 - x1) > abs(y0 - y1):
                posts += [(x, y0) for x in g.steps(ceil(min(x0, x1) / 6) * 6, max(x0, x1), 6)]
            else:
                posts += [(x0, y) for y in g.steps(ceil(min(y0, y1) / 6) * 6, max(y0, y1), 6)]
    lot.canvas.dots(posts, 1.8)
    boards = [g.corners(at, 9, 1.3, lot.luck.below(180)) for at in gaps]
    lot.canvas.shapes(boards, WHITE, 0.45)


def trees(lot: Ground, area: Shape, most: int) -> None:
    """Their crowns may hang over the fence."""
    for radius, count in ((12.5 * lot.zoom, (most + 1) // 2), (8.5 * lot.zoom, most // 2)):
        for at in lot.spots(area, radius * 1.8, radius * 1.8, count):
            props.tree(lot.canvas, lot.luck, at, radius * lot.luck.uniform(0.9, 1.1))


def garden(lot: Ground, area: Shape, *, is_homely: bool) -> None:
    canvas, luck, zoom = lot.canvas, lot.luck, lot.zoom
    props.grass(canvas, luck, g.inset(area, 2.5), 13)
    rear = g.inset(area, 2) & lot.box(-lot.half, lot.depth * 0.45, lot.half, lot.depth)
    features = luck.shuffled([_vegetables, luck.choice([_washing, _washing, _swing])])
    for paint in features[: is_homely * (1 + int(rear.area / zoom**2 / 2400))]:
        paint(lot, rear)
    trees(lot, area, 1 + int(area.area / zoom**2 / 3400))
    for at in lot.spots(area, 7 * zoom, 7 * zoom, luck.below(3)):
        props.bush(canvas, luck, at, 3.8 * zoom)


def _vegetables(lot: Ground, area: Shape) -> None:
    canvas, luck = lot.canvas, lot.luck
    width, depth = luck.uniform(22, 30) * lot.zoom, luck.uniform(18, 30) * lot.zoom
    for at in lot.spots(area, width + 2, depth + 2):
        canvas.shape(g.corners(at, width, depth, lot.angle), WHITE, 0.5)
        rows, reach = g.steps(3.5 - depth / 2, depth / 2 - 3, 5), width / 2 - 2
        canvas.lines([g.turned([(-reach, y), (reach, y)], at, lot.angle) for y in rows], 0.3)
        plants = [(x, y) for y in rows for x in g.steps(2 - reach, reach - 1, 4.4)]
        grown = [spot for spot in g.turned(plants, at, lot.angle) if luck.chance(0.8)]
        canvas.shapes([g.ragged(luck, spot, 1.6, 6, 0.35) for spot in grown], WHITE, 0.45)


def _washing(lot: Ground, area: Shape) -> None:
    canvas, luck = lot.canvas, lot.luck
    for at in lot.spots(area, 42 * lot.zoom, 14 * lot.zoom):
        turn = lot.angle + luck.uniform(-14, 14)
        posts = g.turned([(-19, 0), (19, 0)], at, turn, lot.zoom)
        canvas.lines([posts], 0.4)
        canvas.dots(posts, 2.4)
        sheets = [
            g.corners((x, 2), luck.uniform(4, 7), luck.uniform(3, 5)) for x in (-12, -4, 4, 12)
        ]
        canvas.solids([g.turned(sheet, at, turn, lot.zoom) for sheet in sheets], 0.6, 0.5)


def _swing(lot: Ground, area: Shape) -> None:
    for at in lot.spots(area, 22 * lot.zoom, 14 * lot.zoom):
        frame = [[(-9, 0), (9, 0)], [(-10, -5), (-9, 0), (-10, 5)], [(10, -5), (9, 0), (10, 5)]]
        seats = [g.corners((-4, 2.6), 4, 1.8), g.corners((4, -2), 4, 1.8, 20)]
        lot.canvas.lines([g.turned(bar, at, lot.angle, lot.zoom) for bar in frame], 0.9)
        lot.canvas.solids([g.turned(seat, at, lot.angle, lot.zoom) for seat in seats], 0.6, 0.5)


def back_lot(lot: Ground, area: Shape, walls: Shape) -> None:
    """Rubbish is put out against the wall, and the rest is left to weeds."""
    canvas, luck, zoom = lot.canvas, lot.luck, lot.zoom
    canvas.dots(g.scattered(luck, area, 11), 0.5)
    props.grass(canvas, luck, g.inset(area, 3), 20)
    for at in lot.spots(
        area & walls.buffer(17 * zoom, 1), 12 * zoom, 12 * zoom, luck.between(1, 2)
    ):
        junk(lot, at)
    depth = lot.depth - lot.extent(walls)[3]
    if depth > _DEEP_YARD_FEET * lot.scale:
        luck.choice([_parking_row, _fenced])(lot, area, lot.depth - depth)
    features = luck.shuffled([_parked, _vegetables, _washing, _lumber, _weed_tree])
    for paint in features[: round(area.area / zoom**2 / 3000 + luck.uniform(-0.4, 0.4))]:
        paint(lot, area)


def _parking_row(lot: Ground, area: Shape, start: float) -> None:
    scale, luck = lot.scale, lot.luck
    texture.cracks(lot.canvas, luck, [(lot.at(0, start), lot.angle + 90)], 40, area)
    stalls, end = g.steps(3 - lot.half, lot.half - 2, 8.5 * scale), lot.depth - 16 * scale
    lot.canvas.lines([lot.line([(x, end), (x, lot.depth - 2)]) for x in stalls], 0.4)
    for x in stalls[:-1]:
        at = lot.at(x + 4.25 * scale, end + 7 * scale)
        if not lot.canvas.claim(g.rectangle(at, 8 * scale, 16 * scale, lot.angle)):
            continue
        if luck.chance(0.5):
            props.wreck(lot.canvas, luck, "car", at, lot.angle - luck.uniform(84, 96), lot.zoom)
        else:
            texture.stain(lot.canvas, luck, at, 3.5)


def _fenced(lot: Ground, area: Shape, start: float) -> None:
    fence(lot, start)
    props.grass(lot.canvas, lot.luck, g.inset(area, 3), 17)


def _parked(lot: Ground, area: Shape) -> None:
    props.park(lot.canvas, lot.luck, area, lot.angle + lot.luck.choice([0, 90]), lot.zoom, 3, 20)


def _weed_tree(lot: Ground, area: Shape) -> None:
    trees(lot, area, 1)


def _lumber(lot: Ground, area: Shape) -> None:
    for at in lot.spots(area, 14 * lot.zoom, 26 * lot.zoom):
        for x in (-3.6, -1.2, 1.2, 3.6, 0):
            turn = lot.luck.uniform(-3, 3) if x else lot.luck.uniform(15, 30)
            board = g.corners((x, lot.luck.uniform(-2, 2)), 2, 20, turn)
            lot.canvas.solids([g.turned(board, at, lot.angle, lot.zoom)], 0.7, 0.45)


def junk(lot: Ground, at: XY) -> None:
    canvas, luck, zoom = lot.canvas, lot.luck, lot.zoom
    kind, spots = luck.below(6), g.ragged(luck, at, 3.4 * zoom, luck.between(2, 3), 0.1)
    if kind < 2:
        props.barrels(canvas, spots, 2.5 * zoom)
    elif kind == 2:
        canvas.shapes([g.disc(spot, 2.7 * zoom) for spot in spots], BLACK, 0)
        canvas.dots(spots, 2.2 * zoom, WHITE)
    elif kind == 3:
        props.crates(canvas, luck, g.ragged(luck, at, 3.8 * zoom, 2, 0.1), 5.6 * zoom)
    elif kind == 4:
        props.heap(canvas, luck, g.blob(luck, at, 5.5 * zoom), 1.7 * zoom)
    else:
        pallet = g.rectangle(at, 9 * zoom, 8 * zoom, turn := luck.below(90))
        canvas.solids([pallet], 0.8, 0.5)
        canvas.hatch(pallet, turn, 1.7)
