"""What the signs on a block's map mean."""

from collections.abc import Callable
from functools import partial

from shapely import box

from generator.language.stream import Stream
from generator.render.drawing import geometry as g
from generator.render.drawing import lettering, marks
from generator.render.drawing.canvas import BLACK, NONE, WHITE, Canvas
from generator.render.drawing.lettering import BODY
from generator.render.drawing.map import damage

_SIZE = 7.2
_LINE = 13


def block_legend(width: float, scale: float, *, secrets: bool) -> Canvas:
    canvas = Canvas(width, 0)
    top = _conditions(canvas)
    canvas.lines([[(0, top), (width, top)]], 0.4)
    painters: dict[str, Callable[[g.XY], None]] = {
        name.capitalize(): partial(marks.mark, canvas, sign)
        for name, sign in (marks.STATUS_MARKS | {"lookout": "◉", "fixture": "◇"}).items()
        if secrets
    }
    painters["Door"] = lambda at: damage.door(canvas, at, -90, "intact")
    painters["Shadow"] = lambda at: canvas.hatch(g.rectangle(at, 10, 8), -45, 1.75)
    x, y = 0.0, top + 9
    for caption, paint in painters.items():
        room = 19 + lettering.width(caption, _SIZE, BODY)
        x, y = (0, y + _LINE) if x + room > width else (x, y)
        paint((x + 6, y))
        canvas.text(caption, (x + 13, y), _SIZE, BODY, anchor="start")
        x += room
    y += _LINE * (x > width - 90)
    right, fifth = width - 48, 5 * scale
    bars = [box(right - n * fifth, y - 1.6, right - (n - 1) * fifth, y + 1.6) for n in range(1, 6)]
    canvas.shapes(bars, WHITE, 0.6)
    canvas.shapes(bars[::2], BLACK, 0)
    canvas.text("25 ft", (right + 3, y), _SIZE, BODY, anchor="start")
    marks.north(canvas, (width - 6, y))
    canvas.height = y + 8
    return canvas


def _conditions(canvas: Canvas) -> float:
    """A small building in each condition. Gives the height that they take."""
    luck, pitch = Stream("legend"), canvas.width / len(damage.CONDITIONS)
    captions = [lettering.wrapped(c.capitalize(), _SIZE, pitch - 0.5) for c in damage.CONDITIONS]
    for place, condition in enumerate(damage.CONDITIONS):
        x = pitch * (place + 0.5)
        outline = g.rectangle((x, 18), 36, 22)
        if condition not in damage.ROOFLESS:
            canvas.shape(g.inset(outline, 2.6), NONE, 0.4)
            damage.walls(canvas, outline, condition)
        damage.ruin(canvas, luck, outline, condition, 0.62)
        if "barricade" in condition:
            damage.door(canvas, (x, 29), -90, condition, 0.62)
        for row, line in enumerate(captions[place]):
            canvas.text(line, (x, 44 + 8 * row), _SIZE, BODY)
    return 43 + 8 * max(map(len, captions))
