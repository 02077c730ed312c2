"""Editing: where a typed value belongs, and whether the recipe allows it there."""

import re
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import cast

from generator.engine.cells import Cell
from generator.engine.changing.attempts import carry_out
from generator.engine.changing.outcome import Outcome
from generator.engine.changing.typed_text import parsed
from generator.engine.changing.workbench import Intent, Workbench
from generator.engine.scope import Scope
from generator.errors import RuinwrightError
from generator.language.decimals import WholeDecimal, decimal, is_decimal
from generator.language.typed import typed_in
from generator.language.values import as_list, describe
from generator.packs.model import Param, Table
from generator.scenario.explain import brief
from generator.scenario.facts import (
    Branch,
    Fact,
    Facts,
    Pointer,
    Series,
    Stored,
    home_of,
    is_a_name,
    is_computed,
    is_internal,
    kind_at,
    locate,
    origins,
    plain,
    sources,
    steps_under,
    subtree,
)
from generator.scenario.paths import ancestors, join_path, last_step, parent_of
from generator.scenario.tree import Constant, Value

_MOST_ADVISED = 5
# A column whose rows share so few values holds tags, and not words.
_MOST_TAGS = 16
_NUMBER = re.compile(r"[-+]?[0-9]{1,10}(\.[0-9]{1,6})?")


def edit(bench: Workbench, typed_path: str, text: str) -> Outcome:
    facts = bench.scenario.facts
    asked = locate(facts, typed_path)
    if isinstance(facts[asked].value, Pointer) and "/" in text:
        return _relink(bench, asked, text)
    if "name" in steps_under(facts[home_of(facts, asked)].value):
        asked = join_path(home_of(facts, asked), "name")
    bench.refuse_if_locked(asked)
    target, like = edited_at(facts, asked), facts[home_of(facts, asked)].value
    last_typed = bench.scenario.edits.get(target or asked)
    value = _as_like(asked, last_typed if isinstance(last_typed, float) else like, text)
    if target is None:
        raise _follows_from_others(facts, asked)
    bench.refuse_if_locked(target)
    if choices := choices_for(bench, asked):
        value = replace(choices, name=asked).accept(value)
    elif _is_a_number(was := facts[asked].value) and _is_a_number(value) and value < 0 <= was:  # type: ignore[operator]
        raise RuinwrightError(f"{asked} cannot be {value}", "It takes a number from 0 up.")
    outcome = _set(bench, asked, target, value, is_words=not choices)
    now = outcome.scenario.facts.get(asked)
    if now is None or str(plain(now.value)).casefold() != str(value).casefold():
        raise _follows_from_others(facts, asked)
    return outcome


def rewrite_row(bench: Workbench, path: str, columns: dict[str, Constant]) -> Outcome:
    """All at once, so that no page ever has half of the old row and half of the new."""
    before, facts, edits = bench.scenario, dict(bench.scenario.facts), dict(bench.scenario.edits)
    places = {join_path(path, name): value for name, value in columns.items()}
    for at, value in places.items():
        bench.refuse_if_locked(at)
        if (choices := choices_for(bench, at)) and value is not None:
            value = cast(Constant, replace(choices, name=at).accept(value))
        is_words = isinstance(value, str) and not (choices or is_internal(before.facts, at))
        for inner in subtree(before.facts, at):
            del facts[inner]
        was, readers = before.facts[at].value, bench.readers.downstream(at)
        facts[at] = Fact(parsed(str(value), before.facts, was, readers) if is_words else value)
        edits[at] = value
    start = replace(before, facts=facts, edits=edits)
    return carry_out(bench, Intent(start, [path], altered=list(places)))


def with_returning_edits(bench: Workbench, outcome: Outcome) -> Outcome:
    """Edits that were waiting for their part are made again, if this change brought it back."""
    for path, value in list(outcome.scenario.edits.items()):
        scenario = outcome.scenario
        is_new = path in outcome.replaced or path not in bench.scenario.facts
        if is_new and path in scenario.facts and path not in outcome.asked:
            edits = {other: typed for other, typed in scenario.edits.items() if other != path}
            outcome.scenario = replace(scenario, edits=edits)
            with suppress(RuinwrightError):
                later = Workbench(bench.catalog, outcome.scenario, bench.salt)
                outcome.scenario = edit(later, path, str(value)).scenario
    return outcome


def _set(bench: Workbench, asked: str, target: str, value: Value, *, is_words: bool) -> Outcome:
    scenario, facts = bench.scenario, bench.scenario.facts
    assert isinstance(value, bool | int | float | str | None)
    stored: Stored = value
    downstream = bench.readers.downstream(target)
    is_rename = is_a_name(facts, target)
    if is_rename:
        _refuse_if_taken(facts, target, str(value))
    elif is_words and isinstance(value, str) and not any(is_a_name(facts, p) for p in downstream):
        stored = parsed(value, facts, facts[target].value, downstream)
    fact = Fact(stored, _names_shortened(facts, target) if is_rename else ())
    # A whole decimal is saved as any whole number is, so its edit tells that it takes fractions.
    typed = float(value) if isinstance(value, WholeDecimal) else value
    start = replace(scenario, facts=facts | {target: fact}, edits=scenario.edits | {target: typed})
    return carry_out(bench, Intent(start, [asked], altered=[target], is_rename=is_rename))


def _names_shortened(facts: Facts, path: str) -> tuple[str, ...]:
    """A name that was made from another beside it lasts only as long as that one."""
    beside = (read for read in facts[path].reads if parent_of(read) == parent_of(path))
    return tuple(read for read in beside if is_a_name(facts, read))


