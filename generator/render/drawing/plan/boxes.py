"""Upright rectangles, which are far cheaper to compare than shapes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.render.drawing.geometry import XY, Line


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def about(cls, at: XY, width: float, height: float) -> "Rect":
        return cls(at[0] - width / 2, at[1] - height / 2, at[0] + width / 2, at[1] + height / 2)

    @classmethod
    def round(cls, points: Iterable[Sequence[float]]) -> "Rect":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def joining(cls, rects: Iterable["Rect"]) -> "Rect":
        lefts, tops, rights, bottoms = zip(*rects, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> XY:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> Line:
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, x: float, y: float) -> "Rect":
        return Rect(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def holds(self, at: Sequence[float]) -> bool:
        return self.left <= at[0] <= self.right and self.top <= at[1] <= self.bottom

    def covers(self, other: "Rect") -> bool:
        return self.holds(other[:2]) and self.holds(other[2:])

    def meets(self, other: "Rect") -> bool:
        left, top, right, bottom = other
        return left < self[2] and self[0] < right and top < self[3] and self[1] < bottom

    def shared(self, other: "Rect") -> float:
        """The area that both cover."""
        if not self.meets(other):
            return 0
        across = min(self.right, other.right) - max(self.left, other.left)
        return across * (min(self.bottom, other.bottom) - max(self.top, other.top))

    def nearest(self, to: XY) -> XY:
        return min(max(to[0], self.left), self.right), min(max(to[1], self.top), self.bottom)
