"""Finding the files of packs, and loading them into one checked catalog."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from generator.errors import PackError, RuinwrightError, Source
from generator.files import read_text
from generator.language.functions import Function
from generator.packs.catalog import Catalog, Pack
from generator.packs.check_loops import check_loops
from generator.packs.check_names import check_names
from generator.packs.model import Table
from generator.packs.reader import Reader
from generator.packs.rows import RowReader
from generator.packs.yaml_tree import Mapping, Scalar, Sequence, Yaml, read_yaml

SUFFIXES = (".yaml", ".yml")


@dataclass
class _Entry:
    """One top-level name in a file, and what stands under it."""

    name: str
    source: Source
    body: Yaml

    @property
    def id(self) -> str:
        return f"{self.source.pack}.{self.name}"

    def says(self, key: str) -> Yaml | None:
        return self.body.values.get(key) if isinstance(self.body, Mapping) else None


def user_pack(path: Path) -> Pack:
    """A file or folder, named after it."""
    if not path.exists():
        hint = "A pack is a YAML file, or a folder of them."
        raise RuinwrightError("there is no such file or folder", hint, Source(str(path)))
    name = path.resolve().name if path.is_dir() else path.stem
    return Pack(name.replace(".", "_"), path)


def load(packs: Iterable[Pack], functions: dict[str, Function], *, check: bool) -> Catalog:
    """Read packs. Raises PackError with every fault that reading, or checking, finds."""
    catalog = Catalog({}, functions)
    for pack in packs:
        other = catalog.packs.setdefault(pack.name, pack)
        if not other.path.samefile(pack.path):
            message = f"there is already a pack named {pack.name}"
            raise RuinwrightError(message, "Rename this one.", Source(str(pack.path)))
    faults: list[RuinwrightError] = []
    entries = [entry for pack in catalog.packs.values() for entry in _entries(pack, faults)]
    # A user's pack may share its name with one of its tables, and then the table is meant.
    prefixes = frozenset(catalog.packs) - _words_in_use(entries, catalog)
    _define(entries, catalog, Reader(prefixes, faults))
    if check:
        faults += check_names(catalog) + check_loops(catalog)
    if faults:
        raise PackError(faults)
    return catalog


def _words_in_use(entries: list[_Entry], catalog: Catalog) -> set[str]:
    words = set()
    for entry in entries:
        words.add(entry.name)
        for names in map(entry.says, ("fields", "params", "defaults")):
            words |= set(names.values if isinstance(names, Mapping) else ())
    return words - {pack.name for pack in catalog.packs.values() if pack.built_in}


def _files(pack: Pack) -> list[Path]:
    if not pack.path.is_dir():
        return [pack.path]
    found = [
        path
        for path in pack.path.rglob("*")
        if path.suffix.lower() in SUFFIXES
        and not re.search(r"(^|/)\.", path.relative_to(pack.path).as_posix())
    ]
    return sorted(found, key=lambda path: path.parts)


def _entries(pack: Pack, faults: list[RuinwrightError]) -> Iterator[_Entry]:
    files = _files(pack)
    if not files:
        faults.append(RuinwrightError("this folder has no YAML files", "", Source(str(pack.path))))
    for path in files:
        shown = f"tables/{path.relative_to(pack.path.parent).as_posix()}" if pack.built_in else path
        origin = Source(str(shown), 0, pack.name)
        try:
            text = path.read_text("utf-8") if pack.built_in else read_text(path)
        except RuinwrightError as fault:
            faults.append(fault)
            continue
        for document in read_yaml(text, origin, faults):
            if isinstance(document, Mapping):
                for name, body in document.values.items():
                    yield _Entry(name, document.key_sources[name], body)
            elif not (isinstance(document, Scalar) and document.is_null):
                hint = "Start with a name and a colon, and indent rows: under it."
                faults.append(RuinwrightError("this file defines nothing", hint, document.source))


def _define(entries: list[_Entry], catalog: Catalog, reader: Reader) -> None:
    """Definitions first, then replacements, then added rows."""
    for entry in sorted(entries, key=lambda e: (bool(e.says("extends")), bool(e.says("replaces")))):
        with reader.noting(entry.source):
            if extends := entry.says("extends"):
                base = catalog.get(reader.text(extends, "extends"), entry.source.pack)
                if not isinstance(base, Table):
                    raise RuinwrightError(f"{base.id} is a recipe, so it has no rows to add to")
                RowReader(reader, base).extension(reader.mapping(entry.body, entry.name))
                continue
            id = entry.id
            if replaces := entry.says("replaces"):
                id = catalog.get(reader.text(replaces, "replaces")).id
            elif id in catalog.definitions:
                message = f"{entry.name} is already defined at {catalog.definitions[id].source}"
                raise RuinwrightError(message, "Rename one, or add rows with extends.")
            else:
                reader.name(entry.name, entry.source)
                # Stands in if the body cannot be read, so that its users are not blamed.
                catalog.definitions[id] = Table(id=id, source=entry.source)
            catalog.definitions[id] = reader.definition(id, entry.source, entry.body)
    for entry in entries:
        table, rows = catalog.definitions.get(entry.id), entry.says("rows")
        if isinstance(table, Table) and isinstance(rows, Sequence) and not table.rows:
            hint = "Write some, or add them from elsewhere with extends."
            reader.faults.append(RuinwrightError("this table has no rows", hint, entry.source))
