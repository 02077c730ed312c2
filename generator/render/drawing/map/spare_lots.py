"""Lots where nothing stands."""

from generator.render.drawing import geometry as g
from generator.render.drawing import props
from generator.render.drawing.canvas import NONE
from generator.render.drawing.map import texture, yards
from generator.render.drawing.map.ground import Ground


def spare_lot(lot: Ground, use: str) -> None:
    painters = {
        "parking": _parking,
        "park": _park,
        "crater": _crater,
        "depot": _depot,
        "garden": _allotment,
        "gangway": _gangway,
    }
    painters.get(use, _weeds)(lot)


def _gangway(lot: Ground) -> None:
    canvas, half = lot.canvas, min(lot.half - 1, 2 * lot.scale)
    slabs = [
        lot.line(g.corners((0, y), half * 2, 3 * lot.scale, lot.luck.uniform(-3, 3)))
        for y in g.steps(2 * lot.scale, lot.depth - 3, 3.5 * lot.scale)
        if half > 1 and lot.luck.chance(0.8)
    ]
    canvas.shapes(slabs, NONE, 0.3)
    canvas.taken.append(lot.box(-half, 0, half, lot.depth))
    props.grass(canvas, lot.luck, lot.area, 13)
    for at in lot.spots(lot.area, 11 * lot.zoom, 11 * lot.zoom, 2):
        yards.junk(lot, at)


def _parking(lot: Ground) -> None:
    canvas, luck, scale = lot.canvas, lot.luck, lot.scale
    stalls, length = g.steps(5 * scale, lot.depth - 3, 9 * scale), 16 * scale
    for at in g.scattered(luck, g.inset(lot.area, 6), 30):
        texture.stain(canvas, luck, at, luck.uniform(2.5, 5))
    starts = [(at, luck.uniform(0, 360)) for at in g.scattered(luck, lot.area, 45)]
    texture.cracks(canvas, luck, starts, 24, lot.area)
    texture.dust(canvas, luck, lot.area, lot.area, 5)
    props.grass(canvas, luck, lot.area, 26)
    for side in (-1, 1) if lot.width > 44 * scale else (luck.choice([-1, 1]),):
        edge = side * (lot.half - 2)
        canvas.lines([lot.line([(edge, y), (edge - side * length, y)]) for y in stalls], 0.4)
        stops = [
            lot.line(g.corners((edge - side, y + 4.5 * scale), 1.3, 4 * scale)) for y in stalls
        ]
        canvas.solids(stops[:-1], 0.5, 0.35)
        for y in stalls[:-1]:
            at = lot.at(edge - side * (length / 2 + 2), y + 4.5 * scale)
            turn = lot.angle + luck.choice([0, 180]) + luck.uniform(-7, 7)
            if luck.chance(0.45) and canvas.claim(g.rectangle(at, 14 * scale, 6 * scale, turn)):
                props.wreck(canvas, luck, "car", at, turn, lot.zoom)


def _park(lot: Ground) -> None:
    canvas, luck, zoom = lot.canvas, lot.luck, lot.zoom
    centre, radius = g.middle(lot.area), min(lot.half - 5, 20 * zoom)
    paths = g.disc(centre, radius).union(lot.box(-4 * zoom, 0, 4 * zoom, lot.depth))
    canvas.taken.append(paths)
    props.grass(canvas, luck, g.inset(lot.area.difference(paths), 2.5), 9)
    canvas.lines(texture.shaky(luck, paths.boundary), 0.5)
    texture.dust(canvas, luck, paths, paths, 3, 1)
    basin = g.disc(centre, radius * 0.45)
    canvas.solids([g.disc(centre, radius * 0.58)], 1.2, 0.9)
    canvas.shape(basin, NONE, 0.45)
    texture.rim_shadow(canvas, basin, 1.1)
    canvas.solids([g.disc(centre, radius * 0.14)], 1, 0.6)
    for side, y in ((-1, 0.2), (1, 0.3), (-1, 0.72), (1, 0.82)):
        bench = g.rectangle(
            lot.at(side * 7.5 * zoom, lot.depth * y), 3.6 * zoom, 10 * zoom, lot.angle
        )
        if canvas.claim(bench):
            canvas.solids([bench], 0.9, 0.5)
            canvas.hatch(bench, lot.angle + 90, 1.3, 0.3)
    yards.trees(lot, lot.area, 3 + int(lot.area.area / zoom**2 / 2200))
    for at in lot.spots(lot.area, 7 * zoom, 7 * zoom, 5):
        props.bush(canvas, luck, at, 3.8 * zoom)


