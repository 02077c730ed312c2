"""What a program may ask of a saved scenario without changing it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from generator.engine.changing.edits import choices_for, edited_at
from generator.engine.changing.locks import lock_on
from generator.engine.changing.workbench import Workbench
from generator.errors import RuinwrightError
from generator.scenario.data import Data
from generator.scenario.explain import brief, outline, spelled
from generator.scenario.facts import Branch, Pointer, Series, home_of
from generator.scenario.log import edited_by_hand
from generator.scenario.tree import spelling

_MOST_CHOICES = 100


@dataclass(frozen=True)
class Part:
    """One path of a scenario. `home` differs from it where it is a link."""

    path: str
    home: str
    # A few words; and all of it, as it would be typed, if it is a plain value.
    brief: str
    value: str | None
    is_edited: bool
    is_set_in_play: bool
    # The path of the lock that holds it, if one does.
    lock: str | None
    notes: Sequence[str]


def part_at(bench: Workbench, path: str) -> Part:
    scenario, facts = bench.scenario, bench.scenario.facts
    is_plain = not isinstance(facts[path].value, Branch | Series | Pointer | Data)
    target = edited_at(facts, path) if is_plain else None
    # A field that repeats another is edited there, and so is held by a lock there.
    lock = lock_on(scenario, path)
    is_set = target in scenario.edits
    is_edited = is_set and target in edited_by_hand(scenario)
    return Part(
        path,
        home_of(facts, path),
        brief(facts, path),
        spelled(facts, path) if is_plain else None,
        is_edited,
        is_set and not is_edited,
        lock_on(scenario, target) if lock is None and target else lock,
        [note.words.text for note in scenario.notes if note.path == path],
    )


def parts_under(bench: Workbench, path: str, depth: int) -> list[Part]:
    return [part_at(bench, inner) for inner in outline(bench.scenario.facts, path, depth)]


def choices_at(bench: Workbench, path: str) -> list[str]:
    with suppress(RuinwrightError):
        declared = choices_for(bench, path)
        if declared and len(declared.choices or ()) <= _MOST_CHOICES:
            return [spelling(choice) for choice in declared.choices or ()]
    return []
