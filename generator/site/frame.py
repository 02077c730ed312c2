"""A lot as its builder sees it, with the street to the south, and the way back to the block."""

from collections.abc import Sequence

from generator.site.model import Box, Damage, Level, Opening, Outline, Piece, Point, Site, Thing
from generator.site.shapes import Rect

TURNS = {"south": 0, "west": 90, "north": 180, "east": 270}


class Frame:
    def __init__(self, lot: Box, facing: str) -> None:
        self._lot, self._turn = Rect(*lot), TURNS[facing]
        sides = (self._lot.width, self._lot.depth)
        self.width, self.depth = sides[::-1] if self._turn % 180 else sides

    def point(self, local: Sequence[float]) -> Point:
        (x, y), (left, top, right, bottom) = local, self._lot
        turns = [
            (left + x, top + y),
            (right - y, top + x),
            (right - x, bottom - y),
            (left + y, bottom - x),
        ]
        return [round(part, 2) for part in turns[self._turn // 90]]

    def angle(self, local: float) -> float:
        return (local + self._turn) % 360

    def outline(self, local: Outline) -> Outline:
        return [self.point(point) for point in local]

    def box(self, local: Sequence[float]) -> Box:
        return list(Rect.around([self.point(local[:2]), self.point(local[2:])]))

    def pieces(self, local: list[Piece]) -> list[Piece]:
        return [
            (symbol, at[0], at[1], self.angle(turn), width, depth)
            for symbol, x, y, turn, width, depth in local
            for at in [self.point((x, y))]
        ]

    def opening(self, local: Opening) -> Opening:
        return local | {"at": self.point(local["at"]), "angle": self.angle(local["angle"])}

    def damage(self, local: Damage) -> Damage:
        return local | {"outline": self.outline(local["outline"])}

    def site(self, local: Site) -> Site:
        return local | {
            "levels": [self._level(level) for level in local["levels"]],
            "ways": [
                way | {"at": self.point(way["at"]), "angle": self.angle(way["angle"])}
                for way in local["ways"]
            ],
            "street": self._things(local["street"]),
            "yard": self._things(local["yard"]),
        }

    def _things(self, local: list[Thing]) -> list[Thing]:
        return [thing | {"pieces": self.pieces(thing["pieces"])} for thing in local]

    def _level(self, local: Level) -> Level:
        return local | {
            "rooms": [
                room
                | {
                    "outline": self.outline(room["outline"]),
                    "spot": self.point(room["spot"]),
                    "furniture": self.pieces(room["furniture"]),
                    "things": self._things(room["things"]),
                }
                for room in local["rooms"]
            ],
            "openings": [self.opening(opening) for opening in local["openings"]],
            "stairs": [
                stair | {"box": self.box(stair["box"]), "angle": self.angle(stair["angle"])}
                for stair in local["stairs"]
            ],
            "damage": [self.damage(damage) for damage in local["damage"]],
        }
