"""All of a block's map that anyone may see, but for its lettering.

It is painted from plain public facts, and so once for the game master's copy and the players'.
"""

import json
from functools import lru_cache
from typing import NamedTuple

from generator.language.stream import Stream
from generator.render.drawing import geometry as g
from generator.render.drawing.canvas import Canvas
from generator.render.drawing.geometry import XY, Shape
from generator.render.drawing.map import buildings, cordon, litter
from generator.render.drawing.map.ground import Ground
from generator.render.drawing.map.shell import Shell
from generator.render.drawing.map.spare_lots import spare_lot
from generator.render.drawing.map.street_names import Name, place_names
from generator.render.drawing.map.streets import Streets
from generator.render.drawing.map.texture import Grain
from generator.render.drawing.map.things import enlarged, ground_of, stand
from generator.render.drawing.map.yards import paint_yard
from generator.scenario.tree import Json, Node
from generator.site.fixtures import OWN_ROAD
from generator.site.model import Piece

WIDTH = 540
# How much larger the lettering is on a map that will be printed reduced.
BOOKLET_BOOST = 1.45
LARGEST_NAME = 12.5
LETTER_RADIUS = 7.5
# In points. A smaller fixture is drawn larger than life, so that it can be made out.
_LEAST_FIXTURE = 11


class Scenery(NamedTuple):
    canvas: Canvas
    streets: Streets
    shells: dict[int, Shell]
    names: list[Name]
    signs: list[buildings.Sign]
    # What a label must not hide.
    sights: list[Shape]
    # For each fixture's letter: the edge of the thing, and the way from it to free ground.
    letters: list[tuple[XY, float]]


def scenery_of(block: Node) -> Scenery:
    return _painted(json.dumps(_public_facts(block)))


def _public_facts(block: Node) -> Json:
    def some(node: Node, names: str) -> Json:
        return {name: node[name] for name in names.split()}

    plan, life, shut_in = block["plan"], block.get("life"), block.get("cordon")
    standing = [building for building in block["buildings"] if "use" not in building]
    cleared = [building for building in block["buildings"] if "use" in building]
    return {
        "plan": some(plan, "size box alleys texture"),
        "style": some(block["style"], "south alley crossings trees traffic"),
        "names": some(block["streets"], "north east south west alley"),
        "cordon": shut_in["kind"] if isinstance(shut_in, Node) else "",
        "gate": some(shut_in, "gate side") if isinstance(shut_in, Node) else None,
        "spare": [some(lot, "box facing use") for lot in plan["spare"]]
        + [some(building["lot"], "box facing") | some(building, "use") for building in cleared],
        "buildings": [
            some(building, "key name condition storeys")
            | {"path": building.path, "form": building["form"].json}
            | {"exterior": building["inside"]["exterior"].json}
            for building in standing
        ],
        "fixtures": [one["spot"].json for one in life["fixtures"]]
        if isinstance(life, Node)
        else [],
    }


@lru_cache(maxsize=2)
def _painted(public_facts: str) -> Scenery:
    facts = json.loads(public_facts)
    plan = facts["plan"]
    scale = WIDTH / plan["size"][0]
    canvas = Canvas(WIDTH, round(plan["size"][1] * scale))

    def luck(name: object) -> Stream:
        return Grain(f"{plan['texture']} {name}")

    def ground(box: list[float], facing: str) -> Ground:
        return Ground(canvas, box, facing, luck(box), scale)

    streets = Streets(canvas, plan, facts["style"], luck("streets"))
    shells = [
        Shell(seen, ground(seen["form"]["lot"], seen["form"]["facing"]))
        for seen in facts["buildings"]
    ]
    fixtures = [enlarged(piece, scale, _LEAST_FIXTURE) for piece in facts["fixtures"]]
    sights = [ground_of(piece, scale) for piece in fixtures]
    canvas.taken += sights
    cordon.keep_room(streets, facts["cordon"], facts["gate"], BOOKLET_BOOST)
    letters = [_room_for_letter(streets, piece) for piece in fixtures]
    names = place_names(streets, facts["names"], LARGEST_NAME)
    for shell in shells:
        grounds = [ground_of(enlarged(piece, scale), scale) for piece in shell.form["grounds"]]
        sights += [shell.outline, *shell.doorsteps, *grounds]
    canvas.taken += sights[len(fixtures) :]
    streets.pave()
    buildings.cast_shadows(canvas, shells)
    for lot in facts["spare"]:
        spare_lot(ground(lot["box"], lot["facing"]), lot["use"])
    for shell in shells:
        paint_yard(shell)
    if facts["cordon"] == "flood":
        cordon.flood(streets, luck("cordon"))
    canvas.taken += [_own_road(shell, streets) for shell in shells]
    litter.line_the_curbs(streets)
    litter.strew(streets)
    signs = buildings.paint_buildings(canvas, shells)
    cordon.shut_in(canvas, facts["cordon"], luck("cordon"))
    stand(canvas, fixtures, scale)
    by_key = {shell.seen["key"]: shell for shell in shells}
    return Scenery(canvas, streets, by_key, names, signs, sights, letters)


def _own_road(shell: Shell, streets: Streets) -> Shape:
    """The story may put something there, on the game master's copy."""
    lot = shell.lot
    return lot.box(
        -lot.half * 0.6, -streets.sidewalk - OWN_ROAD * lot.scale * 0.8, lot.half * 0.6, 0
    )


def _room_for_letter(streets: Streets, piece: Piece) -> tuple[XY, float]:
    canvas, radius = streets.canvas, LETTER_RADIUS * BOOKLET_BOOST
    thing = ground_of(piece, streets.scale)
    (left, top, right, bottom), (x, y) = thing.bounds, g.middle(thing)
    sides = [((right, y), 0.0), ((left, y), 180.0), ((x, bottom), 90.0), ((x, top), 270.0)]
    if not streets.block.bounds[0] < x < streets.block.bounds[2]:
        sides.reverse()
    street = g.inset(canvas.page, radius).difference(streets.block.buffer(streets.sidewalk))
    for edge, way in sides:
        at = g.polar(edge, radius + 0.1, way)
        if g.within(street, [at]) and canvas.claim(g.rectangle(at, radius * 1.4, radius * 1.4, 45)):
            return edge, way
    edge, way = max(sides, key=lambda side: streets.block.distance(g.disc(side[0], 1)))
    canvas.taken.append(g.disc(g.polar(edge, radius, way), radius))
    return edge, way
