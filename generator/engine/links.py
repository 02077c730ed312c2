"""Pointing at one item of a list that exists already."""

from generator.engine.cells import Reads
from generator.engine.names import Instance, Pile, Place
from generator.errors import RuinwrightError
from generator.language.values import as_list, identity
from generator.packs.model import Link
from generator.scenario.tree import Value


def choose(link: Link, place: Place) -> Value:
    """An item that was chosen before stays while it fits, even if it was only a fallback."""
    chain = [_Choice(each, place, behind) for behind, each in enumerate(reversed(link.chain))][::-1]
    for attempt in (_Choice.kept, _Choice.drawn):
        for choice in chain:
            if (position := attempt(choice)) is not None:
                return choice.take(position)
    # With nothing chosen, any item that comes to fit would change the result.
    for choice in chain:
        for reads in choice.tested.values():
            place.cell.reads |= reads
    last = chain[-1]
    if last.link.otherwise:
        return place.evaluate(last.link.otherwise)
    is_spent = last.pile and last.pile.taken
    raise RuinwrightError(
        f"nothing {'is left ' if is_spent else ''}in {last.link.among.written} to link to",
        "Loosen the when, or add an else.",
        last.link.source,
    )


class _Choice:
    """One link of a chain, with so many fallbacks `behind` it."""

    def __init__(self, link: Link, place: Place, behind: int) -> None:
        self.link, self.place = link, place
        owner = place.instance.definition.id if place.instance and link.unique != "list" else ""
        # Named without its line, which would change whenever the pack did.
        self.deck = f"{owner} {place.field} {behind}".lstrip()
        self.pile: Pile | None = place.pile(link.unique, str(link.source))
        self.tested: dict[int, Reads] = {}
        self._items: list[Value] | None = None

    @property
    def items(self) -> list[Value]:
        if self._items is None:
            self._items = as_list(self.place.evaluate(self.link.among))
        return self._items

    def label(self, position: int) -> str:
        item = self.items[position]
        if isinstance(item, Instance):
            return item.path
        return str(item) if isinstance(item, str | int) else f"item {position}"

    def fits(self, position: int, *, is_kept: bool = False) -> bool:
        condition = (is_kept and self.link.keep) or self.link.when
        if condition is None:
            return True
        with self.place.cell.reading_aside() as self.tested[position]:
            return self.place.with_item(self.items[position]).holds(condition)

    def kept(self) -> int | None:
        for draw in self.place.run.luck.remembered(self.place.cell, self.deck):
            positions = range(len(self.items))
            found = [position for position in positions if self.label(position) == draw.outcome]
            # Text that has been reworded is known by where it stands.
            at = draw.position - 1
            if at in found or (not found and at in positions and isinstance(self.items[at], str)):
                found = [at]
            if found and self.fits(found[0], is_kept=True):
                return found[0]
        return None

    def drawn(self) -> int | None:
        luck, cell = self.place.run.luck, self.place.cell
        fitting = [position for position in range(len(self.items)) if self.fits(position)]
        if self.pile:
            spare = luck.spare(cell, self.deck, self._untaken(fitting), self.label, self.pile.path)
            fitting = self._untaken(spare)
        if not fitting:
            return None
        return fitting[0 if self.link.first else luck.one_of(cell, len(fitting))]

    def _untaken(self, positions: list[int]) -> list[int]:
        taken = self.pile.taken if self.pile else ()
        return [position for position in positions if identity(self.items[position]) not in taken]

    def take(self, position: int) -> Value:
        cell = self.place.cell
        cell.reads |= self.tested.get(position, {})
        self.place.run.luck.note(cell, self.deck, position, self.label, position + 1)
        if self.pile:
            self.pile.taken.add(identity(self.items[position]))
        return self.items[position]
