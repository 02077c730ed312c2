"""The tables in a grid: each column of numbers to roll, with its results."""

import re
from collections.abc import Iterator
from dataclasses import replace

from generator.exchange.building import headers
from generator.exchange.building.draft import Draft
from generator.exchange.building.each_column import (
    column_by_column,
    is_rolled_apart,
    read_across,
    subtitle,
)
from generator.exchange.building.layouts import plain_grids
from generator.exchange.building.roll_columns import Column, chart_header, roll_columns
from generator.exchange.notation import (
    covered,
    dice_in,
    is_key,
    spans_of,
    values_of,
    weights_of,
    whole_weights,
    without_dice,
)
from generator.exchange.shapes import (
    FoundRow,
    Grid,
    LeftOut,
    Setting,
    Standing,
    columns_of,
    text_of,
)


def tables_in(grid: Grid) -> Iterator[Draft | LeftOut]:
    for piece in plain_grids(grid):
        if isinstance(piece, LeftOut):
            yield piece
        elif piece.rows[1:]:
            yield from _tables(piece)


def _tables(grid: Grid) -> Iterator[Draft | LeftOut]:
    header, body = grid.rows[0].texts, grid.rows[1:]
    columns = [Column(*pair) for pair in zip(header, columns_of(body), strict=True)]
    keyed = [columns.index(column) for column in roll_columns(columns, grid.setting)]
    if 0 < len(keyed) < len(columns):
        found = [item for key in keyed for item in _keyed(grid, key, keyed)]
        yield from (item for item in found if isinstance(item, LeftOut))
        for draft in _merged([item for item in found if isinstance(item, Draft)]):
            yield from column_by_column(draft) if is_rolled_apart(draft) else [read_across(draft)]
    elif (chart := chart_header(columns)) and grid.setting.standing is not Standing.DECLARED:
        yield _left_out(grid.setting, f"its rows go by {chart}, which is not a roll")
    elif columns[0].is_headed_by_a_die and not columns[0].keys and columns[1:]:
        yield _left_out(grid.setting, f"there are no numbers under {header[0]}")
    elif len(body) < 2 and grid.setting.standing is not Standing.DECLARED:
        yield _left_out(grid.setting, "it has only one row")
    else:
        yield from _unnumbered(Draft(grid.setting, body, header), columns)


def _left_out(setting: Setting, reason: str) -> LeftOut:
    return LeftOut(setting.source, f'the table under "{setting.title[:60]}": {reason}')


def _keyed(grid: Grid, key: int, keyed: list[int]) -> Iterator[Draft | LeftOut]:
    """A roll column's results are those after it, up to the next; failing that, all others."""
    header, body = grid.rows[0].texts, grid.rows[1:]
    results = [n for n in range(len(header)) if n not in keyed]
    if keyed[1:] and keyed[0] < results[0] and key < results[-1]:
        start = next(n for n in results if n > key)
        results = list(range(start, next((n for n in keyed if n > start), len(header))))
    setting = replace(grid.setting, guesses=[*grid.setting.guesses])
    rows: list[FoundRow] = []
    for row in body:
        label, cells = text_of(row.cells[key]), [row.cells[n] for n in results]
        has_result = any(map(text_of, cells))
        if is_key(label) or (has_result and label.lower() not in headers.NOTHING):
            rows.append(FoundRow(row.line, cells, label, notes=[*row.notes]))
        elif len(keyed) == 1 and rows and has_result and not label:
            rows[-1].cells = [[*a, " ", *b] for a, b in zip(rows[-1].cells, cells, strict=True)]
            setting.guesses.append(f"line {row.line} has no number, and is joined to the row above")
        elif len(keyed) == 1:
            message = f'"{" ".join(row.texts).strip()[:40]}" has no number to roll'
            yield LeftOut(setting.source._replace(line=row.line), message, has_result)
    setting.stated = dice_in(header[key]) + ["1d100"] * (header[key] == "%") + setting.stated
    variant = re.sub(r"(?i)\b(?:dic?e|roll)\b:?", "", without_dice(header[key])).strip(" :()")
    if variant and keyed[1:]:
        setting.title = f"{without_dice(setting.title)} ({variant})"
    columns = [header[n] for n in results]
    yield Draft(setting, rows, [variant] if columns == [""] else columns)


