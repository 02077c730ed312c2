"""Every building can be entered, and its key agrees with its plan."""

import re
from collections import Counter
from itertools import accumulate

import pytest
from reading import prose, scenario_of, seeds, sheets_of
from site_rules import check_hoard_inside, check_site, is_usable

from generator.scenario.data import Data, Written
from generator.scenario.tree import record
from generator.site.building.damage import damage_building
from generator.site.building.floors import lay_out_floors
from generator.site.building.forms import shape_building
from generator.site.building.grids import Grid
from generator.site.reading.furnishings import furnishings_of
from generator.site.reading.props import Scene
from generator.site.reading.schemes import read_scheme
from generator.site.shapes import corners_of
from generator.site.story.dressing import MARKS
from generator.site.story.staging import stage_site

CONDITIONS = ["mostly intact", "securely barricaded", "shambles", "burnt-out", "rubble"]
UPKEEP = record(
    "upkeep", doors="shut", windows="shut", upper_windows="shut", locks="locked", mess=None
)
HUT = """
    mine:
      extends: ruins.schemes
      data:
        hut:
          for: [church]
          always: true
          ground:
            map: |
              ft  14  14
              12  A   B
              12  C   D
              20  E   E
            rooms: {A: office, B: pantry, C: office, D: stockroom, E: waiting room}
            doors: street-E, E-C, E-D, C-A, D-B
"""
ROWS = """
    mine:
      extends: ruins.situation
      rows:
        - hook: Listed.
          look: Something bubbles.
          props: still (vat) in cellar
        - hook: Unlisted.
          look: A piano stands out back.
    staged:
      params: {hook: Listed.}
      fields:
        place:
          use: ruins.building
          set: {situation: "${ruins.situation(hook=hook)}"}
        inside:
          fields: {site: "${place.inside.site}"}
"""


@pytest.fixture(scope="module")
def data(library):
    names = ("schemes", "floor_plans", "room_types", "furniture")
    return [Data(library._shelf.catalog.get(f"ruins.{name}").entries) for name in names]


def walls(inside):
    return [[room["outline"] for room in level["rooms"]] for level in inside["levels"]]


def test_every_trade_kind_and_hoard_site_has_schemes_of_its_own(library, data):
    uses = Counter(use for scheme in data[0].json.values() for use in scheme["for"])
    kinds = {kind for kind, _ in library.odds("atomic.building_kind")}
    sites = {site for site, _ in library.odds("hoard_site.site")}
    wanted = {*library.roll("shop_trades"), *sites, *(k for k in kinds if "shop" not in k)}
    assert not wanted - uses.keys()
    families = [set(scheme["for"]) for scheme in data[0].json.values()]
    assert all(
        len(family & {"diner", "bank", "gas station", "pharmacy"}) < 2 for family in families
    )


def test_every_scheme_can_be_built_and_walked_through(data):
    schemes, floor_plans, *furnishings = data
    for name, scheme in schemes.json.items():
        alone = Data(Written(schemes.json.source))
        alone.json[name] = scheme
        storeys = 1 if scheme.get("storeys") == 1 else 3
        form = shape_building(None, scheme["for"], storeys, alone, *furnishings, name)
        floors = lay_out_floors(form, storeys, None, alone, floor_plans, *furnishings, name)
        harm = damage_building(form, floors, "none", "shut", name)
        scenes = ["floor 2 as shops; floor 3 as hotel" if "floors" in scheme else ""]
        site = stage_site(form, floors, harm, UPKEEP, storeys, scenes, *furnishings, name)
        assert not floors.json["flaws"], name
        check_site(form.json, site.json)


def test_every_room_is_of_use_with_its_scheme_at_its_smallest(data):
    kit = furnishings_of(*data[2:])
    for name in data[0].json:
        ground = read_scheme(data[0].json, name, kit.room_types).ground
        lines = ([0, *accumulate(t.least for t in ts)] for ts in (ground.across, ground.deep))
        grid = Grid(*lines)
        for letter, types in ground.rooms.items():
            outline = grid.points(corners_of(ground.squares(letter)))
            assert all(is_usable({"type": type, "outline": outline}) for type in types), name


def test_a_roof_over_a_smaller_upper_floor_keeps_its_cut_corners(data):
    schemes, floor_plans, *furnishings = data
    alone = Data(Written(schemes.json.source))
    alone.json["city hall"] = schemes.json["city hall"]
    form = shape_building(None, ["government office"], 2, alone, *furnishings, 1)
    floors = lay_out_floors(form, 2, None, alone, floor_plans, *furnishings, 1)
    harm = damage_building(form, floors, "none", "shut", 1)
    site = stage_site(form, floors, harm, UPKEEP, 2, ["crate in roof"], *furnishings, 1)
    assert site.json["levels"][-1]["sort"] == "roof"
    check_site(form.json, site.json)


