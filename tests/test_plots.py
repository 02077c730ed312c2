"""Composing a one-shot's plot, and the search that proves it."""

import random
import re
from itertools import permutations, product
from pathlib import Path

import pytest
from house_rules import check_oneshot
from reading import entries, prose, scenario_of, seeds, sheets_of

from generator import Library, RuinwrightError
from generator.plot.model import Act, Trace
from generator.plot.solving import dead_ends
from generator.plot.timeline import contradictions

STRUCTURES = ["siege", "heist", "rescue", "escort", "mystery", "hunt", "escape", "negotiation"]
SITES = ["bar", "mill", "inn"]
WHERE = frozenset(["where"])


@pytest.mark.parametrize(
    ("acts", "flaw"),
    [
        ([Act("Ida", "jail", 2, 9), Act("Ida", "bar", 4, 5)], "Ida is at jail and at bar"),
        ([Act("Ida", "bar", 2, 3, dies=True), Act("Ida", "mill", 7, 8)], "after dying"),
        ([Act("Ida", "bar", 2, 3, relies_on=WHERE), Act("Ida", "bar", 4, 5, WHERE)], "not know"),
        ([Act("Lou", "bar", 1, 2, WHERE), Act("Ida", "bar", 2, 3, relies_on=WHERE)], "not know"),
        ([Act("Ida", "bar", 1, 2, WHERE), Act("Ida", "mill", 2, 3, relies_on=WHERE)], None),
    ],
)
def test_a_timeline_that_cannot_be(acts, flaw):
    found = [*contradictions(acts, [])]
    assert flaw in found[0] if flaw else not found


def test_a_witness_tells_only_what_they_learned():
    told = [Trace("where", "bar", "Ida")]
    assert [*contradictions([], told)] == ["Ida could not know where by hour 0"]
    assert not [*contradictions([Act("Ida", "bar", -30, -29, WHERE)], told)]


