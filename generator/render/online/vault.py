"""An Obsidian vault: linked notes, and the figures that they show."""

import json
from functools import partial
from pathlib import PurePosixPath

from markupsafe import Markup

from generator.render.online.links import Linker, plain_label
from generator.render.online.names import safe
from generator.render.online.notes import Note, notes_of
from generator.render.online.passages import Passage
from generator.render.online.sources import Export, Volume
from generator.render.pages.assets import Assets
from generator.render.pages.figures import draw
from generator.render.pages.html import standalone_svg
from generator.render.pages.sheets import filler
from generator.scenario.paths import join_path
from generator.scenario.tree import Node

_FOLDERS = {
    "block": "Blocks",
    "part": "Parts",
    "faction": "Factions",
    "week": "Weeks",
    "building": "Buildings",
    "person": "People",
    "handout": "Handouts",
}


def vault(volumes: list[Volume], assets: Assets) -> Export:
    notes, files = notes_of(volumes), dict[str, bytes]()
    by_path = {note.path: note for note in notes if note.kind != "handout"}

    def embed(volume: Volume, path: str) -> str:
        name = f"{PurePosixPath(path).stem}-{volume.tag}.svg"
        if f"Maps/{name}" not in files:
            drawn = volume.on_disk.get(path)
            drawn = drawn or standalone_svg(draw(*volume.sheets.ordered[path])).encode()
            files[f"Maps/{name}"] = drawn
        return f"![[{name}]]"

    def note_on(volume: Volume, node: object) -> Note | None:
        return by_path.get(join_path(volume.part, node.path)) if isinstance(node, Node) else None

    linker, fill = Linker(notes, _wikilink, embed), filler("vault-note.md.j2", assets)
    for note in notes:
        listed = [other for other in notes if other.parent is note]
        names = {
            "kind": note.kind,
            "title": note.title,
            "key": note.key,
            "it": note.node,
            "parent": note.parent,
            "place": note.place,
            "sections": [
                (Markup(f"{'#' * s.rank} {s.heading}" if s.heading else ""), _shown(s.passages))
                for s in linker.sections(note)
            ],
            "mentions": [
                (source, _shown(linker.passages(passages, source, note)))
                for source, passages in note.mentions
            ],
            "lists": [
                (title, [other for other in listed if _folder_of(other) == title])
                for title in _FOLDERS.values()
            ],
            "note_on": partial(note_on, note.volume),
            "link": lambda note: Markup(f"[[{note.name}]]"),
            "yaml": _yaml,
        }
        folder = f"{_folder_of(note)}/" if note.parent else ""
        files[f"{folder}{note.name}.md"] = fill(names).encode()
    return Export(files, [])


def _folder_of(note: Note) -> str:
    """What a user's recipe prints in folders may be of any kind."""
    return _FOLDERS.get(note.kind, _FOLDERS["part"])


def _shown(passages: list[Passage]) -> list[dict[str, object]]:
    return [
        {"lines": [*map(Markup, p.text.split("\n"))], "secret": p.secret, "is_item": p.is_item}
        for p in passages
    ]


def _wikilink(words: str, note: Note, is_in_table: bool) -> str:
    """Nothing can be escaped inside one, so awkward words stand beside it."""
    label, bar = plain_label(words), "\\|" if is_in_table else "|"
    if label is None:
        return f"{words} [[{note.name}{bar}↗]]"
    return f"[[{note.name}]]" if label == note.name else f"[[{note.name}{bar}{label}]]"


def _yaml(value: object) -> Markup:
    """Obsidian finds links in a property's text too, so text is made as safe as a name."""
    if isinstance(value, Note):
        value = f"[[{value.name}]]"
    elif not isinstance(value, int):
        value = safe(str(value))
    return Markup(json.dumps(value, ensure_ascii=False))
