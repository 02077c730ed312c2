"""Facts as a tree of nodes for templates, and as JSON data for programs."""

from collections.abc import Callable

from generator.scenario.data import Data
from generator.scenario.facts import Branch, Facts, Pointer, Series, Words, children, plain
from generator.scenario.paths import join_path
from generator.scenario.tree import Fields, Json, Mention, Node, Slot, Text, Value


def as_json(facts: Facts, path: str = "") -> Json:
    value = facts[path].value
    if isinstance(value, Branch):
        fields = {name: as_json(facts, join_path(path, name)) for name in value.fields}
        return {"_type": value.kind.type} | fields
    if isinstance(value, Series):
        return [as_json(facts, item) for item in children(facts, path)]
    if isinstance(value, Pointer):
        return {"_link": value.path}
    return value.json if isinstance(value, Data) else plain(value)


def as_nodes(facts: Facts) -> dict[str, Node]:
    """Every node by its path, with its links joined up."""
    nodes = {
        path: Node(fact.value.kind.type, {}, fact.value.kind.public, path)
        for path, fact in facts.items()
        if isinstance(fact.value, Branch)
    }

    def value_at(path: str) -> Value:
        value = facts[path].value
        if isinstance(value, Series):
            return [value_at(item) for item in children(facts, path)]
        if isinstance(value, Words):
            return text_of(value, nodes.get)
        if isinstance(value, Branch | Pointer):
            return nodes[value.path if isinstance(value, Pointer) else path]
        return value

    for path, node in nodes.items():
        branch = facts[path].value
        assert isinstance(branch, Branch)
        node.fields = {name: value_at(join_path(path, name)) for name in branch.fields}
    return nodes


def text_of(words: Words, node_at: Callable[[str], Fields | None]) -> Text:
    named = (Mention(a, b, node) for a, b, path in words.mentions if (node := node_at(path)))
    slots = (Slot(reference.start, reference.end, reference) for reference in words.references)
    return Text.of(words.text, tuple(named), tuple(slots))


def public_view(root: Node) -> Node:
    """A copy holding only `public` fields, so that a players' template has nothing to leak."""
    copies: dict[Node, Node] = {}

    def copy(node: Node) -> Node:
        if node not in copies:
            copies[node] = Node(node.type, {}, node.public, node.path)
            copies[node].fields = {name: prune(node[name]) for name in node.public if name in node}
        return copies[node]

    def prune(value: Value) -> Value:
        if isinstance(value, Node):
            return copy(value)
        if isinstance(value, list):
            return [prune(item) for item in value]
        # A plain string: a Text's mentions lead back into the whole tree.
        return str(value) if isinstance(value, str) else value

    return copy(root)