def learns_it(traces, acts, route, gone, rolls_succeed):
    """One evening, a minute at a time."""
    lost = {gone}
    for minute in range(270):
        lost.update(*(act.silences for act in acts if act.hour * 60 == minute))
        for clue in traces if minute % 90 == 0 else ():
            is_here = clue.at == route[minute // 90] != gone and clue.holder not in lost
            if is_here and (rolls_succeed or not clue.needs_a_roll):
                return True
    return False


def test_the_search_agrees_with_playing_every_evening():
    luck, verdicts = random.Random(1), []
    for _ in range(150):
        traces = [
            Trace("where", at, luck.choice([at, f"{at} keeper"]), luck.random() < 0.3)
            for at in SITES
        ]
        anyone = [*SITES, *(f"{at} keeper" for at in SITES)]
        acts = [
            Act("fate", "town", hour, hour, silences=frozenset([luck.choice(anyone)]))
            for hour in luck.sample(range(4), 3)
        ]
        troubles = [(None, False), *((gone, True) for gone in anyone)]
        evenings = product(permutations(SITES), troubles)
        verdicts.append(all(learns_it(traces, acts, route, *how) for route, how in evenings))
        assert verdicts[-1] == (not [*dead_ends(acts, traces, 90)])
    assert 20 < sum(verdicts) < 130


def test_a_plot_that_fails_is_drawn_again(pack):
    deadly = """
    deaths:
      extends: ruins.move
      rows:
        - {weight: 100, effect: dies, change: "${witness} is dying.", stop: Hurry.}
    entrances:
      extends: ruins.twist
      rows:
        - {always: true, brings_witness: true, text: A., reread: B., cue: C., after: D.}
    """
    library = pack(deadly)
    plots = list(library.rolls("premise", 12, seed="1"))
    assert {plot["twist"]["text"] for plot in plots} == {"A."}
    moves = [move for plot in plots for move in plot["moves"]]
    assert moves and not [move for move in moves if move["change"].endswith("is dying.")]


PAIR = """
        pair:
          params: {least: 4}
          fields:
            die: ${1d6}
            sure: ${must(die > least, 'too low')}
"""


def test_what_must_hold_does_or_is_refused(pack):
    library = pack(PAIR)
    assert {pair["die"] for pair in library.rolls("pair", 40, seed="1")} == {5, 6}
    with pytest.raises(RuinwrightError, match="too low"):
        library.roll("pair", settings={"least": 6})


def test_odds_count_only_the_rolls_in_which_every_must_holds(pack):
    library = pack(
        PAIR
        + """
        outer: {fields: {inner: "${pair}"}}
        plain: {fields: {pair: "${1d2}", twin: "${pair}", endless: "${1d6!}"}}
        """
    )
    halves = [(5, 0.5), (6, 0.5)]
    assert [(pair["die"], p) for pair, p in library.odds("pair")] == halves
    assert library.odds("pair", field="die") == library.odds("outer", field="inner.die") == halves
    assert library.odds("pair(least=5)", field="die") == [(6, 1)]
    assert [die for die, _ in library.odds("pair", field="die", estimate=40)] == [5, 6]
    assert library.odds("plain", field="twin") == [(1, 0.5), (2, 0.5)]
    for estimate in (0, 5):
        with pytest.raises(RuinwrightError, match="too low"):
            library.odds("pair", field="die", settings={"least": 6}, estimate=estimate)


def test_a_row_that_real_dice_chose_is_kept_while_the_rest_is_drawn_again(pack):
    library = pack(
        """
        luck:
          roll: 1d2
          columns: [name]
          defaults: {die: "${1d6}", sure: "${must(die == 6, 'too low')}"}
          rows: {1: [heads], 2: [tails]}
        """
    )
    found = [library.look_up("luck", 2, seed=str(seed)) for seed in range(5)]
    assert {(each["name"], each["die"]) for each in found} == {("tails", 6)}


@pytest.mark.parametrize("structure", STRUCTURES)
def test_each_structure_is_timed_and_has_its_clues_in_rooms(library, structure):
    for seed in seeds(1, 10):
        oneshot = scenario_of(library, "oneshot", "s", seed + 1, structure=structure)
        body = sheets_of(oneshot).documents["gm"].body
        premise, text = oneshot.root["premise"], prose(body)
        assert premise["structure"] == structure
        scenes = premise["shape"]["scenes"]
        assert [sum(scene[length] for scene in scenes) for length in ("short", "long")] == [
            180,
            240,
        ]
        beats = [beat for round in premise["rounds"] for beat in round["beats"]]
        assert len(beats) >= 3 and all(beat["label"] in text for beat in beats)
        keyed = entries(body)
        for place in oneshot.root["buildings"]:
            is_left_to_the_story = place["scene"] and "intact" in place["condition"]
            state = keyed[place["key"]].split("\n")[1]
            assert state.startswith(place["condition"]) == (not is_left_to_the_story), state
        for event, clue in zip(premise["events"], premise["where_clues"], strict=True):
            levels = clue["at"]["inside"]["site"].json["levels"]
            things = [t["label"] for level in levels for r in level["rooms"] for t in r["things"]]
            assert things.count("clue") == (not event["is_told"])
            assert things.count("paper") == event["has_paper"]


def test_check_names_each_part_that_no_plot_can_use(run, write):
    write(
        """
        mine:
          extends: ruins.twist
          rows:
            - {when: {story: no-such-story}, text: A, reread: B, cue: C, after: D}
            - {when: {story: undertaker, motive: greed}, text: A, reread: B, cue: C, after: D}
            - {when: {story: undertaker}, text: A lamppost, reread: B, cue: C, after: D}
            - {when: {story: undertaker}, text: A, reread: B, cue: C, after: D}
        more:
          extends: ruins.complication
          rows:
            - {when: {story: undertaker, tone: grim}, change: A, stop: B}
            - {when: {trouble: forging}, change: A, stop: B}
        others:
          extends: ruins.event
          rows:
            - [cobbler, owed, A, B, C, D, E, F, G, H, I, J]
        """
    )
    report = run("check", "mine.yaml", code=1).stderr
    faults = dict(re.findall(r"mine.yaml:(\d+): no plot can use this (.*)", report))
    assert faults.keys() == {"4", "5", "6", "11"}
    assert faults["4"] == "twist: none has the story it asks for"
    assert "the motive it" in faults["5"] and "the tone it" in faults["11"]
    assert "mine.yaml:12: no complication has the tag trouble" in report
    assert "mine.yaml:16: no building has the trade cobbler" in report
    assert faults["6"] == "twist: its story rules out lamppost"


@pytest.mark.usefixtures("blank_figures")
def test_a_lead_is_rerolled_and_a_rename_reaches_the_whole_plot(run, made):
    booklet = made("oneshot", "5")
    truth, own = booklet("premise/truth"), booklet("premise/own_events/2/hook")
    gone, culprit = booklet("premise/stock_events/1/hook"), booklet("villain/name")
    run("reroll", "s", "premise/stock_events")
    run("edit", "s", "villain/name", "Zed Quill")
    assert booklet("premise/own_events/2/hook") == own and booklet("premise/proof") is True
    assert booklet("premise/truth")[-25:] == truth[-25:]
    assert gone not in booklet.everything() and culprit not in booklet.everything()
    assert booklet("premise/stock_events/1/hook") in booklet.text()


def test_a_premise_may_leave_its_leads_clock_and_guards_to_the_stock():
    library = Library([Path(__file__).parent / "fixtures/bare-premise.yaml"])
    for seed in seeds(1, 20):
        mine = scenario_of(library, "oneshot", seed, structure="heist")
        premise = mine.root["premise"]
        assert premise["story"] == "my-undertaker" and premise["crew"]
        assert len(premise["stock_events"]) == 3 and len(premise["moves"]) == 2
        check_oneshot(mine, sheets_of(mine))
