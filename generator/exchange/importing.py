"""From other people's files to a checked pack."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from generator.errors import PackError, RuinwrightError, Source
from generator.exchange.building.draft import Draft
from generator.exchange.building.pack import build, drafts_in
from generator.exchange.names import Names, file_stem
from generator.exchange.reading import formats
from generator.exchange.shapes import LeftOut
from generator.files import read_text
from generator.language.functions import FUNCTIONS
from generator.packs.catalog import Pack
from generator.packs.loader import load, yaml_within

PASTE = "-"
_SHEETS = (".csv", ".tsv")
_MOST_REASONS = 10


class BrokenTableError(PackError):
    """Defects that `repair` would mend."""

    def __str__(self) -> str:
        return f"{super().__str__()}\nNothing was written. Mend the file, or add --repair."


class ImportedTable(NamedTuple):
    name: str
    title: str
    # Empty for a list, which has no die.
    die: str
    die_is_guessed: bool
    rows: int
    source: Source


@dataclass
class Imported:
    """The YAML files of a pack by name, the tables in them, and what the user should look over."""

    files: dict[str, str] = field(default_factory=dict)
    tables: list[ImportedTable] = field(default_factory=list)
    mends: list[str] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def import_tables(
    sources: Sequence[tuple[str, bytes]],
    *,
    repair: bool = False,
    into: Path | None = None,
    beside: bool = False,
) -> Imported:
    """Reads files, each given as its name (or PASTE) and its bytes. Nothing is written.

    Names that the pack folder `into` has already are avoided, and `beside` avoids those of its
    files too. Without `repair`, a broken table raises an error that lists every defect.
    """
    stems = Names(path.stem.rstrip("_") for path in (into.glob("*") if into and beside else ()))
    targets = [f"{file_stem(stems.claim(_title_of(file)))}.yaml" for file, _ in sources]
    found = [_read(file, data) for file, data in sources]
    drafts = [draft for own, _ in found for draft in own]
    left_out = [item for _, items in found for item in items]
    built = build(drafts, Names(_names_in(into, targets)))
    refused = [RuinwrightError(item.message, "", item.source) for item in left_out if item.is_fault]
    if (built.faults or refused) and not repair:
        raise BrokenTableError(built.faults + refused)
    result = Imported(mends=built.mends)
    for target, (own, _) in zip(targets, found, strict=True):
        owners = set(own)
        texts = (yaml for d, yaml in built.yaml.items() if built.parts.get(d, d) in owners)
        result.files[target] = "\n".join(texts)
    _verify(result.files, list(built.yaml))
    for draft in drafts:
        setting = draft.setting
        described = (draft.name, setting.title, draft.die, draft.die_is_guessed, len(draft.rows))
        result.tables.append(ImportedTable(*described, setting.source))
        result.guesses += [f"{setting.source}: {guess}" for guess in setting.guesses]
    result.left_out = [f"{item.source}: {item.message}" for item in left_out]
    return result


def _title_of(file: str) -> str:
    return "pasted" if file == PASTE else re.sub(r"[-_]+", " ", PurePath(file).stem)


def _names_in(pack: Path | None, replaced: list[str]) -> list[str]:
    found = [pack.joinpath(*steps) for steps in yaml_within(pack)] if pack else []
    others = [path for path in found if path.parent != pack or path.name not in replaced]
    return [name for path in others for name in re.findall(r"(?m)^(\w+):", read_text(path))]


def _read(file: str, data: bytes) -> tuple[list[Draft], list[LeftOut]]:
    title = _title_of(file)
    try:
        drafts, left_out = drafts_in(formats.read(file, data, title), title)
    except RuinwrightError as fault:
        raise fault.at(Source(file)) from None
    if not drafts:
        reasons = [f"{item.source}: {item.message}" for item in left_out[:_MOST_REASONS]]
        advice = 'To have a list or a table read, put its die in its title, as in "d8 Hats".'
        hint = "\n  ".join([*reasons, advice])
        raise RuinwrightError("there is no table to roll on in this file", hint, Source(file))
    if len(drafts) == 1 and PurePath(file).suffix.lower() in _SHEETS:
        drafts[0].name = title
    return drafts, left_out


def _verify(files: dict[str, str], drafts: list[Draft]) -> None:
    """Load what is about to be written, which finds such things as loops that cannot end."""
    with TemporaryDirectory() as scratch:
        for name, text in files.items():
            Path(scratch, name).write_text(text, "utf-8")
        try:
            load([Pack("imported tables", Path(scratch))], FUNCTIONS)
        except PackError as error:
            sources = {draft.name: draft.setting.source for draft in drafts}
            for fault in error.faults:
                place = fault.source or Source("")
                above = files.get(Path(place.file).name, "").split("\n")[: place.line]
                owners = re.findall(r"(?m)^(\w+):$", "\n".join(above))
                fault.source = sources[owners[-1]] if owners else drafts[0].setting.source
            raise RuinwrightError(f"{PackError(error.faults)}\nNothing was written.") from None
