"""The values that a roll gives."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from generator.errors import RuinwrightError, did_you_mean

Value: TypeAlias = "bool | int | float | str | list[Value] | Fields | None"
Json: TypeAlias = Any


class Fields(Mapping[str, "Value"]):
    """Anything with named fields. Two are equal only if they are the same thing."""

    __slots__ = ()
    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        return self is other

    def __bool__(self) -> bool:
        return True


class Mention(NamedTuple):
    """The stretch of a text that names a node."""

    start: int
    end: int
    node: Fields


class Text(str):
    """Text that remembers its pattern, what filled each slot, and which nodes it names."""

    pattern: str = ""
    slots: tuple[str, ...] = ()
    mentions: tuple[Mention, ...] = ()

    @classmethod
    def of(
        cls,
        text: str,
        mentions: tuple[Mention, ...],
        pattern: str = "",
        slots: tuple[str, ...] = (),
    ) -> "Text":
        made = cls(text)
        made.mentions, made.pattern, made.slots = mentions, pattern, slots
        return made


class Node(Fields):
    """A finished result with fields.

    A field may hold a node that lives elsewhere in the tree. That is a link, and it shows
    in the node's `path` being different from the field's.
    """

    __slots__ = ("fields", "internal", "path", "public", "trace", "type")

    def __init__(
        self,
        type: str,
        fields: dict[str, Value],
        public: tuple[str, ...] = (),
        path: str = "",
    ) -> None:
        self.type = type
        self.fields = fields
        self.public = public
        self.path = path
        self.internal: tuple[str, ...] = ()
        self.trace: dict[str, Json] = {}

    def __getitem__(self, name: str) -> Any:
        return self.fields[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.fields)

    def __len__(self) -> int:
        return len(self.fields)

    def __repr__(self) -> str:
        return f"<{self.type} at {self.path or 'the root'}>"


@dataclass
class Scenario:
    """One generated document: all that is needed to print it again."""

    recipe: str
    seed: str
    root: Node
    handout: dict[str, str] = field(default_factory=dict)
    options: dict[str, Value] = field(default_factory=dict)
    number: int | None = None
    paper: str = "letter"
    # What the dice decided, and what the user has since, each by the address of its cell.
    choices: dict[str, list[Json]] = field(default_factory=dict)
    edits: dict[str, Value] = field(default_factory=dict)
    locks: list[str] = field(default_factory=list)
    rerolls: int = 0


def record(type: str, **fields: Any) -> Node:
    """A node made by a function of the language. All its fields are public."""
    return Node(type, fields, tuple(fields))


def join_path(path: str, step: str | int) -> str:
    return f"{path}/{step}" if path else str(step)


def value_at(root: Node, path: str) -> tuple[str, Value]:
    """What a path leads to, with the path where that lives once any links are followed."""
    value: Value = root
    home = ""
    for step in re.findall(r"[^/.\\\s]+", path):
        if isinstance(value, list):
            steps = {str(position): item for position, item in enumerate(value, 1)}
        else:
            steps = dict(value) if isinstance(value, Node) else {}
            home = value.path if isinstance(value, Node) else home
        if step not in steps:
            has = f"1 to {len(steps)}" if isinstance(value, list) else ", ".join(steps)
            hint = did_you_mean(step, steps, f"It has {has}." if steps else "")
            raise RuinwrightError(f"{home or 'the scenario'} has no part {step}", hint)
        value, home = steps[step], join_path(home, step)
    return home, value


def is_within(path: str, outer: str) -> bool:
    return not outer or path == outer or path.startswith((outer + "/", outer + "~"))


def walk(value: Value, path: str = "") -> Iterator[tuple[str, Value]]:
    """Every path in a tree with its value, parents first. Links are not followed."""
    yield path, value
    if isinstance(value, list):
        for position, item in enumerate(value, 1):
            yield from walk(item, join_path(path, position))
    elif isinstance(value, Node) and value.path == path:
        for name, item in value.fields.items():
            yield from walk(item, join_path(path, name))
