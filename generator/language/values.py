"""Reading a value as a number, a list or text."""

from collections.abc import Iterable, Sequence

from generator import limits
from generator.errors import LimitError, RuinwrightError
from generator.language import english
from generator.scenario.data import Data
from generator.scenario.tree import Fields, Mention, Text, Value


def describe(value: Value) -> str:
    if value is None:
        return "nothing (null)"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return f'the text "{value[:40]}"'
    if isinstance(value, list):
        return "a list"
    if isinstance(value, Data):
        return "data"
    return "a result with fields" if isinstance(value, Fields) else f"the number {value}"


def as_number(value: Value) -> int | float:
    if not isinstance(value, int | float):
        raise RuinwrightError(f"expected a number, but found {describe(value)}")
    return value


def as_whole(value: Value) -> int:
    if not isinstance(value, int):
        raise RuinwrightError(f"expected a whole number, but found {describe(value)}")
    return value


def identity(item: Value) -> object:
    """What tells one item of a list from another. A list is the same only as itself."""
    return id(item) if isinstance(item, list) else item


def as_list(value: Value) -> list[Value]:
    if not isinstance(value, list):
        raise RuinwrightError(f"expected a list, but found {describe(value)}")
    return value


def as_text(value: Value, depth: int = 0) -> str:
    """How a value reads in a sentence. A node reads as its `text`, else its `name`."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return str(value)
    if value is None:
        raise RuinwrightError(
            "a slot in this text has nothing (null) to print",
            'Give it a stand-in, as in ${guards or "nobody"}.',
        )
    if isinstance(value, Data):
        raise RuinwrightError("data has no words to print", "Print one of its fields instead.")
    if depth > limits.NESTING:
        raise RuinwrightError("this result contains itself", "Print one of its fields instead.")
    if isinstance(value, list):
        return listed([as_text(item, depth + 1) for item in value], "and")
    for label in ("text", "name"):
        if label in value:
            text = as_text(value[label], depth + 1)
            return Text.of(text, mentions_in(text) or (Mention(0, len(text), value),))
    return ", ".join(as_text(item, depth + 1) for item in value.values() if item is not None)


def mentions_in(text: str) -> tuple[Mention, ...]:
    return text.mentions if isinstance(text, Text) else ()


def listed(items: Sequence[str], conjunction: str) -> Text:
    pairs = zip(english.separators(len(items), conjunction), items, strict=True)
    return joined(piece for pair in pairs for piece in pair)


def joined(pieces: Iterable[str]) -> Text:
    """Pieces of text end to end, keeping what they mention."""
    kept, mentions, length = [], [], 0
    for piece in pieces:
        if type(piece) is Text:
            mentions += [Mention(length + a, length + b, node) for a, b, node in piece.mentions]
        length += len(piece)
        if length > limits.TEXT:
            raise too_much_text()
        kept.append(piece)
    return Text.of("".join(kept), tuple(mentions))


def too_much_text() -> LimitError:
    return LimitError(f"a scenario may hold at most {limits.TEXT // 10**6} MB of text")


def too_many_nodes() -> LimitError:
    return LimitError(
        f"a scenario may have at most {limits.NODES:,} nodes",
        "Lower a count, or the number of fields and tables that each row rolls.",
    )


def too_deep() -> LimitError:
    return LimitError(f"things may nest at most {limits.NESTING} deep")
