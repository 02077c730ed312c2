import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
import shapely
from house_rules import check_oneshot
from reading import (
    assert_well_printed,
    label_boxes,
    pdf_pages,
    pdf_text,
    scenario_of,
    seeds,
    sentences,
    sheets_of,
    squashed,
)
from ruamel.yaml import YAML

from generator import Library
from generator.render.pages.fold import spreads

ERAS = ["shortly", "long"]


@pytest.mark.parametrize("era", ERAS)
def test_the_house_rules_hold(library, era):
    for number in seeds(2, 500):
        rules = "mutant-future" if number % 7 == 0 else "all-out"
        options = {"era": era, "rules": rules, "party": 4 if number % 5 else number % 6 + 1}
        oneshot = scenario_of(library, "oneshot", number // 24, number % 24 + 1, **options)
        check_oneshot(oneshot, sheets_of(oneshot))


@pytest.mark.parametrize("era", ERAS[: len(seeds(1, 2))])
def test_twenty_in_a_row_are_all_different(library, era):
    for batch in seeds(1, 10):
        made = [
            scenario_of(library, "oneshot", batch, 20 + 7 * batch + n, era=era)
            for n in range(1, 21)
        ]
        premises = [oneshot.root["premise"] for oneshot in made]
        for part in ("title", "antagonist"):
            assert len({premise[part] for premise in premises}) == 20
        assert len({premise["twist"]["text"] for premise in premises}) == 20
        assert max(Counter(premise["structure"] for premise in premises).values()) <= 3
        shares = shares_of(made)
        print(f"{era}: mean {sum(shares) / len(shares):.1%}, most {max(shares):.1%}")
        assert sum(shares) / len(shares) < 0.05 and max(shares) <= 0.15


def shares_of(made):
    texts = [set(sentences(oneshot)) for oneshot in made]
    return [len(a & b) / min(len(a), len(b)) for a, b in combinations(texts, 2)]


@pytest.mark.parametrize("is_a_batch", [True, False][: len(seeds(0, 2))])
def test_a_hundred_are_a_hundred_adventures(library, is_a_batch):
    orders = [("c", n) if is_a_batch else (f"unrelated {n}",) for n in range(1, 101)]
    shares = shares_of(scenario_of(library, "oneshot", *order) for order in orders)
    assert sum(shares) / len(shares) < 0.06
    assert sum(share > 0.3 for share in shares) <= (0 if is_a_batch else len(shares) / 100)


def test_a_story_writes_its_vault_and_the_block_fills_the_rest(library):
    filled = []
    for number in range(1, 5):
        root = scenario_of(library, "oneshot", 0, 20 + number, era="shortly").root
        assert root["climax"]["vault"]["kit"] in root["premise"]["rooms"]
        ordinary = [place for place in root["buildings"] if not place["scene"]]
        stories = [place["situation"].type for place in ordinary]
        assert stories == ["ruins.situation"] * (2 - len(root["asides"]))
        filled += stories
        assert not any(faction["source"]["heads"] for faction in root["factions"])
    assert filled


def test_a_siege_is_drawn_shut_in_and_no_label_is_covered(library):
    gates = 0
    for number in seeds(3, 60):
        oneshot = scenario_of(library, "oneshot", number // 3, number % 3 + 1, structure="siege")
        figures, cordon = sheets_of(oneshot).figures, oneshot.root["cordon"]
        for svg in (figures["maps/block.svg"], figures["maps/block-players.svg"]):
            labels = list(label_boxes(svg))
            for (one, a), (other, b) in combinations(labels, 2):
                assert a.intersection(b).area < 1, f"{number}: {one} is over {other}"
            if cordon["gate"]:
                gate = dict(labels)[cordon["gate"].upper()]
                page = map(float, re.search(r'viewBox="(.*?)"', svg)[1].split())
                assert shapely.box(*page).contains(gate)
                gates += 1
    assert gates


@pytest.mark.parametrize(
    "left_out", [(), ("one_temper", "two_temper", "subjects", "asides", "rooms")]
)
def test_a_premise_may_be_written_whole(tmp_path, left_out):
    yaml = YAML(typ="safe")
    yaml.default_flow_style = False
    pack = yaml.load(Path(__file__).parent / "fixtures/whole-premise.yaml")
    row = pack["mine"]["rows"][0] | {"always": True}
    pack["mine"]["rows"] = [{column: row[column] for column in row if column not in left_out}]
    yaml.dump(pack, tmp_path / "mine.yaml")
    mine = scenario_of(Library([tmp_path / "mine.yaml"]), "oneshot", "s", 1, structure="siege")
    assert mine.root["premise"]["antagonist"] == "the Stranger"
    sheets = sheets_of(mine)
    check_oneshot(mine, sheets)
    assert sum(not place["scene"] for place in mine.root["buildings"]) == (2 if left_out else 0)
    assert "How it came about" not in sheets.documents["gm"].body


def test_a_story_keeps_out_whatever_would_settle_it(run):
    def drawn(what):
        return run("roll", what, "-n", 400, "--seed", 1).stdout

    kindly = 'faction(temper="kindly", subjects=[{}]).name'
    assert "Second Opinions" in drawn(kindly.format(""))
    cast = drawn(kindly.format('"medicine"'))
    assert not any(name in cast for name in ("Second Opinions", "Night Nurses", "Good Grandsons"))
    assert "kayak" in drawn("specialty_item")
    assert "kayak" not in drawn('specialty_item(subjects=["boats"])')


def test_a_house_bears_the_name_of_whoever_lives_there(library):
    made = (scenario_of(library, "oneshot", "s", n).root for n in range(1, 20))
    homes = (b for root in made for b in root["buildings"] if b["kind"] == "house" and b["heads"])
    for home in (next(homes), next(homes)):
        assert home["name"] == f"{home['leader']['last']} house"


def test_a_structure_can_be_asked_for(library):
    made = [
        scenario_of(library, "oneshot", "s", n, structure="heist").root["premise"]
        for n in (1, 2, 3)
    ]
    assert [premise["structure"] for premise in made] == ["heist"] * 3
    assert len({premise["antagonist"] for premise in made}) == 3


def test_the_street_in_the_story_is_the_one_outside_the_door(library):
    for number in range(1, 4):
        root = scenario_of(library, "oneshot", "s", number).root
        assert root["street"] == root["streets"][root["start"]["lot"]["facing"]]


def test_five_pages_impose_as_eight():
    assert spreads(5) == [(8, 1), (2, 7), (6, 3), (4, 5)]


@pytest.mark.parametrize(("paper", "size"), [("letter", (396, 612)), ("a4", (420, 595))])
@pytest.mark.parametrize("number", seeds(1, 20))
def test_a_booklet_prints_and_folds(library, tmp_path, paper, size, number):
    options = {"era": ERAS[paper == "a4"]}
    library.new(
        "oneshot", seed="print", number=number + 1, options=options, out=tmp_path, paper=paper
    )
    pages, sides = pdf_pages(tmp_path / "gm.pdf"), pdf_pages(tmp_path / "gm-fold.pdf")
    assert len(pages) in (12, 16) and len(sides) == len(pages) / 2
    assert pages[0].get_size() == pytest.approx(size, abs=1)
    assert "In five minutes".upper() in pdf_text(pages[1])
    for side, pair in zip(sides, spreads(len(pages)), strict=True):
        for half, page in enumerate(pair):
            found = side.get_textpage().get_text_bounded(
                half * size[0], 0, (half + 1) * size[0], size[1]
            )
            assert sorted(squashed(found)) == sorted(squashed(pdf_text(pages[page - 1])))
    assert "The trail".upper() in pdf_text(pages[1])
    for sheet, least_fill in (("gm", 0.5), ("players", 0.25), ("props", 0.25)):
        assert_well_printed(tmp_path / f"{sheet}.pdf", least_fill)


def test_a_side_building_names_only_neighbors_who_have_a_home(library):
    """This story puts somebody who lives nowhere into one of its buildings."""
    buildings = scenario_of(library, "oneshot", 9001).root["buildings"]
    assert any(b["leader"] and not b["leader"].get("home") for b in buildings)
    assert all(b["friend"]["home"] for b in buildings if b.get("friend"))
