"""How dangerous a fight is, found by fighting it many times."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice, takewhile
from typing import Any, NamedTuple

from generator.errors import LimitError
from generator.language.stream import Stream
from generator.language.values import as_list, as_number, as_whole
from generator.packs import cache
from generator.rules.fight import Fight
from generator.rules.fighters import Edge, Fighter, Profile, read_profile
from generator.scenario.tree import Value, record

MOST_FIGHTERS = 100
_MOST_TRIALS = 100_000
_MOST_STEPS = 12
_TRIALS_FOR_SIZING = 300
_GLANCE = 30
_RATINGS_KEPT = 1000
# Whatever decides how a fight goes.
_CODE = (
    "generator.language.stream",
    *(f"generator.rules.{name}" for name in ("dice", "fight", "fighters", "rating", "tactics")),
)


Side = tuple[Profile, ...]


class Rating(NamedTuple):
    """Shares of the fights, but for the mean number of rounds."""

    win: float
    death: float
    wipe_out: float
    radiation: float
    rounds: float


def _fights(party: Side, foes: Side, trials: int, seed: str = "") -> Iterator[Rating]:
    """How each one went."""
    if not (0 < len(party) <= MOST_FIGHTERS >= len(foes) > 0 < trials <= _MOST_TRIALS):
        raise LimitError(
            f"a fight needs 1 to {MOST_FIGHTERS} on each side, and at most {_MOST_TRIALS:,} trials"
        )
    luck = Stream(f"fight {seed}")
    for _ in range(trials):
        fight = Fight(party, foes, luck).run()
        death = any(survivor.dead for survivor in fight.party)
        radiation = any(survivor.radiation for survivor in fight.party)
        yield Rating(fight.won, death, fight.wiped_out, radiation, fight.rounds)


def _mean(fights: list[Rating]) -> Rating:
    return Rating(*(sum(column) / len(fights) for column in zip(*fights, strict=True)))


@lru_cache(maxsize=4096)
def simulate(party: Side, foes: Side, trials: int, seed: str = "") -> Rating:
    return _mean(list(_fights(party, foes, trials, seed)))


def _is_foregone(glance: Rating) -> bool:
    """A fight that goes the same way thirty times running is not fought again."""
    return glance.death == 0 or glance.wipe_out == 1


def _settled(party: Side, foes: Side, trials: int) -> Rating:
    fights = _fights(party, foes, trials)
    first = list(islice(fights, _GLANCE))
    return _mean(first if _is_foregone(_mean(first)) else [*first, *fights])


def _is_fair(party: Side, foes: Side, trials: int, most: float) -> bool:
    """Stops as soon as the trials that are left could not change the answer."""

    def allows(wipe_out: float, death: float) -> bool:
        # One huge monster seldom downs everybody, and nearly always kills somebody.
        return wipe_out <= most and death <= 0.15 + 2 * most

    fights = _fights(party, foes, trials)
    first = list(islice(fights, _GLANCE))
    if _is_foregone(glance := _mean(first)):
        return allows(glance.wipe_out, glance.death)
    wipe_outs = deaths = 0.0
    for fought, fight in enumerate(chain(first, fights), 1):
        wipe_outs, deaths, left = wipe_outs + fight.wipe_out, deaths + fight.death, trials - fought
        if not allows(wipe_outs / trials, deaths / trials):
            return False
        if allows((wipe_outs + left) / trials, (deaths + left) / trials):
            break
    return True


@lru_cache(maxsize=4096)
def _kept(judge: Callable[..., object], *fight: object) -> Any:
    """The same few hundred fights come up again and again, so the answers go in the cache."""

    def answer() -> bytes:
        return json.dumps(judge(*fight)).encode()

    key = ascii((judge.__name__, fight))
    return json.loads(cache.kept("rating", key, _CODE, answer, _RATINGS_KEPT))


def enemy_dice(foes: Side) -> int:
    """All the dice that some foes can roll in their first round."""
    fighters = [Fighter(foe, "", is_survivor=False) for foe in foes]
    return sum(
        max([f.pool("melee"), *(f.pool(item.kind, item) for item in f.ready("melee", "ranged"))])
        for f in fighters
    )


def _profiles(creatures: Value) -> Side:
    listed = as_list(creatures)
    read = {id(creature): creature for creature in listed}
    profiles = {identity: read_profile(creature) for identity, creature in read.items()}
    return tuple(profiles[id(creature)] for creature in listed)


def equipped(party: Value, items: list[Edge]) -> Side:
    """A party with some items dealt round it."""
    members = _profiles(party)
    return tuple(
        replace(member, edges=(*items[place :: len(members)], *member.edges))
        for place, member in enumerate(members)
    )


def rate_fight(party: Value, foes: Value, trials: Value = 100) -> Value:
    """Chances in a hundred for two lists of creatures."""
    enemies = _profiles(foes)
    count = min(as_whole(trials), _TRIALS_FOR_SIZING)
    rating = Rating(*_kept(_settled, _profiles(party), enemies, count))
    return record(
        "rules.rating",
        win=round(100 * rating.win),
        death=round(100 * rating.death),
        wipe_out=round(100 * rating.wipe_out),
        rounds=round(rating.rounds),
        dice=enemy_dice(enemies),
    )


def size_threat(party: Value, foe: Value, boss: Value, lone: Value, wipe_out: Value) -> Value:
    """The strongest form of a threat that wipes out the party no more often than asked."""
    survivors, creature = _profiles(party), read_profile(foe)
    leader = (read_profile(boss),) if boss else ()

    def is_fair(foes: Side, trials: int = _TRIALS_FOR_SIZING) -> bool:
        return bool(_kept(_is_fair, survivors, foes, trials, as_number(wipe_out) / 100))

    def forms(led: Side) -> Iterator[Side]:
        """From weakest to strongest: one wounded, then whole, then more, or larger if lone."""
        yield from ((*led, replace(creature, hp=hp)) for hp in range(1, creature.hp) if not led)
        for step in range(_MOST_STEPS):
            grown = [replace(creature, hp=creature.hp + step)] if lone else [creature] * (step + 1)
            yield (*led, *grown)

    led = leader if leader and is_fair((*leader, *[creature] * (1 if lone else 2))) else ()
    ladder = list(forms(led))
    # A glance finds about the right rung, so that only the rungs beside it are fought in full.
    rung = max(0, len(list(takewhile(lambda form: is_fair(form, _GLANCE), ladder))) - 1)
    while rung and not is_fair(ladder[rung]):
        rung -= 1
    while rung + 1 < len(ladder) and is_fair(ladder[rung + 1]):
        rung += 1
    best = ladder[rung]
    return record("rules.size", number=len(best) - len(led), hp=best[-1].hp, led=bool(led))
