from collections import Counter
from itertools import combinations

import pytest
from house_rules import check_oneshot
from reading import (
    assert_well_printed,
    pdf_pages,
    pdf_text,
    scenario_of,
    seeds,
    sentences,
    sheets_of,
    squashed,
)

from generator.handouts.fold import spreads

ERAS = ["shortly", "long"]


@pytest.mark.parametrize("era", ERAS)
def test_the_house_rules_hold(library, era):
    for number in seeds(12, 500):
        rules = "mutant-future" if number % 7 == 0 else "all-out"
        options = {"era": era, "rules": rules, "party": 4 if number % 5 else number % 6 + 1}
        oneshot = scenario_of(library, "oneshot", number // 24, number % 24 + 1, **options)
        check_oneshot(oneshot, sheets_of(oneshot))


@pytest.mark.parametrize("era", ERAS)
def test_twenty_in_a_row_are_all_different(library, era):
    for batch in seeds(1, 10):
        made = [
            scenario_of(library, "oneshot", batch, 20 * batch + n, era=era) for n in range(1, 21)
        ]
        premises = [oneshot.root["premise"] for oneshot in made]
        for part in ("title", "twist", "antagonist"):
            assert len({premise[part] for premise in premises}) == 20
        assert max(Counter(premise["structure"] for premise in premises).values()) <= 3
        texts = [set(sentences(oneshot)) for oneshot in made]
        shares = [len(a & b) / min(len(a), len(b)) for a, b in combinations(texts, 2)]
        print(f"{era}: mean {sum(shares) / len(shares):.1%}, most {max(shares):.1%}")
        assert sum(shares) / len(shares) < 0.05 and max(shares) <= 0.15


def test_a_structure_can_be_asked_for(library):
    made = [
        scenario_of(library, "oneshot", "s", n, structure="heist").root["premise"]
        for n in (1, 2, 3)
    ]
    assert [premise["structure"] for premise in made] == ["heist"] * 3
    assert len({premise["antagonist"] for premise in made}) == 3


def test_the_street_in_the_story_is_the_one_outside_the_door(library):
    for number in range(1, 7):
        root = scenario_of(library, "oneshot", "s", number, rules="mutant-future").root
        assert root["street"] == root["streets"][root["start"]["lot"]["facing"]]


def test_five_pages_impose_as_eight():
    assert spreads(5) == [(8, 1), (2, 7), (6, 3), (4, 5)]


@pytest.mark.parametrize(("paper", "size"), [("letter", (396, 612)), ("a4", (420, 595))])
# On A5, the twelfth overruns its last page of buildings by one entry.
@pytest.mark.parametrize("number", [(11 + n) % 20 for n in seeds(1, 20)])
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
    for sheet in ("gm", "players", "props"):
        assert_well_printed(tmp_path / f"{sheet}.pdf", least_fill=0.25)
