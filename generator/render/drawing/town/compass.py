"""The box in a corner of a town's map, with north, the scale and the wind."""

from shapely import box

from generator.language.english import compass_letters
from generator.render.drawing.canvas import BLACK, RED, WHITE, Canvas
from generator.render.drawing.lettering import BODY, BOLD
from generator.render.drawing.town.survey import Survey

_FEET = 1000


def paint_compass(canvas: Canvas, survey: Survey, wind: str = "") -> None:
    (left, top), (right, bottom) = survey.line(survey.layout["compass"])
    board = box(left + 6, top + 6, right - 6, bottom - 6)
    canvas.solids([board], 1.2, 0.9)
    canvas.taken.append(board.buffer(2, 1))
    x, y = left + 16, top + 10
    canvas.shape([(x, y), (x + 5, y + 19), (x, y + 15), (x - 5, y + 19)], WHITE, 0.8)
    canvas.shape([(x, y), (x + 5, y + 19), (x, y + 15)], BLACK, 0)
    canvas.text("N", (x, y + 27), 8.5)
    x, y, length = x + 12, y + (4 if wind else 9), _FEET * survey.scale
    bars = [box(x + length * n / 4, y, x + length * (n + 1) / 4, y + 3.2) for n in range(4)]
    canvas.shapes(bars, WHITE, 0.7)
    canvas.shapes(bars[::2], BLACK, 0)
    canvas.text("0", (x, y + 10), 7, BODY, anchor="start")
    canvas.text(f"{_FEET:,} ft", (x + length, y + 10), 7, BODY, anchor="end")
    if wind:
        canvas.text(f"WIND FROM {compass_letters(wind)}", (x + length / 2, y + 23), 7, BOLD, RED)
