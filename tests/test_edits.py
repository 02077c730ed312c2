"""Edits and renames, each through the command and on the printed page."""

import re
from pathlib import Path

import pytest
from reading import entries, first_building


def test_a_rename_is_followed_everywhere_even_under_a_lock(run, block):
    band, side = block("life/dispute/sides/1/band"), block("life/dispute/sides/1")
    run("lock", "s", "life/dispute/story")
    run("edit", "s", "life/dispute/sides/1/band", "the Tin Saints")
    run("edit", "s", f"buildings/{side['key']}/name", "<Guns|Grub>")
    assert "Tin Saints" in block.text() and r"\<Guns\|Grub\>" in block.markdown()
    assert band[4:] not in block.everything() and side["name"] not in block.everything()
    assert "<Guns" not in Path("s/maps/block.svg").read_text("utf-8")


@pytest.mark.usefixtures("blank_figures")
def test_typed_text_follows_renames_and_has_links(run, block):
    side = block("life/dispute/sides/1")
    leader, place = side["leader"], block("buildings/1")
    typed = f"{leader['name']} keeps a goat at {place['name']}. Ask {leader['short']} why."
    run("edit", "s", "life/rumours/1/said/text", typed)
    assert f"[{place['name']}](#1-" in block.markdown().replace("\\", "")
    run("edit", "s", f"buildings/{side['key']}/leader", "Max Steel")
    run("edit", "s", "buildings/1/name", "Goat Hall")
    assert "Max Steel keeps a goat at Goat Hall. Ask Max why." in block.text()
    assert "keeps a goat at [Goat Hall](#1-goat-hall)" in block.markdown()
    # The edit needs a leader there, so a reroll keeps one.
    run("reroll", "s", f"buildings/{side['key']}")
    assert "Max Steel keeps a goat" in block.text()


@pytest.mark.usefixtures("blank_figures")
def test_changing_one_word_of_a_sentence_keeps_its_references(run, block):
    path = "life/drifter/hidden"
    run("edit", "s", path, block(path).removesuffix(".") + ", or so they say.")
    was = block("life/drifter/person/gender")
    run("edit", "s", "life/drifter/person/gender", "man" if was == "woman" else "woman")
    assert block(path).startswith("He " if was == "woman" else "She ")
    assert block(path).endswith("or so they say.")


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("The Baron", "the Baron"),
        ("Father Ignatius Crow", "Father Crow"),
        ("Max Steel Jr.", "Max"),
        ("Big Jim Doyle", "Big Jim"),
        ("J. R. Ames", "J. R. Ames"),
        ("Zed", "Zed"),
    ],
)
def test_a_short_name_is_sensible_and_can_be_edited(run, write, made, name, short):
    write(
        """
        greeting:
          handout: greeting.md.j2
          fields:
            who: {use: person}
            line: ${who.first} is here. Ask ${who.first}.
        """,
        "p/p.yaml",
    )
    write("{{ who }}: {{ line }}", "p/greeting.md.j2")
    page = made("greeting", "1", "--pack", "p")
    run("edit", "s", "who/name", name)
    assert f"{name}: {short[0].upper()}{short[1:]} is here. Ask {short}." in page.text()
    run("edit", "s", "who/short", "Iggy")
    assert f"{name}: Iggy is here." in page.text()


def test_a_villain_may_be_called_the_baron(run, made):
    oneshot = made("oneshot", "o1", "--rules", "mutant-future")
    old = oneshot("villain")
    run("edit", "s", "villain/name", "The Baron")
    text = oneshot.everything()
    assert "The Baron" in text and "the The Baron" not in text and old["first"] not in text


@pytest.mark.parametrize(
    ("name", "called"),
    [
        ("The Roost", "The Roost"),
        ("Irma's house", "Irma's house"),
        ("Usher house", "the Usher house"),
    ],
)
@pytest.mark.usefixtures("blank_figures")
def test_a_place_knows_whether_it_takes_the(run, made, name, called):
    block = made("block", "7", "--district", "suburb", "--size", 4, "--rules", "mutant-future")
    house = first_building(block, kind="house")
    run("edit", "s", f"{house}/name", name)
    assert f" {called} ({house[-1]})" in block.text() and "the The" not in block.text()


@pytest.mark.usefixtures("blank_figures")
def test_a_name_that_is_taken_is_refused(run, block):
    refusal = run("edit", "s", "buildings/1/name", block("buildings/2/name"), code=1).stderr
    assert "already the name at buildings/2" in refusal


@pytest.mark.usefixtures("blank_figures")
def test_every_entry_prints_its_impression(run, block):
    longest = max(entries(block.markdown()).items(), key=lambda entry: len(entry[1]))[0]
    run("edit", "s", f"buildings/{longest}/impression", "It smells of oranges.")
    for building in block("buildings"):
        assert building["impression"] in block.entry(building["key"])


def test_storeys_agree_on_the_map_and_in_the_key(run, made):
    block = made("block", "7", "--size", 6, "--rules", "mutant-future")
    tower = first_building(block, kind="skyscraper")
    for wrong in ("3", "-3"):
        assert "6-21" in run("edit", "s", f"{tower}/storeys", wrong, code=1).stderr
    run("edit", "s", f"{tower}/storeys", "7")
    assert set(re.findall(r"(\d+) storeys", block.everything())) == {"7"}
    assert len(block(f"{tower}/tower/levels")) == 7


