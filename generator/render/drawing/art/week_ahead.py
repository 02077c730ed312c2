"""Seven days in a strip: the weather, the wind, and the blocks that lie under the plume."""

from functools import cache

from shapely import box

from generator.language.english import compass_letters
from generator.render.drawing import geometry as g
from generator.render.drawing import lettering
from generator.render.drawing.canvas import BLACK, RED, WHITE, Canvas
from generator.render.drawing.geometry import XY, Shape
from generator.render.drawing.lettering import BODY, BOLD
from generator.scenario.tree import Node

_WIDTH, _HEIGHT = 330, 62
_COLUMN = _WIDTH / 7
_SIZE = 7
_DROPS = [(-3.2, 4.2), (0, 4.2), (3.2, 4.2), (-1.6, 6.4), (1.6, 6.4)]
_BOLT = [(-0.4, 0.4), (2.4, 0.4), (0.9, 3), (2.9, 3), (-1.6, 7.8), (-0.4, 4.4), (-2.4, 4.4)]


def week_ahead(news: Node) -> Canvas:
    canvas = Canvas(_WIDTH, _HEIGHT)
    canvas.lines([[(_COLUMN * n, 1), (_COLUMN * n, _HEIGHT - 1)] for n in range(1, 7)], 0.4)
    for place, day in enumerate(news["week"]):
        x = _COLUMN * (place + 0.5)
        _date(canvas, day, x)
        _sky(canvas, day["morning"], (x - 8.5, 18))
        _sky(canvas, day["evening"], (x + 8.5, 18))
        weather = ", ".join(dict.fromkeys([day["morning"], day["evening"]]))
        canvas.text(weather, (x, 30.5), _SIZE, BODY)
        canvas.text(f"wind {compass_letters(day['wind'])}", (x, 38.5), _SIZE, BODY)
        _plume(canvas, day["under_plume"], x)
    return canvas


def _date(canvas: Canvas, day: Node, x: float) -> None:
    if day["is_turn"]:
        canvas.shape(g.corners((x, 5.2), _COLUMN - 6, 9.4), RED, 0)
    date = f"{day['weekday'][:3].upper()} {day['day']}"
    canvas.text(date, (x, 5.2), 7.4, BOLD, WHITE if day["is_turn"] else BLACK)


def _sky(canvas: Canvas, weather: str, at: XY) -> None:
    if weather == "clear":
        rays = [[g.polar(at, reach, 45 * n) for reach in (4.3, 6)] for n in range(8)]
        canvas.lines([*rays, g.disc(at, 3)], 0.7)
        return
    cloud = g.moved(_cloud(), at[0], at[1] + (1.5 if weather == "cloudy" else 0))
    canvas.shape(cloud, BLACK if weather in ("rain", "storm") else WHITE, 0.7)
    if weather == "drizzle":
        canvas.dots(g.turned(_DROPS, at), 1.1)
    elif weather == "rain":
        canvas.lines([g.turned([(x, 3.8), (x - 1.2, 7)], at) for x in (-3.4, -0.8, 1.8, 4.4)], 0.7)
    elif weather == "storm":
        canvas.shape(g.turned(_BOLT, at), WHITE, 1.2, WHITE)
        canvas.shape(g.turned(_BOLT, at), RED, 0)


@cache
def _cloud() -> Shape:
    puffs = [g.disc((-36, -4), 24), g.disc((-3, -24), 34), g.disc((34, -6), 26)]
    return g.placed(g.union([*puffs, box(-36, -10, 34, 20)]), (0, 0), 0, 0.1)


def _plume(canvas: Canvas, blocks: list[int], x: float) -> None:
    """Two blocks fit beside the word. More go under it."""
    if not blocks:
        return
    step = 9.1
    row, word = step * len(blocks), lettering.width("plume ", _SIZE)
    if word + row <= _COLUMN - 4:
        left, y = x + (word - row) / 2, 49.0
        canvas.text("plume", (left - word, y), _SIZE, BOLD, RED, anchor="start")
    else:
        left, y = x - row / 2, 56.8
        canvas.text("plume", (x, 46.8), _SIZE, BOLD, RED)
    centres = [(left + step * (place + 0.5), y) for place in range(len(blocks))]
    canvas.shapes([g.disc(centre, 4.4) for centre in centres], BLACK, 0)
    for block, centre in zip(blocks, centres, strict=True):
        canvas.text(str(block), centre, _SIZE, BOLD, WHITE)
