"""The eight conditions, each drawn so that it reads without colour."""

from math import dist

from shapely import MultiLineString, Polygon

from generator.language.stream import Stream
from generator.render.drawing import geometry as g
from generator.render.drawing import props
from generator.render.drawing.canvas import BLACK, NONE, WHITE, Canvas
from generator.render.drawing.geometry import XY, Line, Shape
from generator.render.drawing.map import texture

CONDITIONS = (
    "intact",
    "mostly intact",
    "makeshift barricade",
    "open barricade",
    "securely barricaded",
    "shambles",
    "burnt-out",
    "rubble",
)


class Ruin:
    """Paints the walls of one building, and what the war did to it."""

    def __init__(self, canvas: Canvas, luck: Stream, outline: Shape, zoom: float) -> None:
        self.canvas, self.luck, self.outline, self.zoom = canvas, luck, outline, zoom
        left, top, right, bottom = outline.bounds
        # Joists span the shorter way.
        self.joists = 0 if right - left < bottom - top else 90

    def walls(self, condition: str) -> None:
        canvas, outline = self.canvas, self.outline
        canvas.lines(texture.shaky(self.luck, outline.boundary), 1.7)
        if condition == "securely barricaded":
            canvas.shape(outline.difference(g.inset(outline, 4)), BLACK, 0)
            canvas.dots(g.along(g.inset(outline, 1.8).boundary, 4.6), 1.6, WHITE)

    def fence(self) -> None:
        self.canvas.lines(texture.shaky(self.luck, self.outline.boundary), 0.9)
        self.canvas.dots(g.along(self.outline.boundary, 6), 2.4)

    def damage(self, condition: str, kind: str, where: Shape) -> None:
        """A roof shows its condition even if the damage is all indoors."""
        if condition == "rubble":
            self._fallen()
        elif condition == "burnt-out":
            self._burnt(self.outline)
            self.canvas.lines(texture.shaky(self.luck, self.outline.boundary, 0.45), 2.3)
        else:
            if condition == "shambles":
                self._strewn(where)
            if kind:
                {"hole": self._hole, "fire": self._scorched, "collapse": self._torn}[kind](where)
            elif condition == "mostly intact":
                self._cracked(3)

    def _inward(self, count: int) -> list[tuple[XY, float]]:
        starts = self.luck.shuffled(g.along(self.outline.boundary, 12))[:count]
        return [(at, g.bearing(at, g.middle(self.outline))) for at in starts]

    def _cracked(self, count: int) -> None:
        starts = self._inward(count)
        texture.cracks(self.canvas, self.luck, starts, 30 * self.zoom, self.outline)
        chips = [g.polar(at, 2.5 + n, angle + n * 25) for at, angle in starts for n in (-1, 1, 3)]
        props.chunks(self.canvas, self.luck, chips, 1.6 * self.zoom)

    def _strewn(self, damaged: Shape) -> None:
        """The roofing has peeled from the boards, and the parapet lies about on it."""
        canvas, luck = self.canvas, self.luck
        deck = g.inset(self.outline, 3).difference(damaged)
        for at in luck.shuffled(g.scattered(luck, deck, 26 * self.zoom))[: 0 if damaged else 5]:
            bare = g.blob(luck, at, luck.uniform(7, 12) * self.zoom, 10, 0.4) & deck
            canvas.shape(bare, WHITE, 0.6)
            canvas.hatch(bare, self.joists, 2.6, 0.6)
            texture.rim_shadow(canvas, bare, 1.1)
        self._cracked(2)
        props.chunks(canvas, luck, g.scattered(luck, deck, 19 * self.zoom), 1.6 * self.zoom)

    def _broken_edge(self, where: Shape, play: float) -> Shape:
        rings = texture.shaky(self.luck, where.boundary.segmentize(4.5), play)
        return g.union(Polygon(ring).buffer(0) for ring in rings if len(ring) > 3)

    def _cracks_from(self, gap: Shape, length: float) -> None:
        starts = [(at, g.bearing(g.middle(gap), at)) for at in g.along(gap.boundary, length * 0.7)]
        texture.cracks(self.canvas, self.luck, starts, length, self.outline)

    def _hole(self, where: Shape) -> None:
        canvas, luck = self.canvas, self.luck
        hole = _overlap(self._broken_edge(where.buffer(1.2, 1), 1), g.inset(self.outline, 1))
        if hole.is_empty:
            return
        canvas.shape(hole.buffer(1.6, 2) & g.inset(self.outline, 1), WHITE, 0)
        self._cracks_from(hole, 17 * self.zoom)
        canvas.shape(hole, BLACK, 0)
        canvas.lines(self._joists(hole, 3.4, 0.6), 1.1, WHITE)
        canvas.shape(hole, NONE, 0.9)
        edge = g.within(self.outline, g.halo(luck, hole.buffer(2.5, 1), 2, 40))
        props.chunks(canvas, luck, luck.shuffled(edge)[:4], 1.2 * self.zoom)

    def _joists(self, gap: Shape, spacing: float, whole: float) -> list[Line]:
        """A share of them are `whole`, and the rest have snapped and sag from either wall."""
        luck, lines = self.luck, list[Line]()
        for one, other in g.hatching(gap, self.joists, spacing):
            if luck.chance(whole):
                lines.append([one, other])
                continue
            for start, end in ((one, other), (other, one)):
                length = min(dist(one, other), 56 * self.zoom) * luck.uniform(0.12, 0.48)
                turn = g.bearing(start, end) + luck.uniform(-8, 8)
                lines.append([start, g.polar(start, length, turn)])
        return lines

    def _torn(self, where: Shape) -> None:
        canvas, luck, zoom = self.canvas, self.luck, self.zoom
        bite = self._broken_edge(where.buffer(1.5, 1), 1.4)
        gap = _overlap(bite, self.outline)
        if gap.is_empty:
            return
        canvas.shape(bite & self.outline.buffer(1.2, 1), WHITE, 0)
        self._cracks_from(gap, 26 * zoom)
        canvas.shape(gap, WHITE, 0)
        texture.dust(canvas, luck, gap, gap, 8, 0.9)
        canvas.lines(self._joists(gap, 4.4 * zoom, 0.6), 1)
        texture.rim_shadow(canvas, gap, 2.8 * zoom)
        canvas.lines([bite.boundary & self.outline], 1)
        fallen_wall = self.outline.boundary & bite
        canvas.lines([fallen_wall], 1.9, dash="6 7 2 9")
        at = max(g.points_of(gap), key=lambda corner: dist(corner, g.middle(self.outline)))
        radius = min(gap.area**0.5 * 0.36, 18 * zoom)
        spill = g.blob(luck, g.polar(at, radius * 0.5, g.bearing(at, g.middle(gap))), radius)
        props.heap(canvas, luck, spill, 2.5 * zoom)

    def _scorched(self, where: Shape) -> None:
        burn = _overlap(self._broken_edge(where, 1.4), self.outline)
        if not burn.is_empty:
            self._burnt(burn)
            self.canvas.shape(burn, NONE, 1.2)

    def _burnt(self, burn: Shape) -> None:
        canvas, luck, zoom = self.canvas, self.luck, self.zoom
        canvas.dots(texture.fringe(luck, burn, 10 * zoom, 0.45), 0.6)
        canvas.shape(burn, WHITE, 0)
        for angle in (45, -45):
            canvas.hatch(burn, angle, 1.9, 0.5)
        blots = [
            g.blob(luck, at, luck.uniform(4, 10) * zoom, 10, 0.4)
            for at in g.scattered(luck, burn, 21 * zoom)
        ]
        canvas.shape(g.union(blots) & burn, BLACK, 0)
        stubs = self._joists(burn, 8 * zoom, 0)
        beams = [
            g.turned([(-reach, 0), (reach, 0)], at, luck.below(180))
            for at in g.scattered(luck, g.inset(burn, 7 * zoom), 25 * zoom)
            for reach in [luck.uniform(9, 17) * zoom]
        ]
        for timbers in (MultiLineString(stubs) & burn, MultiLineString(beams) & burn):
            canvas.lines([timbers], 2.6 * zoom**0.5)
            canvas.lines([timbers], 1.6 * zoom**0.5, WHITE)

    def _fallen(self) -> None:
        canvas, luck, outline, zoom = self.canvas, self.luck, self.outline, self.zoom
        canvas.lines([outline], 0.5, dash="2 2.4")
        # A larger building falls in larger pieces, and leaves its corners bare.
        size = min(4.8, 2 * zoom + outline.area**0.5 / 60)
        mound = g.inset(outline, 3 * size).buffer(2.9 * size, 2)
        props.heap(canvas, luck, self._broken_edge(mound, 3) or outline, size)
        corners = luck.shuffled(g.points_of(outline.simplify(2))[1:])
        stubs = g.union(
            g.blob(luck, at, luck.uniform(11, 22) * zoom, 7)
            for at in corners[: max(3, len(corners) // 2)]
        )
        standing = outline.difference(g.inset(outline, 2.6)) & stubs
        canvas.shape(standing, WHITE, 1.6, WHITE)
        canvas.shape(standing, BLACK, 0.4)


def _overlap(one: Shape, other: Shape) -> Shape:
    """Without the lines along which they only touch."""
    return g.union(part for part in g.pieces(one & other) if part.area)
