"""Luck that remembers. Given the choices of an earlier run, it makes them again where it can."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from generator.engine.luck import Label, Luck, T
from generator.language.dice import Dice
from generator.scenario.tree import Json

if TYPE_CHECKING:
    from generator.engine.cells import Cell

Choices = dict[str, list[Json]]


class Memory(Luck):
    """Each choice is a pair: the deck or dice that it came from, and what came up."""

    keeps_records = True

    def __init__(self, seed: str, number: int | None = None, past: Choices | None = None) -> None:
        super().__init__(seed, number)
        self.past = past or {}
        self.made: Choices = {}
        self._claimed: dict[str, set[str]] = defaultdict(set)
        for choices in self.past.values():
            for deck, label in choices:
                self._claimed[deck].add(str(label))

    def _before(self, cell: "Cell", deck: str) -> Json:
        """What came up the last time that this cell had drawn so often from this deck."""
        if cell.address not in self.past:
            return None
        drawn = sum(name == deck for name, _ in self.made.get(cell.address, ()))
        earlier = [choice for name, choice in self.past[cell.address] if name == deck]
        return earlier[drawn] if drawn < len(earlier) else None

    def recall(self, cell: "Cell", deck: str, options: Sequence[T], label: Label[T]) -> T | None:
        wanted = self._before(cell, deck)
        return None if wanted is None else next((o for o in options if label(o) == wanted), None)

    def unclaimed(self, deck: str, options: list[T], label: Label[T]) -> list[T]:
        claimed = self._claimed.get(deck)
        return (
            [option for option in options if label(option) not in claimed] if claimed else options
        )

    def note(self, cell: "Cell", deck: str, chosen: T, label: Label[T]) -> None:
        self.made.setdefault(cell.address, []).append([deck, label(chosen)])

    def faces(self, cell: "Cell", dice: Dice) -> list[int]:
        deck = f"{dice.count}d{len(dice.faces)}"
        faces = self._before(cell, deck)
        if not (isinstance(faces, list) and all(type(f) is int and f in dice.faces for f in faces)):
            faces = super().faces(cell, dice)
        self.made.setdefault(cell.address, []).append([deck, faces])
        return list(faces)

    def total(self, cell: "Cell", dice: Dice) -> int:
        return dice.total(self.faces(cell, dice))
