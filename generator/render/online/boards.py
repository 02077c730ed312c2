"""The battle maps that a scenario has: what each shows, and where its grid lies."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil, floor

from generator.render.drawing.geometry import XY
from generator.render.drawing.plan.floor import Floor, Storey
from generator.render.drawing.plan.ground import SQUARE
from generator.render.drawing.plan.outdoors import Street
from generator.render.drawing.plan.storeys import hiding_places, storeys_in_play
from generator.render.online.lights import Light, lights_of
from generator.scenario.tree import Node
from generator.site.model import Level, Piece
from generator.site.shapes import Rect, extent

# Points to the foot, as on the larger printed plans.
SCALE = 5.6
# The feet of open ground round a block and round a building.
_ROADS, _GROUNDS = 30, 10


@dataclass
class Board:
    """All that one map is painted from. It holds nothing that the players must not see."""

    name: str
    # In feet, and in whole squares.
    window: Rect
    storeys: list[Storey]
    lights: list[Light]
    street: Street | None = None
    fixtures: list[Piece] = field(default_factory=list)

    @property
    def squares(self) -> tuple[int, int]:
        return round(self.window.width / SQUARE), round(self.window.depth / SQUARE)

    @property
    def origin(self) -> XY:
        return -self.window.left * SCALE, -self.window.top * SCALE

    @cached_property
    def floors(self) -> list[Floor]:
        corner = self.window.left, self.window.top
        return [
            Floor(replace(storey, grid_from=corner), SCALE, self.origin) for storey in self.storeys
        ]


def street_board(block: Node, places: list[Node]) -> Board:
    """Every ground floor in its place, so that a fight can go in at one door and out at another."""
    street, life = Street.of(block), block.get("life")
    fixtures = [one["spot"].json for one in (life["fixtures"] if isinstance(life, Node) else ())]
    storeys = [storeys_in_play(place)[0] for place in places]
    shown = Rect.joining([Rect(*street.box).grown(_ROADS), *map(extent, fixtures)])
    lights = [light for place in places for light in lights_of(place, 0)]
    return Board("street", _on_grid(shown, Rect(*street.box)), storeys, lights, street, fixtures)


def boards_of(place: Node) -> list[Board]:
    """They share one window, so a token that takes the stairs keeps its square."""
    known, hidden = storeys_in_play(place), hiding_places(place)
    ground = known[0]
    footprint = Rect.around(ground.form["footprint"])
    rooms = [room["outline"] for storey in known.values() for room in storey.level["rooms"]]
    shown = Rect.joining([footprint, *map(Rect.around, rooms)]).grown(_GROUNDS)
    outside = [extent(piece).grown(1) for piece in ground.grounds]
    window = _on_grid(Rect.joining([shown, *outside]), footprint)
    boards = []
    for position, storey in known.items():
        lights = [light for light in lights_of(place, position) if window.has(light.at)]
        boards.append(Board(_name_of(storey.level), window, [storey], lights))
    for position, storey in hidden.items():
        # Room for it on the others would tell that it is there.
        around = [Rect.around(room["outline"]).grown(_GROUNDS) for room in storey.level["rooms"]]
        own = _on_grid(Rect.joining(around), footprint) if position in known else window
        lights = lights_of(place, position, secret=True)
        boards.append(Board(_name_of(storey.level), own, [storey], lights))
    return boards


def _name_of(level: Level) -> str:
    return f"floor-{level['storey']}" if level["sort"] == "upper" else level["sort"]


def _on_grid(shown: Rect, anchor: Rect) -> Rect:
    """The grid starts at the anchor's corner, as it does on paper."""
    left, top, right, bottom = (side / SQUARE for side in shown.moved(-anchor.left, -anchor.top))
    squares = floor(left), floor(top), ceil(right), ceil(bottom)
    return Rect(*(side * SQUARE for side in squares)).moved(anchor.left, anchor.top)
