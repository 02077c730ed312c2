"""Where a scenario keeps what has happened in play. The engine adds these fields to its root."""

from generator.scenario.data import Data
from generator.scenario.facts import children, is_internal, plain
from generator.scenario.model import Scenario
from generator.scenario.paths import is_within_any

DAY, LOG, SESSIONS = "day", "log", "sessions"
# The fields in which an event says what it does, and what follows from it.
CHANGES, THEN = "changes", "then"


def is_logged(path: str) -> bool:
    return is_within_any(path, (LOG, SESSIONS))


def logged(scenario: Scenario, name: str) -> list[str]:
    """The entries or the sessions. A recipe that is never played may have fields of those names."""
    is_there = DAY in scenario.edits and name in scenario.facts
    return children(scenario.facts, name) if is_there else []


def has_happened(scenario: Scenario, path: str) -> bool:
    """Whether it is part of the record of play, which no change may touch."""
    return is_logged(path) and bool(logged(scenario, LOG))


def edited_by_hand(scenario: Scenario) -> set[str]:
    """What play has set is held as an edit too, but is none of the user's."""
    facts, entries = scenario.facts, logged(scenario, LOG)
    edited = scenario.edits.keys() & facts.keys()
    if not entries:
        return edited
    traces = (facts[f"{entry}/was"].value for entry in entries)
    played = {DAY, *(path for was in traces if isinstance(was, Data) for path in was.json)}
    return {
        path
        for path in edited - played
        if isinstance(plain(facts[path].value), str | int | float) and not is_internal(facts, path)
    }
