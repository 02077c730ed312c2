"""Work in other processes: the numbers of a batch, or the folders of one scenario."""

import os
import shutil
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection, wait
from pathlib import Path
from threading import Thread, current_thread, main_thread
from typing import TypeVar

from generator.errors import RuinwrightError
from generator.render.pages.two_cores import may_fork

T = TypeVar("T")

# Writes the scenario of some number into a folder. It must survive pickling.
Maker = Callable[[int, Path], object]

# Windows can wait on no more.
_MOST_WORKERS = 61
# A process grows with each PDF that it prints, so workers are replaced.
_PRINTS_FOR_A_WORKER = 6
_KILLED = "a worker process was killed"


@dataclass(frozen=True)
class Made:
    """What became of one number of a batch."""

    number: int
    folder: Path
    kept: bool = False
    fault: str = ""


def place(out: Path, number: int) -> Path:
    return out / f"{number:03}"


def _draft(out: Path, number: int) -> Path:
    return out / f".{place(out, number).name}.part"


def numbered(out: Path) -> list[Path]:
    found = [path for path in out.glob("[0-9]*") if path.name.isdecimal() and path.is_dir()]
    return sorted(found, key=lambda path: int(path.name))


def run(
    maker: Maker, out: Path, numbers: Iterable[int], jobs: int | None, *, prints: bool
) -> Iterator[Made]:
    """Results come in the order in which they finish."""
    numbers = list(numbers)
    jobs = min(jobs or os.cpu_count() or 1, len(numbers), _MOST_WORKERS)
    # A program may call from a thread, where forking is unsafe and the printer may be in use.
    threaded = current_thread() is not main_thread()
    shift = jobs * _PRINTS_FOR_A_WORKER if prints else len(numbers)
    if not numbers or (jobs == 1 and len(numbers) <= shift and not threaded):
        yield from (_make(maker, out, number) for number in numbers)
        return
    for start in range(0, len(numbers), shift):
        yield from _in_workers(maker, out, numbers[start : start + shift], jobs, spawn=threaded)


def _in_workers(
    maker: Maker, out: Path, numbers: list[int], jobs: int, *, spawn: bool
) -> Iterator[Made]:
    try:
        with _pool(jobs, spawn=spawn) as pool:
            futures = {pool.submit(_make, maker, out, number): number for number in numbers}
            for future in as_completed(futures):
                try:
                    yield future.result()
                except BrokenProcessPool:
                    yield Made(futures[future], place(out, futures[future]), fault=_KILLED)
    finally:
        for number in numbers:
            shutil.rmtree(_draft(out, number), ignore_errors=True)


@contextmanager
def begun(
    tasks: Mapping[str, Callable[[], T]], jobs: int | None
) -> Iterator[Iterator[tuple[str, T]]]:
    """Their results as they finish. Where no workers can start, each is done when asked for."""
    jobs = min(jobs or os.cpu_count() or 1, len(tasks), _MOST_WORKERS)
    if jobs < 2 or (sys.platform == "linux" and not may_fork()):
        yield ((name, task()) for name, task in tasks.items())
        return
    try:
        with _pool(jobs, spawn=False) as pool:
            futures = {pool.submit(task): name for name, task in tasks.items()}
            yield ((futures.pop(future), future.result()) for future in as_completed([*futures]))
    except BrokenProcessPool:
        raise RuinwrightError(_KILLED, "Run the command again.") from None


@contextmanager
def _pool(jobs: int, *, spawn: bool) -> Iterator[ProcessPoolExecutor]:
    context = get_context("spawn" if spawn else None)
    listening, stop = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, initializer=_follow_parent, initargs=(listening,))
    try:
        yield pool
    except BaseException:
        # The pool would otherwise finish all that its workers have been handed.
        stop.send(None)
        raise
    finally:
        pool.shutdown()


def _follow_parent(stop: Connection) -> None:
    """Leave Ctrl-C to the parent, and end when it says so or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := parent_process():
            wait([parent.sentinel, stop])
            os._exit(1)

    Thread(target=watch, daemon=True).start()


def _make(maker: Maker, out: Path, number: int) -> Made:
    """A new folder gets its name only when it is whole. One that is there is changed in place."""
    finished, draft = place(out, number), _draft(out, number)
    try:
        if finished.exists():
            maker(number, finished)
        else:
            shutil.rmtree(draft, ignore_errors=True)
            maker(number, draft)
            draft.rename(finished)
    except (RuinwrightError, OSError) as fault:
        return Made(number, finished, fault=str(fault))
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return Made(number, finished)
