"""The two games' tables and figures."""

from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from generator.scenario.tree import spelling

FIXTURES = Path(__file__).parent / "fixtures"
HALVED = "9001-9025 9026-9033 9034-9038 9039-9050 9051-9055 9056-9058 9059-9075 9076-9100"
ERRATA = {
    "801-80": "801-802",
    "1902-1950": "1903-1950",
    "4125-4175": "4126-4175",
    "4351-4400": "4251-4400",
    "4681-4700": "4686-4700",
    "9270-9350": "9271-9350",
    "9976-10000": "9977-10000",
    "291-294": "291-295",
    "691-690": "691-692",
    "691-696": "693-694",
}


@pytest.mark.parametrize(
    ("table", "printed", "rows", "values"),
    [
        ("shop_type", "shops", 259, range(1, 10_001)),
        ("residence_state", "houses", 65, range(100, 700)),
    ],
)
def test_every_value_gives_the_printed_row_after_errata(library, table, printed, rows, values):
    lines = (FIXTURES / f"{printed}-as-printed.txt").read_text().splitlines()[1:]
    halved, wanted = iter(HALVED.split()), []
    for key, text in (line.split("....") for line in lines):
        key = ERRATA.get(key, next(halved, key) if text.startswith("recreational") else key)
        low, _, high = key.partition("-")
        wanted += [(value, text) for value in range(int(low), int(high or low) + 1)]
    assert len(lines) == rows
    assert [value for value, _ in wanted] == list(values)
    for value, text in wanted:
        assert ", ".join(map(spelling, list(library.look_up(table, value).values())[1:])) == text


def chance(library, what, field, test, **settings):
    return sum(p for value, p in library.odds(what, field=field, settings=settings) if test(value))


@pytest.mark.parametrize(
    ("what", "field", "value", "settings", "p"),
    [
        ("allout.scrounge", "found", "specialty", {"dice": 4}, "259/648"),
        ("allout.scrounge", "found", "specialty", {"dice": 3}, "17/216"),
        ("allout.scrounge", "found", "specialty", {"dice": 3, "territory": "hoard"}, "259/648"),
        ("allout.scrounge", "found", "nothing", {"territory": "desert"}, "1"),
        ("allout.test", "passed", True, {"dice": 4}, "65/81"),
        ("allout.test", "passed", True, {"dice": 1, "points": 1}, "1"),
        ("allout.contest", "result", "tie", {"dice": 1, "against": 1}, "5/9"),
        ("allout.fall", "damage", 0, {"feet": 10}, "1"),
        ("allout.fall", "damage", 3, {"feet": 35}, "1/27"),
        ("allout.eat", "radiation", 1, {"dice": 2}, "4/9"),
        ("allout.repair", "uses", 2, {"scrap": 5}, "1"),
        ("allout.rest", "hp_after", 2, {"radiation": 1}, "1"),
        ("allout.dying", "dead", True, {"excess": 1}, "1/6"),
        ("allout.weather_change", "", "rain", {"before": "rain"}, "1/3"),
        (
            "allout.speed",
            "meters_an_hour",
            625,
            {"pace": "slow", "terrain": "difficult", "weather": "storm"},
            "1",
        ),
        ("atomic.guards", "kind", "civil defense", {"era": "shortly"}, "1/4"),
        ("atomic.guards", "kind", "scavengers", {"era": "long"}, "1/8"),
        ("atomic.guard_reaction", "summons", True, {"era": "shortly"}, "22/100"),
        ("atomic.guard_reaction", "summons", True, {"era": "long"}, "19/100"),
        ("atomic.lookout_reaction", "summons", True, {}, "9/36"),
        ("atomic.mob", "kind", "zombies", {"era": "long"}, "2/3"),
        ("atomic.tower", "shelter", True, {}, "1/20"),
        ("atomic.reanimation", "", "Stays dead.", {"mutant": True}, "1/10"),
        ("atomic.zombie_taint", "intensity", 3, {"damage": 23}, "1"),
        ("atomic.fallout", "intensity", 2, {"outside": 4, "shelter": "basement"}, "1"),
    ],
)
def test_odds_that_the_rules_give(library, what, field, value, settings, p):
    assert chance(library, what, field, lambda found: found == value, **settings) == Fraction(p)


