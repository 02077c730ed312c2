"""Text to expression trees, by recursive descent. Methods run from loosest to tightest."""

import re
import sys
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache

from generator import limits
from generator.errors import RuinwrightError
from generator.language import dice, syntax
from generator.language.decimals import bounded, decimal, too_large
from generator.language.keys import DASHES
from generator.language.modifiers import MODIFIER, read_modifiers
from generator.language.syntax import Expression, Literal
from generator.language.values import too_deep

# Each level of nesting takes a few dozen Python frames, to parse and then to roll.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 20_000))

_WORDS: dict[str, bool | None] = {"true": True, "false": False, "null": None}
# Other keywords only ever stand between values, so a name may be spelled like one.
RESERVED = frozenset({"not", *_WORDS})

_DIE = rf"d(?:(?P<sides>\d+|%|f)(?P<modifiers>(?:{MODIFIER})*)(?![^\Wx])(?!x[^\W\dd])|(?P<open>\())"


def _token(pattern: str, flags: int = 0) -> re.Pattern[str]:
    return re.compile(rf"\s*(?P<token>{pattern})", flags)


DIE = re.compile(_DIE, re.IGNORECASE)
_MODIFIERS = re.compile(f"(?:{MODIFIER})*", re.IGNORECASE)
_NUMBER = _token(r"[0-9]+(?:\.[0-9]+)?")
_STRING = _token(r"\"[^\"]*\"|'[^']*'")
_NAME = _token(r"[^\W\d]\w*")
_NAMED_ARGUMENT = _token(r"[^\W\d]\w*(?=\s*=(?!=))")
_COMPARISON = _token(r"==|!=|<=|>=|<|>|in\b|not\s+in\b")
_SIGN = _token(f"[{DASHES}+]")
_PRODUCT = _token(r"[*×/÷]|[xX](?![^\W\ddD])")
_SPELLINGS = {"×": "*", "x": "*", "X": "*", "÷": "/"} | dict.fromkeys(DASHES, "-")
_symbol = lru_cache(lambda text: _token(re.escape(text) + (r"\b" if text.isalpha() else "")))
_SLOT = re.compile(r"\$?\$\{")


@lru_cache(maxsize=4096)
def parse_expression(text: str, packs: frozenset[str] = frozenset()) -> Expression:
    """A bare expression. A name that follows one of `packs` and a dot is a full name."""
    parser = _Parser(text, 0, packs)
    expression = parser.expression()
    if text[parser.position :].strip():
        raise parser.unexpected("an operator or the end")
    return expression


def parse_text(text: str, packs: frozenset[str] = frozenset()) -> Expression:
    """Text with slots. A slot that stands alone keeps its value, be it a number or a node."""
    wording, slots, position = [""], [], 0
    while opening := _SLOT.search(text, position):
        wording[-1] += text[position : opening.start()]
        position = opening.end()
        if opening[0] == "$${":
            wording[-1] += "${"
            continue
        parser = _Parser(text, position, packs)
        slots.append(parser.expression())
        parser.expect("}")
        wording.append("")
        position = parser.position
    wording[-1] += text[position:]
    if not slots:
        return Literal(wording[0])
    return slots[0] if wording == ["", ""] else syntax.Pattern(wording, slots)


