"""The commands that change a saved scenario, and `explain`."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from generator import InTheWayError, Library, Report
from generator.cli import options
from generator.cli.progress import Ticker

_folder = click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
_paths = click.argument("paths", metavar="PATH...", nargs=-1, required=True)
# So that a value which starts with a minus is not taken for an option.
_TAKES_TEXT = {"ignore_unknown_options": True}


def _tell(report: Report) -> None:
    click.echo("\n".join(report.lines))


def _change(change: Callable[..., Report], force: bool) -> None:
    try:
        _tell(change(force=force))
    except InTheWayError as fault:
        question = f"{fault.source}: {fault.message}. Go on?"
        if not (sys.stdin.isatty() and click.confirm(question, err=True)):
            raise
        _tell(change(force=True))


@click.command("reroll")
@_folder
@_paths
@options.force
@options.pack
def reroll_command(folder: Path, paths: tuple[str, ...], force: bool, library: Library) -> None:
    """Roll some parts again, and keep the rest.

    \b
    ruinwright reroll output/block-7 buildings/3 life/rumours/2
    """
    _change(partial(library.open(folder).reroll, *paths), force)


@click.command("edit", context_settings=_TAKES_TEXT)
@_folder
@click.argument("path")
@click.argument("value", required=False, callback=options.storable)
@click.option("--use", "name", metavar="NAME", help="Fill it from this table or recipe instead.")
@options.force
@options.pack
def edit_command(
    folder: Path, path: str, value: str | None, name: str | None, force: bool, library: Library
) -> None:
    """Set a value. Everything that mentions it follows.

    \b
    ruinwright edit output/block-7 buildings/3/status guarded
    ruinwright edit output/block-7 buildings/3 --use my_gang --pack mine.yaml
    """
    if name is not None and value is None:
        _change(partial(library.open(folder).fill, path, name), force)
    elif value is not None and name is None:
        _change(partial(library.open(folder).edit, path, value), force)
    else:
        raise click.UsageError("Give either a VALUE or --use NAME.")


@click.command("remove")
@_folder
@click.argument("path")
@options.force
@options.pack
def remove_command(folder: Path, path: str, force: bool, library: Library) -> None:
    """Take an item out of a list.

    \b
    ruinwright remove output/block-7 life/rumours/2
    """
    _change(partial(library.open(folder).remove, path), force)


@click.command("note", context_settings=_TAKES_TEXT)
@_folder
@click.argument("path")
@click.argument("text", callback=options.storable)
@options.force
@options.pack
def note_command(folder: Path, path: str, text: str, force: bool, library: Library) -> None:
    """Keep a note on a part, and print it there. "" takes the part's notes away.

    \b
    ruinwright note output/block-7 buildings/3 "They left the mule here."
    """
    _change(partial(library.open(folder).note, path, text), force)


@click.command("lock")
@_folder
@_paths
@options.pack
def lock_command(folder: Path, paths: tuple[str, ...], library: Library) -> None:
    """Keep some parts word for word through later changes."""
    _tell(library.open(folder).lock(*paths))


@click.command("unlock")
@_folder
@_paths
@options.pack
def unlock_command(folder: Path, paths: tuple[str, ...], library: Library) -> None:
    """Let locked parts be changed again."""
    _tell(library.open(folder).unlock(*paths))


@click.command("record")
@_folder
@click.argument("path")
@click.argument("event")
@options.settings
@options.force
@options.pack
def record_command(
    folder: Path, path: str, event: str, settings: dict[str, Any], force: bool, library: Library
) -> None:
    """Keep what the players did. The pages show it at once.

    EVENT is killed, left, joined, looted, burnt, cleared, claimed, helped or crossed.

    \b
    ruinwright record output/town-7 blocks/3/buildings/2/leader killed
    ruinwright record output/town-7 blocks/3/buildings/2/people killed --set count=2
    ruinwright record output/town-7 factions/1 helped
    """
    _change(partial(library.open(folder).record, path, event, settings=settings), force)


@click.command("advance")
@_folder
@click.option("--days", type=int, default=7, show_default=True, help="How many pass.")
@options.force
@options.pack
def advance_command(folder: Path, days: int, force: bool, library: Library) -> None:
    """Let days pass, and print their news.

    \b
    ruinwright advance output/town-7 --days 7
    """
    ticker = Ticker()

    def on_day(done: int) -> None:
        ticker.tell(f"{done} of {days} days have passed")

    _change(partial(library.open(folder).advance, days, on_day=on_day), force)


@click.command("undo")
@_folder
@options.force
@options.pack
def undo_command(folder: Path, force: bool, library: Library) -> None:
    """Take back the last change."""
    _change(library.open(folder).undo, force)


@click.command("explain")
@_folder
@click.argument("path", default="")
@click.option("--depth", type=click.IntRange(1), help="How many steps of the tree to show.")
@options.pack
def explain_command(folder: Path, path: str, depth: int | None, library: Library) -> None:
    """Show a scenario's paths, or the dice and rows behind one."""
    scenario = library.open(folder)
    if path:
        click.echo("\n".join(scenario.explain(path)))
        if events := scenario.events(path):
            click.echo(f"  can be recorded as: {', '.join(events)}")
    parts = scenario.parts(path, depth or (1 if path else 2))
    width = max((len(part.path) for part in parts), default=0)
    for part in parts:
        link = f" (at {part.home})" if part.home != part.path else ""
        marks = {
            "locked": part.lock == part.path,
            "edited": part.is_edited,
            "set in play": part.is_set_in_play,
            "note": part.notes,
        }
        marked = "".join(f"  [{mark}]" for mark, applies in marks.items() if applies)
        click.echo(f"{part.path:{width}}  {part.brief}{link}{marked}")
