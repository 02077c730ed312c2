"""Whether a list is a table to roll on, and not steps, rooms or levels."""

import re

from generator.exchange.building.draft import Draft
from generator.exchange.building.headers import PLACES
from generator.exchange.building.ranges import fits
from generator.exchange.notation import (
    OWN_NUMBER,
    chance_in,
    covered,
    dice_in,
    has_faces,
    spans_of,
    whole_weights,
)
from generator.exchange.shapes import FoundRow, LeftOut, Listing, Standing, keys_of, tidied
from generator.language.keys import DASHES

_INSTRUCTIONS = re.compile(
    r"(?i)\b(?:steps?|procedures?|how to|order|sequence|contents|instructions"
    r"|set-?up|install\w*|notes|rules|references|see also|credits|changelog)\b"
)
_INSTRUCTION = re.compile(
    r"(?i)(?:roll(?! (?:twice|again|on))|choose|pick|determine|decide|add|write|record|select"
    r"|check|use|if|then|first|next|finally|repeat)\b"
)
_LEADS_TO_A_ROOM = re.compile(
    r"(?i)\b(?:(?:room|area) \d|(?:doors?|stairs?|passage|exits?|leads?)\b[^.]{0,30} to \(?\d)"
)
_A_ROOM = re.compile(
    r"(?i)[^:.]{0,24}(?:room|hall|chamber|corridor|entr(?:y|ance)|porch|cellar|loft|attic|office"
    r"|kitchen|crypt|vault|library|stairs?|cells?|cave|cavern|yard|lobby|foyer|passage|study"
    r"|pantry|armou?ry|barracks|chapel|landing|basement|gallery)\b"
)
_LEVELS = re.compile(r"(?i)^(?:level|lvl|tier|rank)s?\b(?! *\d)|\b(?:by|per) level|advancement")
_LABELLED = re.compile(rf"[^:.]{{1,30}}(?:[:.]| [{DASHES}]) +\S")


def table_of(listing: Listing) -> Draft | LeftOut:
    setting = listing.setting
    if setting.standing is not Standing.DECLARED or setting.block_id:
        take_own_numbers(listing.rows)
    has_chances = setting.standing is not Standing.DECLARED and _take_chances(listing)
    reason = "it has no rows" if not listing.rows else ""
    if setting.standing is not Standing.DECLARED and not has_chances:
        reason = reason or _why_not(listing)
    if reason:
        return LeftOut(setting.source, f'the list under "{setting.title[:60]}": {reason}')
    return Draft(setting, listing.rows)


def take_own_numbers(rows: list[FoundRow]) -> None:
    """Items with bullets may still be numbered, as in "- 1-2: rain"."""
    cells = [tidied(row.cells[0]) for row in rows if not row.key]
    starts = (cell[0] if cell and isinstance(cell[0], str) else "" for cell in cells)
    found = [number for start in starts if (number := OWN_NUMBER.match(start))]
    if len(found) < max(2, len(rows)):
        return
    span = covered([number[1] for number in found])
    if all(number[2] for number in found) or (span and (span[0] == 1 or span == (2, 12))):
        for row, cell, number in zip(rows, cells, found, strict=True):
            row.key, row.cells = number[1], [[number.string[number.end() :], *cell[1:]]]


def _take_chances(listing: Listing) -> bool:
    """Percentages in every row are its odds, if they make a whole and no dice say otherwise."""
    rows = listing.rows
    chances = [chance for row in rows if (chance := chance_in(row.texts[0]))]
    is_counted = all(row.key in ("", str(number)) for number, row in enumerate(rows, 1))
    if len(chances) < max(2, len(rows)) or not is_counted:
        return False
    if any(fits([str(n + 1) for n in range(len(rows))], die) for die in listing.setting.stated):
        return False
    shares = [share for share, _ in chances]
    is_words = all(isinstance(part, str) for row in rows for part in row.cells[0])
    if abs(float(sum(shares)) - 1) > 0.015 or not all(shares) or not is_words:
        guess = f"its percentages come to {float(sum(shares)):.0%}, and are not taken for odds"
        listing.setting.guesses = [*listing.setting.guesses, guess]
        return False
    for row, (_, words), weight in zip(rows, chances, whole_weights(shares), strict=True):
        row.key, row.cells, row.weight = "", [[words]], weight
    return True


def _why_not(listing: Listing) -> str:
    setting, rows = listing.setting, listing.rows
    texts = [row.texts[0] for row in rows]
    keys = keys_of(rows)
    is_numbered, is_offered = bool(rows[0].key), setting.standing is Standing.OFFERED
    is_counted = not is_numbered and has_faces(setting.stated, len(rows))
    if is_counted or any(fits(keys, die) for die in setting.stated):
        return ""
    orders = sum(bool(_INSTRUCTION.match(text)) for text in texts)
    has_ranges = any(low != high for row in rows for low, high in spans_of(row.key))
    if _INSTRUCTIONS.search(setting.title) and not has_ranges and (orders or not is_offered):
        return "it reads as instructions"
    if any(fits(keys, die) for die in dice_in(setting.intro)):
        return ""
    if len(rows) < 2:
        return "it has only one item"
    if is_numbered and setting.stated:
        return ""
    if _LEVELS.search(setting.title) and is_numbered:
        return "its rows go by level, which is not a roll"
    if has_ranges:
        return ""
    if listing.doubt:
        return listing.doubt
    if orders * (2 if is_offered else 3) > len(rows):
        return "it reads as instructions"
    is_labelled = sum(bool(_LABELLED.match(text)) for text in texts) * 2 > len(texts)
    leads_on = sum(bool(_LEADS_TO_A_ROOM.search(text)) for text in texts) > 1
    names_rooms = sum(bool(_A_ROOM.match(text)) for text in texts) * 2 > len(texts)
    if is_numbered and (
        leads_on or (is_labelled and (names_rooms or PLACES.search(setting.title)))
    ):
        return "it reads as numbered rooms"
    is_die_sized = is_numbered and (len(rows) in (4, 6, 8) or len(rows) >= 10)
    is_alone = setting.standing is Standing.AMID_LISTS and (is_numbered or not is_labelled)
    return "" if is_offered or is_die_sized or (is_alone and len(rows) > 2) else "it has no die"
