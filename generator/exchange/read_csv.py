"""Tables as spreadsheets save them."""

import csv
import io
import re
from collections import Counter

from generator.errors import RuinwrightError, Source
from generator.exchange.draft import Draft, dice_in, spans_of
from generator.exchange.grids import Line, Setting, tables_in

_SEPARATORS = "\t;|,"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*"
_DATE = re.compile(rf"(?i)\d+[-/ ]{_MONTH}|{_MONTH}[-/ ]\d+|\d+[-/.]\d+[-/.]\d+")

Records = list[tuple[int, list[str]]]


def _records(text: str, separator: str, file: str) -> Records:
    reader, found, line = csv.reader(io.StringIO(text), delimiter=separator), [], 1
    try:
        for cells in reader:
            # A leading apostrophe is how a spreadsheet is told that a cell is no formula.
            cells = [re.sub(r"^'(?=[-=+@'])", "", " ".join(cell.split())) for cell in cells]
            found += [(line, cells)] if any(cells) else []
            line = reader.line_num + 1
    except csv.Error as error:
        raise RuinwrightError(f"this is not CSV: {error}", "", Source(file, line)) from error
    return found


def _fit(records: Records) -> tuple[int, int]:
    """How many rows begin with a range, and whether nearly all have as many cells."""
    keyed = sum(
        len(cells) > 1 and bool(spans_of(next(filter(None, cells)))) for _, cells in records
    )
    widths = Counter(len(cells) for _, cells in records if len(cells) > 1)
    even = max(widths.values(), default=0) >= max(2, 0.8 * (len(records) - 1))
    return keyed if keyed * 2 >= len(records) else 0, even


def read_csv(text: str, file: str, title: str) -> list[Draft]:
    text = re.sub(r"^sep=.\n", "\n", text)
    # With no separator that fits, it is one column, and a comma is only a comma.
    ways = [_records(text, separator, file) for separator in ("\x1f", *_SEPARATORS)]
    records = max(ways, key=_fit)
    widest = max((sum(map(bool, cells)) for _, cells in records), default=0)
    setting = Setting(title, Source(file, 1), rollable=True)
    while (
        widest > 1 and sum(map(bool, records[0][1])) == 1 and not spans_of("".join(records[0][1]))
    ):
        heading = "".join(records.pop(0)[1])
        setting.stated += dice_in(heading)
        setting.title = heading if setting.title == title else setting.title
    _refuse_dates(records, file)
    lines: list[Line] = [(line, [[cell] for cell in cells]) for line, cells in records]
    drafts = tables_in(lines, setting, headed=None)
    for draft in drafts[: len(drafts) == 1]:
        draft.name = title
    return drafts


def _refuse_dates(records: Records, file: str) -> None:
    dates = [(line, cells[0]) for line, cells in records if _DATE.fullmatch(cells[0])]
    if dates and any(spans_of(cells[0]) or dice_in(cells[0]) for _, cells in records):
        raise RuinwrightError(
            f"the spreadsheet has turned a range into the date {dates[0][1]}",
            "Format the column as text, type the ranges again, and save.",
            Source(file, dates[0][0]),
        )
