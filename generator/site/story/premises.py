"""A building while a story moves in: its levels, and what can be asked of its rooms."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from generator.language.english import ordinal
from generator.language.stream import Stream
from generator.site.building.damage import share_in
from generator.site.building.doors import Mason
from generator.site.frame import Frame
from generator.site.model import Form, Level, Opening, Outline, Point, Room, Stair
from generator.site.reading.furnishings import Furnishings
from generator.site.shapes import Rect, Wall, area_of, is_inside, rectangles_in, with_cuts

OUTSIDE = ("street", "yard")
# For whoever is not here now, and so is in the key but not on the plan.
AWAY = "away"


@dataclass(frozen=True)
class Place:
    """A room, by its level's position and its own; or one `side` of the building."""

    level: int = 0
    room: int = 0
    side: str = ""
    near: Point | None = field(default=None, compare=False)

    def by(self, point: Point | None) -> "Place":
        return replace(self, near=point)


class Premises:
    def __init__(
        self, form: Form, furnishings: Furnishings, luck: Stream, *, is_hoard: bool
    ) -> None:
        self.form, self.furnishings, self.luck, self.is_hoard = form, furnishings, luck, is_hoard
        self.frame = Frame(form["lot"], form["facing"])
        self.footprint = with_cuts(form["own"]["corners"], form["own"]["cuts"])
        self.levels: list[Level] = []
        # The names that stories have given, such as "lair" and "meat locker".
        self.named: dict[str, Place] = {}

    def raise_levels(
        self, plans: dict[str, Level], harm: Any, storeys: int, floors: dict[int, str]
    ) -> None:
        """`floors` are those of a tower that are to be drawn, each with its zone."""
        uppers = [key for key in plans if key not in ("ground", "cellar")]
        wanted = [
            (key, storey)
            for key, storey in (("ground", 1), ("cellar", 0), ("upper", max(2, storeys)))
            if key in plans
        ]
        wanted += [
            (zone if zone in plans else uppers[0], n) for n, zone in floors.items() if uppers
        ]
        for key, storey in wanted:
            level = deepcopy(plans[key])
            level["storey"], level["damage"] = storey, harm["levels"].get(key, [])
            level["fallen"] = harm["is_total"] and level["sort"] == "upper"
            own_name = key in ("ground", "cellar", "upper") and level["name"]
            level["name"] = own_name or _name_of(storey, stands_for_all=key == "upper")
            if harm["is_total"]:
                level["stairs"] = _below_ground(level, plans.get("cellar"))
            self.levels.append(level)
            if storey in floors and key != "upper":
                place = self.named[f"floor {storey}"] = self.chief_room(len(self.levels) - 1)
                self.room(place)["role"], level["zone"] = f"floor {storey}", key

    def room(self, place: Place) -> Room:
        return self.levels[place.level]["rooms"][place.room]

    def mason(self, level: int) -> Mason:
        party = [Wall(*wall) for wall in self.form["own"]["party"]]
        return Mason(self.levels[level], party, self.luck)

    def rooms_on(self, *levels: int) -> list[Place]:
        return [Place(n, room) for n in levels for room in range(len(self.levels[n]["rooms"]))]

    @property
    def standing(self) -> list[int]:
        return [n for n, level in enumerate(self.levels) if not level["fallen"]]

    def of_sort(self, *sorts: str) -> list[int]:
        return [n for n in self.standing if self.levels[n]["sort"] in sorts]

    def is_a(self, place: Place, *sorts: str) -> bool:
        places = self.furnishings.room_type(self.room(place)["type"]).places
        return any(sort in places for sort in sorts)

    def area(self, place: Place) -> float:
        return area_of(self.room(place)["outline"])

    def ruins_in(self, place: Place) -> list[str]:
        outline, found = self.room(place)["outline"], list[str]()
        for damage in self.levels[place.level]["damage"]:
            kind, share = damage["kind"], share_in(outline, damage)
            if kind in ("hole", "debris"):
                found += [kind] * is_inside(Rect.around(damage["outline"]).middle, outline)
            elif share > 0.5:
                found.append(kind)
            elif share or _reaches_into(damage["outline"], outline):
                found.append(f"some {kind}")
        return found

    def ruin_of(self, place: Place) -> str:
        """The damage that has overtaken a room, if any has."""
        return next((kind for kind in self.ruins_in(place) if not kind.startswith("some")), "")

    def holds(self, place: Place, type: str) -> bool:
        return self.furnishings.room_type(type).fits_in(self.room(place)["outline"])

    def has_stairs(self, place: Place) -> bool:
        stairs = [] if place.side else self.levels[place.level]["stairs"]
        return any(stair["room"] == place.room for stair in stairs)

    def openings(self, place: Place) -> list[Opening]:
        return [o for o in self.levels[place.level]["openings"] if place.room in o["joins"]]

    def chief_room(self, level: int) -> Place:
        def worth(place: Place) -> float:
            weight = 0.1 if self.is_a(place, "hall") else 9 if self.is_a(place, "main") else 1
            return self.area(place) * weight

        return max(self.rooms_on(level), key=worth)

    def is_in_a_tower(self, level: int) -> bool:
        """Such a floor has a story of its own."""
        return any(room["role"].startswith("floor") for room in self.levels[level]["rooms"])

    @property
    def ordinary_rooms(self) -> list[Place]:
        """Those that the building's story may use as it likes."""
        levels = [n for n in self.of_sort("ground", "cellar", "upper") if not self.is_in_a_tower(n)]
        return [place for place in self.rooms_on(*levels) if not self.room(place)["secret"]]

    @property
    def is_wreck(self) -> bool:
        return any(damage["outline"] == self.footprint for damage in self.levels[0]["damage"])

    def lock(self, door: Opening, place: Place) -> None:
        """An arch is walled in to take a door."""
        if door["kind"] in ("arch", "roller"):
            door["kind"], door["width"] = "door", min(3, door["width"])
        door["state"] = self.room(place)["shut"] = "locked"

    def break_open(self, place: Place) -> None:
        """A door that also guards the room beyond it stays as it is."""
        rooms = self.levels[place.level]["rooms"]
        self.room(place)["shut"] = ""
        for door in self.openings(place):
            is_needed = any(rooms[n]["shut"] for n in door["joins"] if n is not None)
            if door["state"] == "locked" and not is_needed:
                door["state"] = "broken"

    def refit(self, place: Place, type: str) -> None:
        room, sort = self.room(place), self.furnishings.room_type(type)
        room["type"], room["look"], room["name"], room["wet"] = type, type, sort.name, sort.is_wet


def _reaches_into(damage: Outline, room: Outline) -> bool:
    """By more than the thickness of a wall."""
    floors = [rect.grown(-1) for rect in rectangles_in(room)]
    return any(floor.has(point) for floor in floors for point in damage) or any(
        is_inside(corner, damage) for floor in floors for corner in floor.corners
    )


def _below_ground(level: Level, cellar: Level | None) -> list[Stair]:
    """The stairs that are left when the upper floors have gone."""
    if level["sort"] != "ground":
        return level["stairs"] if level["sort"] == "cellar" else []
    boxes = [stair["box"] for stair in cellar["stairs"]] if cellar else []
    return [stair | {"leads": "down"} for stair in level["stairs"] if stair["box"] in boxes]


def _name_of(storey: int, *, stands_for_all: bool) -> str:
    """Of floors that are alike, the top one is drawn."""
    if storey < 2:
        return ("Cellar", "Ground floor")[storey]
    if not stands_for_all:
        return f"{ordinal(storey)} floor"
    below = "2nd" if storey == 3 else f"2nd to {ordinal(storey - 1)}"
    return "Upstairs" if storey == 2 else f"{ordinal(storey)} floor ({below} alike)"
