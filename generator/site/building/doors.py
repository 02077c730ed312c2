"""Cutting doors and windows in the walls of one level."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from generator.language.stream import Stream
from generator.site.model import Level, Opening
from generator.site.shapes import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    Rect,
    Wall,
    area_of,
    overlaps,
    wall_at,
    walls_of,
)
from generator.site.space.clearances import WINDOWS, before

SIDES = {"street": (NORTH,), "yard": (SOUTH,), "side": (EAST, WEST)}
_WIDTHS = {"door": 3, "double": 5, "roller": 9, "vault": 3.5, "bars": 3}
_NARROWEST = 2.5
_JAMB = 0.75
# A door does not swing into a room of fewer square feet.
_CRAMPED = 45
_BAY = 9


class Mason:
    def __init__(self, level: Level, party: Sequence[Wall], luck: Stream) -> None:
        self.level, self.party, self.luck = level, party, luck
        self.walls = [walls_of(room["outline"]) for room in level["rooms"]]

    def between(self, one: int, other: int) -> list[Wall]:
        """Facing into the second room."""
        return overlaps(self.walls[other], self.walls[one])

    def outer(self, place: int, facing: Iterable[int] = (NORTH, SOUTH, EAST, WEST)) -> list[Wall]:
        """Those that have the open air beyond them. `facing` is inward, and in order of choice."""
        others = [wall for n, walls in enumerate(self.walls) if n != place for wall in walls]
        walls = [
            part for wall in self.walls[place] for part in wall.without([*others, *self.party])
        ]
        return [
            wall
            for inward in facing
            for wall in sorted(walls, key=lambda wall: wall.line * (-1 if inward == NORTH else 1))
            if wall.inward == inward
        ]

    def spots(self, walls: Iterable[Wall], kind: str, *, centered: bool) -> Iterator[Opening]:
        """Where an opening could go, the best first, clear of stairs, holes and other openings."""
        solid = [Rect(*stair["box"]) for stair in self.level["stairs"]]
        solid += [Rect.around(d["outline"]) for d in self.level["damage"] if d["kind"] == "hole"]
        taken = [wall_at(o["at"], o["width"] + 1, o["angle"]) for o in self.level["openings"]]
        swings = [
            before(o, swings=True) for o in self.level["openings"] if o["kind"] not in WINDOWS
        ]
        for is_particular in (True, False):
            for wall in (part for whole in walls for part in whole.without(taken)):
                widest = min(8, max(4, wall.length // 2)) if kind == "arch" else _WIDTHS[kind]
                width = min(widest, wall.length - 2 * _JAMB) if is_particular else _NARROWEST
                first, last = wall.start + _JAMB + width / 2, wall.end - _JAMB - width / 2
                if width < (_WIDTHS[kind] - 2 if kind == "roller" else _NARROWEST) or first > last:
                    continue
                wanted = (first + last) / 2 if centered else self.luck.choice((first, last))
                steps = [wanted, *(first + n for n in range(int(last - first) + 1)), last]
                for along in sorted(steps, key=lambda step: abs(step - wanted)):
                    gap = wall.between(along - width / 2, along + width / 2)
                    zone = Rect.around([gap.point(gap.start, -2.5), gap.point(gap.end, 3)])
                    if not any(map(zone.shared, [*solid, *swings] if is_particular else solid)):
                        yield _opening(kind, gap)

    def _cut(
        self, walls: list[Wall], kind: str, count: int, joins: list[int | None], *, centered: bool
    ) -> list[Opening]:
        """Several alike share the first wall evenly."""
        shares = [walls]
        if count > 1 and walls:
            wall, step = walls[0], walls[0].length / count
            starts = (wall.start + step * number for number in range(count))
            shares = [[wall.between(start, start + step)] for start in starts]
        found = (next(self.spots(s, kind, centered=centered or count > 1), None) for s in shares)
        return [self.add(door, joins) for door in found if door]

    def join(
        self, one: int, other: int, kind: str, count: int = 1, *, is_locked: bool = False
    ) -> bool:
        rooms, beyond = self.level["rooms"], other
        if area_of(rooms[other]["outline"]) < min(_CRAMPED, area_of(rooms[one]["outline"])):
            one, other = other, one
        walls = sorted(self.between(one, other), key=lambda wall: -wall.length)
        doors = self._cut(walls, kind, count, [one, other], centered=kind != "door")
        for door in doors if is_locked else ():
            door["state"] = rooms[beyond]["shut"] = "locked"
        return bool(doors)

    def open_out(self, place: int, side: str, kind: str, count: int) -> bool:
        """On that side of the building if it can be, and else on any but the street."""
        walls = self.outer(place, dict.fromkeys((*SIDES[side], EAST, WEST, SOUTH)))
        is_centered = kind != "door" or (side == "street" and self.luck.chance(0.5))
        return bool(self._cut(walls, kind, count, [None, place], centered=is_centered))

    def add(self, opening: Opening, joins: list[int | None]) -> Opening:
        self.level["openings"].append(opening | {"joins": joins})
        return self.level["openings"][-1]

    def glaze(self, place: int, sort: str) -> None:
        taken = [wall_at(o["at"], o["width"], o["angle"]) for o in self.level["openings"]]
        flights = [Rect(*stair["box"]).grown(1) for stair in self.level["stairs"]]
        for wall in (part for whole in self.outer(place) for part in whole.without(taken)):
            if sort == "shop" and wall.inward == NORTH and wall.length > 5:
                count = int(wall.length // 13) + 1
                kind, width = "shop", (wall.length - 1.5) / count - 1.5
            else:
                count, kind, width = (
                    max(int(wall.length >= 5.5), int(wall.length // _BAY)),
                    "window",
                    3,
                )
            for number in range(count):
                along = wall.start + round(wall.length * (number + 0.5) / count, 1)
                gap = wall.between(along - width / 2, along + width / 2)
                if not any(map(gap.strip(1).shared, flights)):
                    self.add(_opening(kind, gap), [None, place])

    def reached(self, start: int) -> set[int]:
        found = [start]
        for place in found:
            found += {
                other
                for opening in self.level["openings"]
                for other in opening["joins"]
                if place in opening["joins"] and other is not None and other not in found
            }
        return set(found)


def _opening(kind: Any, gap: Wall) -> Opening:
    at = [round(part, 2) for part in gap.point((gap.start + gap.end) / 2)]
    return {
        "kind": kind,
        "state": "shut",
        "at": at,
        "width": round(gap.length, 2),
        "angle": gap.inward,
        "joins": [],
    }
