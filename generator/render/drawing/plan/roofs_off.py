"""A block with every ground floor in its place, whole or in parts."""

from generator.errors import RuinwrightError
from generator.render.drawing.canvas import NONE, Canvas
from generator.render.drawing.furniture import furnish
from generator.render.drawing.geometry import XY
from generator.render.drawing.plan.captions import Captions, letter_stairs, value_things
from generator.render.drawing.plan.floor import Floor, Storey
from generator.render.drawing.plan.labels import Labels
from generator.render.drawing.plan.outdoors import Outdoors, Street
from generator.render.drawing.plan.painting import paint_floors
from generator.render.drawing.plan.scale_note import scale_note
from generator.render.drawing.plan.signposts import ROAD, Signposts
from generator.render.drawing.plan.storeys import storeys_of
from generator.scenario.tree import Node
from generator.site.lots import SIDEWALK
from generator.site.shapes import Rect, extent

_LARGEST_SCALE = 3.8
# Columns and rows.
_CUTS = {1: (1, 1), 2: (2, 1), 4: (2, 2)}
# The least that a part shows of the next, in feet.
_OVERLAP = 5


def roofs_off(
    block: Node, part: int = 1, parts: int = 1, width: float = 540, height: float = 560
) -> Canvas:
    """Halves are the west and the east. Quarters run west to east, the northern two first."""
    if parts not in _CUTS or not 1 <= part <= parts:
        raise RuinwrightError("a block is drawn in 1, 2 or 4 parts, which are counted from 1")
    plan = block["plan"]
    storeys = [storeys_of(left["place"], left["placed"])[0] for left in block["stashes"]]
    scale, window = _window(plan, storeys, part, parts, (width, height))
    canvas = Canvas(round(window.width, 1), round(window.depth, 1))
    outdoors = Outdoors(canvas, Street.of(block), scale, (-window.left, -window.top))
    floors = [Floor(storey, scale, outdoors.origin) for storey in storeys]
    floors = [f for f in floors if f.rect(f.form["lot"]).grown(3 * scale).meets(outdoors.page)]
    for floor in floors:
        floor.things = [thing for thing in floor.things if thing["symbol"] != "find"]
    outdoors.paint(floors)
    paint_floors(canvas, floors)
    _letter(canvas, block, outdoors, floors)
    for building in block["buildings"]:
        canvas.hotspot(outdoors.rect(building["lot"]["box"]).corners, building.path)
    canvas.shape(outdoors.page.grown(-0.6).corners, NONE, 1.2)
    return canvas


def _window(
    plan: Node, storeys: list[Storey], part: int, parts: int, page: XY
) -> tuple[float, Rect]:
    """The scale that suits every part, and this one's bounds in points from the block's 0, 0."""
    curb, (columns, rows) = Rect(*plan["box"]).grown(SIDEWALK), _CUTS[parts]
    pieces = [piece for storey in storeys for thing in storey.outside for piece in thing["pieces"]]
    things = Rect.joining([curb, *(extent(piece).grown(2) for piece in pieces)])

    def bounds(number: int, scale: float) -> Rect:
        sides = list(Rect.joining([things, curb.grown(ROAD / scale)]))
        row, column = divmod(number, columns)
        for axis, count, half in ((0, columns, column), (1, rows, row)):
            if count > 1:
                sides[axis + 2 * (not half)] = curb.middle[axis] + _OVERLAP * (-1 if half else 1)
        return Rect(*sides)

    def fits(rect: Rect, scale: float) -> bool:
        return rect.width * scale <= page[0] and rect.depth * scale <= page[1]

    scale = _LARGEST_SCALE
    while scale > 0.3 and not all(fits(bounds(n, scale), scale) for n in range(parts)):
        scale -= 0.04
    window = own = bounds(part - 1, scale)
    # A building that the edge would cut is shown whole, where the page has room.
    for storey in storeys:
        walls = Rect.around(storey.form["footprint"]).grown(3)
        wider = Rect.joining([window, walls])
        if walls.meets(own.grown(-_OVERLAP)) and fits(wider, scale):
            window = wider
    return scale, Rect(*(side * scale for side in window))


def _letter(canvas: Canvas, block: Node, outdoors: Outdoors, floors: list[Floor]) -> None:
    labels = Labels(outdoors.page.grown(-2.5))
    signposts, captions = Signposts(labels, outdoors.curb), Captions(labels, {})
    scale_note(canvas, labels)
    for floor in floors:
        value_things(labels, floor)
        letter_stairs(labels, floor)
    # Fixtures that stand far out in the road are left to the block's map.
    life = block.get("life")
    fixtures = [
        (fixture, rect)
        for fixture in (life["fixtures"] if isinstance(life, Node) else ())
        if outdoors.page.covers(rect := outdoors.rect(list(extent(fixture["spot"].json))))
    ]
    furnish(canvas, [f["spot"].json for f, _ in fixtures], outdoors.scale, outdoors.origin)
    labels.value([rect for _, rect in fixtures], 2)
    for building in block["buildings"]:
        lot, facing = outdoors.rect(building["lot"]["box"]), building["lot"]["facing"]
        if labels.page.has(signposts.at_curb(facing, lot)):
            signposts.building(str(building["key"]), str(building.get("name", "")), lot, facing)
    for fixture, rect in fixtures:
        captions.name_beside(rect, str(fixture["thing"]["name"]).lower())
    signposts.streets(block["streets"], next(iter(outdoors.alleys), None))
    captions.paint(canvas)
    signposts.paint(canvas)
    labels.paint_words(canvas)