def test_a_leak_has_water_though_there_is_no_cellar(data):
    schemes, floor_plans, *furnishings = data
    form = shape_building(None, ["dump"], 1, schemes, *furnishings, 1)
    floors = lay_out_floors(form, 1, None, schemes, floor_plans, *furnishings, 1)
    harm = damage_building(form, floors, "leak", "shut", 1).json["levels"]
    assert "cellar" not in harm and harm["ground"][0]["kind"] == "flood"


def test_a_door_says_no_more_than_its_state_if_the_story_speaks_of_doors(library):
    told = 'situation(hook="Someone is losing at checkers.", state="empty")'
    assert (
        library.roll(f'doorway("back door", "shut", "intact", speaks_of_doors({told}))') == "Shut."
    )


def test_every_row_names_only_furniture_that_can_be_drawn(library, data):
    texts = [
        line.split("props:", 1)[1].strip().strip("'\"")
        for file in library._shelf.catalog.packs["ruins"].path.rglob("*.yaml")
        for line in file.read_text("utf-8").splitlines()
        if re.match(r"\s+(far_)?props: (?!null|\$)", line)
    ]
    assert len(texts) > 1200
    for text in texts:
        for clause in Scene.read(text).things.values():
            assert clause.piece in (*MARKS, "flood", "fire", *data[3].json), text


def test_rerolling_an_inside_gives_another_layout_for_the_same_story(blank_figures, block, run):
    before, entry = block("buildings"), block.entry(3)
    run("reroll", "s", "buildings/3/inside")
    after = block("buildings")
    old, new = before[2].pop("inside"), after[2].pop("inside")
    assert before == after and block.entry(3) == entry
    assert old["footprint"] == new["footprint"] and walls(old) != walls(new)


def test_a_new_condition_changes_the_damage_and_keeps_the_walls(blank_figures, block, run):
    first, seen = block("buildings/1/inside"), set()
    for condition in CONDITIONS:
        run("edit", "s", "buildings/1/condition", condition)
        inside = block("buildings/1/inside")
        assert inside["floors"] == first["floors"] and walls(inside)[0] == walls(first)[0]
        ground = inside["site"]["levels"][0]
        seen.add(str([ground["damage"], [opening["state"] for opening in ground["openings"]]]))
        assert condition in block.markdown("inside").split("## **1**")[1][:200]
    assert len(seen) == len(CONDITIONS)


def test_a_rename_reaches_the_key_and_the_plan(painted_plans, block, run):
    place = next(building for building in block("buildings") if building["heads"])
    run("edit", "s", f"buildings/{place['key']}/leader/name", "Zelda Quux")
    assert "Zelda Quux" in block.markdown("inside")
    assert b">Zelda<" in block.files()[f"maps/inside-{place['key']}.svg"]
    assert b"Zelda" not in block.files()[f"maps/plan-{place['key']}.svg"]


def test_a_locked_building_does_not_hold_on_to_the_refuge(blank_figures, block, run):
    site = block("life/haven")["site"]["_link"]
    run("lock", "s", site)
    kept = block(f"{site}/inside")
    for _ in range(4):
        run("reroll", "s", "life/haven")
        assert block(f"{site}/inside") == kept
        assert prose(block.markdown("inside")).count("Refuge ") == 1


def test_the_players_plans_hold_no_names_or_secrets(library, painted_plans):
    for seed in seeds(2, 40):
        block = scenario_of(library, "block", seed, district="suburb", size=4)
        sheets = sheets_of(block)
        levels = {
            (level["zone"] or level["name"]).upper()
            for building in block.root["buildings"]
            for level in building["inside"]["site"].json["levels"]
            if not level["secret"]
        }
        for name in re.findall(r"\((maps/.*)\)", sheets.documents["props"].body):
            svg = sheets.figures[name]
            assert "#d43d1a" not in svg
            assert set(re.findall(r">([^<]+)</text>", svg)) <= {*levels, "N", "1 square = 5 ft"}


def test_every_floor_of_a_standing_tower_is_in_its_key(library):
    for seed in seeds(8, 100):
        scenario = scenario_of(library, "skyscraper", seed)
        building = scenario.root["building"]
        text = prose(sheets_of(scenario).documents["inside"].body)
        keyed = {int(number) for number in re.findall(r"\b(\d+)(?:st|nd|rd|th)(?: floor)?,", text)}
        assert building["wrecked"] or keyed >= set(range(2, building["storeys"] + 1))


@pytest.mark.parametrize("seed", [2456, 3429])
def test_a_stool_that_stands_askew_leaves_the_way_clear(library, seed):
    era = "long" if seed % 2 else "shortly"
    check_hoard_inside(scenario_of(library, "hoard", seed, era=era, rules="mutant-future").root)


