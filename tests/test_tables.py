from fractions import Fraction

import pytest

from generator import RuinwrightError


def test_00_ends_a_percentile_table(pack, run):
    library = pack("t:\n  roll: d100\n  rows:\n    01-97: first\n    98-00: second")
    assert library.look_up("t", 100) == "second"
    assert (
        run("roll", "t", "--pack", "mine.yaml", "--rolled", "00", "--rolled", "08").stdout
        == "second\nfirst\n"
    )


def test_a_d66_range_holds_only_what_the_dice_can_show(pack):
    library = pack("t:\n  roll: d66\n  rows:\n    11-13: a\n    14-23: b\n    24-66: c")
    assert dict(library.odds("t"))["b"] == Fraction(6, 36)
    with pytest.raises(RuinwrightError, match="cannot roll 17"):
        library.look_up("t", 17)


def test_negative_and_open_ranges_and_any_dash(pack):
    library = pack("t:\n  roll: 1d6-3\n  rows:\n    -2--1: low\n    0–1: middle\n    2+: high")
    assert dict(library.odds("t")) == dict.fromkeys(["low", "middle", "high"], Fraction(1, 3))


@pytest.mark.parametrize("beyond", ["clamp", "error"])
def test_a_roll_past_the_ends(pack, beyond):
    library = pack(
        f"t:\n  params: {{mod: 0}}\n  roll: 1d2+mod\n  beyond: {beyond}\n"
        "  rows: {1: low, 2: high}"
    )
    if beyond == "clamp":
        assert [library.roll("t", settings={"mod": mod}) for mod in (-9, 9)] == ["low", "high"]
    else:
        with pytest.raises(RuinwrightError, match="no row for"):
            library.roll("t", settings={"mod": 9})


def test_odds_pass_through_weights_conditions_chances_and_nested_rolls(pack):
    library = pack("""
        coin: {rows: [heads, {text: tails, weight: 2}, {text: edge, when: "false"}]}
        bet:
          fields:
            side: {use: coin}
            prize: {text: "${1d2}", when: side == "heads", chance: 50%, else: 0}
    """)
    assert library.odds("bet", field="prize") == [
        (0, Fraction(5, 6)),
        (1, Fraction(1, 12)),
        (2, Fraction(1, 12)),
    ]


def test_unique_draws(pack):
    library = pack("""
        three: {rows: [a, b, c]}
        all: {fields: {drawn: {use: three, count: 3, unique: true}}}
        more: {fields: {drawn: {use: three, count: 4, unique: true}}}
    """)
    assert all(sorted(r["drawn"]) == ["a", "b", "c"] for r in library.rolls("all", 20))
    with pytest.raises(RuinwrightError, match="not enough rows for unique draws: three has 3"):
        library.roll("more")


def test_a_deck_is_spent_before_it_repeats(pack):
    library = pack(
        "card: {deck: true, rows: [a, b, c]}\nhand: {fields: {cards: {use: card, count: 6}}}"
    )
    for hand in library.rolls("hand", 10):
        assert sorted(hand["cards"][:3]) == sorted(hand["cards"][3:]) == ["a", "b", "c"]


def test_a_parameter_comes_from_the_nearest_ancestor_then_set_then_its_first_choice(pack):
    library = pack("""
        inner: {params: {hour: [day, night]}, fields: {seen: "${hour}"}}
        outer: {fields: {hour: night, child: {use: inner}}}
    """)
    assert library.roll("inner")["seen"] == "day"
    assert library.roll("inner", settings={"hour": "NIGHT"})["seen"] == "night"
    assert library.roll("outer")["child"]["seen"] == "night"


def test_two_things_can_cite_each_other(pack):
    library = pack("""
        pair:
          fields:
            both:
              count: 2
              fields:
                name: No. ${index}
                other: {link: both, when: it != this}
                says: I know ${other}.
    """)
    first, second = library.roll("pair")["both"]
    assert (first["other"], first["says"]) == ({"_link": "both/2"}, "I know No. 2.")
    assert second["says"] == "I know No. 1."


def test_adding_a_field_moves_nothing_else(pack):
    fields = "r:\n  fields:\n{}    one: ${{1d1000}}\n    two: ${{1d1000}}"
    before = pack(fields.format("")).roll("r", seed="s")
    after = pack(fields.format("    zero: ${1d1000}\n")).roll("r", seed="s")
    assert before.items() < after.items()


def test_a_pack_can_replace_or_add_to_a_built_in_table(pack):
    library = pack("""
        hats: {replaces: atomic.hat, rows: [bowler]}
        more: {extends: atomic.utility, rows: [gasworks]}
    """)
    assert library.roll("atomic.hat") == "bowler"
    assert dict(library.odds("atomic.utility"))["gasworks"] == Fraction(1, 4)


def test_an_expression_cannot_reach_python(library):
    for attempt in ('"a".__class__', "__import__('os')", "shop_type.__dict__", "open('x')"):
        with pytest.raises(RuinwrightError):
            library.roll(attempt)


@pytest.mark.parametrize("typed", ["Kind", "kind"])
def test_a_column_with_a_capital_can_be_dealt_by(pack, typed):
    library = pack(f"t: {{columns: [Kind], deal: {typed}, rows: [[fish]]}}")
    assert library.roll("t")["Kind"] == "fish"


def test_distinct_keeps_the_first_of_those_that_are_equal(library):
    assert library.roll("first(distinct([5, 2.5 * 2])) / 2") == 2
    assert library.roll("first(distinct([2.5 * 2, 5])) / 2") == 2.5
