"""Bringing a scenario up to tables that have changed, with every saved word left as it is.

Fields are renamed as their definitions say, and those that the scenario lacks are rolled. One
that does not say which tables made it also learns from today's what each of its facts rests on.
"""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from generator.engine.cells import Cell
from generator.engine.changing.revision import Revision
from generator.engine.changing.typed_text import parsed
from generator.engine.changing.workbench import Workbench
from generator.engine.recording import kept_params, kind_of
from generator.engine.tracing import Tracer
from generator.errors import RuinwrightError
from generator.packs.catalog import Catalog
from generator.packs.model import Definition, Recipe, Table, Use, inner_specs
from generator.scenario.facts import (
    Branch,
    Fact,
    Facts,
    Series,
    is_a_name,
    is_computed,
    is_internal,
    kind_at,
    origins,
    plain,
    subtree,
)
from generator.scenario.log import CHANGES, LOG, SESSIONS, THEN, logged
from generator.scenario.model import Scenario
from generator.scenario.moves import moved
from generator.scenario.paths import join_path
from generator.scenario.readers import Readers
from generator.scenario.tree import Value


def caught_up(catalog: Catalog, scenario: Scenario) -> Scenario:
    recipe = catalog.find(scenario.recipe)
    if scenario.tables == catalog.fingerprint or not isinstance(recipe, Recipe):
        return scenario
    bench = Workbench(catalog, _renamed(catalog, scenario))
    facts, seed = bench.scenario.facts, f"{scenario.seed}\0{scenario.number}"
    edited = bench.scenario.edits.keys() & facts.keys()
    revision = (Revision if scenario.tables else _Learning)(
        bench.request, facts, bench.readers, seed, edited=edited
    )
    # All are read first, or one that is rolled on demand might be thought unwanted.
    for path in facts:
        if cell := revision.cell_at(path):
            cell.settled()
    definitions = {path: _fill_in(revision, path) for path in facts if kind_at(facts, path)}
    facts = revision.finished(facts)
    for path, definition in definitions.items():
        if path in facts and definition:
            _adopt(facts, path, definition)
    if logged(scenario, LOG):
        _widen_what_play_wrote(catalog, facts, {*edited, LOG, SESSIONS})
    after = replace(
        bench.scenario,
        facts=facts,
        tables=catalog.fingerprint,
        handout=recipe.handout or scenario.handout,
        index=recipe.index,
        folders=scenario.folders | catalog.folders_of(recipe),
    )
    return after if scenario.tables else _with_edits_understood(bench.scenario, after)


def _renamed(catalog: Catalog, scenario: Scenario) -> Scenario:
    def step(holder: str, name: str) -> str:
        node = scenario.facts[holder].value if holder in scenario.facts else None
        definition = catalog.find(node.kind.type) if isinstance(node, Branch) else None
        new = _new_names(definition).get(name, name) if definition else name
        return name if isinstance(node, Branch) and new in node.fields else new

    return moved(scenario, step)


@lru_cache(maxsize=512)
def _new_names(definition: Definition) -> dict[str, str]:
    """With those of the recipes written in place within it, whose nodes are of its type."""
    names, specs = dict(definition.renamed), list(definition.fields.values())
    for spec in specs:
        specs += inner_specs(spec)
        if isinstance(spec, Use) and isinstance(spec.target, Definition):
            names |= _new_names(spec.target)
    return names


def _fill_in(revision: Revision, path: str) -> Definition | None:
    """Rolls the fields that a node lacks, and gives its definition, or else its table."""
    cell, node = revision.cell_at(path), revision.node(path)
    if not (cell and node and cell.settled() is node):
        return None
    with suppress(RuinwrightError):
        revision.bind(node)
    if not node.is_bound:
        found = revision.request.catalog.find(node.branch.kind.type)
        return found if isinstance(found, Table) and found.columns else None
    params = kept_params(node, path)
    for name in (*params, *node.definition.fields):
        if name not in (*node.branch.fields, *node.definition.on_demand):
            cell = node.field(name) if name in node.definition.fields else node.param(name)
            if name in node.definition.fields or not params[name].required:
                revision.added[join_path(path, name)] = cell
                cell.settled()
    return node.definition


