"""Settling a draft's die, finding what is wrong with its ranges, and mending them."""

import re
from bisect import bisect_left, bisect_right
from contextlib import suppress
from itertools import accumulate, pairwise

from generator.errors import RuinwrightError
from generator.exchange.draft import Draft, DraftRow, Span, spans_of
from generator.language import odds, syntax
from generator.language.keys import OPEN, Keys, write_span
from generator.language.parser import parse_expression
from generator.language.plain import is_plain
from generator.packs.check_ranges import check_ranges
from generator.packs.model import Formula, Row, Table

_SIDES = (4, 6, 8, 10, 12, 20)


def values_of(die: str) -> list[int]:
    """What some dice can roll, or nothing if they are not dice that can be listed."""
    with suppress(RuinwrightError):
        expression = parse_expression(die)
        if is_plain(expression) and all(type(value) is int for value in odds.reach(expression)):
            return sorted(odds.reach(expression))
    return []


def settle_die(draft: Draft) -> None:
    if not any(row.key for row in draft.rows):
        return
    for row in draft.rows:
        row.spans = spans_of(row.key)
    _read_zero(draft)
    stated = [die for die in draft.stated if values_of(die)]
    mentioned = [die for die in draft.mentioned if values_of(die) and not _misfit(draft, die)]
    best = min(stated + mentioned, key=lambda die: _misfit(draft, die), default="")
    # Dice in a title may be about something else, as in "2d6 Goblins' Pockets".
    if not best or (
        _misfit(draft, best) > len(draft.rows) / 2 + 1 and not _misfit(draft, _implied(draft))
    ):
        best, draft.guessed = _implied(draft), True
    draft.die = re.sub(r"^d(?!66$)", "1d", re.sub(r"^1?d(%|00)$", "1d100", best))


def _read_zero(draft: Draft) -> None:
    """The 0 on a ten-sided die is ten if it comes last, and the 00 on two is nought if first."""
    first, last = draft.rows[0], draft.rows[-1]
    if len(draft.rows) > 1 and re.fullmatch(r"(\d\D+)?0", last.key) and last.spans:
        if all(0 < low <= high < 10 for row in draft.rows[:-1] for low, high in row.spans):
            last.spans = [(last.spans[0][0] or 10, 10)]
    elif re.fullmatch("00+", first.key) and not any("100" in die for die in draft.stated):
        first.spans = [(0, 0)]


def _ends(draft: Draft) -> list[int]:
    return [end for row in draft.rows for span in row.spans for end in span if abs(end) < OPEN]


def _misfit(draft: Draft, die: str) -> int:
    """The printed numbers that the dice cannot roll, and the dice's ends that no row holds."""
    values, spans = values_of(die), [span for row in draft.rows for span in row.spans]
    if not values:
        return OPEN
    possible = set(values)
    bare = sum(
        not any(low <= end <= high for low, high in spans) for end in (values[0], values[-1])
    )
    return bare + sum(end not in possible for end in _ends(draft))


def _implied(draft: Draft) -> str:
    ends = _ends(draft) or [1]
    low, high = min(ends), max(ends)
    if any(span[0] == -OPEN for row in draft.rows for span in row.spans):
        low = min(low, 1)
    if any(span[1] == OPEN for row in draft.rows for span in row.spans):
        high = next((low * sides for sides in (*_SIDES, 100) if low * sides >= high), high)
    digits = "&".join(f"1d{digit}" for digit in str(high))
    named = {(11, 66): "d66", (100, 699): "1d6&d00"}.get(
        (low, high), digits if set(str(low)) == {"1"} else ""
    )
    if low > 1 and named and not _misfit(draft, named):
        return named
    if 1 < low <= 6 and high % low == 0 and high // low in _SIDES:
        return f"{low}d{high // low}"
    return f"1d{high - low + 1}" + (f"{low - 1:+}" if low != 1 else "")


def range_faults(draft: Draft) -> list[RuinwrightError]:
    if not draft.die:
        return []
    if not values_of(draft.die):
        raise RuinwrightError("this table's ranges are too wide for any die", "", draft.source)
    faults, rows = [], []
    for row in draft.rows:
        source = draft.source._replace(line=row.line)
        sound = tuple(span for span in row.spans if span[0] <= span[1])
        if len(sound) < max(1, len(row.spans)):
            what = f"the range {row.key} is reversed" if row.spans else f"{row.key} is not a range"
            faults.append(RuinwrightError(what, "", source))
        rows.append(Row(source, Formula(source, syntax.Literal(""), ""), row.key, Keys(sound)))
    roll = Formula(draft.source, parse_expression(draft.die), draft.die)
    table = Table(id=draft.name, source=draft.source, rows=rows, roll=roll)
    return faults + [RuinwrightError(f.message, "", f.source) for f in check_ranges(table)]


