"""Rerolls and edits. The recipe is run again with its saved choices, but for those let go."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.engine.cells import Cell, Instance
from generator.engine.finish import finish_scenario
from generator.engine.memory import Choices, Memory
from generator.engine.rolling import Request
from generator.errors import RuinwrightError
from generator.language.typed import typed_in
from generator.language.values import describe, mentions_in
from generator.packs.catalog import Catalog
from generator.packs.model import Param, Recipe, Table
from generator.scenario.explain import internal_paths, summary
from generator.scenario.merge import Change, carried_over, changes
from generator.scenario.tree import Node, Scenario, Value, is_within, value_at, walk

# A reroll that comes up the same is tried again, this many times.
_TRIES = 12


@dataclass
class Revision:
    scenario: Scenario
    changes: list[Change]
    warnings: list[str]
    asked: Sequence[str] = ()
    note: str = ""

    def report(self, before: Node) -> list[str]:
        lines = [self.note, *summary(before, self.scenario.root, self.changes, self.asked)]
        return [line for line in lines if line] or ["It came out the same."]


def home_of(scenario: Scenario, path: str) -> str:
    return value_at(scenario.root, path)[0]


class Reviser:
    def __init__(self, catalog: Catalog, scenario: Scenario) -> None:
        self.catalog, self.saved = catalog, scenario
        if not isinstance(catalog.find(scenario.recipe), Recipe):
            hint = "Name its pack with --pack. It can be printed without."
            raise RuinwrightError(f"the recipe {scenario.recipe} is not loaded", hint)
        self.replayed, self.cells, made = self._run(scenario.choices, scenario.edits, "")
        # Where the packs have changed, this replay drew afresh, and later runs must agree with it.
        self.saved = replace(scenario, choices=scenario.choices | made)

    def choices_for(self, path: str) -> list[Value]:
        choices = self._choices(self.cells[path]) if path in self.cells else None
        return choices.choices if choices and isinstance(choices.choices, list) else []

    def _run(
        self, past: Choices, fixed: dict[str, Value], salt: str
    ) -> tuple[Node, dict[str, Cell], Choices]:
        recipe = self.catalog.get(self.saved.recipe)
        memory = Memory(f"{self.saved.seed}\0{self.saved.number}\0{salt}", past=past)
        memory.fixed = fixed
        options = {name: v for name, v in self.saved.options.items() if name in recipe.params}
        root, cells = finish_scenario(Request(self.catalog, recipe, options).start(memory))
        return root, cells, memory.made

    def _cell(self, path: str) -> Cell:
        for lock in self.saved.locks:
            if is_within(path, lock):
                raise RuinwrightError(f"{lock or 'the scenario'} is locked", "Unlock it first.")
        if path not in self.cells:
            whole = max((known for known in self.cells if is_within(path, known)), key=len)
            hint = f"Reroll {whole or '/'} to change it."
            raise RuinwrightError(f"{path} cannot be changed on its own", hint)
        return self.cells[path]

    def reroll(self, paths: Sequence[str], salt: str) -> Revision:
        paths = [home_of(self.saved, path) for path in paths]
        cells = [self._cell(path) for path in paths]
        edits = {
            address: value
            for address, value in self.saved.edits.items()
            if address not in {same.address for cell in cells for same in _copied_from(cell)}
        }
        kept = self._kept_by_locks()
        let_go = [address for cell in cells for address in self._deciders(cell, kept, edits)]
        if not let_go and edits == self.saved.edits:
            value = value_at(self.saved.root, paths[0])[1]
            home = value.path if isinstance(value, Node) else paths[0]
            hint = f"Edit it, or reroll {home.rpartition('/')[0] or 'another part'}."
            raise RuinwrightError(f"no dice are free to decide {', '.join(paths)}", hint)
        past = {
            address: made for address, made in self.saved.choices.items() if address not in let_go
        }
        for attempt in range(_TRIES):
            revision = self._revised(past, edits, f"{self.saved.rerolls} {salt} {attempt}", paths)
            if all(any(is_within(c.path, path) for c in revision.changes) for path in paths):
                break
        return revision

    def _deciders(self, cell: Cell, kept: set[str], edits: dict[str, Value]) -> list[str]:
        """The choices within a cell. If it has none, those of the nearest fields that it reads."""
        nearest, seen = [cell], {cell}
        while nearest:
            found = [
                address
                for address in self.saved.choices
                if address not in kept and any(is_within(address, c.address) for c in nearest)
            ]
            if found or cell.address in self.saved.edits:
                return found
            siblings = [read for c in nearest for read in c.reads if read.parent is cell.parent]
            nearest = [
                c for c in dict.fromkeys(siblings) if c not in seen and c.address not in edits
            ]
            seen.update(nearest)
        return []

    def _kept_by_locks(self) -> set[str]:
        """A lock keeps its own choices, and those of the fields beside it that it rests on."""
        cells = [self.cells[path] for path in self.saved.locks if path in self.cells]
        for cell in cells:
            inner = [c for c in self.cells.values() if is_within(c.address, cell.address)]
            beside = {read: None for c in inner for read in c.reads if read.parent is cell.parent}
            if not cell.name.isdecimal():
                cells += [read for read in beside if read not in cells]
        return {a for a in self.saved.choices if any(is_within(a, c.address) for c in cells)}

    def edit(self, path: str, text: str) -> Revision:
        path, was = value_at(self.saved.root, path)
        is_link = isinstance(was, Node) and was.path != path
        if isinstance(was, Node) and "name" in was and not (is_link and "/" in text):
            return self.edit(f"{was.path}/name", text)
        cell = self._cell(path)
        if path in internal_paths(self.saved.root):
            paths = {cell: path for path, cell in self.cells.items()}
            sources = ", ".join(paths[read] for read in cell.reads if read in paths)
            raise RuinwrightError(
                f"{path} only follows from other fields", sources and f"Edit: {sources}."
            )
        if is_link:
            return self._relinked(path, cell, text)
        value = self._accepted(path, cell, _as_like(path, was, text))
        edits = dict(self.saved.edits)
        # A field that merely repeats another is edited at its source, so that all copies follow.
        for source in _copied_from(cell):
            choices = self._choices(source)
            if choices and value not in (choices.choices or ()):
                break
            edits[source.address] = value
        return self._revised(self.saved.choices, edits, f"{self.saved.rerolls}", [path])

    def _relinked(self, path: str, cell: Cell, text: str) -> Revision:
        target = value_at(self.saved.root, text)[1] if "/" in text else None
        made = self.saved.choices.get(cell.address)
        if isinstance(target, Node) and made:
            address = self.cells[target.path].address
            past = self.saved.choices | {cell.address: [[deck, address] for deck, _ in made]}
            revision = self._revised(past, self.saved.edits, f"{self.saved.rerolls}", [path])
            now = value_at(revision.scenario.root, path)[1]
            if isinstance(now, Node) and now.path == target.path:
                return revision
        hint = "Give the path of another part that fits there, or reroll it."
        raise RuinwrightError(f"{path} is a link, and cannot point there", hint)

    def _accepted(self, path: str, cell: Cell, value: Value) -> Value:
        choices = self._choices(cell)
        return replace(choices, name=path).accept(value) if choices else value

    def _choices(self, cell: Cell) -> Param | None:
        """What a field declares that it takes; or a column's values, if its rows share a few."""
        owner = cell.parent.value if cell.parent else None
        if not isinstance(owner, Instance):
            return None
        definition, name = owner.definition, cell.name.strip("()")
        declared = definition.choices.get(name) or definition.params.get(name)
        if declared and declared.choices:
            return declared
        table = owner.caller.instance.definition if owner.caller.instance else None
        if isinstance(table, Table) and name in table.columns:
            rows = [row.constants for row in table.all_rows]
            values = list(dict.fromkeys(row.get(name) for row in rows))
            if all(name in row for row in rows) and 1 < len(values) <= min(16, len(rows) - 1):
                return Param(name, table.source, values)
        return None

    def _revised(
        self, past: Choices, edits: dict[str, Value], salt: str, asked: Sequence[str]
    ) -> Revision:
        held = {
            self.cells[path].address: value
            for lock in self.saved.locks
            for path, value in walk(self.saved.root)
            if is_within(path, lock) and path in self.cells and _is_held(value)
        }
        root, cells, made = self._run(past, held | edits, salt)
        addresses = {cell.address for cell in cells.values()}
        # A held field rolls nothing, and needs its choices again once it is unlocked.
        resting = {a: c for a, c in past.items() if any(is_within(a, fixed) for fixed in held)}
        root = carried_over(self.saved.root, self.replayed, root, asked)
        found = list(changes(self.saved.root, root))
        scenario = replace(
            self.saved, root=root, choices=resting | made, rerolls=self.saved.rerolls + 1
        )
        scenario.edits = edits
        scenario.options = {name: root.get(name, v) for name, v in self.saved.options.items()}
        warnings = [
            f"{lock} is locked, but some of its text changed with the rest; undo takes it back"
            for lock in self.saved.locks
            if any(is_within(change.path, lock) for change in found)
        ]
        gone = [
            path for path, cell in self.cells.items() if cell.address in edits.keys() - addresses
        ]
        warnings += [f"{path} is gone for now; your edit returns if it does" for path in gone]
        if next(changes(self.saved.root, self.replayed), None):
            warnings.append(
                "the packs are not those that made this scenario, so its other parts keep "
                "their saved text; if you used your own, give --pack"
            )
        return Revision(scenario, found, warnings, asked)


def _is_held(value: Value) -> bool:
    """A lock holds plain values. Text that names other things goes on following them."""
    return not isinstance(value, list | Node) and not (
        isinstance(value, str) and mentions_in(value)
    )


def _copied_from(cell: Cell) -> list[Cell]:
    chain = [cell]
    for link in chain:
        if isinstance(link.value, str):
            chain += [read for read in link.reads if read.value == link.value and read not in chain]
    return chain


def _as_like(path: str, was: Value, text: str) -> Value:
    if isinstance(was, list | Node):
        parts = ", ".join(was if isinstance(was, Node) else [f"1 to {len(was)}"])
        raise RuinwrightError(
            f"{path} has parts, and cannot be one value", f"Edit one of: {parts}."
        )
    if not text.strip():
        raise RuinwrightError(f"{path} cannot be blank")
    if isinstance(was, str):
        return text.strip()
    value = {"yes": True, "no": False}.get(text.lower(), typed_in(text))
    if was is not None and type(value) is not type(was):
        takes = "true or false" if isinstance(was, bool) else "a number"
        raise RuinwrightError(f"{path} cannot be {describe(value)}", f"It takes {takes}.")
    return value