@pytest.mark.parametrize(
    ("era", "percent"), [("shortly", 2 * 10 + 10 + 33), ("long", 2 * 50 + 2 * 75 + 33 + 2 * 25)]
)
def test_how_often_guards_post_a_lookout(library, era, percent):
    posted = chance(
        library, "atomic.guards", "lookout.reaction.alarm", lambda v: v is not None, era=era
    )
    assert posted == Fraction(percent, 800)


def test_tower_floors_against_every_throw(library):
    throws = product(range(1, 7), range(1, 7), range(1, 7), range(1, 5), range(1, 7))
    counted = Counter(max(0, a + b + c + 3 - shops - offices) for a, b, c, shops, offices in throws)
    exact = {flats: Fraction(ways, counted.total()) for flats, ways in counted.items()}
    assert dict(library.odds("atomic.tower_floors", field="apartments")) == exact


@pytest.mark.parametrize(
    ("field", "kind"), [("condition", None), ("status", "bank"), ("status", "grocery")]
)
def test_a_shop_on_a_block_has_the_sources_odds(pack, field, kind):
    forced = f", shop_kind: {kind}" if kind else ""
    library = pack(
        f"one:\n  fields:\n    it_is: "
        f"{{use: building, set: {{plot: \"${{plot(kind='shop')}}\"{forced}}}}}"
    )
    source = library.odds("shop_type", field=field, settings={"kind": kind} if kind else {})
    assert dict(library.odds("one", field=f"it_is.{field}")) == dict(source)


def test_the_bestiary(library):
    assert len(library.odds("allout.creature", field="name")) == 22
    assert sum(hp * p for hp, p in library.odds("allout.creature", field="hp")) * 22 == 66


@pytest.mark.parametrize("level", [1, 2, 3, 20])
def test_characters_are_legal(library, level):
    for seed in range(15):
        for member in library.generate("party", seed=str(seed), options={"level": level})["root"][
            "members"
        ]:
            points = {stat["name"]: stat["points"] for stat in member["sheet"]["stats"]}
            skills = member["sheet"]["skills"]
            assert sum(points.values()) == level + 2 and max(points.values()) <= 5
            assert len({skill["name"] for skill in skills}) == 2 + (level - 1) // 2
            assert all(any(points[stat] for stat in skill["stats"]) for skill in skills)
            assert sum(item["uses"] for item in member["items"][:-1]) + member["scrap"] == 6


def test_a_firearm_rolled_again_is_an_empty_one_or_a_load(library):
    kits = [
        [d["text"] for d in kit["draws"]]
        for kit in library.rolls("atomic.equipment", 400, seed="s")
    ]
    assert {len(kit) for kit in kits} == set(range(5, 11))
    for kit in kits:
        loaded = [thing for thing in kit if thing.endswith("full load")]
        assert len(loaded) == len(set(loaded))
    assert {
        thing.split()[1] == "load" for kit in kits for thing in kit if thing.startswith("another")
    } == {True, False}


@pytest.mark.parametrize(
    "options",
    [{}, {"pace": "slow", "terrain": "difficult", "guide": 1, "distance": 60}, {"route": "road"}],
)
def test_a_journey_arrives_at_the_speed_that_the_rules_give(library, options):
    root = library.generate("journey", seed="s", options=options)["root"]
    hours, gone = [entry["hour"] for entry in root["hours"] if entry["hour"]], 0
    for hour in hours:
        speed = 5000 // 4 ** ("pace" in options) // 2 ** (hour["weather"] in ("rain", "storm"))
        assert hour["meters"] == min(root["distance"] * 1000, gone + speed * (not hour["lost"]))
        gone = hour["meters"]
    assert gone == root["distance"] * 1000
    assert "route" not in options or not any(hour["lost"] for hour in hours)
