"""The walls of a building: its scheme's maps given sizes, stairs, doors and windows."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import ceil
from typing import Any, NamedTuple

from generator.errors import RuinwrightError
from generator.language.stream import Stream
from generator.language.values import as_text, as_whole
from generator.scenario.data import Data, Written
from generator.scenario.tree import Value
from generator.site.building import grids, stairs
from generator.site.building.doors import SIDES, Mason
from generator.site.building.forms import form_of
from generator.site.building.grids import Grid
from generator.site.building.stairs import Stop
from generator.site.model import Form, Level, Outline, Room
from generator.site.reading.entries import entries_of
from generator.site.reading.furnishings import Furnishings, furnishings_of
from generator.site.reading.schemes import (
    OUTDOORS,
    Floor,
    Scheme,
    read_floor,
    read_scheme,
    suited,
)
from generator.site.shapes import CUT, NORTH, Rect, Wall, corners_of, rectangles_in, with_cuts
from generator.site.space.clearances import faces, floor_of

_SPLITS = 20
_STAIRS_TRIED = 16


class Split(NamedTuple):
    """One try. Its levels are the ground, then the cellar, then the upper floor or a tower's."""

    scheme: str
    levels: dict[str, Level]
    # What is wrong with it, and how much that matters.
    flaws: dict[str, float]


def lay_out_floors(
    form: Value,
    storeys: Value,
    over: Value,
    schemes: Value,
    floor_plans: Value,
    room_types: Value,
    furniture: Value,
    chance: Value,
) -> Value:
    """`over` is what a shared upper floor must be for, if the scheme has none of its own."""
    builder = Builder(
        form_of(form),
        entries_of(floor_plans),
        furnishings_of(room_types, furniture),
        Stream(f"floors {chance}"),
    )
    best = builder.best(entries_of(schemes), as_whole(storeys), as_text(over or ""))
    return Data.of({"scheme": best.scheme, "levels": best.levels, "flaws": list(best.flaws)})


def bare_room(type: str, outline: Outline, furnishings: Furnishings) -> Room:
    sort = furnishings.room_type(type)
    return {
        "name": sort.name, "type": type, "number": "", "outline": outline, "spot": [0, 0],
        "walls": sort.walls, "wet": sort.is_wet, "secret": False, "shut": "", "ruin": [],
        "look": type, "role": "", "furniture": [], "things": [],
    }  # fmt: skip


def bare_level(name: str, sort: Any, rooms: list[Room]) -> Level:
    return {
        "name": name, "sort": sort, "zone": "", "storey": 1, "fallen": False, "secret": False,
        "rooms": rooms, "openings": [], "stairs": [], "damage": [],
    }  # fmt: skip


class _Storey(NamedTuple):
    plan: Floor
    letters: dict[str, int]
    mason: Mason


