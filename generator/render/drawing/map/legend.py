"""What the signs on a block's map mean."""

from collections.abc import Callable
from functools import cache, partial

from shapely import Polygon, box

from generator.language.stream import Stream
from generator.render.drawing import geometry as g
from generator.render.drawing import lettering, marks
from generator.render.drawing.canvas import BLACK, NONE, WHITE, Canvas
from generator.render.drawing.lettering import BODY
from generator.render.drawing.map import damage, doors, texture

_SIZE = 7.2
_LINE = 13
_SAMPLE_ZOOM = 0.62


def block_legend(width: float, scale: float, *, secrets: bool) -> Canvas:
    canvas = Canvas(width, 0)
    samples = _conditions(width)
    canvas.paste(samples)
    top = samples.height
    canvas.lines([[(0, top), (width, top)]], 0.4)
    painters: dict[str, Callable[[g.XY], None]] = {
        name.capitalize(): partial(marks.mark, canvas, sign)
        for name, sign in (marks.STATUS_MARKS | {"lookout": "◉", "fixture": "◇"}).items()
        if secrets
    }
    painters["Door"] = lambda at: doors.door(canvas, at, -90, 1)
    painters["Shadow"] = lambda at: texture.shade(canvas, g.rectangle(at, 10, 8))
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


@cache
def _conditions(width: float) -> Canvas:
    """A small building in each condition."""
    canvas = Canvas(width, 0)
    luck, pitch = Stream("legend"), canvas.width / len(damage.CONDITIONS)
    captions = [lettering.wrapped(c.capitalize(), _SIZE, pitch - 0.5) for c in damage.CONDITIONS]
    for place, condition in enumerate(damage.CONDITIONS):
        x = pitch * (place + 0.5)
        _sample(canvas, luck, (x, 18), condition)
        for row, line in enumerate(captions[place]):
            canvas.text(line, (x, 44 + 8 * row), _SIZE, BODY)
    canvas.height = 43 + 8 * max(map(len, captions))
    return canvas


def _sample(canvas: Canvas, luck: Stream, at: g.XY, condition: str) -> None:
    x, y = at
    outline = g.rectangle(at, 34, 21)
    ruin = damage.Ruin(canvas, luck, outline, _SAMPLE_ZOOM)
    if condition not in ("burnt-out", "rubble"):
        texture.rim_shadow(canvas, g.inset(outline, 2.6), 0.8)
        canvas.shape(g.inset(outline, 2.6), NONE, 0.4)
        ruin.walls(condition)
    kind, where = {
        "mostly intact": ("hole", g.disc((x + 6, y), 4.6)),
        "shambles": ("collapse", g.rectangle((x + 8, y + 5), 22, 14)),
    }.get(condition, ("", Polygon()))
    ruin.damage(condition, kind, where)
    if condition in doors.BARRICADES:
        doors.barricade(canvas, (x, y + 10.5), -90, _SAMPLE_ZOOM, condition)
        doors.door(canvas, (x, y + 10.5), -90, _SAMPLE_ZOOM)
