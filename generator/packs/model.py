"""What a pack says, once it has been read."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Literal, TypeAlias

from generator.errors import RuinwrightError, Source, did_you_mean
from generator.language import syntax
from generator.language.keys import Keys
from generator.language.values import describe
from generator.scenario.data import Data, Written
from generator.scenario.tree import Constant, Value, spelling

Unique: TypeAlias = Literal["list", "scenario", "batch"]


@dataclass(slots=True, eq=False)
class Formula:
    """A constant, text with slots, or a bare expression."""

    source: Source
    expression: syntax.Expression
    written: str


@dataclass(slots=True, eq=False)
class Items:
    source: Source
    items: list["Spec"]


@dataclass(slots=True, eq=False)
class Use:
    """Roll a definition: one that is named, or one that is written in place."""

    source: Source
    target: "str | Definition"
    arguments: dict[str, "Spec"] = field(default_factory=dict)
    forced: dict[str, "Spec"] = field(default_factory=dict)
    unique: Unique | None = None


@dataclass(slots=True, eq=False)
class Link:
    """Point at one item of a list that exists already."""

    source: Source
    among: Formula
    when: Formula | None
    otherwise: "Spec | None"
    unique: Unique | None
    # Take the first that fits. Unlike first(), a reroll elsewhere keeps it while it still fits.
    first: bool = False
    # What an item that is chosen already must meet to stay so, if that is less than `when`.
    keep: Formula | None = None

    @property
    def chain(self) -> list["Link"]:
        """This link, and those that stand behind it as fallbacks."""
        return [self, *(self.otherwise.chain if isinstance(self.otherwise, Link) else ())]


@dataclass(slots=True, eq=False)
class Repeat:
    """A list: so many times (`count`), or once for every item of another (`each`)."""

    source: Source
    spec: "Spec"
    over: Formula
    each: bool
    # What stands in the place of an item that the user removes. Without it, the list closes up.
    removed: "Spec | None" = None


@dataclass(slots=True, eq=False)
class Maybe:
    source: Source
    spec: "Spec"
    when: Formula | None
    chance: Fraction | None
    otherwise: "Spec | None"


Spec: TypeAlias = Formula | Items | Use | Link | Repeat | Maybe


@dataclass(slots=True, eq=False)
class Param:
    name: str
    source: Source
    choices: list[Value] | range | None = None
    default: Spec | None = None
    help: str = ""
    # The table and column whose values are its choices, such as `bestiary.name`.
    column: str = ""
    # Or an expression for them, which sees the fields around it.
    formula: Formula | None = None
    # It is given a scenario's folder, and holds this path of that scenario, as data.
    saved: str = ""

    @property
    def required(self) -> bool:
        return self.default is None and self.choices is None

    @property
    def allowed(self) -> str:
        if isinstance(self.choices, range):
            return f"{self.choices[0]}-{self.choices[-1]}"
        return ", ".join(map(spelling, self.choices or ()))

    def accept(self, value: Value) -> Value:
        """The choice that a value means, whatever its letter case or hyphens."""
        if self.choices is None:
            return Data(value) if isinstance(value, dict) else value
        if isinstance(self.choices, range):
            if type(value) is int and value in self.choices:
                return value
        else:
            for choice in self.choices:
                if same(value, choice):
                    return choice
        hint = f"It takes: {self.allowed}."
        close = did_you_mean(value, self.allowed.split(", ")) if isinstance(value, str) else ""
        raise RuinwrightError(f"{self.name} cannot be {describe(value)}", f"{close} {hint}".strip())


def same(one: Value, other: Value) -> bool:
    """Equal, as a person typing a choice would mean it."""
    if one == other or not (isinstance(one, str) and isinstance(other, str)):
        return one == other
    return one.casefold().replace("-", " ") == other.casefold().replace("-", " ")


@dataclass(eq=False, kw_only=True)
class Definition:
    """What tables and recipes share. One written in place has the id of the one around it."""

    id: str
    source: Source
    inline: bool = False
    title: str = ""
    about: str = ""
    params: dict[str, Param] = field(default_factory=dict)
    fields: dict[str, Spec] = field(default_factory=dict)
    on_demand: frozenset[str] = frozenset()
    choices: dict[str, Param] = field(default_factory=dict)
    public: tuple[str, ...] = ()
    internal: tuple[str, ...] = ()
    fixed: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    past: tuple[str, ...] = ()
    # Each field's present name, by the name that older scenarios have it under.
    renamed: dict[str, str] = field(default_factory=dict)
    # Whether it only serves other definitions, so that lists leave it out.
    is_working: bool = False

    @property
    def name(self) -> str:
        return self.id.rpartition(".")[2]

    @property
    def constants(self) -> dict[str, Constant]:
        """The fields, or a table's defaults, that are known without rolling."""
        return {
            name: spec.expression.value
            for name, spec in (self.defaults if isinstance(self, Table) else self.fields).items()
            if isinstance(spec, Formula) and isinstance(spec.expression, syntax.Literal)
        }


