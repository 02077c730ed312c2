from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator import Library, RuinwrightError


@pytest.mark.parametrize(
    ("dice", "total"),
    [
        ("1d1−3", -2),
        ("2+1d1×10", 12),
        ("2+1d1x10", 12),
        ("1D1 + 1", 2),
        ("(2+1)d1", 3),
        ("-1d1", -1),
    ],
)
def test_dice_as_people_type_them(values, dice, total):
    assert values("roll", dice) == [total]


def test_a_negative_modifier(values):
    assert values("roll", "2d1+mod", "--set", "mod=-3") == [-1]


@pytest.mark.parametrize("dice", ["1d6&d00", "1d6 & d00"])
def test_the_residence_dice_are_uniform(library, dice):
    assert library.odds(dice) == [(n, Fraction(1, 600)) for n in range(100, 700)]
    assert set(library.rolls(dice, 9000, seed="s")) == set(range(100, 700))


@pytest.mark.parametrize("dice", ["d%", "d00", "d100"])
def test_percentile_dice_alone_read_1_to_100(library, dice):
    assert [value for value, _ in library.odds(dice)] == list(range(1, 101))


@pytest.mark.parametrize(
    ("dice", "faces", "count", "read"),
    [
        ("3d6+3", range(1, 7), 3, lambda d: sum(d) + 3),
        ("4d6kh3", range(1, 7), 4, lambda d: sum(sorted(d)[1:])),
        ("4d6dl", range(1, 7), 4, lambda d: sum(sorted(d)[1:])),
        ("3d4kl2", range(1, 5), 3, lambda d: sum(sorted(d)[:2])),
        ("3d4dh2", range(1, 5), 3, min),
        ("4d6cs>=5", range(1, 7), 4, lambda d: sum(face >= 5 for face in d)),
        ("2d6r1", range(2, 7), 2, sum),
        ("1d6ro<3", range(1, 7), 2, lambda d: d[0] if d[0] >= 3 else d[1]),
        ("4dF", (-1, 0, 1), 4, sum),
        ("d66", range(1, 7), 2, lambda d: 10 * d[0] + d[1]),
        ("max(1d6, 1d6)", range(1, 7), 2, max),
    ],
)
def test_odds_and_rolls_agree_with_counting_every_throw(library, dice, faces, count, read):
    counted = Counter(map(read, product(faces, repeat=count)))
    exact = {value: Fraction(ways, counted.total()) for value, ways in counted.items()}
    assert dict(library.odds(dice)) == exact
    rolled = Counter(library.rolls(dice, 3000, seed="s"))
    assert set(rolled) | set(library.rolls(dice, 300)) <= set(exact)
    assert all(abs(rolled[value] / 3000 - p) < 0.035 for value, p in exact.items())


def test_only_the_roll_that_divides_by_zero_fails(library):
    def rolled(seed):
        try:
            return library.roll("6/(1d2-1)", seed=str(seed))
        except RuinwrightError as error:
            return error.message

    assert set(map(rolled, range(20))) == {6, "cannot divide by zero"}


def test_exploding_dice_pass_their_highest_face_and_never_stop_on_it(library):
    rolled = list(library.rolls("1d4!", 500, seed="s"))
    assert max(rolled) > 8
    assert all(total % 4 for total in rolled)


def test_odds_that_cannot_be_exact_offer_a_labelled_estimate(run, values):
    assert "--estimate" in run("odds", "3d6!", code=1).stderr
    assert "An estimate from 200 rolls" in run("odds", "3d6!", "--estimate", 200).stdout
    assert values("odds", "1d2!", "--estimate", 50)[0][0]["estimate"] == 50


def test_odds_as_json(values):
    assert values("odds", "3d6+3")[0][0] == {"value": 6, "p": "1/216"}


def test_a_seed_gives_these_numbers_on_every_machine(library):
    assert list(library.rolls("1d100", 5, seed="ruin")) == [25, 1, 71, 76, 93]


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        ('a("uranium rod")', "a uranium rod"),
        ('a("hourglass")', "an hourglass"),
        ('a("8-floor tower")', "an 8-floor tower"),
        ('a("usher")', "an usher"),
        ('a("X-ray plate")', "an X-ray plate"),
        ('many(3, "tin of beans")', "3 tins of beans"),
        ('many(1, "guard")', "1 guard"),
        ('many(2, "knife")', "2 knives"),
        ('many(2, "Ogreman")', "2 Ogremen"),
        ('family("Kennedy")', "Kennedys"),
    ],
)
def test_english(library, expression, text):
    assert library.roll(expression) == text


PIECES = [
    *"0 1 6 99 d d6 dF % ! kh r1 cs>=".split(),
    *"( ) [ ] + - * / & , . ' \" x a( pool( if else not in ${ }".split(),
    " ",
]
LIBRARY = Library()


@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join) | st.text(max_size=20))
def test_any_expression_gives_a_result_or_a_clear_error(text):
    try:
        first = LIBRARY.roll(text, seed="s")
    except RuinwrightError as fault:
        assert fault.message
    else:
        assert LIBRARY.roll(text, seed="s") == first
