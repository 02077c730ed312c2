"""Articles, plurals, numbers and lists in English."""

import re
from collections.abc import Sequence

_VOWEL_SOUND = re.compile(
    r"(?i:hour|heir|honest|hono|herb\b|x-|un(?:in|im|id(?!ir))|8|1[18](?:,?\d{3})*(?!,?\d))"
    r"|[FHLMNRSX](?:[A-Z]{0,2}\b|[-.\d])"
    r"|(?!(?i:eu|ewe|once|one\b|u[bcfklrstv][aeiou]|uni|unan|ukr|u\b)|U[A-Z]{1,2}\b)(?i:[aeiouéè])"
)
_HEAD = re.compile(r"(.*?)([^\W\d_]+)((?: (?:of|in|on|with|for|from|at|to|full) .*| \(.*|,.*)?)")
_SAME_IN_PLURAL = set(
    "hp ammo aircraft binoculars cattle dead deer dice fish glasses goggles irradiated "
    "military moose pants people pliers police scissors scrap series sheep species staff trash "
    "trousers trout".split()
)
_IRREGULAR = {
    "child": "children", "die": "dice", "foot": "feet", "goose": "geese", "louse": "lice",
    "mouse": "mice", "ox": "oxen", "person": "people", "tooth": "teeth", "quiz": "quizzes",
    "stomach": "stomachs", "cactus": "cacti", "fungus": "fungi", "larva": "larvae",
}  # fmt: skip
_ENDINGS = [
    (re.compile(ending, re.IGNORECASE), plural)
    for ending, plural in [
        (r"(?<!^hu)(?<!^sha)(?<!talis)(?<!^ger)(?<!^ro)(?<!otto)(m)an$", r"\1en"),
        (r"(kni|wi|^li)fe$", r"\1ves"),
        (r"(cal|hal|el|wol|lea|loa|thie|scar|dwar|hoo|shea)f$", r"\1ves"),
        (r"([^aeiou])y$", r"\1ies"),
        (r"(s|x|z|ch|sh|potato|tomato|hero|echo|torpedo|mosquito|domino)$", r"\1es"),
    ]
]
_SMALL = (
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()


def article(phrase: str) -> str:
    """`a` or `an`, by sound: a uranium rod, an hourglass, an 8-floor tower."""
    return "an" if _VOWEL_SOUND.match(phrase.lstrip("\"'“‘(")) else "a"


def plural(phrase: str) -> str:
    """The plural of a noun phrase, made on its head word: tins of beans."""
    parts = _HEAD.fullmatch(phrase)
    if not parts:
        return phrase + "s"
    before, noun, after = parts.groups()
    return before + _plural_noun(noun) + after


def _plural_noun(noun: str) -> str:
    if noun.lower() in _SAME_IN_PLURAL:
        return noun
    if noun.lower() in _IRREGULAR:
        return noun[0] + _IRREGULAR[noun.lower()][1:]
    for ending, replacement in _ENDINGS:
        if ending.search(noun):
            return ending.sub(replacement, noun)
    return noun + "s"


def past(phrase: str) -> str:
    """The regular past tense of a phrase's first word."""
    verb, space, rest = phrase.partition(" ")
    return re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed" + space + rest


def family(surname: str) -> str:
    """A surname keeps its spelling: the Kennedys, the Wolfs, the Joneses."""
    return surname + ("es" if surname.endswith(("s", "x", "z", "ch", "sh")) else "s")


def number_word(number: int) -> str:
    """Words up to ninety-nine, and digits beyond."""
    if not 0 <= number < 100:
        return f"{number:,}"
    if number < 20:
        return _SMALL[number]
    tens, ones = divmod(number, 10)
    return _TENS[tens - 2] + (f"-{_SMALL[ones]}" if ones else "")


def ordinal(number: int) -> str:
    teen = abs(number) % 100 in (11, 12, 13)
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(abs(number) % 10, 'th')}"


def separators(count: int, conjunction: str) -> list[str]:
    """What goes before each of so many items, to make "a, b and c"."""
    between = ["", *[", "] * (count - 2), f" {conjunction} "]
    return between[:count]


def series(items: Sequence[str], conjunction: str = "and") -> str:
    return "".join(map(str.__add__, separators(len(items), conjunction), items))


def compass_letters(direction: str) -> str:
    """NE for northeast."""
    return re.sub("north|south|east|west", lambda way: way[0][0].upper(), direction)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