def test_a_way_by_the_roof_stops_above_a_lair_in_the_cellar(library):
    scenario = scenario_of(library, "hoard", 10003, era="long", tone="mixed")
    check_hoard_inside(scenario.root)
    site = scenario.root["inside"]["site"].json
    assert [room["number"] for room in site["levels"][1]["rooms"]] == ["5", "3", "4"]
    assert "**Leaning sign**, down to 2 and on to 4." in sheets_of(scenario).documents["gm"].body


def test_a_pack_can_add_a_scheme(pack):
    hoard = scenario_of(pack(HUT), "hoard", 1, site="church")
    assert hoard.root["inside"]["floors"].json["scheme"] == "hut"
    check_hoard_inside(hoard.root)


SCHEME_FAULTS = [
    ("B: pantry", "B: pantree", 13, "unknown room type pantree"),
    ("12  C   D", "12  C", 8, "cannot read this map"),
    ("20  E   E", "20  E   A", 8, "room A must be one piece"),
    ("E-D,", "E-Z,", 14, "unknown room Z"),
    ("street-E, ", "", 14, "it needs a street door"),
    ("street-E", "street-A", 7, "the street door does not face the street"),
    ("always: true", "allways: true", 6, "unknown key allways"),
]


def test_a_fault_in_a_scheme_is_told_with_its_line(write, run):
    for number, (old, new, _, _) in enumerate(SCHEME_FAULTS):
        text = HUT.replace(old, new).replace("hut:", f"hut {number}:")
        pack = write(text.replace("mine:", f"mine{number}:"), f"huts/{number}.yaml").parent
    said = run("check", "--pack", pack, code=1).output
    for number, (_, _, line, message) in enumerate(SCHEME_FAULTS):
        assert re.search(f"{number}.yaml:{line}: .*{message}", said), said


def test_a_row_gets_the_props_that_it_lists_or_else_those_that_its_words_name(pack):
    library = pack(ROWS)
    for hook, wanted in {"Listed.": {"cellar": "still"}, "Unlisted.": {"yard": "piano"}}.items():
        site = library.roll(f'staged(hook="{hook}").inside')["site"]
        cellar = [t["label"] for room in site["levels"][1]["rooms"] for t in room["things"]]
        found = {"cellar": cellar, "yard": [thing["label"] for thing in site["yard"]]}
        assert all(label in found[place] for place, label in wanted.items())


def test_a_fault_in_a_rows_props_is_told_with_its_line(write, run):
    faults = {
        "stil (vatt) in cellar": "no furniture named vatt",
        "still (vat) in celar": "cannot be in celar",
        "a still": 'cannot read the prop "a still"',
    }
    rows = "".join(f"    - {{hook: H, look: L, props: {props}}}\n" for props in faults)
    path = write(f"mine:\n  extends: ruins.situation\n  rows:\n{rows}")
    said = run("check", "--pack", path, code=1).output
    for line, message in enumerate(faults.values(), 4):
        assert re.search(f"mine.yaml:{line}: .*{message}", said), said


def test_a_table_that_replaces_ours_need_not_know_of_props(pack):
    library = pack("""
        mine:
          replaces: ruins.way
          columns: [label, through, text]
          rows:
            - [Mouse hole, floor, Too small for most.]
    """)
    assert "Mouse hole" in sheets_of(scenario_of(library, "hoard", 1)).documents["gm"].body


def test_a_note_is_printed_at_its_room_and_follows_it_through_a_reroll(blank_figures, block, run):
    rooms = block("buildings/3/inside/levels/1/rooms")
    run("note", "s", f"buildings/3/inside/levels/1/rooms/{len(rooms)}", "The mule is here.")
    for _ in range(3):
        line = next(ln for ln in block.markdown("inside").split("\n") if "The mule" in ln)
        inside = block("buildings/3/inside")
        names = [room["name"] for level in inside["levels"] for room in level["rooms"]]
        if rooms[-1]["name"] not in names:
            assert not line.startswith("- ")
            break
        assert f"**{rooms[-1]['name'].capitalize()}**" in line
        run("reroll", "s", "buildings/3/inside")


def test_a_shop_that_is_given_more_storeys_gets_a_floor_above(blank_figures, block, run):
    key = next(b["key"] for b in block("buildings") if b["kind"] == "shop" and not b["wrecked"])
    run("edit", "s", f"buildings/{key}/storeys", 3)
    names = [level["name"] for level in block(f"buildings/{key}/inside/levels")]
    assert "3rd floor (2nd alike)" in names


def test_ways_that_come_down_into_one_room_are_drawn_apart(pack):
    ways = "; ".join(f"way {number} by roof to main" for number in range(1, 6))
    library = pack(f"sieve: {{fields: {{inside: {{use: inside, with: {{scenes: [{ways}]}}}}}}}}")
    site = library.roll("sieve", seed="1")["inside"]["site"]
    spots = [(way["level"], *way["at"]) for way in site["ways"] if way["through"] == "roof"]
    assert len(set(spots)) == len(spots) == 5
