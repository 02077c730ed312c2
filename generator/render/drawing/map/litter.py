"""What stands and lies in the streets: lamps, poles, wrecks, potholes and drifted rubbish."""

from math import dist

from generator.render.drawing import geometry as g
from generator.render.drawing import props
from generator.render.drawing.canvas import WHITE
from generator.render.drawing.geometry import XY
from generator.render.drawing.map import texture
from generator.render.drawing.map.streets import Streets

_ALONG_THE_CURB = 48


def line_the_curbs(streets: Streets) -> None:
    canvas, luck, zoom = streets.canvas, streets.luck, streets.zoom
    outer = streets.curb.buffer(8 * zoom).boundary
    placed: list[XY] = []
    for at in g.along(streets.curb.buffer(-2.5).boundary, 9):
        is_due = all(dist(at, other) > _ALONG_THE_CURB for other in placed)
        if not is_due or streets.mouths.intersects(room := g.disc(at, 4)) or not canvas.claim(room):
            continue
        placed.append(at)
        if len(placed) % 2:
            _lamp(streets, at, g.nearest(outer, at))
        elif streets.style["trees"]:
            props.tree(canvas, luck, at, 8.5 * zoom)
        elif luck.chance(0.3):
            props.barrels(canvas, [at], 2 * zoom)
    _power_line(streets)


def _lamp(streets: Streets, foot: XY, head: XY) -> None:
    canvas = streets.canvas
    if streets.luck.chance(0.2):
        head = g.polar(head, 4 * streets.zoom, streets.luck.below(360))
    glass = g.stroke(
        [head, ((head[0] * 7 + foot[0] * 3) / 10, (head[1] * 7 + foot[1] * 3) / 10)], 3.2
    )
    canvas.lines([[foot, head]], 0.9)
    canvas.dots([foot], 3)
    canvas.shape(glass, WHITE, 0.7)
    canvas.taken.append(glass)


def _power_line(streets: Streets) -> None:
    left, _, right, bottom = streets.alleys[0].bounds
    poles = [(x, bottom) for x in g.steps(left + 14, right - 8, 47 * streets.scale)]
    poles = [at for at in poles if streets.canvas.claim(g.disc(at, 4))]
    streets.canvas.lines([[(x, y - 5), (x, y + 5)] for x, y in poles], 1.2)
    streets.canvas.dots(poles, 3.6)


def strew(streets: Streets) -> None:
    canvas, luck, zoom = streets.canvas, streets.luck, streets.zoom
    for side, road in streets.roads.items():
        upright = side in ("west", "east")
        tries = (5 if upright else 8) + 5 * streets.style["traffic"]
        props.park(canvas, luck, road, 90 * upright, zoom, tries, 22)
        for at in g.scattered(luck, g.inset(road, 7), 42):
            if canvas.claim(g.disc(at, 6)):
                _blemish(streets, at)
        props.chunks(canvas, luck, g.scattered(luck, road, 44), 1.2)
    for alley in streets.alleys:
        left, top, right, bottom = alley.bounds
        if streets.style["alley"] == "rails" and alley is streets.alleys[0]:
            for x in g.steps(left + 30 * zoom, right - 30 * zoom, 57 * zoom):
                _boxcar(streets, (x, (top + bottom) / 2))
        else:
            props.park(canvas, luck, alley, 90 * (bottom - top > right - left), zoom, 4, 9)


def _blemish(streets: Streets, at: XY) -> None:
    canvas, luck = streets.canvas, streets.luck
    kind = luck.below(5)
    if kind == 0:
        props.heap(canvas, luck, g.blob(luck, at, 6), 1.7)
    elif kind == 1:
        texture.stain(canvas, luck, at, 5)
    elif kind == 2:
        papers = g.ragged(luck, at, 4.5, 3, 0.6)
        canvas.shapes([g.corners(spot, 3.4, 2.5, luck.below(180)) for spot in papers], WHITE, 0.35)
    else:
        hole = g.blob(luck, at, luck.uniform(3.5, 5.5), 10, 0.3)
        canvas.dots(g.halo(luck, hole, 5, 0.6), 0.5)
        canvas.shape(hole, WHITE, 0.6)
        texture.rim_shadow(canvas, hole, 1.4)


def _boxcar(streets: Streets, at: XY) -> None:
    canvas, zoom = streets.canvas, streets.zoom
    wagon = g.rectangle(at, 52 * zoom, 15 * zoom)
    if streets.luck.chance(0.6) and canvas.claim(wagon):
        canvas.solids([wagon], 2, 1)
        canvas.hatch(wagon, 90, 4)
        canvas.shape(g.corners(at, 52 * zoom, 3), WHITE, 0.5)
