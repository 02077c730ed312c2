"""Furniture, people and marks on a floor plan, drawn from the symbols in furniture.svg."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from xml.etree import ElementTree

from generator.render.drawing.canvas import BLACK, RED, WHITE, Canvas
from generator.render.drawing.geometry import XY, Line
from generator.site.model import NOTE, SIGNS, Piece, is_mark
from generator.site.shapes import area_of

_FILLED = frozenset(
    {"flat", "inlay", "under", "joined", "body", "top", "black", "white", "red", "cut", "core"}
)
_SHADOW_FEET = 0.15
_DOT_FEET = 0.38
_DETAIL = 0.33
_SEAM = 0.2
# In points a foot. Below it, lines that lie close together print as a blot.
_FINE_FROM = 2.6
_FULL_MARK_SCALE = 4.0
_CURVE_STEPS = (0.25, 0.5, 0.75, 1.0)
_NUMBER = re.compile(r"-?(?:\d*\.\d+|\d+)")

_Layers = dict[str, list[Line]]


class _Symbol(NamedTuple):
    width: float
    depth: float
    layers: _Layers


_PLAIN_BOX = _Symbol(2, 2, {"body": [[(-1, -1), (1, -1), (1, 1), (-1, 1)]]})


def symbols() -> frozenset[str]:
    return frozenset(_sheet())


def furnish(canvas: Canvas, pieces: Iterable[Piece], scale: float, origin: XY = (0, 0)) -> None:
    """`scale` is in points a foot. All the pieces of one call share a path for each layer."""
    layers: _Layers = defaultdict(list)
    for name, east, south, turn, width, depth in pieces:
        if name == NOTE:
            continue
        symbol = _symbol(name)
        if is_mark(name):
            across = down = _mark_scale(name, scale)
        else:
            across, down = scale * width / symbol.width, scale * depth / symbol.depth
        angle = 0 if name in SIGNS else math.radians(turn)
        cos, sin = math.cos(angle), math.sin(angle)
        xx, xy, yx, yy = across * cos, across * sin, -down * sin, down * cos
        left, top = origin[0] + east * scale, origin[1] + south * scale
        for layer, runs in symbol.layers.items():
            if layer != "fine" or scale >= _FINE_FROM:
                layers[layer] += [
                    [(left + x * xx + y * yx, top + x * xy + y * yy) for x, y in run]
                    for run in runs
                ]
    _paint_furniture(canvas, layers, scale)
    _paint_marks(canvas, layers)


def _mark_scale(name: str, scale: float) -> float:
    """Marks must be found at a glance, so they shrink far less than the plan does."""
    if name == "find":
        return _FULL_MARK_SCALE
    return min(_FULL_MARK_SCALE, max(3.0, (_FULL_MARK_SCALE + scale) / 2))


def _paint_furniture(canvas: Canvas, layers: _Layers, scale: float) -> None:
    outline = 0.6 if scale >= 4.5 else 0.5
    shadow, dot = _SHADOW_FEET * scale, _DOT_FEET * scale
    canvas.shapes(layers["flat"], WHITE, 0.4)
    canvas.lines(layers["floor"], _DETAIL)
    canvas.shapes(layers["inlay"], BLACK, 0)
    canvas.solids(layers["under"], shadow, outline)
    # A thick outline whose inner half is then painted out leaves no seams along a counter.
    canvas.solids(layers["joined"], shadow + outline / 2, 2 * outline + _SEAM)
    canvas.shapes(layers["joined"], WHITE, _SEAM, WHITE)
    canvas.solids(layers["body"], shadow, outline)
    canvas.lines(layers["fine"], _DETAIL)
    canvas.shapes(layers["top"], WHITE, 0.4)
    canvas.lines(layers["line"], _DETAIL)
    canvas.lines(layers["bold"], max(0.55, 0.2 * scale))
    canvas.shapes(layers["black"], BLACK, 0)
    canvas.shapes(layers["white"], WHITE, _DETAIL)
    canvas.lines(layers["glint"], 0.4, WHITE)
    canvas.dots([point for run in layers["dots"] for point in run], dot)
    canvas.dots([point for run in layers["pips"] for point in run], dot, WHITE)


def _paint_marks(canvas: Canvas, layers: _Layers) -> None:
    canvas.shapes(layers["red"], WHITE, 1.3, WHITE)
    canvas.shapes(layers["red"], RED, 0)
    canvas.shapes(layers["cut"], WHITE, 0)
    canvas.shapes(layers["core"], RED, 0)


@cache
def _sheet() -> dict[str, ElementTree.Element]:
    sheet = ElementTree.fromstring((files("generator.templates") / "furniture.svg").read_bytes())
    return {symbol.attrib["id"].replace("-", " "): symbol for symbol in sheet}


def _symbol(name: str) -> _Symbol:
    return _flattened(name) if name in _sheet() else _PLAIN_BOX


@cache
def _flattened(name: str) -> _Symbol:
    symbol = _sheet()[name]
    layers: _Layers = {}
    for element in symbol:
        layer = element.attrib["class"]
        runs = layers.setdefault(layer, [])
        runs += map(_clockwise, _runs(element)) if layer in _FILLED else _runs(element)
    _, _, width, depth = _numbers(symbol.attrib["viewBox"])
    return _Symbol(width, depth, layers)


def _clockwise(run: Line) -> Line:
    """Rings of one path that wind against each other leave a hole where they overlap."""
    ring = run[:-1] if run[0] == run[-1] else run
    return ring if area_of([*ring]) > 0 else ring[::-1]


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def _pairs(numbers: list[float]) -> Line:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _runs(element: ElementTree.Element) -> list[Line]:
    """A run that is closed ends on its first point."""

    def lengths(*names: str) -> list[float]:
        return [float(element.get(name, 0)) for name in names]

    match element.tag.rpartition("}")[2]:
        case "path":
            return list(_path(element.attrib["d"]))
        case "polyline":
            return [_pairs(_numbers(element.attrib["points"]))]
        case "rect":
            ring = _rectangle(*lengths("x", "y", "width", "height", "rx"))
        case "circle":
            ring = _ellipse(*lengths("cx", "cy", "r", "r"))
        case "ellipse":
            ring = _ellipse(*lengths("cx", "cy", "rx", "ry"))
        case tag:
            raise ValueError(f"furniture.svg cannot use <{tag}>")
    return [[*ring, ring[0]]]


def _arc(x: float, y: float, across: float, down: float, turns: Iterable[float]) -> Line:
    return [(x + across * math.cos(t * math.tau), y + down * math.sin(t * math.tau)) for t in turns]


def _ellipse(x: float, y: float, across: float, down: float) -> Line:
    sides = max(8, 2 * round(7.5 * math.sqrt(max(across, down))))
    return _arc(x, y, across, down, [side / sides for side in range(sides)])


def _rectangle(left: float, top: float, width: float, height: float, radius: float) -> Line:
    right, bottom = left + width - radius, top + height - radius
    left, top = left + radius, top + radius
    corners = [(right, bottom), (left, bottom), (left, top), (right, top)]
    if not radius:
        return corners
    steps = max(1, int(4 * math.sqrt(radius)))
    return [
        point
        for quarter, (x, y) in enumerate(corners)
        for point in _arc(
            x, y, radius, radius, [(quarter + i / steps) / 4 for i in range(steps + 1)]
        )
    ]


def _path(data: str) -> Iterator[Line]:
    run: Line = []
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        numbers = _numbers(text)
        match command:
            case "M":
                if run:
                    yield run
                run = _pairs(numbers)
            case "L":
                run += _pairs(numbers)
            case "H":
                run.append((numbers[0], run[-1][1]))
            case "V":
                run.append((run[-1][0], numbers[0]))
            case "Q":
                run += _curve(run[-1], *_pairs(numbers))
            case "Z":
                run.append(run[0])
            case _:
                raise ValueError(f"furniture.svg cannot use the path command {command}")
    yield run


def _curve(start: XY, pull: XY, end: XY) -> Line:
    return [
        (
            (1 - t) ** 2 * start[0] + 2 * t * (1 - t) * pull[0] + t**2 * end[0],
            (1 - t) ** 2 * start[1] + 2 * t * (1 - t) * pull[1] + t**2 * end[1],
        )
        for t in _CURVE_STEPS
    ]
