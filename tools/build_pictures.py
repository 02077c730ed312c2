"""Makes the README's pictures and the sample booklet. The screenshot needs chromium."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import sync_playwright

from generator import Library

DOCS = Path(__file__).parent.parent / "docs"
GAP = 12


def save(picture: Image.Image, name: str) -> None:
    (DOCS / "pictures").mkdir(exist_ok=True)
    picture.convert("RGB").quantize(48, Image.Quantize.MAXCOVERAGE).save(
        DOCS / "pictures" / name, optimize=True
    )


def pages_of(pdf: Path, *numbers: int) -> list[Image.Image]:
    return [pypdfium2.PdfDocument(pdf)[n - 1].render(scale=1.6).to_pil() for n in numbers]


def side_by_side(pages: list[Image.Image]) -> Image.Image:
    width, height = pages[0].size
    spread = Image.new("RGB", (len(pages) * (width + GAP) + GAP, height + 2 * GAP), "#333")
    for place, page in enumerate(pages):
        spread.paste(page, (GAP + place * (width + GAP), GAP))
    return spread


def played_town(library: Library, out: Path) -> list[Image.Image]:
    library.new("town", seed="7", out=out, formats=[])
    town = library.open(out)
    town.record("factions/1/leader", "killed")
    town.record("blocks/3/buildings/2", "looted")
    town.advance(7)
    town.render(formats=["md"])
    sheets = [out / "gm.md", out / "sessions" / "1" / "gm.md"]
    own, news = (library.render(sheet)[0] for sheet in sheets)
    return [*pages_of(own, 1, 2), *pages_of(news, 1)]


def screenshot(home: Path, address: str) -> Image.Image:
    command = [
        sys.executable,
        "-m",
        "generator",
        "serve",
        "--port=0",
        "--no-browser",
        f"--out={home}",
    ]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as driver,
    ):
        try:
            browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1400, "height": 900})
            page.goto(server.stdout.readline().strip() + address)
            page.evaluate("scrollTo(0, 0)")
            page.screenshot(path=home / "shot.png")
        finally:
            server.terminate()
    return Image.open(home / "shot.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        home, library = Path(scratch), Library()
        library.new("block", seed="tin-comet", options={"district": "downtown"}, out=home / "block")
        save(side_by_side(pages_of(home / "block" / "gm.pdf", 1, 2)), "block.png")
        save(side_by_side(pages_of(home / "block" / "inside.pdf", 1, 4)), "inside.png")
        save(side_by_side(played_town(library, home / "town")), "town.png")
        save(screenshot(home, "scenario/block?part=buildings/3"), "browser.png")
        library.new("hoard", seed="sample", out=home / "hoard")
        hoard = [pages_of(home / "hoard" / f"{sheet}.pdf", 1)[0] for sheet in ("gm", "props")]
        save(side_by_side(hoard), "hoard.png")
        library.new("oneshot", seed="sample", out=home / "oneshot")
        save(side_by_side(pages_of(home / "oneshot" / "gm.pdf", 1, 2, 3)), "oneshot.png")
        shutil.copy(home / "oneshot" / "gm.pdf", DOCS / "sample-oneshot.pdf")
