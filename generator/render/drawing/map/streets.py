"""What lies round a block's lots: streets, sidewalks and alleys, and what a district adds."""

from shapely import box

from generator.language.stream import Stream
from generator.render.drawing import geometry as g
from generator.render.drawing import props
from generator.render.drawing.canvas import BLACK, NONE, WHITE, Canvas
from generator.render.drawing.geometry import XY, Line, Shape
from generator.render.drawing.lettering import BOLD, ITALIC, Font, fitted
from generator.scenario.tree import Node

SIDEWALK = 12
_ROAD = 36
_FAR_SIDE = 8


class Streets:
    def __init__(self, canvas: Canvas, plan: Node, style: Node, luck: Stream) -> None:
        self.canvas, self.style, self.luck = canvas, style, luck
        scale = canvas.width / plan["size"][0]
        self.zoom: float = scale / 2
        self.block = g.placed(box(*plan["box"]), (0, 0), 0, scale)
        self.alleys = [g.placed(box(*alley), (0, 0), 0, scale) for alley in plan["alleys"]]
        left, top, right, bottom = self.block.buffer(SIDEWALK).bounds
        self.curb = g.rounded(left, top, right, bottom, 9)
        self.shore = bottom + _ROAD if style["south"] == "water" else canvas.height - _FAR_SIDE
        self.roads = {
            "north": box(0, top - _ROAD, canvas.width, top),
            "south": box(0, bottom, canvas.width, self.shore),
            "west": box(left - _ROAD, top, left, bottom),
            "east": box(right, top, right + _ROAD, bottom),
        }

    def pave(self) -> None:
        canvas = self.canvas
        left, top, right, bottom = self.curb.bounds
        mouths = g.union(self._mouth(alley) for alley in self.alleys)
        walk = self.curb.difference(self.block).difference(mouths)
        canvas.hatch(walk.intersection(box(left + 12, 0, right - 12, 999)), 90, 12, 0.3)
        canvas.hatch(walk.intersection(box(0, top + 12, 999, bottom - 12)), 0, 12, 0.3)
        canvas.shape(self.block.difference(mouths), NONE, 0.45)
        canvas.shapes([self.curb.difference(mouths), *self._far_sides()], NONE, 1.1)
        canvas.dots(
            g.within(self.curb.buffer(9).difference(self.curb), g.halo(self.luck, self.curb, 4, 2)),
            0.5,
        )
        self._markings()
        {"water": self._water, "tracks": self._streetcar}.get(self.style["south"], lambda: None)()
        for alley in self.alleys:
            self._alley(alley)
        for road in self.roads.values():
            for at in g.scattered(self.luck, road, 52):
                canvas.lines(
                    g.crack(self.luck, at, self.luck.below(360), self.luck.uniform(8, 26)), 0.5
                )

    def _mouth(self, alley: Shape) -> Shape:
        """An alley, carried across the sidewalk wherever it meets one."""
        left, top, right, bottom = alley.bounds
        x, y = (SIDEWALK + 1, 0) if right - left > bottom - top else (0, SIDEWALK + 1)
        longer = box(left - x, top - y, right + x, bottom + y)
        return g.union([longer.difference(self.block), alley])

    def _far_sides(self) -> list[Shape]:
        left, top, right, bottom = self.curb.bounds
        columns = [(-50, left - _ROAD), (left, right), (right + _ROAD, 999)]
        rows = [(-50, top - _ROAD), (top, bottom), (self.shore, 999)]
        rows = rows[:2] if self.style["south"] == "water" else rows
        return [
            g.rounded(x0, y0, x1, y1, 9).intersection(self.canvas.page.buffer(3))
            for x0, x1 in columns
            for y0, y1 in rows
            if (x0, y0) != (left, top)
        ]

    def _markings(self) -> None:
        canvas, (left, top, right, bottom) = self.canvas, self.curb.bounds
        centre = {side: g.middle(road) for side, road in self.roads.items()}
        lines: list[Line] = [
            [(centre[s][0], top + 20), (centre[s][0], bottom - 20)] for s in ("west", "east")
        ]
        lines.append([(left + 20, centre["north"][1]), (right - 20, centre["north"][1])])
        y = centre["south"][1]
        if self.style["south"] == "highway":
            canvas.lines([[(0, y + n), (canvas.width, y + n)] for n in (-1, 1)], 0.6)
            lines += [[(0, y + n), (canvas.width, y + n)] for n in (-16, 16)]
        elif self.style["south"] == "street":
            lines.append([(left + 20, y), (right - 20, y)])
        canvas.lines(lines, 0.45, dash="8 8")
        if self.style["crossings"]:
            stripes = [
                g.corners((x, y), 10, 2.4)
                for x in (left + 8, right - 8)
                for y in g.steps(top - _ROAD + 4, top - 3, 4.8)
            ]
            stripes += [
                g.corners((x + n, y), 2.4, 10)
                for x in (left - _ROAD, right)
                for y in (top + 8, bottom - 8)
                for n in g.steps(4, _ROAD - 3, 4.8)
            ]
            canvas.shapes([s for s in stripes if self.luck.chance(0.85)], NONE, 0.35)
        for side in ("west", "east"):
            props.manhole(canvas, (centre[side][0], centre["north"][1]))

    def _streetcar(self) -> None:
        rails = [self.shore - n for n in (7, 8.2, 15, 16.2)]
        self.canvas.lines([[(0, y), (self.canvas.width, y)] for y in rails], 0.45)

    def _water(self) -> None:
        canvas, luck = self.canvas, self.luck
        river = box(0, self.shore, canvas.width, canvas.height)
        ripples = [
            [(x + n * 2.5, y + n % 2 * 1.2) for n in range(luck.between(4, 9))]
            for x, y in g.scattered(luck, river, 11)
            if luck.chance(1.1 - (y - self.shore) / 50)
        ]
        canvas.lines(ripples, 0.4)
        canvas.shape(box(0, self.shore, canvas.width, self.shore + 3), BLACK, 0)
        canvas.dots([(x, self.shore - 2.5) for x in g.steps(14, canvas.width, 32)], 3)
        for x in (luck.uniform(50, 170), luck.uniform(300, 440)):
            pier = box(x, self.shore, x + 24, canvas.height - luck.uniform(4, 14))
            canvas.solids([pier], 2.2, 0.9)
            canvas.hatch(pier, 0, 2.6)
            at, turn = (x + 58, self.shore + 24), luck.uniform(-25, 25)
            hull = [(-20, -6), (6, -7.5), (16, -4.5), (23, 0), (16, 4.5), (6, 7.5), (-20, 6)]
            canvas.solids([g.turned(hull, at, turn)], 1.8, 1)
            canvas.solids([g.turned(g.corners((-4, 0), 14, 8), at, turn)], 1.4)

    def _alley(self, alley: Shape) -> None:
        canvas, luck = self.canvas, self.luck
        left, top, right, bottom = alley.bounds
        if self.style["alley"] == "rails" and alley is self.alleys[0]:
            y = (top + bottom) / 2
            canvas.shapes(
                [g.corners((x, y), 1.8, 14) for x in g.steps(left, right, 5.5)], WHITE, 0.4
            )
            canvas.lines(
                [[(left - SIDEWALK, y + n), (right + SIDEWALK, y + n)] for n in (-4, 4)], 1.1
            )
        elif self.style["alley"] == "dirt":
            canvas.dots(g.scattered(luck, alley, 5), 0.5)
        else:
            patches = g.union(
                g.blob(luck, at, 13) for at in g.scattered(luck, alley.buffer(20), 44)
            )
            setts = g.scattered(luck, patches.intersection(g.inset(alley, 3)), 4.4, 0)
            canvas.shapes([g.corners(at, 4, 3) for at in setts if luck.chance(0.75)], NONE, 0.3)

    def name(self, names: Node, boost: float) -> Shape:
        """Names go on before the wrecks, which then keep clear. Gives the ground that they take."""
        earlier = len(self.canvas.taken)
        for side, road in self.roads.items():
            text, (x, y) = str(names[side]).upper(), g.middle(road)
            y = min(y, road.bounds[1] + 24) if side == "south" else y
            angle = {"west": -90, "east": 90}.get(side, 0)
            size = fitted(
                text, 10 * boost**0.7, (road.length / 2 - _ROAD) * (0.6 if angle else 0.4)
            )
            self._label(text, size, BOLD, road, (x, y), angle)
        text = str(names["alley"])
        self._label(
            text,
            fitted(text, 9 * boost, 110, ITALIC),
            ITALIC,
            self.alleys[0],
            g.middle(self.alleys[0]),
            0,
        )
        return g.union(self.canvas.taken[earlier:])

    def _label(self, text: str, size: float, font: Font, road: Shape, at: XY, angle: int) -> None:
        spots = [g.polar(at, shift * way, angle) for shift in range(0, 200, 8) for way in (-1, 1)]
        rooms = [
            (spot, self.canvas.room_for(text, spot, size, font, angle=angle, margin=2.5))
            for spot in spots
        ]
        inside = [(spot, room) for spot, room in rooms if road.covers(room)] or rooms[:1]
        spot, room = next((pair for pair in inside if self.canvas.is_free(pair[1])), inside[0])
        self.canvas.text(text, spot, size, font, angle=angle, backing=2.5)
        self.canvas.taken.append(room)

    def litter(self) -> None:
        canvas, luck = self.canvas, self.luck
        lamps = [
            at for at in g.along(self.curb.buffer(-2).boundary, 105) if canvas.claim(g.disc(at, 5))
        ]
        for at in lamps:
            if self.style["trees"]:
                props.tree(canvas, luck, at, 9)
                continue
            outward = g.nearest(self.curb.buffer(6).boundary, at)
            canvas.lines([[at, outward]], 0.9)
            canvas.dots([at], 3)
            canvas.shape(g.disc(outward, 2), WHITE, 0.7)
        for side, road in self.roads.items():
            upright = side in ("west", "east")
            tries = (4 if upright else 6) * self.style["traffic"]
            props.park(canvas, luck, road, 90 * upright, self.zoom, tries, 24)
            for at in g.scattered(luck, g.inset(road, 7), 60):
                if canvas.claim(g.disc(at, 7)):
                    _pothole(canvas, luck, at)
        if self.style["alley"] == "rails":
            left, top, right, bottom = self.alleys[0].bounds
            for x in g.steps(left + 30, right - 30, 57):
                wagon = g.rectangle((x, (top + bottom) / 2), 52, 15)
                if luck.chance(0.6) and canvas.claim(wagon):
                    canvas.solids([wagon], 2, 1)
                    canvas.hatch(wagon, 90, 4)
                    canvas.shape(g.corners(g.middle(wagon), 52, 3), WHITE, 0.5)


def _pothole(canvas: Canvas, luck: Stream, at: XY) -> None:
    if luck.chance(0.5):
        props.rubble(canvas, luck, g.blob(luck, at, 7), 1.9)
        return
    hole = g.blob(luck, at, 5, 8, 0.3)
    canvas.dots(g.halo(luck, hole, 4, 1.5), 0.5)
    canvas.shape(hole, BLACK, 0.6)
    canvas.shape(hole.intersection(g.moved(hole, 1.3, 1.6)), WHITE, 0)