def test_an_edit_carries_through_or_is_refused_with_what_would_do(run, block):
    shop = first_building(block, state="empty", family="shop")
    for path, value, words in [
        (f"{shop}/status", "sleepy", "quiet, occupied"),
        (f"{shop}/loot/1/uses", "many", "a whole number"),
        (f"{shop}/stat", "x", "Did you mean"),
        (f"{shop}/ransacked", "true", f"Edit {shop}/status (quiet)"),
        (f"{shop}/heads", "3", f"{shop}/status"),
        (f"{shop}/trade", "church", "pharmacy"),
        ("life/noise/foes/creature", "Godzilla", "Atomic Zombie"),
        ("size", "5", "remove"),
    ]:
        refusal = run("edit", "s", path, value, code=1).stderr
        assert words in refusal and ".yaml" not in refusal
    run("edit", "s", f"{shop}/status", "ransacked")
    assert "1 search:" in block.entry(int(shop[-1])) and block(f"{shop}/state") == "ransacked"
    run("edit", "s", f"{shop}/status", "guarded")
    run("edit", "s", f"{shop}/guards/size", "9")
    assert re.search(r"\b(9|10) [A-Z]", block.entry(int(shop[-1])))


@pytest.mark.usefixtures("blank_figures")
def test_another_creature_brings_its_own_stats_and_odds(run, block):
    run("edit", "s", "life/noise/foes/number", "9")
    run("edit", "s", "life/noise/foes/creature", "burning zombie")
    assert re.search(r"9 Burning Zombies\*\* 4 hp.*\*Deadly \d+%\*", block.markdown())


def test_a_threat_keeps_its_sort_and_an_edit_that_no_page_shows_is_refused(run, made):
    made("hoard", "1", "--site", "subway station", "--rules", "mutant-future")
    assert "Reroll threat" in run("edit", "s", "threat/sort", "hazard", code=1).stderr
    assert "no page would show" in run("edit", "s", "owner", "Nobody", code=1).stderr


@pytest.mark.usefixtures("blank_figures")
def test_an_edit_goes_with_its_story_and_undo_brings_it_back(run, made):
    oneshot = made("oneshot", "o1", "--rules", "mutant-future")
    run("edit", "s", "premise/twist/text", "The butler did it.")
    run("edit", "s", "villain/name", "Ida Crane")
    told = run("reroll", "s", "premise").stdout
    assert "premise/twist/text" in told and "undo" in told
    assert "butler did it" not in oneshot.text() and "Ida Crane" in oneshot.text()
    run("undo", "s")
    assert "butler did it" in oneshot.text()


@pytest.mark.usefixtures("blank_figures")
def test_other_edits_stay_or_wait_for_their_part_to_come_back(run, block):
    shop = first_building(block, state="empty", family="shop")
    run("edit", "s", f"{shop}/name", "Mine")
    run("edit", "s", f"{shop}/status", "occupied")
    run("edit", "s", f"{shop}/leader/name", "Max Steel")
    run("reroll", "s", shop)
    assert "Mine" in block.entry(int(shop[-1])) and "Max Steel" in block.entry(int(shop[-1]))
    assert "gone for now" in run("edit", "s", f"{shop}/status", "quiet").stdout
    assert "Max Steel" not in block.text()
    run("edit", "s", f"{shop}/status", "occupied")
    assert "Max Steel" in block.entry(int(shop[-1]))
    run("reroll", "s", f"{shop}/name")
    assert block(f"{shop}/name") != "Mine"


def test_a_street_is_renamed_or_rerolled_by_itself(run, block):
    before, streets = block.text(), block("streets")
    for side in ("south", "north", "east"):
        run("edit", "s", f"streets/{side}", f"{side.title()}er Road")
        before = before.replace(streets[side], f"{side.title()}er Road")
    before = before.replace(streets["junction"], f"Souther & {streets['west'].split()[0]}")
    assert block.text().partition("Key to")[2] == before.partition("Key to")[2]
    assert block("title").startswith("Souther & ") and "SOUTHER ROAD" in block.everything().upper()
    streets = block("streets")
    run("reroll", "s", "streets/west")
    differing = [
        side for side in streets if side != "corner" and block(f"streets/{side}") != streets[side]
    ]
    assert differing == ["west", "junction"]


@pytest.mark.usefixtures("blank_figures")
def test_a_link_can_be_pointed_elsewhere(run, block):
    target = next(b for b in block("buildings") if b != block("life/drifter/near"))
    run("edit", "s", "life/drifter/near", f"buildings/{target['key']}")
    assert f"waits outside {target['text']}" in block.text()
    other = block("life/dispute/sides")[1]["_link"]
    assert "cannot point" in run("edit", "s", "life/dispute/sides/1", other, code=1).stderr


def test_a_decimal_takes_any_number_and_a_count_a_whole_one(run, write, made):
    write("# Sack\n\n{{ nails }} nails, {{ pounds }} lb.\n", "shed/templates/sack.md.j2")
    sack = "sack: {handout: {gm: sack.md.j2}, fields: {pounds: {rows: [1.5]}, nails: '${1d6}'}}"
    write(sack, "shed/shed.yaml")
    saved = made("sack", "1", "--pack", "shed")
    for typed, shown in (("2", "2"), ("2.50", "2.5"), ("4.0", "4")):
        run("edit", "s", "pounds", typed)
        assert f", {shown} lb." in saved.text()
    assert "It takes a whole number." in run("edit", "s", "nails", "2.5", code=1).stderr
