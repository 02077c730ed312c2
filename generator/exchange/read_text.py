"""Tables in plain text, as they are pasted from blogs and books."""

import re
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from statistics import median

from generator.errors import Source
from generator.exchange.draft import KEY, Draft, DraftRow, dice_in, spans_of, without_dice
from generator.exchange.grids import Line, Setting, tables_in
from generator.language.keys import DASHES

_MARK = rf" *(?:[.…·_]{{2,}}|…|\.(?!\d)|[):\]|=\t]|[{DASHES}](?!\d))[ .…\t]*"
_ROW = re.compile(rf"\s*(?:[-*•] +)?[(\[]?(?P<key>{KEY})(?:(?P<mark>{_MARK})| +|$)(?P<text>.*)")
_NEXT_COLUMN = re.compile(rf"\t+| {{2,}}({KEY})(?:[.):…]+ *| +)")
_BULLET = re.compile(r"\s*[-*•–] +")
_FIRST_VALUES = (0, 1, 2, 3, 4, 11, 100, 111)
_LONGEST_TITLE = 90
_TYPESET = str.maketrans({"\xa0": " ", "ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl"})


@dataclass
class _Line:
    number: int
    text: str
    key: str = ""
    rest: str = ""
    low: int = 0
    high: int = 0
    # A range, or a number with a mark after it, as against a line that only starts with a number.
    marked: bool = False

    def leads_to(self, other: "_Line") -> bool:
        """On a d10, 0 follows 9; on a d66, 21 follows 16."""
        skips = (self.high == 9 and other.key == "0") or (
            self.high in (16, 26, 36, 46, 56) and other.low == self.high + 5
        )
        return skips or other.low == self.high + 1

    @classmethod
    def read(cls, number: int, text: str) -> "_Line":
        row = _ROW.match(text)
        spans = spans_of(row["key"]) if row else []
        if not (row and spans):
            return cls(number, text)
        low, high = spans[0][0], spans[-1][1]
        marked = bool(row["mark"]) or (low != high and not row["text"][:1].islower())
        return cls(number, text, row["key"], row["text"].strip(), low, high, marked)


@dataclass
class _Table:
    before: list[_Line]
    rows: list[_Line]
    notes: dict[int, list[str]] = field(default_factory=dict)


def read_text_tables(text: str, file: str, title: str, *, lists: bool = True) -> list[Draft]:
    lines = [
        _Line.read(n, line.translate(_TYPESET).rstrip())
        for n, line in enumerate(text.split("\n"), 1)
    ]
    tables = [table for table in _gather(lines) if _is_table(table)]
    drafts = [draft for table in tables for draft in _drafts(table, file, title)]
    used = {n for t in tables for n in range(t.rows[0].number, t.rows[-1].number + 1)}
    if lists:
        drafts += _bare_lists(
            [line for line in lines if line.number not in used], file, title, bool(drafts)
        )
    return sorted(drafts, key=lambda draft: draft.source.line)


def _gather(lines: list[_Line]) -> list[_Table]:
    keyed = [line for line in lines if line.key]
    following = {line.number: keyed[n + 1 : n + 4] for n, line in enumerate(keyed)}
    tables: list[_Table] = []
    pending: list[_Line] = []
    for line in lines:
        role = _role(line, tables[-1] if tables else None, pending, following.get(line.number, []))
        if role == "text":
            pending.append(line)
            continue
        if tables:
            pending = _wrap(tables[-1], pending, is_last=role == "start")
        if role == "start":
            tables.append(_Table(pending, []))
        tables[-1].rows.append(line)
        pending = []
    if tables:
        _wrap(tables[-1], [*pending, _Line(0, "")], is_last=True)
    return tables


def _role(line: _Line, table: _Table | None, pending: list[_Line], following: list[_Line]) -> str:
    """Whether a line starts a table, is its next row, or is only text."""
    if not line.key:
        return "text"
    leads_on = any(line.leads_to(after) for after in following)
    if table is None:
        return "start" if line.marked or leads_on or not line.rest else "text"
    last, between = table.rows[-1], [p.text for p in pending if not _is_note(p.text)]
    if not (last.rest or any(between) or line.marked or not line.rest):
        return "text"
    rival = any(a.low == last.high + 1 and (a.marked or not line.marked) for a in following[:2])
    if last.leads_to(line):
        return "text" if rival and not line.marked else "row"
    first = table.rows[0].low
    restarts = line.low <= first and (between or (len(table.rows) > 2 and leads_on))
    is_headed = any(dice_in(text) or text.endswith(":") for text in between[-2:]) or "" in between
    is_headed = is_headed or (leads_on and line.low <= last.high and bool(between))
    if (line.marked or leads_on) and (restarts or (is_headed and line.low in _FIRST_VALUES)):
        return "text" if rival and not line.marked and line.low > first else "start"
    is_close_set = len(table.rows) > 3 and last.number - table.rows[-3].number == 2 and not leads_on
    is_far = line.low - last.high > 2 or line.low <= last.high
    if (sum(map(bool, between)) > 4 and not leads_on) or (
        "" in between and is_far and (any(between) or is_close_set)
    ):
        return "start" if line.marked else "text"
    close = 0 <= line.low - last.high <= 10 and not between
    fits = close or (leads_on and not last.marked)
    return "row" if line.marked or (fits and not rival) else "text"


def _is_note(text: str) -> bool:
    return bool(re.fullmatch(r"\s*\([^()]*\)\.?", text))


