"""Filling one room or yard: its furniture, its props, whoever is there, and its finds."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field

from generator.language.stream import Stream
from generator.site.model import FIGURES, NOTE, SIGNS, Piece, Point, Thing
from generator.site.reading.furnishings import Furnishings, Group, Item
from generator.site.reading.props import Clause
from generator.site.shapes import Rect, Wall, extent
from generator.site.space.arranging import Arranger
from generator.site.space.floor_space import FloorSpace

# Finds that lie in the room's own furniture, each with its sign.
SEARCHES = {"search": "find", "treasure": "prize"}
MARKS = (*FIGURES, *SIGNS, NOTE, *SEARCHES)
# A prop that does not fit is drawn smaller, before it is sent elsewhere.
_SHRINKING = (1, 0.8, 0.6)


@dataclass
class Want:
    """A clause on its way into a room. It goes `near` a point, or `beside` another's pieces."""

    clause: Clause
    near: Point | None = None
    beside: "Want | None" = None
    pieces: list[Piece] = field(default_factory=list)
    placed: int = 0
    holder: str = ""
    is_occupied: bool = False

    @property
    def has_room_for_a_sign(self) -> bool:
        return bool(self.pieces) and self.clause.piece not in MARKS and not self.is_occupied

    @property
    def has_room_for_one(self) -> bool:
        """Whether it is a prop that somebody can be in or on."""
        return self.has_room_for_a_sign and min(self.pieces[0][4:]) > 2.2

    @property
    def point(self) -> Point | None:
        return list(self.beside.pieces[0][1:3]) if self.beside and self.beside.pieces else self.near

    def thing(self) -> Thing:
        label, piece, _, _, is_dangerous, is_cast = self.clause
        return {
            "label": label, "symbol": SEARCHES.get(piece, piece), "count": self.placed,
            "pieces": self.pieces, "cast": is_cast, "danger": is_dangerous or piece == "trap",
            "holder": self.holder,
        }  # fmt: skip


