"""Sharing slow jobs with a copy of this process, where making one is quick and safe."""

import os
import pickle
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

# Any pipe holds this many tickets of two bytes.
_MOST_JOBS = 2048


def shared(
    jobs: Sequence[Callable[[], T]], meanwhile: Callable[[], object] | None = None
) -> list[T]:
    """Their results, in order. Put the slowest first.

    `meanwhile` is done in this process while the copy starts work, and not at all without a copy.
    A job that fails in the copy is done again here, so errors arrive as if there were no copy.
    """
    done: dict[int, T] = {}
    if sys.platform == "linux" and 1 < len(jobs) <= _MOST_JOBS and may_fork():
        # Short of room or of processes, or the copy was killed.
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            _share(jobs, meanwhile or (lambda: None), done)
    return [done[number] if number in done else job() for number, job in enumerate(jobs)]


def may_fork() -> bool:
    """A copy has no other thread, and would wait for ever on one, such as Pango's.

    This also rules out a server, and a batch's workers, which keep every core busy as it is.
    """
    threads = Path("/proc/self/task")
    return len(os.sched_getaffinity(0)) > 1 and len([*threads.glob("*")]) == 1


def _share(
    jobs: Sequence[Callable[[], T]], meanwhile: Callable[[], object], done: dict[int, T]
) -> None:
    reading, writing = os.pipe()
    os.write(writing, b"".join(number.to_bytes(2) for number in range(len(jobs))))
    os.close(writing)
    with os.fdopen(reading, "rb", buffering=0) as tickets, tempfile.TemporaryDirectory() as folder:

        def work() -> Iterator[tuple[int, T]]:
            while ticket := tickets.read(2):
                yield int.from_bytes(ticket), jobs[int.from_bytes(ticket)]()

        results = Path(folder, "results")
        if not (copy := os.fork()):
            try:
                # It leaves without tidying up, and WeasyPrint keeps its fonts in temporary files.
                tempfile.tempdir = folder
                results.write_bytes(pickle.dumps(dict(work())))
            finally:
                os._exit(0)
        try:
            meanwhile()
            done.update(work())
        except BaseException:
            os.kill(copy, signal.SIGKILL)
            raise
        finally:
            os.waitpid(copy, 0)
        done.update(pickle.loads(results.read_bytes()))