def repair(draft: Draft) -> list[str]:
    """Rows that agree with one another keep their ranges. The rest share what lies between."""
    mends, values = _stack(draft) if draft.stacks else [], values_of(draft.die)
    beyond = [
        r
        for r in draft.rows
        if r.spans and r.spans[0][0] > values[-1] and r.spans[0][0] <= r.spans[0][1]
    ]
    if (len(beyond) > 0 and beyond[-1] is draft.rows[-1]) or len(values) < len(draft.rows):
        was, draft.die = draft.die, _implied(draft)
        if len(values_of(draft.die)) < len(draft.rows):
            draft.die = f"1d{len(draft.rows)}"
        mends.append(f"the die is {draft.die} and not {was}, so that every row can come up")
        values = values_of(draft.die)
    places = {id(row): _place(row, values) for row in draft.rows}
    in_order = sorted(draft.rows, key=lambda row: places[id(row)])
    chains = [_agreeing([places[id(row)] for row in rows]) for rows in (draft.rows, in_order)]
    is_jumbled = len(chains[1]) > len(chains[0]) + max(1, len(draft.rows) // 10)
    rows = draft.rows = in_order if is_jumbled else draft.rows
    for row, (first, last) in zip(
        rows, _shared([places[id(r)] for r in rows], chains[is_jumbled], len(values)), strict=True
    ):
        span = (values[first], values[last])
        was_open = (
            len(row.spans) == 1
            and OPEN in map(abs, row.spans[0])
            and places[id(row)] == (first, last)
        )
        if row.spans != [span] and not was_open:
            row.spans = [span]
            row.notes.insert(0, f"Mended: printed as {row.key}.")
            mends.append(f"line {row.line}: {row.key} is now {write_span(span)}")
    return mends


def _stack(draft: Draft) -> list[str]:
    """Cut overlapping rows into stretches, each of which gives all the rows that hold it."""
    spans = [row.spans[0] for row in draft.rows if row.spans and row.spans[0][0] <= row.spans[0][1]]
    nested = any(a != b and a[0] <= b[0] and b[1] <= a[1] for a in spans[:300] for b in spans[:300])
    if not nested or len(spans) < len(draft.rows):
        return []
    rows = []
    cuts = sorted({end for first, last in spans for end in (first, last + 1)})
    for low, after in pairwise(cuts):
        if held := [row for row in draft.rows if row.spans[0][0] <= low <= row.spans[0][1]]:
            cell = [part for row in held for part in (" and ", *row.cells[0])][1:]
            rows.append(
                DraftRow(held[0].line, [cell], f"{low}-{after - 1}", spans=[(low, after - 1)])
            )
    draft.rows = rows
    return ["the die gives every row that holds its total, so rows that overlapped are joined"]


def _place(row: DraftRow, values: list[int]) -> Span:
    """A row's first and last places among the values. They are reversed if it has none."""
    if not row.spans:
        return 0, -1
    return bisect_left(values, row.spans[0][0]), bisect_right(values, row.spans[-1][1]) - 1


def _agreeing(places: list[Span]) -> list[int]:
    """The most rows that ascend without overlapping."""
    ends: list[int] = []
    tails: list[int] = []
    before: dict[int, int] = {}
    for row, (first, last) in enumerate(places):
        length = bisect_left(ends, first)
        if first <= last and (length == len(ends) or last < ends[length]):
            before[row] = tails[length - 1] if length else -1
            ends[length : length + 1], tails[length : length + 1] = [last], [row]
    chain = tails[-1:]
    while chain and before[chain[-1]] >= 0:
        chain.append(before[chain[-1]])
    return chain[::-1]


def _shared(places: list[Span], kept: list[int], count: int) -> list[Span]:
    anchors = [(-1, (-1, -1))]
    for row, span in [*((row, places[row]) for row in kept), (len(places), (count, count))]:
        # An anchor gives way if it leaves too few values for the rows before or after it.
        fits = span[0] - anchors[-1][1][1] >= row - anchors[-1][0]
        if row == len(places) or (fits and count - span[1] >= len(places) - row):
            anchors.append((row, span))
    spans: list[Span] = []
    for (above, (_, start)), (row, span) in pairwise(anchors):
        widths = [max(1, last - first + 1) for first, last in places[above + 1 : row]]
        spare, whole = span[0] - start - 1 - len(widths), sum(widths)
        ends = [start + n + spare * upto // whole for n, upto in enumerate(accumulate(widths), 1)]
        spans += [(first + 1, last) for first, last in zip([start, *ends], ends, strict=False)]
        spans += [span] * (row < len(places))
    # What is still uncovered goes to the row before it.
    starts = [0, *(first for first, _ in spans[1:]), count]
    return [(first, after - 1) for first, after in pairwise(starts)]
