"""`fight`."""

import json
import re

import click

from generator.cli import options
from generator.errors import LimitError, RuinwrightError, did_you_mean
from generator.language.english import plural
from generator.language.stream import Stream
from generator.library import Library
from generator.rules import tactics
from generator.rules.fight import Fight
from generator.rules.fighters import Profile, read_edge, read_profile
from generator.rules.rating import MOST_FIGHTERS, equipped, simulate
from generator.scenario.tree import Value

# So that one run takes seconds and not minutes.
_MOST_WORK = 400_000


def _named(library: Library, table: str, typed: str) -> Value:
    names = library._catalog.constants(table, "name")
    spellings = {_plain(form(name)): name for name in names for form in (plural, str)}
    if _plain(typed) not in spellings:
        alike = dict.fromkeys(name for words, name in spellings.items() if _plain(typed) in words)
        choices = f"Choose from: {', '.join(alike or names)}."
        hint = choices if alike else did_you_mean(typed, names, choices)
        raise RuinwrightError(f"nothing in {table} is called {typed}", hint)
    found: Value = library._live(table, name=spellings[_plain(typed)])
    return found


def _plain(name: str) -> str:
    return re.sub(r"\W", "", name.casefold())


def _foes(library: Library, groups: tuple[str, ...]) -> tuple[Profile, ...]:
    foes: list[Profile] = []
    for group in groups:
        count, name = re.findall(r"(?s)^\s*(?:(\d{1,9})\s*[x×]?\s+)?(.*)", group)[0]
        if len(foes) + int(count or 1) > MOST_FIGHTERS:
            raise LimitError(f"a fight may have at most {MOST_FIGHTERS} foes")
        foes += [read_profile(_named(library, "ruins.bestiary", name))] * int(count or 1)
    if not foes:
        raise RuinwrightError("there is nobody to fight", 'Name some, as in "3 bandit ruffian".')
    return tuple(foes)


@click.command("fight")
@click.argument("groups", nargs=-1, required=True, metavar="FOES...")
@click.option(
    "--party", type=click.IntRange(1, 20), default=4, help="Level-1 survivors. Default: 4."
)
@click.option("--item", "items", multiple=True, help="A special item to hand out. Repeatable.")
@click.option("--trials", type=click.IntRange(1, 100_000), default=2000, help="Default: 2000.")
@click.option("--log", is_flag=True, help="Narrate one fight.")
@options.seed
@options.pack
@options.as_json
def fight_command(
    groups: tuple[str, ...],
    party: int,
    items: tuple[str, ...],
    trials: int,
    log: bool,
    seed: str | None,
    library: Library,
    as_json: bool,
) -> None:
    """Find the odds of a fight under All-Out Apocalypse's rules.

    \b
    ruinwright fight "2 ogreman ravager" "3 bandit ruffian" --party 4
    """
    foes = _foes(library, groups)
    members = library._live("ruins.typical_party.members", party=party)
    extras = [read_edge(_named(library, "allout.special_item", item)) for item in items]
    survivors = equipped(members, extras)
    if log:
        fight = Fight(survivors, foes, Stream(options.chosen_seed(seed)))
        fight.log = []
        lines = fight.run().log or []
        click.echo(json.dumps(lines) if as_json else "\n".join(lines))
        return
    trials = min(trials, _MOST_WORK // (party + len(foes)))
    rating = simulate(survivors, foes, trials, seed or "")
    if as_json:
        print(json.dumps(rating._asdict() | {"trials": trials, "assumes": tactics.ASSUMED}))
        return
    click.echo(
        f"Win: {rating.win:.0%}\nA death: {rating.death:.0%}\nWipe-out: {rating.wipe_out:.0%}"
    )
    click.echo(f"Radiation damage: {rating.radiation:.0%}\nRounds: {rating.rounds:.1f} on average")
    click.echo(f"\nFrom {trials:,} simulated fights, by:")
    for survivor in survivors:
        edges = [
            f"{edge.name} ({edge.uses})" if edge.uses else edge.name for edge in survivor.edges
        ]
        points = survivor.agility + survivor.brawn
        edges += [f"{points} stat point to spend"] if points else []
        click.echo(f"  {survivor.name}: {survivor.hp} hp, {', '.join(edges)}")
    click.echo("Tactics assumed:\n" + "\n".join(f"  {line}" for line in tactics.ASSUMED))