def _adopt(facts: Facts, path: str, definition: Definition) -> None:
    """A node takes its definition's lists. One whose row is gone takes its table's defaults."""
    branch = facts[path].value
    assert isinstance(branch, Branch)
    fields = list(branch.fields)
    if isinstance(definition, Table):
        _fill_columns(facts, path, definition, fields)
    facts[path] = replace(facts[path], value=Branch(kind_of(definition), tuple(fields), branch.way))


def _widen_what_play_wrote(catalog: Catalog, facts: Facts, homes: set[str]) -> None:
    """What has happened is never rolled again, so a field that its recipe has gained is null."""
    for path in [path for home in homes & facts.keys() for path in subtree(facts, home)]:
        branch = facts[path].value
        recipe = catalog.find(branch.kind.type) if isinstance(branch, Branch) else None
        if isinstance(branch, Branch) and isinstance(recipe, Recipe):
            known = {*branch.fields, *recipe.internal, *recipe.on_demand, CHANGES, THEN}
            gained = [name for name in recipe.fields if name not in known]
            facts |= {join_path(path, name): Fact(None) for name in gained}
            wider = replace(branch, fields=(*branch.fields, *gained))
            facts[path] = replace(facts[path], value=wider)


def _fill_columns(facts: Facts, path: str, table: Table, fields: list[str]) -> None:
    for name in (name for name in (*table.columns, *table.defaults) if name not in fields):
        if name in table.constants:
            facts[join_path(path, name)] = Fact(table.constants[name])
            fields.append(name)
        elif name not in table.defaults:
            raise RuinwrightError(
                f"{path} has no {name}, and its row of {table.id} can no longer be found",
                f"Give {name} a default, or if it had another name, say so under renamed.",
                table.source,
            )


class _Learning(Revision):
    """Works out every cell, and believes the result only where it is the saved value."""

    def settle(self, path: str, cell: Cell) -> Value:
        fact = self.facts[path]
        with suppress(RuinwrightError):
            if work := self.work_at(path):
                value = self.worked(path, cell, work, is_stale=False)
                if self._agrees(path, cell, value):
                    self.reworked[path] = cell
                    return value
        if cell.copy:
            cell.reads |= cell.copy.reads
        cell.items, cell.copy, cell.trails = None, None, ()
        if not (isinstance(fact.value, Series) or is_computed(fact.value)):
            self.refreshed[path] = cell
        return self.standing(path, cell, replace(fact, copies=None))

    def _agrees(self, path: str, cell: Cell, value: Value) -> bool:
        saved = self.facts[path].value
        if cell.items is None:
            return self.is_as_saved(path, value)
        return isinstance(saved, Series) and saved.count == len(cell.items)

    def has_changed(self, path: str) -> bool:
        return False

    def refreshed_fact(self, path: str, cell: Cell, tracer: Tracer) -> Fact:
        """It keeps what it was saved with, and also rests on whatever its recipe reads today."""
        fact = self.facts[path]
        reads, _ = tracer.basis(cell, path, set())
        return replace(fact, reads=tuple(dict.fromkeys((*fact.reads, *reads))))


def _with_edits_understood(before: Scenario, after: Scenario) -> Scenario:
    """An edit stands at the origin of its copies alone, and its text finds the names in it."""
    facts, edits = dict(after.facts), dict(after.edits)
    readers = Readers(after.facts)
    for path in after.edits.keys() & before.facts.keys():
        chain = origins(after.facts, path)[1:]
        if any(origin in after.edits and not is_internal(facts, origin) for origin in chain):
            del edits[path]
            continue
        value, downstream = plain(before.facts[path].value), readers.downstream(path)
        is_words = isinstance(value, str) and not any(is_a_name(facts, p) for p in downstream)
        facts[path] = Fact(parsed(str(value), facts, None, downstream) if is_words else value)
    return replace(after, facts=facts, edits=edits)
