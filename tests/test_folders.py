"""No command loses work: not the user's files, not in a crash, and not beside another command."""

import os
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
from reading import Saved, pdf_pages, pdf_text, seeds

from generator import Library, OutOfDateError, RuinwrightError

STARPORT = Path(__file__).parent / "fixtures" / "starport"
MINE = b"The game master's own."
NEW = ("new", "survivor", "--seed", "1", "--format", "md")
DONE, REFUSED, KILLED = 0, 1, 9


def put(*names):
    for name in names:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(MINE)
    return names


def is_kept_somewhere(content, folder="s"):
    return any(path.is_file() and content in path.read_bytes() for path in Path(folder).rglob("*"))


def test_files_that_we_did_not_write_are_never_touched(run, made):
    theirs = put("s/props.pdf", "s/notes.md", "s/.history/000001.json", "s/maps/block.png")
    made("skyscraper", "1", "--rules", "mutant-future")
    shutil.copy("s/maps/tower-1.svg", "s/maps/annotated.svg")
    run("reroll", "s", "building")
    run("undo", "s")
    assert "nothing to undo" in run("undo", "s", code=1).stderr
    run("render", "s", "--format", "md,html,png")
    run(*NEW, "--out", "s", "--force")
    assert all(Path(name).read_bytes() == MINE for name in theirs)
    ours = {"gm.md", "players.md", "scenario.json", "maps/annotated.svg"}
    assert Saved(Path("s")).files().keys() == ours | {name[2:] for name in theirs}


@pytest.mark.parametrize(
    ("theirs", "command"),
    [
        ("s/players.md", (*NEW, "--out", "s")),
        ("s/index.md", (*NEW, "--count", 1, "--out", "s")),
        ("s/templates/custom.css", (*NEW, "--pack", "p", "--out", "s")),
        ("s/rules.pdf", ("render", "s/rules.md")),
    ],
)
def test_one_that_is_in_the_way_needs_force_and_is_then_kept_aside(run, write, theirs, command):
    write("t: {rows: [a]}", "p/p.yaml")
    write("h1 { color: red }", "p/templates/custom.css")
    write("# House rules", "s/rules.md")
    put(theirs)
    before = Saved(Path("s")).files()
    assert "--force" in run(*command, code=1).stderr
    assert Saved(Path("s")).files() == before
    run(*command, "--force")
    assert Path(theirs).read_bytes() != MINE and is_kept_somewhere(MINE)


def test_markdown_edited_by_hand_is_protected_printed_and_brought_back(run, made):
    saved = made("survivor", "1")
    edited = saved.markdown() + "\nMy own words.\n"
    Path("s/gm.md").write_text(edited, "utf-8")
    run("lock", "s", "manner")
    run("render", "s", "--format", "pdf,html")
    assert "My own words" in pdf_text(pdf_pages("s/gm.pdf")[0])
    assert "My own words" in Path("s/gm.html").read_text("utf-8")
    for command in (("reroll", "s", "person"), ("render", "s")):
        assert "by hand" in run(*command, code=1).stderr
        run(*command, "--force")
        assert "My own words" not in saved.markdown()
        run("undo", "s")
        assert saved.markdown() == edited and "My own words" in pdf_text(pdf_pages("s/gm.pdf")[0])


def test_a_drawing_edited_by_hand_stays_until_it_would_be_wrong(run, made):
    made("skyscraper", "1", "--rules", "mutant-future")
    drawing = Path("s/maps/tower-1.svg")
    drawing.write_text(edited := drawing.read_text("utf-8") + "<!-- mine -->", "utf-8")
    run("reroll", "s", "opening")
    assert "by hand" in run("reroll", "s", "building/tower", code=1).stderr
    assert drawing.read_text("utf-8") == edited


def test_undo_mends_a_scenario_that_was_cut_short(run, made):
    saved = made("survivor", "1")
    before = saved.files()
    run("reroll", "s", "person")
    Path("s/scenario.json").write_bytes(before["scenario.json"][:200])
    assert "undo" in run("render", "s", code=1).stderr
    run("undo", "s")
    assert saved.files() == before


def test_handouts_that_no_longer_show_the_scenario_are_printed_again(run, made):
    saved = made("survivor", "1")
    before = saved.files()
    run("reroll", "s", "person")
    Path("s/scenario.json").write_bytes(before["scenario.json"])
    run("lock", "s", "manner")
    assert saved.files()["gm.md"] == before["gm.md"]


def test_edits_at_once_are_all_kept(run, made):
    port = made("starport", "1", "--pack", STARPORT)
    command = [sys.executable, "-m", "generator", "edit", "s"]
    edits = [subprocess.Popen([*command, f"ships/{n}/name", f"Ship {n}"]) for n in (1, 2, 3)]
    assert [edit.wait() for edit in edits] == [0, 0, 0]
    assert all(f"Ship {n} is smuggling" in port.text() for n in (1, 2, 3))


def test_a_change_to_an_older_version_is_refused(library, made):
    made("survivor", "1")
    stale = library.open("s", version=library.open("s").version)
    library.open("s").reroll("manner")
    with pytest.raises(OutOfDateError):
        stale.reroll("person")


