"""Telling whether another hand has changed a scenario since it was looked at."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from generator.errors import OutOfDateError
from generator.store import scenarios
from generator.store.folder import Folder
from generator.store.transaction import digest


def version_of(folder: Path) -> str:
    return digest(Folder(folder).read(scenarios.SCENARIO) or b"")


@dataclass
class Expected:
    """The version that the folder which was opened must have, if any."""

    folder: Path
    version: str | None

    @contextmanager
    def changing(self) -> Iterator[None]:
        if self.version not in (None, version_of(self.folder)):
            raise OutOfDateError("this scenario was changed elsewhere", "Look at it again.")
        yield
        self.version = self.version and version_of(self.folder)
