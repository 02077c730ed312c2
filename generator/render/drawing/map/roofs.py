"""Each sort of roof as it was before the war, and what stands on a flat one."""

from collections.abc import Callable
from math import sin

from shapely import MultiLineString

from generator.render.drawing import geometry as g
from generator.render.drawing import props
from generator.render.drawing.canvas import BLACK, NONE, WHITE
from generator.render.drawing.geometry import XY, Line, Shape
from generator.render.drawing.map import texture
from generator.render.drawing.map.ground import Ground
from generator.render.drawing.map.pitched import cone, pitched
from generator.render.drawing.map.shell import Shell

# The flat strip along the street, where a name is painted.
_SIGN_DEPTH = 27


def paint_roof(shell: Shell) -> None:
    painters: dict[str, Callable[[Shell], None]] = {
        "hipped": pitched,
        "gabled": pitched,
        "sawtooth": _sawtooth,
        "vaulted": _vaulted,
        "stepped": _stepped,
        "none": _open,
    }
    painters.get(shell.form["roof"], _flat)(shell)


def parapet(lot: Ground, outline: Shape) -> Shape:
    """Gives the deck inside it."""
    deck = g.inset(outline, 2.7)
    texture.rim_shadow(lot.canvas, deck, 0.9)
    lot.canvas.shape(deck, NONE, 0.45)
    texture.dust(lot.canvas, lot.luck, deck, deck, 4, 1.5)
    return deck


def seams(lot: Ground, deck: Shape) -> None:
    if deck.is_empty:
        return
    left, front, right, back = lot.extent(deck)
    strips = []
    for y in g.steps(front + 6, back - 3, 6.5):
        x = left + lot.luck.uniform(0, 12)
        while x < right:
            end = x + lot.luck.uniform(4, 16)
            strips.append(lot.line([(x, y), (end, y)]))
            x = end + lot.luck.uniform(5, 22)
    lot.canvas.lines([MultiLineString(strips) & deck], 0.28)


def _flat(shell: Shell) -> None:
    deck = parapet(shell.lot, shell.outline)
    seams(shell.lot, deck)
    _fittings(shell.lot, deck, shell.seen["storeys"])


def _fittings(lot: Ground, deck: Shape, storeys: int) -> None:
    luck, zoom = lot.luck, lot.zoom
    deck = g.inset(deck, 1.5)
    large = luck.shuffled([_skylight, _skylight, _cooler, _aerial, _patch])
    large = luck.shuffled([_tank] * (storeys > 2) + [_stair_head] * (storeys > 1) + large[:3])
    for paint in large[: 3 + int(deck.area / zoom**2 / 2600)]:
        for at in lot.spots(deck, 16 * zoom, (23 if paint is _skylight else 16) * zoom):
            paint(lot, at)
    for at in lot.spots(deck, 7 * zoom, 15 * zoom, 1 + int(deck.area / 5000)):
        row = g.turned([(0, -5), (0, 0), (0, 5)][: luck.between(2, 3)], at, lot.angle, zoom)
        vents(lot, row, 1.7)
    vents(lot, lot.spots(deck, 8 * zoom, 8 * zoom, 1 + int(deck.area / 4000)), 2.5)


def vents(lot: Ground, spots: Line, radius: float) -> None:
    lot.canvas.solids([g.disc(at, radius * lot.zoom) for at in spots], 0.9)
    lot.canvas.dots(spots, radius * lot.zoom * 0.7)


def _skylight(lot: Ground, at: XY) -> None:
    width, depth = 11 * lot.zoom, lot.luck.uniform(14, 20) * lot.zoom
    lot.canvas.solids([g.corners(at, width, depth, lot.angle)], 1.3, 0.7)
    turn = lot.angle % 180
    dark = g.rectangle(g.polar(at, width / 4, turn), width / 2, depth, turn)
    lot.canvas.hatch(dark, turn, 1.25, 0.33)
    bars = [[(-width / 2, y), (0, y)] for y in g.steps(-depth / 4, depth / 4, depth / 4)]
    bars.append([(0, -depth / 2), (0, depth / 2)])
    lot.canvas.lines([g.turned(bar, at, turn) for bar in bars], 0.45)
    pane = (-width / 4, depth / 8 * lot.luck.choice([-3, -1, 1, 3]))
    lot.canvas.shape(g.turned(g.corners(pane, width / 2, depth / 4), at, turn), BLACK, 0)


def _stair_head(lot: Ground, at: XY) -> None:
    width, depth = 10 * lot.zoom, 12.5 * lot.zoom
    lot.canvas.shape(g.swept(g.rectangle(at, width, depth, lot.angle), 2.4, 2.4), BLACK, 0)
    lot.canvas.shape(g.corners(at, width, depth, lot.angle), WHITE, 0.8)
    lot.canvas.shape(g.corners(at, width - 3, depth - 3, lot.angle), NONE, 0.33)


def _tank(lot: Ground, at: XY) -> None:
    cone(lot.canvas, at, 7 * lot.zoom)


def _cooler(lot: Ground, at: XY) -> None:
    def put(points: Line) -> Line:
        return g.turned(points, at, lot.angle, lot.zoom)

    lot.canvas.solids([put(g.corners((0, 4), 3, 7)), put(g.corners((0, -2.5), 10, 8.5))], 1.3, 0.7)
    lot.canvas.shape(put(g.corners((0, -2.5), 10, 8.5)), WHITE, 0.7)
    fan = put([(0, -2.5)])[0]
    lot.canvas.shape(g.disc(fan, 3.1 * lot.zoom), BLACK, 0)
    blades = [[fan, g.polar(fan, 2.3 * lot.zoom, 20 + 90 * n)] for n in range(4)]
    lot.canvas.lines(blades, 0.9, WHITE)


