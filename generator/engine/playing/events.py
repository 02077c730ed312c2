"""Rolling one event with the whole scenario in sight, and reading what it asks for.

An event is any result with fields. Its `changes` each set fields `of` a node, or roll them
`afresh`. What follows is under `then`: in so many `days`, an `event`, `about` some part.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from generator.engine.cells import Cell
from generator.engine.changing.reworking import View
from generator.engine.playing.freezing import home_of_node, kept_fields
from generator.engine.scope import Scope
from generator.engine.tables import NoRowError
from generator.errors import RuinwrightError, did_you_mean
from generator.language.values import as_text, as_whole, describe
from generator.packs.model import Definition
from generator.scenario.facts import Branch, Draw, Facts
from generator.scenario.log import CHANGES, THEN
from generator.scenario.paths import ancestors, join_path
from generator.scenario.tree import Fields, Value


@dataclass
class Sequel:
    days: int
    event: str
    about: str
    values: dict[str, Value]


@dataclass
class Event:
    node: Fields
    told: dict[str, Value]
    settings: dict[str, Value] = field(default_factory=dict)
    afresh: list[str] = field(default_factory=list)
    sequels: list[Sequel] = field(default_factory=list)


def rolled(view: View, definition: Definition, about: str, given: dict[str, Value]) -> Event | None:
    """None if it does not happen. Any parameter may take what is `given`, or a root's field."""
    root = view.node("")
    assert root
    view.bind(root)
    around = list[Value](filter(None, map(view.node, ancestors(about))))
    in_sight = {"part": view.node(about), "around": around, **given}
    local = {name: Cell.holding(view.run, value) for name, value in in_sight.items()}

    def work(cell: Cell) -> Value:
        return Scope(view.run, cell, root, local=local).roll_named(definition)

    cell = Cell(view.run, None, "", "event", work)
    try:
        result = cell.settled()
    except NoRowError:
        return None
    try:
        return None if result is None else _read(view, _a_node(result, "an event"))
    except RuinwrightError as fault:
        raise fault.at(cell.source or definition.source) from None


def draws_in(view: View) -> tuple[Draw, ...]:
    """The event's own dice and rows, without those that were made again to find a recipe."""

    def is_own(cell: Cell) -> bool:
        return cell.saved_at is None and (cell.parent is None or is_own(cell.parent))

    drawn = (draw for cell in view.run.drawn if is_own(cell) for draw in cell.draws)
    return tuple(draw for draw in drawn if not draw.position)


def _read(view: View, node: Fields) -> Event:
    event = Event(node, kept_fields(node, (CHANGES, THEN)))
    for change in _each(node.get(CHANGES), "a change"):
        owner = _a_part(change.get("of"), "of")
        settings = kept_fields(change, ("of", "afresh"))
        renewed = [as_text(name) for name in _flat(change.get("afresh"))]
        _refuse_unknown(view.facts, owner, [*settings, *renewed])
        event.settings |= {join_path(owner, name): value for name, value in settings.items()}
        event.afresh += [path for name in renewed if (path := join_path(owner, name)) in view.facts]
    event.sequels = [_sequel(sequel) for sequel in _each(node.get(THEN), "what follows")]
    return event


def _refuse_unknown(facts: Facts, owner: str, names: list[str]) -> None:
    node = facts[owner].value
    assert isinstance(node, Branch)
    for name in (name for name in names if name not in (*node.fields, *node.kind.on_demand)):
        hint = did_you_mean(name, node.fields, f"It has: {', '.join(node.fields)}.")
        raise RuinwrightError(f"{owner or 'the scenario'} has no field {name} to change", hint)


def _sequel(node: Fields) -> Sequel:
    values = kept_fields(node, ("about",))
    days, name = max(0, as_whole(values.pop("days", 0))), values.pop("event", None)
    if not isinstance(name, str):
        raise RuinwrightError("what follows needs an event", "Give the name of a definition.")
    return Sequel(days, name, _a_part(node["about"], "about") if "about" in node else "", values)


def _flat(value: Value) -> Iterator[Value]:
    if isinstance(value, list):
        for item in value:
            yield from _flat(item)
    elif value is not None:
        yield value


def _each(value: Value, what: str) -> list[Fields]:
    return [_a_node(item, what) for item in _flat(value)]


def _a_node(value: Value, what: str) -> Fields:
    if not isinstance(value, Fields):
        raise RuinwrightError(f"{what} must have fields, but this is {describe(value)}")
    return value


def _a_part(value: Value, name: str) -> str:
    if (path := home_of_node(value)) is None:
        raise RuinwrightError(f"{name} must be a part of the scenario, not {describe(value)}")
    return path