class Dresser:
    def __init__(
        self,
        empty: Callable[[], FloorSpace],
        walls: list[Wall],
        furnishings: Furnishings,
        seed: str,
    ) -> None:
        self._empty, self._walls, self.furnishings, self._seed = empty, walls, furnishings, seed
        self._start()

    def _start(self) -> None:
        self.space, self.luck = self._empty(), Stream(self._seed)
        self.arranger = Arranger(self.space, self._walls, self.luck)
        self.furniture: list[Piece] = []
        # What every room of its type has, and this one could not take.
        self.lacks: list[str] = []
        self._adopted: list[Piece] = []
        self._marked = 0

    def furnish(self, always: Sequence[Item], props: Sequence[Want]) -> None:
        """Furniture has the best places, unless that would crowd out a prop or some of its own."""
        self._always(always)
        if not self.lacks and all(self.set_down(want, (1,)) for want in props):
            return
        largest_first = sorted(always, key=lambda item: -item.group.width * item.group.depth)
        for order in (always, largest_first, largest_first):
            self._around_the_props(order, props)
            if not self.lacks:
                return

    def _around_the_props(self, always: Sequence[Item], props: Sequence[Want]) -> None:
        self._seed += "+"
        self._start()
        own, before = {piece[0] for item in always for piece in item.group.pieces}, self.space.open
        for want in props:
            want.pieces, want.placed = [], 0
            if want.clause.piece not in own or want.clause.number > 1:
                self.set_down(want)
        self.space.overlooked = before & ~self.space.open
        self._always(always)
        for want in props:
            if not want.placed:
                self.set_down(want)

    def _always(self, items: Iterable[Item]) -> None:
        for item in items:
            plainly = item._replace(manner="", count_asked=1)
            tries = (
                item,
                plainly,
                plainly._replace(manner="in middle"),
                plainly._replace(group=item.group.scaled(1)),
            )
            pieces = next(filter(None, map(self.arranger.place, tries)), [])
            self.furniture += pieces
            self.lacks += [] if pieces else [item.group.name]

    def add(self, often: Iterable[Item], props: Sequence[Want]) -> None:
        """Nothing that could be taken for a prop."""
        named = {piece[0] for want in props for piece in want.pieces}
        for item in often:
            if named.isdisjoint(piece[0] for piece in item.group.pieces):
                self.furniture += self.arranger.place(item)

    def set_down(self, want: Want, sizes: Sequence[float] = _SHRINKING) -> bool:
        """A lone prop lies on the one that it is in, if it fits; or is the room's own piece."""
        group, count = self.furnishings.group(want.clause.piece), want.clause.number
        alike = [p for p in self.furniture if p[0] == group.name and p not in self._adopted]
        if count == 1 and want.beside and self._lies_on(group, want.beside):
            want.pieces, want.placed = group.at(*want.beside.pieces[0][1:4]), 1
            want.beside.is_occupied = True
        elif alike and count == 1 and not want.near:
            want.pieces, want.placed = alike[:1], 1
            self._adopted += want.pieces
        for size in sizes:
            sized = group if size == 1 else group.scaled(size)
            while want.placed < count and (pieces := self._prop(sized, want)):
                want.pieces, want.placed = want.pieces + pieces, want.placed + 1
        return want.placed == count

    def _lies_on(self, group: Group, under: Want) -> bool:
        if not under.has_room_for_one or self.furnishings.group(under.clause.piece).is_flat:
            return False
        return group.width <= under.pieces[0][4] and group.depth <= under.pieces[0][5]

    def _prop(self, group: Group, want: Want) -> list[Piece]:
        point, arranger = list(want.pieces[0][1:3]) if want.pieces else want.point, self.arranger
        if group.front and not point:
            return arranger.place(Item(group, 1, "")) or arranger.near(
                group, self.space.bounds.middle
            )
        return arranger.near(
            group, point or self.space.bounds.middle, 0 if point else 1
        ) or arranger.near(group, point or self.space.bounds.middle)

    def clear_spot(self, point: Point | None, sizes: Sequence[float] = (3, 2, 1.5)) -> Rect | None:
        """For something that only stands on the floor, or is written on it."""
        for size in sizes:
            spots = self.arranger.spots(
                point or self.space.bounds.middle, size, self.space.open & ~self._marked
            )
            if spot := next(spots, None):
                self._marked |= self.space.mask(spot)
                self.space.keep(spot)
                return spot
        return None

    def stand(self, want: Want, most: int) -> None:
        """As many people or foes as there is floor for."""
        point = (
            want.point
            or self.space.bounds.grown(
                -min(self.space.bounds.width, self.space.bounds.depth) / 3
            ).outline[self.luck.below(4)]
        )
        if want.clause.number == 1 and want.beside and want.beside.has_room_for_one:
            want.beside.is_occupied, want.placed = True, 1
            want.pieces = [(want.clause.piece, point[0], point[1], want.beside.pieces[0][3], 2, 2)]
        while want.placed < min(want.clause.number, most) and (spot := self.clear_spot(point)):
            x, y = spot.middle
            want.pieces.append((want.clause.piece, x, y, 45 * self.luck.below(8), 2, 2))
            want.placed += 1

    def warn_of(self, want: Want) -> None:
        """A dangerous prop has a sign beside it."""
        if spot := self.clear_spot(list(want.pieces[0][1:3]), (1.5,)):
            want.pieces = [*want.pieces, ("trap", spot.middle[0], spot.middle[1], 0, 1.5, 1.5)]

    def mark(self, want: Want, used: Collection[str] = ()) -> None:
        """A note is nowhere, a trap on the floor, and a find on a holder that is not yet `used`."""
        symbol, point, want.placed = want.clause.piece, want.point, want.clause.number
        if symbol == NOTE:
            return
        holders = self.furnishings.holders
        unused = [
            p
            for p in self.furniture
            if (p[0], *p[4:]) in holders
            and not self.space.mask(Rect.at(p[1], p[2], 1, 1)) & self._marked
        ]
        if symbol in SEARCHES and unused:
            fresh = [p for p in unused if holders[p[0], p[4], p[5]] not in used]
            piece = self.luck.choice(fresh or unused)
            want.holder, point = holders[piece[0], piece[4], piece[5]], list(piece[1:3])
            self._marked |= self.space.mask(extent(piece))
        elif not (symbol in ("find", "prize") and want.beside and want.beside.has_room_for_a_sign):
            spot = self.clear_spot(point or self.arranger.anywhere(), (2, 1))
            point = spot.middle if spot else None
        x, y = point or self.space.bounds.middle
        want.pieces = [(SEARCHES.get(symbol, symbol), x, y, 0, 1.5, 1.5)]
