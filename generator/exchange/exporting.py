"""Portable tables in the formats of other tools."""

import csv
import html
import io
import json
from collections.abc import Callable
from hashlib import blake2b

from generator.exchange.draft import Cell, Code, Reference, Span
from generator.exchange.portable import Portable
from generator.language.markdown import escape

Files = dict[str, str]

CANNOT_CARRY = {
    "foundry": "Columns are joined. Links go by id, and need relinking if Foundry gives new ids.",
    "markdown": "Columns are joined, because Dice Roller gives only one.",
    "csv": 'Dice and links are plain words, as in "roll on Weather".',
    "pdf": 'Dice and links are plain words, as in "roll on Weather".',
}


def _spelled(
    cell: Cell,
    text: Callable[[str], str] = str,
    dice: Callable[[str], str] = str,
    link: Callable[[Reference], str] = lambda table: f"roll on {table.label}",
) -> str:
    return "".join(
        text(part)
        if isinstance(part, str)
        else dice(part.expression)
        if isinstance(part, Code)
        else link(part)
        for part in cell
    )


def _joined(cells: list[Cell]) -> Cell:
    return [part for cell in cells if any(cell) for part in ("; ", *cell) if part][1:]


def _key(span: Span, dash: str = "-") -> str:
    return str(span[0]) if span[0] == span[1] else f"{span[0]}{dash}{span[1]}"


def to_foundry(tables: list[Portable]) -> Files:
    def id_of(name: str) -> str:
        return blake2b(name.encode(), digest_size=8).hexdigest()

    def link(table: Reference) -> str:
        return f"@UUID[RollTable.{id_of(table.names[0])}]{{{html.escape(table.label)}}}"

    def result(span: Span, cell: Cell) -> dict[str, object]:
        words: dict[str, object] = {"type": "text", "name": ""}
        if len(cell) == 1 and isinstance(table := cell[0], Reference):
            words = {"type": "document", "name": table.label, "description": ""}
            words["documentUuid"] = f"RollTable.{id_of(table.names[0])}"
        else:
            words["description"] = _spelled(cell, html.escape, lambda dice: f"[[{dice}]]", link)
        return words | {"range": list(span), "weight": span[1] - span[0] + 1, "drawn": False}

    return {
        f"{table.name}.json": json.dumps(
            {
                "_id": id_of(table.name),
                "name": table.title,
                "description": "",
                "formula": table.die,
                "replacement": True,
                "displayRoll": True,
                "results": [result(span, _joined(cells)) for span, cells in table.rows],
            },
            ensure_ascii=False,
            indent=2,
        )
        + "\n"
        for table in tables
    }


def _pipe_table(header: list[str], rows: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


def to_markdown(tables: list[Portable]) -> Files:
    def block_id(name: str) -> str:
        return name.replace("_", "-")

    def link(table: Reference) -> str:
        return f"`dice: [[{table.names[0]}^{block_id(table.names[0])}]]`"

    files = {}
    for table in tables:
        rows = [
            [_key(span), _spelled(_joined(cells), escape, lambda dice: f"`dice: {dice}`", link)]
            for span, cells in table.rows
        ]
        grid = _pipe_table([f"dice: {table.die}", "Result"], rows)
        files[f"{table.name}.md"] = f"# {escape(table.title)}\n\n{grid}\n^{block_id(table.name)}\n"
    return files


def to_csv(tables: list[Portable]) -> Files:
    """With a byte order mark and long dashes, so that Excel shows accents and makes no dates."""
    files = {}
    for table in tables:
        lines = [[table.die, *(table.columns or ["Result"])]]
        lines += [[_key(span, "–"), *map(_spelled, cells)] for span, cells in table.rows]
        text = io.StringIO()
        csv.writer(text).writerows(
            ["'" * cell.lstrip().startswith(("=", "+", "-", "@", "'")) + cell for cell in line]
            for line in lines
        )
        files[f"{table.name}.csv"] = "\ufeff" + text.getvalue()
    return files


def to_printable(tables: list[Portable]) -> str:
    """Markdown for the PDF printer."""
    parts = ["---\ntitle: Tables\nstyle: tables\nfooter: Ruinwright\n---\n\n# Tables\n"]
    for table in tables:
        rows = [
            [_key(s, "–"), *(escape(_spelled(cell)) for cell in cells)] for s, cells in table.rows
        ]
        header = [
            escape(name.replace("_", " ")) for name in (table.die, *(table.columns or ["Result"]))
        ]
        parts.append(f"## {escape(table.title)}\n\n{_pipe_table(header, rows)}")
    return "\n".join(parts)
