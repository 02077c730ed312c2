"""What the release of format 2 stored and documented. Its fixtures are never made again.

They are whole folders but for their maps, which are painted from what is stored.
"""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from reading import Saved
from stored import CHANGES, check_it_can_be_changed, sentences, values
from test_docs import BLOCK, ROOT, run_examples

pytestmark = pytest.mark.usefixtures("blank_figures")

FIXTURES = Path(__file__).parent / "fixtures/format-2"
FOLDERS = sorted(path.stem for path in FIXTURES.glob("folders/*.zip"))
PAGES = ZipFile(FIXTURES / "manual.zip").namelist()


def unpacked(name):
    shutil.unpack_archive(FIXTURES / f"folders/{name}.zip", "s")
    return Saved(Path("s"))


def pages():
    return {path: sentences(path.read_text("utf-8")) for path in Path("s").rglob("*.md")}


def test_every_recipe_has_one(library):
    recipes = {name.replace("_", "-") for name in library._shelf.catalog.handout_names()}
    assert recipes <= set(FOLDERS)


@pytest.mark.parametrize("name", FOLDERS)
def test_it_opens_whole_and_can_be_changed(run, library, name):
    saved, printed = unpacked(name), pages()
    old = json.loads(Path("s/scenario.json").read_bytes())
    run("render", "s", "--format", "md")
    assert dict(values(old["root"])).items() <= dict(values(saved())).items()
    again = pages()
    assert printed and all(said <= again[path] for path, said in printed.items())
    if name != "town":
        check_it_can_be_changed(library, saved, *CHANGES[old["recipe"].partition(".")[2]])


def test_a_town_plays_on_and_its_history_can_be_undone(run, library):
    town = unpacked("town")
    began, dead = town("day"), town("log/1/text")
    assert dead in Saved(Path("s/sessions/1")).text()
    assert "They left the mule here." in Saved(Path("s/blocks/1")).text()
    assert "locked" in run("reroll", "s", "factions/2/name", code=1).stderr
    run("advance", "s")
    assert town("day") == began + 7 and Path("s/sessions/3/gm.md").exists()
    unprinted = library.open("s", formats=[])
    for _ in range(9):
        unprinted.undo()
    assert "log" not in town() and not Path("s/sessions/1").exists()
    assert "nothing to undo" in run("undo", "s", code=1).stderr


@pytest.mark.parametrize("page", PAGES)
def test_every_example_of_its_manual_still_runs(run, write, page):
    """Those of a page that has not changed are run with today's docs."""
    then = ZipFile(FIXTURES / "manual.zip").read(page).decode()
    assert BLOCK.findall(then)
    today = ROOT / page
    if not today.exists() or BLOCK.findall(today.read_text("utf-8")) != BLOCK.findall(then):
        run_examples(then, run, write)
