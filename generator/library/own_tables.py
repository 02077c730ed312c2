"""A pack that is filled from pastes and files, and whose tables are put to use in scenarios."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from generator.errors import RuinwrightError
from generator.exchange.importing import PASTE, BrokenTableError, Imported, import_tables
from generator.files import decode, write_whole
from generator.library.handbook import Handbook
from generator.library.shelf import Shelf
from generator.library.wording import USED_AS, words_of
from generator.packs.loader import user_pack
from generator.packs.model import Table

_REMOVED = ".removed"


@dataclass(frozen=True)
class Understood:
    title: str
    die_is_guessed: bool
    heading: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Reading:
    """What was made of a paste or a file. `faults` is empty if it can be saved."""

    # The file as it could be typed, unless it is a workbook or the like.
    text: str | None
    tables: Sequence[Understood] = ()
    faults: Sequence[str] = ()
    can_repair: bool = False
    remarks: Mapping[str, Sequence[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class OwnTable:
    id: str
    title: str
    rows: int
    # The place where it is used, if it is; and the titles of those that were saved with it.
    place: str
    fellows: Sequence[str]


class OwnTables:
    """A library that is to use the pack must be made anew after each change to it."""

    def __init__(self, shelf: Shelf, path: Path) -> None:
        self._shelf, self.path = shelf, path

    @property
    def places(self) -> dict[str, str]:
        """Where a table can be used, each with the words for it."""
        return {name: place["says"] for name, place in self._places.items()}

    def saved(self) -> list[OwnTable]:
        tables = self._tables()
        return [
            OwnTable(
                table.id,
                table.title,
                len(table.all_rows),
                next((p for p in self._places if self._file_for(table, p).exists()), ""),
                [t.title for t in tables if t is not table and t.source.file == table.source.file],
            )
            for table in tables
        ]

    def read(self, data: bytes, name: str = PASTE, *, repair: bool = False) -> Reading:
        """Writes nothing. `name` is that of the file, if it is no paste."""
        name, text = PurePath(name).name or PASTE, None
        with suppress(RuinwrightError):
            text = decode(data, name)
        try:
            imported = self._imported(data, name, repair)
        except RuinwrightError as error:
            faults = [_by_line(str(fault), name) for fault in getattr(error, "faults", [error])]
            return Reading(text, faults=faults, can_repair=isinstance(error, BrokenTableError))
        kinds = {
            "Mended": imported.mends,
            "Guessed": imported.guesses,
            "Left out": imported.left_out,
        }
        remarks = {kind: [_by_line(r, name) for r in said] for kind, said in kinds.items() if said}
        return Reading(text, list(_understood(imported)), remarks=remarks)

    def save(self, data: bytes, name: str = PASTE, *, repair: bool = False) -> list[str]:
        """Beside whatever the pack has. Gives the ids of the new tables."""
        imported = self._imported(data, PurePath(name).name or PASTE, repair)
        self._write({self.path / file: text for file, text in imported.files.items()})
        return [f"{user_pack(self.path).name}.{table.name}" for table in imported.tables]

    def use(self, id: str, place: str) -> None:
        """Has a table rolled once in each new scenario that has that place, and in no other."""
        table = self._table(id)
        if place and place not in self._places:
            raise RuinwrightError(f"there is no place called {place}")
        if place:
            self._write(
                {self._file_for(table, place): _addition(table, place, self._places[place])}
            )
        for other in self._places.keys() - {place}:
            self._file_for(table, other).unlink(missing_ok=True)

    def remove(self, id: str) -> None:
        """With the tables that were saved with it. The file is only moved to a hidden folder."""
        file = Path(self._table(id).source.file)
        for table in self._tables():
            if Path(table.source.file) == file:
                self.use(table.id, "")
        names = (self.path / _REMOVED / f"{number}-{file.name}" for number in count(1))
        (self.path / _REMOVED).mkdir(exist_ok=True)
        file.rename(next(name for name in names if not name.exists()))

    @property
    def _places(self) -> dict[str, dict[str, str]]:
        return words_of(self._shelf.catalog, "places_for_tables")

    def _tables(self) -> list[Table]:
        return [
            table
            for table in self._shelf.catalog.definitions.values()
            if isinstance(table, Table)
            and not table.is_working
            and Path(table.source.file).parent == self.path
        ]

    def _table(self, id: str) -> Table:
        for table in self._tables():
            if table.id == id:
                return table
        raise RuinwrightError("there is no such table of yours")

    def _file_for(self, table: Table, place: str) -> Path:
        return self.path / f"{table.name}{USED_AS}{place}.yaml"

    def _imported(self, data: bytes, name: str, repair: bool) -> Imported:
        return import_tables([(name, data)], repair=repair, into=self.path, beside=True)

    def _write(self, files: Mapping[Path, str]) -> None:
        """A file that would keep the packs from loading is taken back."""
        new = [path for path in files if not path.exists()]
        try:
            for path in new:
                write_whole(path, files[path])
            Shelf([*dict.fromkeys([*self._shelf.given, self.path])]).load(check_built_in=False)
        except RuinwrightError:
            for path in new:
                path.unlink(missing_ok=True)
            raise


def _understood(imported: Imported) -> Iterator[Understood]:
    with TemporaryDirectory() as scratch:
        for name, text in imported.files.items():
            write_whole(Path(scratch, "pasted tables", name), text)
        handbook = Handbook(Shelf([Path(scratch, "pasted tables")]).catalog)
        for table in imported.tables:
            rows = handbook.rows(f"pasted tables.{table.name}")
            yield Understood(table.title, table.die_is_guessed, *rows)


def _by_line(message: str, file: str) -> str:
    """Its place is a line of what the user can see, and not of a file."""
    at_a_line = re.sub(rf"(?m)^(\s*){re.escape(file)}:(\d+): ", r"\1Line \2: ", message)
    return re.sub(rf"(?m)^(\s*){re.escape(file)}: ", r"\1", at_a_line)


def _addition(table: Table, name: str, place: Mapping[str, object]) -> str:
    """A table with several columns is read across its row."""
    across = "; ".join(f"${{row.{column}}}" for column in table.columns) or "${row}"
    columns = place.get("with")
    row = {"text": f"${{{table.name}{USED_AS}words_for_{name}.text}}", "always": True}
    return (
        f"{table.name}{USED_AS}{name}:\n"
        f"  extends: {place['extends']}\n"
        f"  rows:\n"
        f"    - {json.dumps(row | (columns if isinstance(columns, dict) else {}))}\n\n"
        f"{table.name}{USED_AS}words_for_{name}:\n"
        f"  working: true\n"
        f"  fields:\n"
        f"    row: {{use: {table.name}}}\n"
        f"    text: {json.dumps(across)}\n"
    )
