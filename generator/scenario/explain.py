"""A saved scenario in words: its paths, what decided a part, and what a change did."""

from collections.abc import Iterator, Sequence

from generator.scenario.merge import Change
from generator.scenario.tree import (
    Json,
    Node,
    Scenario,
    Value,
    is_within,
    join_path,
    value_at,
    walk,
)

_LONGEST = 70
_MOST_LISTED = 10
_TELLING = ("name", "title", "label", "text", "hook")


def brief(value: Value, path: str) -> str:
    if isinstance(value, list):
        if any(isinstance(item, Node | list) for item in value):
            return f"{len(value)} in all"
        return brief(", ".join(brief(item, "") for item in value), path) or "none"
    if isinstance(value, Node):
        inner = [part for part in value.values() if isinstance(part, Node)]
        # What it says itself; else what its own parts say; else what it links to.
        nodes = [value, *sorted(inner, key=lambda part: not is_within(part.path, value.path))]
        names = (node.get(field) for node in nodes for field in _TELLING)
        kind = value.type.rpartition(".")[2].replace("_", " ")
        return brief(next((name for name in names if isinstance(name, str)), kind), path)
    text = (
        "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    )
    return text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "..."


def outline(scenario: Scenario, path: str, depth: int) -> Iterator[tuple[str, str]]:
    """The parts under a path, so many steps deep, each with a few words."""
    home, value = value_at(scenario.root, path)
    home = value.path if isinstance(value, Node) else home
    hidden = internal_paths(scenario.root)
    for place, part in walk(value, home):
        steps = len(place.removeprefix(home).strip("/").split("/"))
        is_shown = steps == 1 or (steps <= depth and isinstance(part, Node | str))
        if place != home and part is not None and is_shown and not _is_among(place, hidden):
            link = f" (at {part.path})" if isinstance(part, Node) and part.path != place else ""
            yield place, brief(part, place) + link + "  [locked]" * (place in scenario.locks)


def internal_paths(root: Node) -> set[str]:
    nodes = [node for path, node in walk(root) if isinstance(node, Node) and node.path == path]
    return {join_path(node.path, name) for node in nodes for name in node.internal}


def _is_among(path: str, outer: set[str]) -> bool:
    steps = path.split("/")
    return any("/".join(steps[:end]) in outer for end in range(1, len(steps) + 1))


def decided_by(scenario: Scenario, path: str) -> Iterator[str]:
    """The dice and rows behind a path, and then behind the fields that it reads."""
    home, value = value_at(scenario.root, path)
    yield f"{home or 'The scenario'}: {value if isinstance(value, str) else brief(value, home)}"
    if f"//{home}" in scenario.edits:
        yield "  set by an edit"
    own = _trace(scenario, home)
    yield from (f"  {line}" for line in _rolls(own))
    parent = home.rpartition("/")[0]
    if not own and parent:
        yield from (f"  as part of {parent}: {line}" for line in _rolls(_trace(scenario, parent)))
    for read in own.get("reads", ())[:12]:
        yield f"  reads {read}: {brief(value_at(scenario.root, read)[1], read)}"
        yield from (f"    {line}" for line in _rolls(_trace(scenario, read)))


def _trace(scenario: Scenario, path: str) -> Json:
    """A list's items are traced by the node that holds the list."""
    steps = path.split("/")
    for cut in reversed(range(len(steps))):
        owner = value_at(scenario.root, "/".join(steps[:cut]))[1]
        if isinstance(owner, Node):
            return owner.trace.get("/".join(steps[cut:]), {})
    return {}


def _rolls(trace: Json) -> Iterator[str]:
    for roll in trace.get("rolls", ()):
        if "dice" in roll:
            yield f"{roll['dice']} rolled {roll.get('total', roll.get('faces'))}"
        elif "table" in roll:
            row = f"row {roll['row']}" if roll["row"] else "a row"
            yield f"{row} of {roll['table']}, at {roll['at']}"
        elif "link" in roll:
            yield f"item {roll['item']} of {roll['link']}"
        else:
            yield f"a chance of {roll['chance']} {'came up' if roll['hit'] else 'missed'}"


def summary(
    before: Node, after: Node, changes: Sequence[Change], asked: Sequence[str] = ()
) -> Iterator[str]:
    """What became of the parts that were asked for, and then which others followed."""
    hidden, parts = internal_paths(before) | internal_paths(after), dict[str, None]()
    for change in changes:
        steps = change.path.split("/")
        end = next((place for place, step in enumerate(steps, 1) if step.isdecimal()), 2)
        if not (_is_among(change.path, hidden) or any(is_within(change.path, a) for a in asked)):
            parts["/".join(steps[:end])] = None
    old, new = dict(walk(before)), dict(walk(after))
    for path in (a for a in asked if any(is_within(change.path, a) for change in changes)):
        was, now = brief(old.get(path), path), brief(new.get(path), path)
        yield f"{path or 'Everything'}: {was} => {now}" if was != now else f"{path}: {now}, changed"
    if parts:
        more = f" and {len(parts) - _MOST_LISTED} more" if len(parts) > _MOST_LISTED else ""
        listed = ", ".join(list(parts)[:_MOST_LISTED])
        yield f"{'Also changed' if asked else 'Changed'}: {listed}{more}"
