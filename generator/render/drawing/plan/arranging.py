"""Sets levels in rows or columns, at the largest scale that fits."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from generator.render.drawing import geometry as g
from generator.render.drawing import lettering
from generator.render.drawing.plan.captions import DIAMOND, WAY_OUT
from generator.render.drawing.plan.floor import MARK_SIZE, Floor, Storey
from generator.render.drawing.plan.ground import EARTH_REACH, SHADOW_REACH
from generator.render.drawing.plan.trim import trim_of
from generator.site.model import is_mark
from generator.site.shapes import Rect

_LARGEST_SCALE = 5.4
TITLE_SIZE, _TITLE_HEIGHT = 7, 10
_SMALLEST_SCALE = 0.2
_GUTTER = 5
# With more levels than this, only rows of equal length are tried.
_FEW = 7


class Placed(NamedTuple):
    floor: Floor
    title: Rect
    frame: Rect


class Arrangement(NamedTuple):
    placed: list[Placed]
    width: float
    height: float


class _Extent:
    """The room that a level takes: boxes in feet, each with a margin in points."""

    def __init__(self, storey: Storey) -> None:
        self.storey, floor = storey, Floor(storey, 1)
        self.title = lettering.width(storey.level["name"].upper(), TITLE_SIZE) + 2
        wall = max(floor.outer_wall, *(room["walls"] for room in floor.rooms)) / 2
        on_ground = storey.level["sort"] == "ground"
        margin = EARTH_REACH if floor.fabric == "earth" else SHADOW_REACH + 3 if on_ground else 3
        self.walls = floor.bounds.grown(wall)
        self.parts = [(self.walls, Rect(0, 0, 0, 0).grown(margin))]
        trim = trim_of(floor)
        outlines = [*trim.piers, *trim.slabs, *(floor.line(r["outline"]) for r in storey.buried)]
        self._add([Rect.around(outline) for outline in outlines], 2)
        spilling = [d["outline"] for d in storey.level["damage"] if d["kind"] == "collapse"]
        self._add([Rect.around(outline).grown(2.5) for outline in spilling], 2)
        self._add([floor.piece_rect(piece) for piece in storey.grounds], 2)
        for thing in floor.things:
            for piece in thing["pieces"]:
                if is_mark(piece[0]):
                    self._add([Rect.about((piece[1], piece[2]), 0, 0)], MARK_SIZE / 2 + 3)
                else:
                    self._add([floor.piece_rect(piece)], 3)
        for way in storey.ways:
            if way["through"] not in ("roof", "floor"):
                face = g.polar(floor.point(way["at"]), -wall, way["angle"])
                out, size = g.polar((0, 0), -WAY_OUT, way["angle"]), 2 * DIAMOND + 3
                self.parts.append((Rect.about(face, 0, 0), Rect.about(out, size, size)))

    def _add(self, rects: list[Rect], margin: float) -> None:
        beyond = [rect for rect in rects if not self.walls.grown(-1).covers(rect)]
        self.parts += [(rect, Rect(0, 0, 0, 0).grown(margin)) for rect in beyond]

    def frame(self, scale: float) -> Rect:
        """With its title, and with 0, 0 as the origin."""
        left, top, right, bottom = Rect.joining(
            Rect(*(side * scale + more for side, more in zip(feet, margin, strict=True)))
            for feet, margin in self.parts
        )
        right = max(right, self.walls.left * scale + self.title + 1)
        return Rect(left, top - _TITLE_HEIGHT, right, bottom)


class _Layout(NamedTuple):
    """Runs of levels, which are rows unless `upright`."""

    runs: list[range]
    upright: bool

    def size(self, frames: list[Rect]) -> tuple[float, float]:
        sizes = [(f.depth, f.width) if self.upright else (f.width, f.depth) for f in frames]
        along = max(sum(sizes[n][0] + _GUTTER for n in run) for run in self.runs) - _GUTTER
        across = sum(max(sizes[n][1] for n in run) + _GUTTER for run in self.runs) - _GUTTER
        return (across, along) if self.upright else (along, across)


def _layouts(count: int) -> Iterator[_Layout]:
    if count <= _FEW:
        choices = product((False, True), repeat=count - 1)
        cuts = [[n for n, cut in enumerate(choice, 1) if cut] for choice in choices]
    else:
        cuts = [list(range(length, count, length)) for length in range(count, 0, -1)]
    for upright, places in product((False, True), cuts):
        yield _Layout([range(*ends) for ends in pairwise([0, *places, count])], upright)


def arrange(storeys: list[Storey], width: float, height: float) -> Arrangement:
    extents, layouts = [_Extent(storey) for storey in storeys], list(_layouts(len(storeys)))

    def fitting(scale: float, among: list[_Layout]) -> list[_Layout]:
        frames = [extent.frame(scale) for extent in extents]
        sizes = [(layout, *layout.size(frames)) for layout in among]
        return [layout for layout, across, down in sizes if across <= width and down <= height]

    scale, too_large, trial = _SMALLEST_SCALE, _LARGEST_SCALE, _LARGEST_SCALE
    while too_large - scale > 0.03:
        if fit := fitting(trial, layouts):
            scale, layouts = trial, fit
        else:
            too_large = trial
        trial = (scale + too_large) / 2
    frames = [extent.frame(scale) for extent in extents]
    # Of those that fit, the shallowest leaves most of the page for the key.
    layout = min(layouts, key=lambda layout: layout.size(frames)[1])
    return Arrangement(_placed(layout, extents, frames, scale), *layout.size(frames))


def _placed(
    layout: _Layout, extents: list[_Extent], frames: list[Rect], scale: float
) -> list[Placed]:
    """Within a run, levels line up wall with wall as far as there is room."""
    along, across = (1, 0) if layout.upright else (0, 1)
    placed, start = [], 0.0
    for run in layout.runs:
        deepest = max((frames[n] for n in run), key=lambda f: f[across + 2] - f[across])
        passed = 0.0
        for extent, frame in ((extents[n], frames[n]) for n in run):
            slide = min(
                max(0, deepest[across] - frame[across]), deepest[across + 2] - frame[across + 2]
            )
            offsets = passed - frame[along], start - deepest[across] + slide
            x, y = offsets[along], offsets[across]
            left, top = x + extent.walls.left * scale - 1, y + frame.top
            if not layout.upright and top - start < 3 * _TITLE_HEIGHT:
                top = start
            title = Rect(left, top + 0.5, left + extent.title, top + _TITLE_HEIGHT - 1)
            placed.append(Placed(Floor(extent.storey, scale, (x, y)), title, frame.moved(x, y)))
            passed += frame[along + 2] - frame[along] + _GUTTER
        start += deepest[across + 2] - deepest[across] + _GUTTER
    return placed
