"""What bare text means, in a pack or at a prompt."""

import re

from generator.scenario.tree import Constant

_WHOLE = re.compile(r"-?(?:0|[1-9][0-9]{0,17})")
_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]{0,9})\.[0-9]{0,5}[1-9]")
_WORDS: dict[str, Constant] = {"true": True, "false": False, "null": None, "~": None, "": None}


def typed(text: str) -> Constant:
    """What unquoted text means: a number, true, false, null, or else itself."""
    if _WHOLE.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text):
        return float(text)
    return _WORDS.get(text.lower() if text in ("True", "False", "TRUE", "FALSE") else text, text)


def typed_in(text: str) -> Constant:
    """As in a pack, but a whole number may also have a plus, a true minus sign or leading zeros."""
    signed = text.strip().replace("−", "-").removeprefix("+")
    digits = signed.removeprefix("-")
    return int(signed) if digits.isdecimal() and len(digits) < 19 else typed(text)


def total_shown(faces: str) -> Constant:
    """Percentile dice that show all zeros read as 100, 1000 or 10000."""
    zeros = len(faces) > 1 and not faces.strip("0")
    return typed_in("1" + faces if zeros else faces)
