"""Reading scenes against a building: which room each clause means."""

from collections import defaultdict
from typing import Any

from generator.errors import RuinwrightError, did_you_mean
from generator.site.model import FIGURES, Point, Way
from generator.site.reading.furnishings import Furnishings
from generator.site.reading.props import Clause, Renaming, Scene
from generator.site.shapes import NORTH, SOUTH, Rect
from generator.site.story.dressing import MARKS, SEARCHES, Want
from generator.site.story.places import PLACES, find, spot_in
from generator.site.story.premises import Place, Premises
from generator.site.story.ways import facing_open_ground, walls_for

_ADVICE = "Name a place such as main, back or cellar, and put semicolons between clauses."
# Each fills its whole room, as damage does.
RUINS = ("flood", "fire")
# Stands for the ground by a story's own way in, until that has been found.
_AT_THE_WAY_IN = Place(side="outside")


def check_scene(scene: Scene, kit: Furnishings) -> None:
    """That every piece and every place in it means something."""
    own = [*scene.things, *(renaming.name for renaming in scene.renamings), *scene.parts]
    places = [*PLACES, *kit.room_types, *own]
    check_pieces(scene, kit)
    for place in (*scene.named, *(way.place for way in scene.ways.values())):
        if place not in places:
            raise RuinwrightError(
                f"a prop cannot be in {place}", did_you_mean(place, places, _ADVICE)
            )


def check_pieces(scene: Scene, kit: Furnishings) -> None:
    for _, piece, *_ in scene.things.values():
        if piece not in (*MARKS, *RUINS) and piece not in kit.furniture:
            advice = f'Name the nearest piece, as in "{piece} (crate)".'
            hint = did_you_mean(piece, kit.furniture, advice)
            raise RuinwrightError(f"there is no furniture named {piece}", hint)


