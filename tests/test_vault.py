"""A scenario as an Obsidian vault."""

import re
import shutil
from pathlib import Path

import pytest
from online_rules import as_read, check_journal, check_nothing_is_left_out, check_vault
from PIL import Image

from generator.render.drawing.canvas import Canvas
from generator.render.online import tokens, uvtt, vault

pytestmark = pytest.mark.usefixtures("blank_figures")

FIXTURES = Path(__file__).parent / "fixtures/format-1"
VAULT = Path("vault")


@pytest.fixture
def export(run):
    def export(folder="s", out=VAULT):
        run("export", folder, "--to", "obsidian", "--out", out)
        return check_vault(out)

    return export


def words_of(notes):
    return " ".join(as_read(text) for _, text in notes.values())


def unfolded(text):
    return re.sub(r"(?m)^> \[!.*(\n>.*)*", "", text)


def test_a_town_that_has_been_played(made, run, export, library, monkeypatch):
    made("town", "1", "--blocks", 2)
    town = library.open("s")
    late = town.part("factions/1/leader/name").value
    town.record("factions/1/leader", "killed")
    town.advance(1)
    notes, root = export(), town.data()["root"]
    assert late not in notes
    sheets = [*Path("s").rglob("gm.md"), *Path("s").rglob("inside.md")]
    assert len(sheets) == 6
    check_nothing_is_left_out(sheets, words_of(notes))
    tags = [properties["tags"][0] for properties, _ in notes.values()]
    assert [tags.count(tag) for tag in ("town", "block", "faction", "week", "building")] == [
        *(1, 2, len(root["factions"]), 1),
        sum(len(block["buildings"]) for block in root["blocks"]),
    ]
    name = root["factions"][0]["name"]
    faction, text = notes[name[0].upper() + name[1:]]
    assert (faction["standing"], "![[leader-1-" in text) == (-3, True)
    seat, leader = notes[faction["seat"][2:-2]][0], notes[faction["leader"][2:-2]][0]
    assert (seat["leader"], leader["place"]) == (faction["leader"], faction["seat"])
    assert f"killed {late} at {faction['seat'][:-2]}|" in notes[f"{root['title']}, week 1"][1]

    alone = export("s/blocks/2", Path("one"))
    assert {name for name in alone if name[0].isdigit()} == {n for n in notes if n[:2] == "2."}

    # Painting is most of the cost, and is tested on a block.
    for module in (uvtt, tokens):
        monkeypatch.setattr(module, "to_picture", lambda *_: Image.new("RGB", (280, 280)))
    monkeypatch.setattr(uvtt, "_painted", lambda _: Canvas(9, 9))
    files = town.export("uvtt", "table")
    assert len({path.name for path in files}) == len(files)
    assert [p.parent.name for p in files if p.match("*street*.png")] == ["block-1", "block-2"]
    assert f"{root['title']}, week 1" in check_journal(Path("table/foundry-journal.json"))


def test_secrets_are_folded(block, export, library):
    notes, root = export(), library.open("s").data()["root"]
    everything = " ".join(text for _, text in notes.values())
    in_sight = as_read(unfolded(everything))
    secrets = [place["situation"]["hidden"] for place in root["buildings"]]
    secrets += [root["life"]["drifter"]["hidden"], root["life"]["dispute"]["story"]["truth"]]
    secrets += [rumor["said"]["fact"] for rumor in root["life"]["rumours"]]
    for secret in filter(None, secrets):
        assert secret in " ".join(as_read(everything).split())
        assert secret not in " ".join(in_sight.split())
    third = next(text for name, (_, text) in notes.items() if name.startswith("3 "))
    assert "![[inside-3-" in third
    assert not re.search(r"(?<!!)\[\[", notes[f"{root['title']}, handouts"][1])


def test_hostile_names_stay_text(block, export, library):
    scenario = library.open("s")
    places = scenario.data()["root"]["buildings"]
    leaders = [f"buildings/{place['key']}/leader" for place in places if place["leader"]]
    names = {
        "title": "CON",
        "buildings/1/name": "../[[Guns|Grub]] #1 ^x %%a%% <b>$5",
        "buildings/2/name": "名" * 60,
        f"{leaders[0]}/name": "con",
        f"{leaders[1]}/name": "[[?]]",
        "life/drifter/person/name": 'Al "*Ace*" O\\Day.md',
    }
    for path, name in names.items():
        scenario.edit(path, name)
    notes = export()
    check_nothing_is_left_out([Path("s/gm.md"), Path("s/inside.md")], words_of(notes))
    assert {"The CON", "The con 2", "Unnamed", "Al Ace O Day md"} <= set(notes)


def test_exporting_again_keeps_the_users_work_and_drops_our_stale_notes(block, run, export):
    export()
    first, second, third = (next(VAULT.glob(f"Buildings/{key} *")) for key in (1, 2, 3))
    mine = [first, second, VAULT / "Buildings/4 The Roost.md", VAULT / ".obsidian/app.json"]
    for path in mine:
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
    run("note", "s", "buildings/1", "Something new.")
    run("remove", "s", "buildings/3")
    for key, name in ((2, "The Nest"), (4, "The Roost")):
        run("edit", "s", f"buildings/{key}/name", name)
    for _ in range(2):
        said = run("export", "s", "--to", "obsidian", "--out", VAULT).stderr
        assert re.findall(r"Kept your (.*\.md)\.", said) == [str(first), str(mine[2])]
        assert [path.read_text() for path in mine] == ["mine"] * 4
    assert not third.exists()
    for path in mine:
        path.unlink()
    assert "Something new." in export()[first.stem][1]


def test_markdown_that_was_edited_by_hand_is_what_the_vault_says(made, export):
    made("hoard", "3")
    sheet = Path("s/gm.md")
    edited = sheet.read_text("utf-8").replace("## Ways in", "![A sketch](mine.png)\n\n## Doors")
    sheet.write_text(edited, "utf-8")
    assert "A sketch\n\nDoors" in re.sub(r"\n+", "\n\n", words_of(export()))


def test_a_one_shot_of_format_1(export, monkeypatch):
    monkeypatch.setattr(vault, "draw", lambda *_: Canvas(9, 9).svg())
    shutil.unpack_archive(FIXTURES / "oneshot.zip", "s")
    notes = export()
    assert any("## The finale" in text for name, (_, text) in notes.items() if name[0].isdigit())
    tags = [properties["tags"][0] for properties, _ in notes.values()]
    assert "building" in tags and tags.count("faction") == 2


def test_a_users_recipe_whose_folders_are_not_blocks(write, run, export):
    write(
        """
        estate:
          handout: page.md.j2
          folders: [caches, sheds]
          fields:
            name: Estate
            caches: {use: ruins.hoard, count: 1}
            sheds: {use: mine.building, count: 1}
        building: {handout: page.md.j2, fields: {name: Shed}}
        """,
        "mine/mine.yaml",
    )
    write("# {{ name }}\n\nIt stands.", "mine/templates/page.md.j2")
    run("new", "estate", "--seed", 3, "--pack", "mine", "--format", "md", "--out", "s")
    listed = re.findall(r"\[\[(.*)\]\]", export()["Estate"][1].partition("## Parts")[2])
    assert len(listed) == 2 and "Shed" in listed
    assert {path.stem for path in VAULT.glob("Parts/*")} == set(listed)
