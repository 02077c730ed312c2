"""Telling what a change did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.engine.changing.outcome import Outcome
from generator.language.english import capital, series
from generator.library.wording import Namer, plainly
from generator.packs.catalog import Catalog
from generator.scenario.comparing import changed_paths
from generator.scenario.explain import other_parts, summary
from generator.scenario.facts import home_of
from generator.scenario.log import LOG, SESSIONS, is_logged, logged
from generator.scenario.model import Scenario
from generator.scenario.paths import is_within
from generator.store.folder import Folder

_MOST_NAMED = 6
_SAME = "It came out the same."


@dataclass(frozen=True)
class Report:
    """What a change did: in `lines` for a prompt, `plainly` with no paths, and as paths."""

    lines: Sequence[str]
    changed: Sequence[str]
    plainly: Sequence[str]


def report(
    catalog: Catalog,
    folder: Folder,
    before: Scenario,
    outcome: Outcome,
    printed: list[str],
    *first: str,
) -> Report:
    after, changed = outcome.scenario, changed_paths(before.facts, outcome.scenario.facts)
    # What play has changed is told by its own events.
    told = [] if logged(before, LOG) != logged(after, LOG) else changed
    # A screen shows one sheet, so it says what else a record has touched.
    is_a_record = len(logged(after, LOG)) > len(logged(before, LOG)) and not _days(after, before)
    touched = [path for path in changed if not is_logged(path)] if is_a_record else told
    kept = [f"Your {n} is kept as {folder.path / at}" for n, at in folder.set_aside.items()]
    lines = [*first, *summary(before, after, outcome.asked, told), *outcome.notices]
    lines += [f"Printed {', '.join(str(folder.path / part) for part in printed)}"] * bool(printed)
    namers = Namer(catalog, before.facts), Namer(catalog, after.facts)
    opening, closing = ([plainly(n, *namers) for n in said] for said in (first, outcome.notices))
    words = [*opening, *_in_words(before, outcome, touched, *namers), *closing]
    return Report([*lines, *kept] or [_SAME], changed, [*words, *kept] or [_SAME])


def _in_words(
    before: Scenario, outcome: Outcome, changed: Sequence[str], old: Namer, new: Namer
) -> Iterator[str]:
    for path in filter(new.knows, filter(old.knows, outcome.asked)):
        was, now = old.gist(path), new.gist(path)
        if was and now and was != now:
            yield f"{old.label(path)}: “{was}” is now “{now}”."
        elif any(is_within(inner, home_of(before.facts, path)) for inner in changed):
            yield f"{capital(new.title(path))} has changed."
    parts = other_parts(outcome.scenario, outcome.asked, changed)
    shown = [part for part in parts if new.knows(part) and not new.is_hidden(part)]
    around = [part for part in shown if any(is_within(path, part) for path in outcome.asked)]
    titles = [*dict.fromkeys(new.title(part) for part in shown if part not in around)]
    if rest := titles[_MOST_NAMED:]:
        titles = [*titles[:_MOST_NAMED], f"{len(rest)} more"]
    if titles:
        yield f"{'Changed to suit' if outcome.asked else 'Changed'}: {series(titles)}."


def taken_back(before: Scenario, earlier: Scenario) -> str:
    if relocked := ", ".join(sorted(set(earlier.locks) ^ set(before.locks))):
        return f"Took back the last lock or unlock: {relocked}"
    if _days(before, earlier):
        return "Took back the last days that passed, and their news."
    if entries := logged(before, LOG)[len(logged(earlier, LOG)) :]:
        entry = before.nodes[entries[0]]
        return f"Took back the record: {entry.get('text') or entry['event']}"
    return f"Took back the last {'change' if earlier.facts != before.facts else 'note'}."


def _days(later: Scenario, earlier: Scenario) -> bool:
    """Whether any passed between them."""
    return len(logged(later, SESSIONS)) > len(logged(earlier, SESSIONS))
