"""Foundry VTT RollTable files, from version 9 to 13."""

import re

from generator.errors import RuinwrightError, Source
from generator.exchange.draft import Cell, Draft, DraftRow, Reference
from generator.exchange.inline import from_foundry, text_of
from generator.scenario.tree import Json


def is_foundry(data: Json) -> bool:
    results = data.get("results") if isinstance(data, dict) else None
    return isinstance(results, list) and all(isinstance(result, dict) for result in results)


def read_foundry(data: Json, text: str, file: str, title: str) -> Draft:
    lines = [
        text.count("\n", 0, found.start()) + 1 for found in re.finditer(r'"range"', text[:500_000])
    ]
    rows: dict[object, DraftRow] = {}
    for place, result in enumerate(data["results"]):
        line = lines[place] if place < len(lines) else 1
        span, weight = result.get("range"), result.get("weight")
        if span and not (isinstance(span, list) and [type(end) for end in span] == [int, int]):
            raise RuinwrightError("a range must be two whole numbers", "", Source(file, line))
        # With no formula, Foundry goes by the weights.
        key = f"{span[0]}-{span[1]}" if span and (data.get("formula") or not weight) else ""
        row = rows.setdefault(key or place, DraftRow(line, [[]], key))
        row.weight = weight if not key and type(weight) is int and 0 < weight < 10**9 else 1
        # Results on the very same range all come up together.
        row.cells[0] += [" and "] * bool(row.cells[0]) + _result(result)
    draft = Draft(str(data.get("name") or title), Source(file, 1), list(rows.values()), [""])
    draft.stated = [str(data["formula"]).strip()] if data.get("formula") else []
    draft.stacks = True
    flags = data.get("flags")
    origin = str(flags.get("core", "")) if isinstance(flags, dict) else ""
    draft.aliases = [str(data.get("_id") or ""), *re.findall(r"RollTable\.(\w+)", origin)]
    return draft


def _result(result: dict[str, Json]) -> Cell:
    name, description = (str(result.get(key) or "") for key in ("name", "description"))
    words: Cell = from_foundry(str(result.get("text") or "")) if result.get("text") else [name]
    link = [str(result.get(key) or "") for key in ("documentUuid", "documentId", "resultId")]
    kind = f"{result.get('documentCollection')} {result.get('collection')} {link[0]}"
    if result.get("type") not in (None, 0, "0", "text"):
        names = (*(part.rpartition(".")[2] for part in link), text_of(words))
        label = text_of(words) or names[0]
        words = [Reference(names, label, optional="RollTable" not in kind)]
    more = from_foundry(description)
    if text_of(more) in ("", text_of(words)):
        return words
    return [*words, ": " * bool(text_of(words)), *more]