def _merged(drafts: list[Draft]) -> list[Draft]:
    """Halves that stand side by side are one table. Parts that each start over are several."""
    drafts = [draft for draft in drafts if draft.rows]
    starts = [min((s[0] for row in d.rows for s in spans_of(row.key)), default=0) for d in drafts]
    kinds = {(draft.setting.title, len(draft.columns)) for draft in drafts}
    if len(set(starts)) == len(drafts) and len(kinds) == 1:
        rows = [row for draft in drafts for row in draft.rows]
        # Numbered across, and not down. A last face of 0 has to stay last.
        if drafts[1:] and (covered([row.key for row in rows]) or (0,))[0]:
            rows.sort(key=lambda row: spans_of(row.key))
        return [replace(drafts[0], rows=rows)]
    for draft in drafts if len({title for title, _ in kinds}) == 1 else ():
        draft.setting.title = subtitle(draft.setting, draft.columns[0])
    return drafts


def _unnumbered(draft: Draft, columns: list[Column]) -> Iterator[Draft | LeftOut]:
    setting, count = draft.setting, len(draft.rows)
    sizes = [len(values_of(die)) for die in setting.stated + dice_in(setting.intro)]
    cells = [
        FoundRow(row.line, [cell]) for row in draft.rows for cell in row.cells if text_of(cell)
    ]
    is_rolled = setting.standing >= Standing.OFFERED or count in sizes
    is_rolled |= (len(columns) == 1 and count > 2) or headers.names_a_die(draft.columns[0])
    if not any(draft.columns) and len(cells) in sizes and count not in sizes:
        # One list, printed in columns to save room.
        setting.guesses.append("the cells are taken to be numbered along the rows")
        yield Draft(setting, cells)
    elif weights := _weight_column(columns, setting):
        yield from _weighted(draft, weights, columns.index(weights))
    elif is_rolled_apart(draft) or (is_rolled and _are_ragged(columns)):
        yield from column_by_column(draft)
    elif is_rolled:
        yield read_across(draft)
    else:
        yield _left_out(setting, "it has no die, and no column of numbers to roll")


def _are_ragged(columns: list[Column]) -> bool:
    """Lists of unlike lengths, side by side."""
    lengths = [sum(map(bool, column.texts)) for column in columns]
    is_solid = all(all(c.texts[:length]) for c, length in zip(columns, lengths, strict=True))
    has_notes = any(c.is_numeric or headers.ABOUT_THE_REST.fullmatch(c.header) for c in columns)
    return is_solid and min(lengths) > 1 and len({*lengths}) > 1 and not has_notes


def _weight_column(columns: list[Column], setting: Setting) -> Column | None:
    column = next((c for c in columns if headers.WEIGHT.fullmatch(c.header)), None)
    if column is None or len(columns) < 2:
        return None
    weights = [weight for weight in weights_of(column.texts) if weight is not None]
    if setting.standing < Standing.OFFERED:
        return column if sum(weights) in (1, 100) else None
    names = " ".join(other.header for other in columns)
    is_heaviness = column.header.lower() == "weight" and re.search(r"(?i)cost|price|damage", names)
    if is_heaviness or len(weights) * 2 <= len(column.texts):
        setting.guesses.append(f"the column {column.header} is taken for a result, not the odds")
        return None
    if column.header.lower() == "weight" and re.search(r"(?i)item|gear|equipment|weapon", names):
        setting.guesses.append(f"the column {column.header} is taken for the odds, not for pounds")
    return column


def _weighted(draft: Draft, column: Column, place: int) -> Iterator[Draft | LeftOut]:
    is_percent = any("%" in text for text in column.texts)
    weights = {}
    for row, text, weight in zip(draft.rows, column.texts, weights_of(column.texts), strict=True):
        del row.cells[place]
        if weight:
            weights[row] = weight / 100 if is_percent and "%" not in text else weight
        else:
            reason = "is 0" if weight == 0 else f'is "{text[:20]}", which is not a number'
            yield LeftOut(draft.place(row), f"this row's {column.header} {reason}", weight is None)
    total = float(sum(weights.values()))
    if is_percent and abs(total - 1) > 0.015:
        guess = f"the chances come to {total:.0%}, and are taken as shares of that"
        draft.setting.guesses.append(guess)
    for row, whole in zip(weights, whole_weights(list(weights.values())), strict=True):
        row.weight = whole
    del draft.columns[place]
    yield replace(draft, rows=list(weights))
