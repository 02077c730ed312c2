"""A prop is drawn as its words have it."""

from math import dist

import pytest
from shapely import Point
from site_rules import check_site, shape_of

from generator import RuinwrightError

ROWS = """
    mine:
      extends: ruins.situation
      rows:
        - hook: Counted.
          look: Sacks.
          props: 6 sugar sack (sacks) in yard; 2 woodpile (lumber) in street; 3 locker in main
        - hook: Seated.
          look: Somebody sits.
          cache: In the pail
          prize: gold tooth
          props: >-
            wheelchair in main; invalid (person) in wheelchair; table in main;
            clerk (person) in table; stool in table; pail (bucket) in yard; cache in pail
        - hook: Ward.
          look: Three lie sick.
          props: 3 cot in yard; 3 patient (person) in cot; mob in cot
        - hook: Shelter.
          look: It is blocked.
          props: slag (heap) in shelter on stairs
        - hook: Flooded.
          look: Water.
          props: flood in main; flood in kitchen
        - hook: Chute.
          look: Somebody is stuck.
          props: coal chute (hatch) in cellar
        - hook: Slide.
          look: It is shut.
          unlock: A plank slide leads in at a window.
          props: way in by window to back
        - hook: Named.
          look: Three are here.
          who: ${leader} and ${second} keep ${stranger} below.
          props: stranger in cellar
          cast:
            - {use: part, set: {who: "${second}"}}
            - {use: part, set: {who: "${stranger}"}}
    staged:
      fields:
        place:
          use: ruins.building
          set:
            plot: ${ruins.plot(kind="house")}
            condition: intact
            heads: 3
        inside:
          fields: {site: "${place.inside.site}", form: "${place.form}"}
        left: >-
          ${stash_things(place.form, place.inside.site,
          ["cure (find) in any: in a handcart out back, beneath a corpse"],
          ruins.place_words, ruins.room_types, ruins.furniture)}
    tied:
      params: {props: {default: null}}
      fields:
        place: ${staged.place}
        left: >-
          ${stash_things(place.form, place.inside.site, [props],
          ruins.place_words, ruins.room_types, ruins.furniture)}
"""


@pytest.fixture
def staged(pack):
    def staged(hook):
        """For each of some seeds, the things by their labels."""
        library = pack(ROWS.replace(f"- hook: {hook}", f"- always: true\n          hook: {hook}"))
        for inside in library.rolls("staged.inside", 4, seed="s"):
            site = inside["site"]
            check_site(inside["form"], site)
            rooms = [room for level in site["levels"] for room in level["rooms"]]
            things = [*site["street"], *site["yard"], *(t for r in rooms for t in r["things"])]
            found = {}
            for thing in things:
                found.setdefault(thing["label"], []).extend(thing["pieces"])
            yield found

    return staged


def test_a_counted_prop_draws_its_count(staged):
    for things in staged("Counted."):
        assert [piece[0] for piece in things["sugar sack"]] == ["sack"] * 6
        assert [piece[0] for piece in things["locker"]] == ["cabinet"] * 3
        assert [piece[0] for piece in things["woodpile"]] == ["lumber"] * 2


def test_people_sit_on_seats_and_not_on_tables_and_a_star_hides_nothing(staged):
    for things in staged("Seated."):
        first = {label: pieces[0] for label, pieces in things.items() if pieces}
        assert shape_of(first["wheelchair"]).contains(Point(first["invalid"][1:3]))
        for label in ("clerk", "stool"):
            assert not shape_of(first["table"]).contains(Point(first[label][1:3]))
        assert 1 < dist(first["pail"][1:3], first["cache"][1:3]) < 2


def test_figures_in_several_cots_have_one_each_and_no_mob_is_made_up(staged):
    for things in staged("Ward."):
        assert [p[1:3] for p in things["patient"]] == [p[1:3] for p in things["cot"]]
        assert "mob" not in things


def test_what_blocks_a_shelter_is_under_its_hatch(staged):
    dug = [things for things in staged("Shelter.") if "hatch" in things]
    assert dug and all(dist(t["slag"][0][1:3], t["hatch"][0][1:3]) < 0.1 for t in dug)


def test_a_level_may_have_two_floods(pack):
    library = pack(ROWS.replace("- hook: Flooded.", "- always: true\n          hook: Flooded."))
    for inside in library.rolls("staged.inside", 2, seed="s"):
        assert [d["kind"] for d in inside["site"]["levels"][0]["damage"]] == ["flood"] * 2


def test_a_chute_in_a_cellar_has_a_mouth(staged):
    assert all(things["mouth of the chute"] for things in staged("Chute."))


def test_a_big_thing_that_an_unlock_names_is_drawn(staged):
    assert all(things["plank slide"] for things in staged("Slide."))


def test_those_who_are_named_have_figures_of_their_own(staged):
    for things in staged("Named."):
        assert [len(things[who]) for who in ("leader", "second", "people", "stranger")] == [1] * 4


def test_a_hideaway_has_all_that_its_words_name(pack):
    [stash] = pack(ROWS).roll("staged.left", seed="s")["all"]
    assert [thing["label"] for thing in stash["things"]] == ["handcart", "corpse", "cure"]


def test_a_tie_draws_each_of_its_props_and_no_damage(pack):
    library = pack(ROWS)

    def left(props):
        [stash] = library.roll("tied.left", seed="s", settings={"props": props})["all"]
        return [thing["label"] for thing in stash["things"]]

    assert left("crate in yard; crate in street") == ["crate", "crate"]
    assert left("fire in yard; flood in yard; crate in yard") == ["crate"]
    with pytest.raises(RuinwrightError, match="no furniture named zeppelin"):
        left("zeppelin in yard")


def test_a_fixture_reads_its_furniture_as_a_room_does(pack):
    library = pack("""
        kit:
          data:
            plain: {symbol: crate, size: 2x3}
            typed: {symbol: crate, size: 2 × 3, flat: no}
        lot: {fields: {box: "${[0, 0, 30, 60]}", facing: south}}
    """)
    plain, typed = (
        library.roll(f'place_fixture(mine.lot, "{name}", mine.kit, [])')
        for name in ("plain", "typed")
    )
    assert typed == plain and plain[4:] == [2, 3]


def test_no_two_pieces_that_are_drawn_alike_hide_a_find_in_different_words(library):
    words = {}
    for name, piece in library._shelf.catalog.get("ruins.furniture").entries.items():
        if "size" in piece:
            look = piece.get("symbol", name), piece["size"]
            assert words.setdefault(look, piece.get("holds")) == piece.get("holds"), name
