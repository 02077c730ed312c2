"""A batch's page. What it shows is read from the folder, so it is true after any interruption."""

from typing import Any

from flask import Blueprint, abort, render_template, request, url_for

from generator import Batch
from generator.web import earlier
from generator.web.desk import desk
from generator.web.jobs import Job
from generator.web.progress import described

pages = Blueprint("batches", __name__)


def _batch(name: str) -> Batch:
    batch = desk().library.batch(desk().folder(name))
    return batch if batch.is_begun else abort(404, "There is no such batch.")


def _title(batch: Batch) -> str:
    return earlier.batch_title(batch, {id: r.title for id, r in desk().recipes().items()})


@pages.get("/batch/<name>")
def show(name: str) -> str:
    # Asked first, so that a job that ends meanwhile is not taken for one that was stopped.
    running, batch = desk().jobs.at_work_on(name), _batch(name)
    last = [job for job in [*desk().jobs.all.values()] if job.folder == name][-1:]
    return render_template(
        "batch.html",
        name=name,
        title=_title(batch),
        made=[(folder.name, earlier.scenario_in(folder, {})) for folder in batch.finished],
        missing=len(batch.missing),
        job=running,
        faults=[fault for job in last for fault in job.result or [job.fault] if fault],
    )


def carry_on(name: str, asked: object) -> Job:
    """Its own page shows how it goes, so it is left out of the list of jobs."""
    page, batch = url_for("batches.show", name=name), _batch(name)
    job = Job(_title(batch), "batch", {"folder": batch.path}, asked, name, page, is_seen=True)
    return desk().jobs.at_work_on(name) or desk().jobs.start(job, forks=True)


@pages.post("/batch/<name>/resume")
def resume(name: str) -> dict[str, Any]:
    return described(carry_on(name, request.path))


@pages.post("/batch/<name>/zip")
def archive(name: str) -> dict[str, Any]:
    batch = _batch(name)
    job = Job(f"{_title(batch)}, as a zip", "zip_batch", {"folder": batch.path}, request.path)
    job.arguments["file"] = desk().jobs.file_of(job)
    return described(desk().jobs.start(job))
