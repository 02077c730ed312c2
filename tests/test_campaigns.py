"""A town remembers what the players did, and moves on."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest
from campaigns import Campaign, blocks_of, buildings_of
from house_rules import check_building
from reading import Saved, first_building, nodes, scenario_of, seeds

from generator import Library
from generator.store import subfolders

pytestmark = pytest.mark.usefixtures("blank_figures")

STARPORT = Path(__file__).parent / "fixtures" / "starport"
IS_FULL = len(seeds(0, 1)) > 0
SIZE, WEEKS = (9, 20) if IS_FULL else (2, 4)


@pytest.fixture
def town(made):
    return made("town", "1", "--blocks", 2)


def options_for(seed):
    return {"era": ("shortly", "long")[seed % 2], "tone": "mixed" if seed % 3 else "grim"}


def test_towns_stay_true_through_weeks_of_random_play(library):
    lively = won = 0
    for seed in (played := seeds(1, 100)):
        campaign = Campaign(library, "town", seed, blocks=SIZE, **options_for(seed))
        campaign.play(WEEKS)
        lively += campaign.weeks_of_change == WEEKS
        won += campaign.won_in is not None and campaign.won_in <= 10
    assert lively >= 0.9 * len(played) and won <= 0.1 * len(played)


@pytest.mark.parametrize("seed", seeds(1, 60))
def test_so_does_a_lone_block(library, seed):
    campaign = Campaign(library, "block", seed, hoard=seed % 2 == 0, size=6, **options_for(seed))
    campaign.play(3, most_deeds=5)


@pytest.mark.parametrize("seed", seeds(1, 50))
def test_a_towns_blocks_share_streets_and_repeat_nothing(library, seed):
    scenario = scenario_of(library, "town", seed + 1, blocks=SIZE)
    root, buildings = scenario.root, buildings_of(scenario.root)
    life = [block["life"] for block in blocks_of(root)]
    dealt = [
        *(node["name"] for node in nodes(scenario, "ruins.person", "ruins.building")),
        *(b["situation"]["hook"] for b in buildings),
        *(b["band"] for b in buildings if b["band"] and not b["holder"]),
        *(each["dispute"]["story"]["title"] for each in life),
        *(each["noise"]["menace"]["name"] for each in life),
        *(each["night"]["change"]["dawn"] for each in life),
        *(b["scene"]["hoard"]["threat"]["name"] for b in buildings if b["scene"]),
        *(block["title"] for block in root["blocks"]),
    ]
    assert not [name for name, times in Counter(dealt).items() if times > 1]
    for block, stop in zip(root["blocks"], root["layout"].json["stops"], strict=True):
        for side in ("north", "east", "south", "west"):
            assert block["streets"][side] == root["roads"][stop[side] - 1]["name"]
    for building in buildings:
        check_building(building, root)
    assert 3 <= len(root["factions"]) <= 5
    assert all(store["place"] in buildings for store in root["resources"])


def test_the_dead_are_succeeded_the_taken_gone_and_the_burnt_burnt(run, block):
    home = f"buildings/{block('life/dispute/sides/1/key')}"
    key, dead = block(f"{home}/key"), block(f"{home}/leader/name")
    hook = block(f"{home}/situation/hook")
    run("record", "s", f"{home}/leader", "killed")
    assert f"The players killed {dead}" in block.entry(key)
    assert block(f"{home}/leader/name") in block.entry(key).replace(dead, "")
    assert block("log")[0]["was"][f"{home}/situation/hook"] == hook

    run("edit", "s", f"{home}/leader/name", "Zed Quux")
    assert f"killed {dead}" in block.entry(key) and "Zed Quux took over" in block("log/2/text")

    loot = block(f"{home}/loot/1/name")
    run("record", "s", home, "looted")
    assert loot.lower() not in block.entry(key).lower()

    walls = [room["outline"] for room in block(f"{home}/inside/levels/1/rooms")]
    run("record", "s", home, "burnt")
    assert "burnt-out" in block.entry(key) and "Zed Quux" not in block.entry(key)
    assert [room["outline"] for room in block(f"{home}/inside/levels/1/rooms")] == walls
    run("reroll", "s", f"{home}/situation")
    assert block(f"{home}/condition") == "burnt-out" and not block(f"{home}/loot")


def test_a_wrong_event_is_refused_with_those_that_fit(run, block):
    home, before = first_building(block, state="guarded"), block.files()
    said = run("record", "s", home, "killed", code=1).stderr
    assert "looted, burnt" in said and f"It fits {home}/leader" in said
    assert "Did you mean burnt?" in run("record", "s", home, "burned", code=1).stderr
    assert "No event fits" in run("record", "s", f"{home}/name", "looted", code=1).stderr
    run("lock", "s", home)
    assert f"{home} is locked" in run("record", "s", home, "burnt", code=1).stderr
    run("undo", "s")
    assert "from 1 to 120" in run("advance", "s", "--days", 0, code=1).stderr
    assert block.files() == before


def test_the_same_play_gives_the_same_pages_and_undo_takes_it_all_back(run, town):
    first = town.files()
    steps = [("record", "s", "factions/1/leader", "killed"), ("advance", "s", "--days", 4)]
    played = []
    for _ in range(2):
        for step in steps:
            run(*step)
        played.append(town.files())
        for _ in steps:
            run("undo", "s")
        assert town.files() == first and not Path("s/sessions").exists()
    assert played[0] == played[1] and "sessions/1/players.md" in played[0]


def test_a_change_reaches_every_folder_that_shows_it_and_no_other(run, town):
    old, before = town("factions/1/name"), town.files()
    run("note", "s/blocks/2", "buildings/1", "They left the mule here.")
    changed = {name for name, content in town.files().items() if before[name] != content}
    assert changed == {"scenario.json", "blocks/2/scenario.json", "blocks/2/gm.md"}

    run("record", "s", "factions/1", "helped")
    run("advance", "s", "--days", 1)
    run("edit", "s", "factions/1/name", "the Tin Saints")
    pages = [path.read_text("utf-8") for path in Path("s").rglob("*.md")]
    assert not any(old[4:] in page for page in pages)
    assert "helped the Tin Saints" in Saved(Path("s/sessions/1")).text()

    shutil.copytree("s/blocks/1", "alone")
    run("reroll", "alone", "life/rumours/1")
    assert Saved(Path("alone"))("title") == town("blocks/1/title")


def test_a_page_edited_by_hand_refuses_the_whole_change(run, town):
    seat = town("factions/1/seat/address")
    page = Path("s/blocks", seat.split("(")[-1][0], "gm.md")
    page.write_text(page.read_text("utf-8") + "\nMine.\n", "utf-8")
    before = town.files()
    assert "edited by hand" in run("record", "s", "factions/1/seat", "burnt", code=1).stderr
    assert town.files() == before


def test_a_town_that_was_stopped_is_finished_by_the_same_command(library, town, monkeypatch):
    def stop(part, done, count):
        if done == 2:
            raise KeyboardInterrupt

    order = {"seed": "1", "out": "t", "options": {"blocks": 2}, "formats": ["md"]}
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Library, "_crew", subfolders.Crew(progress=stop))
        library.new("town", **order)
    assert Path("t/blocks/1/gm.md").exists() and not Path("t/blocks/2").exists()
    library.new("town", **order)
    assert Saved(Path("t")).files() == town.files()


def test_a_journey_takes_the_towns_quickest_routes(run, town):
    run("new", "journey", "--town", "s", "--from", 2, "--to", 1, "--format", "md", "--out", "j")
    journey, today = Saved(Path("j")), town("week/1")
    slowed = 2 if today["morning"] in ("rain", "storm") else 1
    assert journey("walk/minutes") == slowed * min(route["minutes"] for route in town("routes"))
    assert town("blocks/1/title") in journey.text() and today["evening"] in journey.text()


def test_a_batch_deals_no_situation_or_quarrel_twice(library):
    roots = [scenario_of(library, "block", "dealt", number, size=4).root for number in (1, 2, 3)]
    hooks = [b["situation"]["hook"] for root in roots for b in root["buildings"]]
    hooks += [root["pitch"] for root in roots]
    assert len(set(hooks)) == len(hooks)


def test_another_genre_plays_with_no_python(run):
    run("new", "busy-port", "--pack", STARPORT, "--seed", 1, "--format", "md", "--out", "s")
    port = Saved(Path("s"))
    ship, cargo = port("ships/1/name"), port("ships/1/cargo")
    run("record", "s", "ships/1", "seized")
    assert f"{ship}: impounded, with nothing" in port.text()
    assert "No event fits" in run("record", "s", "ships/1", "seized", code=1).stderr
    run("advance", "s", "--days", 4)
    assert f"{ship}: released" in port.text() and "Fees: 12" in port.text()
    assert Saved(Path("s/sessions/1"))("lines") == [
        f"Customs took the {cargo} from {ship}.",
        f"{ship} paid its fine.",
    ]
    assert json.loads(Path("s/scenario.json").read_bytes())["root"]["day"] == 4


def test_a_settled_quarrel_is_followed_by_one_that_has_not_been_dealt(run, write):
    rows = "".join(
        f"\n    - {{title: {title}, always: true, summary: S., one_wants: O., two_wants: T.,"
        " truth: U., ignored: I., stake: K.}"
        for title in ("First", "Second")
    )
    pack = write(f"two:\n  extends: quarrel\n  rows:{rows}")
    run("new", "block", "--seed", 15, "--pack", pack, "--format", "md", "--out", "s")
    block, titles = Saved(Path("s")), []
    for _ in range(3):
        titles.append(block("life/dispute/story/title"))
        run("record", "s", "life/dispute", "helped")
        assert "settled by the players" in block.text()
        run("advance", "s", "--days", 14)
    assert sorted(titles[:2]) == ["First", "Second"] and titles[2] not in titles[:2]
    assert f": {titles[1]}." in Saved(Path("s/sessions/1")).text()


def test_explain_tells_what_play_set_from_what_was_edited(run, made):
    made("busy-port", "1", "--pack", STARPORT)
    run("edit", "s", "ships/1/name", "Gull")
    run("record", "s", "ships/1", "seized")
    listed = run("explain", "s", "ships/1").stdout
    assert "Gull  [edited]" in listed and "impounded  [set in play]" in listed
    assert "set by an edit" in run("explain", "s", "ships/1/name").stdout
    assert "set in play" in run("explain", "s", "ships/1/state").stdout


def test_what_play_wrote_gains_the_fields_that_its_recipes_gain(run, write):
    def keep(more):
        write("# Gate", "keep/templates/keep.md.j2")
        write("# News", "keep/templates/gazette.md.j2")
        pack = f"""
            keep:
              handout: {{gm: keep.md.j2}}
              play: {{events: mishap, news: gazette}}
              fields: {{gate: {{fields: {{harm: null}}}}}}
            dent:
              fields: {{depth: 0{more and ", width: 1"}}}
            mishap:
              params: {{event: rammed, part: }}
              roll: event
              rows:
                rammed:
                  fields:
                    text: {"Wide by ${part.harm.width or 'nothing'}." if more else "Hit."}
                    changes: {{fields: {{of: "${{part}}", harm: "${{dent(depth=2)}}"}}}}
            gazette: {{handout: {{gm: gazette.md.j2}}, fields: {{name: News}}}}
        """
        return write(pack, "keep/keep.yaml").parent

    run("new", "keep", "--pack", keep(""), "--format", "md", "--out", "s")
    run("record", "s", "gate", "rammed")
    assert "Wide by nothing." in run("record", "s", "gate", "rammed", "--pack", keep("more")).stdout
