"""A test: a handful of six-sided dice, on which fives and sixes succeed."""

from collections.abc import Callable
from dataclasses import dataclass

# Gives the faces of so many dice. Tests script it.
Thrower = Callable[[int], list[int]]


@dataclass(slots=True)
class Handful:
    faces: list[int]
    hit: int = 5

    @property
    def successes(self) -> int:
        count = 0
        for face in self.faces:
            count += face >= self.hit
        return count

    def buy_success(self) -> bool:
        """Turn the lowest die to a six, as a stat point does, if that gains anything."""
        lowest = min(self.faces, default=6)
        if lowest < self.hit:
            self.faces[self.faces.index(lowest)] = 6
        return lowest < self.hit

    @property
    def speed(self) -> tuple[int, int, int]:
        return self.faces.count(6), self.faces.count(5), sum(self.faces)


def is_faster(one: Handful, other: Handful, throw: Thrower) -> bool:
    while one.speed == other.speed:
        one, other = Handful(throw(1)), Handful(throw(1))
    return one.speed > other.speed
