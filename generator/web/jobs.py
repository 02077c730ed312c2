"""Slow work, done in other processes, so that the pages stay quick and it can be stopped."""

import json
import secrets
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Thread
from typing import Any

# A process grows with each PDF that it prints.
_JOBS_FOR_A_WORKER = 8
_SECONDS_TO_TIDY_UP = 2


class Worker:
    """One process, which is sent a task as a line of JSON and answers in lines of it."""

    def __init__(self, packs: Sequence[Path]) -> None:
        command = [sys.executable, "-P", "-m", "generator.web.worker", *map(str, packs)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.packs, self.jobs_left = packs, _JOBS_FOR_A_WORKER

    def carry_out(self, job: "Job") -> dict[str, Any]:
        """Gives its last word, which is empty if it died."""
        asking, answers = self.process.stdin, self.process.stdout
        assert asking and answers
        self.jobs_left -= 1
        with suppress(OSError, ValueError):
            asking.write(json.dumps([job.task, job.arguments], default=str).encode() + b"\n")
            asking.flush()
            for answer in map(json.loads, answers):
                if "progress" not in answer:
                    return dict(answer)
                job.step, job.done, job.total = answer["progress"]
        return {}

    def end(self) -> None:
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(_SECONDS_TO_TIDY_UP)
        self.process.kill()
        self.process.wait()


@dataclass
class Job:
    title: str
    task: str
    arguments: dict[str, Any]
    # What was asked, to know a request that comes twice; and the folder that it changes, if any.
    request: object
    folder: str = ""
    # The page that shows what it made, if that is no download.
    page: str = ""
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    state: str = "running"
    step: str = ""
    done: int = 0
    total: int = 0
    result: Any = None
    fault: str = ""
    # Whether it was a file of the user's that was in the way.
    can_force: bool = False
    is_seen: bool = False
    worker: Worker | None = None


class Jobs:
    def __init__(self) -> None:
        self.all: dict[str, Job] = {}
        self._lock, self._downloads = Lock(), TemporaryDirectory(prefix="ruinwright-")
        self._packs: Sequence[Path] = ()
        # One that has finished is kept for the next job, with its tables and fonts loaded.
        self._idle: Worker | None = None

    def use(self, packs: Sequence[Path]) -> None:
        with self._lock:
            self._packs, idle, self._idle = [*packs], self._idle, None
        if idle:
            idle.end()

    @property
    def running(self) -> list[Job]:
        return [job for job in [*self.all.values()] if job.state == "running"]

    def at_work_on(self, folder: str) -> Job | None:
        return next((job for job in self.running if job.folder == folder), None)

    def asked_as(self, request: object) -> Job | None:
        return next((job for job in self.running if job.request == request), None)

    def file_of(self, job: Job) -> Path:
        return Path(self._downloads.name, job.id)

    def start(self, job: Job, *, forks: bool = False) -> Job:
        """A job that `forks` needs a process that has never printed, and so has one thread."""
        with self._lock:
            if same := self.asked_as(job.request):
                return same
            if self._idle and self._idle.process.poll() is not None:
                self._idle = None
            if self._idle and not forks:
                job.worker, self._idle = self._idle, None
            job.worker = job.worker or Worker(self._packs)
            self.all[job.id] = job
        Thread(target=self._follow, args=(job, job.worker), daemon=True).start()
        return job

    def stop(self, job: Job) -> None:
        with self._lock:
            worker, job.worker = job.worker, None
        if worker:
            worker.end()
            job.state = "stopped"

    def close(self) -> None:
        for job in self.running:
            self.stop(job)
        self.use(())
        self._downloads.cleanup()

    def _follow(self, job: Job, worker: Worker) -> None:
        answer = worker.carry_out(job)
        with self._lock:
            if job.worker is None:
                return
            job.worker, job.result = None, answer.get("result")
            job.fault = answer.get("fault", "") if answer else "This stopped unexpectedly."
            job.can_force = answer.get("can_force", False)
            is_fit = answer and worker.jobs_left and worker.packs is self._packs
            self._idle = self._idle or (worker if is_fit else None)
            job.state, is_kept = "failed" if job.fault else "done", self._idle is worker
        if not is_kept:
            worker.end()
