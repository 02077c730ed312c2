"""The expression tree. Each kind of expression knows how to evaluate itself in a scope."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, cast

from generator.errors import RuinwrightError, did_you_mean
from generator.language.dice import Dice, Modifiers
from generator.language.keys import Keys
from generator.language.operators import OPERATORS
from generator.language.values import as_list, as_text, as_whole, describe
from generator.language.weaving import woven
from generator.scenario.data import Data
from generator.scenario.tree import Constant, Fields, Value, record

# The functions that only put a value into words, so that a saved text can apply them again.
WORDING = frozenset("a cap family lower ordinal past plural title upper words".split())


class Route(NamedTuple):
    """An expression that only reads a field, such as `cap(one.band)`."""

    name: str
    steps: tuple[str, ...] = ()
    wording: tuple[str, ...] = ()


class Environment(Protocol):
    """All that an expression can reach."""

    def filling(self, route: Route) -> str | None: ...
    def lookup(self, name: str) -> Value: ...
    def call(self, name: str, arguments: list[Value], named: dict[str, Value]) -> Value: ...
    def with_item(self, item: Value) -> "Environment": ...
    def total(self, dice: Dice) -> int: ...
    def faces(self, dice: Dice) -> list[int]: ...


class Expression(ABC):
    __slots__ = ()

    @abstractmethod
    def evaluate(self, scope: Environment) -> Value: ...

    @property
    def parts(self) -> Sequence["Expression"]:
        return ()

    @property
    def certain_parts(self) -> Sequence["Expression"]:
        """The parts that are evaluated whatever happens."""
        return self.parts

    @property
    def route(self) -> Route | None:
        return None

    def walk(self) -> Iterator["Expression"]:
        pending: list[Expression] = [self]
        for expression in pending:
            yield expression
            pending += expression.parts


@dataclass(slots=True, eq=False)
class Literal(Expression):
    value: Constant

    def evaluate(self, scope: Environment) -> Value:
        return self.value


@dataclass(slots=True, eq=False)
class ListOf(Expression):
    items: list[Expression]

    def evaluate(self, scope: Environment) -> Value:
        return [item.evaluate(scope) for item in self.items]

    @property
    def parts(self) -> Sequence[Expression]:
        return self.items


@dataclass(slots=True, eq=False)
class Name(Expression):
    """A field, a parameter or a definition. A definition's full name has a dot in it."""

    name: str

    def evaluate(self, scope: Environment) -> Value:
        return scope.lookup(self.name)

    @property
    def route(self) -> Route | None:
        return Route(self.name)


@dataclass(slots=True, eq=False)
class Field(Expression):
    owner: Expression
    name: str

    def evaluate(self, scope: Environment) -> Value:
        return field_of(self.owner.evaluate(scope), self.name)

    @property
    def parts(self) -> Sequence[Expression]:
        return (self.owner,)

    @property
    def route(self) -> Route | None:
        inner = self.owner.route
        return Route(inner.name, (*inner.steps, self.name)) if inner and not inner.wording else None


def field_of(owner: Value, name: str) -> Value:
    """A node's field; of a list, that field of every item; of nothing, nothing."""
    if isinstance(owner, Fields):
        if name not in owner:
            hint = did_you_mean(name, owner, f"It has: {', '.join(owner)}.")
            raise RuinwrightError(f"this result has no field {name}", hint)
        return owner[name]
    if isinstance(owner, list):
        return [field_of(item, name) for item in owner]
    if isinstance(owner, Data):
        return cast(Value, owner.field(name))
    if owner is None:
        return None
    raise RuinwrightError(f"{describe(owner)} has no field {name}")


@dataclass(slots=True, eq=False)
class Item(Expression):
    items: Expression
    position: Expression

    def evaluate(self, scope: Environment) -> Value:
        owner, position = self.items.evaluate(scope), self.position.evaluate(scope)
        if isinstance(position, str):
            return field_of(owner, position)
        items = as_list(owner)
        if not 1 <= as_whole(position) <= len(items):
            raise RuinwrightError(
                f"there is no item {position} in a list of {len(items)}", "Positions start at 1."
            )
        return items[as_whole(position) - 1]

    @property
    def parts(self) -> Sequence[Expression]:
        return (self.items, self.position)


@dataclass(slots=True, eq=False)
class Call(Expression):
    name: str
    arguments: list[Expression]
    named: dict[str, Expression]

    def evaluate(self, scope: Environment) -> Value:
        arguments = [argument.evaluate(scope) for argument in self.arguments]
        named = {name: argument.evaluate(scope) for name, argument in self.named.items()}
        return scope.call(self.name, arguments, named)

    @property
    def parts(self) -> Sequence[Expression]:
        return (*self.arguments, *self.named.values())

    @property
    def route(self) -> Route | None:
        is_wording = self.name in WORDING and len(self.arguments) == 1 and not self.named
        inner = self.arguments[0].route if is_wording else None
        return inner and inner._replace(wording=(*inner.wording, self.name))


