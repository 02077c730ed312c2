"""Rerolls, locks, notes and removals, each through the command and on the printed page."""

import json
import re
from pathlib import Path

import pytest
from reading import first_building

STARPORT = Path(__file__).parent / "fixtures" / "starport"


def story_of(building):
    leader = building["leader"] and building["leader"]["name"]
    return building["name"], building["state"], building["situation"]["hook"], leader


def test_a_reroll_says_what_changed_and_undo_takes_it_back(run, block):
    before, name = block.files(), block("buildings/3/name")
    assert f"buildings/3: {name} => " in run("reroll", "s", "buildings/3").stdout
    assert block("buildings/3/name") in block.text() and name not in block.everything()
    rerolled = block.entry(3)
    run("undo", "s")
    assert block.files() == before
    assert "nothing to undo" in run("undo", "s", code=1).stderr
    run("reroll", "s", "buildings/3")
    assert block.entry(3) != rerolled


@pytest.mark.usefixtures("blank_figures")
def test_a_locked_situation_stays_whole_when_its_building_is_rerolled(run, made):
    block = made("block", "7", "--size", 6)
    situation, name = block("buildings/3/situation"), block("buildings/3/name")
    run("lock", "s", "buildings/3/situation")
    run("reroll", "s", "buildings/3")
    assert block("buildings/3/situation") == situation and block("buildings/3/name") != name
    assert situation["look"] in block.entry(3) and situation["hidden"] in block.entry(3)


@pytest.mark.parametrize(("seed", "locked", "rerolled"), [("e1", 7, [4, 8]), ("e2", 6, [7, 7])])
@pytest.mark.usefixtures("blank_figures")
def test_a_locked_entry_stays_word_for_word_and_names_only_what_exists(
    run, made, seed, locked, rerolled
):
    block = made("block", seed)
    entry = block.entry(locked)
    run("lock", "s", f"buildings/{locked}")
    for key in rerolled:
        before = block(f"buildings/{key}")
        run("reroll", "s", f"buildings/{key}")
        assert block.entry(locked) == entry and block(f"buildings/{key}") != before
        for key_named in re.findall(r"\((\d+)\)", entry):
            assert f"{block(f'buildings/{key_named}/name')} ({key_named})" in entry
    assert "locked" in run("reroll", "s", f"buildings/{locked}/name", code=1).stderr
    run("unlock", "s", f"buildings/{locked}")
    leader = next(b for b in block("buildings") if b["heads"] and b["key"] >= locked)
    run("edit", "s", f"buildings/{leader['key']}/leader/name", "Max Steel")
    assert "Max Steel" in block.entry(leader["key"])
    assert not re.search(r"Max (?!Steel)[A-Z]", block.text())


@pytest.mark.usefixtures("blank_figures")
def test_a_change_that_a_lock_cannot_bear_is_refused_by_its_name(run, block):
    shop = first_building(block, state="empty")
    run("lock", "s", f"{shop}/situation")
    assert (
        f"{shop}/situation is locked"
        in run("edit", "s", f"{shop}/status", "guarded", code=1).stderr
    )


@pytest.mark.usefixtures("blank_figures")
def test_a_locked_twist_holds_its_story(run, made):
    oneshot = made("oneshot", "o1", "--rules", "mutant-future")
    told = [oneshot(f"premise/{part}") for part in ("twist", "truth")]
    run("lock", "s", "premise/twist")
    run("reroll", "s", "premise")
    assert [oneshot(f"premise/{part}") for part in ("twist", "truth")] == told


@pytest.mark.usefixtures("blank_figures")
def test_rerolling_one_building_changes_no_other_story(run, made):
    block = made("block", "e1", "--rules", "mutant-future")
    sides = [side["_link"] for side in block("life/dispute/sides")]
    for path in ("buildings/4", *sides):
        before = [story_of(building) for building in block("buildings")]
        run("reroll", "s", path)
        after = [story_of(building) for building in block("buildings")]
        differing = [
            key for key, pair in enumerate(zip(before, after, strict=True), 1) if len(set(pair)) > 1
        ]
        assert [f"buildings/{key}" for key in differing] == [path]


@pytest.mark.usefixtures("blank_figures")
def test_a_note_is_printed_at_its_part_and_stays(run, block):
    leader = block("life/dispute/sides/1/leader/name")
    run("note", "s", "buildings/3", "They left the *mule* here.")
    run("note", "s", "buildings/3/loot/1", "Taken.")
    run("note", "s", "life/rumours/4", f"Heard from {leader}.")
    run("note", "s", "/", "Session two.")
    run("reroll", "s", "buildings/3/situation", "life/rumours/4")
    run("remove", "s", "life/rumours/1")
    run("edit", "s", "life/dispute/sides/1/leader", "Max Steel")
    assert "Note They left the *mule* here." in block.entry(3) and ": Taken." in block.entry(3)
    assert re.search(r"(?m)^⚂ .* Note Heard from Max Steel\.$", block.text())
    assert "Session two." in block.text().partition("Key to")[0]
    assert "Note" not in block.text("players")
    run("note", "s", "buildings/3", "")
    assert "mule" not in block.text()
    run("undo", "s")
    assert "mule" in block.entry(3)


