"""Gaps, overlaps and unreachable rows, judged by what the dice can really roll."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from generator.errors import InexactError, RuinwrightError
from generator.language import odds
from generator.language.keys import OPEN, runs, write_span
from generator.language.plain import is_plain
from generator.packs.model import Row, Table


def check_ranges(table: Table) -> Iterator[RuinwrightError]:
    if table.roll is None or not table.rows:
        return
    yield from _repeated_words(table)
    values: Sequence[int] | None = None
    if is_plain(table.roll.expression):
        try:
            reach = odds.reach(table.roll.expression)
            values = sorted(reach) if all(type(value) is int for value in reach) else None
        except InexactError:
            pass
        except RuinwrightError as fault:
            yield fault.at(table.roll.source)
            return
    if values is not None:
        yield from _unreachable(table, values)
    elif table.spans:
        # The roll depends on something else, so any value between the ends may come up.
        values = range(table.spans[0][0], max(high for _, high, _ in table.spans) + 1)
    # A range that could not be read is reported already, and would show here as a gap.
    unread = any(row.keys and not (row.keys.spans or row.keys.words) for row in table.rows)
    yield from _gaps_and_overlaps(table, values or (), gaps=not table.otherwise, unread=unread)


def _repeated_words(table: Table) -> Iterator[RuinwrightError]:
    seen: dict[str, Row] = {}
    for row in table.rows:
        for word in sorted(row.keys.words if row.keys else ()):
            if seen.setdefault(word, row) is not row:
                yield _overlap(word, seen[word], row)


def _unreachable(table: Table, values: Sequence[int]) -> Iterator[RuinwrightError]:
    assert table.roll
    endless = odds.explodes(table.roll.expression)
    for row in table.rows:
        for word in sorted(row.keys.words if row.keys else ()):
            hint = "Write a number or a range, such as 4, 2-5 or 10+."
            yield RuinwrightError(f"{table.die} can never roll {word}", hint, row.source)
    for low, high, row in table.spans:
        if endless and high > values[-1]:
            continue
        spare = [(low, high)]
        if _within(values, low, high):
            below = [(low, values[0] - 1)] if -OPEN < low < values[0] else []
            spare = below + ([(values[-1] + 1, high)] if OPEN > high > values[-1] else [])
        for span in spare:
            yield RuinwrightError(
                f"{write_span(span)} is unreachable: {table.die} never rolls it",
                f"It rolls {values[0]} to {values[-1]}. Change the range or the dice.",
                row.source,
            )


def _gaps_and_overlaps(
    table: Table, values: Sequence[int], *, gaps: bool, unread: bool
) -> Iterator[RuinwrightError]:
    def gap(low: int, high: int, row: Row) -> Iterator[RuinwrightError]:
        if gaps and (missed := _within(values, low, high)):
            hint = "Mend the reversed range first." if unread else "Widen a range, or add a row."
            message = f"gap at {_written(missed)}: no row of {table.name} has it"
            yield RuinwrightError(message, hint, row.source)

    covered, reaching = -OPEN - 1, None
    for low, high, row in table.spans:
        yield from gap(covered + 1, low - 1, row)
        if reaching and (shared := _within(values, low, min(high, covered))):
            yield _overlap(_written(shared), reaching, row)
        if high > covered:
            covered, reaching = high, row
    if reaching:
        yield from gap(covered + 1, OPEN, reaching)


def _overlap(where: str, one: Row, other: Row) -> RuinwrightError:
    first, second = sorted((one, other), key=lambda row: row.source)
    return RuinwrightError(
        f"overlap at {where}: rows {first.label} (line {first.source.line}) "
        f"and {second.label} both have it",
        "Narrow one of them.",
        second.source,
    )


def _within(values: Sequence[int], low: int, high: int) -> Sequence[int]:
    return values[bisect_left(values, low) : bisect_right(values, high)]


def _written(values: Sequence[int]) -> str:
    spans = [(values[0], values[-1])] if isinstance(values, range) else runs(values)
    return ", ".join(map(write_span, spans[:8])) + (" and more" if spans[8:] else "")
