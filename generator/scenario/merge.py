"""Comparing trees, and carrying a change over to a tree that today's packs would not give."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.scenario.tree import Mention, Node, Text, Value, is_within, join_path, walk


class Change(NamedTuple):
    path: str
    before: Value
    after: Value


def _lives_at(value: Value, path: str) -> bool:
    return isinstance(value, Node) and value.path == path


def _parts(value: Value, path: str) -> dict[str, Value] | None:
    if isinstance(value, list):
        return {str(position): item for position, item in enumerate(value, 1)}
    return dict(value) if isinstance(value, Node) and value.path == path else None


def changes(before: Value, after: Value, path: str = "") -> Iterator[Change]:
    """The deepest places at which two trees differ."""
    old, new = _parts(before, path), _parts(after, path)
    if old is not None and new is not None and type(before) is type(after):
        for step in old | new:
            yield from changes(old.get(step), new.get(step), join_path(path, step))
    elif isinstance(before, Node) and isinstance(after, Node):
        if before.path != after.path:
            yield Change(path, before, after)
    elif before != after:
        yield Change(path, before, after)


def carried_over(saved: Node, replayed: Node, changed: Node, asked: Sequence[str]) -> Node:
    """`changed`, but with the saved value wherever only the packs have made a difference.

    `replayed` is what today's packs give with no change asked for.
    """
    drift = [change.path for change in changes(saved, replayed)]
    if not drift:
        return changed
    made = list(changes(replayed, changed))
    old, new = dict(walk(saved)), dict(walk(changed))
    for path in drift:
        touched = (
            is_within(c.path, path) or is_within(path, c.path) for c in made if not _is_text(c)
        )
        if not (any(touched) or any(is_within(path, outer) for outer in asked)):
            _restore(path, old, new)
    _relink(changed)
    _follow_renames(changed, [c for c in changes(saved, changed) if c in made], drift)
    return changed


def _is_text(change: Change) -> bool:
    return isinstance(change.before, Text) and isinstance(change.after, Text)


def _restore(path: str, old: dict[str, Value], new: dict[str, Value]) -> None:
    parent, _, step = path.rpartition("/")
    holder, was = new.get(parent), old.get(parent)
    if isinstance(holder, list) and isinstance(was, list):
        kept = min(len(holder), len(was))
        holder[kept:] = was[kept:]
        if int(step) <= kept:
            holder[int(step) - 1] = old[path]
    elif isinstance(holder, Node) and path in old:
        holder.fields[step] = old[path]
    elif isinstance(holder, Node):
        holder.fields.pop(step, None)


def _relink(root: Node) -> None:
    """Point the links and mentions in restored parts at this tree's nodes."""
    homes = {path: value for path, value in walk(root) if _lives_at(value, path)}

    def here(value: Value) -> Value:
        if isinstance(value, list):
            return [here(item) for item in value]
        if isinstance(value, Text):
            found = [(a, b, here(node)) for a, b, node in value.mentions]
            value.mentions = tuple(Mention(a, b, n) for a, b, n in found if isinstance(n, Node))
        return homes.get(value.path) if isinstance(value, Node) else value

    for node in homes.values():
        assert isinstance(node, Node)
        node.fields = {name: here(value) for name, value in node.fields.items()}


def _follow_renames(root: Node, made: list[Change], stale: Sequence[str]) -> None:
    """Refill the slots of saved texts, where what filled them has changed."""
    renames = {
        c.before: c.after for c in made if isinstance(c.before, str) and isinstance(c.after, str)
    }
    for path, node in walk(root):
        if isinstance(node, Node) and node.path == path:
            for name, text in node.fields.items():
                if isinstance(text, Text) and any(
                    is_within(join_path(path, name), s) for s in stale
                ):
                    node.fields[name] = _refilled(text, renames)


def _refilled(text: Text, renames: dict[str, str]) -> Text:
    for old, new in renames.items():
        if old and any(old in slot for slot in text.slots):

            def moved(place: int, old: str = old, new: str = new, text: str = text) -> int:
                return place + text.count(old, 0, place) * (len(new) - len(old))

            mentions = tuple(Mention(moved(a), moved(b), node) for a, b, node in text.mentions)
            slots = tuple(slot.replace(old, new) for slot in text.slots)
            text = Text.of(text.replace(old, new), mentions, text.pattern, slots)
    return text
