"""Prints the table on the performance page. Each figure is a ratio measured side by side."""

import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import urlopen

import d20
import tracery

from generator import Library

COMMAND = str(Path(sys.executable).with_name("ruinwright"))
ROLLS = 5000
SEEDS = ("1", "2", "3")
GRAMMAR = {
    "origin": ["#who# and #where#"] * 3,
    "who": ["#mood# #folk#", "#mood# young #folk#"],
    "where": ["#mood# #place#", "#mood# old #place#"],
    "mood": ["grim", "quiet", "odd", "proud"],
    "folk": ["baker", "nurse", "thief", "clerk"],
    "place": ["mill", "dock", "bank", "yard"],
}


def best(work: Callable[[], object], times: int = 5) -> float:
    """The least of several timings, which is the one that other programs disturbed least."""
    found = []
    for _ in range(times):
        start = time.perf_counter()
        work()
        found.append(time.perf_counter() - start)
    return min(found)


def repeated(roll: Callable[[], object]) -> float:
    """Results are let go at once. Keeping them would time the garbage collector."""
    return best(lambda: deque((roll() for _ in range(ROLLS)), maxlen=0), 9)


def process(*args: object) -> tuple[float, float]:
    """Seconds, and the peak megabytes of the largest process."""
    start = time.perf_counter()
    child = subprocess.Popen(map(str, args), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, args
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def quickest(*args: object, times: int = 9) -> float:
    return min(process(*args)[0] for _ in range(times))


def made(*args: object) -> tuple[float, float]:
    """The mean time and the greatest memory of `new`, over some seeds."""
    runs = [process(COMMAND, "new", *args, "--seed", seed, "--force") for seed in SEEDS]
    return sum(seconds for seconds, _ in runs) / len(runs), max(memory for _, memory in runs)


def batch(recipe: str, count: int, jobs: int, *more: str) -> tuple[float, float]:
    shutil.rmtree("batch", ignore_errors=True)
    options = ["--seed", "1", "--count", count, "--jobs", jobs, "--out", "batch", *more]
    return process(COMMAND, "new", recipe, *options)


def row(work: str, measured: str, target: str) -> None:
    print(f"| {work} | {measured} | {target} |", flush=True)


def rolling() -> None:
    library = Library()
    ours = repeated(lambda: library.roll("3d6+3"))
    peer = repeated(lambda: d20.roll("3d6+3"))
    row('`roll("3d6+3")`, a call each', f"{peer / ours:.1f} times d20's rate", "5")
    ours = best(lambda: list(library.rolls("3d6+3", ROLLS)))
    row('`rolls("3d6+3", n)`', f"{peer / ours:.1f} times d20's rate", "5")
    tables = [
        f"{name}:\n  rows:\n" + "".join(f"    - {rule}\n" for rule in rules)
        for name, rules in GRAMMAR.items()
    ]
    Path("nested.yaml").write_text(re.sub(r"#(\w+)#", r"${\1}", "".join(tables)))
    library, grammar = Library(["nested.yaml"]), tracery.Grammar(GRAMMAR)
    ours = repeated(lambda: library.roll("origin"))
    # A tracery grammar keeps every expansion until it is cleared.
    peer = repeated(lambda: (grammar.flatten("#origin#"), grammar.clear_state()))
    row("Three levels, seven look-ups", f"{peer / ours:.1f} times tracery's rate", "2")


def commands() -> None:
    click = quickest(sys.executable, "-c", "import click", times=15)
    ratio = quickest(COMMAND, "roll", "3d6", times=15) / click
    row("`roll 3d6`", f"{ratio:.1f} times importing click", "at most 2.5")
    w = quickest(sys.executable, "-c", "import weasyprint")
    row("W: importing WeasyPrint", f"{w:.2f} s", "")
    row(
        "`roll atomic.shop_type`",
        f"{quickest(COMMAND, 'roll', 'atomic.shop_type') / w:.2f} W",
        "at most 0.6",
    )
    row("`new block --format md`", f"{made('block', '--format', 'md')[0] / w:.1f} W", "at most 3")
    block, memory = made("block")
    row("`new block`", f"{block / w:.1f} W, {memory:.0f} MB", "at most 10 W, 250 MB")
    seconds, memory = made("oneshot")
    row("`new oneshot`", f"{seconds / w:.1f} W, {memory:.0f} MB", "at most 20 W, 300 MB")
    row("A reroll in the browser", f"{browser_reroll() / block:.2f} of `new block`", "at most 0.25")


def browser_reroll() -> float:
    """From sending the form to having the new page."""
    serve = [COMMAND, "serve", "--port", "0", "--no-browser", "--out", "served"]
    with subprocess.Popen(
        serve, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            home, times = server.stdout.readline().strip(), []
            for seed in SEEDS:
                page = urlopen(home + "new", urlencode({"recipe": "block", "seed": seed}).encode())
                for key in (2, 5):
                    version = re.findall(r'name="version" value="(\w+)"', page.read().decode())[0]
                    path = f"buildings/{key}"
                    form = {"action": "reroll", "path": path, "part": path, "version": version}
                    start = time.perf_counter()
                    page = urlopen(page.url, urlencode(form).encode())
                    times.append(time.perf_counter() - start)
        finally:
            server.terminate()
    return sum(times) / len(times)


def scaling() -> None:
    def loaded(rows: int) -> float:
        lines = "".join(f"    {n}: row {n}\n" for n in range(1, rows + 1))
        Path("long.yaml").write_text(f"long:\n  roll: 1d{rows}\n  rows:\n{lines}")
        return best(lambda: Library(["long.yaml"]).roll("long"), 3)

    row(
        "Ten times the rows (50,000)",
        f"{loaded(50_000) / loaded(5_000):.1f} times as long",
        "at most 12",
    )
    library = Library()
    few, many = (best(lambda n=n: list(library.rolls("guards", n)), 3) for n in (500, 5000))
    row("Ten times the rolls (5,000)", f"{many / few:.1f} times as long", "at most 12")


def batches() -> None:
    jobs = os.cpu_count() or 1
    (alone, _), (few, small) = batch("oneshot", 10, 1), batch("oneshot", 10, 2)
    row("Two jobs against one, 10 booklets", f"{alone / few:.2f} times as fast", "at least 1.7")
    few, small = (few, small) if jobs == 2 else batch("oneshot", 10, jobs)
    many, large = batch("oneshot", 100, jobs)
    row("Ten times the booklets (100)", f"{many / few:.1f} times as long", "at most 12")
    row("Peak memory, 100 booklets against 10", f"{large / small:.2f} times", "at most 1.2")


if __name__ == "__main__":
    # A child's peak memory counts its parent's, so those that measure it go first.
    parts = {part.__name__: part for part in (commands, batches, rolling, scaling)}
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Work | Measured | Target |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name in sys.argv[1:] or parts:
            parts[name]()
