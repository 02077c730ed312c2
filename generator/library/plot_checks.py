"""Finding the parts of one-shots that no plot can ever use, and premises that lack a plot."""

from collections.abc import Iterator

from generator.engine.clashes import barring
from generator.errors import RuinwrightError
from generator.language import syntax
from generator.packs.catalog import Catalog
from generator.packs.model import Formula, Items, Row, Spec, Table, Use
from generator.packs.rows import conjuncts
from generator.plot.parts import Part, Setting, grown, obstacles
from generator.scenario.tree import Value

_OF_A_PREMISE = ("story", "structure", "hours", "motive", "will", "masked", "matter", "guards")
_TO_COMPOSE = ("paper", "paper_gist", "deadline", "ties")
_WITHOUT_TROUBLES = ("at_a", "at_b", "at_c", "leads", "where_clues", "why_clues", "clock", "stakes")
_AFTER_THE_PREMISE = ("event", "complication", "crew", "beat")
_AFTER_AN_EVENT = ("move", "twist")
PARTS_OF_A_PLOT = {f"ruins.{name}" for name in ("premise", *_AFTER_THE_PREMISE, *_AFTER_AN_EVENT)}


def plot_faults(catalog: Catalog) -> Iterator[RuinwrightError]:
    premises = _table(catalog, "premise")
    for row in premises.rows:
        yield from _gaps(premises, row)
    yield from _unusable_parts(catalog)
    yield from _unknown_trades(catalog)
    stories: dict[Value, Row] = {row.constants.get("story"): row for row in premises.rows}
    for name in ("twist", "beat"):
        for row in _table(catalog, name).rows:
            yield from _barred(name, row, stories)


def _table(catalog: Catalog, name: str) -> Table:
    found = catalog.get(f"ruins.{name}")
    assert isinstance(found, Table)
    return found


def _unusable_parts(catalog: Catalog) -> Iterator[RuinwrightError]:
    premises, events = _table(catalog, "premise"), _table(catalog, "event")
    anything: Setting = {tag: list(premises.params[tag].choices or ()) for tag in ("era", "tone")}
    plots = [*grown([anything], [_premise(row) for row in premises.rows if _troubles(row)])]
    for name in _AFTER_THE_PREMISE:
        yield from _unusable_rows(_table(catalog, name), plots)
    leads = [_part(row, {"left": [row.constants.get("left")]}) for row in events.rows]
    with_leads = [*grown(plots, leads)]
    for name in _AFTER_AN_EVENT:
        yield from _unusable_rows(_table(catalog, name), with_leads)


def _unusable_rows(table: Table, settings: list[Setting]) -> Iterator[RuinwrightError]:
    for row in table.rows:
        part = _part(row, {})
        if unknown := [tag for tag, _ in part.needs if tag not in table.params]:
            hint = f"ruinwright show {table.id} lists its tags."
            yield RuinwrightError(f"no {table.name} has the tag {unknown[0]}", hint, row.source)
        elif lacking := " and ".join(obstacles(part, settings)):
            message = f"no plot can use this {table.name}: none has the {lacking} it asks for"
            hint = "Loosen its when, or add a premise that suits it."
            yield RuinwrightError(message, hint, row.source)


def _unknown_trades(catalog: Catalog) -> Iterator[RuinwrightError]:
    signs = _table(catalog, "sign").rows
    for row in _table(catalog, "event").rows:
        trade = row.constants.get("trade", "house")
        if trade != "house" and not any(sign.keys and sign.keys.holds(trade) for sign in signs):
            hint = "Give house, or one of those that ruinwright roll shop_trades lists."
            yield RuinwrightError(f"no building has the trade {trade}", hint, row.source)


def _barred(name: str, row: Row, stories: dict[Value, Row]) -> Iterator[RuinwrightError]:
    """A part that is written for certain stories may use a word that each of them rules out."""
    tests = [holds for tag, holds in _part(row, {}).needs if tag == "story"]
    own = [premise for story, premise in stories.items() if tests and tests[0](story)]
    if own and not row.always and all(barring(premise, row) for premise in own):
        message = f"no plot can use this {name}: its story rules out {barring(own[0], row)[0]}"
        yield RuinwrightError(message, "Reword it, or shorten that rules_out.", row.source)


def _columns(row: Row) -> dict[str, Spec]:
    return row.recipe.fields if row.recipe else {}


def _troubles(row: Row) -> list[Value]:
    listed = _columns(row).get("troubles")
    needs = [
        item.forced.get("need") if isinstance(item, Use) else None
        for item in (listed.items if isinstance(listed, Items) else ())
    ]
    return [need.written if isinstance(need, Formula) else None for need in needs]


def _gaps(table: Table, row: Row) -> Iterator[RuinwrightError]:
    columns, troubles = _columns(row), _troubles(row)
    written = {name for name, spec in columns.items() if spec is not table.defaults.get(name)}
    wanted = [*_TO_COMPOSE] if troubles else [*_WITHOUT_TROUBLES]
    wanted += [] if "threat" in written else ["stand", "facade", "want"]
    if columns and (missing := [name for name in wanted if name not in written]):
        hint = "" if troubles else "Write them, or give it troubles to have them composed."
        yield RuinwrightError(f"this premise has no {' or '.join(missing)}", hint, row.source)
    if 0 < len(troubles) < 3:
        yield RuinwrightError("a premise needs three troubles or more", "", row.source)


def _premise(row: Row) -> Part:
    gives = {tag: [row.constants.get(tag)] for tag in _OF_A_PREMISE}
    tone = {"tone": [row.constants["tone"]]} if "tone" in row.constants else {}
    return _part(row, gives | tone | {"trouble": _troubles(row)})


def _part(row: Row, gives: Setting) -> Part:
    """A condition that is not a plain tag is taken to be possible."""
    needs = [
        (test.subject.name, test.keys.holds)
        for test in (conjuncts(row.when.expression) if row.when else ())
        if isinstance(test, syntax.Tag) and isinstance(test.subject, syntax.Name)
    ]
    return Part(needs, gives)
