"""What a roll may come to call, however the dice fall, found without rolling."""

from collections.abc import Iterator

from generator.language import syntax
from generator.packs.catalog import Catalog
from generator.packs.check_names import View
from generator.packs.model import Definition, Formula, Recipe, Spec, Table, Use, inner_specs


def may_call(catalog: Catalog, subject: Definition | Formula, function: str) -> bool:
    if isinstance(subject, Formula):
        subject = Recipe(id="", source=subject.source, fields={"": subject})
    pending, seen = [*_specs_of(subject, None)], set[Spec | Definition]([subject])
    while pending:
        spec, view = pending.pop()
        if spec is None or spec in seen:
            continue
        seen.add(spec)
        pending += [(inner, view) for inner in inner_specs(spec)]
        rolled: list[Definition | None] = [catalog.target(spec)] if isinstance(spec, Use) else []
        for part in spec.expression.walk() if isinstance(spec, Formula) else ():
            if isinstance(part, syntax.Call) and part.name == function:
                return True
            if (isinstance(part, syntax.Call) and part.name not in catalog.functions) or (
                isinstance(part, syntax.Name) and not view.find(part.name)
            ):
                rolled.append(catalog.find(part.name, spec.source.pack))
        for target in rolled:
            if target and target not in seen:
                seen.add(target)
                pending += _specs_of(target, view if target.inline else None)
    return False


def _specs_of(definition: Definition, outer: View | None) -> Iterator[tuple[Spec | None, View]]:
    view = View(definition, outer=outer)
    yield from ((param.default, view) for param in definition.params.values())
    yield from ((choice.formula, view) for choice in definition.choices.values())
    yield from ((spec, View(definition, name, outer)) for name, spec in definition.fields.items())
    if isinstance(definition, Table):
        yield definition.roll, view
        yield from ((spec, view) for row in definition.all_rows for spec in (row.when, row.result))
