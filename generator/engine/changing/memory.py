"""The luck of a scenario that is being changed: it makes the saved draws again where it can."""

from collections.abc import Callable, Collection, Mapping, Sequence

from generator.engine.cells import Cell
from generator.engine.luck import KeptLuck, Label, T
from generator.language.stream import Stream
from generator.packs.model import Row
from generator.scenario.facts import Draw, Facts, plain
from generator.scenario.log import is_logged
from generator.scenario.paths import is_within
from generator.scenario.readers import Readers


class Memory(KeptLuck):
    def __init__(
        self,
        seed: str,
        facts: Facts,
        readers: Readers,
        forgotten: Collection[str],
        is_reworked: Callable[[str], bool],
    ) -> None:
        super().__init__(seed)
        self._facts = facts
        self._holders, self._named = readers.holders, readers.texts_named
        self._forgotten = forgotten
        self._is_reworked = is_reworked
        self._unspent: dict[tuple[str, str], list[Draw]] = {}
        # The paths whose saved draw no longer fits, so that it is free for another.
        self._released: set[str] = set()
        # The labels of what a link should point at only if nothing else fits.
        self.shunned: Collection[object] = ()
        self.has_drawn = False
        self.favored: Mapping[str, frozenset[Row]] = {}
        self._texts: dict[str, list[str]] = {}

    def stream(self, cell: Cell) -> Stream:
        self.has_drawn = True
        return super().stream(cell)

    def _saved(self, cell: Cell) -> list[Draw]:
        path, via = key = _keeper(cell)
        if key not in self._unspent:
            draws = () if path in self._forgotten else self._facts[path].draws
            self._unspent[key] = [draw for draw in draws if draw.via == via]
        return self._unspent[key]

    def remembered(self, cell: Cell, deck: str) -> list[Draw]:
        return [draw for draw in self._saved(cell) if draw.deck == deck]

    def recall(self, cell: Cell, deck: str, options: Sequence[T], label: Label[T]) -> T | None:
        for draw in self.remembered(cell, deck):
            for option in options:
                if label(option) == draw.outcome:
                    return option
        return None

    def note(self, cell: Cell, deck: str, chosen: T, label: Label[T], position: int = 0) -> None:
        super().note(cell, deck, chosen, label, position)
        saved = self._saved(cell)
        if spent := next((draw for draw in saved if draw[:2] == cell.draws[-1][:2]), None):
            saved.remove(spent)

    def spare(
        self, cell: Cell, deck: str, options: list[T], label: Label[T], within: str
    ) -> list[T]:
        """Best is what nothing held, so that a reroll differs; then what has been given up.

        What only the log holds is the discard pile, which is dealt from last.
        """
        self._released.add(_keeper(cell)[0])

        def holders(option: T) -> list[str]:
            held_at = self._holders.get((deck, label(option)), [])
            return held_at and [path for path in held_at if is_within(path, within)]

        if best := [o for o in options if not holders(o) and label(o) not in self.shunned]:
            return best
        free = [o for o in options if all(is_logged(p) or self._has_let_go(p) for p in holders(o))]
        return [option for option in free if not any(map(is_logged, holders(option)))] or free

    def favorites(self, cell: Cell) -> Collection[Row]:
        return self.favored.get(_keeper(cell)[0], ())

    def saved_texts(self, field: str = "") -> list[str]:
        if field not in self._texts:
            self._texts[field] = [
                text
                for path in (self._named.get(field, ()) if field else self._facts)
                if path in self._facts and path not in self._forgotten
                if isinstance(text := plain(self._facts[path].value), str)
            ]
        return self._texts[field]

    def _has_let_go(self, path: str) -> bool:
        """One that is worked out again and keeps its draw takes it as in any other run."""
        return path in self._released or path in self._forgotten or self._is_reworked(path)


def _keeper(cell: Cell) -> tuple[str, str]:
    """The saved fact that keeps a cell's draws, and the way down from it."""
    names = []
    while cell.saved_at is None and cell.parent:
        names.append(cell.name)
        cell = cell.parent
    return cell.saved_at or "", "/".join(reversed(names))
