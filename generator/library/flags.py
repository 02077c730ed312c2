"""Which of a page's parts are locked, and which hold the user's own words."""

from collections.abc import Collection

from generator.engine.changing.edits import edited_at
from generator.engine.changing.locks import held_by
from generator.scenario.facts import plain
from generator.scenario.log import edited_by_hand
from generator.scenario.model import Scenario
from generator.scenario.paths import ancestors, is_within


def flags_on(scenario: Scenario, shown: Collection[str]) -> dict[str, list[str]]:
    """What is not shown by itself is flagged at the nearest part around it that is."""
    facts, flags = scenario.facts, dict[str, dict[str, None]]()

    def flag(path: str, words: str) -> None:
        if (at := next((p for p in (path, *ancestors(path)) if p in shown), None)) is not None:
            flags.setdefault(at, {})[words] = None

    for held in held_by(scenario):
        within = [path for path in shown if is_within(path, held)]
        for path in [held] if held in within else within:
            flag(path, "Locked")
        if not within:
            flag(held, "Partly locked")
    edited = edited_by_hand(scenario)
    texts = [p for p in shown if edited and p in facts and isinstance(plain(facts[p].value), str)]
    for path in [*sorted(edited), *(p for p in texts if edited_at(facts, p) in edited)]:
        flag(path, "Edited")
    return {path: [*words] for path, words in flags.items()}
