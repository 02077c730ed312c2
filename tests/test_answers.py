"""What a block has for the players' second question: people, prices, nights and supplies."""

import re
from statistics import mean

import pytest
from reading import nodes, scenario_of, seeds, sheets_of

from generator.engine.luck import KeptLuck
from generator.packs.describe import row_id, wording
from generator.packs.model import Table

TONED = (
    "situation quarrel tie encounter night_encounter nightfall rumour menace fixture floor threat"
)


def rows_of(library, *names):
    return [row for name in names for row in library._shelf.catalog.get(f"ruins.{name}").rows]


def condition(row):
    return row.when.written if row.when else ""


def test_every_row_has_a_part_for_each_person_whom_it_names(library):
    for row in rows_of(library, "situation", "encounter", "night_encounter", "menace", "threat"):
        fields = dict(row.result.target.fields)
        cast, said = wording(fields.pop("cast")), " ".join(map(wording, fields.values()))
        named = set(re.findall(r"\$\{(?:cap\()?(leader|second|stranger)\b", said))
        assert named <= set(re.findall(r"who: \$\{(\w+)\}", cast)), row_id(row)


def test_every_specialty_item_does_something_of_its_own(library):
    names = [wording(row.result) for row in rows_of(library, "specialty_item")]
    uses = [library.roll("use_of", settings={"name": name}) for name in names]
    assert all(uses) and len(set(uses)) == len(uses)


@pytest.mark.parametrize("table", ["impression", "opening"])
def test_whatever_the_players_are_told_has_a_cause(library, table):
    for row in (row for keyed in rows_of(library, table) for row in keyed.result.target.rows):
        assert library.roll("cause_of", settings={"words": wording(row.result)}), row.source


def test_no_row_of_the_long_era_speaks_of_fresh_fallout(library):
    fresh = re.compile(r"(?i)black rain|fallout (?:is|has|drifts|falls|sifts|settles|lies)")
    for table in library._shelf.catalog.everything():
        for row in table.rows if isinstance(table, Table) and table.id[:6] == "ruins." else ():
            if not table.roll and "shortly" not in condition(row):
                printed = re.sub("rules_out: [^;]*", "", wording(row.result))
                assert not fresh.search(printed), row.source


@pytest.mark.parametrize("name", TONED.split())
def test_about_half_of_what_is_dealt_is_grim_and_in_grim_all_of_it(library, name):
    what = "building.situation" if name == "situation" else name
    is_grim = {row_id(row): "tone" not in condition(row) for row in rows_of(library, name)}

    def share(tone):
        request = library._shelf.request(what, {"tone": tone})
        ways = (request.start(KeptLuck(str(n))).read().way for n in range(80))
        return mean(is_grim[way[-1]] for way in ways)

    assert 0.3 <= share("mixed") <= 0.7 and share("grim") == 1


@pytest.mark.parametrize("era", ["shortly", "long"])
def test_prices_are_in_scrap_long_after_and_in_kind_shortly_after(library, era):
    for stall in library.rolls("stall", 10, seed="s", settings={"era": era}):
        assert len({good["item"]["name"] for good in stall["goods"]}) == 3
        assert all(("scrap" in good["price"]) == (era == "long") for good in stall["goods"])


def test_fallout_is_cut_by_what_stands_and_has_gone_long_after(library):
    for seed in seeds(2, 40):
        block = scenario_of(library, "block", seed, era=["shortly", "long"][seed % 2], size=4)
        outside = block.root["sky"]["intensity"]
        for briefing in nodes(block, "ruins.briefing"):
            assert bool(briefing["fallout"]) == bool(outside)
            assert all(int(n) < outside for n in re.findall(r"\d+", briefing["fallout"] or ""))
        assert ("Fallout**" in sheets_of(block).documents["inside"].body) == bool(outside)


@pytest.mark.usefixtures("blank_figures")
def test_what_people_know_follows_a_rename_and_a_removal(run, block):
    about = block("life/drifting")["about"]["_link"]
    run("edit", "s", f"{about}/name", "Quux Depot")
    assert re.search(r"Knows [^.]*Quux Depot", block.text("inside"))
    run("remove", "s", about)
    assert "Quux Depot" not in block.everything()


def test_a_stall_sells_nothing_twice_even_when_its_deck_runs_out(pack):
    library = pack("market: {fields: {stalls: {use: stall, count: 30, with: {sells: fuel}}}}")
    for stall in library.roll("market", seed="1")["stalls"]:
        assert len({goods["item"]["name"] for goods in stall["goods"]}) == 3
