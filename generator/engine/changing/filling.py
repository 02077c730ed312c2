"""Filling a part from a table that the user names: by its added rows, or by what it rolls."""

from collections.abc import Iterator
from dataclasses import replace

from generator.engine.cells import Cell
from generator.engine.changing.edits import edit, rewrite_row
from generator.engine.changing.outcome import Outcome
from generator.engine.changing.rerolls import reroll
from generator.engine.changing.workbench import Workbench
from generator.engine.luck import Luck
from generator.engine.names import Run
from generator.engine.scope import Scope
from generator.errors import RuinwrightError
from generator.language.values import as_text
from generator.packs.describe import row_id
from generator.packs.model import Definition, Row, Table
from generator.scenario.facts import Branch, Facts, Words, home_of, locate, plain, subtree
from generator.scenario.paths import join_path, parent_of
from generator.scenario.tree import Constant, Fields, Value, spelling


def fill(bench: Workbench, typed_path: str, name: str) -> Outcome:
    path = locate(bench.scenario.facts, typed_path)
    bench.refuse_if_locked(path)
    if added := bench.catalog.added_as(name):
        return _with_a_row(bench, path, name, *added)
    outcome = Outcome(bench.scenario, [path])
    rolled = _rolled_at(bench, path, bench.catalog.get(name))
    for at, value in list(_parts(bench, path, rolled, name)):
        now = replace(bench, scenario=outcome.scenario)
        step = rewrite_row(now, at, value) if isinstance(value, dict) else edit(now, at, value)
        notices, replaced = outcome.notices + step.notices, [*outcome.replaced, *step.replaced]
        outcome = Outcome(step.scenario, [path], notices, replaced=replaced)
    return outcome


def _with_a_row(bench: Workbench, path: str, name: str, table: Table, rows: list[Row]) -> Outcome:
    """A reroll, of the first thing there that was drawn from the table, with those rows on top."""
    facts, ids = bench.scenario.facts, {row_id(row) for row in rows}
    drawn = (at for at in subtree(facts, home_of(facts, path)) if _rows_at(facts, at, table))
    if (at := next(drawn, None)) is None:
        hint = f"Its rows are those of {table.name}, so give the path of one."
        raise RuinwrightError(f"{name} cannot fill {path}", hint)
    if ids == _rows_at(facts, at, table):
        return Outcome(bench.scenario, [at])
    outcome = reroll(replace(bench, favored={at: frozenset(rows)}), [at])
    if ids.isdisjoint(_rows_at(outcome.scenario.facts, at, table)):
        needs = " or ".join(dict.fromkeys(row.when.written for row in rows if row.when))
        hint = f"It fits where {needs}. Edit that first, or choose another part."
        raise RuinwrightError(f"no row of {name} fits {at}", hint * bool(needs))
    return outcome


def _rows_at(facts: Facts, path: str, table: Table) -> set[object]:
    return {draw.outcome for draw in facts[path].draws if draw.deck == table.id}


def _rolled_at(bench: Workbench, path: str, definition: Definition) -> Value:
    """Its parameters take the fields around the part, as if the recipe had rolled it there."""
    scenario, reopened = bench.scenario, bench.reopened
    run = Run(bench.catalog, Luck(f"{scenario.seed} {scenario.rerolls} {bench.salt}"), {})
    around = reopened.node(parent_of(path)) or reopened.node(parent_of(parent_of(path)))
    within = around if around and reopened.bind(around) else None
    return Cell(run, None, "", path, lambda c: Scope(run, c, within).roll_named(definition)).read()


def _parts(
    bench: Workbench, path: str, rolled: Value, name: str
) -> Iterator[tuple[str, str | dict[str, Constant]]]:
    """For each field that both have, its text if that differs, or else a whole row's columns."""
    home = home_of(bench.scenario.facts, path)
    part = bench.scenario.facts[home].value
    if not (isinstance(rolled, Fields) and isinstance(part, Branch)):
        text = spelling(_constant(rolled))
        yield from [(path, text)] * (rolled is not None and text != spelling(_constant(part)))
    elif not (shared := [field for field in rolled if field in part.fields]):
        hint = f"Give it some of these fields: {', '.join(part.fields[:30])}."
        raise RuinwrightError(f"{name} has nothing that {path} takes", hint)
    elif isinstance(table := bench.catalog.find(part.kind.type), Table) and table.columns:
        if lacking := [c for c in table.columns if c not in (*shared, *table.defaults)]:
            raise RuinwrightError(f"{name} has no {' or '.join(lacking)}, which {path} needs")
        if any(isinstance(rolled[field], list) for field in shared):
            hint = f"Write it with extends: {table.id}."
            raise RuinwrightError(f"{name} has a list in it, so it must be a row itself", hint)
        yield home, table.constants | {field: _constant(rolled[field]) for field in shared}
    else:
        for field in shared:
            yield from _parts(bench, join_path(home, field), rolled[field], name)


def _constant(value: object) -> Constant:
    if isinstance(value, Fields | list):
        return as_text(value)
    if isinstance(value, Words | str):
        return str(plain(value))
    return value if isinstance(value, int | float) else None
