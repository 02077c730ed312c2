"""Reading the small things in a pack: constants, expressions, conditions, chances, names."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from fractions import Fraction

from generator.errors import RuinwrightError, Source, did_you_mean
from generator.language import syntax
from generator.language.keys import parse_keys, parse_span
from generator.language.parser import DIE, RESERVED, parse_expression, parse_text
from generator.language.typed import typed
from generator.packs.model import Formula
from generator.packs.yaml_tree import QUOTE_IT, Mapping, Scalar, Sequence, Yaml

_CHANCE = re.compile(r"([0-9]{1,9}(?:\.[0-9]{1,9})?)\s*(?:%|(?:/|in)\s*([1-9][0-9]{0,9}))")


def is_name(text: str, *, field: bool = False) -> bool:
    """Whether an expression could refer to it. After a dot, a field may even be a keyword."""
    misread = text in RESERVED or DIE.match(text)
    return bool(re.fullmatch(r"[^\W\d_]\w*", text)) and (field or not misread)


class ScalarReader:
    """Gathers faults instead of stopping at the first, so that one run reports them all."""

    def __init__(
        self, packs: frozenset[str], faults: list[RuinwrightError], *, is_trusting: bool = False
    ) -> None:
        self.packs = packs
        # Whether it may leave rows unread, having no need to find their faults.
        self.is_trusting = is_trusting
        self.faults = faults
        self._tags: dict[tuple[str, tuple[str, ...]], syntax.Tag] = {}

    @contextmanager
    def noting(self, source: Source) -> Iterator[None]:
        try:
            yield
        except RuinwrightError as fault:
            self.faults.append(fault.at(source))

    def text(self, node: Yaml, what: str) -> str:
        if not isinstance(node, Scalar) or not node.text:
            hint = "" if isinstance(node, Scalar) else QUOTE_IT
            raise RuinwrightError(f"{what} must be one line of text", hint, node.source)
        return node.text

    def counting_number(self, node: Yaml, what: str) -> int:
        text = self.text(node, what)
        if not (text.isascii() and text.isdigit() and len(text) < 19 and int(text)):
            raise RuinwrightError(f"{what} must be a whole number above 0")
        return int(text)

    def texts(self, node: Yaml, what: str) -> list[str]:
        items = node.items if isinstance(node, Sequence) else [node]
        return [self.text(item, what) for item in items]

    def mapping(self, node: Yaml, what: str) -> Mapping:
        if not isinstance(node, Mapping):
            hint = "Write each entry on a line of its own, as name: value."
            raise RuinwrightError(f"{what} must be a mapping", hint, node.source)
        return node

    def option(self, node: Yaml, what: str, choices: Collection[str]) -> str:
        """The choice that is meant, whatever its letter case."""
        text = self.text(node, what)
        meant = [text] if text in choices else [c for c in choices if c.lower() == text.lower()]
        if not meant:
            hint = f"It takes: {', '.join(choices)}."
            raise RuinwrightError(f"{what} cannot be {text}", hint, node.source)
        return meant[0]

    def flag(self, node: Yaml | None, what: str) -> bool:
        choices = ("true", "false", "yes", "no")
        return node is not None and self.option(node, what, choices) in ("true", "yes")

    def only(self, mapping: Mapping, allowed: Collection[str]) -> bool:
        """Report keys that have no meaning here."""
        unknown = [key for key in mapping.values if key not in allowed]
        for key in unknown:
            known = f"If this line is text, put quotes around it. Keys here: {', '.join(allowed)}."
            hint = did_you_mean("roll" if key in ("die", "dice") else key, allowed, known)
            if "text" in allowed and (meant := did_you_mean(key, ["weight"])):
                hint = meant
            if parse_span(key):
                hint = "A row with a range has no dash before it, and its table needs a roll."
            self.faults.append(
                RuinwrightError(f"unknown key {key}", hint, mapping.key_sources[key])
            )
        return not unknown

    def name(self, text: str, source: Source, *, field: bool = False) -> str:
        if not is_name(text, field=field):
            hint = "Use letters, digits and _, as in radio_chatter, and put the rest under title."
            self.faults.append(RuinwrightError(f"{text} cannot be a name", hint, source))
        return text

    def value(self, node: Scalar) -> Formula:
        constant = node.text if node.quoted else typed(node.text)
        expression: syntax.Expression = syntax.Literal(constant)
        if "${" in node.text:
            with self.noting(node.source):
                expression = parse_text(node.text, self.packs)
        return Formula(node.source, expression, node.text)

    def expression(self, node: Yaml, what: str) -> Formula:
        written = self.text(node, what)
        parse = parse_text if written.startswith("${") else parse_expression
        try:
            return Formula(node.source, parse(written, self.packs), written)
        except RuinwrightError as fault:
            raise fault.at(node.source) from None

    def condition(self, node: Yaml | None) -> Formula | None:
        """An expression, or tags such as `{era: long, size: 3+}`."""
        if not isinstance(node, Mapping):
            return self.expression(node, "when") if node else None
        tags: list[syntax.Expression] = []
        written = []
        for subject, wanted in node.values.items():
            values = tuple(self.texts(wanted, subject))
            # Rows with the same tag share one, so that a draw tests it once.
            if (subject, values) not in self._tags:
                tag = syntax.Tag(parse_expression(subject, self.packs), parse_keys(values))
                self._tags[subject, values] = tag
            tags.append(self._tags[subject, values])
            written.append(f"{subject} is {' or '.join(values)}")
        return Formula(node.source, syntax.Logic("and", tags), ", ".join(written)) if tags else None

    def chance(self, node: Yaml) -> Fraction:
        match = _CHANCE.fullmatch(self.text(node, "chance"))
        chance = Fraction(match[1]) / int(match[2] or 100) if match else None
        if chance is None or chance > 1:
            hint = "Write it as 15% or 1 in 6, and no more than certain."
            raise RuinwrightError("this is not a chance", hint, node.source)
        return chance