@dataclass(slots=True, eq=False)
class Operation(Expression):
    operator: str
    left: Expression
    right: Expression

    def evaluate(self, scope: Environment) -> Value:
        return OPERATORS[self.operator](self.left.evaluate(scope), self.right.evaluate(scope))

    @property
    def parts(self) -> Sequence[Expression]:
        return (self.left, self.right)


@dataclass(slots=True, eq=False)
class Logic(Expression):
    """`and` or `or`. Gives the value that settled the matter."""

    operator: str
    operands: list[Expression]

    def evaluate(self, scope: Environment) -> Value:
        settles, value = self.operator == "or", None
        for operand in self.operands:
            value = operand.evaluate(scope)
            if bool(value) is settles:
                break
        return value

    @property
    def parts(self) -> Sequence[Expression]:
        return self.operands

    @property
    def certain_parts(self) -> Sequence[Expression]:
        return self.operands[:1]


@dataclass(slots=True, eq=False)
class Choice(Expression):
    """`then if condition else otherwise`."""

    condition: Expression
    then: Expression
    otherwise: Expression

    def evaluate(self, scope: Environment) -> Value:
        return (self.then if self.condition.evaluate(scope) else self.otherwise).evaluate(scope)

    @property
    def parts(self) -> Sequence[Expression]:
        return (self.condition, self.then, self.otherwise)

    @property
    def certain_parts(self) -> Sequence[Expression]:
        return (self.condition,)


@dataclass(slots=True, eq=False)
class Where(Expression):
    items: Expression
    condition: Expression

    def evaluate(self, scope: Environment) -> Value:
        items = as_list(self.items.evaluate(scope))
        return [item for item in items if self.condition.evaluate(scope.with_item(item))]

    @property
    def parts(self) -> Sequence[Expression]:
        return (self.items, self.condition)

    @property
    def certain_parts(self) -> Sequence[Expression]:
        return (self.items,)


@dataclass(slots=True, eq=False)
class Tag(Expression):
    """One entry of `when: {era: long, size: 3+}`."""

    subject: Expression
    keys: Keys

    def evaluate(self, scope: Environment) -> Value:
        return self.keys.holds(self.subject.evaluate(scope))

    @property
    def parts(self) -> Sequence[Expression]:
        return (self.subject,)


@dataclass(slots=True, eq=False)
class Roll(Expression):
    """Dice as written. The count and the sides may be worked out at the time."""

    written: str
    count: Expression
    sides: Expression | Sequence[int]
    modifiers: Modifiers
    fixed: Dice | None = None

    def __post_init__(self) -> None:
        if isinstance(self.count, Literal) and not isinstance(self.sides, Expression):
            self.fixed = Dice(as_whole(self.count.value), self.sides, self.modifiers)

    def dice(self, scope: Environment) -> Dice:
        count, sides = as_whole(self.count.evaluate(scope)), self.sides
        if isinstance(sides, Expression):
            sides = range(1, as_whole(sides.evaluate(scope)) + 1)
        return Dice(count, sides, self.modifiers)

    def evaluate(self, scope: Environment) -> Value:
        return scope.total(self.fixed or self.dice(scope))

    @property
    def parts(self) -> Sequence[Expression]:
        return (self.count, self.sides) if isinstance(self.sides, Expression) else (self.count,)


@dataclass(slots=True, eq=False)
class Pool(Expression):
    """`pool(4d6cs>=5)`: the dice themselves, and not only their total."""

    roll: Roll

    def evaluate(self, scope: Environment) -> Value:
        dice = self.roll.dice(scope)
        faces = sorted(scope.faces(dice), reverse=True)
        successes = dice.total(faces) if dice.modifiers.successes else 0
        return record("language.pool", faces=faces, successes=successes, sum=sum(faces))

    @property
    def parts(self) -> Sequence[Expression]:
        return (self.roll,)


@dataclass(slots=True, eq=False)
class Pattern(Expression):
    """Text with `${slots}`: one more stretch of wording than there are slots."""

    wording: list[str]
    slots: list[Expression]
    routes: list[Route | None] = field(init=False)

    def __post_init__(self) -> None:
        self.routes = [slot.route for slot in self.slots]

    def evaluate(self, scope: Environment) -> Value:
        fillings = []
        for slot, route in zip(self.slots, self.routes, strict=True):
            filling = scope.filling(route) if route else None
            fillings.append(as_text(slot.evaluate(scope)) if filling is None else filling)
        return woven(self.wording, fillings)

    @property
    def parts(self) -> Sequence[Expression]:
        return self.slots
