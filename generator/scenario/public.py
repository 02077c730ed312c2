"""The tree as players may see it."""

from generator.scenario.tree import Node, Value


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
        # A plain string: a Text's pattern and mentions lead back into the whole tree.
        return str(value) if isinstance(value, str) else value

    return copy(root)
