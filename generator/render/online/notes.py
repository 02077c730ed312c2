"""The printed pages, dealt out into a note for each block, building, person, faction and week."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import filterfalse

from generator.files import decode
from generator.language.markdown import escape, slug, to_markdown
from generator.render.online.names import Names
from generator.render.online.passages import Passage, Section, sections_of
from generator.render.online.sources import Volume, of_type, places_in
from generator.render.pages.document import Document
from generator.render.pages.markdown import unescaped
from generator.render.pages.parts import paths_by_line
from generator.scenario.log import SESSIONS
from generator.scenario.paths import ancestors, is_within, join_path, parent_of
from generator.scenario.tree import Node

_KEYED = re.compile(r"\*\*(\d+)\*\* ")
_KINDS = {"shop_row": "block", "oneshot": "one-shot"}
# A user's recipe may be named like the notes that are dealt out of it.
_KINDS |= dict.fromkeys(("building", "faction", "person", "handout"), "part")


@dataclass(eq=False)
class Note:
    kind: str
    title: str
    node: Node
    volume: Volume
    # The note that lists this one.
    parent: "Note | None" = None
    # A building's, as 6, or in a town as 4.6.
    key: str = ""
    # Its file's, without an ending. No other note has it.
    name: str = ""
    # The building where a person is found.
    place: "Note | None" = None
    sections: list[Section] = field(default_factory=list)
    # What other notes say of a person or a faction.
    mentions: list[tuple["Note", list[Passage]]] = field(default_factory=list)
    # The anchors that lead here from its volume's sheets.
    anchors: set[str] = field(default_factory=set)

    @property
    def path(self) -> str:
        return join_path(self.volume.part, self.node.path).rstrip("/")


def notes_of(volumes: list[Volume]) -> list[Note]:
    """The first is that of the whole."""
    notes: list[Note] = []
    for volume in volumes:
        notes += _of_volume(volume, notes[0] if notes else None)
    told = [note for note in notes if note.kind != "handout"]
    for note in notes:
        if note.kind in ("person", "faction"):
            note.place = next((place for place in told if _is_home(place, note)), None)
            note.mentions = list(_mentions(note, told))
    notes = [note for note in notes if note.sections or note.mentions]
    names = Names()
    for note in notes:
        note.name = names.fresh(f"{note.key} {note.title}")
    return notes


def any_of(names: Iterable[str]) -> str:
    """A pattern for them as Markdown has them, the longest first."""
    ordered = sorted(set(names), key=lambda name: (-len(name), name))
    return f"(?:{'|'.join(re.escape(escape(name)) for name in ordered) or '(?!)'})"


def as_names(names: Collection[str]) -> str:
    """A pattern for where they are named. One word alone may be any word, unless it is bold."""
    words, others = any_of(filter(str.isalnum, names)), any_of(filterfalse(str.isalnum, names))
    return rf"(?<![\w!]){others}(?!\w)|(?<=\*\*){words}(?=\*\*)"


def _of_volume(volume: Volume, whole: Note | None) -> list[Note]:
    scenario, root = volume.scenario, volume.scenario.root
    kind = scenario.recipe.rpartition(".")[2]
    title = str(root.get("title") or root.get("name") or kind)
    if whole and parent_of(volume.part) == SESSIONS:
        kind, title = "week", f"{whole.title}, week {scenario.number}"
    main = Note(_KINDS.get(kind, kind), title, root, volume, whole)
    prefix = f"{volume.ward}." if volume.ward else ""
    buildings = [
        Note("building", str(place["name"]), place, volume, main, f"{prefix}{place['key']}")
        for place in places_in(root)
        if place is not root
    ]
    factions = [
        Note("faction", name[:1].upper() + name[1:], node, volume, main)
        for node in scenario.nodes.values()
        if parent_of(node.path) == "factions" and (name := faction_name(node))
    ]
    people = [
        Note("person", str(person["name"]), person, volume, main)
        for person in of_type(scenario, "ruins.person")
    ]
    handouts = Note("handout", f"{title}, handouts", root, volume, main)
    for sheet in volume.sheets.documents:
        if sheet in ("gm", "inside"):
            _deal(_sections(volume, sheet), main, [*buildings, *factions])
        else:
            _deal(_sections(volume, sheet), handouts, [])
    return [main, *buildings, *factions, *people, handouts]


def faction_name(faction: Node) -> str:
    return str(faction.get("name") or faction.get("label") or "")


def _sections(volume: Volume, sheet: str) -> list[Section]:
    printed = shown = volume.sheets.documents[sheet].body
    if edited := volume.on_disk.get(f"{sheet}.md"):
        shown = Document.parse(decode(edited, f"{sheet}.md")).body
    # A faction's leader is a part of some building, and is printed within the faction.
    parts = [
        part
        for part in volume.sheets.parts
        if sheet == "gm"
        and part.path
        and part.path.partition("/")[0] not in volume.scenario.folders
    ]
    drifters = of_type(volume.scenario, "ruins.drifter")
    asides = [to_markdown(drifter["hidden"]) for drifter in drifters]
    return sections_of(shown, paths_by_line(parts, printed, shown), asides)


def _deal(sections: list[Section], main: Note, others: list[Note]) -> None:
    """A section that is of one building or faction goes to its note, with those under it."""
    by_path = {note.node.path: note for note in others}
    by_key = {str(note.node["key"]): note for note in others if note.kind == "building"}
    for hoard in of_type(main.volume.scenario, "ruins.hoard"):
        if isinstance(host := hoard.get("host"), Node) and host.path in by_path:
            by_path[hoard.path] = by_path[host.path]
    owner, rank = main, 0
    for section in sections:
        keyed = _KEYED.match(section.heading)
        if owner is main or section.rank <= rank:
            owner = (keyed and by_key.get(keyed[1])) or _owner_of(section, by_path) or main
            rank = section.rank
        owner.anchors.add(slug(unescaped(section.heading)))
        if owner is main:
            owner.sections.append(_retitled(section, section.rank + 1, main))
        elif keyed and section.rank == rank:
            owner.sections.append(replace(section, rank=2, heading="Inside" * bool(owner.sections)))
        else:
            owner.sections.append(_retitled(section, 2 + (section.rank > rank), owner))


def _owner_of(section: Section, by_path: dict[str, Note]) -> Note | None:
    owners = {
        next((by_path[p] for p in (path, *ancestors(path)) if p in by_path), None)
        for path in section.paths
    }
    return owners.pop() if len(owners) == 1 else None


def _retitled(section: Section, rank: int, note: Note) -> Section:
    """A heading that only repeats the note's title gives way to the strap under it."""
    heading, passages = section.heading, section.passages
    if not any(earlier.passages for earlier in note.sections):
        heading = "" if note.kind != "handout" else heading
    elif unescaped(heading) == note.title and passages and " · " in passages[0].text:
        heading, _, strap = passages[0].text.partition(" · ")
        heading, passages = heading.removeprefix("**").removesuffix("**"), passages[1:]
        passages = [Passage(strap), *passages]
    return replace(section, rank=min(rank, 6), heading=heading, passages=passages)


def _mentions(subject: Note, notes: list[Note]) -> Iterator[tuple[Note, list[Passage]]]:
    name = subject.title
    if subject.kind == "faction":
        name = re.sub(r"(?i)^the (?=\S+ )", "", name)
    written, pattern = escape(name), re.compile(as_names([name]))
    for note in sorted(notes, key=lambda note: note is not subject.place):
        passages = dict.fromkeys(
            passage
            for section in (note.sections if note is not subject else ())
            for passage in section.passages
            if written in passage.text and not passage.is_table and pattern.search(passage.text)
        )
        if passages:
            # The line that they are played from comes first.
            yield note, sorted(passages, key=lambda p: not p.text.startswith(f"- **{written}**"))


def _is_home(place: Note, subject: Note) -> bool:
    is_named = place.volume is subject.volume and place.node is subject.node.get("home")
    return place.kind == "building" and (is_named or is_within(subject.path, place.path))
