"""The map of a block. It shows what the node holds, so the players' copy has no secrets."""

from generator.language.stream import Stream
from generator.language.values import as_list
from generator.render.drawing import geometry as g
from generator.render.drawing import lettering, marks
from generator.render.drawing.canvas import NONE, Canvas
from generator.render.drawing.geometry import Shape
from generator.render.drawing.lettering import ITALIC
from generator.render.drawing.map import cordon, legend, secrets
from generator.render.drawing.map.buildings import identity
from generator.render.drawing.map.ground import on_page
from generator.render.drawing.map.scenery import BOOKLET_BOOST, LETTER_RADIUS, Scenery, scenery_of
from generator.render.drawing.map.shell import Shell
from generator.scenario.tree import Node

_NAME_SIZE = 10
_MOST_MARKS = "??"


def block_map(block: Node, reduced: bool = False) -> Canvas:
    """A map that will be printed `reduced`, in a booklet, has larger lettering."""
    scenery, boost = scenery_of(block), BOOKLET_BOOST if reduced else 1
    width, height, scale = scenery.canvas.width, scenery.canvas.height, scenery.streets.scale
    standing = [(b, scenery.shells[b["key"]]) for b in block["buildings"] if "use" not in b]
    things = secrets.things_outside(block)
    labels, hidden = Canvas(width, height), Canvas(width, height)
    _letter(labels, block, scenery, boost)
    for building, shell in standing:
        _key(labels, building, shell, boost)
    hidden.taken = [g.union(labels.taken).buffer(1.5, 1)]
    _watchers(hidden, block, standing, scenery)
    secrets.paint_things(hidden, things, scale)
    hidden.taken += scenery.sights
    secrets.label_things(hidden, things, scale, boost)
    has_secrets = any("status" in building for building in block["buildings"])
    key = legend.block_legend(width / boost, scale / boost, secrets=has_secrets)
    canvas = Canvas(width, round(height + key.height * boost))
    with canvas.clipped(labels.page, "frame"):
        for layer in (scenery.canvas, hidden, labels):
            canvas.paste(layer)
    canvas.shape(g.inset(labels.page, 0.6), NONE, 1.2)
    with canvas.group(f'transform="translate(0 {height}) scale({boost})"'):
        canvas.paste(key)
    return canvas


def _letter(canvas: Canvas, block: Node, scenery: Scenery, boost: float) -> None:
    """Every label but the keys of the buildings that stand."""
    for text, at, largest, font, angle in scenery.names:
        size = min(largest, _NAME_SIZE * boost)
        canvas.text(text, at, size, font, angle=angle, backing=2)
    if isinstance(shut_in := block.get("cordon"), Node) and shut_in["gate"]:
        cordon.label_gate(canvas, scenery.streets, shut_in["gate"], shut_in["side"], boost)
    keys = g.union(_room_for_key(shell, boost) for shell in scenery.shells.values())
    for word, at, size, font, angle in scenery.signs:
        if keys.disjoint(canvas.room_for(word, at, size, font, angle=angle)):
            canvas.text(word, at, size, font, angle=angle, backing=0.8)
    life = block.get("life")
    fixtures = life["fixtures"] if isinstance(life, Node) else []
    for fixture, (edge, way) in zip(fixtures, scenery.letters, strict=True):
        if "letter" in fixture:
            radius = LETTER_RADIUS * boost
            marks.diamond(canvas, str(fixture["letter"]), g.polar(edge, radius, way), radius)
    for building in block["buildings"]:
        if "use" in building:
            at = g.middle(on_page(building["lot"]["box"], scenery.streets.scale))
            with canvas.group(identity(building["key"], building.path)):
                marks.badge(canvas, str(building["key"]), at, scale=boost)


def _is_cramped(shell: Shell, signs: str, boost: float) -> bool:
    left, _, right, _ = shell.lot.area.bounds
    return marks.badge_width(signs) * boost > right - left - 2


def _room_for_key(shell: Shell, boost: float) -> Shape:
    """Whatever its marks, so that a word on a roof gives nothing away by being left off."""
    length = marks.badge_width(_MOST_MARKS) * boost
    turns = (0, 90) if _is_cramped(shell, _MOST_MARKS, boost) else (0,)
    return g.union(g.rectangle(shell.key_at, length, 16 * boost, turn) for turn in turns)


def _key(canvas: Canvas, building: Node, shell: Shell, boost: float) -> None:
    signs = "".join(marks.STATUS_MARKS[str(mark)] for mark in as_list(building.get("marks", [])))
    cramped = _is_cramped(shell, signs, boost)
    marks.badge(canvas, str(building["key"]), shell.key_at, signs, upright=cramped, scale=boost)
    if shell.form["roof"] == "stepped" and shell.condition != "rubble":
        left, top, right, _ = shell.wings[0].bounds
        text, x = f"{building['storeys']} storeys", (left + right) / 2
        size = lettering.fitted(text, 7.5 * boost, right - left - 6, ITALIC)
        for y in (top + (right - left) * 0.18, shell.key_at[1] + 16 * boost):
            if canvas.is_free(canvas.room_for(text, (x, y), size, ITALIC)):
                canvas.text(text, (x, y), size, ITALIC, backing=0.8)
                break


def _watchers(
    canvas: Canvas, block: Node, standing: list[tuple[Node, Shell]], scenery: Scenery
) -> None:
    labels = g.union(canvas.taken)
    for building, shell in standing:
        luck = Stream(f"{block['plan']['texture']} watchers {building['key']}")
        if isinstance(guards := building.get("guards"), Node) and guards["lookout"]:
            secrets.lookout(canvas, luck, shell, scenery.streets)
        if isinstance(crowd := building.get("mob"), Node):
            secrets.mob(canvas, luck, shell, crowd["size"], labels)
