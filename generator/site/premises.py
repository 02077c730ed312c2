"""A building while a story moves in: its levels, and what each name of a place means in it."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from generator.language.english import ordinal
from generator.language.stream import Stream
from generator.site.annexes import add_overhead, dig_shelter
from generator.site.clearances import WINDOWS, before
from generator.site.damage import share_in
from generator.site.doors import Mason
from generator.site.frame import Frame
from generator.site.furnishings import Furnishings
from generator.site.model import Form, Level, Opening, Point, Room, Stair
from generator.site.props import ACTORS
from generator.site.shapes import Rect, Wall, area_of, is_inside, rectangles_in, with_cuts

OUTSIDE = ("street", "yard")
# For whoever is not here now, and so is in the key but not on the plan.
AWAY = "away"
# What stands in for a sort of room that a building lacks.
_INSTEAD = {
    "store": "back", "kitchen": "back", "office": "small", "bed": "small", "wet": "small",
    "hall": "front",
}  # fmt: skip
PLACES = (
    *OUTSIDE, AWAY, *_INSTEAD, "front", "main", "back", "small", "cellar", "upstairs", "attic",
    "roof", "shelter", "window", "door", "stairs", "entry", "lair", "vault", "here", "outside",
    "hideout", "story", "damage", "any", *ACTORS,
)  # fmt: skip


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
                place = self.named[f"floor {storey}"] = self._chief(len(self.levels) - 1)
                self.room(place)["role"] = f"floor {storey}"

    def room(self, place: Place) -> Room:
        return self.levels[place.level]["rooms"][place.room]

    def mason(self, level: int) -> Mason:
        return Mason(
            self.levels[level], [Wall(*wall) for wall in self.form["own"]["party"]], self.luck
        )

    def rooms_on(self, *levels: int) -> list[Place]:
        return [Place(n, room) for n in levels for room in range(len(self.levels[n]["rooms"]))]

    @property
    def standing(self) -> list[int]:
        return [n for n, level in enumerate(self.levels) if not level["fallen"]]

    def of_sort(self, *sorts: str) -> list[int]:
        return [n for n in self.standing if self.levels[n]["sort"] in sorts]

    def is_a(self, place: Place, *sorts: str) -> bool:
        return not set(sorts).isdisjoint(
            self.furnishings.room_type(self.room(place)["type"]).places
        )

    def area(self, place: Place) -> float:
        return area_of(self.room(place)["outline"])

    def ruin_of(self, place: Place) -> str:
        """The damage that has overtaken a room, if any has."""
        outline = self.room(place)["outline"]
        for damage in self.levels[place.level]["damage"]:
            is_spot = damage["kind"] in ("hole", "debris", "flood")
            if (
                is_inside(Rect.around(damage["outline"]).middle, outline)
                if is_spot
                else share_in(outline, damage) > 0.5
            ):
                return damage["kind"]
        return ""

    def holds(self, place: Place, type: str) -> bool:
        least = self.furnishings.room_type(type).least
        return any(rect.fits(*least) for rect in rectangles_in(self.room(place)["outline"]))

    def has_stairs(self, place: Place) -> bool:
        return any(stair["room"] == place.room for stair in self.levels[place.level]["stairs"])

    def _best(
        self, places: Iterable[Place], worth: Callable[[Place], float] = lambda _: 0
    ) -> Place | None:
        """Of equals, the first; and one that is still a room, before any other."""
        return max(
            places,
            key=lambda p: (self.ruin_of(p) not in ("collapse", "fire"), worth(p)),
            default=None,
        )

    def _chief(self, level: int) -> Place:
        def worth(place: Place) -> float:
            return self.area(place) * (
                0.1 if self.is_a(place, "hall") else 9 if self.is_a(place, "main") else 1
            )

        return max(self.rooms_on(level), key=worth)

    def find(self, name: str, home: int = 0) -> Place:
        """`home` is the level that the story is on."""
        if name in self.named or name in (*OUTSIDE, AWAY):
            return self.named.get(name) or Place(side=name)
        here = self.rooms_on(home)
        anywhere = (
            here if home else self.rooms_on(*self.of_sort("ground", "cellar"), *self.lived_in)
        )
        anywhere = [place for place in anywhere if not self.room(place)["secret"]]
        match name:
            case "main" | "any":
                return self._chief(home)
            case "front":
                return self._chief(home) if home else here[0]
            case "door" | "window":
                return self._at_opening(self.find("front", home), is_window=name == "window")
            case "stairs":
                found = [
                    Place(home, s["room"], near=Rect(*s["box"]).middle)
                    for s in self.levels[home]["stairs"]
                ]
                return found[0] if found else self.find("back", home)
            case "back":
                rear = [p for p in here[1:] if not self.is_a(p, "hall", "wet", "main")]
                return (
                    self._best(rear, lambda p: self.area(p) * (9 if self.is_a(p, "back") else 1))
                    or here[-1]
                )
            case "small":
                spare = [
                    p
                    for p in anywhere[1:]
                    if not (self.is_a(p, "hall", "wet", "main") or self.room(p)["look"] == "any")
                ]
                return self._best(spare, self._snugness) or here[-1]
            case "cellar" | "upstairs":
                levels = self.of_sort("cellar") if name == "cellar" else self.of_sort("upper")
                return (
                    self._chief(levels[0])
                    if levels
                    else self.find("back" if name == "cellar" else "main")
                )
            case "damage":
                return self._at_damage()
            case "attic" | "roof" | "shelter":
                self.named[name] = self._annex(name)
                return self.named[name]
        alike = [p for p in anywhere if self.is_a(p, name) or self.room(p)["type"] == name]
        return self._best(alike) or self.find(_INSTEAD.get(name, "back"), home)

    @property
    def lived_in(self) -> list[int]:
        """The upper floors, but for a tower's, which have stories of their own."""
        uppers = self.of_sort("upper")
        return [
            n
            for n in uppers
            if not any(room["role"].startswith("floor") for room in self.levels[n]["rooms"])
        ]

    def _snugness(self, place: Place) -> float:
        doors = [
            o
            for o in self.levels[place.level]["openings"]
            if place.room in o["joins"] and o["kind"] not in WINDOWS
        ]
        is_closed = len(doors) == 1 and not self.has_stairs(place)
        return (
            4 * is_closed
            + 2 * (place.level == 0)
            + self.is_a(place, "small")
            - abs(self.area(place) - 90) / 100
        )

    def _at_opening(self, place: Place, *, is_window: bool) -> Place:
        openings = [o for o in self.levels[place.level]["openings"] if place.room in o["joins"]]
        alike = [o for o in openings if (o["kind"] in WINDOWS) == is_window] or openings
        outer = [o for o in alike if o["joins"][0] is None] or alike
        return place.by(
            before(outer[0], swings=outer[0]["joins"][1] == place.room, reach=3).middle
            if outer
            else None
        )

    def _at_damage(self) -> Place:
        hit = [(d, n) for n, level in enumerate(self.levels) for d in level["damage"]]
        for damage, level in sorted(
            hit, key=lambda pair: (pair[0]["kind"] != "flood", pair[0]["kind"] == "debris")
        ):
            worst = max(
                self.rooms_on(level),
                key=lambda p: (
                    bool(self.ruin_of(p)),
                    share_in(self.room(p)["outline"], damage),
                    self.area(p),
                ),
            )
            return worst.by(Rect.around(damage["outline"]).middle)
        return self.find("main")

    def _annex(self, sort: str) -> Place:
        """A wreck has no attic or roof, and with no yard to spare a shelter is in the cellar."""
        if sort != "shelter":
            is_wreck = any(d["outline"] == self.footprint for d in self.levels[0]["damage"])
            if not is_wreck and add_overhead(self.levels, sort, self.footprint, self.furnishings):
                return Place(len(self.levels) - 1)
            return self.find("cellar" if is_wreck and sort == "attic" else "upstairs")
        for level in self.of_sort("cellar"):
            if dig_shelter(self.mason(level), self.footprint, self.frame.width, self.furnishings):
                return self.rooms_on(level)[-1]
        cellar = self.rooms_on(*self.of_sort("cellar"))
        roomy = [place for place in cellar if self.holds(place, "shelter")] or cellar
        place = self._best(roomy, self._snugness) or self.find("small")
        self.refit(place, "shelter")
        return place

    def lock(self, door: Opening, place: Place) -> None:
        """An arch is walled in to take a door."""
        if door["kind"] in ("arch", "roller"):
            door["kind"], door["width"] = "door", min(3, door["width"])
        door["state"] = self.room(place)["shut"] = "locked"

    def refit(self, place: Place, type: str) -> None:
        room, sort = self.room(place), self.furnishings.room_type(type)
        room["type"], room["look"], room["name"], room["wet"] = type, type, sort.name, sort.is_wet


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
