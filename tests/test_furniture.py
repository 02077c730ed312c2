"""The symbols that furnish floor plans."""

import re
from collections.abc import Iterator
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from generator.render.drawing.canvas import RED, Canvas
from generator.render.drawing.furniture import furnish, symbols
from generator.render.drawing.geometry import XY
from generator.site.model import Piece

INSIDE = Path(__file__).parent.parent / "tables" / "ruins" / "inside"
MARKS = {"person", "dead", "beast", "machine", "trap", "alarm", "find", "prize"}


def symbols_wanted(node: object, name: str = "") -> Iterator[str]:
    if isinstance(node, dict):
        if re.fullmatch(r"[\d.]+x[\d.]+", str(node.get("size"))) and "pieces" not in node:
            yield node.get("symbol", name)
        for key, child in node.items():
            yield from symbols_wanted(child, key)


def drawn(*pieces: Piece, scale: float = 4, origin: XY = (0, 0)) -> Canvas:
    canvas = Canvas(100, 100)
    furnish(canvas, pieces, scale, origin)
    return canvas


def bounds(canvas: Canvas) -> tuple[float, float, float, float]:
    data = "".join(run for _, runs in canvas.elements for run in runs)
    points = [(float(x), float(y)) for x, y in re.findall(r"[ML](-?[\d.]+) (-?[\d.]+)", data)]
    across, down = zip(*points, strict=True)
    return min(across), min(down), max(across), max(down)


def test_every_piece_in_the_tables_has_a_symbol() -> None:
    wanted = {
        symbol
        for path in INSIDE.rglob("*.yaml")
        for symbol in symbols_wanted(YAML(typ="safe").load(path))
    }
    assert "chair" in wanted
    assert (wanted | MARKS) - symbols() == set()


@pytest.mark.parametrize(("turn", "east", "south"), [(0, 20, 40), (90, 40, 20), (180, 20, 40)])
def test_a_turned_piece_stays_within_its_box(turn: float, east: float, south: float) -> None:
    shadow = 1
    for name in symbols() - MARKS:
        left, top, right, bottom = bounds(drawn((name, 0, 0, turn, 10, 20)))
        assert -east <= left < right <= east + shadow, name
        assert -south <= top < bottom <= south + shadow, name


def test_a_piece_turns_clockwise() -> None:
    arms_to_the_west = drawn(("dead", 0, 0, 90, 2, 2))
    left, _, right, _ = bounds(arms_to_the_west)
    assert -left > right


def test_an_unknown_symbol_is_a_plain_box_and_a_note_is_nothing() -> None:
    assert bounds(drawn(("whatnot", 5, 5, 0, 4, 2), origin=(10, 0))) == (22, 16, 38.6, 24.6)
    assert not drawn(("note", 5, 5, 0, 4, 2)).elements


@pytest.mark.parametrize("scale", [2, 4, 6])
def test_people_are_red_and_legible_at_every_scale(scale: float) -> None:
    canvas = drawn(("person", 0, 0, 0, 1, 1), scale=scale)
    left, _, right, _ = bounds(canvas)
    assert 7 <= right - left <= 11
    assert RED in canvas.svg()


def test_more_pieces_cost_no_more_paths() -> None:
    pieces = [(name, 0.0, 0.0, 0.0, 4.0, 4.0) for name in symbols()]
    assert len(drawn(*pieces, *pieces).elements) == len(drawn(*pieces).elements) < 30
