"""Ranges, dice and weights as people print them."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import lcm

from generator.errors import RuinwrightError
from generator.exchange.shapes import Span
from generator.language import odds
from generator.language.keys import DASHES, parse_span
from generator.language.plain import plain_dice

USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
# The pack language reads d66 as two digits, so a die that has 66 sides is written like this.
SIXTY_SIX_SIDES = "d066"

_NUMBER = rf"[{DASHES}]?\d{{1,3}}(?:,000)+|[{DASHES}]?\d{{1,9}}"
_UP_TO = rf" ?(?:[{DASHES}]{{1,2}}|to|bis) ?(?:{_NUMBER})(?!\d*[dDW]\d)"
_OPEN_END = r"\+(?!\d)| or (?:more|higher|above|less|lower|below)"
RANGE = rf"(?:{_NUMBER})(?:{_UP_TO}|{_OPEN_END})?"
KEY = rf"{RANGE}(?:, ?{RANGE}){{0,30}}"
# A number that a cell or an item has typed before its words.
OWN_NUMBER = re.compile(rf"[(\[]?({KEY})(?: ?([.:)\]=]+|[{DASHES}]+ ) ?| |$)")
_OPENS_A_KEY = re.compile(r"(?i)(?:\W{0,3}|up to )\d")
_SPELLINGS = [
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in {
        r"(?<=\d),(?=000)|^[(\[#]|[.:)\]%*†‡]+$|%": "",
        r"(?<=\d)(?:\.0|e\+00)\b": "",
        rf"^(?:≤|<=|up to) ?(-?\d+)$|^(\d+) ?(?:[{DASHES}]|(?:or|and) (?:below|under|less))$": (
            r"\1\2 or less"
        ),
        r"^(?:≥|>=) ?(\d+)$|^(\d+) (?:or|and) (?:above|over|up|more)$": r"\1\2+",
        rf"(?<![{DASHES}\d])(\d+) ?(?:[{DASHES}]{{2}}|bis|~) ?(?=\d)": r"\1-",
        r"(?<=\d) (?:or|and|&) (?=\d)": ",",
    }.items()
]
_DIE = r"\d{0,3}[dw](?:\d{1,3}(?:,000)+|\d{1,9}|%|f\b)(?:(?:k[hl]?|d[hl])\d{1,2}|k[hl])?"
_DICE = re.compile(
    rf"(?i)(?<![\w.]){_DIE}(?: ?; ?{_DIE}| ?[&*×+-] ?(?:{_DIE}|\d{{1,7}})){{0,9}}(?![^\Ws])"
)


@lru_cache(maxsize=4096)
def _spans(key: str) -> tuple[Span, ...]:
    if strict := re.fullmatch(r"([<>]) ?(\d{1,9})", key):
        key = f"{int(strict[2]) + 1}+" if strict[1] == ">" else f"{int(strict[2]) - 1} or less"
    for pattern, plain in _SPELLINGS:
        key = pattern.sub(plain, key)
    spans = [parse_span(part, zeros_wrap=True) for part in key.split(",")]
    found = [span for span in spans if span]
    if len(found) == 1 and re.match(rf"00+ ?[{DASHES}] ?0*[1-9]", key):
        return ((0, found[0][1]),)
    return tuple(found) if len(found) == len(spans) else ()


def spans_of(key: str) -> list[Span]:
    """The ranges in a key, as printed, or none if it is not one."""
    key = key.strip()
    if key.isdecimal() and len(key) < 10 and key.strip("0"):
        return [(int(key), int(key))]
    return list(_spans(key)) if len(key) < 400 and _OPENS_A_KEY.match(key) else []


def faces_of(key: str) -> list[Span]:
    """The range of each die in a key for several, such as `1-3;5`."""
    each = [spans_of(part) for part in key.split(";")] if ";" in key else []
    return [spans[0] for spans in each] if each[1:] and all(len(s) == 1 for s in each) else []


def is_key(text: str) -> bool:
    return bool(spans_of(text) or faces_of(text))


def covered(keys: Sequence[str]) -> Span | None:
    """The first and last number, if the keys run from one to the other with no gap or overlap."""
    spans = sorted(span for key in keys for span in spans_of(key))
    runs_on = all(a[1] + 1 == b[0] for a, b in pairwise(spans))
    return (spans[0][0], spans[-1][1]) if spans and runs_on else None


def place_value(sides: Sequence[int]) -> int:
    """What a die is worth against the next, where several are read as one number."""
    return 10 if max(sides[1:]) < 10 else 100


def digit_dice(sides: Sequence[int]) -> str:
    """Dice that are read one after another, and not added."""
    if list(sides) == [6, 6]:
        return "d66"
    if place_value(sides) == 10:
        return "&".join(f"1d{n}" for n in sides)
    terms = (f"1d{n}*{100**place}" for place, n in enumerate(reversed(sides)))
    return "+".join(reversed(list(terms))).removesuffix("*1")


def dice_in(text: str) -> list[str]:
    """The dice that a heading or a sentence names, in the pack language."""
    found = []
    for written in _DICE.findall(re.sub(r"(?i)d66%", "d66", text[:1000])):
        dice = re.sub(r"[, ]", "", written.lower()).replace("w", "d").replace("×", "*")
        sides = [int(n) for n in re.findall(r"d(\d+)", dice)]
        found.append(digit_dice(sides) if ";" in dice and sides[1:] else dice)
    return found


def without_dice(title: str) -> str:
    """A heading such as "d20 Weapons (roll 1d20):", as a title."""
    marked = _DICE.sub("\0", title[:500])
    bare = re.sub(r"(?i)\(?\b(?:roll:? (?:an? )?)?\0\)?|[(\[]\0[)\]]|\0", "", marked)
    bare = re.sub(
        r"(?i)^table\b(?: ?\d+(?:[-–.]\d+)*)? ?[-:.–—] *|\(\s*(?:roll)?\s*\)", "", bare.strip()
    )
    return " ".join(bare.split()).strip(" :-–—#*_,")


@lru_cache(maxsize=256)
def values_of(die: str) -> Sequence[int]:
    """What some dice can roll, or nothing if they are not dice that can be listed."""
    with suppress(RuinwrightError):
        expression = plain_dice(die)
        if expression and all(type(value) is int for value in odds.reach(expression)):
            return sorted(odds.reach(expression))
    return ()


def has_faces(dice: Iterable[str], count: int) -> bool:
    """Whether any of the dice gives just so many totals."""
    return any(len(values_of(die)) == count for die in dice)


def common_dice(written: str) -> str:
    """Sums and products of dice that mean the same in every tool; otherwise nothing."""
    dice = re.sub(r"d66\b", SIXTY_SIX_SIDES, written.lower().replace(" ", ""))
    is_common = re.fullmatch(r"(?:[\d+*()-]|d[\d%f]|k[hl]?|d[hl])+", dice)
    return dice if is_common and plain_dice(dice) else ""


def weight_of(written: str) -> Fraction | None:
    """A number such as 3, 0.5, 2,500, 12,5%, 1/6 or 1 in 6."""
    number = re.fullmatch(
        r"(?i)(\d{1,9}(?:[.,]\d{1,9})?(?:e[-+]0\d)?|\.\d{1,9}) ?(?:(%)|(?:/|in) ?([1-9]\d{0,8}))?",
        _ungrouped(written.strip(), ", '’"),
    )
    if not number:
        return None
    return Fraction(number[1].replace(",", ".")) / (100 if number[2] else int(number[3] or 1))


def weights_of(column: Sequence[str]) -> list[Fraction | None]:
    """Where one number has a decimal comma, 1,250 is a little over one and 1.250 is far more."""
    if any(re.fullmatch(r"[\d. ]+,\d+ ?%?", _ungrouped(text, ",")) for text in column):
        column = [_ungrouped(text, ".").replace(",", ".") for text in column]
    return [weight_of(text) for text in column]


def _ungrouped(text: str, separators: str) -> str:
    """Without the marks between thousands, which a percentage never has."""
    grouped = rf"(?<![\d.,])[1-9]\d{{0,2}}([{separators}])\d{{3}}(?:\1\d{{3}})?(?!\d| ?%)"
    return re.sub(grouped, lambda number: number[0].replace(number[1], ""), text)


def chance_in(text: str) -> tuple[Fraction, str] | None:
    """The percentage that opens or closes a row, as in "Rain (30%)", and the words beside it."""
    percent = r"[(\[]?(\d{1,3}(?:[.,]\d{1,3})? ?%)(?: chance)?[)\]]?"
    if found := re.fullmatch(rf"{percent}(?: chance of)?[ :–—-]+(.+)", text.strip()):
        share, words = found.groups()
    elif found := re.fullmatch(rf"(.{{1,500}}?)[ :,–—-]+{percent}", text.strip()):
        words, share = found.groups()
    else:
        return None
    return weight_of(share) or Fraction(0), words.removeprefix("of ")


def whole_weights(weights: Sequence[Fraction]) -> list[int]:
    scale = lcm(*(weight.denominator for weight in weights))
    return [int(weight * scale) for weight in weights]
