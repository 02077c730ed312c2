"""Totals from real dice, against the odds and against the table as it is shown."""

import re
from collections import Counter
from contextlib import suppress
from fractions import Fraction

import pytest
from reading import seeds

from generator import InexactError, Library, RuinwrightError, as_line

LISTED = [found["id"] for found in Library().definitions(working=False) if found["kind"] == "table"]


def dice_for(library, table, settings):
    """What the table says that it is rolled with, when it is given a total that nothing rolls."""
    with pytest.raises(RuinwrightError) as refusal:
        library.look_up(table, -999, settings=settings)
    die = re.fullmatch(r"(.*) cannot roll -999", refusal.value.message)
    assert die or "--set" in refusal.value.hint or "It takes" in refusal.value.hint
    return die and die[1]


def ways_to_set(library, table):
    """Both eras, and each row of a table that goes by a setting."""
    shown = library.describe(table)
    names = [option.name for option in shown.options]
    eras = [{"era": era} for era in ("shortly", "long")] if "era" in names else [{}]
    # Only the full sweep takes a long list through both.
    eras = eras[: len(seeds(1, 2))] if len(shown.grid[1]) > 40 else eras
    if shown.die not in names or shown.die == "era":
        return eras
    option = shown.options[names.index(shown.die)]
    keys = option.choices or [line[0].split(",")[0] for line in shown.grid[1] if line[0] != "else"]
    keys = [re.sub(r"^(\d+)[-+].*", r"\1", key) for key in keys]
    return [era | {shown.die: option.parse(key)} for era in eras for key in keys]


def check_against_the_odds(library, table, settings, totals, found):
    """By a result's first field. Where something more is rolled, the odds have more results."""
    first = next(iter(found.values()))
    field = next(name for name in first if name[0] != "_") if isinstance(first, dict) else ""
    shares = Counter()
    for total, result in found.items():
        shares[as_line(result[field] if field else result)] += totals[total]
    # A row that names strangers and places has too many results to count.
    with suppress(InexactError):
        odds = {as_line(v): p for v, p in library.odds(table, field=field, settings=settings)}
        assert shares == odds or shares.keys() < odds.keys()


@pytest.mark.parametrize("table", LISTED)
def test_every_total_in_both_eras_agrees_with_the_odds(library, table):
    ways = list(ways_to_set(library, table))
    for settings in ways[:: 1 + len(ways) // len(seeds(10, 1000))]:
        die = dice_for(library, table, settings)
        if die is None:
            assert len(library.odds(table, settings=settings)) == 1, "it has dice after all"
            continue
        totals = dict(library.odds(die))
        found = {t: library.look_up(table, t, seed="s", settings=settings) for t in totals}
        for beyond in (min(totals) - 1, max(totals) + 1):
            with pytest.raises(RuinwrightError, match="cannot roll"):
                library.look_up(table, beyond, settings=settings)
        check_against_the_page(library.describe(table, settings=settings), die, found)
        check_against_the_odds(library, table, settings, totals, found)


def check_against_the_page(shown, die, found):
    """The fixed words of the row that `show` numbers with a total are in its result."""
    for label, first, *_ in shown.grid[1] if shown.die == die else ():
        if label.isdecimal() and not re.match(
            r"roll |\(1d|\w+: |true$|false$|.*with chance", first
        ):
            words = re.split(r"\$\{.*\}", first)[0].strip()
            assert words.casefold() in as_line(found[int(label)]).casefold()


def test_a_table_that_is_split_by_era(run):
    typed = run("roll", "guard_reaction", "--set", "era=long", "--rolled", 72)
    assert "act: follow" in typed.stdout and "era=" not in typed.stderr
    typed = run("roll", "guard_reaction", "--rolled", 72)
    assert "act: hide" in typed.stdout and "era=shortly" in typed.stderr
    assert "size: 110" in run("roll", "mob", "--rolled", 11).stdout


def test_it_asks_for_a_setting_that_it_would_have_to_roll(run):
    refusal = run("roll", "shop_subtype", "--rolled", 2, code=1).stderr
    assert "--set kind=" in refusal and ".yaml" not in refusal
    assert run("roll", "shop_subtype", "--rolled", 2, "--set", "kind=restaurant").stdout == "cafe\n"


def test_list_show_and_roll_count_the_same_rows(run, pack):
    library = pack(
        "t:\n  params: {era: [shortly, long]}\n  rows:\n    - {text: a, when: {era: shortly}}\n"
        "    - {text: b, weight: 2}\n    - {text: c, when: {era: long}, weight: 3}"
    )
    long = {"era": "long"}
    assert [library.look_up("t", n, settings=long) for n in range(1, 6)] == [*"bbccc"]
    heading, lines = library.describe("t", settings=long).grid
    assert [heading[0], *(line[0] for line in lines)] == ["1d5", "", "1-2", "3-5"]
    assert {"id": "mine.t", "roll": "1d3"}.items() <= next(
        found for found in library.definitions() if found["id"] == "mine.t"
    ).items()


@pytest.mark.parametrize(
    ("dice", "possible", "impossible"),
    [("1d6 + bonus", 9, 3), ("1d6!", 8, 6), ("(bonus)d4", 12, 13), ("2d6 x 2", 24, 5)],
)
def test_a_total_that_cannot_come_up_is_never_clamped(pack, dice, possible, impossible):
    library = pack(f"t:\n  params: {{bonus: 3}}\n  roll: {dice}\n  rows: {{4 or less: a, 5+: b}}")
    assert library.look_up("t", possible) == "b"
    for total in (impossible, 0, 2.5, "many", True):
        with pytest.raises(RuinwrightError, match="cannot roll"):
            library.look_up("t", total)


def test_a_total_does_not_overrule_a_column_that_was_set(library):
    with pytest.raises(RuinwrightError, match="does not fit"):
        library.look_up("shop_type", 1, settings={"kind": "bank"})


def test_a_table_that_goes_by_a_number_takes_it(run):
    typed = run("roll", "thirst", "--rolled", 3)
    assert typed.stdout == "Likely dead.\n" and "days=" not in typed.stderr


@pytest.mark.parametrize("heading", ["", "deck: true", "roll: 1d3000"])
def test_the_odds_of_a_long_table(pack, heading):
    rows = (f"    {f'{n}:' if 'roll' in heading else '-'} thing {n}" for n in range(1, 3001))
    library = pack(f"t:\n  {heading}\n  rows:\n" + "\n".join(rows))
    assert library.odds("t") == [(f"thing {n}", Fraction(1, 3000)) for n in range(1, 3001)]


def test_a_deck_is_dealt_through(pack):
    dealt = list(pack("t: {deck: true, rows: [a, b, c, d, e, f]}").rolls("t", 12, seed="s"))
    assert sorted(dealt[:6]) == sorted(dealt[6:]) == [*"abcdef"]


def test_list_leaves_out_working_tables_and_show_has_every_column(run):
    assert "ruins.sort_of" not in run("list").stdout
    assert "ruins.sort_of" in run("list", "--all").stdout
    assert "foe (else null)" in run("show", "ruins.threat").stdout
