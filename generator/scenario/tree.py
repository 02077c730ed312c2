"""The values that expressions work with, and that templates print."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from generator.scenario.data import Data

Constant: TypeAlias = bool | int | float | str | Data | None
Value: TypeAlias = "bool | int | float | str | list[Value] | Fields | Data | None"
Json: TypeAlias = Any


def spelling(value: object) -> str:
    """A constant as it is written in YAML."""
    if value is None:
        return "null"
    return str(value).lower() if isinstance(value, bool) else str(value)


class Fields(Mapping[str, "Value"]):
    """Anything with named fields. Two are equal only if they are the same thing."""

    __slots__ = ()
    __hash__ = object.__hash__
    # The id of the definition that gave it.
    type: str

    def __eq__(self, other: object) -> bool:
        return self is other

    def __bool__(self) -> bool:
        return True


class Mention(NamedTuple):
    """The stretch of a text that names a node, and is printed bold or as a link."""

    start: int
    end: int
    node: Fields


class Slot(NamedTuple):
    """The stretch of a text that repeats a field, with how that field was reached."""

    start: int
    end: int
    source: Any


class Text(str):
    """Text that knows which nodes it names and which fields it repeats."""

    mentions: tuple[Mention, ...] = ()
    slots: tuple[Slot, ...] = ()

    @classmethod
    def of(cls, text: str, mentions: tuple[Mention, ...], slots: tuple[Slot, ...] = ()) -> "Text":
        made = cls(text)
        made.mentions, made.slots = mentions, slots
        return made


class Node(Fields):
    """A finished result with fields.

    A field may hold a node that lives elsewhere in the tree. That is a link, and it shows
    in the node's `path` being different from the field's.
    """

    __slots__ = ("fields", "path", "public", "type")

    def __init__(
        self, type: str, fields: dict[str, Value], public: tuple[str, ...] = (), path: str = ""
    ) -> None:
        self.type = type
        self.fields = fields
        self.public = public
        self.path = path

    def __getitem__(self, name: str) -> Any:
        return self.fields[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.fields)

    def __len__(self) -> int:
        return len(self.fields)

    def __repr__(self) -> str:
        return f"<{self.type} at {self.path or 'the root'}>"


def record(type: str, **fields: Any) -> Node:
    """A node made by a function of the language. All its fields are public."""
    return Node(type, fields, tuple(fields))
