"""The game master's notes. They follow a rename, and otherwise say what was written."""

from collections.abc import Sequence
from dataclasses import replace

from generator.engine.changing.outcome import Outcome
from generator.engine.changing.typed_text import parsed, put_in_words
from generator.errors import RuinwrightError
from generator.language.weaving import refilled
from generator.scenario.facts import Words, is_a_name, locate
from generator.scenario.model import Note, Scenario
from generator.scenario.paths import is_within, last_step, parent_of
from generator.scenario.tree import Node, Slot, Text
from generator.scenario.views import text_of


def note(scenario: Scenario, typed_path: str, text: str) -> Outcome:
    """A note is added to any that the part has. With no text, they are taken away."""
    is_known = any(note.path == typed_path for note in scenario.notes)
    path = typed_path if is_known else locate(scenario.facts, typed_path)
    if not text.strip():
        notes = tuple(note for note in scenario.notes if note.path != path)
        if notes == scenario.notes:
            raise RuinwrightError(f"{path or 'the scenario'} has no note to take away")
        return Outcome(
            replace(scenario, notes=notes), notices=[f"Took away the notes on {path or '/'}."]
        )
    words = parsed(" ".join(text.split()), scenario.facts)
    added = Note(path, words if isinstance(words, Words) else Words(str(words)))
    after = replace(scenario, notes=(*scenario.notes, added))
    return Outcome(after, notices=[f"Noted on {path or 'the scenario'}."])


def with_notes_kept(after: Scenario, *, is_rename: bool) -> Scenario:
    renew = _following if is_rename else _as_written
    notes = tuple(Note(note.path, renew(note.words, after)) for note in after.notes)
    return replace(after, notes=notes) if notes != after.notes else after


def with_notes_moved(before: Scenario, after: Scenario, asked: Sequence[str]) -> Scenario:
    """A part known only by what it is called, as a room is, takes its notes along in a reroll.

    If nothing is called so any more, they go to the part that was rerolled.
    """

    def moved(path: str) -> str:
        was, whole = before.nodes.get(path), next((p for p in asked if is_within(path, p)), path)
        if whole == path or not was or "name" not in was or is_a_name(before.facts, f"{path}/name"):
            return path
        alike = [
            at
            for at, node in after.nodes.items()
            if is_within(at, whole) and (node.type, node.get("name")) == (was.type, was["name"])
        ]
        return path if path in alike else next(iter(alike), whole)

    notes = tuple(note._replace(path=moved(note.path)) for note in after.notes)
    return replace(after, notes=notes) if notes != after.notes else after


def _named(scenario: Scenario, slot: Slot) -> str | None:
    route, wording = slot.source.route, slot.source.wording
    owner = scenario.nodes.get(parent_of(route))
    value = scenario.nodes.get(route) or (owner.get(last_step(route)) if owner else None)
    is_named = isinstance(value, str) or (isinstance(value, Node) and "name" in value)
    return put_in_words(owner, value, wording) if is_named else None


def _following(words: Words, after: Scenario) -> Words:
    text = refilled(text_of(words, after.nodes.get), lambda slot: _named(after, slot))
    assert isinstance(text, Text)
    references = (slot.source._replace(start=slot.start, end=slot.end) for slot in text.slots)
    mentions = ((a, b, node.path) for a, b, node in text.mentions if isinstance(node, Node))
    return Words(str(text), tuple(references), tuple(mentions))


def _as_written(words: Words, after: Scenario) -> Words:
    """A name whose owner was replaced is only words from then on."""
    references = tuple(
        slot.source
        for slot in text_of(words, lambda _: None).slots
        if (_named(after, slot) or "").lower().endswith(words.text[slot.start : slot.end].lower())
    )
    starts = {reference.start for reference in references}
    return Words(words.text, references, tuple(m for m in words.mentions if m[0] in starts))
