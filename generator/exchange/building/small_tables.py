"""Small tables inside a row that was written for people."""

import re
from collections.abc import Iterator

from generator.errors import Source
from generator.exchange.building.lists import take_own_numbers
from generator.exchange.building.ranges import fits
from generator.exchange.notation import dice_in
from generator.exchange.options import inline_table
from generator.exchange.shapes import Content, FoundRow, Listing, Setting, Standing, keys_of, tidied

_ITS_DIE = re.compile(r"(?i) ?[(\[]?\b(?:roll:? (?:an? )?)?(\d?[dw]\d{1,3})\b[)\]]?(?=[:.]? ?$)")
_ONE_OF = re.compile(r"(?i)\b(?:one of|either|(?:pick|choose|roll) one|at random)\b")
_RUNS_ON = re.compile(r"(?i)(?:^|\b(?:an?|the|of|with|is|are|by|in|on) )$")


def with_small_tables(cell: Content, source: Source) -> Content:
    """Options along a line become a list, and a list that is not one of options becomes words."""
    made: Content = []
    for part in tidied(cell):
        if isinstance(part, str):
            made += _along_the_line(part, source)
        elif isinstance(part, Listing) and not part.setting.literal:
            before = str(made.pop()) if made and isinstance(made[-1], str) else ""
            made += _under_the_line(before, part)
        else:
            made.append(part)
    return tidied(made)


def _along_the_line(text: str, source: Source) -> Iterator[str | Listing]:
    while (table := inline_table(text)) and table.is_whole:
        before, text = text[: table.start], text[table.end :]
        rows = [FoundRow(source.line, [[option.text]], option.key) for option in table.options]
        listing = Listing(Setting("", source, Standing.DECLARED, [table.die]), rows)
        is_aside = table.is_bracketed and not _RUNS_ON.search(before)
        yield from (before + "(" * is_aside, listing, ")" * is_aside)
    yield text


def _under_the_line(before: str, inner: Listing) -> Content:
    take_own_numbers(inner.rows)
    keys = keys_of(inner.rows)
    is_numbered = all(row.key for row in inner.rows)
    dice = [die for die in dice_in(before[-200:]) if keys and fits(keys, die)]
    if len(keys) > 1 and (is_numbered or dice or _ONE_OF.search(before)):
        inner.setting.stated += dice
        said = _ITS_DIE.search(before)
        if said and dice_in(said[1])[0] in dice:
            before = (
                (before[: said.start()] + before[said.end() :]).lstrip(":. ").replace(".:", ".")
            )
        return [before, inner]
    items = [part for row in inner.rows for part in ("; ", *tidied(row.cells[0]))][1:]
    return (
        [before, "(", *with_small_tables(items, inner.setting.source), ")"] if items else [before]
    )
