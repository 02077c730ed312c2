"""Making a town, playing in it, and both at ten times the size."""

import shutil
from functools import partial
from statistics import median

from measuring import cost_of, ratios, row, ruinwright, ten_times

TOWNS = 2
BLOCKS = 3
WEEKS = 4
LATE_WEEK = 20


def new(seeds: list[int]) -> None:
    cost = cost_of(("new", "town", "--seed", seed) for seed in seeds[:TOWNS])
    row("`new town`", cost, "45 W, 400 MB a process")


def _in_markdown(recipe: str, seed: int, *more: object) -> tuple[object, ...]:
    shutil.rmtree(recipe, ignore_errors=True)
    return ("new", recipe, "--seed", seed, "--format", "md", "--out", recipe, *more)


def play(seeds: list[int]) -> None:
    def block() -> None:
        shutil.rmtree("block", ignore_errors=True)
        ruinwright("new", "block", "--seed", seeds[0], "--out", "block")

    ruinwright(*_in_markdown("town", seeds[0]))
    for week in (1, LATE_WEEK):
        if week > 1:
            ruinwright("advance", "town", "--days", 7 * (week - 1 - WEEKS))
        steps = [
            step
            for turn in range(WEEKS)
            for step in (
                ("record", "town", f"factions/{turn % 3 + 1}/leader", "killed"),
                ("advance", "town"),
            )
        ]
        costs = list(ratios([partial(ruinwright, *step) for step in steps], block))
        for name, own in (("record", costs[::2]), ("advance", costs[1::2])):
            spread = f"{min(own):.2f} to {max(own):.2f}, n={WEEKS}"
            measured = f"{median(own):.2f} times `new block` ({spread})"
            row(f"`{name}` in a town in Markdown, from week {week}", measured, "1 time")


def ten_times_the_blocks(seeds: list[int]) -> None:
    ten_times(
        "blocks, in Markdown", BLOCKS, lambda n: [_in_markdown("town", seeds[0], "--blocks", n)]
    )


def ten_times_the_weeks(seeds: list[int]) -> None:
    def weeks(count: int) -> list[tuple[object, ...]]:
        shutil.rmtree("played", ignore_errors=True)
        shutil.copytree("town", "played")
        return [("advance", "played", "--days", 7)] * count

    ruinwright(*_in_markdown("town", seeds[0], "--blocks", BLOCKS))
    ten_times(f"weeks, with {BLOCKS} blocks in Markdown", WEEKS, weeks)
