"""What a room's walls, doors, stairs and damage leave of its floor."""

from math import ceil

from generator.site.model import Level, Opening, Stair
from generator.site.shapes import Rect, Wall, extent, overlaps, wall_at, walls_of
from generator.site.space.floor_space import CELL, FloorSpace

WINDOWS = ("window", "shop")
LANDING = 3
_SWINGING = ("door", "double", "vault", "bars")


def faces(level: Level, place: int, outer_walls: float) -> list[Wall]:
    """A room's walls where furniture meets them, which is clear of their thickness."""
    room = level["rooms"][place]
    others = [(other, walls_of(other["outline"])) for other in level["rooms"] if other is not room]
    found = []
    for wall in walls_of(room["outline"]):
        shared = [(other["walls"], overlaps([wall], walls)) for other, walls in others]
        is_outer = wall.without(part for _, parts in shared for part in parts)
        thickest = max(
            room["walls"], outer_walls * bool(is_outer), *(w for w, on in shared if on), 1
        )
        x, y = wall.point(0, ceil(thickest / 2 / CELL) * CELL)
        found.append(wall._replace(line=y if wall.inward % 180 else x))
    return found


def before(opening: Opening, *, swings: bool, reach: float = 2.5) -> Rect:
    """The floor that a door needs, on the side where it `swings` or on the other."""
    wall = wall_at(opening["at"], opening["width"], opening["angle"] + 180 * (not swings))
    leaf = opening["width"] / (2 if opening["kind"] == "double" else 1)
    return wall.strip(max(reach, leaf + 0.5) if swings and opening["kind"] in _SWINGING else reach)


def landings(stair: Stair) -> list[Rect]:
    if stair["kind"] == "ladder":
        return [Rect(*stair["box"])]
    ends = {"up": [180], "down": [0], "both": [0, 180]}[stair["leads"]]
    return [Rect(*stair["box"]).beyond(stair["angle"] + end, LANDING) for end in ends]


def floor_of(level: Level, place: int, walls: list[Wall]) -> FloorSpace:
    """With whatever stands in the room already. `walls` are its `faces`."""
    room = level["rooms"][place]
    space = FloorSpace(room["outline"])
    for face, wall in zip(walls, walls_of(room["outline"]), strict=True):
        depth = abs(face.line - wall.line)
        space.fill(wall.between(wall.start - CELL, wall.end + CELL).strip(depth))
    doors = [o for o in level["openings"] if place in o["joins"] and o["kind"] not in WINDOWS]
    is_cramped = len(doors) == 1 and space.bounds.area < 60
    for door in doors:
        reach = 2 if is_cramped else 3.5 if max(room["walls"], *_walls_beside(level, door)) else 3
        space.add_door(before(door, swings=door["joins"][1] == place, reach=reach))
    for window in level["openings"]:
        if place in window["joins"] and window["kind"] in WINDOWS:
            space.lit |= space.mask(before(window, swings=True, reach=1.5))
    for stair in level["stairs"]:
        if stair["room"] == place:
            if stair["kind"] == "stair":
                space.fill(Rect(*stair["box"]))
            for landing in landings(stair):
                space.add_door(landing)
    for damage in level["damage"]:
        if damage["kind"] in ("hole", "debris"):
            space.fill(Rect.around(damage["outline"]))
    for piece in (*room["furniture"], *(p for thing in room["things"] for p in thing["pieces"])):
        space.fill(extent(piece))
    return space


def _walls_beside(level: Level, door: Opening) -> list[float]:
    return [level["rooms"][place]["walls"] for place in door["joins"] if place is not None]
