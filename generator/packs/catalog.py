"""Every definition that is loaded, and what a name means."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from generator.errors import RuinwrightError, Source, did_you_mean
from generator.language.functions import Function
from generator.packs.model import Definition, Param, Recipe, Repeat, Row, Table, Use
from generator.scenario.tree import spelling


@dataclass(frozen=True)
class Pack:
    name: str
    path: Path
    built_in: bool = False


@dataclass(eq=False)
class Catalog:
    packs: dict[str, Pack]
    functions: Mapping[str, Function]
    definitions: dict[str, Definition] = field(default_factory=dict)
    # For each id that is not in `definitions` yet, what will put it there.
    unread: dict[str, Callable[[], None]] = field(default_factory=dict)
    # Those of them that may have a handout, so that listing recipes need not read the rest.
    may_print: Collection[str] = ()
    # The packs whose names, before a dot, begin a full name.
    prefixes: frozenset[str] = frozenset()
    # A digest of the names and bytes of the packs' YAML files, wherever the packs lie.
    fingerprint: str = ""
    least_nodes: dict[Definition, float] = field(default_factory=dict)
    # For each `extends` that has been read, its table and the rows that it added.
    additions: dict[str, tuple[Table, list[Row]]] = field(default_factory=dict)

    def _by_id(self, id: str) -> Definition | None:
        if id in self.unread:
            self.unread.pop(id)()
        return self.definitions.get(id)

    def is_users(self, source: Source) -> bool:
        return source.pack in self.packs and not self.packs[source.pack].built_in

    def is_built_in(self, source: Source | None) -> bool:
        return source is not None and source.pack in self.packs and not self.is_users(source)

    def is_a_deck(self, id: str) -> bool:
        table = self._by_id(id)
        return isinstance(table, Table) and table.deck

    def everything(self) -> list[Definition]:
        for id in list(self.unread):
            self._by_id(id)
        return [self.definitions[id] for id in sorted(self.definitions)]

    def find(self, name: str, pack: str = "") -> Definition | None:
        """A full name; else a short one, in `pack`, then the user's packs, then the built-in."""
        found = self._by_id(name if "." in name else f"{pack}.{name}")
        if found:
            return found
        ids = [id for other in self.packs if self._by_id(id := f"{other}.{name}")]
        ids = [id for id in ids if not self.packs[id.partition(".")[0]].built_in] or ids
        if len(ids) > 1:
            raise RuinwrightError(f"{name} is in several packs", f"Write {' or '.join(ids)}.")
        return self.definitions[ids[0]] if ids else None

    def get(self, name: str, pack: str = "") -> Definition:
        found = self.definitions.get(f"{pack}.{name}") or self.find(name, pack)
        if found is None:
            hint = did_you_mean(name, self.names(), "ruinwright list shows what is defined.")
            hint += " A table of your own needs --pack." * all(
                p.built_in for p in self.packs.values()
            )
            raise RuinwrightError(f"unknown name {name}", hint)
        return found

    def added_as(self, name: str) -> tuple[Table, list[Row]] | None:
        """The user's own come first."""
        ids = (name, *(f"{pack}.{name}" for pack in reversed(self.packs)))
        return next((self.additions[id] for id in ids if id in self.additions), None)

    def target(self, use: Use) -> Definition:
        return self.get(use.target, use.source.pack) if isinstance(use.target, str) else use.target

    def names(self) -> list[str]:
        return [
            name for id in (*self.definitions, *self.unread) for name in (id, id.partition(".")[2])
        ]

    def constants(self, name: str, column: str) -> list[str]:
        """What a column of a table can hold, through any tables that its rows use."""
        tables, found = [self.get(name)], dict[str, None]()
        for table in tables:
            for row in table.all_rows if isinstance(table, Table) else ():
                if column in row.constants:
                    found[spelling(row.constants[column])] = None
                elif isinstance(row.result, Use) and self.target(row.result) not in tables:
                    tables.append(self.target(row.result))
        return list(found)

    def resolved(self, param: Param) -> Param:
        """With its choices spelled out, if they are a column of some table."""
        if param.column and param.choices is None:
            table, _, column = param.column.rpartition(".")
            param.choices = [*self.constants(self.get(table, param.source.pack).id, column)]
        return param

    def folders_of(self, recipe: Recipe) -> dict[str, dict[str, str]]:
        """The templates for the items of each list that it prints in folders of their own."""

        def handout(name: str) -> dict[str, str]:
            spec = recipe.fields.get(name)
            use = spec.spec if isinstance(spec, Repeat) else None
            target = self.target(use) if isinstance(use, Use) else None
            if isinstance(target, Recipe) and target.handout:
                return target.handout
            hint = "It must be a field with a count or an each, which uses a recipe with a handout."
            raise RuinwrightError(f"{name} cannot have folders", hint, recipe.source)

        return {name: handout(name) for name in recipe.folders}

    def handout_names(self) -> list[str]:
        """The recipes that can be printed, each by the shortest name that means it."""
        known = map(self._by_id, {*self.may_print, *self.definitions})
        recipes = [d for d in known if isinstance(d, Recipe) and d.handout]
        recipes = [recipe for recipe in recipes if not recipe.is_working]
        shorts = [recipe.name for recipe in recipes]
        return sorted(r.name if shorts.count(r.name) == 1 else r.id for r in recipes)
