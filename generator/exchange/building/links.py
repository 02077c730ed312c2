"""Making a table's rows roll, so that their cells hold only words and expressions."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from generator import limits
from generator.errors import InexactError, RuinwrightError
from generator.exchange.building.dice_in_text import with_dice
from generator.exchange.building.directory import Directory
from generator.exchange.building.draft import Draft
from generator.exchange.building.headers import NOTHING
from generator.exchange.building.phrases import ROLL_ON, Rolls, roll_again, titles_after
from generator.exchange.building.small_tables import with_small_tables
from generator.exchange.names import Names, likeness
from generator.exchange.notation import values_of
from generator.exchange.shapes import (
    Code,
    Content,
    Foreign,
    FoundRow,
    Listing,
    Span,
    TableRoll,
    joined,
    one_of,
    text_of,
)
from generator.language import odds
from generator.language.parser import parse_expression
from generator.language.values import too_deep

# Obsidian's name for a pick among all the cells of a table.
_ANY_CELL = "xy"
_MOST_ROLLS = 100
_LONGEST_ROW = 10_000


class Linker:
    """The small tables that it has to make are added to `parts`, to be settled and linked too."""

    def __init__(self, drafts: list[Draft], names: Names) -> None:
        self.directory, self.names = Directory(drafts), names
        self.faults: list[RuinwrightError] = []
        self.parts: list[Draft] = []
        self.owners: dict[Draft, Draft] = {}
        self._depth = 0
        self._made: dict[object, Draft] = {}
        self._columns: dict[Draft, list[str]] = {}
        self._unlinked = {draft: [[*row.cells] for row in draft.rows] for draft in drafts}
        # These borrow the cells of another table, and so are linked when it is.
        self.borrowers: set[Draft] = set()

    def column_names(self, draft: Draft) -> list[str]:
        if draft not in self._columns:
            names = Names(self.names.taken) if draft.columns[1:] else Names()
            self._columns[draft] = [names.claim(title, "column") for title in draft.columns]
        return self._columns[draft]

    def link(self, draft: Draft) -> None:
        for row in draft.rows:
            texts = [""] * len(row.cells) if draft.setting.literal else row.texts
            asked = [roll_again(text) for text in texts]
            is_alone = asked[0] and all(text in NOTHING for text in texts[1:])
            for place, (cell, rolls) in enumerate(zip(row.cells, asked, strict=True)):
                column = "" if is_alone else self.column_names(draft)[place]
                again = rolls and draft.rows[1:] and self._rolled(draft, rolls, row, column)
                if again:
                    row.notes.append(f"Printed as: {text_of(cell)}")
                row.cells[place] = again or self._cell(cell, draft, row)

    def _cell(self, cell: Content, draft: Draft, row: FoundRow) -> Content:
        is_prose = not draft.setting.literal
        cell = with_small_tables(cell, draft.place(row)) if is_prose else joined(cell)
        made: Content = []
        words = ""
        for part in cell:
            rolled: Content = []
            if isinstance(part, TableRoll):
                phrases = (p for p in ROLL_ON.finditer(words) if p.end() == len(words))
                phrase = next(phrases, None) if part.optional else None
                # A plain link is a roll only where the words, or its standing alone, say so.
                if not part.optional or len(cell) == 1:
                    rolled = self._reference(part, draft, row)
                elif phrase and (target := self.directory.find(part.names, draft)):
                    part = part._replace(label=target.setting.title)
            elif isinstance(part, Listing):
                rolled = [Code(self._part(part, draft).name)]
            elif isinstance(part, Code):
                given = (self._expression(argument, draft, row) for argument in part.arguments)
                rolled = [
                    Code(part.expression.format(*given) if part.arguments else part.expression)
                ]
            elif isinstance(part, Foreign):
                self._fault(
                    draft,
                    row,
                    f"{part.label[:60]} is {part.feature}, which a pack has no match for",
                )
                rolled = [part.label]
            if rolled:
                made += [*(self._spoken(words, draft, row) if is_prose else [words]), *rolled]
                words = ""
            elif isinstance(part, str | TableRoll):
                words += part if isinstance(part, str) else part.label
        return joined([*made, *(self._spoken(words, draft, row) if is_prose else [words])])

    def _fault(self, draft: Draft, row: FoundRow, message: str) -> None:
        row.notes.append(f"Mended: {message}, so it is kept as text.")
        self.faults.append(draft.fault(row, message))

    def _expression(self, cell: Content, draft: Draft, row: FoundRow) -> str:
        self._depth += 1
        if self._depth > limits.NESTING:
            raise too_deep().at(draft.place(row))
        parts = self._cell(cell, draft, row)
        self._depth -= 1
        terms = [
            part.expression if isinstance(part, Code) else _quoted(str(part)) for part in parts
        ]
        if len(terms) == 1:
            return f"({terms[0]})" if " if " in terms[0] else terms[0]
        return f"concat([{', '.join(terms)}])"

    def _part(self, listing: Listing, parent: Draft) -> Draft:
        if listing not in self._made:
            self._made[listing] = self._adopt(Draft(listing.setting, listing.rows), parent)
        return self._made[listing]

    def _adopt(self, part: Draft, parent: Draft) -> Draft:
        owner = self.owners[part] = self.owners.get(parent, parent)
        part.name, part.is_part = (
            self.names.claim(f"{' '.join(owner.name[:40].split('_')[:5])} part"),
            True,
        )
        part.setting = replace(part.setting, title=f"Part of {owner.setting.title}")
        self.parts.append(part)
        return part

    def _reference(self, link: TableRoll, draft: Draft, row: FoundRow) -> Content:
        target = self.directory.find(link.names, draft)
        if target is None:
            if not link.optional:
                self._fault(
                    draft,
                    row,
                    f"this links to {link.label}, which is not one of the tables imported",
                )
            return []
        columns = dict(zip(map(likeness, target.columns), self.column_names(target), strict=True))
        column = columns.get(likeness(link.column), "") if link.column else ""
        if link.column == _ANY_CELL and not column:
            target = self._any_cell(target)
        elif link.column and not column:
            self._fault(draft, row, f"{link.label} has no column {link.column}")
            return []
        rolled = self._rolled(target, Rolls(link.times), row, column, link.between)
        if not rolled:
            self._fault(draft, row, f"{link.label} cannot be rolled {link.times} times")
        return rolled

    def _any_cell(self, table: Draft) -> Draft:
        if (table, _ANY_CELL) not in self._made:
            # A first column with no header only labels the rows.
            labels = not table.columns[0] and any(table.columns) and not table.die
            cells = (
                cell for row in self._unlinked[table] for cell in row[labels:] if text_of(cell)
            )
            listing = one_of(cells, table.setting.source)
            listing.setting.literal = False
            self._made[table, _ANY_CELL] = self._part(listing, table)
        return self._made[table, _ANY_CELL]

    def _spoken(self, text: str, draft: Draft, row: FoundRow) -> Content:
        """Words in which dice roll, and "roll on X" does if X is a table."""
        if len(text) > _LONGEST_ROW:
            return [text]
        made: Content = []
        position = 0
        for phrase in ROLL_ON.finditer(text):
            for title, end, rolls in titles_after(phrase) if phrase.start() >= position else ():
                if target := self.directory.find((title,), draft):
                    if rolled := self._rolled(target, rolls, row):
                        made += [*with_dice(text[position : phrase.start()]), *rolled]
                        position = end
                    break
        return [*made, *with_dice(text[position:])]

    def _rolled(
        self, table: Draft, rolls: Rolls, row: FoundRow, column: str = "", between: str = " and "
    ) -> Content:
        """Nothing, if it cannot be done as asked."""
        narrowed = self._narrowed(table, rolls, row)
        counts = values_of(rolls.times)
        if not (narrowed and counts) or counts[-1] > _MOST_ROLLS or counts[-1] < 1:
            return []
        roll = narrowed.name + (f".{column}" if column and table.columns[1:] else "")
        if len(counts) == 1:
            again: Content = [between, Code(roll)]
            return (again * counts[0])[1:]
        most = ", ".join([roll] * counts[-1])
        return [Code(f"concat(take([{most}], {rolls.times}), {_quoted(between)})")]

    def _narrowed(self, table: Draft, rolls: Rolls, asking: FoundRow) -> Draft | None:
        """The rows that another die reaches, less those that are passed over, at their odds."""
        die = rolls.die or table.die or f"1d{sum(row.weight for row in table.rows)}"
        is_its_own = die.removeprefix("1") == table.die.removeprefix("1") or not rolls.die
        if is_its_own and not (rolls.ignored or rolls.ignores_itself):
            return table
        key = (table, die, rolls.ignored, rolls.ignores_itself and asking)
        if key not in self._made:
            weights = _row_weights(table, die, rolls.ignored)
            if rolls.ignores_itself:
                del weights[asking]
            if not weights:
                return None
            rows = [FoundRow(row.line, row.cells, weight=weight) for row, weight in weights.items()]
            part = Draft(
                replace(table.setting, stated=[], guesses=[], deck=False), rows, table.columns
            )
            self._made[key] = self._adopt(part, table)
            self._columns[part] = self.column_names(table)
            self.borrowers.add(part)
        return self._made[key]


def _row_weights(table: Draft, die: str, ignored: tuple[Span, ...]) -> Counter[FoundRow]:
    """Empty if the die can give a total that has no row."""
    spans, last = [], 0
    for row in table.rows:
        spans += [(span, row) for span in row.spans or [(last + 1, last + row.weight)]]
        last += row.weight
    weights: Counter[FoundRow] = Counter()
    with suppress(InexactError):
        for total, ways in odds.weights(parse_expression(die)).items() if values_of(die) else ():
            hit = next((row for (low, high), row in spans if low <= total <= high), None)
            if hit is None:
                return Counter()
            if not any(low <= total <= high for low, high in ignored):
                weights[hit] += ways
    return weights


def _quoted(text: str) -> str:
    """The language has no escapes, so a quotation mark goes inside the other kind."""
    if '"' not in text:
        return f'"{text}"'
    return "concat([" + ", '\"', ".join(f'"{piece}"' for piece in text.split('"')) + "])"
