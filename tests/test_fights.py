from dataclasses import replace

import pytest

from generator import RuinwrightError
from generator.language.stream import Stream
from generator.rules.dice import Handful, is_faster
from generator.rules.fight import Fight
from generator.rules.fighters import Edge, Fighter, Profile, read_edge
from generator.rules.rating import simulate
from generator.rules.tactics import Action
from generator.scenario.tree import record

GUN, AXE = Edge("gun", "ranged", 3), Edge("axe", "melee", 3)
VEST, SERUM = Edge("vest", "armor", 1), Edge("serum", "medicine", 1)


def scripted(*throws):
    """Gives these faces in turn, and insists that exactly so many dice are asked for."""
    left = list(throws)

    def throw(count):
        assert count == len(left[0])
        return list(left.pop(0))

    return throw


def showing(dice, successes):
    return [5] * successes + [1] * (dice - successes)


def test_the_lock():
    pins = Edge("hairpins", "tool", 2)
    snogmar = Fighter(
        Profile("", 2, agility=1, edges=(Edge("Burglary", helps="locks"), pins)), "", True
    )
    assert snogmar.pool("locks", pins) == 4
    roll = Handful([2, 4, 4, 3])
    assert roll.successes == 0
    assert snogmar.spend_point("ranged", roll) and roll.successes == 1
    assert not snogmar.spend_point("ranged", roll)


def test_the_speed_tie():
    sam, lizard = Handful([5, 1, 3]), Handful([5, 4, 1, 1, 2, 4, 3])
    assert (sam.speed, lizard.speed) == ((0, 1, 9), (0, 1, 20))
    assert is_faster(lizard, sam, scripted())
    assert is_faster(Handful([6]), Handful([5, 5]), scripted())
    assert not is_faster(sam, sam, scripted([3], [3], [1], [2]))


def test_the_hotel_round():
    chaingun, guns = Edge("chaingun", "ranged", 3, dice=2, targets=2), Edge("Guns", helps="ranged")
    party = [
        Profile("Reily", 2, edges=(AXE,)),
        Profile("Brick", 3, agility=1, edges=(chaingun, guns, VEST)),
        Profile("Theo", 2, edges=(VEST,)),
    ]
    ogreman = Profile("Ogreman", 4, edges=(GUN, Edge("Brute Strength", helps="melee")))
    # Reily, Brick, the three ogremen, and Theo's die for how long he has to live.
    throws = [showing(3, 0), showing(6, 3), showing(5, 4), showing(5, 1), showing(5, 1), [1]]
    fight = Fight(party, [ogreman] * 3, Stream(""), scripted(*throws))
    (reily, brick, theo), ogremen = fight.party, fight.foes
    grapple = Action(ogremen[2], "melee", [reily])
    fight.resolve(
        [
            Action(reily, "melee", [ogremen[2]], AXE),
            Action(brick, "ranged", [ogremen[0]], chaingun),
            Action(ogremen[0], "ranged", [theo], GUN),
            Action(ogremen[1], "ranged", [brick], GUN),
            grapple,
        ]
    )
    assert grapple.successes == 1
    assert theo.dead and theo.excess == 1
    assert [foe.hp for foe in ogremen] == [0, 4, 4]
    assert (brick.hp, brick.uses[VEST], brick.points["ranged"]) == (3, 0, 0)


def test_a_melee_contest_cancels_unless_the_survivor_can_afford_a_kill():
    for foe_hp, left in ((3, (3, 2)), (2, (2, 0))):
        throws = scripted(showing(3, 2), showing(foe_hp, 1))
        fight = Fight([Profile("A", 3)], [Profile("B", foe_hp)], Stream(""), throws)
        (one,), (other,) = fight.party, fight.foes
        fight.resolve([Action(one, "melee", [other]), Action(other, "melee", [one])])
        assert (one.hp, other.hp) == left


@pytest.mark.parametrize(("medics_roll", "saved"), [([6, 1], True), ([1, 1], False)])
def test_a_medic_who_is_cut_down_must_have_been_faster(medics_roll, saved):
    throws = scripted([6], medics_roll, [5, 1], [6], [3])
    fight = Fight(
        [Profile("Medic", 1, edges=(SERUM,)), Profile("Patient", 3)],
        [Profile("Foe", 2)],
        Stream(""),
        throws,
    )
    (medic, patient), (foe,) = fight.party, fight.foes
    patient.wound(3, throws)
    fight.resolve([Action(medic, "heal", [patient], SERUM), Action(foe, "ranged", [medic])])
    assert patient.standing == saved


def test_serum_heals_excess_first_and_radiation_never():
    hurt = Fighter(Profile("", 3), "", True)
    hurt.wound(1, scripted(), radiation=True)
    hurt.wound(4, scripted([6]))
    assert hurt.dying == 4
    hurt.heal(2)
    assert not hurt.standing
    hurt.heal(6)
    assert hurt.hp == 2


def effect(name, kind="trait", **more):
    return Edge(name, kind, effects=(name,), **more)


HERO, FOE = Profile("Hero", 3, edges=(GUN,)), Profile("Foe", 3, edges=(AXE,))
FRAIL = replace(FOE, hp=1)


def wins(hero=HERO, foe=FOE, field="win"):
    return getattr(simulate((hero,) * 2, (foe,) * 3, 700), field)


def having(profile, *edges):
    return replace(profile, edges=(*edges, *profile.edges))


def instead(profile, *edges):
    return replace(profile, edges=edges)


SHOOTER = instead(FOE, GUN)
ARMORED = having(HERO, replace(VEST, uses=4))
HOT = instead(FOE, effect("radiation", "melee"))


