"""A saved scenario in words: its paths, what decided a part, and what a change did."""

from collections.abc import Iterator, Sequence

from generator.scenario.merge import Change
from generator.scenario.tree import Json, Node, Scenario, Value, value_at, walk

_LONGEST = 70


def brief(value: Value, path: str) -> str:
    if isinstance(value, list):
        if any(isinstance(item, Node | list) for item in value):
            return f"{len(value)} in all"
        return brief(", ".join(brief(item, "") for item in value), path) or "none"
    if isinstance(value, Node):
        names = (value.get(field) for field in ("name", "title", "label", "text", "hook"))
        name = next((brief(found, path) for found in names if isinstance(found, str)), "")
        link = f"-> {value.path}" if value.path != path else ""
        return f"{name} {link}".strip() or f"({value.type})"
    text = (
        "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    )
    return text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "..."


def outline(scenario: Scenario, path: str, depth: int) -> Iterator[tuple[str, str]]:
    """The parts under a path, so many steps deep, each with a few words."""
    home, value = value_at(scenario.root, path)
    home = value.path if isinstance(value, Node) else home
    for place, part in walk(value, home):
        steps = len(place.removeprefix(home).strip("/").split("/"))
        if place != home and part is not None and steps <= depth:
            if steps == 1 or isinstance(part, Node | str):
                yield place, brief(part, place) + "  [locked]" * (place in scenario.locks)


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
            yield f"row {roll['row']} of {roll['table']}, at {roll['at']}".replace(
                "row  of", "a row of"
            )
        elif "link" in roll:
            yield f"item {roll['item']} of {roll['link']}"
        else:
            yield f"a chance of {roll['chance']} {'came up' if roll['hit'] else 'missed'}"


def summary(before: Node, after: Node, changes: Sequence[Change]) -> Iterator[str]:
    """A line for each part that changed, where a part is a list's item or a field near the top."""
    parts: dict[str, list[Change]] = {}
    for change in changes:
        steps = change.path.split("/")
        end = next((place for place, step in enumerate(steps, 1) if step.isdecimal()), 2)
        parts.setdefault("/".join(steps[:end]), []).append(change)
    old, new = dict(walk(before)), dict(walk(after))
    for path, within in parts.items():
        was, now = brief(old.get(path), path), brief(new.get(path), path)
        fields = dict.fromkeys(c.path.removeprefix(path + "/").partition("/")[0] for c in within)
        if was != now:
            yield f"{path}: {was} => {now}"
        else:
            yield f"{path}: {now} changed" + ("" if path in fields else f" in {', '.join(fields)}")
