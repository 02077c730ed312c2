"""Definitions put into words, for `list`, `show` and exports."""

from collections.abc import Collection
from hashlib import blake2b

from generator.packs import model
from generator.packs.model import Definition, Recipe, Spec, Table


def grid(
    definition: Definition, numbered: Collection[model.Row] | None = None
) -> tuple[list[str], list[list[str]]]:
    """A heading and lines of cells, as the definition would stand in a book."""
    if not isinstance(definition, Table):
        return ["Field", "Holds"], [[n, wording(spec)] for n, spec in definition.fields.items()]
    if definition.entries is not None:
        entries = definition.entries.items()
        return ["Entry", "Holds"], [[name, _in_brief(entry)] for name, entry in entries]
    table = definition
    die = table.die_among(table.rows if numbered is None else numbered)
    heading = [die, *(table.columns or ["Result"]), *(["when"] if table.conditional else [])]
    lines = []
    for label, row in zip(labels(table, numbered), table.all_rows, strict=True):
        fields = column_specs(table, row)
        cells = [wording(spec) for spec in fields or [row.result]]
        cells += [""] * (len(table.columns) - len(cells))
        when = [row.when.written if row.when else ""] if table.conditional else []
        lines.append([label, *cells, *when])
    return heading, lines


def _in_brief(entry: object) -> str:
    """Its plain keys, without any mapping within it."""
    if isinstance(entry, list):
        return ", ".join(map(_in_brief, entry))
    if not isinstance(entry, dict):
        return " ".join(str(entry).split())
    return "; ".join(f"{k}: {_in_brief(v)}" for k, v in entry.items() if not isinstance(v, dict))


def column_specs(table: Table, row: model.Row) -> list[Spec]:
    fields = row.recipe.fields if row.recipe else {}
    return [fields[name] for name in table.columns if name in fields]


def labels(table: Table, numbered: Collection[model.Row] | None = None) -> list[str]:
    """Each row's key. Rows in a list are numbered by their weights: all of them, or just some."""
    if table.roll:
        return [row.label for row in table.all_rows]
    found, last, counted = [], 0, set(table.rows if numbered is None else numbered)
    for row in table.rows:
        if row not in counted:
            found.append("")
            continue
        found.append(f"{last + 1}-{last + row.weight}" if row.weight > 1 else str(last + 1))
        last += row.weight
    return found


def row_id(row: model.Row) -> str:
    """A row with no id and no key is known by what it says."""
    row.id = row.id or blake2b(wording(row.result).encode(), digest_size=4).hexdigest()
    return row.id


def wording(spec: Spec) -> str:
    match spec:
        case model.Formula():
            return spec.written
        case model.Items():
            return ", ".join(map(wording, spec.items))
        case model.Use(target=Table() as table):
            return f"({table.die}) " + "; ".join(": ".join(line) for line in grid(table)[1])
        case model.Use(target=Recipe() as recipe):
            return "; ".join(f"{name}: {wording(field)}" for name, field in recipe.fields.items())
        case model.Use():
            given = [f"{name}: {wording(v)}" for name, v in (spec.arguments | spec.forced).items()]
            return f"roll {spec.target}" + (f" ({'; '.join(given)})" if given else "")
        case model.Link():
            where = f" where {spec.when.written}" if spec.when else ""
            return f"one of {spec.among.written}{where}"
        case model.Repeat():
            times = (
                f"for each of {spec.over.written}" if spec.each else f"{spec.over.written} times"
            )
            return f"{wording(spec.spec)}, {times}"
        case model.Maybe():
            parts = [
                wording(spec.spec),
                spec.when and f"when {spec.when.written}",
                spec.chance is not None and f"with chance {spec.chance}",
                spec.otherwise and f"else {wording(spec.otherwise)}",
            ]
            return ", ".join(part for part in parts if part)
