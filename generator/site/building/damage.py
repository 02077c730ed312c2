"""One cause of damage, followed from the roof down through every level."""

from collections.abc import Callable
from math import dist, sqrt
from typing import Any

from generator.errors import RuinwrightError
from generator.language.stream import Stream
from generator.language.values import as_text
from generator.scenario.data import Data
from generator.scenario.tree import Value
from generator.site.building.forms import form_of
from generator.site.frame import Frame
from generator.site.model import Damage, Exterior, Form, Level, Opening, Outline, Point
from generator.site.shapes import Rect, area_of, is_inside, rectangles_in, turned, with_cuts
from generator.site.space.clearances import WINDOWS, before, faces, floor_of, landings

_HOLE = 2.4
# What each level has suffered. The roof's is under "roof".
Harm = dict[str, list[Damage]]


def damage_building(form: Value, floors: Value, cause: Value, doors: Value, chance: Value) -> Value:
    """`doors` is the state of the outer doors."""
    assert isinstance(floors, Data)
    shape, levels = form_of(form), floors.json["levels"]
    wrecker = _Wrecker(shape, levels, Stream(f"damage {chance}"))
    causes: dict[str, Callable[[], Harm]] = {
        "none": dict,
        "hole": wrecker.hole,
        "leak": wrecker.leak,
        "scorch": lambda: wrecker.corner("fire", 0.3),
        "collapse": lambda: wrecker.corner("collapse", 0.45),
        "gutted": lambda: wrecker.all_over("fire"),
        "fallen": lambda: wrecker.all_over("collapse"),
    }
    if as_text(cause) not in causes:
        raise RuinwrightError(
            f"damage cannot be {as_text(cause)}", f"It takes: {', '.join(causes)}."
        )
    harm, frame, state = (
        causes[as_text(cause)](),
        Frame(shape["lot"], shape["facing"]),
        as_text(doors),
    )
    exterior: Exterior = {
        "doors": [frame.opening(in_state(door, state)) for door in outer_doors(levels["ground"])],
        "damage": next(map(frame.damage, harm.pop("roof", ())), None),
    }
    return Data.of(
        {"levels": harm, "is_total": cause in ("gutted", "fallen"), "exterior": exterior}
    )


def outer_doors(level: Level) -> list[Opening]:
    return [o for o in level["openings"] if o["joins"][0] is None and o["kind"] not in WINDOWS]


def in_state(opening: Opening, state: Any) -> Opening:
    changed = opening.copy()
    changed["state"] = state
    return changed


def share_in(outline: Outline, damage: Damage) -> float:
    """About how much of a room it covers."""
    box = rectangles_in(outline)[0]
    shares = (1 / 6, 1 / 2, 5 / 6)
    points = [(box.left + box.width * x, box.top + box.depth * y) for x in shares for y in shares]
    return sum(is_inside(point, damage["outline"]) for point in points) / len(points)


