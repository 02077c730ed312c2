"""One part of a scenario as a form would show it: its words, and what can be done with it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from generator.engine.changing.edits import edited_at
from generator.engine.changing.locks import lock_on
from generator.engine.changing.removal import list_to_leave
from generator.engine.changing.rerolls import can_reroll
from generator.errors import RuinwrightError
from generator.library import reading
from generator.library.state import State
from generator.library.wording import title_of_addition
from generator.scenario.data import Data
from generator.scenario.excerpts import folder_of, item_in
from generator.scenario.explain import outline, spelled
from generator.scenario.facts import (
    Branch,
    Facts,
    Pointer,
    Series,
    children,
    home_of,
    is_a_name,
    kind_at,
    locate,
    origins,
    subtree,
)
from generator.scenario.log import edited_by_hand, has_happened
from generator.scenario.paths import (
    ancestors,
    is_within,
    is_within_any,
    join_path,
    last_step,
    parent_of,
)

# A table of the user's is offered for a part of at most so many facts.
_SMALL = 40


@dataclass(frozen=True)
class Link:
    path: str
    # What it is to the part that holds it, its own name if it has one, enough to know it by
    # anywhere, and a few of its words.
    label: str
    name: str | None
    title: str
    gist: str
    # The folder whose sheets print it.
    folder: str
    # Whether it tells of what has happened in play.
    is_history: bool


@dataclass(frozen=True)
class Field:
    path: str
    label: str
    value: str
    choices: Sequence[str]
    lock: Link | None
    is_edited: bool
    # Whether the players' sheet may print it.
    is_public: bool
    can_reroll: bool


@dataclass(frozen=True)
class Card:
    link: Link
    # The parts around it, from the outermost.
    trail: Sequence[Link]
    lock: Link | None
    can_reroll: bool
    can_remove: bool
    # The fields that the page prints of it, in their order; its others; and the parts within it.
    fields: Sequence[Field]
    more: Sequence[Field]
    parts: Sequence[Link]
    notes: Sequence[str]
    # The sheets that show it, and the name and title of each table of the user's that can fill it.
    sheets: Sequence[str]
    tables: Sequence[tuple[str, str]]


def subject_of(state: State, path: str) -> str:
    return home_of(state.scenario.facts, locate(state.scenario.facts, path))


def link_to(state: State, path: str) -> Link:
    namer, home = state.namer, home_of(state.scenario.facts, path)
    folder = folder_of(state.scenario, home)
    words = namer.label(path), namer.name(home), namer.title(home), namer.gist(path)
    return Link(home, *words, folder, has_happened(state.scenario, home))


def card_of(state: State, path: str, printed: Sequence[str], sheets: Sequence[str]) -> Card:
    scenario, facts = state.scenario, state.scenario.facts
    inner = [] if _is_plain(facts, path) else list(_shown_within(state, path))
    own = [path, *(home_of(facts, part) for part in inner)]
    item = item_in(scenario, path)

    def belongs(leaf: str) -> bool:
        """A room may print its building's story, but a neighbor's name is not its to change."""
        is_near = item and is_within(leaf, item) and not is_a_name(facts, origins(facts, leaf)[-1])
        return is_within_any(leaf, own) or bool(is_near and " " in spelled(facts, leaf))

    on_page = [leaf for read in printed for leaf in _leaves(facts, read) if belongs(leaf)]
    # The rest of a row whose words are printed is offered too, such as a story's creature.
    rows = [row for row in dict.fromkeys(map(parent_of, on_page)) if row in inner]
    beside = [part for row in rows for part in _shown_within(state, row)]
    listed = [leaf for part in (*(inner or [path]), *beside) for leaf in _leaves(facts, part)]
    fields = _fields(state, path, [*on_page, *listed])
    shown = {*on_page, *(read for row in rows for read in facts[row].reads if read in beside)}
    first = [field for field in fields if field.path in shown] or fields
    lock = lock_on(scenario, path)
    is_free = lock is None and path != folder_of(scenario, path)
    around = [outer for outer in ancestors(path) if kind_at(facts, outer)]
    return Card(
        link_to(state, path),
        [link_to(state, outer) for outer in reversed(around) if not state.namer.is_hidden(outer)],
        None if lock is None else link_to(state, lock),
        is_free and can_reroll(state.bench, path),
        is_free and not state.namer.is_hidden(path) and _can_remove(state, path),
        first,
        [field for field in fields if field not in first],
        [link_to(state, part) for part in _nodes_among(facts, inner)],
        [note.words.text for note in scenario.notes if note.path == path],
        sheets,
        list(_tables_for(state, path)) if is_free else [],
    )


def _shown_within(state: State, path: str) -> Iterator[str]:
    parts = outline(state.scenario.facts, path, 1)
    shown = (part for part in parts if not state.namer.is_hidden(last_step(part)))
    return (part for part in shown if path or not has_happened(state.scenario, part))


def _is_plain(facts: Facts, path: str) -> bool:
    return not isinstance(facts[path].value, Branch | Series | Pointer | Data | None)


def _leaves(facts: Facts, path: str) -> list[str]:
    """Itself if it is a plain value, and the items of a list of such."""
    if path not in facts:
        return []
    items = children(facts, path) if isinstance(facts[path].value, Series) else [path]
    return [item for item in items if _is_plain(facts, item)]


def _nodes_among(facts: Facts, paths: Sequence[str]) -> Iterator[str]:
    for path in paths:
        items = children(facts, path) if isinstance(facts[path].value, Series) else [path]
        yield from (item for item in items if kind_at(facts, home_of(facts, item)))


def _fields(state: State, owner: str, paths: Sequence[str]) -> list[Field]:
    """Each that can be edited, once, though several paths may repeat it."""
    facts, bench = state.scenario.facts, state.bench
    by_origin: dict[str, str] = {}
    for path in dict.fromkeys(paths):
        if not state.namer.is_hidden(last_step(path)) and (origin := edited_at(facts, path)):
            by_origin.setdefault(origin, path)
    edited, public = (
        edited_by_hand(state.scenario),
        _public(facts, folder_of(state.scenario, owner)),
    )
    labels = [*map(state.namer.label, by_origin)]
    fields = []
    for (origin, path), label in zip(by_origin.items(), labels, strict=True):
        items = (p for p in ancestors(path) if last_step(p).isdecimal() and not is_within(owner, p))
        part, holder = reading.part_at(bench, path), next(items, parent_of(origin))
        if labels.count(label) > 1 and holder != owner:
            label = f"{state.namer.label(holder)}: {label.lower()}"
        lock = None if part.lock is None else link_to(state, part.lock)
        state_of_it = (lock, origin in edited, origin in public, can_reroll(bench, path))
        choices = reading.choices_at(bench, path)
        fields.append(Field(path, label, part.value or "", choices, *state_of_it))
    return fields


def _public(facts: Facts, root: str) -> set[str | None]:
    """Where each field that the players' template can see would be edited."""
    pending, found = [root], set[str | None]()
    for path in pending:
        if kind := kind_at(facts, path):
            inner = [join_path(path, name) for name in kind.public]
        else:
            inner = children(facts, path)
        homes = (home_of(facts, part) for part in inner if part in facts)
        pending += [home for home in homes if home not in pending]
        found |= {edited_at(facts, path)} if _is_plain(facts, path) else set()
    return found


def _can_remove(state: State, path: str) -> bool:
    with suppress(RuinwrightError):
        return bool(list_to_leave(state.bench, path))
    return False


def _tables_for(state: State, path: str) -> Iterator[tuple[str, str]]:
    facts, catalog = state.scenario.facts, state.bench.catalog
    within = list(islice(subtree(facts, path), _SMALL + 1))
    near = within if len(within) <= _SMALL else [path, *children(facts, path)]
    decks = {draw.deck for inner in near for draw in facts[inner].draws}
    for id, (table, rows) in catalog.additions.items():
        if table.id in decks and rows and catalog.is_users(rows[0].source):
            yield id, title_of_addition(catalog, id)
