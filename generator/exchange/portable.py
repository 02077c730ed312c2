"""A table reduced to what other tools can roll: plain dice, closed ranges, text and links."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from math import gcd

from generator.errors import InexactError, RuinwrightError
from generator.exchange.draft import Cell, Code, Reference, Span
from generator.exchange.names import Names
from generator.language import odds, syntax
from generator.language.keys import OPEN, runs
from generator.language.plain import is_plain
from generator.packs import describe
from generator.packs.catalog import Catalog
from generator.packs.model import Definition, Formula, Row, Spec, Table, Use, spelling

_ORDINARY = re.compile(r"\d*d(?!66\b)[1-9]\d*(?:[+-]\d+)?")
_SPELLED_OUT = {
    "d66": "1d6*10+1d6",
    "1d66": "1d6*10+1d6",
    "1d6&1d6": "1d6*10+1d6",
    "1d6&d00": "1d600+99",
}


@dataclass
class Portable:
    name: str
    title: str
    die: str = ""
    columns: tuple[str, ...] = ()
    rows: list[tuple[Span, list[Cell]]] = field(default_factory=list)


class Reducer:
    """Gathers the tables asked for and those that they roll, and notes what is lost."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.tables: dict[Table, Portable] = {}
        self.losses: dict[str, None] = {}
        self._names = Names()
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

    def _enlist(self, table: Table, title: str) -> Reference:
        if table not in self.tables:
            name = self._names.claim(title if table.inline else table.name)
            # Where links are only words, the title is all that tells two tables apart.
            is_taken = any(other.title == title for other in self.tables.values())
            self.tables[table] = Portable(name, name.replace("_", " ") if is_taken else title)
            self._pending.append(table)
        return Reference((self.tables[table].name,), self.tables[table].title)

    def _lose(self, table: Table, what: str) -> None:
        self.losses[f"{table.name}: {what}"] = None

    def _reduce(self, table: Table) -> None:
        made = self.tables[table]
        made.columns = table.columns
        made.die, spans = self._ranges(table)
        if table.conditional:
            self._lose(table, "the conditions on its rows are dropped, so any row can come up")
        if any(OPEN in (-low, high) for low, high, _ in table.spans):
            self._lose(table, "its open ranges end where the dice do")
        if table.deck:
            self._lose(table, "rows can repeat, as it is no longer dealt as a deck")
        labels = dict(zip(table.all_rows, describe.labels(table), strict=True))
        for span, row in spans:
            title = f"{made.title} ({labels[row]})"
            specs = describe.column_specs(table, row) or [row.result]
            made.rows.append((span, [list(self._cell(spec, table, title)) for spec in specs]))

    def _ranges(self, table: Table) -> tuple[str, list[tuple[Span, Row]]]:
        rows, weights = table.all_rows, [row.weight for row in table.all_rows]
        if table.roll and is_plain(table.roll.expression):
            try:
                chances = odds.weights(table.roll.expression)
            except InexactError as error:
                raise RuinwrightError(f"{table.id} cannot be exported: {error.message}") from None
            totals: dict[Row, list[int]] = {row: [] for row in rows}
            for total in sorted(chances):
                totals[table.row_at(total) or table.all_rows[-1]].append(total)
            die = table.roll.written.lower().replace(" ", "")
            if die in _SPELLED_OUT or _ORDINARY.fullmatch(die):
                spans = [(span, row) for row in rows for span in runs(totals[row])]
                return _SPELLED_OUT.get(die, re.sub("^d", "1d", die)), sorted(
                    spans, key=lambda s: s[0]
                )
            rows = [row for row in rows if totals[row]]
            weights = [sum(chances[total] for total in totals[row]) for row in rows]
            weights = [weight // gcd(*weights) for weight in weights]
            self._lose(table, f"{table.die} is replaced by one die with the same odds")
        elif table.roll:
            self._lose(table, f"its row depends on {table.roll.written}; here each is as likely")
        # Other tools, like this one, would read a die of 66 sides as two digits.
        weights = [weight * 2 for weight in weights] if sum(weights) == 66 else weights
        ends = list(accumulate(weights))
        spans = [
            ((end - weight + 1, end), row)
            for end, weight, row in zip(ends, weights, rows, strict=True)
        ]
        return f"1d{ends[-1]}", spans

    def _cell(self, spec: Spec, table: Table, title: str) -> Iterator[str | Code | Reference]:
        target = self.catalog.target(spec) if isinstance(spec, Use) else None
        if isinstance(target, Table):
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

    def _slot(
        self, slot: syntax.Expression, written: str, table: Table, pack: str
    ) -> str | Code | Reference:
        if isinstance(slot, syntax.Literal):
            return spelling(slot.value)
        if is_plain(slot):
            return Code(_SPELLED_OUT.get(written, re.sub("[x×]", "*", written)))
        is_name = isinstance(slot, syntax.Name) and slot.name not in table.params
        target = (
            self.catalog.find(slot.name, pack)
            if is_name and isinstance(slot, syntax.Name)
            else None
        )
        if isinstance(target, Table):
            return self._enlist(target, target.title)
        self._lose(
            table, "slots that are not dice or a table are left in brackets, to fill by hand"
        )
        return f"({written})"