class _Wrecker:
    def __init__(self, form: Form, levels: dict[str, Level], luck: Stream) -> None:
        self.levels, self.luck, self.walls = levels, luck, form["walls"]
        self.corners = form["own"]["corners"]
        self.footprint = with_cuts(self.corners, form["own"]["cuts"])
        stairs = [stair for level in levels.values() for stair in level["stairs"]]
        self.stairs = [box for s in stairs for box in (Rect(*s["box"]), *landings(s))]

    def _ragged(self, middle: Point, radius: float, points: int = 11) -> Outline:
        reaches = [radius * self.luck.uniform(0.82, 1.12) for _ in range(points)]
        offsets = (turned(reach, 0, 360 * n / points) for n, reach in enumerate(reaches))
        return [[round(middle[0] + x, 1), round(middle[1] + y, 1)] for x, y in offsets]

    def _over(self, point: Point) -> list[str]:
        return [
            key
            for key, level in self.levels.items()
            if any(is_inside(point, room["outline"]) for room in level["rooms"])
        ]

    def hole(self) -> Harm:
        """Where it is clear of walls, doors and stairs on as many levels as can be."""
        rooms = {
            key: [rect for room in level["rooms"] for rect in rectangles_in(room["outline"])]
            for key, level in self.levels.items()
        }
        doors = [
            o
            for level in self.levels.values()
            for o in level["openings"]
            if o["kind"] not in WINDOWS
        ]
        needed = [
            *self.stairs,
            *(before(o, swings=s, reach=3) for o in doors for s in (True, False)),
        ]

        def harm_done(point: Point) -> float:
            box = Rect.about(point, 2.4 * _HOLE, 2.4 * _HOLE)
            homes = [
                next((room for room in rooms[key] if room.covers(box)), None)
                for key in self._over(point)
            ]
            cramped = sum(2 if not room else min(room.width, room.depth) < 11 for room in homes)
            return 9 * any(map(box.shared, needed)) + cramped + 2 * (len(self.levels) - len(homes))

        wide = sorted(rooms["ground"], key=lambda room: -room.area)[:3]
        points = [
            [
                self.luck.uniform(room.left + 3.5, room.right - 3.5),
                self.luck.uniform(room.top + 3.5, room.bottom - 3.5),
            ]
            for _ in range(12)
            for room in wide
        ]
        points.sort(key=harm_done)
        point = next((point for point in points if not self._bars_a_way(point)), points[0])
        outline = self._ragged(point, _HOLE)
        *holed, lowest = sorted(
            self._over(point), key=lambda key: (key == "cellar", key == "ground")
        )
        harm: Harm = {key: [{"kind": "hole", "outline": outline}] for key in ("roof", *holed)}
        return harm | {lowest: [{"kind": "debris", "outline": outline}]}

    def _bars_a_way(self, hole: Point) -> bool:
        box = Rect.about(hole, 2.4 * _HOLE, 2.4 * _HOLE)
        floors = (
            floor_of(level, place, faces(level, place, self.walls))
            for level in self.levels.values()
            for place, room in enumerate(level["rooms"])
            if box.shared(Rect.around(room["outline"]))
        )
        return any(floor.doors_cut_off(floor.mask(box)) for floor in floors)

    def leak(self) -> Harm:
        harm, lowest = self.hole(), "cellar" if "cellar" in self.levels else "ground"
        room = max((room["outline"] for room in self.levels[lowest]["rooms"]), key=area_of)
        box = rectangles_in(room)[0]
        corner = max(box.outline, key=self._from_the_stairs)
        water = _within(self._ragged(corner, 0.75 * min(box.width, box.depth), 20), box)
        return harm | {lowest: [{"kind": "flood", "outline": water}, *harm.get(lowest, ())]}

    def _from_the_stairs(self, point: Point) -> float:
        corners = [corner for box in self.stairs for corner in box.outline]
        street_door = outer_doors(self.levels["ground"])[0]["at"]
        return min(dist(point, other) for other in (*corners, street_door))

    def corner(self, kind: Any, share: float) -> Harm:
        """It stops short of the stairs and the street door."""
        radius, whole = share * sqrt(area_of(self.footprint)), Rect.around(self.corners)
        outermost = [
            c
            for c in self.corners
            if c[0] in (whole.left, whole.right) or c[1] in (whole.top, whole.bottom)
        ]

        def aptness(corner: Point) -> tuple[bool, float]:
            """The first impression tells of it, so it had better be seen from the street."""
            clear = self._from_the_stairs(corner)
            return corner[1] == whole.bottom and clear >= 9, min(radius * 1.2, clear)

        corner = max(self.luck.shuffled(outermost), key=aptness)
        reach = max(5, min(radius, (self._from_the_stairs(corner) - 1) / 1.12))
        outline = _within(self._ragged(corner, reach, 22), whole.grown(2 * (kind == "collapse")))
        keys = dict.fromkeys(("roof", "ground", *(key for p in outline for key in self._over(p))))
        return {key: [{"kind": kind, "outline": outline}] for key in keys if key != "cellar"}

    def all_over(self, kind: Any) -> Harm:
        return {key: [{"kind": kind, "outline": self.footprint}] for key in ("roof", "ground")}


def _within(outline: Outline, box: Rect) -> Outline:
    clamped = [list(box.nearest(point)) for point in outline]
    return [point for n, point in enumerate(clamped) if point != clamped[n - 1]]
