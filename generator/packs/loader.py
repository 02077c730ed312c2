"""Finding the files of packs, and loading them into one checked catalog."""

import os
from collections import abc
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from hashlib import sha256
from math import inf
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.errors import LimitError, PackError, RuinwrightError, Source
from generator.files import decode, read_bounded
from generator.language.functions import Function
from generator.packs.cache import cached, decoded
from generator.packs.catalog import Catalog, Pack
from generator.packs.check_loops import check_loops
from generator.packs.check_names import check_names
from generator.packs.data import add_entries
from generator.packs.model import Definition, Table
from generator.packs.reader import Reader
from generator.packs.rows import RowReader
from generator.packs.yaml_tree import Entry, Mapping, Scalar, Sequence

SUFFIXES = (".yaml", ".yml")
_OF_ADDED_DATA = ("extends", "data", "title", "about")


class _File(NamedTuple):
    origin: Source
    # The pack's name, and the file's path within the pack.
    name: str
    data: bytes


def user_pack(path: Path) -> Pack:
    """A file or folder, named after it."""
    if not path.exists():
        hint = "A pack is a YAML file, or a folder of them."
        raise RuinwrightError("there is no such file or folder", hint, Source(str(path)))
    name = path.resolve().name if path.is_dir() else path.stem
    return Pack(name.replace(".", "_"), path)


