"""Laying out a city block: its alleys, and a lot for each building. All is in feet."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, groupby
from math import ceil, floor

from generator.errors import RuinwrightError
from generator.language.stream import Stream
from generator.language.values import as_list, as_number, as_text
from generator.scenario.tree import Fields, Node, Value, record

SIDEWALK = 6
# How much of the sidewalk across the street is on the map.
FAR_SIDE = 3
_MARGIN = SIDEWALK + 22 + FAR_SIDE
# How far the block's building line lies from the south edge, for what runs along that side.
_SOUTH_MARGINS = {"water": 50, "highway": 47, "tracks": 41}
_ALLEY = 12
_LEAST_DEPTH, _ONE_ROW_DEPTH = 64, 72
_LEAST_MAP_WIDTH = 256
# A map's height to its width, so that every block fills the same part of its page.
_PROPORTION = 456 / 540
_WIDEST_SHOP = 30
_WIDEST_GANGWAY, _NARROWEST_SPARE, _USUAL_SPARE = 8, 22, 52
_MOST_LOTS = 24


@dataclass
class _Row:
    """Lots side by side along one street. They are numbered clockwise round the block."""

    facing: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def frontage(self) -> float:
        return self._sides[self.facing in ("east", "west")]

    @property
    def depth(self) -> float:
        return self._sides[self.facing in ("north", "south")]

    @property
    def _sides(self) -> tuple[float, float]:
        return self.right - self.left, self.bottom - self.top

    def lot(self, start: float, width: float, **fields: Value) -> Node:
        sides = {
            "north": (self.left + start, self.top, self.left + start + width, self.bottom),
            "east": (self.left, self.top + start, self.right, self.top + start + width),
            "south": (self.right - start - width, self.top, self.right - start, self.bottom),
            "west": (self.left, self.bottom - start - width, self.right, self.bottom - start),
        }[self.facing]
        return record("map.lot", **fields, facing=self.facing, box=list(sides))


def lay_out_block(plots: Value, style: Value, chance: Value) -> Value:
    """Each plot has a `kind`, a least `frontage` and a `group` that it stands with.

    The style says what lies to the `south`, the `most_rows`, and what fills `spare` ground.
    """
    wanted = [plot for plot in as_list(plots) if isinstance(plot, Fields)]
    if not (isinstance(style, Fields) and 0 < len(wanted) <= _MOST_LOTS):
        raise RuinwrightError(f"a block needs a style, and from 1 to {_MOST_LOTS} plots")
    luck = Stream(f"block {chance}")
    groups = luck.shuffled(dict.fromkeys(as_text(plot["group"]) for plot in wanted))
    wanted = luck.shuffled(wanted)
    wanted.sort(key=lambda plot: groups.index(as_text(plot["group"])))
    south = _SOUTH_MARGINS.get(as_text(style["south"]), _MARGIN)
    whole, rows, alleys, runs = _smallest_block(
        wanted, int(as_number(style["most_rows"])), south, luck
    )
    lots, spare = list[Node](), list[Node]()
    uses = cycle(luck.shuffled(as_list(style["spare"])) or ["weeds"])
    for row, run in zip(rows, runs, strict=True):
        for lot in _fill(row, run, uses, luck):
            (lots if "kind" in lot else spare).append(lot)
    for key, lot in enumerate(lots, 1):
        lot.fields["key"] = key
        lot.public += ("key",)
    return record(
        "map.block",
        size=[whole.right + _MARGIN, whole.bottom + south],
        box=[whole.left, whole.top, whole.right, whole.bottom],
        alleys=alleys,
        lots=lots,
        spare=spare,
        texture=chance,
    )


def _narrowest(plot: Fields) -> float:
    return max(1, ceil(as_number(plot["frontage"]) * 2) / 2)


def _widest(plot: Fields) -> float:
    most = floor(_narrowest(plot) * 2.4) / 2
    is_shop = "family" in plot and plot["family"] == "shop"
    return max(_narrowest(plot), min(most, _WIDEST_SHOP)) if is_shop else most


def _smallest_block(
    plots: list[Fields], most_rows: int, south: float, luck: Stream
) -> tuple[_Row, list[_Row], list[Value], list[list[Fields]]]:
    """The block grows until it has room for every plot."""
    needed = sum(map(_narrowest, plots))
    count = luck.choice([0, 0, 1] if needed < 380 else [0, 1, 1] if needed < 520 else [2])
    ends = luck.shuffled(["east", "west"])[: max(0, min(count, most_rows - 2))]
    lean, width = luck.uniform(-0.06, 0.06), _LEAST_MAP_WIDTH
    while True:
        bottom = floor(width * _PROPORTION) - south
        if most_rows == 1:
            bottom = _MARGIN + _ALLEY + _ONE_ROW_DEPTH
        whole = _Row("south", _MARGIN, _MARGIN, width - _MARGIN, bottom)
        rows, alleys = _one_row(whole) if most_rows == 1 else _rows(whole, ends, lean)
        if min(row.depth for row in rows) >= _LEAST_DEPTH and (runs := _shares(rows, plots)):
            return whole, rows, alleys, runs
        width += width // 80


def _one_row(whole: _Row) -> tuple[list[_Row], list[Value]]:
    back = whole.top + _ALLEY
    row = _Row("south", whole.left, back, whole.right, whole.bottom)
    return [row], [[whole.left, whole.top, whole.right, back]]


def _rows(whole: _Row, ends: list[str], lean: float) -> tuple[list[_Row], list[Value]]:
    """Two rows back to back on an alley, with a row across either end or both."""
    left, top, right, bottom = whole.left, whole.top, whole.right, whole.bottom
    end_depth = max(_LEAST_DEPTH, round(whole.frontage / 4.4))
    rows, alleys = {}, list[Value]()
    if "west" in ends:
        rows["west"] = _Row("west", left, top, left + end_depth, bottom)
        left += end_depth + _ALLEY
        alleys.append([left - _ALLEY, top, left, bottom])
    if "east" in ends:
        rows["east"] = _Row("east", right - end_depth, top, right, bottom)
        right -= end_depth + _ALLEY
        alleys.append([right, top, right + _ALLEY, bottom])
    split = top + round((whole.depth - _ALLEY) * (0.5 + lean))
    rows["north"] = _Row("north", left, top, right, split)
    rows["south"] = _Row("south", left, split + _ALLEY, right, bottom)
    clockwise = [rows[side] for side in ("north", "east", "south", "west") if side in rows]
    return clockwise, [[left, split, right, split + _ALLEY], *alleys]


def _shares(rows: list[_Row], plots: list[Fields]) -> list[list[Fields]]:
    """Which plots each row takes, so that none is more crowded than it must be, if they fit."""
    for percent in range(20, 101, 5):
        waiting, runs = list(plots), []
        for row in rows:
            room, run = row.frontage * percent / 100, []
            while waiting and _narrowest(waiting[0]) <= room:
                room -= _narrowest(waiting[0])
                run.append(waiting.pop(0))
            runs.append(run)
        if not waiting:
            return runs
    return []


def _fill(row: _Row, run: list[Fields], uses: Iterator[Value], luck: Stream) -> list[Node]:
    """Ground left over goes between groups, so that shops share walls."""
    widths, left_over = _widths(row.frontage, run, luck)
    groups: list[list[tuple[Fields | None, float]]] = [
        list(group)
        for _, group in groupby(zip(run, widths, strict=True), lambda entry: entry[0]["group"])
    ]
    for gaps in range(max(1, round(left_over / _USUAL_SPARE)) if left_over else 0, 0, -1):
        gap = floor(left_over * 2 / gaps) / 2
        left_over -= gap
        groups.insert(luck.below(len(groups) + 1), [(None, gap)])
    lots, start = [], 0.0
    for plot, width in (entry for group in groups for entry in group):
        if plot:
            lots.append(row.lot(start, width, kind=plot["kind"], plot=plot))
        else:
            use = "gangway" if width < _NARROWEST_SPARE else next(uses)
            lots.append(row.lot(start, width, use=use))
        start += width
    return lots


def _widths(frontage: float, run: list[Fields], luck: Stream) -> tuple[list[float], float]:
    """Each plot's width, and the ground that is left over."""
    widths = list(map(_narrowest, run))
    slack = frontage - sum(widths)
    # An entry for each half foot by which a plot could be wider.
    growth = luck.shuffled(
        place
        for place, plot in enumerate(run)
        for _ in range(round((_widest(plot) - widths[place]) * 2))
    )
    if slack - len(growth) / 2 > _WIDEST_GANGWAY and slack >= _NARROWEST_SPARE:
        growth = growth[: min(len(growth) * 3 // 4, round((slack - _NARROWEST_SPARE) * 2))]
    for place in growth[: round(slack * 2)]:
        widths[place] += 0.5
    return widths, frontage - sum(widths)
