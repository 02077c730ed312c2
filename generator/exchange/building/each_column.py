"""Tables whose columns are each rolled for on their own."""

import re
from collections.abc import Iterator
from dataclasses import replace

from generator.exchange.building import headers
from generator.exchange.building.draft import Draft
from generator.exchange.building.headers import NOTHING
from generator.exchange.building.ranges import fits
from generator.exchange.notation import covered, dice_in, without_dice
from generator.exchange.shapes import Content, FoundRow, Setting, TableRoll, keys_of

_EACH_COLUMN = re.compile(
    r"(?i)\b(?:(?:each|every|per|both|all(?: \w+)?)(?: of the(?: \w+)?)? columns?|mix and match"
    r"|separately|independently|(?:once|roll) (?:for|on) each|jede spalte|pro spalte)\b"
)


def subtitle(setting: Setting, column: str) -> str:
    return f"{without_dice(setting.title)}: {without_dice(column)}".strip(": ")


def is_rolled_apart(draft: Draft) -> bool:
    """Whether the words about it, or its dice, say to roll once for each column."""
    count, setting = len(draft.columns), draft.setting
    about = " ".join([setting.title, setting.intro, *draft.columns])
    keys = keys_of(draft.rows)
    sides = (covered(keys) or (0, 0))[1]
    one_each = f"{count}d{sides}" in setting.stated + dice_in(about) and fits(keys, f"1d{sides}")
    times = {2: "twice|two times", 3: "three times|thrice", 4: "four times"}.get(count, "$^")
    says_so = _EACH_COLUMN.search(about) or re.search(
        rf"(?i)\broll\b[^.]{{0,20}}(?:{times})", about
    )
    has_notes = any(map(headers.ABOUT_THE_REST.fullmatch, draft.columns[1:]))
    is_said = says_so and (_EACH_COLUMN.search(about) or not has_notes)
    return count > 1 and bool(is_said or one_each or all(map(headers.names_a_die, draft.columns)))


def read_across(draft: Draft) -> Draft:
    """Columns of a few words each may well be meant apart, so keeping them together is a guess."""
    texts = [text for row in draft.rows for text in row.texts]
    are_words = all(0 < len(text.split()) < 6 and not re.search(r"\d", text) for text in texts)
    has_notes = any(map(headers.ABOUT_THE_REST.fullmatch, draft.columns))
    if draft.columns[1:] and len(draft.rows) > 3 and are_words and not has_notes:
        guess = 'one roll gives a whole row; for a roll each, put "Roll for each column" above it'
        draft.setting.guesses = [*draft.setting.guesses, guess]
    return draft


def column_by_column(whole: Draft) -> Iterator[Draft]:
    """A table for each column, and one that rolls them all."""
    titles = []
    for place, column in enumerate(whole.columns):
        rows = [replace(row, cells=[row.cells[place]], notes=[]) for row in whole.rows]
        while rows[1:] and rows[-1].texts[0] in NOTHING[: None if dice_in(column) else 1]:
            rows.pop()
        titles.append(subtitle(whole.setting, column or f"column {place + 1}"))
        # "3d6" above three columns is a d6 for each.
        each = [re.sub(rf"^{len(whole.columns)}d", "1d", die) for die in whole.setting.stated]
        stated = dice_in(column) + whole.setting.stated + each
        setting = replace(whole.setting, title=titles[-1], stated=stated, guesses=[], block_id="")
        setting.aliases = [f"{titles[-1]} {whole.setting.source}", without_dice(column)]
        yield Draft(setting, rows)
    cells: list[Content] = [
        [TableRoll((f"{title} {whole.setting.source}",), title)] for title in titles
    ]
    columns = [without_dice(column) for column in whole.columns]
    yield Draft(replace(whole.setting, stated=[]), [FoundRow(whole.rows[0].line, cells)], columns)