def interrupted(change, at, how):
    """Runs a change in a child process, and stops its write of that number. Gives its end."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    writes = count(1)

    def watch(event, arguments):
        is_write = event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir") or (
            event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        )
        if is_write and next(writes) == at:
            if how == "killed":
                os._exit(KILLED)
            raise OSError(28, "No space left on device")

    ending = 2
    try:
        sys.addaudithook(watch)
        change()
        ending = DONE if next(writes) <= at else REFUSED
    except (RuinwrightError, OSError):
        ending = REFUSED
    finally:
        os._exit(ending)


CHANGES = {
    "edit": lambda library: library.open("s").edit("person/name", "Max Steel", force=True),
    "undo": lambda library: library.open("s").undo(force=True),
    "render": lambda library: library.render("s", paper="a4", force=True),
    "new": lambda library: library.new("party", seed="2", out="s", formats=["md"], force=True),
}


STOPS = [("edit", "killed"), ("undo", "failed"), ("render", "killed"), ("new", "failed")]
STOPS += [("edit", "failed"), ("undo", "killed"), ("render", "failed"), ("new", "killed")]


@pytest.mark.parametrize(("name", "how"), [STOPS[number] for number in seeds(4, 8)])
def test_a_change_stopped_at_any_write_leaves_the_old_state_or_the_new(run, how, name):
    library, saved = Library(), Saved(Path("s"))
    library.new("survivor", seed="1", out="s", formats=["md", "html"])
    library.open("s").reroll("manner")
    Path("s/gm.md").write_text(saved.markdown() + "My own words.", "utf-8")
    shutil.copytree("s", "before")

    def state():
        """What a person sees, and how many steps undo can take."""
        return saved.files(), len(list(Path("s/.ruinwright/history").glob("*.json.gz")))

    old = state()
    CHANGES[name](library)
    new, outcomes = state(), set()
    for at in count(1):
        shutil.rmtree("s")
        shutil.copytree("before", "s")
        ending = interrupted(lambda: CHANGES[name](library), at, how)
        assert ending in (DONE, REFUSED, KILLED)
        assert saved.files()["scenario.json"] in (old[0]["scenario.json"], new[0]["scenario.json"])
        if how == "killed":
            run("explain", "s")
        assert state() in (old, new) and is_kept_somewhere(b"My own words")
        outcomes.add(state() == new)
        if ending == DONE:
            break
    assert at > 10 and outcomes == {False, True}


@pytest.mark.parametrize("batch", [(), ("--count", 1)])
def test_a_pdf_that_a_viewer_holds_open_loses_nothing(run, monkeypatch, batch):
    new = ("new", "survivor", *batch, "--out", "s")
    run(*new, "--seed", "1")
    before, replace = Saved(Path("s")).files(), os.replace

    def as_on_windows(source, target):
        if any(str(path).endswith("players.pdf") for path in (source, target)):
            raise PermissionError(13, "The file is being used by another process")
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    for command in (
        (*new, "--seed", "2", "--force"),
        ("reroll", "s/001" if batch else "s", "person"),
    ):
        assert "players.pdf" in run(*command, code=1).stderr
        assert Saved(Path("s")).files() == before


def test_a_forced_batch_keeps_the_users_files(run):
    run(*NEW, "--count", 3, "--out", "s")
    (notes,) = put("s/001/notes.md")
    run("new", "survivor", "--seed", "2", "--count", 2, "--format", "md", "--out", "s", "--force")
    assert Path(notes).read_bytes() == MINE
    assert Saved(Path("s/001"))("title") in Path("s/index.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("other", "what"), [(("--seed", "2"), "seed"), (("--pack", STARPORT), "packs")]
)
def test_a_batch_is_not_carried_on_by_another_run(run, other, what):
    run(*NEW, "--count", 1, "--out", "s")
    assert f"in its {what}" in run(*NEW, "--first", 2, "--out", "s", *other, code=1).stderr
    assert not Path("s/002").exists()


@pytest.mark.parametrize("words", ["€5", "7−1", "café", "“£”"])
def test_utf_8_is_read_as_utf_8(run, write, words):
    write(f"t:\n  rows: [{words}]")
    assert run("roll", "t", "--pack", "mine.yaml").stdout == f"{words}\n"


@pytest.fixture
def fleet(run, write):
    """Each of its ships has a folder of its own, as a town's blocks do."""
    write("# Fleet\n", "sea/templates/fleet.md.j2")
    write("# {{ name }}\n", "sea/templates/ship.md.j2")
    tables = """
        fleet:
          handout: {gm: fleet.md.j2}
          folders: [ships]
          fields: {ships: {use: ship, count: 2}}
        ship:
          handout: {gm: ship.md.j2}
          fields: {name: Gull}
    """
    write(tables, "sea/sea.yaml")
    run("new", "fleet", "--pack", "sea", "--seed", 1, "--format", "md", "--out", "s")


@pytest.mark.parametrize("command", [("edit", "s", "ships/1/name", "Tern"), ("render", "s")])
def test_undo_brings_back_a_file_in_a_parts_folder(run, fleet, command):
    page = Path("s/ships/1/gm.md")
    page.write_bytes(edited := page.read_bytes() + MINE)
    run(*command, "--force")
    assert MINE not in page.read_bytes()
    run("undo", "s")
    assert page.read_bytes() == edited
    assert "by hand" in run(*command, code=1).stderr


def test_what_undo_brings_back_writes_over_no_later_edit(run, fleet):
    page = Path("s/gm.md")
    page.write_bytes(page.read_bytes() + b"First.")
    run("render", "s", "--force")
    page.write_bytes(edited := page.read_bytes() + MINE)
    assert "by hand" in run("undo", "s", code=1).stderr
    assert page.read_bytes() == edited


def test_a_change_to_an_older_version_of_a_part_is_refused(library, fleet):
    ship = library.open("s/ships/1")
    stale = library.open("s/ships/1", version=ship.version)
    ship.expect(ship.version)
    ship.edit("name", "Tern")
    ship.edit("name", "Skua")
    with pytest.raises(OutOfDateError):
        stale.edit("name", "Auk")
    library.open("s").edit("ships/1/name", "Petrel")
    with pytest.raises(OutOfDateError):
        ship.edit("name", "Auk")
