"""The little that a list of scenarios shows of each, without the cost of opening them."""

import json
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from generator.errors import Source
from generator.store import scenarios
from generator.store.format import DamagedError


class Glance(NamedTuple):
    title: str
    recipe: str
    changed: datetime
    # Its line in a batch's index, and the names of its root's fields.
    gist: list[str]
    fields: frozenset[str]


def glance(folder: Path) -> Glance:
    if not scenarios.is_scenario(folder):
        raise scenarios.none_here(folder)
    status = (folder / scenarios.SCENARIO).stat()
    return _read(folder / scenarios.SCENARIO, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=4096)
def _read(file: Path, changed_ns: int, _size: int) -> Glance:
    try:
        data = json.loads(file.read_bytes())
        root = data["root"]
        texts = {name: value for name, value in root.items() if isinstance(value, str)}
        return Glance(
            texts.get("title") or texts.get("name") or file.parent.name,
            str(data["recipe"]),
            datetime.fromtimestamp(changed_ns / 1e9),
            [texts[name] for name in data.get("index", ()) if name in texts],
            frozenset(root),
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise DamagedError("the scenario is damaged", "", Source(str(file))) from error
