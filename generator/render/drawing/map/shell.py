"""A building as it is seen from above, in points on the page."""

from functools import cached_property
from typing import TypedDict

from shapely import Polygon

from generator.render.drawing import geometry as g
from generator.render.drawing.geometry import XY, Shape
from generator.render.drawing.map.ground import Ground, on_page
from generator.site.model import Exterior, Form, Outline, Point

_ROOFLESS = ("burnt-out", "rubble")
_SHADOW_FEET_A_STOREY = 2.9


class Seen(TypedDict):
    """All that anyone in the street can tell of a building."""

    key: int
    path: str
    name: str
    condition: str
    storeys: int
    form: Form
    exterior: Exterior


class Shell:
    def __init__(self, seen: Seen, lot: Ground) -> None:
        self.seen, self.lot, self.form = seen, lot, seen["form"]
        self.condition, self.trim = seen["condition"], self.form["trim"]
        self.outline = self._shape(self.form["footprint"])
        self.wings = [on_page(wing, lot.scale) for wing in self.form["wings"]] or [self.outline]
        self.doors = seen["exterior"]["doors"]
        damage = seen["exterior"]["damage"]
        shows = damage is not None and damage["kind"] in ("hole", "fire", "collapse")
        self.damage = damage["kind"] if damage and shows else ""
        self.damaged = self._shape(damage["outline"]) if damage and shows else Polygon()

    def _shape(self, outline: Outline) -> Shape:
        return Polygon([self.point(corner) for corner in outline]).buffer(0)

    def point(self, feet: Point) -> XY:
        return feet[0] * self.lot.scale, feet[1] * self.lot.scale

    @property
    def is_roofless(self) -> bool:
        return self.condition in _ROOFLESS

    @property
    def shadow_length(self) -> float:
        """It grows more slowly past a few storeys, or a tower would darken half the map."""
        storeys = 0 if self.condition == "rubble" else self.seen["storeys"]
        height = 0.3 if self.form["roof"] == "none" else min(storeys, 4 + (storeys - 4) * 0.55)
        return min(height, storeys) * _SHADOW_FEET_A_STOREY * self.lot.scale

    @cached_property
    def doorsteps(self) -> list[Shape]:
        """The ground that each door and its barricade take."""
        out, wide = (16, 26) if "barricade" in self.condition else (5, 12)
        return [
            g.rectangle(g.polar(self.point(d["at"]), -out / 2, d["angle"]), out, wide, d["angle"])
            for d in self.doors
        ]

    @cached_property
    def entrance(self) -> XY:
        """Where the street door is, in the lot's terms."""
        if self.doors:
            return self.lot.own(self.point(self.doors[0]["at"]))
        return 0, self.lot.extent(self.outline)[1]

    @cached_property
    def landmarks(self) -> dict[str, tuple[XY, float]]:
        """The middle and the radius of each piece of trim that stands on the roof."""
        lot, (left, front, right, back) = self.lot, self.lot.extent(self.wings[0])
        (x, y), size = self.entrance, 4.6 * lot.scale
        dome = min(right - left, back - front) * 0.27
        places = {
            "steeple": (lot.at(x, y + size + 4), size),
            "dome": (g.middle(self.wings[0]), dome),
            "stack": (lot.at(right - size - 4, back - size - 4), size * 0.85),
            "cross": (lot.at(left + size + 5, back - size - 5), size),
        }
        return {name: place for name, place in places.items() if name in self.trim}

    @cached_property
    def key_at(self) -> XY:
        """Near the middle of the largest wing, and off whatever there is to see on it."""
        sights = g.union(
            [
                Polygon() if self.is_roofless else self.damaged,
                *(g.disc(*place) for place in self.landmarks.values() if not self.is_roofless),
                *(g.disc(self.point(door["at"]), 6) for door in self.doors),
            ]
        )
        spots = []
        for left, front, right, back in map(self.lot.extent, self.wings[:3]):
            spots += [
                self.lot.at(left + (right - left) * across, front + (back - front) * along)
                for across in ((0.5, 0.3, 0.7, 0.17, 0.83) if right - left > 62 else (0.5,))
                for along in (0.6, 0.5, 0.4, 0.72, 0.28, 0.82)
            ]
        rooms = [(at, g.rectangle(at, 29, 17)) for at in spots]
        clear = (at for at, room in rooms if self.outline.contains(room) and sights.disjoint(room))
        return next(clear, spots[0])
