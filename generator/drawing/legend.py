"""What the signs on a block's map mean."""

from shapely import box

from generator.drawing import damage, lettering, marks
from generator.drawing import geometry as g
from generator.drawing.canvas import BLACK, NONE, WHITE, Canvas
from generator.drawing.lettering import BODY
from generator.language.stream import Stream

HEIGHT = 68
_POINTS_FOR_50_FEET = 72


def block_legend(canvas: Canvas, top: float, zoom: float, *, secrets: bool) -> None:
    luck, pitch = Stream("legend"), canvas.width / len(damage.CONDITIONS)
    for place, condition in enumerate(damage.CONDITIONS):
        x = pitch * (place + 0.5)
        outline = g.rectangle((x, top + 18), 36, 22)
        if condition not in damage.ROOFLESS:
            canvas.shape(g.inset(outline, 2.6), NONE, 0.4)
            damage.walls(canvas, outline, condition)
        damage.ruin(canvas, luck, outline, condition, 0.62)
        if "barricade" in condition:
            damage.door(canvas, (x, top + 29), -90, condition, 0.62)
        name = condition.capitalize()
        canvas.text(name, (x, top + 44), lettering.fitted(name, 7.4, pitch - 1, BODY), BODY)
    canvas.lines([[(0, top + 51), (canvas.width, top + 51)]], 0.4)
    x, y = 0.0, top + 60

    def caption(text: str) -> None:
        nonlocal x
        canvas.text(text, (x + 13, y), 7.4, BODY, anchor="start")
        x += 19 + lettering.width(text, 7.4, BODY)

    if secrets:
        for status, sign in (marks.STATUS_MARKS | {"lookout": "◉", "fixture": "◇"}).items():
            marks.mark(canvas, sign, (x + 5.5, y), 0.95)
            caption(status.capitalize())
    damage.door(canvas, (x + 6, y), -90, "intact")
    caption("Door")
    canvas.hatch(g.rectangle((x + 6, y), 10, 8), -45, 1.75)
    caption("Shadow")
    right = canvas.width - 48
    left = right - _POINTS_FOR_50_FEET * zoom / 2
    canvas.shape(box(left, y - 1.6, right, y + 1.6), WHITE, 0.6)
    fifth = (right - left) / 5
    canvas.shapes([box(left + n * fifth, y - 1.6, left + (n + 1) * fifth, y + 1.6) for n in (0, 2, 4)], BLACK, 0)
    canvas.text("25 ft", (right + 3, y), 7.4, BODY, anchor="start")
    marks.north(canvas, (canvas.width - 6, y))
