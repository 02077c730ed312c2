"""Finding the files of packs, and loading them into one checked catalog."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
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
from generator.packs.shelf import shelved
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


def load(
    packs: Iterable[Pack], functions: dict[str, Function], *, check_built_in: bool = False
) -> Catalog:
    """Raises PackError with every fault in the user's packs, and if asked, in the built-in."""
    catalog = Catalog({}, functions)
    for pack in packs:
        other = catalog.packs.setdefault(pack.name, pack)
        if not other.path.samefile(pack.path):
            message = f"there is already a pack named {pack.name}"
            raise RuinwrightError(message, "Rename this one.", Source(str(pack.path)))
    faults: list[RuinwrightError] = []
    built_in = [pack for pack in catalog.packs.values() if pack.built_in]
    _shelve(built_in, catalog, faults)
    entries = [
        entry
        for pack in catalog.packs.values()
        if not pack.built_in
        for origin, text in _texts(pack, faults)
        for entry in _entries(text, origin, faults)
    ]
    # A user's pack may share its name with one of its tables, and then the table is meant.
    prefixes = (catalog.packs.keys() - _words_in_use(entries)) | {pack.name for pack in built_in}
    catalog.prefixes = frozenset(prefixes)
    _define(entries, catalog, Reader(catalog.prefixes, faults))
    checked = catalog.everything() if check_built_in else list(catalog.definitions.values())
    faults += check_names(catalog, checked) + check_loops(catalog, checked)
    if faults:
        raise PackError(faults)
    return catalog


def _shelve(packs: list[Pack], catalog: Catalog, faults: list[RuinwrightError]) -> None:
    reader = Reader(frozenset(pack.name for pack in packs), faults)
    parts: dict[str, list[tuple[Source, str]]] = defaultdict(list)
    for origin, text in (found for pack in packs for found in _texts(pack, faults)):
        for id, yaml in shelved(text, origin):
            parts[id].append((origin, yaml))

    def read(id: str) -> None:
        entries = [entry for origin, yaml in parts[id] for entry in _entries(yaml, origin, faults)]
        _define(entries, catalog, reader)

    catalog.unread = {id: partial(read, id) for id in parts}


def _words_in_use(entries: list[_Entry]) -> set[str]:
    words = set()
    for entry in entries:
        words.add(entry.name)
        for names in map(entry.says, ("fields", "params", "defaults")):
            words |= set(names.values if isinstance(names, Mapping) else ())
    return words


def _texts(pack: Pack, faults: list[RuinwrightError]) -> Iterator[tuple[Source, str]]:
    files = [pack.path]
    if pack.path.is_dir():
        found = [path for path in pack.path.rglob("*") if path.suffix.lower() in SUFFIXES]
        hidden = [path for path in found if "/." in f"/{path.relative_to(pack.path).as_posix()}"]
        files = sorted(set(found) - set(hidden), key=lambda path: path.parts)
    if not files:
        faults.append(RuinwrightError("this folder has no YAML files", "", Source(str(pack.path))))
    for path in files:
        if pack.built_in:
            shown = f"tables/{path.relative_to(pack.path.parent).as_posix()}"
            yield Source(shown, 0, pack.name), path.read_text("utf-8")
            continue
        try:
            if pack.path.is_dir() and not path.resolve().is_relative_to(pack.path.resolve()):
                raise RuinwrightError(
                    "this is a link that leads out of the pack", "", Source(str(path))
                )
            yield Source(str(path), 0, pack.name), read_text(path)
        except RuinwrightError as fault:
            faults.append(fault)


def _entries(text: str, origin: Source, faults: list[RuinwrightError]) -> Iterator[_Entry]:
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
