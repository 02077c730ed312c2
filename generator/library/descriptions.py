"""A table or a recipe as a program sees it, for listing it and for asking for its options."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from generator.engine.looking_up import numbered_rows
from generator.engine.rolling import Request
from generator.engine.tables import row_for
from generator.language.typed import typed_in
from generator.library.wording import spaced, words_of
from generator.packs import describe
from generator.packs.catalog import Catalog
from generator.packs.check_names import result_fields
from generator.packs.model import Definition, Formula, Param, Recipe, Row, Table, Use
from generator.scenario.tree import Json, Value, spelling

_MOST_LISTED = 100
_YES_OR_NO = {"true": "Yes", "false": "No"}


@dataclass(frozen=True)
class Option:
    """A parameter. It lists its `choices` if they are few, and `allowed` says them in any case."""

    name: str
    help: str
    choices: Sequence[str]
    allowed: str
    # None if it is rolled, or required.
    default: str | None
    required: bool
    # What a form calls it, and each of its choices.
    label: str
    words: Mapping[str, str]
    # If it takes another scenario's folder, the field that that one must have.
    saved: str
    _param: Param = field(repr=False)

    def parse(self, text: str) -> Json:
        """The value that some typed text means."""
        return self._param.accept(typed_in(text))


@dataclass(frozen=True)
class Description:
    id: str
    name: str
    title: str
    about: str
    source: str
    # What one rolls for a table. None for a recipe.
    die: str | None
    options: Sequence[Option]
    # The fields that a result may have, and those of them that a batch's index shows.
    fields: Sequence[str]
    index: Sequence[str]
    # What a row may have beside its columns, with what it has if it does not say.
    defaults: Mapping[str, str]
    _definition: Definition = field(repr=False)
    _numbered: Sequence[Row] = field(repr=False)

    @property
    def grid(self) -> tuple[list[str], list[list[str]]]:
        """A heading and lines of cells, as it would stand in a book."""
        return describe.grid(self._definition, self._numbered)


def summary(definition: Definition, catalog: Catalog) -> dict[str, Json]:
    table = definition if isinstance(definition, Table) else None
    return {
        "id": definition.id,
        "title": definition.title,
        "kind": "table" if table else "recipe",
        "roll": table.die_among(_numbered(table, catalog, {})) if table else None,
        "rows": len(table.all_rows) if table else 0,
    }


def described(definition: Definition, catalog: Catalog, settings: dict[str, Value]) -> Description:
    defaults = definition.defaults if isinstance(definition, Table) else {}
    table, numbered = rows_for(definition, catalog, settings)
    return Description(
        definition.id,
        definition.name,
        definition.title,
        definition.about,
        str(definition.source),
        table.die_among(numbered) if table else None,
        [_option(param, definition, catalog) for param in definition.params.values()],
        sorted(result_fields(definition, catalog) or ()),
        definition.index if isinstance(definition, Recipe) else (),
        {name: describe.wording(spec) for name, spec in defaults.items()},
        table or definition,
        numbered,
    )


def rows_for(
    definition: Definition, catalog: Catalog, settings: dict[str, Value]
) -> tuple[Table | None, list[Row]]:
    """The table that is rolled with some settings, and those of its rows that the die counts."""
    if not isinstance(definition, Table):
        return None, []
    table = _narrowed(definition, settings)
    return table, _numbered(table, catalog, settings)


def _narrowed(table: Table, settings: dict[str, Value]) -> Table:
    """Of a table that is split by a setting which is given, just the part for that."""
    if table.die not in settings or table.die not in table.params:
        return table
    result = row_for(table, table.params[table.die].accept(settings[table.die])).result
    inner = result.target if isinstance(result, Use) else None
    return inner if isinstance(inner, Table) and not inner.conditional else table


def _numbered(table: Table, catalog: Catalog, settings: dict[str, Value]) -> list[Row]:
    lacking = any(param.required and param.name not in settings for param in table.params.values())
    if table.roll or lacking or not table.conditional:
        return table.rows
    return numbered_rows(Request(catalog, table, settings))


def _option(param: Param, owner: Definition, catalog: Catalog) -> Option:
    choices = param.choices or []
    default = spelling(choices[0]) if choices and not param.default else None
    if isinstance(param.default, Formula) and "${" not in param.default.written:
        default = "none" if param.saved else param.default.written
    listed = [*map(spelling, choices)] if len(choices) <= _MOST_LISTED else []
    known = words_of(catalog, "option_words")
    label = known.get(f"{owner.name}.{param.name}") or known.get(param.name) or spaced(param.name)
    words = {
        choice: known.get(f"{param.name}={choice}") or _YES_OR_NO.get(choice) or spaced(choice)
        for choice in listed
    }
    described = (param.name, param.help, listed, param.allowed, default, param.required)
    return Option(*described, label, words, param.saved, param)
