"""Resolving every name in a catalog without rolling anything."""

import inspect
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache

from generator.errors import RuinwrightError, Source, did_you_mean
from generator.language import syntax
from generator.packs import model
from generator.packs.catalog import Catalog
from generator.packs.check_ranges import check_ranges
from generator.packs.check_rows import check_choices, check_ids
from generator.packs.model import Definition, Formula, Param, Spec, Table, Use
from generator.scenario.log import LOG, SESSIONS
from generator.scenario.tree import spelling

DEFINE_IT = "Define it, or declare it under params."


@dataclass(frozen=True)
class View:
    """The names in sight at one place in a definition."""

    definition: Definition
    field: str = ""
    outer: "View | None" = None
    local: frozenset[str] = frozenset()

    def seeing(self, *names: str) -> "View":
        return replace(self, local=self.local | set(names))

    def find(self, name: str, *, from_inside: bool = False) -> Spec | Param | str | None:
        if name in self.local or name == "this":
            return name
        spec = self.definition.fields.get(name)
        if spec and (name != self.field or (from_inside and isinstance(spec, model.Repeat))):
            return spec
        return self.definition.params.get(name) or (
            self.outer.find(name, from_inside=True) if self.outer else None
        )

    def names(self) -> list[str]:
        own = [*self.local, *self.definition.fields, *self.definition.params]
        return own + (self.outer.names() if self.outer else [])


def check_names(catalog: Catalog, definitions: list[Definition]) -> list[RuinwrightError]:
    checker = _Checker(catalog)
    for definition in definitions:
        checker.definition(definition, None)
    return checker.faults


def result_fields(definition: Definition, catalog: Catalog) -> set[str] | None:
    """The fields that a definition's result may have, or None if only a roll can tell."""
    fields: set[str] = set()
    pending = [definition]
    for source in pending:
        if not isinstance(source, Table):
            fields |= {*source.fields, *(() if source.inline else source.params)}
            continue
        if not source.rows:
            return None
        for result in (row.result for row in source.all_rows):
            if isinstance(result, Use):
                target = _known_target(result, catalog)
                if target is None:
                    return None
                pending += [target] if target.inline or target not in pending else []
            elif not (isinstance(result, Formula) and _is_flat(result.expression)):
                return None
    return fields


def _is_flat(expression: syntax.Expression) -> bool:
    return isinstance(expression, syntax.Pattern | syntax.Literal | syntax.Roll)


def _known_target(use: Use, catalog: Catalog) -> Definition | None:
    try:
        return catalog.target(use)
    except RuinwrightError:
        return None