class Script:
    def __init__(self, site: Premises) -> None:
        self.site = site
        self.wants: dict[Place, list[Want]] = defaultdict(list)
        self.ways: dict[str, tuple[str, Place]] = {}
        # Rooms that a story has renamed, which hold only its props.
        self.bare: set[Place] = set()
        self._searched: set[Place] = set()
        # Before any story floods a room, which is not what damaged the building.
        site.named["damage"] = find(site, "damage")
        site.named["outside"] = _AT_THE_WAY_IN

    def read(self, scene: Scene, *, is_chief: bool) -> None:
        """The chief scene's room has the story's own sight."""
        site = self.site
        if scene.here.startswith("floor") and scene.here not in site.named:
            return
        check_scene(scene, site.furnishings)
        places = _Places(site, scene)
        for renaming in scene.renamings:
            place = self._renamed(places.find(renaming.place), renaming)
            places.known |= {renaming.place: place, renaming.name: place}
        wants = {label: Want(site.furnishings.as_counted(c)) for label, c in scene.things.items()}
        for label, want in wants.items():
            piece, where, spot = want.clause.piece, want.clause.place, want.clause.spot
            is_free_search = piece in SEARCHES and where in ("any", "store")
            place = self._search(where) if is_free_search else places.find(where, (label,))
            if piece in RUINS:
                self._ruin(place, piece)
                continue
            # Somebody who is with others stands by whatever they stand by.
            company = wants[where].clause if piece in FIGURES and where in wants else None
            if company and company.piece in FIGURES and company.is_cast:
                where, spot = company.place, company.spot.replace("on stairs", "by stairs")
            want.near = spot_in(site, place, spot)
            want.beside = wants.get(where) if where != label else None
            want.is_on_stairs = spot == "on stairs" and site.has_stairs(place)
            if want.beside and piece in FIGURES and want.clause.number:
                want.beside.is_reserved |= want.clause.number <= want.beside.clause.number
            self.wants[place] += [want] * bool(want.clause.number)
            self._give_a_mouth(want, place)
        if is_chief:
            room = site.room(places.find("story"))
            room["role"] = room["role"] or "story"
        self.ways |= {
            name: (way.through, places.find(way.place)) for name, way in scene.ways.items()
        }

    def read_at(self, way: Way, scene: Scene) -> None:
        """`here` is just inside a way in, and `outside` the nearest open ground."""
        self.site.named[way["label"]] = Place(way["level"], way["room"], near=way["at"])
        self.site.named["outside"] = self._ground_by(way["at"])
        self.read(scene, is_chief=False)

    def ways_wanted(self) -> dict[str, tuple[str, Place]]:
        """A way in that has something `outside` it needs the ground to stand it on."""
        if not (self.wants.get(_AT_THE_WAY_IN) and "way in" in self.ways):
            return self.ways
        through, place = self.ways["way in"]
        return self.ways | {"way in": (through, facing_open_ground(self.site, place, through))}

    def gather_at(self, way: Way) -> None:
        """What the story left `outside` goes to its way in."""
        ground = self._ground_by(way["at"])
        for want in self.wants.pop(_AT_THE_WAY_IN, ()):
            want.near = ground.near
            self.wants[ground].append(want)

    def block(self, hatch: Way) -> None:
        """A shelter has no stairs, so what is said to be on them is under its hatch."""
        for want in self.wants[Place(hatch["level"], hatch["room"])]:
            if want.clause.spot == "on stairs":
                want.near, want.is_on_stairs = hatch["at"], True

    def _ground_by(self, point: Point) -> Place:
        is_in_front = point[1] > Rect.around(self.site.footprint).middle[1]
        return Place(side="street" if is_in_front else "yard", near=point)

    def _give_a_mouth(self, want: Want, place: Place) -> None:
        """A chute in a cellar stands at the front or back wall, and opens on the ground above."""
        is_below = not place.side and self.site.levels[place.level]["sort"] == "cellar"
        if not (is_below and "chute" in want.clause.label.split()):
            return
        walls = walls_for(self.site, place, "window")
        if wall := next((wall for wall in walls if wall.inward in (NORTH, SOUTH)), None):
            want.near = wall.point(wall.start + wall.length / 2)
            mouth = Clause("mouth of the chute", "hatch", "outside")
            self.wants[self._ground_by(want.near)].append(Want(mouth, want.near))

    def _ruin(self, place: Place, kind: Any) -> None:
        if not place.side:
            level, outline = self.site.levels[place.level], self.site.room(place)["outline"]
            # Other rooms stay as they are, but a mere patch of the same gives way.
            wholes = [room["outline"] for room in level["rooms"] if room["outline"] != outline]
            others = [d for d in level["damage"] if d["kind"] != kind or d["outline"] in wholes]
            level["damage"] = [{"kind": kind, "outline": outline}, *others]

    def _renamed(self, place: Place, renaming: Renaming) -> Place:
        room = self.site.room(place)
        if place.side or (room["role"] and not room["role"].startswith("floor")):
            return place
        room["name"], room["look"] = renaming.name, "any"
        self.bare.add(place)
        for door in self.site.openings(place) if renaming.is_locked else ():
            if door["joins"][0] is not None:
                self.site.lock(door, place)
        return place

    def _search(self, sort: str) -> Place:
        """Each find in another room, while there are rooms. Stock is kept where the trade was."""
        site, is_stock = self.site, sort == "store"

        def worth(place: Place) -> tuple[bool, ...]:
            return (
                not (site.is_a(place, "hall", "wet") or place in self.bare),
                not site.ruin_of(place),
                is_stock and not place.level,
                place not in self._searched,
                is_stock and site.is_a(place, "main", "store", "back"),
            )

        chosen = max(site.luck.shuffled(site.ordinary_rooms), key=worth)
        self._searched.add(chosen)
        return chosen


class _Places:
    """A scene's own names come before the building's: `here`, `story`, and its labels."""

    def __init__(self, site: Premises, scene: Scene) -> None:
        self.site, self.scene = site, scene
        self.known = {"here": find(site, scene.here)}
        self._level = self.known["here"].level if scene.here.startswith("floor") else 0

    def find(self, name: str, waiting: tuple[str, ...] = ()) -> Place:
        """A label that is `waiting` for this very answer cannot give it."""
        if name in self.known:
            return self.known[name]
        if name == "story":
            if name in waiting:
                return self.known["here"]
            named = (self.find(place, (name,)) for place in self.scene.named)
            return next((place for place in named if not place.side), self.known["here"]).by(None)
        if name in self.scene.things and name not in waiting:
            return self.find(self.scene.things[name].place, (*waiting, name))
        is_circle = name in self.scene.things and self.scene.things[name].place != name
        return self.known["here"] if is_circle else find(self.site, name, self._level)