def _crater(lot: Ground) -> None:
    canvas, luck = lot.canvas, lot.luck
    radius = min(lot.half - 4, lot.depth / 2 - 8, 40)
    at = lot.at(0, luck.uniform(radius + 4, min(radius * 2.5, lot.depth - radius - 6)))
    canvas.taken.append(g.disc(at, radius + 7))
    props.grass(canvas, luck, lot.area.difference(g.disc(at, radius * 2)), 14)
    starts = [(g.polar(at, radius, angle), float(angle)) for angle in range(10, 360, 27)]
    texture.cracks(canvas, luck, starts, radius + 6, canvas.page)
    props.crater(canvas, luck, at, radius)
    thrown = [
        g.polar(at, radius * (1.3 + luck.uniform(0, 1.4) ** 2), luck.below(360)) for _ in range(60)
    ]
    props.chunks(canvas, luck, thrown, 1.4)
    props.park(canvas, luck, lot.area, 0, lot.zoom, 3, 90)
    for spot in lot.spots(lot.area, 20 * lot.zoom, 20 * lot.zoom, 2):
        props.dead_tree(canvas, luck, spot, 13 * lot.zoom)


def _weeds(lot: Ground) -> None:
    """With the footings of whatever stood here once."""
    canvas, luck, zoom = lot.canvas, lot.luck, lot.zoom
    props.grass(canvas, luck, g.inset(lot.area, 3), 13)
    canvas.dots(g.scattered(luck, lot.area, 8), 0.5)
    old = lot.box(6 - lot.half, 8, lot.half - 6, lot.depth * luck.uniform(0.4, 0.6))
    stones = [at for at in g.along(old.boundary, 4.2) if luck.chance(0.6)]
    canvas.solids([g.corners(at, 3.4, 3, luck.uniform(-9, 9)) for at in stones], 0.6, 0.4)
    for at in lot.spots(lot.area, 22 * zoom, 22 * zoom):
        props.heap(canvas, luck, g.blob(luck, at, 10 * zoom), 2.2 * zoom)
    props.park(canvas, luck, lot.area, 0, zoom, 3, 90)
    yards.trees(lot, lot.area, 2)
    for at in lot.spots(lot.area, 12 * zoom, 12 * zoom):
        yards.junk(lot, at)
    for at in lot.spots(lot.area, 7 * zoom, 7 * zoom, 2):
        props.bush(canvas, luck, at, 3.8 * zoom)


def _depot(lot: Ground) -> None:
    canvas, luck, zoom = lot.canvas, lot.luck, lot.zoom
    yards.fence(lot, 0)
    canvas.dots(g.scattered(luck, lot.area, 8), 0.5)
    texture.dust(canvas, luck, lot.area, lot.area, 6, 1)
    yard = g.inset(lot.area, 2)
    for at in lot.spots(yard, 14 * zoom, 40 * zoom):
        props.wreck(canvas, luck, "truck", at, lot.angle - 90, zoom)
    for at in lot.spots(yard, 18 * zoom, 26 * zoom, 3 + int(yard.area / zoom**2 / 1400)):
        grid = g.turned([(x, y) for x in (-4, 4) for y in (-8, 0, 8)], at, lot.angle, zoom)
        kept, kind = [spot for spot in grid if luck.chance(0.85)], luck.below(3)
        if kind == 0:
            props.crates(canvas, luck, kept, 6.4 * zoom)
        elif kind == 1:
            props.barrels(canvas, kept, 3.2 * zoom)
        else:
            pipes = [g.corners((x, luck.uniform(-2, 2)), 3, 21) for x in (-4.5, -1.5, 1.5, 4.5)]
            canvas.solids([g.turned(pipe, at, lot.angle, zoom) for pipe in pipes], 1.1, 0.55)


def _allotment(lot: Ground) -> None:
    yards.fence(lot, 0)
    yards.garden(lot, lot.area, is_homely=True)
    yards.trees(lot, lot.area, 2)
