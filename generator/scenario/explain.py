"""A saved scenario in words: its parts, and what a change did to them."""

from collections.abc import Iterator, Sequence

from generator.scenario.data import Data
from generator.scenario.excerpts import item_in
from generator.scenario.facts import (
    Branch,
    Facts,
    Pointer,
    Series,
    children,
    home_of,
    is_internal,
    kind_at,
    plain,
    subtree,
)
from generator.scenario.model import Scenario
from generator.scenario.paths import ancestors, is_within, is_within_any, join_path
from generator.scenario.tree import spelling

_LONGEST = 70
_MOST_LISTED = 10
_TELLING = ("name", "title", "label", "text", "hook")


def spelled(facts: Facts, path: str) -> str:
    """A plain value as it would be typed, and any other in a few words."""
    value = plain(facts[path].value)
    if isinstance(value, Branch | Series | Pointer):
        return brief(facts, path)
    if isinstance(value, Data):
        return "data"
    return spelling(value)


def brief(facts: Facts, path: str) -> str:
    path = home_of(facts, path)
    value, parts = facts[path].value, children(facts, path)
    nested = [part for part in parts if isinstance(facts[part].value, Branch | Series | Pointer)]
    if isinstance(value, Series):
        listed = ", ".join(brief(facts, part) for part in parts)
        text = f"{value.count} in all" if nested else listed or "none"
    elif isinstance(value, Branch):
        # What it says itself; else what its own parts say; else what it links to.
        homes = sorted((home_of(facts, p) for p in nested), key=lambda p: not is_within(p, path))
        names = (join_path(node, field) for node in (path, *homes) for field in _TELLING)
        told = (plain(facts[name].value) for name in names if name in facts)
        kind = value.kind.type.rpartition(".")[2].replace("_", " ")
        text = next((words for words in told if isinstance(words, str)), kind)
    else:
        text = spelled(facts, path)
    return text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "..."


def outline(facts: Facts, path: str, depth: int) -> Iterator[str]:
    """The parts under a path that are worth naming, so many steps deep."""
    home = home_of(facts, path)
    for part in subtree(facts, home):
        steps = len(part.removeprefix(home).strip("/").split("/"))
        value = plain(facts[part].value)
        is_shown = steps == 1 or (steps <= depth and isinstance(value, Branch | Pointer | str))
        if part != home and value is not None and is_shown and not _is_hidden(facts, part, home):
            yield part


def _is_hidden(facts: Facts, path: str, asked: str) -> bool:
    """The recipes' working, and what a function laid out, are shown only if they are asked for."""
    kinds = (kind_at(facts, outer) for outer in ancestors(path) if not is_within(asked, outer))
    is_laid_out = any(kind and kind.computed for kind in kinds)
    return is_laid_out or (is_internal(facts, path) and not is_internal(facts, asked))


def summary(
    old: Scenario, new: Scenario, asked: Sequence[str], changed: Sequence[str]
) -> Iterator[str]:
    """What became of the parts that were asked for, and then which others followed."""
    before, after = old.facts, new.facts
    for path in asked:
        was, now = (brief(facts, path) if path in facts else "gone" for facts in (before, after))
        if was != now:
            yield f"{path or 'Everything'}: {was} => {now}"
        elif any(is_within(inner, home_of(before, path)) for inner in changed):
            yield f"{path or 'Everything'}: {now}, changed"
    if parts := other_parts(new, asked, changed):
        more = f" and {len(parts) - _MOST_LISTED} more" if len(parts) > _MOST_LISTED else ""
        yield f"{'Also changed' if asked else 'Changed'}: {', '.join(parts[:_MOST_LISTED])}{more}"


def other_parts(scenario: Scenario, asked: Sequence[str], changed: Sequence[str]) -> list[str]:
    """Those that changed without being asked for, each as the item or field around the change."""
    others = (path for path in changed if not is_within_any(path, asked))
    return [*dict.fromkeys(item_in(scenario, p) or "/".join(p.split("/")[:2]) for p in others)]