@dataclass(eq=False, kw_only=True)
class Recipe(Definition):
    handout: dict[str, str] = field(default_factory=dict)
    index: tuple[str, ...] = ()
    folders: tuple[str, ...] = ()
    # The names of its `events`, `daily` and `news`.
    play: dict[str, str] = field(default_factory=dict)
    # What a batch deals from one deck, from each number to the next.
    deals: Formula | None = None
    # After so many numbers, the decks are shuffled.
    shuffled_every: int = 40


@dataclass(eq=False)
class Row:
    source: Source
    result: Spec
    label: str = ""
    keys: Keys | None = None
    weight: int = 1
    when: Formula | None = None
    id: str = ""
    # Whether it is dealt before any other that fits.
    always: bool = False

    @property
    def recipe(self) -> Recipe | None:
        """The one that is written in place, whose fields are its columns."""
        target = self.result.target if isinstance(self.result, Use) else None
        return target if isinstance(target, Recipe) else None

    @cached_property
    def constants(self) -> dict[str, Constant]:
        """The columns that are known without rolling."""
        return self.recipe.constants if self.recipe else {}

    @cached_property
    def identity(self) -> object:
        """Rows of the same text count as one in a draw without repeats."""
        return self.result.written if isinstance(self.result, Formula) else self


class UnreadRow(Row):
    """A row of columns that is known to be sound, and so is read only when it is wanted."""

    def __init__(
        self, source: Source, read: Callable[[], Spec], literals: Callable[[], dict[str, Constant]]
    ) -> None:
        self.source, self._read, self._literals = source, read, literals

    @cached_property
    def result(self) -> Spec:  # type: ignore[override]
        return self._read()

    @cached_property
    def constants(self) -> dict[str, Constant]:
        return self._literals()

    @cached_property
    def identity(self) -> object:
        return self


@dataclass(eq=False, kw_only=True)
class Table(Definition):
    rows: list[Row] = field(default_factory=list)
    roll: Formula | None = None
    otherwise: Row | None = None
    columns: tuple[str, ...] = ()
    defaults: dict[str, Spec] = field(default_factory=dict)
    clamp: bool = True
    deck: bool = False
    deal: str = ""
    # Only data has these.
    entries: Written | None = None

    @property
    def all_rows(self) -> list[Row]:
        return [*self.rows, self.otherwise] if self.otherwise else self.rows

    @property
    def die(self) -> str:
        """What one would roll at the table."""
        return self.die_among(self.rows)

    def die_among(self, rows: Iterable[Row]) -> str:
        return self.roll.written if self.roll else f"1d{sum(row.weight for row in rows)}"

    def row_at(self, total: int) -> Row | None:
        """The numbered row that holds a total."""
        place = bisect_right(self.spans, total, key=lambda span: span[0])
        # Ranges may overlap at values that the dice never show, so look back as far as needed.
        earlier = (self.spans[index] for index in range(place - 1, -1, -1))
        return next((row for _, high, row in earlier if total <= high), None)

    def selects_by(self, name: str) -> bool:
        """Setting a column picks among the rows. Setting a mere default overrides it."""
        return name in self.columns or name not in self.defaults

    @cached_property
    def weights(self) -> tuple[int, ...]:
        return tuple(row.weight for row in self.rows)

    @cached_property
    def bare_rows(self) -> list[Formula]:
        """Its rows, if they are equally likely text and nothing else bears on the draw."""
        if self.columns:
            return []
        texts = [
            row.result
            for row in self.rows
            if isinstance(row.result, Formula) and row.weight == 1 and not (row.when or row.always)
        ]
        is_bare = len(texts) == len(self.rows) and not (self.roll or self.deck)
        return texts if is_bare else []

    @cached_property
    def always(self) -> list[Row]:
        return [row for row in self.rows if row.always]

    @cached_property
    def conditional(self) -> bool:
        return any(row.when for row in self.rows)

    @cached_property
    def spans(self) -> list[tuple[int, int, Row]]:
        """The numbered rows in order, to be searched by bisection."""
        spans = [(*span, row) for row in self.rows if row.keys for span in row.keys.spans]
        return sorted(spans, key=lambda span: span[:2])


def inner_specs(spec: Spec) -> Iterator[Spec]:
    """The specs directly inside another, not counting a definition written in place."""
    inner: list[Spec | None] = []
    match spec:
        case Items():
            inner += spec.items
        case Use():
            inner += [*spec.arguments.values(), *spec.forced.values()]
        case Link():
            inner += [spec.among, spec.when, spec.keep, spec.otherwise]
        case Repeat():
            inner += [spec.over, spec.spec, spec.removed]
        case Maybe():
            inner += [spec.when, spec.spec, spec.otherwise]
    return (found for found in inner if found is not None)
