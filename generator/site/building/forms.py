"""A building from outside: which scheme it has, and where on its lot it stands."""

from typing import Any

from generator.errors import RuinwrightError
from generator.language.stream import Stream
from generator.language.values import as_list, as_text, as_whole
from generator.scenario.data import Data
from generator.scenario.tree import Fields, Value
from generator.site.building import grids
from generator.site.building.grids import Grid, half_feet
from generator.site.frame import Frame
from generator.site.model import Form, Piece
from generator.site.reading.entries import Span, entries_of
from generator.site.reading.furnishings import Furnishings, furnishings_of
from generator.site.reading.props import read_clause
from generator.site.reading.schemes import Scheme, read_scheme, suited
from generator.site.shapes import Rect, rectangles_in, walls_of, with_cuts
from generator.site.space.arranging import Arranger
from generator.site.space.floor_space import FloorSpace

_YARD, _LEAST_YARD = 14, 3
# A gap beside a shop that is narrower than this is built over.
_GANGWAY = 3


def shape_building(
    lot: Value,
    uses: Value,
    storeys: Value,
    schemes: Value,
    room_types: Value,
    furniture: Value,
    chance: Value,
) -> Value:
    """`uses` are tried in turn. With no `lot`, it stands alone on one of its own."""
    luck, furnishings = Stream(f"form {chance}"), furnishings_of(room_types, furniture)
    wanted = [as_text(use) for use in as_list(uses)]
    if not (names := suited(entries_of(schemes), wanted, as_whole(storeys))):
        raise RuinwrightError(f"no scheme is for {wanted[0]}", "Add one to ruins.schemes.")
    given: Any = lot
    frame = Frame(given["box"], given["facing"]) if isinstance(lot, Fields) else None
    candidates = (
        read_scheme(entries_of(schemes), n, furnishings.room_types) for n in luck.shuffled(names)
    )
    first = scheme = next(candidates)
    while frame and not _has_room(scheme, frame):
        if (scheme := next(candidates, first)) is first:
            break
    scheme = scheme.mirrored() if luck.chance(0.5) else scheme
    box, facing = (list(given["box"]), given["facing"]) if frame else _own_lot(scheme)
    form = _form(scheme, Frame(box, facing), furnishings, luck, is_alone=frame is None)
    return Data.of(form | {"lot": box, "facing": facing, "uses": wanted})


def _margins(scheme: Scheme) -> tuple[float, Span]:
    return scheme.entry.span("sides", "0").least, scheme.entry.span("setback", "0")


def _has_room(scheme: Scheme, frame: Frame) -> bool:
    (sides, setback), ground = _margins(scheme), scheme.ground
    depth = grids.least(ground.deep) + setback.least
    return grids.least(ground.across) + 2 * sides <= frame.width and depth <= frame.depth


def _own_lot(scheme: Scheme) -> tuple[list[float], str]:
    """Its long way runs east and west, which suits a page."""
    (sides, setback), ground = _margins(scheme), scheme.ground
    width, depth = (min(grids.most(t), grids.least(t) * 1.25) for t in (ground.across, ground.deep))
    across, back = half_feet(width + 2 * sides), half_feet(depth + setback.least + _YARD)
    return ([0, 0, back, across], "west") if depth > width else ([0, 0, across, back], "south")


def _standing(scheme: Scheme, frame: Frame, luck: Stream) -> Rect:
    (sides, setback), across, deep = _margins(scheme), scheme.ground.across, scheme.ground.deep
    widest = min(grids.most(across), frame.width - 2 * sides)
    if sides:
        width = half_feet(luck.uniform(min(grids.least(across), widest), widest))
        left = half_feet(sides + (frame.width - 2 * sides - width) * luck.uniform(0.3, 0.7))
    else:
        width = frame.width if frame.width - widest < _GANGWAY else half_feet(widest)
        left = luck.choice((0, frame.width - width))
    spare = max(0, frame.depth - grids.least(deep) - setback.least - _YARD)
    front = frame.depth - half_feet(
        luck.uniform(setback.least, min(setback.most, setback.least + spare))
    )
    shallowest = min(grids.least(deep), front - _LEAST_YARD)
    depth = luck.uniform(shallowest, max(shallowest, min(grids.most(deep), front - _YARD)))
    return Rect(left, front - half_feet(depth), left + width, front)


def _form(
    scheme: Scheme, frame: Frame, furnishings: Furnishings, luck: Stream, *, is_alone: bool
) -> Any:
    box, ground = _standing(scheme, frame, luck), scheme.ground
    grid = Grid(
        grids.ruled(ground.across, box.left, box.right, luck),
        grids.ruled(ground.deep, box.top, box.bottom, luck),
    )
    corners, cuts = grid.points(grids.footprint_corners(ground)), grids.cut_corners(ground, grid)
    outline = with_cuts(corners, cuts)
    party = [
        wall
        for wall in walls_of(outline)
        if not (is_alone or wall.inward % 180) and wall.line in (0, frame.width)
    ]
    grounds = _grounds(scheme, frame, box, furnishings, luck)
    return {
        "scheme": scheme.entry.name,
        "footprint": frame.outline(outline),
        "wings": [frame.box(wing) for wing in rectangles_in(corners)],
        "roof": scheme.roof,
        "trim": scheme.trim,
        "fabric": scheme.fabric,
        "walls": scheme.entry.span("walls", "1").least,
        "grounds": frame.pieces(grounds),
        "party": [frame.outline([wall.point(wall.start), wall.point(wall.end)]) for wall in party],
        "own": {"corners": corners, "cuts": cuts, "party": party, "grounds": grounds},
    }


def _grounds(
    scheme: Scheme, frame: Frame, box: Rect, furnishings: Furnishings, luck: Stream
) -> list[Piece]:
    plots = {
        "street": Rect(1, box.bottom + 4, frame.width - 1, frame.depth),
        "yard": Rect(1, 1, frame.width - 1, box.top - 3),
    }
    arrangers = {
        name: Arranger(FloorSpace(plot.outline), [], luck)
        for name, plot in plots.items()
        if plot.depth > 1
    }
    pieces = []
    for clause in map(read_clause, scheme.entry.clauses("grounds")):
        name = scheme.entry.choose("grounds", clause.piece, furnishings.furniture, "furniture")
        place = scheme.entry.choose("grounds", clause.place, plots, "place")
        for number in range(clause.number if place in arrangers else 0):
            x = frame.width * (number + 0.5) / clause.number
            pieces += arrangers[place].near(furnishings.group(name), [x, plots[place].middle[1]])
    return pieces


def form_of(data: Value) -> Form:
    assert isinstance(data, Data)
    form: Form = data.json
    return form