def _refuse_if_taken(facts: Facts, path: str, name: str) -> None:
    kind = kind_at(facts, parent_of(path))
    for other, fact in facts.items() if name != name.lower() else ():
        is_alike = other != path and str(plain(fact.value)).casefold() == name.casefold()
        if is_alike and is_a_name(facts, other) and kind_at(facts, parent_of(other)) == kind:
            is_other_field = last_step(other) != last_step(path)
            if path not in origins(facts, other) and not (is_other_field and "name" in kind.names):  # type: ignore[union-attr]
                raise RuinwrightError(f"{name} is already the name at {other}", "Choose another.")


def edited_at(facts: Facts, path: str) -> str | None:
    """A field that repeats another is edited at its origin, so that every copy follows."""
    return next((p for p in reversed(origins(facts, path)) if _is_open_to_edits(facts, p)), None)


def _is_open_to_edits(facts: Facts, path: str) -> bool:
    kind = kind_at(facts, parent_of(path))
    return not (
        is_internal(facts, path)
        or is_computed(facts[parent_of(path)].value)
        or (kind and last_step(path) in kind.fixed)
        # It is empty because a condition does not hold.
        or (facts[path].value is None and facts[path].reads)
    )


def _follows_from_others(facts: Facts, path: str) -> RuinwrightError:
    """Names the nearest fields that it rests on and that can be edited."""
    advised, pending = dict[str, None](), [path]
    for source in pending:
        is_plain = not isinstance(facts[source].value, Branch | Series | Pointer | None)
        target = edited_at(facts, source) if is_plain and source != path else None
        if target is not None and target != path:
            advised[target] = None
        elif len(advised) < _MOST_ADVISED:
            found = sources(facts, facts[source]) or facts[parent_of(source)].reads
            pending += [read for read in found if read in facts and read not in pending]
    # Nearly everything rests on the scenario's options, which are seldom what was meant.
    near = [source for source in advised if parent_of(source)][:_MOST_ADVISED]
    hints = [f"Edit {' or '.join(f'{p} ({brief(facts, p)})' for p in near)}."] if near else []
    drawn = (p for p in (path, *ancestors(path)) if facts[p].draws and not is_internal(facts, p))
    hints += [f"{'Or reroll' if near else 'Reroll'} {p}." for p in drawn if parent_of(path)][:1]
    settled = "It was settled when the scenario was made; remove takes an item out of a list."
    return RuinwrightError(f"{path} cannot be set on its own", " ".join(hints) or settled)


def choices_for(bench: Workbench, path: str) -> Param | None:
    """What a field, or the nearest that it repeats, declares that it takes."""
    target = edited_at(bench.scenario.facts, path)
    chain = [target or path, *origins(bench.scenario.facts, path)]
    return next(filter(None, (_declared(bench, each) for each in chain)), None)


def _declared(bench: Workbench, path: str) -> Param | None:
    node, name = bench.reopened.node(parent_of(path)), last_step(path)
    if node is None or node.branch.kind.computed:
        return None
    is_bound = bench.reopened.bind(node)
    definition = node.definition if is_bound else bench.catalog.find(node.branch.kind.type)
    declared = definition and (definition.choices.get(name) or definition.params.get(name))
    if declared and declared.formula and is_bound:
        run, formula = bench.reopened.run, declared.formula
        cell = Cell(run, None, "", name, lambda cell: Scope(run, cell, node).evaluate(formula))
        return replace(declared, choices=as_list(cell.settled()))
    if declared and bench.catalog.resolved(declared).choices:
        return declared
    table = node.caller.instance.definition if is_bound and node.caller.instance else definition
    if isinstance(table, Table) and name in table.columns:
        rows: list[dict[str, Value]] = [{**row.constants} for row in table.all_rows]
        values = list(dict.fromkeys(row.get(name) for row in rows))
        if all(name in row for row in rows) and 1 < len(values) <= min(_MOST_TAGS, len(rows) - 1):
            return Param(name, table.source, values)
    return None


def _is_a_number(value: object) -> bool:
    return type(value) in (int, float)


def _as_like(path: str, was: Stored, text: str) -> Value:
    if isinstance(was, Branch | Series):
        parts = ", ".join(was.fields) if isinstance(was, Branch) else f"1 to {was.count}"
        raise RuinwrightError(
            f"{path} has parts, and cannot be one value", f"Edit one of: {parts}."
        )
    if not text.strip():
        raise RuinwrightError(f"{path} cannot be blank")
    if isinstance(plain(was), str):
        return " ".join(text.split())
    value = {"yes": True, "no": False}.get(text.lower(), typed_in(text))
    if is_decimal(was) and _NUMBER.fullmatch(number := text.strip().replace("−", "-")):
        return decimal(Fraction(number))
    if was is not None and type(value) is not type(was):
        takes = {bool: "true or false", int: "a whole number"}.get(type(was), "a number")
        raise RuinwrightError(f"{path} cannot be {describe(value)}", f"It takes {takes}.")
    return value


def _relink(bench: Workbench, path: str, typed_target: str) -> Outcome:
    """The link is worked out again, as if it had drawn the target the last time."""
    bench.refuse_if_locked(path)
    scenario, facts = bench.scenario, bench.scenario.facts
    target = home_of(facts, locate(facts, typed_target))
    draws = tuple(d._replace(outcome=target) if d.position else d for d in facts[path].draws)
    rivals = [held for draw in draws for held in bench.readers.holders.get(draw[:2], ())]
    if not any(rival != path and parent_of(rival) == parent_of(path) for rival in rivals):
        start = replace(scenario, facts=facts | {path: replace(facts[path], draws=draws)})
        outcome = carry_out(bench, Intent(start, [path], doomed=[path]))
        if outcome.scenario.facts[path].value == Pointer(target):
            return outcome
    hint = "Give the path of another part that fits there, or reroll it."
    raise RuinwrightError(f"{path} is a link, and cannot point there", hint)
