"""Moving a story into a building: every prop, person and find gets a room, and every room a key."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any

from generator.errors import RuinwrightError, did_you_mean
from generator.language.stream import Stream
from generator.language.values import as_list, as_text, as_whole
from generator.scenario.data import Data
from generator.scenario.tree import Fields, Value
from generator.site.casting import cast_rooms
from generator.site.clearances import WINDOWS, faces, floor_of
from generator.site.dressing import MARKS, SEARCH, Dresser, Want
from generator.site.floor_space import FloorSpace
from generator.site.forms import form_of
from generator.site.furnishings import Furnishings
from generator.site.keying import write_key
from generator.site.model import FIGURES, Site, Thing, Way
from generator.site.outdoors import open_ground
from generator.site.premises import OUTSIDE, Place, Premises
from generator.site.props import Scene
from generator.site.shapes import Rect, is_inside, wall_at
from generator.site.ways import ways_in


def stage_site(
    form: Value,
    floors: Value,
    harm: Value,
    upkeep: Value,
    storeys: Value,
    scenes: Value,
    room_types: Value,
    furniture: Value,
    chance: Value,
) -> Value:
    """`upkeep` has the state of its `doors`, `windows` and `locks`, and any `mess` in its rooms.

    The first of the `scenes` is the whole building's, and each other is one room's or one floor's.
    """
    assert isinstance(floors, Data) and isinstance(harm, Data) and isinstance(upkeep, Fields)
    site = Premises(form_of(form), Furnishings(room_types, furniture), Stream(f"staging {chance}"))
    story, *others = (Scene.read(as_text(scene)) for scene in as_list(scenes))
    site.raise_levels(
        floors.json["levels"], harm.json, as_whole(storeys), _floors_to_draw(story, others)
    )
    _weather(site, upkeep)
    rooms = {name: words for name, words in story.parts.items() if name.startswith("room")}
    if rooms:
        cast_rooms(site, rooms, story.ways)
    stage = _Stage(site, f"{chance}", as_text(upkeep["mess"] or ""))
    for scene in (story, *others):
        stage.read(scene, is_chief=scene is story and not rooms)
    ways = ways_in(site, stage.ways, only=bool(rooms))
    outside = stage.dress(ways)
    write_key(site, ways, stage.messy, is_hoard=bool(rooms))
    staged: Site = {
        "levels": site.levels,
        "area": round(sum(map(site.area, site.rooms_on(*site.standing)))),
        "ways": ways,
        "street": outside["street"],
        "yard": outside["yard"],
    }
    return Data.of(site.frame.site(staged))


def _floors_to_draw(story: Scene, others: list[Scene]) -> dict[int, str]:
    """Those where something happens, and the lowest of any zone that has no other."""
    zones = {
        int(name.split()[1]): words[0]
        for name, words in story.parts.items()
        if name.startswith("floor")
    }
    drawn = {
        n: zone for n, zone in zones.items() if f"floor {n}" in (scene.here for scene in others)
    }
    for number, zone in zones.items():
        if zone not in drawn.values():
            drawn[number] = zone
    return dict(sorted(drawn.items()))


def _weather(site: Premises, upkeep: Any) -> None:
    for level in site.levels:
        for opening in level["openings"]:
            if opening["joins"][0] is None and level["sort"] == "ground":
                opening["state"] = upkeep["windows" if opening["kind"] in WINDOWS else "doors"]
            elif opening["state"] == "locked":
                opening["state"] = upkeep["locks"]
        for room in level["rooms"]:
            room["shut"] = room["shut"] if upkeep["locks"] == "locked" else ""


class _Stage:
    def __init__(self, site: Premises, chance: str, mess: str) -> None:
        self.site, self.chance, self.mess = site, chance, mess
        self.wants: dict[Place, list[Want]] = defaultdict(list)
        self.ways: dict[str, tuple[str, Place]] = {}
        self.messy: dict[Place, str] = {}
        self._bare: set[Place] = set()
        self._searched: list[Place] = []

    def read(self, scene: Scene, *, is_chief: bool) -> None:
        site = self.site
        if scene.here.startswith("floor") and scene.here not in site.named:
            return
        here = site.find(scene.here)
        home = here.level if scene.here.startswith("floor") else 0
        found: dict[str, Place] = {"here": here}
        for old, name, is_locked in scene.renamings:
            found[name] = found[old] = self._rename(
                found.get(old) or site.find(old, home), name, is_locked
            )
        wants = {label: Want(clause) for label, clause in scene.things.items()}

        def find(name: str, waiting: tuple[str, ...] = ()) -> Place:
            if name == "story" and name not in found:
                told = (
                    find(place, (*waiting, name)) for place in scene.named if name not in waiting
                )
                found[name] = next((place for place in told if not place.side), here).by(None)
            elif name in wants and name not in (*waiting, *found):
                return find(wants[name].clause.place, (*waiting, name))
            return found.get(name) or site.find(
                "main" if name in wants and name in waiting[:-1] else name, home
            )

        for label, want in wants.items():
            self._check(want)
            place = find(want.clause.place, (label,))
            if want.clause.piece == SEARCH and want.clause.place in ("any", "store"):
                place = self._search(want.clause.place)
            want.near, want.beside = (
                place.near,
                wants.get(want.clause.place) if want.clause.place != label else None,
            )
            self.wants[place] += [want] * bool(want.clause.number)
        if is_chief:
            site.room(find("story"))["role"] = site.room(find("story"))["role"] or "story"
        self.ways |= {label: (way.through, find(way.place)) for label, way in scene.ways.items()}

    def _check(self, want: Want) -> None:
        piece, known = want.clause.piece, self.site.furnishings.furniture
        if piece not in MARKS and piece not in known:
            hint = did_you_mean(piece, known, f'Name the nearest piece, as in "{piece} (crate)".')
            raise RuinwrightError(f"there is no furniture named {piece}", hint)

    def _rename(self, place: Place, name: str, is_locked: bool) -> Place:
        if place.side or self.site.room(place)["role"]:
            return place
        room, level = self.site.room(place), self.site.levels[place.level]
        room["name"], room["look"] = name, "any"
        self._bare.add(place)
        for door in level["openings"] if is_locked else ():
            if place.room in door["joins"] and door["joins"][0] is not None:
                door["state"] = room["shut"] = "locked"
                door["kind"], door["width"] = (
                    ("door", 3) if door["kind"] == "arch" else (door["kind"], door["width"])
                )
        return place

    def _search(self, sort: str) -> Place:
        """Each find in another room, while there are rooms. Stock is kept where the trade was."""
        site = self.site
        rooms = site.rooms_on(*site.of_sort("ground", "cellar"), *site.lived_in)
        rooms = [
            p
            for p in rooms
            if not (site.is_a(p, "hall", "wet") or site.room(p)["secret"] or p in self._bare)
        ]
        chosen = max(
            site.luck.shuffled(rooms),
            key=lambda p: (
                not site.ruin_of(p),
                sort == "store" and not p.level,
                p not in self._searched,
                sort == "store" and site.is_a(p, "main", "store", "back"),
            ),
            default=Place(),
        )
        self._searched.append(chosen)
        return chosen

    def dress(self, ways: list[Way]) -> dict[str, list[Thing]]:
        """Whatever one room has no floor for goes on to the next, and at last out of doors."""
        site, dressers = self.site, dict[Place, Dresser]()
        places = [*site.rooms_on(*site.standing), *(Place(side=side) for side in OUTSIDE)]
        for place in places:
            dressers[place] = self._furnished(place, ways)
        for place in places:
            for want in list(self.wants[place]):
                if want.clause.piece in FIGURES:
                    dressers[place].stand(want)
                if want.clause.piece in FIGURES or want.clause.piece not in MARKS:
                    self._spill(want, place, dressers)
        things = {place: self._finished(place, dresser) for place, dresser in dressers.items()}
        return {place.side: found for place, found in things.items() if place.side}

    def _furnished(self, place: Place, ways: list[Way]) -> Dresser:
        site, seed = self.site, f"room {self.chance} {place.level} {place.room} {place.side}"
        props = [want for want in self.wants[place] if want.clause.piece not in MARKS]
        if place.side:
            dresser = Dresser(
                partial(open_ground, site.form, site.levels, place.side), [], site.furnishings, seed
            )
            dresser.furnish((), props)
            return dresser
        level, room = site.levels[place.level], site.room(place)
        walls = faces(level, place.room, site.form["walls"])
        own_ways = [way for way in ways if (way["level"], way["room"]) == (place.level, place.room)]

        def empty() -> FloorSpace:
            space = floor_of(level, place.room, walls)
            for way in own_ways:
                is_hatch = way["through"] in ("roof", "floor")
                space.add_door(
                    Rect.at(way["at"][0], way["at"][1], 3, 3)
                    if is_hatch
                    else wall_at(way["at"], 2.5, way["angle"]).strip(2.5)
                )
            return space

        dresser = Dresser(empty, walls, site.furnishings, seed)
        dresser.furnish(
            () if self._is_bare(place) else site.furnishings.room_type(room["type"]).always, props
        )
        spot = dresser.clear_spot(None, (3.5, 2.5, 1.5))
        room["spot"] = (spot or dresser.space.bounds).middle
        return dresser

    def _is_bare(self, place: Place) -> bool:
        return place in self._bare or self.site.ruin_of(place) == "collapse"

    def _spill(self, want: Want, start: Place, dressers: dict[Place, Dresser]) -> None:
        left = want.clause.number - want.placed
        for place in self._next_to(start, dressers) if left else ():
            more = Want(want.clause._replace(number=left))
            (dressers[place].stand if want.clause.piece in FIGURES else dressers[place].set_down)(
                more
            )
            more.clause = more.clause._replace(number=more.placed)
            self.wants[place] += [more] * bool(more.placed)
            if not (left := left - more.placed):
                return

    def _next_to(self, start: Place, dressers: dict[Place, Dresser]) -> Iterator[Place]:
        site = self.site
        rooms = [p for p in dressers if not p.side and p != start and not site.room(p)["shut"]]
        if not start.side:
            yield from sorted(
                rooms,
                key=lambda p: (
                    p.level != start.level,
                    bool(site.room(start)["number"]) and not site.room(p)["number"],
                    -site.area(p),
                ),
            )
        yield from (Place(side=side) for side in reversed(OUTSIDE) if side != start.side)
        yield from sorted(rooms, key=lambda p: (p.level, -site.area(p))) if start.side else ()

    def _finished(self, place: Place, dresser: Dresser) -> list[Thing]:
        site, wants = self.site, self.wants[place]
        if not place.side:
            room = site.room(place)
            if not self._is_bare(place):
                if (
                    self.mess
                    and site.is_a(place, "main", "store", "bed")
                    and not site.ruin_of(place)
                ):
                    self.messy[place] = self.mess
                    dresser.add(site.furnishings.room_type(self.mess).often, wants)
                dresser.add(site.furnishings.room_type(room["type"]).often, wants)
            left = [piece for piece in dresser.furniture if self._survives(piece, place)]
            if dresser.lacks or len(left) < len(dresser.furniture):
                room["look"] = room["look"] and "any"
            room["furniture"] = dresser.furniture = left
        for want in wants:
            if want.clause.piece in MARKS and want.clause.piece not in FIGURES:
                dresser.mark(want)
        things = [want.thing() for want in wants if want.placed]
        if not place.side:
            site.room(place)["things"] = things
        return things

    def _survives(self, piece: Any, place: Place) -> bool:
        return not any(
            damage["kind"] == "collapse"
            or (damage["kind"] == "fire" and piece[0] not in self.site.furnishings.fireproof)
            for damage in self.site.levels[place.level]["damage"]
            if is_inside(piece[1:3], damage["outline"])
        )
