"""The maps of format 1, which were measured in points on the page."""

from collections.abc import Iterator

from generator.scenario.paths import join_path
from generator.scenario.tree import Json

_LEAST_FEET_A_POINT = 0.5
_GRID = 0.5


def to_feet(root: Json, lengths: Json) -> None:
    """Each block takes one scale, at which every lot is as wide as its plot and deep enough."""
    block, lot, plot = lengths["block"], lengths["lot"], lengths["plot"]
    nodes = dict(_nodes(root))
    for node in _of_type(root, plot["type"]):
        node[plot["width"]] = round(node[plot["width"]] * plot["feet_a_point"])
    for node in _of_type(root, block["type"]):
        scale = _LEAST_FEET_A_POINT
        for built in node[block["lots"]]:
            left, top, right, bottom = built[lot["box"]]
            sides = (right - left, bottom - top)
            width, depth = sides[::-1] if built[lot["facing"]] in lot["sideways"] else sides
            its_plot = nodes.get(built[lot["plot"]].get("_link"), built[lot["plot"]])
            # Snapping to the grid may take one step from a length.
            across, back = its_plot[plot["width"]] + _GRID, lot["least_depth"] + _GRID
            scale = max(scale, across / width, back / depth)
        for name in block["fields"]:
            node[name] = _scaled(node[name], scale)
        for each in _of_type(node, lot["type"]):
            each[lot["box"]] = _scaled(each[lot["box"]], scale)
        _drop(node, block["dropped"])


def _scaled(value: Json, scale: float) -> Json:
    if isinstance(value, list):
        return [_scaled(part, scale) for part in value]
    return round(value * scale / _GRID) * _GRID


def _drop(node: Json, name: str) -> None:
    node.pop(name, None)
    for names in ("_public", "_internal"):
        if name in node.get(names, ()):
            node[names].remove(name)


def _of_type(root: Json, wanted: str) -> list[Json]:
    return [node for _, node in _nodes(root) if node["_type"] == wanted]


def _nodes(value: Json, path: str = "") -> Iterator[tuple[str, Json]]:
    if isinstance(value, list):
        for place, part in enumerate(value, 1):
            yield from _nodes(part, join_path(path, place))
    elif isinstance(value, dict) and "_link" not in value:
        yield path, value
        for name, part in value.items():
            if not name.startswith("_"):
                yield from _nodes(part, join_path(path, name))
