"""The buildings of a block: their shadows, their roofs and their doors."""

import re
from html import escape
from math import dist
from typing import NamedTuple

from generator.render.drawing import geometry as g
from generator.render.drawing import lettering
from generator.render.drawing.canvas import WHITE, Canvas
from generator.render.drawing.geometry import XY
from generator.render.drawing.lettering import HEADLINE, SCRIPT, Font
from generator.render.drawing.map import doors, roofs, texture, trim
from generator.render.drawing.map.damage import Ruin
from generator.render.drawing.map.shell import Shell


class Sign(NamedTuple):
    word: str
    at: XY
    size: float
    font: Font
    angle: int


def identity(key: int, path: str) -> str:
    """What lets the browser tell which building was clicked."""
    return f'class="footprint" data-key="{key}" data-path="{escape(path)}"'


def cast_shadows(canvas: Canvas, shells: list[Shell]) -> None:
    shadows = g.union(texture.cast(shell.outline, shell.shadow_length) for shell in shells)
    texture.shade(canvas, shadows.difference(g.union(shell.outline for shell in shells)))


def paint_buildings(canvas: Canvas, shells: list[Shell]) -> list[Sign]:
    """Gives the words for their roofs, for which it has left room."""
    open_ground, signs = canvas.taken, []
    # What has fallen spills over its neighbors' walls, and a tower stands over everything.
    for shell in sorted(
        shells, key=lambda shell: (shell.condition == "rubble", shell.shadow_length)
    ):
        canvas.taken = [g.rectangle(shell.key_at, 28, 16), shell.damaged]
        with canvas.group(identity(shell.seen["key"], shell.seen["path"])):
            canvas.shape(shell.outline, WHITE, 0)
        ruin = Ruin(canvas, shell.lot.luck, shell.outline, shell.lot.zoom)
        if not shell.is_roofless:
            canvas.taken += [g.disc(*place) for place in shell.landmarks.values()]
            signs += _sign(shell)
            roofs.paint_roof(shell)
            _shade_from_neighbors(shell, shells)
            if shell.form["fabric"] == "fence" and shell.condition != "securely barricaded":
                ruin.fence()
            else:
                ruin.walls(shell.condition)
            trim.trim_on_roof(shell)
        ruin.damage(shell.condition, shell.damage, shell.damaged)
        if shell.condition == "burnt-out":
            _left_standing(shell)
    canvas.taken = open_ground
    for shell in shells:
        if shell.condition != "rubble":
            _doors(shell)
    return signs


def _shade_from_neighbors(shell: Shell, shells: list[Shell]) -> None:
    shadows = [
        texture.cast(other.outline, length)
        for other in shells
        if (length := other.shadow_length - shell.shadow_length) > 0
        and other.outline.distance(shell.outline) < length
    ]
    texture.shade(shell.lot.canvas, g.union(shadows) & shell.outline)


def _left_standing(shell: Shell) -> None:
    """Masonry comes through a fire."""
    canvas = shell.lot.canvas
    if shell.form["roof"] == "stepped":
        walls = [tier.difference(g.inset(tier, 2.4)) for tier in roofs.tiers(shell)]
        canvas.solids(walls, 2, 1)
    trim.trim_on_roof(shell)


def _doors(shell: Shell) -> None:
    canvas, zoom, barred = shell.lot.canvas, min(1, shell.lot.zoom * 1.05), list[XY]()
    for opening in shell.doors if shell.condition in doors.BARRICADES else ():
        at, style = shell.point(opening["at"]), shell.condition
        if barred and style == "open barricade":
            style = "makeshift barricade" if opening["state"] in ("barred", "boarded") else ""
        if style and all(dist(at, other) > 19 * zoom for other in barred):
            doors.barricade(canvas, at, opening["angle"], zoom, style)
            barred.append(at)
    for opening in shell.doors:
        at, width = shell.point(opening["at"]), opening["width"] * shell.lot.scale
        doors.door(canvas, at, opening["angle"], zoom, width, rolls=opening["kind"] == "roller")


def _sign(shell: Shell) -> list[Sign]:
    """A word of its name, painted on a flat roof if there is room: the first, or the last two."""
    lot, name = shell.lot, shell.seen["name"].removeprefix("The ")
    words = [word for word in re.findall(r"[^\s&,]{3,}", name) if not word.endswith(".")]
    if not words or shell.form["roof"] not in ("flat", "sawtooth", "vaulted"):
        return []
    styles = [(words[0], SCRIPT), (" ".join(name.split()[-2:]).lstrip("& ").upper(), HEADLINE)]
    if lot.luck.chance(0.3) or shell.trim:
        styles.reverse()
    styles.append((words[0].upper(), HEADLINE))
    left, front, right, back = lot.extent(shell.wings[0])
    angle = -90 * bool(lot.angle % 180)
    for word, font in styles:
        size = lettering.fitted(word, 14, right - left - 12, font)
        for depth in (front + 15, back - 12):
            at = lot.at((left + right) / 2, depth)
            room = lot.canvas.room_for(word, at, size, font, angle=angle, margin=1)
            if size >= 9 and lot.canvas.claim(room):
                return [Sign(word, at, size, font, angle)]
    return []
