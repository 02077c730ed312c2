"""The painters of floor plans: what they letter, what they hide, and that all of it fits."""

import re
from functools import cache
from html import unescape
from itertools import combinations

import pytest
from reading import seeds

from generator import RuinwrightError
from generator.language.english import plural
from generator.library.shelf import Shelf
from generator.render.drawing.canvas import RED
from generator.render.drawing.plan.floor_plan import floor_plan
from generator.render.drawing.plan.plan_legend import plan_legend
from generator.render.drawing.plan.roofs_off import roofs_off
from generator.scenario.data import Data
from generator.scenario.tree import Node
from generator.site.model import NOTE

BLOCKS = [("block", seed) for seed in seeds(1, 40)]
SCENARIOS = [*BLOCKS, *(("hoard", seed) for seed in seeds(3, 60)), ("skyscraper", 0)]


@cache
def root_of(recipe, seed):
    return Shelf([]).scenario(recipe, str(seed), {}).root


def places(recipe, seed):
    root = root_of(recipe, seed)
    found = [root, root.get("building"), *root.get("buildings", [])]
    return [place for place in found if isinstance(place, Node) and place.get("inside")]


def lettered(canvas):
    return [unescape(text) for text in re.findall(r">([^<]*)</text>", canvas.svg())]


def standing(place):
    return [level for level in place["inside"]["site"].json["levels"] if not level["fallen"]]


def assert_legible(canvas):
    assert all(canvas.page.buffer(0.1).covers(label) for label in canvas.taken)
    assert all(a.intersection(b).area < 0.01 for a, b in combinations(canvas.taken, 2))
    for x, y in re.findall(r'<text x="(\S+)" y="(\S+)"', canvas.svg()):
        bounds = (label.bounds for label in canvas.taken)
        assert any(w <= float(x) <= e and n <= float(y) <= s + 2 for w, n, e, s in bounds)


@pytest.mark.parametrize(("recipe", "seed"), SCENARIOS)
def test_a_plan_fits_and_letters_everything_without_overlaps(recipe, seed):
    assert places(recipe, seed)
    for place in places(recipe, seed):
        wide = recipe == "hoard"
        canvas, site = floor_plan(place, wide=wide), place["inside"]["site"].json
        assert canvas.width <= (540 if wide else 300) and canvas.height <= (320 if wide else 270)
        assert_legible(canvas)
        rooms = [room for level in standing(place) for room in level["rooms"]]
        things = [*site["street"], *site["yard"], *(t for room in rooms for t in room["things"])]
        words = lettered(canvas)
        assert {room["number"] for room in rooms if room["number"]} <= set(words)
        assert {way["letter"] for way in site["ways"]} <= set(words)
        for thing in things:
            if thing["pieces"] and not thing["cast"] and thing["symbol"] != NOTE:
                label = thing["label"]
                assert label in " ".join(words) or plural(label) in " ".join(words)


@pytest.mark.parametrize(("recipe", "seed"), SCENARIOS)
def test_the_clean_copy_has_no_red_and_no_names(recipe, seed):
    for place in places(recipe, seed):
        canvas = floor_plan(place, clean=True, names={"leader": "Irma"})
        shown = [level for level in standing(place) if not level["secret"]]
        known = {(level["zone"] or level["name"]).upper() for level in shown}
        assert RED not in canvas.svg()
        assert set(lettered(canvas)) <= known | {"N", "1 square = 5 ft"}


def test_the_clean_copy_is_the_same_without_a_secret_room_or_a_lock():
    place = places("hoard", 0)[0]
    site = Data.of(place["inside"]["site"].json)
    ground = site.json["levels"][0]
    east = max(x for room in ground["rooms"] for x, _ in room["outline"])
    outline = [[east, 0], [east + 9, 0], [east + 9, 9], [east, 9]]
    ground["rooms"].append(ground["rooms"][0] | {"outline": outline, "secret": True})
    hidden = len(ground["rooms"]) - 1
    for opening in ground["openings"]:
        if opening["kind"] == "door":
            opening["state"] = "locked"
    ground["openings"].append(ground["openings"][0] | {"at": [east, 4], "joins": [0, hidden]})
    changed = Node("hoard", {"inside": Node("inside", {**place["inside"], "site": site})})
    assert floor_plan(changed).svg() != floor_plan(place).svg()
    assert floor_plan(changed, clean=True).svg() == floor_plan(place, clean=True).svg()


def test_those_who_were_cast_are_labelled_only_by_name():
    place, label = next(
        (place, thing["label"])
        for place in places(*BLOCKS[0])
        for level in standing(place)
        for room in level["rooms"]
        for thing in room["things"]
        if thing["cast"] and thing["symbol"] == "person"
    )
    assert label not in lettered(floor_plan(place))
    assert "Irma" in lettered(floor_plan(place, names={label: "Irma"}))


def test_what_other_stories_leave_is_drawn_for_the_game_master_alone():
    place = places("hoard", 0)[0]
    x, y = standing(place)[0]["rooms"][0]["spot"]
    thing = {"label": "stolen goods", "symbol": "crate", "cast": False, "danger": False}
    thing |= {"count": 1, "pieces": [["crate", x, y, 0, 2, 2]]}
    stashes = Data({"all": [{"side": "", "level": 0, "room": 0, "things": [thing]}]})
    assert "stolen goods" in " ".join(lettered(floor_plan(place, stashes=stashes)))
    assert "stolen goods" not in " ".join(lettered(floor_plan(place)))
    clean = floor_plan(place, clean=True, stashes=stashes)
    assert clean.svg() == floor_plan(place, clean=True).svg()


def test_only_the_levels_asked_for_are_drawn():
    place = next(place for place in places(*BLOCKS[0]) if len(standing(place)) > 1)
    ground, other = (level["name"].upper() for level in standing(place)[:2])
    assert {ground, other} & set(lettered(floor_plan(place, levels=[0]))) == {ground}
    with pytest.raises(RuinwrightError, match="no level"):
        floor_plan(place, levels=[99])


@pytest.mark.parametrize("parts", [1, 2, 4])
@pytest.mark.parametrize(("recipe", "seed"), BLOCKS)
def test_every_building_is_keyed_on_some_part_of_its_block(recipe, seed, parts):
    block, words = root_of(recipe, seed), set()
    for part in range(1, parts + 1):
        canvas = roofs_off(block, part, parts)
        assert canvas.width <= 540 and canvas.height <= 560
        assert_legible(canvas)
        words.update(lettered(canvas))
    assert {str(building["key"]) for building in block["buildings"]} <= words


@pytest.mark.parametrize("width", [540, 300])
def test_the_legend_fits_its_width(width):
    canvas = plan_legend(root_of("hoard", 0), width)
    assert_legible(canvas)
    assert {"Door", "Burnt", "Way in"} <= set(lettered(canvas))
