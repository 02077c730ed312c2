"""Finding tables in a grid of cells, whether it came from Markdown, a spreadsheet or text."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest

from generator.errors import Source
from generator.exchange.draft import Cell, Draft, DraftRow, dice_in, spans_of, without_dice
from generator.exchange.inline import text_of

Line = tuple[int, list[Cell]]

_ROLL_HEADER = re.compile(
    r"(?i)(?:die|dice)? ?(?:roll(?:ed|s)?|results?|ranges?|dic?e|d|%|#|no\.?|num(?:ber)?)?"
)
_PLAINLY_A_ROLL = re.compile(r"(?i)(?:dic?e )?roll(?:ed)?|dic?e")
_WEIGHT_HEADER = re.compile(r"(?i)weight(?:ing)?|chance|odds|frequency")
_USUAL_HEADER = re.compile(
    r"(?i)(?:results?|items?|\w* ?names?|jobs?|text|entry|description|effects?|events?|encounters?|"
    r"outcomes?|values?|types?|loot|notes?|weight|rumou?rs?|weather)"
)
_NOT_A_ROLL = re.compile(
    r"(?i)\b(?:levels?|lvl|cr|tier|rank|score|year|age|day|round|step|page|size|xp)\b"
)
_NOTHING = ("", "-", "–", "—")


@dataclass
class Setting:
    """What is known of a grid from round about it."""

    title: str
    source: Source
    stated: list[str] = field(default_factory=list)
    mentioned: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    # The user has said that it is a table to roll on: by giving it a file or a block id.
    rollable: bool = False

    def draft(self, rows: list[DraftRow], columns: list[str], stated: list[str]) -> Draft:
        title = without_dice(self.title) or next(filter(None, columns), "")
        stated = stated + self.stated
        return Draft(title, self.source, rows, columns, stated, self.mentioned, [*self.aliases])


def _is_key(cell: Cell) -> bool:
    return bool(spans_of(text_of(cell)))


def _mostly_keys(cells: list[Cell]) -> bool:
    filled = [cell for cell in cells if text_of(cell) not in _NOTHING]
    return bool(filled) and sum(map(_is_key, filled)) >= 0.6 * len(filled)


def _names_a_die(header: str) -> bool:
    return (
        bool(dice_in(header)) and len(without_dice(header).split()) <= 2 and "(lasts" not in header
    )


def tables_in(lines: list[Line], setting: Setting, *, headed: bool | None) -> list[Draft]:
    """`headed` says whether the first line is a header, or is None if that has to be judged."""
    lines = _squared(lines)
    if len(lines) > 2 and len(lines[0][1]) > 1 and sum(bool(text_of(c)) for c in lines[0][1]) == 1:
        # One filled cell across the top is a caption, unless it only names the results.
        caption = "".join(map(text_of, lines[0][1]))
        if text_of(lines[0][1][0]) and not _is_key(lines[0][1][0]) and without_dice(caption):
            stated = dice_in(caption) + setting.stated
            setting = replace(setting, title=caption, stated=stated)
            lines, headed = lines[1:], None if setting.rollable else not _is_key(lines[1][1][0])
    if not lines:
        return []
    first = lines[0][1]
    if len(first) > 2 and _mostly_keys(first[1:]) and not _mostly_keys([c[0] for _, c in lines]):
        # On its side: the ranges run along the top.
        lines = [(lines[0][0], list(c)) for c in zip(*(cells for _, cells in lines), strict=True)]
        headed = not _is_key(first[0])
    headed = _has_header(lines, setting) if headed is None else headed
    header = [text_of(cell) for cell in lines[0][1]] if headed else [""] * len(lines[0][1])
    # A long table repeats its header at each page.
    body = [line for line in lines[headed:] if [text_of(cell) for cell in line[1]] != header]
    if not body or (len(body) < 2 and not dice_in(header[0])):
        return []
    keyed = _key_columns(header, body, setting)
    if keyed:
        return _merged([_keyed(header, body, setting, key, keyed) for key in keyed])
    counted = any(re.fullmatch(rf"1?d{len(body)}", die) for die in setting.stated)
    return [_listed(header, body, setting)] if setting.rollable or counted else []


def _squared(lines: list[Line]) -> list[Line]:
    """Without empty rows or columns, and all of one length."""
    lines = [(number, cells) for number, cells in lines if any(map(text_of, cells))]
    columns = zip_longest(*(cells for _, cells in lines), fillvalue=[])
    kept = [column for column in columns if any(map(text_of, column))]
    return [
        (number, [list(column[row]) for column in kept]) for row, (number, _) in enumerate(lines)
    ]


def _has_header(lines: list[Line], setting: Setting) -> bool:
    first = [text_of(cell) for cell in lines[0][1]]
    if _mostly_keys([cells[0] for _, cells in lines[1:]]) or _is_key(lines[0][1][0]):
        return not _is_key(lines[0][1][0])
    if any(_USUAL_HEADER.fullmatch(name) for name in first) or _names_a_die(first[0]):
        return True
    numbers_below = [
        all(_is_key(cells[column]) for _, cells in lines[1:]) and not _is_key(cell)
        for column, cell in enumerate(lines[0][1])
    ]
    names_the_file = first[0].casefold().rstrip("s") == setting.title.casefold().rstrip("s")
    return any(numbers_below) or names_the_file


def _key_columns(header: list[str], body: list[Line], setting: Setting) -> list[int]:
    numeric = [n for n in range(len(header)) if _mostly_keys([cells[n] for _, cells in body])]
    keyed = [n for n in numeric if _names_a_die(header[n])]
    keyed = keyed or [
        n for n in numeric if _PLAINLY_A_ROLL.fullmatch(header[n]) and 0 not in numeric
    ]
    if not keyed and 0 in numeric and not _WEIGHT_HEADER.fullmatch(header[0]):
        is_rolled = setting.rollable or setting.stated or _ROLL_HEADER.fullmatch(header[0])
        is_rolled = is_rolled or re.search(r"(?i)\broll", header[0])
        keyed = [0] if is_rolled and not _NOT_A_ROLL.search(header[0]) else []
        lows = [min(s[0] for _, c in body for s in spans_of(text_of(c[n]))) for n in numeric]
        # Side by side: evenly spaced columns of numbers, each going on from the last.
        is_spaced = (
            len(numeric) > 1
            and numeric[1] > 1
            and numeric == list(range(0, len(header), numeric[1]))
        )
        if keyed and is_spaced and all(b - a >= len(body) for a, b in pairwise(lows)):
            keyed = numeric
    return keyed if len(keyed) < len(header) else []


def _keyed(
    header: list[str], body: list[Line], setting: Setting, key: int, keyed: list[int]
) -> Draft:
    """The results of a roll column are those after it, up to the next; failing that, all others."""
    others = [n for n in range(len(header)) if n not in keyed]
    start = next((n for n in others if n > key), None)
    end = next((n for n in keyed if start is not None and n > start), len(header))
    results = others if start is None or len(keyed) == 1 else list(range(start, end))
    rows: list[DraftRow] = []
    for number, cells in body:
        label, texts = text_of(cells[key]), [cells[n] for n in results]
        if not any(map(text_of, texts)):
            if spans_of(label):
                rows.append(DraftRow(number, texts, label))
        elif label not in _NOTHING:
            rows.append(DraftRow(number, texts, label))
        elif rows and not label and len(keyed) == 1:
            rows[-1].cells = [[*a, " ", *b] for a, b in zip(rows[-1].cells, texts, strict=True)]
    draft = setting.draft(rows, [header[n] for n in results], dice_in(header[key]))
    variant = without_dice(header[key]) if len(keyed) > 1 else ""
    return replace(draft, title=f"{draft.title} ({variant})") if variant else draft


def _merged(drafts: list[Draft]) -> list[Draft]:
    """Halves that stand side by side are one table. Parts that each start over are several."""
    starts = [min((s[0] for row in d.rows for s in spans_of(row.key)), default=0) for d in drafts]
    if len(set(starts)) == len(drafts) and len({(d.title, len(d.columns)) for d in drafts}) == 1:
        return [replace(drafts[0], rows=[row for draft in drafts for row in draft.rows])]
    if len({draft.title for draft in drafts}) == 1:
        drafts = [replace(d, title=f"{d.title}: {d.columns[0]}".strip(": ")) for d in drafts]
    return [draft for draft in drafts if draft.rows]


def _listed(header: list[str], body: list[Line], setting: Setting) -> Draft:
    def weight(cell: Cell) -> int:
        digits = text_of(cell).removesuffix("%")
        return int(digits) if digits.isdecimal() and len(digits) < 10 else 0

    weighted = [
        n
        for n, name in enumerate(header)
        if _WEIGHT_HEADER.fullmatch(name) and len(header) > 1 and all(weight(c[n]) for _, c in body)
    ][:1]
    kept = [n for n in range(len(header)) if n not in weighted]
    rows = [
        DraftRow(
            number, [cells[n] for n in kept], weight=weight(cells[weighted[0]]) if weighted else 1
        )
        for number, cells in body
    ]
    return setting.draft(rows, [header[n] for n in kept], [])
