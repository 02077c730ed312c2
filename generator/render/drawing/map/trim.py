"""What marks a building from above: a steeple, a dome, a smokestack, a flight of steps."""

from generator.render.drawing import geometry as g
from generator.render.drawing.canvas import BLACK, NONE, WHITE
from generator.render.drawing.geometry import XY
from generator.render.drawing.map import texture
from generator.render.drawing.map.shell import Shell

# What comes through a fire.
_MASONRY = ("steeple", "stack")


def trim_on_ground(shell: Shell) -> None:
    for name, paint in (("steps", _steps), ("porch", _porch), ("buttresses", _buttresses)):
        if name in shell.trim:
            paint(shell)


def trim_on_roof(shell: Shell) -> None:
    painters = {"steeple": _steeple, "dome": _dome, "cross": _cross, "stack": _stack}
    if "battlements" in shell.trim:
        _battlements(shell)
    for name, (at, radius) in shell.landmarks.items():
        if not shell.is_roofless or name in _MASONRY:
            painters[name](shell, at, radius)


def _steeple(shell: Shell, at: XY, radius: float) -> None:
    canvas = shell.lot.canvas
    tower = g.rectangle(at, radius * 2, radius * 2)
    texture.shade(canvas, texture.cast(tower, radius * 1.2) & shell.outline)
    canvas.solids([tower], 1.8, 1.2)
    eaves = [g.polar(at, radius * 0.92, 22.5 + 45 * n) for n in range(8)]
    canvas.shape(eaves, WHITE, 0.6)
    canvas.shape([at, *eaves[7:], *eaves[:3]], BLACK, 0)
    canvas.lines([[at, corner] for corner in eaves], 0.45)
    canvas.lines([[at, corner] for corner in eaves[:2]], 0.45, WHITE)
    canvas.dots(g.corners(at, radius * 1.7, radius * 1.7), 2)


def _dome(shell: Shell, at: XY, radius: float) -> None:
    canvas = shell.lot.canvas
    texture.shade(canvas, g.disc((at[0] + radius * 0.4, at[1] + radius * 0.4), radius))
    canvas.solids([g.disc(at, radius)], 1.4, 1)
    canvas.dots([g.polar(at, radius - 1.7, angle) for angle in range(0, 360, 15)], 1.3)
    bowl = g.disc(at, radius - 3.4)
    canvas.shape(bowl, WHITE, 0.7)
    canvas.lines([[at, g.polar(at, radius - 3.4, angle)] for angle in range(0, 360, 30)], 0.5)
    lit = g.disc((at[0] - radius * 0.3, at[1] - radius * 0.3), radius * 0.8)
    rings = [g.disc(at, r).boundary for r in g.steps(radius * 0.3, radius - 4, 1.2)]
    canvas.lines([ring.difference(lit) for ring in rings], 0.4)
    canvas.solids([g.disc(at, radius * 0.2)], 1, 0.7)


def _cross(shell: Shell, at: XY, radius: float) -> None:
    canvas = shell.lot.canvas
    canvas.shape(g.disc(at, radius), WHITE, 0.6)
    canvas.shapes([g.corners(at, radius * 1.5, radius / 2, turn) for turn in (0, 90)], BLACK, 0)


def _stack(shell: Shell, at: XY, radius: float) -> None:
    canvas = shell.lot.canvas
    texture.shade(canvas, g.stroke([at, (at[0] + radius * 3.4, at[1] + radius * 3)], radius * 1.7))
    canvas.solids([g.disc(at, radius)], 1.4, 1.2)
    canvas.lines([[at, g.polar(at, radius, angle)] for angle in range(0, 360, 24)], 0.35)
    canvas.shape(g.disc(at, radius * 0.6), BLACK, 0)


def _battlements(shell: Shell) -> None:
    canvas = shell.lot.canvas
    merlons = [g.corners(at, 3, 3) for at in g.along(g.inset(shell.outline, 2).boundary, 6.5)]
    canvas.shapes(merlons, BLACK, 0)


def _steps(shell: Shell) -> None:
    lot, (x, y) = shell.lot, shell.entrance
    tread, half = min(2, max(1.2, y / 4)), 4.5 * lot.scale
    flight = [lot.box(x - half - n, y - tread * n - 2, x + half + n, y) for n in (3, 2, 1, 0)]
    lot.canvas.solids(flight[:1], 0.8, 0.5)
    lot.canvas.shapes(flight[1:], NONE, 0.4)
    lot.canvas.taken.append(flight[0])


def _porch(shell: Shell) -> None:
    lot, (x, y) = shell.lot, shell.entrance
    depth, half = min(5 * lot.scale, y - 1), 6 * lot.scale
    if depth < 4:
        return
    left, _, right, _ = lot.extent(shell.outline)
    left, right = max(left, x - half), min(right, x + half)
    deck = lot.box(left, y - depth, right, y)
    lot.canvas.solids([deck], 1.2, 0.7)
    lot.canvas.hatch(deck, lot.angle + 90, 2, 0.3)
    lot.canvas.dots(lot.line([(left + 1, y - depth + 1), (right - 1, y - depth + 1)]), 2.4)
    lot.canvas.taken.append(deck)


def _buttresses(shell: Shell) -> None:
    lot = shell.lot
    left, front, right, back = lot.extent(shell.wings[0])
    piers = [
        lot.line(g.corners((x, y), 4 * lot.scale, 1.6 * lot.scale))
        for x in (left, right)
        for y in g.steps(front + 4 * lot.scale, back - 2, 8 * lot.scale)
    ]
    lot.canvas.solids(piers, 1, 0.8)
