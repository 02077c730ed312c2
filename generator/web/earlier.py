"""Earlier work: what is in the folder, and a small picture of each."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, Response, render_template, url_for

from generator import Batch, Description, RuinwrightError
from generator.web.desk import desk

pages = Blueprint("earlier", __name__)

_PICTURES = ".pictures"


class Work(NamedTuple):
    name: str
    title: str
    about: str
    changed: datetime
    page: str
    picture: str = ""
    fields: frozenset[str] = frozenset()
    is_batch: bool = False
    warning: str = ""


def listed(recipes: Mapping[str, Description]) -> list[Work]:
    """The latest first."""
    titles = {id: recipe.title for id, recipe in recipes.items()}
    found = []
    for folder in (path for path in desk().home.glob("[!.]*/") if not path.is_symlink()):
        if (folder / "scenario.json").is_file():
            found.append(scenario_in(folder, titles))
        elif desk().library.batch(folder).is_begun:
            with suppress(RuinwrightError):
                found.append(_batch_in(folder, titles))
    return sorted(found, key=lambda work: work.changed, reverse=True)


def scenario_in(folder: Path, titles: Mapping[str, str]) -> Work:
    name = folder.relative_to(desk().home).as_posix()
    page = url_for("scenarios.show", name=name)
    try:
        glance = desk().library.glance(folder)
    except RuinwrightError:
        return Work(name, name, "", _changed(folder), page, warning="Damaged")
    picture = url_for("earlier.picture", name=name, at=glance.changed.timestamp())
    about = titles.get(glance.recipe) or " ".join(glance.gist)
    return Work(name, glance.title, about, glance.changed, page, picture, glance.fields)


def batch_title(batch: Batch, titles: Mapping[str, str]) -> str:
    return f"{titles.get(batch.recipe, 'Batch')} × {len(batch.finished) + len(batch.missing)}"


def _batch_in(folder: Path, titles: Mapping[str, str]) -> Work:
    batch = desk().library.batch(folder)
    made, missing = batch.finished, batch.missing
    state = "Under way" if desk().jobs.at_work_on(folder.name) else "Unfinished"
    return Work(
        folder.name,
        batch_title(batch, titles),
        "Batch",
        _changed(folder),
        url_for("batches.show", name=folder.name),
        scenario_in(made[0], titles).picture if made else "",
        is_batch=True,
        warning=f"{state}: {len(made)} of {len(made) + len(missing)}" if missing else "",
    )


def _changed(folder: Path) -> datetime:
    return datetime.fromtimestamp(folder.stat().st_mtime)


@pages.get("/picture/<path:name>")
def picture(name: str) -> Response:
    """Each is drawn once for each change, and is kept beside the work."""
    folder = desk().folder(name)
    glance, mark = desk().library.glance(folder), blake2b(bytes(folder), digest_size=8).hexdigest()
    file = desk().home / _PICTURES / f"{mark}-{glance.changed.timestamp()}.svg"
    if not file.exists():
        svg = desk().library.open(folder).display().picture()
        for older in file.parent.glob(f"{mark}-*"):
            older.unlink()
        file.parent.mkdir(exist_ok=True)
        file.write_text(svg or render_template("no-picture.svg", title=glance.title), "utf-8")
    keep = {"Cache-Control": "private, max-age=31536000"}
    return Response(file.read_bytes(), mimetype="image/svg+xml", headers=keep)
