"""From other people's files to a checked pack."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from generator.errors import PackError, RuinwrightError, Source
from generator.exchange import ranges
from generator.exchange.draft import Draft
from generator.exchange.inline import text_of
from generator.exchange.links import Linker
from generator.exchange.names import Names
from generator.exchange.read_csv import read_csv
from generator.exchange.read_foundry import is_foundry, read_foundry
from generator.exchange.read_markdown import read_markdown
from generator.exchange.read_text import read_text_tables
from generator.exchange.read_tracery import is_tracery, read_tracery
from generator.exchange.write_yaml import to_yaml
from generator.files import read_text
from generator.language.functions import FUNCTIONS
from generator.packs.catalog import Pack
from generator.packs.loader import load

PASTE = "-"
_KINDS = "A table is numbered rows, a list, a Markdown table with a die, CSV, Foundry or Tracery."


@dataclass
class Imported:
    """The YAML files of a new pack by name, the tables in them, and what was mended."""

    files: dict[str, str] = field(default_factory=dict)
    tables: list[Draft] = field(default_factory=list)
    mends: list[str] = field(default_factory=list)


def import_tables(sources: Sequence[tuple[str, str]], out: Path, *, repair: bool) -> Imported:
    """`sources` are file names with their text. Raises PackError with every defect, if any."""
    file_names = Names()
    targets = [f"{file_names.claim(_title_of(file))}.yaml" for file, _ in sources]
    neighbours = [path for path in out.glob("*.y*ml") if path.name not in targets]
    names = Names(
        name for path in neighbours for name in re.findall(r"(?m)^(\w+):", read_text(path))
    )
    found = [_read(file, text, names) for file, text in sources]
    result = Imported(tables=[draft for drafts in found for draft in drafts])
    faults: list[RuinwrightError] = []
    linker, remarks = Linker(result.tables), {}
    for draft in result.tables:
        ranges.settle_die(draft)
        broken, dangling, blank = ranges.range_faults(draft), linker.link(draft), _blank_rows(draft)
        faults += broken + dangling + blank
        mends = ranges.repair(draft) if broken and repair else []
        result.mends += [f"{draft.source.file}: in {draft.name}, {mend}" for mend in mends]
        result.mends += [f"{fault}; kept as text" for fault in dangling + blank]
        remarks[draft.name] = ["The die is a guess from the rows."] * draft.guessed
        remarks[draft.name] += [f"Mended: {mend}." for mend in mends if mend.startswith("the die")]
    if faults and not repair:
        raise PackError(faults)
    for target, drafts in zip(targets, found, strict=True):
        tables = ("\n".join(to_yaml(draft, linker.tables, remarks[draft.name])) for draft in drafts)
        result.files[target] = "\n\n".join(tables) + "\n"
    _verify(result)
    return result


def _title_of(file: str) -> str:
    return "pasted" if file == PASTE else re.sub(r"[-_]+", " ", PurePath(file).stem)


def _read(file: str, text: str, names: Names) -> list[Draft]:
    title, suffix = _title_of(file), PurePath(file).suffix.lower()
    try:
        if suffix in (".json", ".db") or re.match(r'\s*(\{\s*"|\[\s*\{)', text):
            drafts = _read_json(text, file, title, names)
        elif suffix in (".md", ".markdown") or re.search(r"(?m)^[ |:]*-{2,}[ :]*\|[-|: ]*$", text):
            drafts = read_markdown(text, file, title)
        elif suffix in (".csv", ".tsv") or re.search(
            r"(?m)^\d[-–\d]*[,;][^\d ].*\n\d[-–\d]*[,;]", text
        ):
            drafts = read_csv(text, file, title)
        else:
            drafts = read_text_tables(text, file, title)
    except RuinwrightError as fault:
        raise fault.at(Source(file)) from None
    drafts = [draft for draft in drafts if draft.rows]
    if not drafts:
        raise RuinwrightError("there is no table to roll on in this file", _KINDS, Source(file))
    shared = Counter(draft.title for draft in drafts)
    for draft in drafts:
        draft.title = draft.title or title
        own = next(filter(None, [*draft.aliases[1:2], *draft.columns[:1]]), "")
        own = re.sub(r"(?<=\w)-(?=\w)", " ", own)
        # A heading over several tables, or a file's name, says less than a table's own header.
        is_vague = shared[draft.title] > 1 or draft.title == title
        if draft.prose and own and is_vague and len(drafts) > 1 and own.lower() != "result":
            draft.aliases.append(draft.title)
            draft.title = own if draft.title == title else f"{draft.title}: {' '.join(own.split())}"
        draft.name = names.claim(draft.name or draft.title) if draft.prose else draft.name
    return drafts


def _read_json(text: str, file: str, title: str, names: Names) -> list[Draft]:
    try:
        # Foundry's own files sometimes have raw control characters in their strings.
        data = json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        source = Source(file, getattr(error, "lineno", 0))
        raise RuinwrightError(
            f"this is not JSON: {getattr(error, 'msg', 'too deep or too long')}", "", source
        ) from error
    tables = [table for table in (data if isinstance(data, list) else [data]) if is_foundry(table)]
    if tables:
        return [read_foundry(table, text, file, title) for table in tables]
    return read_tracery(data, text, file, names) if is_tracery(data) else []


def _blank_rows(draft: Draft) -> list[RuinwrightError]:
    blank = [row for row in draft.rows if draft.prose and not any(map(text_of, row.cells))]
    for row in blank:
        row.cells[0] = ["Nothing"]
        row.notes.append("Mended: this row was blank.")
    return [
        RuinwrightError("this row is blank", "", draft.source._replace(line=r.line)) for r in blank
    ]


def _verify(result: Imported) -> None:
    """Load what is about to be written, which finds such things as loops that cannot end."""
    with TemporaryDirectory() as scratch:
        for name, text in result.files.items():
            Path(scratch, name).write_text(text, "utf-8")
        try:
            load([Pack("imported tables", Path(scratch))], FUNCTIONS)
        except PackError as error:
            sources = {draft.name: draft.source for draft in result.tables}
            for fault in error.faults:
                named = (sources[w] for w in re.findall(r"\w+", fault.message) if w in sources)
                fault.source = next(named, result.tables[0].source)
            raise PackError(error.faults) from None