def _wrap(table: _Table, pending: list[_Line], *, is_last: bool) -> list[_Line]:
    """Join to the last row the lines that carry it on, and give back the others."""
    row, own_line = table.rows[-1], table.rows[-1].text.strip() == table.rows[-1].key
    for place, line in enumerate(pending):
        text = line.text.strip()
        if _is_note(text):
            table.notes.setdefault(row.number, []).append(text)
            continue
        if not text and not row.rest:
            continue
        heads_next = place == len(pending) - 1 and (text.endswith(":") or not text[:1].islower())
        carries_on = (
            text[:1].islower() or line.text[:1].isspace() or own_line or row.rest.endswith(",")
        )
        if not text or (is_last and row.rest and (heads_next or not carries_on)):
            return pending[place:]
        is_hyphenated = re.search(r"[a-z]-$", row.rest) and text[:1].islower()
        row.rest = row.rest[:-1] + text if is_hyphenated else f"{row.rest} {text}".strip()
    return []


def _is_table(table: _Table) -> bool:
    rows = table.rows
    in_step = sum(a.leads_to(b) for a, b in pairwise(rows))
    is_stated = any(dice_in(line.text) for line in table.before[-2:])
    ranged = len(rows) > 1 and all(row.marked for row in rows) and rows[0].low in _FIRST_VALUES
    counts = in_step >= max(1, len(rows) // 3) and (rows[0].low in _FIRST_VALUES or len(rows) > 5)
    return (counts or ranged or (is_stated and len(rows) > 1)) and any(row.rest for row in rows)


def _setting(before: list[_Line], file: str, line: int, title: str) -> Setting:
    near = [found.text.strip() for found in before if found.text.strip(" -=_*")][-3:]
    short = [text for text in near if len(text) <= _LONGEST_TITLE and not re.search(r"\w\.$", text)]
    setting = Setting(title, Source(file, line), rollable=True)
    setting.mentioned = [die for text in near for die in dice_in(text)]
    for text in reversed(short[-2:]):
        setting.stated += dice_in(text)
        setting.title = text
        setting.aliases += re.findall(r"(?i)^table [\d.–-]*\d", text)
        # A line such as "d6 Result" heads the columns, and the title stands right above it.
        heads_columns = re.fullmatch(
            r"(?i)(?:\W?(?:\d*d[\d%]+|roll)\W{0,3}[a-z]* ?){1,4}|.*\t.*", text
        )
        is_under_title = len(before) > 1 and before[-2].text.strip() in short[-2:-1]
        if not (
            heads_columns
            and (
                is_under_title or re.search(r"(?i)result|effect|\t", text) or not without_dice(text)
            )
        ):
            break
    return setting


def _drafts(table: _Table, file: str, title: str) -> list[Draft]:
    setting = _setting(table.before, file, table.rows[0].number, title)
    split = [[row.key, *filter(None, _NEXT_COLUMN.split(row.rest))] for row in table.rows]
    # Two columns from a PDF may have only a space between them, but the numbers give them away.
    count = table.rows[-1].high
    halves = [
        [r.key, *re.split(rf" ({r.low + count})[.):]? ", r.rest, maxsplit=1)] for r in table.rows
    ]
    if count == len(table.rows) > 2 and all(len(cells) == 4 for cells in halves):
        split = halves
    is_grid = sum(len(cells) > 2 for cells in split) >= max(2, len(split) - 1)
    if is_grid:
        lines: list[Line] = [
            (r.number, [[c] for c in cells]) for r, cells in zip(table.rows, split, strict=True)
        ]
        header = table.before[-1].text.strip().split("\t") if table.before else []
        headed = len(header) == max(map(len, split))
        top: list[Line] = [(0, [[name] for name in header])] if headed else []
        return tables_in(top + lines, setting, headed=headed)
    rows = [
        DraftRow(r.number, [[r.rest]], r.key, notes=table.notes.get(r.number, []))
        for r in table.rows
    ]
    return [setting.draft(rows, [""], [])]


def _bare_lists(lines: list[_Line], file: str, title: str, has_tables: bool) -> list[Draft]:
    drafts, previous = [], list[_Line]()
    for filled, group in groupby(lines, lambda line: bool(line.text.strip())):
        block = list(group)
        if not filled:
            continue
        first = block[0].text
        bulleted = all(_BULLET.match(line.text) for line in block[1:])
        titled = (
            (bulleted and not _BULLET.match(first)) or first.endswith(":") or first.startswith("#")
        )
        titled = titled or any(re.fullmatch(rf"1?d{len(block) - 1}", die) for die in dice_in(first))
        heading, items = (
            (block[:1], block[1:]) if titled else (previous[:1] * (len(previous) == 1), block)
        )
        setting = _setting(heading, file, items[0].number if items else 0, title)
        texts = [_BULLET.sub("", line.text, count=1).strip() for line in items]
        plain_list = len(texts) > 2 and not has_tables and not _is_prose(texts)
        if len(texts) > 1 and (plain_list or (bulleted and (setting.stated or not has_tables))):
            rows = [
                DraftRow(line.number, [[text]]) for line, text in zip(items, texts, strict=True)
            ]
            drafts.append(setting.draft(rows, [""], []))
        previous = block
    return drafts


def _is_prose(lines: list[str]) -> bool:
    """A paragraph that was wrapped, or several that were not."""
    inner_stops = sum(bool(re.search(r"[a-z]{2}[.?!] +[A-Z]", line)) for line in lines)
    runs_on = sum(b[:1].islower() and a[-1:] not in ".?!" for a, b in pairwise(lines))
    length = median(map(len, lines))
    is_wrapped = runs_on and lines[-1][-1:] in ".?!" and (length > 40 or lines[0][:1].isupper())
    return bool(length > 140 or is_wrapped or (length > 60 and inner_stops * 2 > len(lines)))
