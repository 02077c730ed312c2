"""What decided a saved fact: its dice, its rows with their files and lines, and what it read."""

from collections.abc import Iterator

from generator.errors import Source
from generator.packs.catalog import Catalog
from generator.packs.describe import row_id
from generator.packs.model import Definition, Row, Spec, Table, Use, inner_specs
from generator.scenario.explain import brief, spelled
from generator.scenario.facts import Draw, Words, origins, passed, plain
from generator.scenario.log import edited_by_hand
from generator.scenario.model import Scenario
from generator.scenario.paths import ancestors, parent_of

_MOST_READS = 12


def decided_by(catalog: Catalog, scenario: Scenario, path: str) -> Iterator[str]:
    facts, fact = scenario.facts, scenario.facts[path]

    def draws(path: str, lead: str) -> Iterator[str]:
        return (lead + _in_words(catalog, draw) for draw in facts[path].draws)

    is_text = isinstance(fact.value, str | Words)
    yield f"{path or 'The scenario'}: {plain(fact.value) if is_text else spelled(facts, path)}"
    if path in scenario.edits:
        yield "  set by an edit" if path in edited_by_hand(scenario) else "  set in play"
    yield from (f"  note: {note.words.text}" for note in scenario.notes if note.path == path)
    yield from draws(path, "  ")
    if not (fact.draws or fact.reads or path in scenario.edits) and parent_of(path):
        yield from draws(parent_of(path), f"  as part of {parent_of(path)}: ")
    reads = dict.fromkeys([*fact.reads, *(passed(facts, route)[-1] for route in fact.routes)])
    for read in [read for read in reads if read in facts][:_MOST_READS]:
        yield f"  reads {read}: {brief(facts, read)}"
        yield from draws(read, "    ")


def rows_behind(catalog: Catalog, scenario: Scenario, path: str) -> Iterator[Source]:
    """Where the rows that gave a fact were written, the nearest first."""
    facts = scenario.facts
    for origin in reversed(origins(facts, path)) if path in facts else ():
        for draw in (d for at in (origin, *ancestors(origin)) for d in reversed(facts[at].draws)):
            yield from (row.source for row in _rows_of(catalog, draw))


def _rows_of(catalog: Catalog, draw: Draw) -> list[Row]:
    table = catalog.find(draw.deck)
    return [row for row in _rows_in(table) if row_id(row) == draw.outcome] if table else []


def _in_words(catalog: Catalog, draw: Draw) -> str:
    if draw.position:
        return f"item {draw.position} of those it could link to"
    if isinstance(draw.outcome, bool):
        return f"its chance {'came up' if draw.outcome else 'missed'}"
    if isinstance(draw.outcome, tuple):
        return f"{draw.deck} rolled {', '.join(map(str, draw.outcome))}"
    if not (rows := _rows_of(catalog, draw)):
        return f"a row of {draw.deck} that is no longer in the tables"
    name = f"row {rows[0].label}" if rows[0].label else "a row"
    return f"{name} of {draw.deck}, at {' or '.join(str(row.source) for row in rows[:2])}"


def _rows_in(definition: Definition) -> Iterator[Row]:
    """Its own, and those of the tables that are written in place within it."""
    rows = definition.all_rows if isinstance(definition, Table) else []
    yield from rows
    defaults = [param.default for param in definition.params.values() if param.default]
    specs: list[Spec] = [*definition.fields.values(), *(row.result for row in rows), *defaults]
    for spec in specs:
        specs += inner_specs(spec)
        if isinstance(spec, Use) and not isinstance(spec.target, str):
            yield from _rows_in(spec.target)