class _Checker:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.faults: list[RuinwrightError] = []
        self.fields_of = cache(lambda definition: result_fields(definition, catalog))
        self.seen: set[Spec] = set()

    def definition(self, definition: Definition, outer: View | None) -> None:
        view = View(definition, outer=outer)
        for param in definition.params.values():
            self.spec(param.default, view)
        for param in definition.choices.values():
            self.spec(param.formula, view)
        for name, spec in definition.fields.items():
            self.spec(spec, View(definition, name, outer))
        if isinstance(definition, Table):
            self.faults += check_ranges(definition)
            self.spec(definition.roll, view)
            self.lookup_keys(definition, view)
            for row in definition.all_rows:
                self.spec(row.when, view)
                self.spec(row.result, view)
            self.faults += check_ids(definition)
        if isinstance(definition, model.Recipe):
            self.handout(definition, view)
        self.faults += check_choices(definition, definition.fields, self.catalog)
        # A row's fields have their table's lists, which are checked there.
        if isinstance(definition, Table) or not (outer and isinstance(outer.definition, Table)):
            self.listed_fields(definition)

    def handout(self, recipe: model.Recipe, view: View) -> None:
        self.spec(recipe.deals, view)
        for name in sorted(recipe.fields.keys() & {LOG, SESSIONS}) if recipe.play else ():
            message = f"a recipe with play is given a field {name} of its own"
            self.faults.append(
                RuinwrightError(message, "Rename yours.", recipe.fields[name].source)
            )
        try:
            self.catalog.folders_of(recipe)
            for name in recipe.play.values():
                self.catalog.get(name, recipe.source.pack)
        except RuinwrightError as fault:
            self.faults.append(fault.at(recipe.source))

    def listed_fields(self, definition: Definition) -> None:
        listed = [*definition.public, *definition.internal, *definition.fixed, *definition.names]
        listed += [*definition.past, *definition.choices, *definition.renamed.values()]
        listed += definition.index if isinstance(definition, model.Recipe) else ()
        if listed:
            self.known(listed, self.fields_of(definition), "field", definition)

    def lookup_keys(self, table: Table, view: View) -> None:
        """A table that looks up a parameter needs a row for each choice, and no others."""
        param = table.roll and self.param_named(table.roll.expression, view)
        if not (param and isinstance(param.choices, list)):
            return
        for row in table.rows:
            self.words(row.keys.words if row.keys else (), param, row.source)
        for choice in param.choices if not table.otherwise else ():
            if not any(row.keys and row.keys.holds(choice) for row in table.rows):
                message = f"gap at {spelling(choice)}: no row of {table.name} has it"
                self.faults.append(RuinwrightError(message, "Add a row, or an else.", table.source))

    def spec(self, spec: Spec | None, view: View) -> None:
        # A table's defaults are one spec shared by all its rows.
        if spec is None or spec in self.seen:
            return
        self.seen.add(spec)
        try:
            match spec:
                case Formula():
                    self.expression(spec.expression, view, spec.source)
                case model.Link():
                    self.spec(spec.when, view.seeing("it"))
                    self.spec(spec.keep, view.seeing("it"))
                case model.Repeat():
                    inside = view.seeing("index", *(["it"] if spec.each else []))
                    self.spec(spec.spec, inside)
                    self.spec(spec.removed, inside)
                case Use():
                    self.use(spec, view)
        except RuinwrightError as fault:
            self.faults.append(fault.at(spec.source))
        for inner in model.inner_specs(spec):
            self.spec(inner, view)

    def use(self, use: Use, view: View) -> None:
        target = self.catalog.target(use)
        if target.inline:
            self.definition(target, view)
        self.known(use.arguments, target.params, "parameter", target, use.source)
        self.known(use.forced, self.fields_of(target), "field", target, use.source)
        self.faults += check_choices(target, use.forced, self.catalog)
        for name, argument in use.arguments.items():
            constant = argument.expression if isinstance(argument, Formula) else None
            if name in target.params and isinstance(constant, syntax.Literal):
                target.params[name].accept(constant.value)
        if use.unique and not isinstance(target, Table):
            hint = "Put unique on the field of the recipe that rolls on a table."
            raise RuinwrightError(f"unique draws rows, and {target.name} is a recipe", hint)

    def expression(self, expression: syntax.Expression, view: View, source: Source) -> None:
        try:
            match expression:
                case syntax.Name(name) if not view.find(name):
                    self.named(name, view, source)
                case syntax.Call():
                    self.call(expression, view, source)
                case syntax.Field(syntax.Name(owner), name):
                    self.field(owner, name, view, source)
                case syntax.Tag(subject, keys) if param := self.param_named(subject, view):
                    self.words(keys.words, param, source)
                case syntax.Where(items, condition):
                    self.expression(items, view, source)
                    self.expression(condition, view.seeing("it"), source)
                    return
        except RuinwrightError as fault:
            self.faults.append(fault.at(source))
        for part in expression.parts:
            self.expression(part, view, source)

    def named(
        self, name: str, view: View, source: Source, also: Collection[str] = ()
    ) -> Definition:
        found = self.catalog.find(name, source.pack)
        if found is None:
            known = [*view.names(), *self.catalog.names(), *also]
            if name == view.field:
                raise RuinwrightError(f"the field {name} needs its own value: {name} -> {name}")
            hint = did_you_mean(name, known, DEFINE_IT)
            raise RuinwrightError(f"unknown name {name}", hint)
        return found

    def call(self, call: syntax.Call, view: View, source: Source) -> None:
        if function := self.catalog.functions.get(call.name):
            signature = _signature(function)
            try:
                signature.bind(*call.arguments, **call.named)
            except TypeError as error:
                hint = f"It is {call.name}({', '.join(signature.parameters)})."
                raise RuinwrightError(f"{call.name}(): {error}", hint) from None
            return
        target = self.named(call.name, view, source, self.catalog.functions)
        if len(call.arguments) > len(target.params):
            hint = f"Its parameters are: {', '.join(target.params) or 'none'}."
            raise RuinwrightError(f"too many values for {call.name}()", hint)
        fields = self.fields_of(target)
        allowed = None if fields is None else {*fields, *target.params}
        self.known(call.named, allowed, "parameter or field", target, source)

    def field(self, owner: str, name: str, view: View, source: Source) -> None:
        found = view.find(owner)
        while isinstance(found, model.Repeat) or (
            isinstance(found, model.Maybe) and not found.otherwise
        ):
            found = found.spec
        target = None
        if isinstance(found, Use):
            target = _known_target(found, self.catalog)
        elif found is None:
            target = self.catalog.find(owner, source.pack)
        if target:
            self.known([name], self.fields_of(target), "field", target, source)

    def param_named(self, expression: syntax.Expression, view: View) -> Param | None:
        found = view.find(expression.name) if isinstance(expression, syntax.Name) else None
        return found if isinstance(found, Param) else None

    def words(self, words: Collection[str], param: Param, source: Source) -> None:
        if isinstance(param.choices, list):
            choices = [spelling(choice).casefold() for choice in param.choices]
            for word in sorted(set(words) - set(choices)):
                hint = did_you_mean(word, choices, f"It takes: {param.allowed}.")
                message = f"this is unreachable: {param.name} is never {word}"
                self.faults.append(RuinwrightError(message, hint, source))

    def known(
        self,
        names: Collection[str],
        allowed: Collection[str] | None,
        what: str,
        owner: Definition,
        source: Source | None = None,
    ) -> None:
        for name in names:
            if allowed is not None and name not in allowed:
                hint = did_you_mean(
                    name, allowed, f"It has: {', '.join(sorted(allowed)) or 'none'}."
                )
                message = f"{owner.name} has no {what} {name}"
                if self.catalog.is_built_in(source) and self.catalog.is_users(owner.source):
                    hint, source = "The built-in tables use it. Add it here.", None
                self.faults.append(RuinwrightError(message, hint, source or owner.source))


_signature = cache(inspect.signature)
