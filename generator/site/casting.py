"""Casting a hoard's rooms on a building's: a vault behind its lair, and each way in a real one."""

from collections.abc import Mapping
from functools import cache

from generator.site.clearances import WINDOWS
from generator.site.premises import Place, Premises
from generator.site.props import WayWanted
from generator.site.ways import is_open_to

_IMPOSSIBLE = 40


def cast_rooms(
    site: Premises, parts: Mapping[str, list[str]], ways: Mapping[str, WayWanted]
) -> None:
    """Each part has its role first, and then the room types that would suit it."""
    for extra in ("attic", "shelter", "roof"):
        if len(site.rooms_on(*site.standing)) < len(parts):
            site.find(extra)
    caster = _Caster(site, parts, ways)
    for name, place in caster.best().items():
        role, *types = parts[name]
        room = site.room(place)
        known = [type for type in types if type in site.furnishings.room_types]
        if known and room["type"] not in types and not site.is_a(place, "main"):
            site.refit(place, next((type for type in known if site.holds(place, type)), ""))
        room["role"], room["number"], room["look"] = name, name.removeprefix("room "), ""
        site.named |= {name: place, role: place}
    for level in site.levels:
        for opening in level["openings"]:
            if opening["state"] == "locked" and opening["joins"][0] is not None:
                opening["state"] = "shut"
        for room in level["rooms"]:
            room["shut"] = ""
    if "vault" in site.named:
        caster.seal(site.named["vault"], site.named.get("lair"))


class _Caster:
    def __init__(
        self, site: Premises, parts: Mapping[str, list[str]], ways: Mapping[str, WayWanted]
    ) -> None:
        self.site, self.parts, self.ways = site, parts, ways
        self.places = site.rooms_on(*site.standing)
        self.beside = {place: self._neighbors(place) for place in self.places}
        self.misfit = cache(self._misfit)

    def _neighbors(self, place: Place) -> list[Place]:
        """Through a door, or up or down a stair."""
        level = self.site.levels[place.level]
        doors = [o["joins"] for o in level["openings"] if place.room in o["joins"]]
        boxes = [stair["box"] for stair in level["stairs"] if stair["room"] == place.room]
        return [
            *(Place(place.level, n) for pair in doors for n in pair if n not in (None, place.room)),
            *(
                Place(n, stair["room"])
                for n in self.site.standing
                for stair in self.site.levels[n]["stairs"]
                if n != place.level and stair["box"] in boxes
            ),
        ]

    def _misfit(self, name: str, place: Place) -> float:
        site, (role, *types) = self.site, self.parts[name]
        cost = 0.0
        if site.room(place)["type"] not in types:
            cost += 7 + 5 * site.is_a(place, "hall") + 6 * site.is_a(place, "wet")
            cost += site.is_a(place, "main") * {"entry": 0, "lair": 4}.get(role, 12)
            cost += 3 * (not any(site.holds(place, type) for type in types[:1]))
        cost += max(0, (150 if role == "lair" else 60) - site.area(place)) / 15
        cost += 3 * (site.ruin_of(place) == "collapse")
        cost += 15 * (place == Place() and role != "entry")
        needs_ground = any("ground" in site.furnishings.room_type(type).places for type in types)
        cost += (place.level > 0) * (12 if needs_ground else 1)
        throughs = [way.through for way in self.ways.values() if way.place == name]
        for through in throughs:
            is_upstairs = site.levels[place.level]["storey"] > 1
            is_shaft = through == "roof" or (through == "floor" and not is_upstairs)
            cost += 0 if is_open_to(site, place, through) else 6 if is_shaft else _IMPOSSIBLE
        if role == "vault":
            outer = [
                o for o in site.levels[place.level]["openings"] if o["joins"] == [None, place.room]
            ]
            cost += (
                len(outer)
                + 8 * any(o["kind"] not in WINDOWS for o in outer)
                + 8 * site.is_a(place, "main")
            )
            cost += 3 * _IMPOSSIBLE * (site.has_stairs(place) or not self._can_be_shut(place))
        return cost

    def _can_be_shut(self, vault: Place) -> bool:
        found = [Place()]
        for place in found:
            found += {
                other for other in self.beside[place] if other != vault and other not in found
            }
        return vault != Place() and len(found) == len(self.places) - 1

    def best(self) -> dict[str, Place]:
        by_role = {words[0]: name for name, words in self.parts.items()}
        # A porch or a hall may stand between the street door and the entry.
        entries = {Place(): 0} | {
            p: 2 if self.site.is_a(Place(), "hall") else 4
            for p in self.beside[Place()]
            if not p.level
        }
        tries = []
        for entry, cost in entries.items():
            for vault in self.places:
                lairs = [(p, 0) for p in self.beside[vault]] or [(p, 0) for p in self.places]
                lairs += [(far, 14) for near in self.beside[vault] for far in self.beside[near]]
                for lair, apart in lairs:
                    chief = {"entry": entry, "lair": lair, "vault": vault}
                    if len(set(chief.values())) == len(chief):
                        cast = {by_role[role]: at for role, at in chief.items() if role in by_role}
                        cast = self._with_the_rest(cast)
                        misfit = sum(self.misfit(*pair) for pair in cast.items())
                        tries.append((cost + apart + misfit, cast))
        return min(tries, key=lambda pair: pair[0])[1] if tries else self._with_the_rest({})

    def _with_the_rest(self, cast: dict[str, Place]) -> dict[str, Place]:
        """The part that would lose most by waiting chooses first."""
        while left := [name for name in self.parts if name not in cast]:
            free = [place for place in self.places if place not in cast.values()] or self.places
            ranked = {
                name: sorted((self.misfit(name, p), n) for n, p in enumerate(free)) for name in left
            }
            name = max(
                left,
                key=lambda name: (
                    ranked[name][min(len(left), len(free)) - 1][0] - ranked[name][0][0]
                ),
            )
            cast[name] = free[ranked[name][0][1]]
        return cast

    def seal(self, vault: Place, lair: Place | None) -> None:
        """It keeps one door, which is locked, and no window."""
        level = self.site.levels[vault.level]
        own = [o for o in level["openings"] if vault.room in o["joins"]]
        doors = [o for o in own if o["joins"][0] is not None]
        if not (doors and self._can_be_shut(vault)):
            return
        kept = max(
            doors,
            key=lambda o: bool(lair and lair.level == vault.level and lair.room in o["joins"]),
        )
        level["openings"] = [o for o in level["openings"] if o is kept or o not in own]
        self.site.lock(kept, vault)