def test_a_note_is_printed_last_by_a_template_that_marks_no_parts(run, made):
    port = made("starport", "1", "--pack", STARPORT)
    run("note", "s", "ships/2", "Owes us fuel.")
    assert port.text().endswith(f"Note On {port('ships/2/name')}: Owes us fuel.")


@pytest.mark.usefixtures("blank_figures")
def test_a_list_closes_up_and_its_locks_and_edits_move_with_it(run, block):
    said = [rumour["said"]["text"] for rumour in block("life/rumours")]
    run("lock", "s", "life/rumours/4")
    run("edit", "s", "life/rumours/5/said/fact", "Nonsense.")
    run("remove", "s", "life/rumours/2")
    assert [rumour["said"]["text"] for rumour in block("life/rumours")] == [said[0], *said[2:]]
    assert said[1] not in block.text() and "⚅ They have heard nothing." in block.text()
    assert "life/rumours/3 is locked" in run("remove", "s", "life/rumours/3", code=1).stderr
    run("edit", "s", "danger", "low")
    run("reroll", "s", "life/rumours/1")
    assert len(block("life/rumours")) == 5 and block("life/rumours/4/said/fact") == "Nonsense."
    run("reroll", "s", "life/rumours")
    assert len(block("life/rumours")) == 6 and block("life/rumours/3/said/text") == said[3]


@pytest.mark.parametrize("key", range(1, 7))
def test_a_removed_building_leaves_an_empty_lot(run, block, key):
    before = block("buildings")
    run("remove", "s", f"buildings/{key}")
    assert before[key - 1]["name"] not in block.everything() and "Empty lot" in block.entry(key)
    assert f"({key})" not in block.text() and "cleared" in block.entry(key)
    for building in before:
        if building["key"] != key:
            assert building["name"] in block.entry(building["key"])
    run("reroll", "s", f"buildings/{key}")
    assert "Empty lot" not in block.everything() and block(f"buildings/{key}/situation")


def test_what_cannot_be_removed_is_refused(run, made):
    hoard = made("hoard", "1", "--rules", "mutant-future")
    assert "needs all its items" in run("remove", "s", "rooms/2", code=1).stderr
    assert "Remove loot/2" in run("remove", "s", "loot/2/name", code=1).stderr
    name = hoard("loot/2/name")
    run("remove", "s", "loot/2")
    assert name not in hoard.everything().lower()


@pytest.mark.usefixtures("blank_figures")
def test_explain(run, block):
    run("lock", "s", "buildings/3")
    assert re.search(r"buildings/3 .*\[locked\]", run("explain", "s").stdout)
    told = run("explain", "s", f"{first_building(block, family='shop')}/condition").stdout
    assert "1d10000 rolled" in told and "tables/atomic/shop_type.yaml:" in told


def test_one_item_of_a_no_repeat_list_leaves_its_siblings_alone(run, made):
    port = made("starport", "1", "--pack", STARPORT, "--berths", 3)
    for _ in range(6):
        before = [ship["name"] for ship in port("ships")]
        run("reroll", "s", "ships/1/name")
        after = [ship["name"] for ship in port("ships")]
        assert after[1:] == before[1:] and after[0] not in before


def test_a_rolled_parameter_is_the_same_for_every_field_that_reads_it(run, write, made):
    write(
        """
        inn:
          handout: inn.md.j2
          fields:
            guest: {use: guest}
        guest:
          params:
            coins: ${1d1000}
          fields:
            boast: Has ${coins}, and ${1d1000} at home.
            purse: ${coins}
        """,
        "p/p.yaml",
    )
    write("{{ guest.boast }} {{ guest.purse }}", "p/inn.md.j2")
    inn = made("inn", "1", "--pack", "p")
    for path in ("guest/boast", "guest/purse", "guest"):
        before = inn(path)
        run("reroll", "s", path)
        assert inn(path) != before and inn("guest/boast").startswith(f"Has {inn('guest/purse')},")


def test_what_is_first_rolled_during_a_change_lives_with_its_owner(run, write):
    pack = write("""
        stage:
          handout: stage.md.j2
          fields:
            light: {text: dark, choices: [dark, lit]}
            actor:
              fields:
                face: {fields: {nose: long}, on_demand: true}
            portrait: {when: light == "lit", fields: {face: "${actor.face}"}}
    """)
    write("# {{ light }}", "stage.md.j2")
    run("new", "stage", "--pack", pack, "--format", "md", "--out", "s")
    run("edit", "s", "light", "lit")
    root = json.loads(Path("s/scenario.json").read_bytes())["root"]
    assert root["portrait"]["face"] == {"_link": "actor/face"}
