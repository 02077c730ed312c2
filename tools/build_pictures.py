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


def two_pages(pdf: Path, *numbers: int) -> Image.Image:
    pages = [pypdfium2.PdfDocument(pdf)[n - 1].render(scale=1.6).to_pil() for n in numbers]
    width, height = pages[0].size
    both = Image.new("RGB", (2 * width + 3 * GAP, height + 2 * GAP), "#333")
    for place, page in enumerate(pages):
        both.paste(page, (GAP + place * (width + GAP), GAP))
    return both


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
            page.screenshot(path=home / "shot.png")
        finally:
            server.terminate()
    return Image.open(home / "shot.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        home, library = Path(scratch), Library()
        library.new("block", seed="tin-comet", options={"district": "downtown"}, out=home / "block")
        save(two_pages(home / "block" / "gm.pdf", 1, 2), "block.png")
        save(two_pages(home / "block" / "inside.pdf", 1, 4), "inside.png")
        save(screenshot(home, "scenario/block?part=buildings/3"), "browser.png")
        library.new("oneshot", seed="sample", out=home / "oneshot")
        shutil.copy(home / "oneshot" / "gm.pdf", DOCS / "sample-oneshot.pdf")