class Builder:
    def __init__(self, form: Form, shared: Written, furnishings: Furnishings, luck: Stream) -> None:
        self.form, self.shared, self.furnishings, self.luck = form, shared, furnishings, luck
        self.party = [Wall(*wall) for wall in form["own"]["party"]]
        self._flaws: dict[str, float] = {}

    def best(self, schemes: Written, storeys: int, over: str) -> Split:
        """The first with no flaw, or else the least flawed."""
        tried = []
        for split in self._splits(schemes, storeys, over):
            tried.append(split)
            if not split.flaws:
                break
        return min(tried, key=lambda split: sum(split.flaws.values()))

    def _splits(self, schemes: Written, storeys: int, over: str) -> Iterator[Split]:
        corners, luck = self.form["own"]["corners"], self.luck
        # Its own scheme stays in the running, though a pack has since put another first.
        own = [self.form["scheme"]] * (self.form["scheme"] in schemes)
        names = dict.fromkeys([*suited(schemes, self.form["uses"], storeys), *own])
        read = [read_scheme(schemes, name, self.furnishings.room_types) for name in names]
        strains = [
            (fit[1], scheme)
            for scheme in (*read, *(scheme.mirrored() for scheme in read))
            if (fit := grids.fitted(scheme.ground, corners, luck))
            and grids.cut_corners(scheme.ground, fit[0]) == self.form["own"]["cuts"]
        ]
        if not strains:
            hint = "Reroll the whole building, to give it a new footprint."
            raise RuinwrightError(f"the scheme {self.form['scheme']} no longer fits here", hint)
        slightest = min(strain for strain, _ in strains)
        fitting = luck.shuffled(scheme for strain, scheme in strains if strain <= slightest + 0.5)
        for number in range(_SPLITS):
            # Each has a few tries before the next, or the easiest to lay out would always win.
            yield self._split(fitting[number // 4 % len(fitting)], storeys, over)

    def _plans(self, scheme: Scheme, storeys: int, over: str) -> dict[str, Floor]:
        plans = {"ground": scheme.ground} | scheme.floors
        wanted = {"cellar": "cellar"} if not scheme.is_without_cellar else {}
        if storeys == 1 and not (plans.get("upper") and plans["upper"].name):
            plans.pop("upper", None)
        elif plans.keys() <= {"ground", "cellar"}:
            wanted["upper"] = over
        for key, use in wanted.items():
            if key not in plans and (names := suited(self.shared, [use])):
                plan = read_floor(self.shared, self.luck.choice(names), self.furnishings.room_types)
                plans[key] = plan.mirrored() if self.luck.chance(0.5) else plan
        return dict(
            sorted(plans.items(), key=lambda pair: (pair[0] != "ground", pair[0] != "cellar"))
        )

    def _split(self, scheme: Scheme, storeys: int, over: str) -> Split:
        self._flaws = {}
        fit = grids.fitted(scheme.ground, self.form["own"]["corners"], self.luck)
        assert fit
        built = {
            key: self._storey(key, plan, fit[0])
            for key, plan in self._plans(scheme, storeys, over).items()
        }
        ground, *others = built.values()
        above = [storey for storey in others if storey.mason.level["sort"] == "upper"]
        if above:
            leads = "down" if "upper" in built else "both"
            self._stairs([(ground, "up", "up"), *((storey, "stairs", leads) for storey in above)])
        if "cellar" in built:
            self._stairs([(ground, "down", "down"), (built["cellar"], "stairs", "up")])
        for storey in built.values():
            self._doors(storey)
            self._judge(storey)
        return Split(
            scheme.entry.name,
            {key: storey.mason.level for key, storey in built.items()},
            self._flaws,
        )

    def _storey(self, key: str, plan: Floor, ground: Grid) -> _Storey:
        grid, own = ground, self.form["own"]
        if key != "ground" and plan.across:
            left, top, right, bottom = rectangles_in(own["corners"])[0]
            grid = Grid(
                grids.ruled(plan.across, left, right, self.luck),
                grids.ruled(plan.deep, top, bottom, self.luck),
            )
        outlines = {
            letter: with_cuts(grid.points(corners_of(plan.squares(letter)) or ()), own["cuts"])
            for letter in plan.rooms
        }
        first = next((join.other for join in plan.joins if join.one == "street"), None)
        # Rooms are numbered from the street back.
        order = sorted(
            outlines, key=lambda at: (at != first, -Rect.around(outlines[at]).bottom, outlines[at])
        )
        rooms = [
            bare_room(self.luck.choice(plan.rooms[at]), outlines[at], self.furnishings)
            for at in order
        ]
        level = bare_level(plan.name, key if key in ("ground", "cellar") else "upper", rooms)
        return _Storey(
            plan, {at: n for n, at in enumerate(order)}, Mason(level, self.party, self.luck)
        )

    def _stairs(self, served: list[tuple[_Storey, str, str]]) -> None:
        def stops(*, anywhere: bool) -> list[Stop]:
            return [
                Stop(
                    storey.mason.level, [storey.letters[at] for at in dict.fromkeys(letters)], leads
                )
                for storey, key, leads in served
                for asked in [storey.plan.stairs[key]]
                for letters in [[*asked, *storey.letters] if anywhere or not asked else asked]
            ]

        inset = max(0.5, ceil(self.form["walls"]) / 2)
        for anywhere in (False, True):
            for flight in islice(
                stairs.flights(stops(anywhere=anywhere), inset, self.luck), _STAIRS_TRIED
            ):
                kept = [storey.mason.level["stairs"] for storey, _, _ in served]
                stairs.build(flight, stops(anywhere=anywhere))
                if all(self._leaves_doors(storey) for storey, _, _ in served):
                    return
                for (storey, _, _), before in zip(served, kept, strict=True):
                    storey.mason.level["stairs"] = before
            self._flaws[f"the stair {served[0][1]} is not where the scheme has it"] = 4
        self._flaws[f"no stair {served[0][1]} fits"] = 12
        if not (rungs := stairs.ladder(stops(anywhere=True))):
            raise served[0][0].plan.entry.fault("map", "it is too small to have stairs")
        stairs.build(rungs, stops(anywhere=True))

    def _leaves_doors(self, storey: _Storey) -> bool:
        """Whether every door of a room with a stair still has a stretch of wall to go in."""
        mason, letters = storey.mason, storey.letters
        rooms = {stair["room"] for stair in mason.level["stairs"]}
        for one, other, kind, _ in storey.plan.joins:
            if rooms & {letters.get(one), letters[other]}:
                walls = (
                    mason.between(letters[one], letters[other])
                    if one in letters
                    else mason.outer(letters[other], SIDES[one])
                )
                if walls and not next(mason.spots(walls, kind, centered=True), None):
                    return False
        return True

    def _doors(self, storey: _Storey) -> None:
        mason, letters, level = storey.mason, storey.letters, storey.mason.level
        joins = Counter(sorted(storey.plan.joins, key=lambda join: join.one != "street"))
        for (one, other, kind, is_locked), count in joins.items():
            if one in OUTDOORS:
                is_made = mason.open_out(letters[other], one, kind, count)
            else:
                is_made = mason.join(letters[one], letters[other], kind, count, is_locked=is_locked)
            if not is_made:
                self._flaws[f"no door fits at {one}-{other}"] = 3
        if level["sort"] == "ground" and [None, 0] not in (o["joins"] for o in level["openings"]):
            raise storey.plan.entry.fault("doors", "the street door has no outer wall to go in")
        if level["sort"] == "ground" and level["openings"][0]["angle"] != NORTH:
            self._flaws["the street door does not face the street"] = 30
        self._join_the_rest(storey)
        for place, room in enumerate(level["rooms"]):
            sort = self.furnishings.room_type(room["type"]).windows
            if sort != "none" and level["sort"] != "cellar" and self.form["fabric"] == "masonry":
                mason.glaze(place, sort if level["sort"] == "ground" else "plain")

    def _join_the_rest(self, storey: _Storey) -> None:
        """By way of a hall if there is one, and through a washroom only as a last resort."""
        mason, level = storey.mason, storey.mason.level
        start = 0 if level["sort"] == "ground" else level["stairs"][0]["room"]
        places = [self.furnishings.room_type(room["type"]).places for room in level["rooms"]]
        while len(reached := mason.reached(start)) < len(places):
            through = sorted(
                reached,
                key=lambda n: (
                    "hall" not in places[n],
                    "wet" in places[n],
                    "small" in places[n],
                    n,
                ),
            )
            left = [n for n in range(len(places)) if n not in reached]
            if not any(mason.join(one, other, "door") for one in through for other in left):
                self._flaws[f"the {level['rooms'][left[0]]['name']} cannot be reached"] = 100
                return

    def _judge(self, storey: _Storey) -> None:
        level = storey.mason.level
        for room in level["rooms"]:
            if not self.furnishings.room_type(room["type"]).fits_in(room["outline"]):
                self._flaws[f"the {room['type']} is too small"] = 6
            if any(
                abs(x - cut_x) + abs(y - cut_y) < CUT
                for x, y in room["outline"]
                for cut_x, cut_y in self.form["own"]["cuts"]
            ):
                self._flaws[f"a wall of the {room['type']} runs into a cut corner"] = 50
        for place in {stair["room"] for stair in level["stairs"]}:
            if floor_of(level, place, faces(level, place, self.form["walls"])).doors_cut_off():
                self._flaws[f"the stair blocks the {level['rooms'][place]['type']}"] = 20
