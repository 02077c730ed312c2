"""Where the names of the streets go. Wrecks keep clear of them at their largest."""

from typing import NamedTuple

from generator.render.drawing import geometry as g
from generator.render.drawing.geometry import XY, Shape
from generator.render.drawing.lettering import BOLD, ITALIC, Font, fitted, width
from generator.render.drawing.map.streets import Streets
from generator.site.fixtures import OWN_ROAD


class Name(NamedTuple):
    text: str
    at: XY
    largest: float
    font: Font
    angle: int


def place_names(streets: Streets, names: dict[str, str], size: float) -> list[Name]:
    """Each lies beyond the strip of road where a building's own things stand."""
    placed = []
    out = OWN_ROAD * streets.scale + size * 0.45
    for side, road in streets.roads.items():
        (left, top, right, bottom), (x, y) = road.bounds, g.middle(road)
        at, angle = {
            "north": ((x, bottom - out), 0),
            "south": ((x, top + out), 0),
            "west": ((right - out, y), -90),
            "east": ((left + out, y), 90),
        }[side]
        text, room = names[side].upper(), (bottom - top) * 0.6 if angle else right * 0.4
        placed.append(
            _shifted(streets, Name(text, at, fitted(text, size, room), BOLD, angle), road)
        )
    text, alley = names["alley"], streets.alleys[0]
    name = Name(text, g.middle(alley), fitted(text, size * 0.95, 110, ITALIC), ITALIC, 0)
    return [*placed, _shifted(streets, name, alley)]


def _shifted(streets: Streets, name: Name, road: Shape) -> Name:
    """Along its road to the nearest stretch that is free, and smaller if none is long enough."""
    canvas, (left, top, right, bottom) = streets.canvas, road.bounds
    text, at, largest, font, angle = name
    for size in (largest * share for share in (1, 0.8, 0.65, 0.5, 0.35)):
        room = canvas.room_for(text, at, size, font, angle=angle, margin=1)
        play = ((bottom - top if angle else right - left) - width(text, size, font)) / 2
        for shift in sorted(g.steps(-(play // 8) * 8, play, 8), key=abs):
            x, y = g.polar((0, 0), shift, angle)
            if canvas.claim(g.moved(room, x, y)):
                return name._replace(at=(at[0] + x, at[1] + y), largest=size)
    canvas.taken.append(room)
    return name._replace(largest=size)
