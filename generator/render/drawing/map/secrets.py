"""What only the game master's copy of a map shows. It goes on over all that the copies share."""

from math import dist
from typing import cast

from shapely import Polygon

from generator.language.stream import Stream
from generator.render.drawing import geometry as g
from generator.render.drawing import lettering, marks
from generator.render.drawing.canvas import RED, WHITE, Canvas
from generator.render.drawing.furniture import furnish
from generator.render.drawing.geometry import Shape
from generator.render.drawing.lettering import ITALIC
from generator.render.drawing.map.shell import Shell
from generator.render.drawing.map.streets import Streets
from generator.render.drawing.map.things import enlarged, ground_of, stand
from generator.scenario.tree import Node
from generator.site.model import NOTE, Thing, is_mark

_UNSHOWN = ("find", "prize", NOTE)
_LABEL_SIZE = 6.5


def things_outside(block: Node) -> list[Thing]:
    things = list[Thing]()
    for left in cast(list[Node], block.get("stashes") or []):
        site, stashes = left["place"]["inside"]["site"].json, left["placed"].json["all"]
        things += [*site["street"], *site["yard"]]
        things += [thing for stash in stashes if stash["side"] for thing in stash["things"]]
    return [thing for thing in things if thing["pieces"] and thing["symbol"] not in _UNSHOWN]


def paint_things(canvas: Canvas, things: list[Thing], scale: float) -> None:
    pieces = [piece for thing in things for piece in thing["pieces"]]
    solid = [enlarged(piece, scale) for piece in pieces if not is_mark(piece[0])]
    stand(canvas, solid, scale)
    furnish(canvas, [piece for piece in pieces if is_mark(piece[0])], scale)


def label_things(canvas: Canvas, things: list[Thing], scale: float, boost: float) -> None:
    """Each is named if there is room beside it."""
    size, page = _LABEL_SIZE * boost, g.inset(canvas.page, 2)
    grounds = [g.union(ground_of(enlarged(p, scale), scale) for p in t["pieces"]) for t in things]
    canvas.taken += grounds
    for thing, ground in zip(things, grounds, strict=True):
        if thing["cast"]:
            continue
        text, (left, top, right, bottom), (x, y) = thing["label"], ground.bounds, g.middle(ground)
        aside, above = lettering.width(text, size, ITALIC) / 2 + 2, size * 0.45 + 1.5
        rows = (bottom + above, top - above)
        slid = [(x + way * aside * 0.7, row) for way in (0, 1, -1) for row in rows]
        for at in [*slid[:2], (right + aside, y), (left - aside, y), *slid[2:]]:
            room = canvas.room_for(text, at, size, ITALIC, margin=1)
            if page.contains(room) and canvas.is_free(room):
                canvas.text(text, at, size, ITALIC, backing=1)
                break


def lookout(canvas: Canvas, luck: Stream, shell: Shell, streets: Streets) -> None:
    lot, side = shell.lot, luck.choice([-1, 1])
    corner = g.nearest(shell.outline, lot.at(side * lot.half, 0))
    post = g.nearest(g.inset(shell.outline, 4), corner)
    facing = lot.angle - 90 + side * 40
    fan = Polygon([post, *(g.polar(post, 105, facing + turn) for turn in range(-32, 33, 8))])
    view = (fan & canvas.page).difference(streets.block.difference(lot.area))
    view = g.union(part for part in g.pieces(view) if part.distance(g.disc(post, 1)) < 1)
    canvas.dots(g.scattered(luck, view, 3.2, 0), 0.9, RED)
    canvas.lines([view.boundary], 0.8, RED, "3.6 2.2")
    marks.mark(canvas, "◉", post, 1.15, backed=True)
    canvas.taken.append(g.disc(post, 7))


def mob(canvas: Canvas, luck: Stream, shell: Shell, size: int, clear_of: Shape) -> None:
    """They press toward the door."""
    x, spread = shell.entrance[0], min(20 + size / 3, 48)
    ground = shell.lot.put(g.rounded(x - spread, -38, x + spread, -3, 14)).difference(clear_of)
    door = shell.lot.at(x, -10)
    spots = g.scattered(luck, ground, 5.2, 0.22)
    spots.sort(key=lambda at: dist(at, door) * luck.uniform(0.5, 1.5))
    canvas.dots(spots[:size], 4.8, WHITE)
    canvas.dots(spots[:size], 3.2, RED)
