"""What the release of format 1 stored and documented. Its fixtures are never made again."""

import json
import re
import shutil
from pathlib import Path

import pytest
from reading import Saved, seeds
from stored import CHANGES, check_it_can_be_changed, sentences, values
from test_docs import run_examples

FIXTURES = Path(__file__).parent / "fixtures/format-1"
FOLDERS = sorted(path.stem for path in FIXTURES.glob("folders/*.zip") if path.stem != "batch")
ALONE = sorted(path.stem for path in FIXTURES.glob("*.zip") if path.stem not in ("manual", "packs"))


@pytest.fixture
def unpack(run):
    shutil.unpack_archive(FIXTURES / "packs.zip", "packs")

    def unpack(name):
        shutil.unpack_archive(FIXTURES / f"{name}.zip", "s")
        return Saved(Path("s"))

    return unpack


def check_nothing_is_lost(old, new):
    """A block's lengths were points on the page, and are now feet. A hoard's plan is its parts."""
    is_block = "/plan/zoom" in old
    for path, value in old.items():
        if is_block and re.match(r"/plan/(size|box|alleys|(lots|spare)/\d+/box)/", path):
            feet_a_point = new["/plan/size/1"] / old["/plan/size/1"]
            assert feet_a_point >= 0.5 and abs(new[path] - value * feet_a_point) < 0.6, path
        elif path.endswith("/frontage"):
            assert new[path] == round(value * 0.55), path
        elif path.endswith("/spot/_link"):
            assert new[path] == value.replace("plan/", "parts/")
        elif path != "/plan/zoom":
            assert new[path if path in new else path.replace("/plan/", "/parts/")] == value, path


STORED = [*(f"folders/{name}" for name in FOLDERS), *ALONE]
# Every one is opened. Only the full sweep changes more than one of each sort.
CHANGED = [name for name in STORED if seeds(0, 1) or not re.search("long|mutant|shortly", name)]
CHANGED += ["folders/party-shortly", "folders/journey-shortly"]


@pytest.mark.parametrize("name", STORED)
@pytest.mark.usefixtures("blank_figures")
def test_it_opens_whole_and_can_be_rerolled_edited_and_undone(run, library, unpack, name):
    saved = unpack(name)
    old = json.loads(Path("s/scenario.json").read_bytes())
    printed = {path.stem: sentences(path.read_text("utf-8")) for path in Path("s").glob("*.md")}
    pack = ["--pack", "packs/starport"] if "own-recipe" in name else []
    run("render", "s", "--format", "md", *pack)
    check_nothing_is_lost(dict(values(old["root"])), dict(values(saved())))
    for sheet, said in printed.items():
        assert said <= sentences(saved.markdown(sheet))
    if name in CHANGED:
        check_it_can_be_changed(library, saved, *CHANGES[old["recipe"].partition(".")[2]])


def test_edits_locks_and_history_all_carry_over(run, unpack):
    saved = unpack("folders/with-history")
    locked, maps = saved.entry(1), saved.files()["maps/block.svg"]
    assert "locked" in run("reroll", "s", "buildings/1", code=1).stderr
    run("reroll", "s", "buildings/2", "buildings/6")
    assert saved("buildings/2/name") == "Mulligan's Rest" and "Tin Saints" in saved.text()
    assert locked.split("\n")[3:] == saved.entry(1).split("\n")[3:]
    assert maps in [path.read_bytes() for path in Path("s/.ruinwright/replaced").rglob("*.svg")]
    run("edit", "s", "buildings/2/name", "Goat Hall")
    assert "Max Steel keeps a goat at Goat Hall." in saved.text()
    for _ in range(10):
        run("undo", "s")
    assert "Sweeney's Restaurant" in saved.text() and "Max Steel" not in saved.text()
    assert "nothing to undo" in run("undo", "s", code=1).stderr


def test_rows_from_a_pack_that_is_gone_stand_and_follow_renames(run, unpack):
    saved = unpack("folders/with-own-rows")
    pawnshop = next(b for b in saved("buildings") if "€5" in b["situation"]["hook"])
    friend = pawnshop["friend"]["_link"]
    run("edit", "s", f"{friend}/name", "Max Steel")
    assert "shows what Max Steel left here" in saved.entry(pawnshop["key"])
    before = saved("buildings")
    run("reroll", "s", "life/rumours/1")
    assert saved("buildings") == before and "a piano rolls by" in saved.text()


def test_a_recipe_from_a_pack_needs_it_once_to_be_changed(run, unpack):
    saved = unpack("folders/with-own-recipe")
    before = saved.markdown()
    run("render", "s")
    assert saved.markdown() == before
    assert "--pack" in run("reroll", "s", "ships/1", code=1).stderr
    run("reroll", "s", "ships/1/class", "--pack", "packs/starport")
    run("reroll", "s", "ships/2/class")


def test_markdown_that_was_edited_by_hand_is_still_protected(run, unpack):
    saved = unpack("folders/survivor-1")
    Path("s/gm.md").write_text(saved.markdown() + "Mine.", "utf-8")
    assert "by hand" in run("reroll", "s", "equipment", code=1).stderr


def test_a_batch_carries_on(run, unpack):
    unpack("folders/batch")
    assert (
        "1 made, 2 already there"
        in run("new", "survivor", "--count", 3, "--format", "md", "--out", "s").stderr
    )
    assert Path("s/index.md").read_text("utf-8").count("gm.md") == 3


@pytest.mark.parametrize(
    "page", ["README", *(f"docs/{n}" for n in "using packs language formats import-export".split())]
)
@pytest.mark.usefixtures("blank_figures")
def test_every_example_of_its_manual_still_runs(run, write, tmp_path_factory, page):
    manual = tmp_path_factory.mktemp("manual")
    shutil.unpack_archive(FIXTURES / "manual.zip", manual)
    assert run_examples((manual / f"{page}.md").read_text("utf-8"), run, write)
