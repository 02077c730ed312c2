"""The earlier states of a scenario, each with any files of the user's that the next replaced."""

import gzip
import json
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from generator.store.folder import Folder
from generator.store.transaction import OWN, path_in

_MOST_KEPT = 500
_HOME = f"{OWN}/history"
_HOME_IN_FORMAT_1 = ".history"
_PACKED = ".json.gz"


def states(folder: Path) -> list[str]:
    """Oldest first. Other programs use `.history` too, so only a scenario there counts."""
    older = [
        name
        for name in _numbered(folder, _HOME_IN_FORMAT_1, ".json")
        if path_in(folder, name).read_bytes().startswith(b'{\n"format": 1,')
    ]
    return older + _numbered(folder, _HOME, _PACKED)


def _numbered(folder: Path, home: str, ending: str) -> list[str]:
    found = (folder / home).glob("[0-9]" * 6 + ending) if (folder / home).is_dir() else []
    return [f"{home}/{path.name}" for path in sorted(found)]


def _record_of(state: str) -> str:
    return state.rpartition(".json")[0] + ".replaced"


def read(folder: Folder, state: str) -> bytes:
    """One that cannot be unpacked is given as it is, to be found damaged by its reader."""
    content = folder.read(state) or b""
    with suppress(OSError, EOFError, zlib.error):
        return gzip.decompress(content)
    return content


def push(folder: Folder, state: bytes) -> None:
    earlier = states(folder.path)
    name = f"{_HOME}/{int(Path(earlier[-1]).name[:6]) + 1 if earlier else 1:06}{_PACKED}"
    replaced = json.dumps(folder.set_aside).encode() if folder.set_aside else None
    folder.put({name: gzip.compress(state, 1, mtime=0), _record_of(name): replaced})
    drop(folder, earlier[: 1 - _MOST_KEPT])


def drop(folder: Folder, names: list[str]) -> None:
    folder.put({name: None for state in names for name in (state, _record_of(state))})


def replaced(folder: Folder, state: str) -> dict[str, str]:
    """Where the user's files were set aside when this state was left, in its parts' folders too."""
    return dict(json.loads(folder.read(_record_of(state)) or "{}"))


def take_back(folder: Folder, places: Mapping[str, str]) -> dict[str, bytes]:
    """Those of them that this very folder keeps."""
    found = {name: folder.read(place) for name, place in places.items() if place.startswith(OWN)}
    folder.put({places[name]: None for name in found})
    return {name: content for name, content in found.items() if content is not None}
