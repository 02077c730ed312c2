"""A table reduced to what another tool can roll: its dice, closed ranges, words and links."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate
from math import gcd
from typing import NamedTuple, TypeVar

from generator.errors import InexactError, RuinwrightError
from generator.exchange.names import Names, file_stem
from generator.exchange.shapes import Span
from generator.exchange.writing.dice import PAPER, Dialect, translated
from generator.language import odds, syntax
from generator.language.keys import OPEN, runs
from generator.language.plain import is_plain
from generator.language.values import as_text
from generator.packs import describe
from generator.packs.catalog import Catalog
from generator.packs.model import Definition, Formula, Row, Spec, Table, Use
from generator.scenario.tree import spelling

_Item = TypeVar("_Item")
# Where the last row of a table ends, if its dice explode.
_PAST_ANY_EXPLOSION = 9999
_MOST_TOTALS = 1000


class Throw(NamedTuple):
    formula: str


@dataclass(eq=False)
class Portable:
    name: str
    title: str
    die: str = ""
    columns: tuple[str, ...] = ()
    rows: list["PortableRow"] = field(default_factory=list)
    is_deck: bool = False

    @property
    def stem(self) -> str:
        return file_stem(self.name)


# A table among the words is a roll on it.
Piece = str | Throw | Portable


class PortableRow(NamedTuple):
    span: Span
    # How many of the ways that the dice can fall give this entry; 0 if that has no end.
    ways: int
    cells: list[list[Piece]]

    def key(self, dash: str) -> str:
        low, high = self.span
        return str(low) if low == high else f"{low}{dash}{high}"

    @property
    def joined(self) -> list[Piece]:
        return [part for cell in self.cells if any(cell) for part in ("; ", *cell) if part][1:]


def one_die(weighted: Sequence[tuple[int, _Item]]) -> tuple[str, list[tuple[Span, int, _Item]]]:
    """A plain die that gives each item at its weight."""
    common = gcd(*(weight for weight, _ in weighted))
    weights = [weight // common for weight, _ in weighted]
    # People, like this program, would read a die of 66 sides as two digits.
    weights = [weight * 2 for weight in weights] if sum(weights) == 66 else weights
    ends = zip(accumulate(weights), weights, weighted, strict=True)
    return f"1d{sum(weights)}", [((end - w + 1, end), w, item) for end, w, (_, item) in ends]


class Reducer:
    """Gathers the tables asked for and those that they roll, and notes what is lost."""

    def __init__(self, catalog: Catalog, dialect: Dialect) -> None:
        self.catalog, self.dialect = catalog, dialect
        self.tables: dict[Table | str, Portable] = {}
        self.losses: dict[str, None] = {}
        self._names, self._titles = Names(), set[str]()
        self._pending: list[Table] = []

    def add(self, definition: Definition) -> None:
        if not isinstance(definition, Table):
            hint = "Export the tables that it uses; ruinwright show lists them."
            raise RuinwrightError(
                f"{definition.id} is a recipe, which no format here can carry", hint
            )
        self._enlist(definition, definition.title)
        while self._pending:
            self._reduce(self._pending.pop(0))

    def _new(self, name: str, title: str) -> Portable:
        name = self._names.claim(name)
        # Where links are only words, the title is all that tells two tables apart.
        title = name.replace("_", " ") if title in self._titles else title
        self._titles.add(title)
        return Portable(name, title)

    def _enlist(self, table: Table, title: str) -> Portable:
        if table not in self.tables:
            self.tables[table] = self._new(title if table.inline else table.name, title)
            self._pending.append(table)
        return self.tables[table]

    def _lose(self, table: Table, what: str) -> None:
        self.losses[f"{table.name}: {what}"] = None

    def _reduce(self, table: Table) -> None:
        made = self.tables[table]
        made.columns, made.is_deck = table.columns, table.deck
        made.die, spans = self._ranges(table)
        if table.conditional:
            self._lose(table, "the conditions on its rows are dropped, so any row can come up")
        if any(OPEN in (-low, high) for low, high, _ in table.spans):
            self._lose(table, "its open ranges end where the dice do")
        labels = dict(zip(table.all_rows, describe.labels(table), strict=True))
        for span, ways, row in spans:
            title = f"{made.title} ({labels[row]})"
            specs = describe.column_specs(table, row) or [row.result]
            cells = [list(self._cell(spec, table, title)) for spec in specs]
            made.rows.append(PortableRow(span, ways, cells))

    def _ranges(self, table: Table) -> tuple[str, list[tuple[Span, int, Row]]]:
        if not (table.roll and is_plain(table.roll.expression)):
            if table.roll:
                self._lose(table, f"its row depends on {table.die}; here each is as likely")
            return one_die([(row.weight, row) for row in table.all_rows])
        roll = table.roll.expression
        die, is_endless = translated(roll, self.dialect), odds.explodes(roll)
        try:
            chances = (
                dict.fromkeys(odds.reach(roll), 0) if die and is_endless else odds.weights(roll)
            )
        except InexactError as error:
            raise RuinwrightError(f"{table.id} cannot be exported: {error.message}") from None
        totals: dict[Row, list[int]] = {}
        for total in sorted(chances):
            totals.setdefault(_row_for(table, total), []).append(total)
        if not die:
            self._lose(table, f"{table.die} is replaced by one die with the same odds")
            return one_die([(sum(chances[t] for t in held), row) for row, held in totals.items()])
        shift = 0 if self.dialect.has_negative_rows else max(0, -min(chances))
        if shift:
            self._lose(
                table, f"{shift} is added to its die and its ranges, so that none is below 0"
            )
        spans = [
            ((low + shift, high + shift), sum(chances[t] for t in range(low, high + 1)), row)
            for row, held in totals.items()
            for low, high in runs(held)
        ]
        spans.sort(key=lambda entry: entry[0])
        if is_endless:
            starts = [span[0] for span, _, _ in spans] + [max(chances) + _PAST_ANY_EXPLOSION]
            spans = [
                ((s[0], end - 1), 0, row)
                for (s, _, row), end in zip(spans, starts[1:], strict=True)
            ]
        return die + f"+{shift}" * bool(shift), spans

    def _cell(self, spec: Spec, table: Table, title: str) -> Iterator[Piece]:
        target = self.catalog.target(spec) if isinstance(spec, Use) else None
        if isinstance(spec, Use) and isinstance(target, Table):
            if spec.arguments or spec.forced:
                self._lose(table, f"what it sets when it rolls on {target.name} is dropped")
            yield self._enlist(target, title if target.inline else target.title)
        elif not isinstance(spec, Formula):
            self._lose(table, "rows that are recipes or have conditions are written out as text")
            yield describe.wording(spec)
        elif isinstance(spec.expression, syntax.Literal):
            yield "" if spec.expression.value is None else spelling(spec.expression.value)
        else:
            pattern = spec.expression if isinstance(spec.expression, syntax.Pattern) else None
            wording, slots = (
                (pattern.wording, pattern.slots) if pattern else (["", ""], [spec.expression])
            )
            written = re.findall(r"(?<!\$)\$\{(.*?)\}", spec.written) + [""] * len(slots)
            for before, slot, text in zip(wording, slots, written, strict=False):
                yield from (before, self._slot(slot, text, table, spec.source.pack))
            yield wording[-1]

    def _slot(self, slot: syntax.Expression, written: str, table: Table, pack: str) -> Piece:
        if isinstance(slot, syntax.Literal):
            return spelling(slot.value)
        if is_plain(slot):
            return self._dice(slot, written, table)
        is_free = isinstance(slot, syntax.Name) and slot.name not in (
            *table.params,
            *table.columns,
            *table.defaults,
        )
        target = (
            self.catalog.find(slot.name, pack)
            if isinstance(slot, syntax.Name) and is_free
            else None
        )
        if isinstance(target, Table):
            return self._enlist(target, target.title)
        self._lose(
            table, "slots that are not dice or a table are left in brackets, to fill by hand"
        )
        return f"({written})"

    def _dice(self, dice: syntax.Expression, written: str, table: Table) -> Piece:
        """Dice that the tool cannot say become a table of their totals."""
        if formula := translated(dice, self.dialect):
            return Throw(formula)
        if self.dialect is PAPER:
            return written
        if written not in self.tables:
            chances: odds.Weights = {}
            with suppress(InexactError):
                chances = odds.weights(dice)
            if not 0 < len(chances) <= _MOST_TOTALS:
                self._lose(
                    table, f"{self.dialect.name} cannot roll {written}, so it is left as text"
                )
                return written
            made = self.tables[written] = self._new(f"totals of {written}", f"Totals of {written}")
            made.die, spans = one_die([(ways, total) for total, ways in sorted(chances.items())])
            made.rows = [PortableRow(span, ways, [[as_text(total)]]) for span, ways, total in spans]
        return self.tables[written]


def _row_for(table: Table, total: int) -> Row:
    """A total past the ends gives the nearest row, unless there is an `else`."""
    ends = table.spans and table.spans[0 if total < table.spans[0][0] else -1][2]
    return table.row_at(total) or table.otherwise or ends or table.rows[-1]


def in_words(part: Piece) -> str:
    """For a reader, and not a tool."""
    if isinstance(part, Portable):
        return f"roll on {part.title}"
    return part.formula if isinstance(part, Throw) else part