def _aerial(lot: Ground, at: XY) -> None:
    rods: list[Line] = [[(3 * n - 5, 0.8 * n - 4.6), (3 * n - 5, 4.6 - 0.8 * n)] for n in range(4)]
    rods.append([(-6, 0), (6, 0)])
    turn = lot.luck.below(360)
    lines = [g.turned(rod, at, turn, lot.zoom) for rod in rods]
    lot.canvas.lines(lines, 0.55)
    lot.canvas.dots([at], 1.8)


def _patch(lot: Ground, at: XY) -> None:
    """Tar paper, laid over a leak."""
    for x, y in ((-1.5, -2), (2, 2)):
        middle = (at[0] + x * lot.zoom, at[1] + y * lot.zoom)
        sheet = g.rectangle(middle, 9 * lot.zoom, 7 * lot.zoom, lot.luck.uniform(-9, 9))
        lot.canvas.shape(sheet, WHITE, 0.4)
        lot.canvas.dots(g.scattered(lot.luck, sheet, 1.7, 0.3), 0.45)


def _behind_sign(shell: Shell, deck: Shape) -> Shape:
    left, front, right, back = shell.lot.extent(shell.wings[0])
    return shell.lot.box(left, front + min(_SIGN_DEPTH, (back - front) / 3), right, back) & deck


def _sawtooth(shell: Shell) -> None:
    lot, canvas = shell.lot, shell.lot.canvas
    deck = parapet(lot, shell.outline)
    shop = _behind_sign(shell, deck)
    left, front, right, back = lot.extent(shop)
    pitch = (back - front) / max(2, round((back - front) / (9 * lot.scale)))
    teeth = g.steps(front, back - pitch / 2, pitch)
    canvas.shape(shop, WHITE, 0.6)
    courses = [y + pitch * part for y in teeth for part in (0.36, 0.45, 0.58, 0.76)]
    canvas.lines([lot.line([(left, y), (right, y)]) for y in courses], 0.3)
    canvas.shapes([lot.box(left, y, right, y + pitch * 0.28) for y in teeth], BLACK, 0.5)
    panes = [
        lot.line(g.corners((x, y + pitch * 0.14), 2.8, pitch * 0.28 - 1.2))
        for y in teeth
        for x in g.steps(left + 3, right - 2, 4)
        if lot.luck.chance(0.7)
    ]
    canvas.shapes(panes, WHITE, 0)
    _fittings(lot, deck.difference(shop), 1)


def _vaulted(shell: Shell) -> None:
    lot, canvas = shell.lot, shell.lot.canvas
    deck = parapet(lot, shell.outline)
    vault = _behind_sign(shell, deck)
    left, front, right, back = lot.extent(vault)
    middle, half = (left + right) / 2, (right - left) / 2
    dark = 1 if lot.angle < 180 else -1
    turns = [*g.steps(0, 1.5, 3.4 / half), *g.steps(-1.5, -0.6, 6 / half)]
    lines = [[(x, front), (x, back)] for t in turns for x in [middle + dark * half * sin(t)]]
    canvas.shape(vault, WHITE, 0.7)
    canvas.lines([MultiLineString([lot.line(line) for line in lines]) & vault], 0.33)
    ribs = g.steps(front, back - 4, (back - front) / max(2, round((back - front) / 15)))
    canvas.lines([lot.line([(left, y), (right, y)]) for y in ribs], 0.55)
    vents(lot, [lot.at(middle, y) for y in ribs[1::2]], 3)
    _fittings(lot, deck.difference(vault), 1)


def tiers(shell: Shell) -> list[Shape]:
    """A tower's setbacks, from the lowest up."""
    left, top, right, bottom = shell.outline.bounds
    step = min(right - left, bottom - top) * 0.12
    crown = g.inset(shell.wings[0], step * 2) & g.inset(shell.outline, step * 2)
    return [tier for tier in (g.inset(shell.outline, step), crown) if not tier.is_empty]


def _stepped(shell: Shell) -> None:
    lot, canvas, below = shell.lot, shell.lot.canvas, shell.outline
    parapet(lot, below)
    for tier in tiers(shell):
        terrace = g.inset(below, 3).difference(tier)
        vents(lot, lot.spots(terrace, 5, 5, 4), 1.6)
        texture.shade(canvas, texture.cast(tier, 14 * lot.zoom) & below)
        piers = [g.rectangle(at, 3, 2.9) for at in g.along(tier.boundary, 8)]
        canvas.solids([g.union([tier, *piers])], 1.3, 1)
        parapet(lot, tier)
        below = tier
    _fittings(lot, g.inset(below, 2), shell.seen["storeys"])


def _open(shell: Shell) -> None:
    """A yard inside a fence, or a mound of earth."""
    lot, canvas = shell.lot, shell.lot.canvas
    if shell.form["fabric"] == "earth":
        top = g.inset(shell.outline, 5 * lot.scale)
        slopes = [[at, g.nearest(top, at)] for at in g.along(shell.outline.boundary, 2.6)]
        canvas.lines(slopes, 0.35)
        props.grass(canvas, lot.luck, top, 9)
        vents(lot, lot.spots(top, 8, 8, 2), 2.4)
        return
    canvas.dots(g.scattered(lot.luck, shell.outline, 6), 0.5)
    texture.dust(canvas, lot.luck, shell.outline, shell.outline, 6)
