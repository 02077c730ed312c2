"""What a job can do. Each tells of its progress, and gives JSON."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from generator import Display, InexactError, Library, RuinwrightError

ESTIMATE = 1000
_MOST_ODDS = 500


def quick_formats(library: Library, folder: Path | str) -> set[str]:
    """A change prints what the folder has, but PDFs only on demand."""
    return {*library.open(folder).formats} - {"pdf"}


@dataclass
class Tasks:
    library: Library
    # Takes a step, and if it can be counted, how much of how much is done.
    tell: Callable[..., None]

    def make(self, recipe: str, out: str, **asked: Any) -> None:
        labels = self.library.handbook.fields(recipe, [*self.library.describe(recipe).fields])

        def on_item(path: str, done: int, total: int) -> None:
            if path in labels and total > 1:
                self.tell(f"Rolling {labels[path].lower()} {done + 1} of {total}", done, total)

        self.tell("Rolling")
        # Its pages are printed when they are asked for, which keeps every change quick.
        self.library.new(recipe, out=out, formats=[], on_item=on_item, **asked)

    def advance(self, folder: str, days: int, version: str, force: bool) -> dict[str, Any]:
        self.tell("The days go by")
        formats = quick_formats(self.library, folder)
        scenario = self.library.open(folder, formats=formats, version=version)
        scenario.advance(days, force=force)
        return {"in": scenario.display().folders[-1].path}

    def batch(self, folder: str) -> list[str]:
        """Gives the faults of any numbers that could not be made."""
        batch, faults = self.library.batch(folder), []
        total = len(batch.finished) + len(batch.missing)
        self.tell("Making and printing", len(batch.finished), total)
        for made in batch.resume():
            faults += [f"Number {made.number}: {made.fault}"] * bool(made.fault)
            self.tell("Making and printing", len(batch.finished), total)
        return faults

    def zip_batch(self, folder: str, file: str) -> dict[str, str]:
        batch = self.library.batch(folder)
        self.tell("Gathering", 0, total := len(batch.finished))
        for done, _ in enumerate(batch.archive(file), 1):
            self.tell("Gathering", done, total)
        return {"download": f"{batch.path.name}.zip"}

    def print_one(
        self, folder: str, part: str, sheet: str, name: str, paper: str, file: str
    ) -> dict[str, str]:
        self.tell("Setting the pages")
        display = self.library.open(folder).display(part)
        if name not in (printed := display.pdfs(sheet, paper)):
            raise RuinwrightError("this has no such PDF")
        Path(file).write_bytes(printed[name])
        return {"download": f"{_stem(display)}-{name}"}

    def print_all(self, folder: str, parts: list[str], paper: str, file: str) -> dict[str, str]:
        displays = [*map(self.library.open(folder).display, parts)]
        sheets = [(display, sheet) for display in displays for sheet in display.sheets]
        with ZipFile(file, "w") as archive:
            for done, (display, sheet) in enumerate(sheets):
                self.tell("Setting the pages", done, len(sheets))
                within = Path(_stem(displays[0]), display.folder if displays[1:] else "")
                for name, content in display.pdfs(sheet, paper).items():
                    archive.writestr((within / name).as_posix(), content)
        return {"download": f"{_stem(displays[0])}.zip"}

    def export(self, folder: str, part: str, to: str, file: str) -> dict[str, str]:
        self.tell("Drawing and writing")
        name = f"{_stem(self.library.open(folder).display(part))}-{to}"
        with TemporaryDirectory() as scratch:
            self.library.open(Path(folder, part)).export(to, Path(scratch, name))
            with ZipFile(file, "w", ZIP_DEFLATED) as archive:
                for path in sorted(Path(scratch).rglob("*")):
                    inner = path.relative_to(scratch).as_posix()
                    if path.is_file() and "/.ruinwright/" not in inner:
                        archive.write(path, inner)
        return {"download": f"{name}.zip"}

    def odds(self, what: str, packs: list[str], **asked: Any) -> dict[str, Any]:
        self.tell("Counting every way that it can go")
        library, estimate = Library(packs), 0
        try:
            odds = library.odds(what, **asked)
        except InexactError:
            self.tell(step := "Too many ways to count, so rolling it", 0, estimate := ESTIMATE)
            odds = library.odds(
                what, **asked, estimate=estimate, on_roll=lambda n: self.tell(step, n, estimate)
            )
        chances: dict[str, float] = {}
        for value, chance in odds:
            lines = library.handbook.lines(value)
            words = "; ".join(": ".join(filter(None, line[1:])) for line in lines) or "none"
            chances[words] = chances.get(words, 0) + float(chance)
        shown = set(sorted(chances, key=lambda words: -chances[words])[:_MOST_ODDS])
        rows = [row for row in chances.items() if row[0] in shown]
        return {"rows": rows, "estimate": estimate, "left_out": len(chances) - len(rows)}


def _stem(display: Display) -> str:
    """Its title as a file's name, and for a part of a whole, which part."""
    links = [link for link in display.folders if link.path == display.folder]
    words = f"{display.folders[0].title} {links[0].label if display.folder else ''}"
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", words)))[:80] or "ruinwright"