@pytest.mark.parametrize(
    ("better", "worse"),
    {
        "skill": ((having(HERO, Edge("Guns", helps="ranged")), FOE), (HERO, FOE)),
        "stat points": ((replace(HERO, agility=2), FOE), (HERO, FOE)),
        "uses": (
            (instead(HERO, replace(GUN, dice=4)), FOE),
            (instead(HERO, replace(GUN, dice=4, uses=1)), FOE),
        ),
        "armor": ((ARMORED, FOE), (HERO, FOE)),
        "serum": (
            (having(HERO, replace(SERUM, uses=3)), replace(FOE, hp=2)),
            (HERO, replace(FOE, hp=2)),
        ),
        "morale": ((HERO, replace(FOE, hp=2, morale=True)), (HERO, replace(FOE, hp=2))),
        "dice": ((instead(HERO, replace(GUN, dice=2)), FOE), (HERO, FOE)),
        "hit": ((instead(HERO, replace(GUN, hit=4)), FOE), (HERO, FOE)),
        "targets": (
            (instead(HERO, replace(GUN, dice=6, targets=3)), FOE),
            (instead(HERO, replace(GUN, dice=6)), FOE),
        ),
        "blasts": (
            (instead(HERO, effect("blasts", "ranged", targets=3)), FOE),
            (instead(HERO, replace(GUN, targets=3)), FOE),
        ),
        "surges": (
            (instead(HERO, effect("surges", "ranged", uses=6)), FOE),
            (instead(HERO, replace(GUN, uses=6)), FOE),
        ),
        "turret": ((having(HERO, Edge("turret", "turret", 3, dice=4)), FOE), (HERO, FOE)),
        "shield": ((having(HERO, Edge("shield", "shield", 3)), FOE), (HERO, FOE)),
        "soaks": ((having(HERO, effect("soaks", "armor", uses=1)), FOE), (having(HERO, VEST), FOE)),
        "strengthens": (
            (instead(HERO, AXE, effect("strengthens")), FOE),
            (instead(HERO, AXE), FOE),
        ),
        "aims": ((having(HERO, effect("aims", "tool")), FOE), (HERO, FOE)),
        "lends": (
            (instead(HERO, replace(GUN, uses=1, dice=4), effect("lends", "tool", uses=6)), FOE),
            (instead(HERO, replace(GUN, uses=1, dice=4)), FOE),
        ),
        "burning": ((instead(HERO, effect("burning", "ranged")), FOE), (HERO, FOE)),
        "bleeding": ((instead(HERO, effect("bleeding", "ranged")), FOE), (HERO, FOE)),
        "pierces": ((ARMORED, FOE), (ARMORED, having(FOE, effect("pierces")))),
        "cruel": (
            (having(HERO, effect("cruel"), replace(VEST, uses=2)), FOE),
            (having(HERO, replace(VEST, uses=2)), FOE),
        ),
        "frightens": ((HERO, FRAIL), (HERO, having(FRAIL, effect("frightens")))),
        "immune": ((having(HERO, effect("immune")), HOT), (HERO, HOT)),
        "basks": ((having(HERO, effect("basks")), HOT), (HERO, HOT)),
        "enthralls": (
            (ARMORED, SHOOTER),
            (ARMORED, instead(FOE, effect("enthralls", "ranged", uses=3))),
        ),
        "reaction": (
            (instead(HERO, AXE), FOE),
            (instead(HERO, AXE), having(FOE, Edge("warts", "reaction", 1))),
        ),
    }.values(),
)
def test_each_mechanic_changes_who_wins(better, worse):
    assert wins(*better) > wins(*worse) + 0.02


def test_initiative_decides_who_declares_last_and_a_tactical_foe_makes_it_harder():
    for foe, last in ((FOE, "Hero"), (having(FOE, effect("tactical")), "Foe")):
        fight = Fight([HERO], [foe], Stream(""), scripted(showing(3, 1)))
        assert fight.declare()[-1].actor.name == last


def test_zombie_wounds_turn_to_radiation():
    weak = replace(FOE, hp=1)
    assert wins(foe=having(weak, effect("tainting")), field="radiation") > 0.1
    assert wins(foe=weak, field="radiation") == 0


def test_the_command(run, values):
    foes = ("2 ogreman ravager", "3 Bandit Ruffians", "--trials", 300)
    (small,), (large,) = (values("fight", *foes, "--party", size) for size in (2, 4))
    assert small["wipe_out"] > large["wipe_out"] and large["death"] >= large["wipe_out"]
    assert values("fight", *foes, "--party", 2, "--item", "big kaboom")[0]["win"] > small["win"]
    assert "Tactics assumed" in run("fight", *foes).stdout
    assert "Round 1" in run("fight", "scythe lizard", "--log").stdout
    assert "Did you mean Ogrelord" in run("fight", "ogerlord", code=1).stderr


def test_a_turrets_owner_bleeds_once_a_round():
    turret = Edge("turret", "turret", 3)
    fight = Fight([having(HERO, turret)], [FOE], Stream(""), lambda count: [1] * count)
    fight.party[0].afflictions.add("bleeding")
    fight.resolve(fight.declare())
    assert fight.party[0].hp == HERO.hp - 1


def test_a_lender_that_never_runs_out_pays_for_everything():
    hero = Fighter(having(HERO, effect("lends", "tool")), "", True)
    hero.spend(GUN, 2)
    assert hero.uses == {GUN: GUN.uses}


def test_items_that_are_alike_have_their_own_uses():
    hero = Fighter(having(HERO, GUN), "", True)
    hero.spend(GUN, GUN.uses)
    assert [hero.uses[gun] for gun in hero.ready("ranged")] == [GUN.uses]


def test_a_weapon_needs_a_target():
    with pytest.raises(RuinwrightError, match="the targets of dud must be 1 or more"):
        read_edge(record("gear", name="dud", kind="melee", targets=0))
