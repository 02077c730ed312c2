"""What the pages share: the library, and the folder in which scenarios are kept."""

from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock

from flask import abort, current_app

from generator.files import inside
from generator.library import Library


@dataclass
class Batch:
    total: int
    done: int = 0
    faults: list[str] = field(default_factory=list)
    running: bool = True


@dataclass
class Desk:
    library: Library
    home: Path
    # One change or printing at a time, so that a check of a version cannot go stale.
    lock: Lock = field(default_factory=Lock)
    batches: dict[str, Batch] = field(default_factory=dict)

    def folder(self, name: str) -> Path:
        path = inside(self.home, name)
        if path is None or not path.is_dir():
            abort(404, "There is no such scenario in this folder.")
        return path


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found