def load(
    packs: Iterable[Pack], functions: abc.Mapping[str, Function], *, check_built_in: bool = False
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
    ours = [file for pack in built_in for file in _files(pack, faults)]
    theirs = (f for p in catalog.packs.values() if not p.built_in for f in _files(p, faults))
    users = list(_within_limit(theirs))
    our_digest = _digest(ours)
    catalog.fingerprint = _digest(users, after=our_digest)
    encoded = cached(our_digest, partial(_built_in_entries, ours))
    reader = Reader(
        frozenset(pack.name for pack in built_in), faults, is_trusting=not check_built_in
    )
    loading = True

    def read(id: str) -> None:
        _define(decoded(encoded[id]), catalog, reader)
        if faults and not loading:
            raise PackError(faults)

    catalog.unread = {id: partial(read, id) for id in encoded}
    catalog.may_print = [id for id, text in encoded.items() if b'"handout"' in text]
    entries = _entries(
        users, faults, lambda file: decode(file.data, file.origin.file), limits.PACK_VALUES
    )
    # A user's pack may share its name with one of its tables, and then the table is meant.
    prefixes = (catalog.packs.keys() - _words_in_use(entries)) | {pack.name for pack in built_in}
    catalog.prefixes = frozenset(prefixes)
    _define(entries, catalog, Reader(catalog.prefixes, faults))
    checked = catalog.everything() if check_built_in else list(catalog.definitions.values())
    faults += check_names(catalog, checked) + check_loops(catalog, checked)
    if faults:
        raise PackError(faults)
    loading = False
    return catalog


def _within_limit(files: Iterable[_File]) -> Iterator[_File]:
    size = 0
    for file in files:
        size += len(file.data)
        if size > limits.FILE_BYTES:
            message = f"your packs are over the limit of {limits.FILE_BYTES // 10**6} MB"
            raise PackError([LimitError(message, "Use only the files that you need.", file.origin)])
        yield file


def _digest(files: list[_File], after: str = "") -> str:
    digest = sha256(after.encode())
    for file in files:
        digest.update(f"{file.name!a} {len(file.data)}\n".encode())
        digest.update(file.data)
    return digest.hexdigest()


def _built_in_entries(files: list[_File]) -> list[Entry]:
    """Raises at once, so that a file with a fault is never cached."""
    faults: list[RuinwrightError] = []
    entries = _entries(files, faults, lambda file: file.data.decode().replace("\r\n", "\n"), inf)
    if faults:
        raise PackError(faults)
    return entries


def _words_in_use(entries: list[Entry]) -> set[str]:
    words = set()
    for entry in entries:
        words.add(entry.name)
        for names in map(entry.says, ("fields", "params", "defaults")):
            words |= set(names.values if isinstance(names, Mapping) else ())
    return words


def yaml_within(folder: Path) -> Iterator[tuple[str, ...]]:
    """The steps to each file that is not hidden."""
    for within, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        steps = Path(within).relative_to(folder).parts
        names = (name for name in files if not name.startswith("."))
        yield from ((*steps, name) for name in names if name.lower().endswith(SUFFIXES))


def _files(pack: Pack, faults: list[RuinwrightError]) -> Iterator[_File]:
    is_folder = pack.path.is_dir()
    home = pack.path if is_folder else pack.path.parent
    found = sorted(yaml_within(home)) if is_folder else [(pack.path.name,)]
    if not found:
        faults.append(RuinwrightError("this folder has no YAML files", "", Source(str(pack.path))))
    for steps in found:
        name, path = "/".join((pack.name, *steps)), home.joinpath(*steps)
        if pack.built_in:
            yield _File(Source(f"tables/{name}", 0, pack.name), name, path.read_bytes())
        elif is_folder and not path.resolve().is_relative_to(home.resolve()):
            message = "this is a link that leads out of the pack"
            faults.append(RuinwrightError(message, "", Source(str(path))))
        else:
            with path.open("rb") as file:
                data = read_bounded(file)
            yield _File(Source(str(path), 0, pack.name), name, data)


def _entries(
    files: list[_File],
    faults: list[RuinwrightError],
    text_of: Callable[[_File], str],
    most_values: float,
) -> list[Entry]:
    if not files:
        return []
    # Imported here, because a run on the built-in packs alone seldom parses any YAML.
    from generator.packs.yaml_reader import Allowance, read_entries

    entries, allowance = list[Entry](), Allowance(most_values)
    for file in files:
        try:
            entries += read_entries(text_of(file), file.origin, faults, allowance)
        except RuinwrightError as fault:
            faults.append(fault)
        if allowance.values < 0:
            raise PackError(faults)
    return entries


def _inherit_blanks(entry: Entry, replaced: Definition) -> None:
    """A table stays whole when the one that it replaces gains a column that rows may leave out."""
    if isinstance(replaced, Table) and isinstance(entry.body, Mapping) and entry.says("columns"):
        own, columns = (
            entry.body.values.setdefault("defaults", Mapping(entry.source)),
            entry.says("columns"),
        )
        named = [c.text for c in getattr(columns, "items", [columns]) if isinstance(c, Scalar)]
        for name, value in replaced.constants.items():
            if value is None and name not in named and isinstance(own, Mapping):
                own.values.setdefault(name, Scalar(entry.source, "null"))
                own.key_sources.setdefault(name, entry.source)


def _define(entries: list[Entry], catalog: Catalog, reader: Reader) -> None:
    """Definitions first, then replacements, then added rows."""
    for entry in sorted(entries, key=lambda e: (bool(e.says("extends")), bool(e.says("replaces")))):
        with reader.noting(entry.source):
            if extends := entry.says("extends"):
                base = catalog.get(reader.text(extends, "extends"), entry.source.pack)
                if more := entry.says("data"):
                    reader.only(reader.mapping(entry.body, entry.name), _OF_ADDED_DATA)
                    add_entries(base, reader.mapping(more, "data"))
                    continue
                if isinstance(base, Table) and base.entries is not None:
                    raise RuinwrightError(f"{base.id} has no rows", "Add its entries under data.")
                if not isinstance(base, Table):
                    raise RuinwrightError(f"{base.id} is a recipe, so it has no rows to add to")
                added = RowReader(reader, base).extension(reader.mapping(entry.body, entry.name))
                catalog.additions[entry.id] = base, added
                continue
            id = entry.id
            if replaces := entry.says("replaces"):
                replaced = catalog.get(reader.text(replaces, "replaces"))
                id = replaced.id
                _inherit_blanks(entry, replaced)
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
