"""What lies round a block's lots: streets, sidewalks and alleys, and what a district adds."""

from shapely import box

from generator.language.stream import Stream
from generator.render.drawing import geometry as g
from generator.render.drawing import props
from generator.render.drawing.canvas import BLACK, NONE, WHITE, Canvas
from generator.render.drawing.geometry import Line, Shape
from generator.render.drawing.map import texture
from generator.render.drawing.map.ground import USUAL_SCALE, on_page
from generator.scenario.tree import Json
from generator.site.lots import FAR_SIDE, SIDEWALK

_CORNER = 10


class Streets:
    def __init__(self, canvas: Canvas, plan: Json, style: Json, luck: Stream) -> None:
        self.canvas, self.style, self.luck = canvas, style, luck
        self.scale: float = canvas.width / plan["size"][0]
        self.zoom, self.sidewalk = self.scale / USUAL_SCALE, SIDEWALK * self.scale
        self.block = on_page(plan["box"], self.scale)
        self.alleys = [on_page(alley, self.scale) for alley in plan["alleys"]]
        left, top, right, bottom = self.block.buffer(self.sidewalk).bounds
        self.curb = g.rounded(left, top, right, bottom, _CORNER)
        far = FAR_SIDE * self.scale
        self.road = top - far
        self.shore = bottom + self.road if style["south"] == "water" else canvas.height - far
        self.roads = {
            "north": box(0, far, canvas.width, top),
            "south": box(0, bottom, canvas.width, self.shore),
            "west": box(left - self.road, top, left, bottom),
            "east": box(right, top, right + self.road, bottom),
        }
        self.mouths = g.union(self._mouth(alley) for alley in self.alleys)
        self.walk = self.curb.difference(self.block).difference(self.mouths)

    def pave(self) -> None:
        canvas, luck, far_sides = self.canvas, self.luck, g.union(self._far_sides())
        left, top, right, bottom = self.block.bounds
        slabs = g.union([self.walk, far_sides])
        canvas.hatch(slabs & box(left, 0, right, top), 90, self.sidewalk, 0.3)
        canvas.hatch(slabs & box(left, bottom, right, canvas.height), 90, self.sidewalk, 0.3)
        canvas.hatch(slabs & box(0, top, canvas.width, bottom), 0, self.sidewalk, 0.3)
        canvas.lines(texture.shaky(luck, self.block.difference(self.mouths).boundary), 0.45)
        curbs = self.curb.difference(self.mouths)
        canvas.lines(texture.shaky(luck, curbs.boundary), 1.1)
        canvas.lines(texture.shaky(luck, far_sides.boundary), 0.9)
        asphalt = box(0, 0, canvas.width, self.shore).difference(g.union([curbs, far_sides]))
        texture.dust(canvas, luck, curbs, asphalt, 5, 0.9)
        self._markings()
        {"water": self._water, "tracks": self._streetcar}.get(self.style["south"], lambda: None)()
        for alley in self.alleys:
            self._alley(alley)
        for ground, spacing, length in (
            (asphalt.difference(self.curb), 56, 28),
            (self.walk, 34, 13),
        ):
            starts = [(at, luck.uniform(0, 360)) for at in g.scattered(luck, ground, spacing)]
            texture.cracks(canvas, luck, starts, length, ground)
        props.grass(canvas, luck, self.walk, 26)

    def _mouth(self, alley: Shape) -> Shape:
        """An alley, carried across the sidewalk wherever it meets one."""
        left, top, right, bottom = alley.bounds
        x, y = (self.sidewalk + 1, 0) if right - left > bottom - top else (0, self.sidewalk + 1)
        longer = box(left - x, top - y, right + x, bottom + y)
        return g.union([longer.difference(self.block), alley])

    def _far_sides(self) -> list[Shape]:
        left, top, right, bottom = self.curb.bounds
        columns = [(-50, left - self.road), (left, right), (right + self.road, 999)]
        rows = [(-50, top - self.road), (top, bottom), (self.shore, 999)]
        rows = rows[:2] if self.style["south"] == "water" else rows
        page = self.canvas.page.buffer(3)
        return [
            g.rounded(x0, y0, x1, y1, _CORNER) & page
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
        y, lane = centre["south"][1], (self.shore - bottom) / 4
        if self.style["south"] == "highway":
            canvas.lines([[(0, y + n), (canvas.width, y + n)] for n in (-1, 1)], 0.6)
            lines += [[(0, y + n), (canvas.width, y + n)] for n in (-lane, lane)]
        elif self.style["south"] == "street":
            lines.append([(left + 20, y), (right - 20, y)])
        canvas.lines(lines, 0.45, dash="8 8")
        if self.style["crossings"]:
            across = g.steps(4, self.road - 3, 5.2)
            ends = (
                [top - self.road, bottom] if self.style["south"] == "street" else [top - self.road]
            )
            stripes = [
                g.corners((x, y + n), 10, 2.6)
                for x in (left + 8, right - 8)
                for y in ends
                for n in across
            ]
            stripes += [
                g.corners((x + n, y), 2.6, 10)
                for x in (left - self.road, right)
                for y in (top + 8, bottom - 8)
                for n in across
            ]
            canvas.shapes([s for s in stripes if self.luck.chance(0.85)], NONE, 0.35)
        for side in ("west", "east"):
            at = (centre[side][0], centre["north"][1])
            props.manhole(canvas, at)
            canvas.taken.append(g.disc(at, 4))

    def _streetcar(self) -> None:
        rails = [self.shore - feet * self.scale + n for feet in (3.5, 8) for n in (0, 1.2)]
        self.canvas.lines([[(0, y), (self.canvas.width, y)] for y in rails], 0.45)

    def _water(self) -> None:
        canvas, luck, zoom = self.canvas, self.luck, self.zoom
        river, breadth = box(0, self.shore, canvas.width, canvas.height), canvas.height - self.shore
        ripples = [
            [(x + n * 2.5, y + n % 2 * 1.1) for n in range(luck.between(4, 10))]
            for x, y in g.scattered(luck, river, 7.5)
            if luck.chance(0.75 - 0.55 * (y - self.shore) / breadth)
        ]
        canvas.lines(ripples, 0.35)
        texture.shade(canvas, box(0, self.shore, canvas.width, self.shore + 7))
        canvas.shape(box(0, self.shore, canvas.width, self.shore + 2.4), BLACK, 0)
        coping = [g.corners((x, self.shore - 1.2), 9, 3) for x in g.steps(4, canvas.width + 4, 9)]
        canvas.shapes(coping, WHITE, 0.4)
        canvas.dots([(x, self.shore - 1.2) for x in g.steps(13, canvas.width, 36)], 3.2)
        for x in (luck.uniform(50, 170), luck.uniform(300, 420)):
            end = self.shore + breadth * luck.uniform(0.7, 0.9)
            planks = [
                g.corners((x, y), 22 * zoom, 2.6, luck.uniform(-2, 2))
                for y in g.steps(self.shore + 1, end, 2.8)
                if luck.chance(0.88)
            ]
            canvas.solids(planks, 1.8, 0.45)
            piles = g.steps(self.shore + 6, end, 11)
            canvas.dots([(x + side * 12 * zoom, y) for side in (-1, 1) for y in piles], 3)
            props.boat(
                canvas, (x + 44 * zoom, self.shore + breadth / 2), luck.uniform(-20, 20), zoom
            )

    def _alley(self, alley: Shape) -> None:
        canvas, luck = self.canvas, self.luck
        left, top, right, bottom = alley.bounds
        if self.style["alley"] == "rails" and alley is self.alleys[0]:
            y, gauge = (top + bottom) / 2, 2.3 * self.scale
            canvas.dots(g.scattered(luck, alley, 3.6), 0.5)
            ties = [
                g.corners((x, y), 1.9, gauge * 3.4, luck.uniform(-3, 3))
                for x in g.steps(left - self.sidewalk + 1, right + self.sidewalk, 5.5)
            ]
            canvas.shapes(ties, WHITE, 0.4)
            canvas.lines([[(0, y + n), (canvas.width, y + n)] for n in (-gauge, gauge)], 0.9)
        elif self.style["alley"] == "dirt":
            ruts = g.inset(alley, 3.4 * self.scale)
            texture.dust(canvas, luck, ruts, alley, 2.2, 0.7)
            props.grass(canvas, luck, g.inset(alley, 5 * self.scale), 7)
        else:
            self._setts(alley)

    def _setts(self, alley: Shape) -> None:
        """They show in patches, where the asphalt has worn through."""
        luck, (left, top, right, bottom) = self.luck, alley.bounds
        breadth, length = sorted((right - left, bottom - top))
        turn, setts = 0 if right - left == length else 90, list[Line]()
        for along in g.steps(20 - length / 2, length / 2 - 20, 44):
            at = (along + luck.uniform(-7, 7), luck.uniform(-1, 1) * max(0, breadth / 2 - 8))
            patch = [
                g.corners((at[0] + x * 4.4 + y % 2 * 2.2, at[1] + y * 2.6), 3.7, 1.9)
                for x in range(-3, 3)
                for y in range(-2, 3)
                if luck.chance(0.95 - 0.2 * abs(x + 0.5) - 0.2 * abs(y))
            ]
            setts += [g.turned(sett, g.middle(alley), turn) for sett in patch]
        self.canvas.shapes(setts, WHITE, 0.3)
