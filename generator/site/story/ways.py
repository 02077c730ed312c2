"""The ways into a building: its own doors, the gaps that damage has left, and a story's."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase, digits
from typing import Any

from generator.site.building.damage import outer_doors
from generator.site.model import Opening, Outline, Point, Way
from generator.site.shapes import NORTH, SOUTH, Rect, Wall, extent, is_inside, overlaps, walls_of
from generator.site.space.clearances import WINDOWS, faces, floor_of
from generator.site.space.floor_space import cells
from generator.site.story.places import find
from generator.site.story.premises import Place, Premises

_SIDES = {NORTH: "street", SOUTH: "back"}


def ways_in(site: Premises, wanted: Mapping[str, tuple[str, Place]]) -> list[Way]:
    """The doors that still stand, then the others. A row of doors into one room is one way."""
    asked = _ways(site, wanted)
    heaps = [d["outline"] for d in site.levels[0]["damage"] if d["kind"] == "collapse"]
    doors: dict[tuple[object, ...], Way] = {}
    for door in outer_doors(site.levels[0]) if site.footprint not in heaps else ():
        side = _SIDES.get(int(door["angle"]), "side")
        label = "roller door" if door["kind"] == "roller" else f"{side} door"
        is_taken = any((way["level"], way["at"]) == (0, door["at"]) for way in asked)
        if not (is_taken or any(is_inside(door["at"], heap) for heap in heaps)):
            way = doors.setdefault(
                (label, side, door["joins"][1]), _through(label, "door", 0, door)
            )
            way["label"] = label if way["at"] == door["at"] else f"{label}s"
    return _lettered([*doors.values(), *_gaps(site), *asked, *_hatches(site)], ascii_uppercase)


def ways_into_hoard(site: Premises, wanted: Mapping[str, tuple[str, Place]]) -> list[Way]:
    """The first is the street door. Any door that is not one of them is barred."""
    first, *others = wanted
    ways = [_through(first, "door", 0, outer_doors(site.levels[0])[0])]
    ways += _ways(site, {label: wanted[label] for label in others})
    for door in outer_doors(site.levels[0]):
        if all((way["level"], way["at"]) != (0, door["at"]) for way in ways):
            door["state"] = "barred"
    # A hoard saved in format 1 has letters for its rooms, in its very words.
    is_lettered = any(room["number"].isalpha() for level in site.levels for room in level["rooms"])
    return _lettered(ways, digits[1:] if is_lettered else ascii_uppercase)


def _lettered(ways: list[Way], marks: str) -> list[Way]:
    return [way | {"letter": mark} for way, mark in zip(ways, marks, strict=False)]


def walls_for(site: Premises, place: Place, through: str) -> list[Wall]:
    """Where a room has the open air beyond it, the street side last."""
    mason = site.mason(place.level)
    walls = mason.outer(place.room, (SOUTH, 0, 180, NORTH))
    if site.levels[place.level]["sort"] == "cellar" and through != "wall":
        walls = overlaps(walls, walls_of(site.footprint))
    return [wall for wall in walls if wall.length >= 4]


def is_open_to(site: Premises, place: Place, through: str) -> bool:
    """Whether a way of that sort could lead straight into a room."""
    if through not in ("roof", "floor"):
        return bool(_existing(site, place, through) or _cut(site, place, through))
    storey, middle = (
        site.levels[place.level]["storey"],
        Rect.around(site.room(place)["outline"]).middle,
    )
    if through == "roof" and storey < 1:
        return False
    beyond = [
        level
        for level in site.levels
        if not level["fallen"]
        and level["sort"] not in ("attic", "roof")
        and (level["storey"] > storey if through == "roof" else level["storey"] < storey)
    ]
    return not any(
        is_inside(middle, room["outline"]) for level in beyond for room in level["rooms"]
    )


def facing_open_ground(site: Premises, place: Place, through: str) -> Place:
    """That room or another on its level, whose way in is from the street or the yard."""
    if place.side or through in ("roof", "floor"):
        return place
    for room in (place, *site.rooms_on(place.level)):
        opening = _existing(site, room, through) or _cut(site, room, through)
        is_barred = site.room(room)["secret"] or site.room(room)["shut"]
        if opening and opening["angle"] in _SIDES and (room == place or not is_barred):
            return room
    return place


def _existing(site: Premises, place: Place, through: str) -> Opening | None:
    outer = [opening for opening in site.openings(place) if opening["joins"][0] is None]
    if site.is_hoard and place == Place():
        outer.remove(outer_doors(site.levels[0])[0])
    if through == "window":
        # What stands outside a way in can stand only before the building or behind it.
        outer.sort(key=lambda opening: opening["angle"] in _SIDES)
        return next((o for o in reversed(outer) if o["kind"] in WINDOWS), None)
    return next((o for o in outer if o["kind"] not in WINDOWS), None) if through == "door" else None


def _cut(site: Premises, place: Place, through: str) -> Opening | None:
    """A way may take the place of a window, if the wall has no other room for it."""
    walls = walls_for(site, place, through)
    fresh = next(site.mason(place.level).spots(walls, "door", centered=True), None)
    window = _existing(site, place, "window")
    return fresh or (window and window | {"width": 3})


def _ways(site: Premises, wanted: Mapping[str, tuple[str, Place]]) -> list[Way]:
    ways: list[Way] = []
    for label, (through, place) in wanted.items():
        ways.append(_way(site, label, through, place, ways))
    return ways


def _way(site: Premises, label: str, through: Any, place: Place, others: Sequence[Way]) -> Way:
    if place.side:
        place = find(site, "front" if place.side == "street" else "back")
    if site.is_hoard:
        place = _under_the_roof(site, place) if through == "roof" else place
    elif not is_open_to(site, place, through):
        order = sorted(
            site.rooms_on(*site.standing),
            key=lambda p: (
                p.level != place.level,
                site.levels[p.level]["sort"] == "cellar",
                bool(site.room(p)["shut"]),
                site.is_a(p, "wet"),
                -site.area(p),
            ),
        )
        rooms = (p for p in order if not site.room(p)["secret"] and is_open_to(site, p, through))
        place = next(rooms, place)
    level = site.levels[place.level]
    if through in ("door", "window", "wall"):
        if opening := _existing(site, place, through):
            opening["state"] = "shut" if opening["state"] == "boarded" else opening["state"]
            return _through(label, through, place.level, opening)
        if opening := _cut(site, place, through):
            level["openings"] = [o for o in level["openings"] if o["at"] != opening["at"]]
            if through == "wall":
                return _at(label, through, place, opening["at"], opening["angle"])
            cut: Opening = {**opening, "kind": through, "state": "shut", "secret": True}
            cut = site.mason(place.level).add(cut, [None, place.room])
            return _through(label, through, place.level, cut)
        # With no outer wall, it comes down a light well.
        through = "roof"
    return _at(label, through, place, _clear_spot(site, place, others), SOUTH)


def _under_the_roof(site: Premises, place: Place) -> Place:
    """No way leads from a roof to a cellar, so it stops at the last keyed room above ground."""
    if site.levels[place.level]["storey"] > 0:
        return place
    above = (p for p in site.rooms_on(*site.standing) if site.levels[p.level]["storey"] > 0)
    keyed = [p for p in above if site.room(p)["number"] and not site.room(p)["shut"]]
    return max(keyed, key=lambda p: site.room(p)["number"], default=place)


def _clear_spot(site: Premises, place: Place, others: Sequence[Way] = ()) -> Point:
    level = site.levels[place.level]
    space = floor_of(level, place.room, faces(level, place.room, site.form["walls"]))
    # A shelter's hatch comes up in the yard.
    for piece in site.form["own"]["grounds"]:
        space.keep(extent(piece).grown(0.5))
    for way in (way for way in others if way["level"] == place.level):
        space.keep(Rect.around([way["at"]]).grown(2))
    corner, side = site.luck.choice(space.bounds.grown(-2).outline), cells(3)
    spots = space.nearest(space.places(space.free, side, side), corner, side, side)
    return next(spots, space.bounds).middle


def _through(label: str, through: Any, level: int, opening: Opening) -> Way:
    way = _at(
        label, through, Place(level, opening["joins"][1] or 0), opening["at"], opening["angle"]
    )
    return way | {"state": opening["state"]}


def _at(label: str, through: Any, place: Place, at: Point, angle: float) -> Way:
    return {
        "label": label, "letter": "", "through": through, "level": place.level, "room": place.room,
        "at": at, "angle": angle, "state": "",
    }  # fmt: skip


def _gaps(site: Premises) -> list[Way]:
    """Where the outer wall has come down."""
    for damage in site.levels[0]["damage"]:
        if damage["kind"] != "collapse":
            continue
        if damage["outline"] == site.footprint:
            return [
                _through("over the rubble", "wall", 0, outer_doors(site.levels[0])[0])
                | {"state": ""}
            ]
        gaps = [
            (_fallen_part(wall, damage["outline"]), place)
            for place in site.rooms_on(0)
            for wall in walls_for(site, place, "wall")
        ]
        gap, place = max(gaps, key=lambda pair: pair[0].length)
        if gap.length >= 2:
            return [_at("breach", "wall", place, gap.point(gap.start + gap.length / 2), gap.inward)]
    return []


def _fallen_part(wall: Wall, heap: Outline) -> Wall:
    feet = (wall.start + foot for foot in range(int(wall.length) + 1))
    fallen = [along for along in feet if is_inside(wall.point(along, 0.5), heap)] or [0]
    return wall.between(fallen[0], fallen[-1])


def _hatches(site: Premises) -> list[Way]:
    shelters = [
        place for place in site.rooms_on(*site.of_sort("cellar")) if site.room(place)["secret"]
    ]
    return [_at("hatch", "roof", place, _clear_spot(site, place), SOUTH) for place in shelters]
