"""Where chance enters a run. Exact odds swap this for a version that tries every outcome."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from generator.language.dice import Dice
from generator.language.stream import Stream
from generator.packs.model import Table
from generator.scenario.tree import Value

if TYPE_CHECKING:
    from generator.engine.cells import Cell
    from generator.engine.scope import Scope

T = TypeVar("T")
Label = Callable[[T], str]


class Luck:
    """Gives every cell its own stream, so that a change to one field moves no other."""

    keeps_records = False

    def __init__(self, seed: str, number: int | None = None) -> None:
        self.seed = seed
        self.number = number
        # Values that the user has set, by the address of their cell.
        self.fixed: dict[str, Value] = {}
        self._prefix = f"{seed}\0{number or ''}\0"

    def stream(self, cell: "Cell") -> Stream:
        if cell.stream is None:
            cell.stream = Stream(self._prefix + cell.address)
        return cell.stream

    def faces(self, cell: "Cell", dice: Dice) -> list[int]:
        return dice.throw(self.stream(cell))

    def total(self, cell: "Cell", dice: Dice) -> int:
        return dice.total(dice.throw(self.stream(cell)))

    def recall(self, cell: "Cell", deck: str, options: Sequence[T], label: Label[T]) -> T | None:
        """The option that this cell chose when it was last rolled, if it still can."""
        return None

    def unclaimed(self, deck: str, options: list[T], label: Label[T]) -> list[T]:
        """Those of some options that no other cell is going to recall."""
        return options

    def note(self, cell: "Cell", deck: str, chosen: T, label: Label[T]) -> None:
        """Be told of a choice, which a later run may want to recall."""

    def one_of(self, cell: "Cell", count: int) -> int:
        return (cell.stream or self.stream(cell)).below(count)

    def position(self, cell: "Cell", weights: Sequence[int]) -> int:
        return self.stream(cell).weighted(weights)

    def table_roll(self, table: Table, scope: "Scope") -> Value:
        assert table.roll
        return scope.evaluate(table.roll)
