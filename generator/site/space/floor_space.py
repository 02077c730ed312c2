"""The floor of one room as half-foot cells, each a bit of one number, so that a test is one `&`."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import ceil, floor

from generator.site.model import Outline, Point
from generator.site.shapes import Rect, edges, is_inside

CELL = 0.5
# A person gets through so many cells.
_GANGWAY = 4
# So much may hang over into the next cell.
_PLAY = 0.11
_REACHES = (0, 1, 2, 3, 4, 6, 8, 11, 15, 20, 28, 40, 60, 100, 400)


def cells(feet: float) -> int:
    return max(1, ceil((feet - 2 * _PLAY) / CELL))


@lru_cache(maxsize=512)
def _comb(stride: int, rows: int) -> int:
    return ((1 << stride * rows) - 1) // ((1 << stride) - 1)


class FloorSpace:
    """A set of places is the top left cells of boxes of some size."""

    def __init__(self, outline: Outline) -> None:
        self.bounds = Rect.around(outline)
        self._columns, self._rows = cells(self.bounds.width), cells(self.bounds.depth)
        # A spare column stops one row from running on into the next.
        self._stride = self._columns + 1
        # What can be walked on; and what of that must stay clear.
        self.open = self.kept = 0
        # What has been filled, but should not break up rows of furniture.
        self.overlooked = 0
        # The floor under the windows, where nothing tall may stand.
        self.lit = 0
        # The floor under fallen masonry, which can be crossed but not used.
        self.buried = 0
        self._doors: list[int] = []
        for ends in edges(outline):
            left, top, _, bottom = Rect.around(ends)
            self.open ^= self.mask(Rect(left, top, self.bounds.right, bottom)) * (top < bottom)
        for ends in edges(outline):
            if (corner := Rect.around(ends)).area:
                self.fill(corner)

    def _block(self, left: int, top: int, right: int, bottom: int) -> int:
        left, top = max(left, 0), max(top, 0)
        right, bottom = min(right, self._columns), min(bottom, self._rows)
        if left >= right or top >= bottom:
            return 0
        row = (1 << right - left) - 1
        return row * _comb(self._stride, bottom - top) << top * self._stride + left

    def mask(self, box: Rect) -> int:
        x, y = self.bounds.left, self.bounds.top
        return self._block(
            floor((box.left - x + _PLAY) / CELL),
            floor((box.top - y + _PLAY) / CELL),
            ceil((box.right - x - _PLAY) / CELL),
            ceil((box.bottom - y - _PLAY) / CELL),
        )

    @property
    def free(self) -> int:
        return self.open & ~self.kept

    def fill(self, box: Rect) -> None:
        self.open &= ~self.mask(box)

    def keep(self, box: Rect) -> None:
        self.kept |= self.mask(box)

    def bury(self, heap: Outline) -> None:
        if box := self.bounds.shared(Rect.around(heap)):
            for x, y in product(range(ceil(box.width)), range(ceil(box.depth))):
                if is_inside(middle := [box.left + x + 0.5, box.top + y + 0.5], heap):
                    self.buried |= self.mask(Rect.about(middle, 1, 1))
        self.kept |= self.buried

    def is_free(self, box: Rect) -> bool:
        return self.bounds.covers(box) and not self.mask(box) & ~self.free

    def add_door(self, before: Rect) -> None:
        """The floor before a door or a stair, which must stay joined to that before the others."""
        self.keep(before)
        clear = self.mask(before) & self.open
        # If nobody fits wholly on it, it will do to have their middle there.
        self._doors.append(self.places(clear, _GANGWAY, _GANGWAY) or clear >> self._stride + 1)

    def places(self, within: int, columns: int, rows: int) -> int:
        for length, step in ((columns, 1), (rows, self._stride)):
            done = 1
            while done < length and within:
                more = min(done, length - done)
                within &= within >> more * step
                done += more
        return within

    def moved(self, places: int, columns: int, rows: int) -> int:
        return places << rows * self._stride + columns

    def nearest(self, places: int, to: Point, columns: int, rows: int) -> Iterator[Rect]:
        """Boxes of that size, the nearest first, and each a little apart from those before it."""
        x = round((to[0] - self.bounds.left) / CELL - columns / 2)
        y = round((to[1] - self.bounds.top) / CELL - rows / 2)
        for reach in _REACHES:
            while places and (
                near := places & self._block(x - reach, y - reach, x + reach + 1, y + reach + 1)
            ):
                near = (
                    near
                    & (
                        self._block(x, 0, x + 1, self._rows)
                        | self._block(0, y, self._columns, y + 1)
                    )
                    or near
                )
                row, column = divmod(near.bit_length() - 1, self._stride)
                left, top = self.bounds.left + column * CELL, self.bounds.top + row * CELL
                yield Rect(left, top, left + columns * CELL, top + rows * CELL)
                places &= ~self._block(column - 3, row - 3, column + 4, row + 4)

    def largest_clearing(self) -> Rect:
        best, size, clear = 0, (0, 0), self.open | self.overlooked
        # As a box is widened, the depth that it can have only falls.
        rows = self._rows - self._rows % 2
        for columns in range(2, self._columns + 1, 2):
            narrow = self.places(clear, columns, 1)
            while rows and not self.places(narrow, 1, rows):
                rows -= 2
            if columns * rows > best:
                best, size = columns * rows, (columns, rows)
        found = self.nearest(self.places(clear, *size), self.bounds.middle, *size)
        return next(found, self.bounds) if best else self.bounds

    def doors_cut_off(self, by: int = 0) -> int:
        """How many could not be walked to from the first, if those cells were filled."""
        if len(self._doors) < 2:
            return 0
        stride, walkable = self._stride, self.places(self.open & ~by, _GANGWAY, _GANGWAY)
        reached, *wanted = (door & walkable for door in self._doors)
        before = 0
        while wanted and reached != before:
            before = reached
            for _ in range(6):
                reached |= (
                    reached << 1 | reached >> 1 | reached << stride | reached >> stride
                ) & walkable
            wanted = [door for door in wanted if not door & reached]
        return len(wanted)