class _Parser:
    def __init__(self, text: str, position: int, packs: frozenset[str]) -> None:
        self.text = text
        self.position = position
        self.packs = packs
        self.depth = 0
        self.dice = 0

    def take(self, token: re.Pattern[str] | str) -> str:
        pattern = _symbol(token) if isinstance(token, str) else token
        match = pattern.match(self.text, self.position)
        if not match:
            return ""
        self.position = match.end()
        return match["token"]

    def expect(self, token: str) -> None:
        if not self.take(token):
            raise self.unexpected(token)

    def unexpected(self, wanted: str) -> RuinwrightError:
        rest = self.text[self.position :].strip()
        found = f'"{rest[:20]}"' if rest else "the end"
        hint = "To compare, write ==." if rest.startswith("=") else ""
        if re.match(r"d\d+d\d", rest):
            hint = "To drop the lowest die, write dl, as in 4d6dl."
        return RuinwrightError(f'in "{self.text[:80]}": expected {wanted}, but found {found}', hint)

    def deeper(self) -> None:
        """Count a level. A chain such as 1+2+3 nests to the left, so its links count too."""
        self.depth += 1
        if self.depth > limits.NESTING + 1:
            raise too_deep()

    def expression(self) -> Expression:
        depth = self.depth
        self.deeper()
        value = self.filtered()
        if self.take("if"):
            condition = self.filtered()
            self.expect("else")
            value = syntax.Choice(condition, value, self.expression())
        self.depth = depth
        return value

    def filtered(self) -> Expression:
        items = self.either()
        return syntax.Where(items, self.either()) if self.take("where") else items

    def either(self) -> Expression:
        return self.logic("or", lambda: self.logic("and", self.negation))

    def logic(self, word: str, operand: Callable[[], Expression]) -> Expression:
        operands = [operand()]
        while self.take(word):
            operands.append(operand())
        return syntax.Logic(word, operands) if operands[1:] else operands[0]

    def negation(self) -> Expression:
        if self.take("not"):
            self.deeper()
            return syntax.Choice(self.negation(), Literal(False), Literal(True))
        left = self.sum()
        if comparison := self.take(_COMPARISON):
            return syntax.Operation(" ".join(comparison.split()), left, self.sum())
        return left

    def sum(self) -> Expression:
        return self.chain(_SIGN, lambda: self.chain(_PRODUCT, self.signed))

    def chain(self, operators: re.Pattern[str], operand: Callable[[], Expression]) -> Expression:
        left = operand()
        while operator := self.take(operators):
            self.deeper()
            left = syntax.Operation(_SPELLINGS.get(operator, operator), left, operand())
        return left

    def signed(self) -> Expression:
        if sign := self.take(_SIGN):
            self.deeper()
            return syntax.Operation(_SPELLINGS.get(sign, sign), Literal(0), self.signed())
        left = self.member()
        while self.take("&"):
            self.deeper()
            right = self.member()
            digits = _as_digits(right)
            left = syntax.Operation(
                "&00" if digits else "&", _as_digits(left) or left, digits or right
            )
        return left

    def member(self) -> Expression:
        value = self.atom()
        while opening := self.take(".") or self.take("["):
            self.deeper()
            if opening == ".":
                value = syntax.Field(value, self.name())
            else:
                value = syntax.Item(value, self.expression())
                self.expect("]")
        return value

    def atom(self) -> Expression:
        self.take("")
        start = self.position
        if DIE.match(self.text, start):
            return self.roll(start, Literal(1))
        if number := self.take(_NUMBER):
            return self.roll(start, Literal(_number(number)))
        if self.take("("):
            inner = self.expression()
            self.expect(")")
            return self.roll(start, inner)
        if string := self.take(_STRING):
            return Literal(string[1:-1])
        if self.take("["):
            items: list[Expression] = []
            self.until("]", lambda: items.append(self.expression()))
            return syntax.ListOf(items)
        name = self.name("a number, dice or a name")
        if name in _WORDS:
            return Literal(_WORDS[name])
        if name in self.packs and self.take("."):
            name += "." + self.name()
        return self.call(name) if self.take("(") else syntax.Name(name)

    def name(self, wanted: str = "a name") -> str:
        name = self.take(_NAME)
        if not name:
            raise self.unexpected(wanted)
        return name

    def until(self, closing: str, item: Callable[[], None]) -> None:
        while not self.take(closing):
            item()
            if not self.take(","):
                self.expect(closing)
                return

    def call(self, name: str) -> Expression:
        call = syntax.Call(name, [], {})

        def argument() -> None:
            if label := self.take(_NAMED_ARGUMENT):
                self.expect("=")
                call.named[label] = self.expression()
            else:
                call.arguments.append(self.expression())

        self.until(")", argument)
        if name != "pool":
            return call
        if len(call.parts) != 1 or not isinstance(call.parts[0], syntax.Roll):
            raise RuinwrightError("pool() takes one set of dice", "For example: pool(4d6cs>=5).")
        return syntax.Pool(call.parts[0])

    def roll(self, start: int, count: Expression) -> Expression:
        """Dice, if a `d` follows the count at once; otherwise the count is a plain value."""
        die = DIE.match(self.text, self.position)
        if not die:
            return count
        self.position = die.end()
        sides: Expression | Sequence[int]
        if die["open"]:
            sides = self.expression()
            self.expect(")")
            trailing = _MODIFIERS.match(self.text, self.position)
            modifiers = trailing[0] if trailing else ""
            self.position += len(modifiers)
        else:
            sides, modifiers = _faces(die["sides"].lower()), die["modifiers"]
        written = self.text[start : self.position]
        if written.endswith("!") and self.text.startswith(("<", ">"), self.position):
            hint = "To compare the total, put a space after the !."
            raise RuinwrightError(f"{written} can explode only on its highest face", hint)
        roll = syntax.Roll(written, count, sides, read_modifiers(modifiers, written))
        self.dice += roll.fixed.count if roll.fixed else 0
        if self.dice > limits.DICE:
            raise dice.too_many_dice()
        return roll


def _number(digits: str) -> int | float:
    if len(digits) > 40:
        raise too_large()
    return decimal(Fraction(digits)) if "." in digits else bounded(int(digits))


def _faces(sides: str) -> Sequence[int]:
    special = {"%": range(1, 101), "00": range(1, 101), "000": range(1, 1001)}
    named: dict[str, Sequence[int]] = {**special, "66": dice.D66, "f": dice.FUDGE}
    return named.get(sides) or range(1, int(_number(sides)) + 1)


def _as_digits(expression: Expression) -> Expression | None:
    """Beside `&`, percentile dice read 00 to 99."""
    if isinstance(expression, syntax.Roll) and re.fullmatch(r"1?[dD](00|%)", expression.written):
        return syntax.Roll(expression.written, Literal(1), dice.TWO_DIGITS, dice.PLAIN)
    return None
