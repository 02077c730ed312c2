"""A site as it is saved: plain data, in feet, in its block's coordinates.

x runs east and y south. An angle is in degrees clockwise from east, so 90 points south.
Rooms are drawn on the center lines of their walls, so neighbors share one.
"""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

Point = Sequence[float]
Outline = list[Point]
# Left, top, right, bottom.
Box = list[float]

Fabric = Literal["masonry", "fence", "earth"]
Through = Literal["door", "window", "wall", "roof", "floor"]

# Symbols that stand for people and dangers. They are drawn in red, and at one size on any plan.
FIGURES = ("person", "dead", "beast", "machine")
SIGNS = ("trap", "alarm", "find", "prize")
# Has a place in a room's key, and is not drawn.
NOTE = "note"


def is_mark(symbol: str) -> bool:
    return symbol in FIGURES or symbol in SIGNS


# A symbol, the x and y of its middle, its turn, its width and its depth. Its back is to the
# north until it is turned clockwise.
Piece = tuple[str, float, float, float, float, float]


class Thing(TypedDict):
    """What a story puts somewhere: a prop, some people, a trap or a find."""

    label: str
    symbol: str
    count: int
    pieces: list[Piece]
    # Whether the recipe declared it, as it does `leader` and `loot 1`. Its label is then no prose.
    cast: bool
    danger: bool
    # For a find: "under the bed".
    holder: str


class Room(TypedDict):
    name: str
    type: str
    # Its number in the key. One that has none is named on the plan.
    number: str
    outline: Outline
    # Clear floor, for the number or the name.
    spot: Point
    # A vault's or a shelter's walls are thicker than this level's others. Else 0.
    walls: float
    wet: bool
    # Only the game master knows that it is there.
    secret: bool
    # What shuts it off: "locked", or nothing.
    shut: str
    # Each kind of damage in it. One that leaves half or more untouched is as "some fire".
    ruin: list[str]
    # Which table says what is seen there: its type, what has happened to it, or "any".
    look: str
    # What the story calls it, if it was cast: "story", or a hoard's "room 3".
    role: str
    furniture: list[Piece]
    things: list[Thing]


class Opening(TypedDict):
    kind: Literal["door", "double", "roller", "arch", "vault", "bars", "window", "shop"]
    state: Literal["shut", "locked", "barred", "boarded", "broken"]
    # Its middle, on a wall's center line.
    at: Point
    width: float
    # Square to the wall, toward the room that it swings into; inward, in an outer wall.
    angle: float
    # Positions in the level's rooms, from 0. The first is None for the outdoors.
    joins: list[int | None]
    # A way in that a story has made, which the players must find.
    secret: NotRequired[bool]


class Stair(TypedDict):
    kind: Literal["stair", "ladder"]
    box: Box
    # The way that one walks to go up.
    angle: float
    leads: Literal["up", "down", "both"]
    room: int


class Damage(TypedDict):
    """A `hole` is in the floor, and `debris` is what fell through it. A `collapse` takes walls."""

    kind: Literal["hole", "debris", "fire", "flood", "collapse"]
    outline: Outline


class Level(TypedDict):
    name: str
    sort: Literal["ground", "cellar", "upper", "attic", "roof"]
    # What a tower's floor was for.
    zone: str
    # The ground floor is 1, and a cellar 0.
    storey: int
    # It has come down, and there is nothing of it to draw.
    fallen: bool
    secret: bool
    rooms: list[Room]
    openings: list[Opening]
    stairs: list[Stair]
    damage: list[Damage]


class Way(TypedDict):
    """A way in. One through a roof or a floor is at a point in its room, and others in a wall."""

    label: str
    letter: str
    through: Through
    level: int
    room: int
    at: Point
    # The way that one walks to come in.
    angle: float
    state: str


class OwnTerms(TypedDict):
    """What the builder needs of a form, on a lot that is turned to have the street to the south."""

    corners: Outline
    cuts: list[Point]
    party: list[tuple[int, float, float, float]]
    grounds: list[Piece]


class Form(TypedDict):
    """A building from outside, as it stood before the war."""

    scheme: str
    lot: Box
    facing: Literal["north", "east", "south", "west"]
    footprint: Outline
    # The largest rectangles in the footprint, largest first. Each has a roof of its own.
    wings: list[Box]
    roof: Literal["flat", "hipped", "gabled", "sawtooth", "vaulted", "stepped", "none"]
    # What marks it from above: steeple, dome, cross, stack, battlements, buttresses, porch, steps.
    trim: list[str]
    fabric: Fabric
    walls: float
    # Pumps, tanks and graves.
    grounds: list[Piece]
    # The stretches of outer wall that stand on a neighbor's line, each as its two ends.
    party: list[Outline]
    # What its scheme was looked for by.
    uses: list[str]
    own: OwnTerms


class Exterior(TypedDict):
    """What the war has done that can be seen from outside."""

    # The ground floor's outer doors, the street door first.
    doors: list[Opening]
    # On the roof. It is the whole footprint, for a building that has burnt or fallen.
    damage: Damage | None


class Stash(TypedDict):
    """What another story has left in a room, or on one `side`: the street or the yard."""

    side: str
    level: int
    room: int
    things: list[Thing]


class Site(TypedDict):
    """The ground floor is the first level, and the others follow from the lowest up."""

    levels: list[Level]
    # In square feet, of all the floors that stand.
    area: int
    ways: list[Way]
    street: list[Thing]
    yard: list[Thing]
    # Those who are elsewhere for now. They have no pieces.
    away: list[Thing]
