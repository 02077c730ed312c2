"""The plan of a building or a hoard, level by level."""

from collections.abc import Mapping, Sequence

from generator.errors import RuinwrightError
from generator.render.drawing.canvas import Canvas
from generator.render.drawing.plan.arranging import TITLE_SIZE, Arrangement, arrange
from generator.render.drawing.plan.captions import Captions
from generator.render.drawing.plan.floor import Floor, Storey
from generator.render.drawing.plan.labels import Labels, Words
from generator.render.drawing.plan.painting import paint_floors
from generator.render.drawing.plan.plan_legend import legend_height, paint_legend
from generator.render.drawing.plan.scale_note import NOTE_HEIGHT, NOTE_WIDTH, scale_note
from generator.render.drawing.plan.storeys import storeys_of
from generator.render.drawing.plan.wasteland import paint_wasteland
from generator.scenario.data import Data
from generator.scenario.tree import Node
from generator.site.shapes import Rect

_WIDE = 540, 320
# Pumps and graves are drawn if they are within so many feet of the walls.
_NEAR = 14


def floor_plan(
    place: Node,
    width: float = 300,
    height: float = 270,
    clean: bool = False,
    wide: bool = False,
    names: Mapping[str, str] | None = None,
    legend: bool = False,
    levels: Sequence[int] | None = None,
    stashes: Data | None = None,
) -> Canvas:
    """`clean` is the players' copy, and a `wide` plan fills the top of a page.

    `names` gives words for those who were cast, and `levels` the positions of those to draw.
    `stashes` are what other stories have left there.
    """
    if wide:
        (width, height), legend = _WIDE, True
    storeys = _chosen(storeys_of(place, stashes, clean=clean), levels)
    key = legend_height(width, clean) if legend else 0
    placed, across, down = _with_room_for_note(storeys, width, height - key, spread=legend)
    canvas = Canvas(width if legend else round(max(across, NOTE_WIDTH), 1), 0)
    canvas.height = round(down + key, 1)
    labels, floors = Labels(Rect(0, 0, canvas.width, canvas.height - key)), list[Floor]()
    margin = (canvas.width - across) / 2
    for floor, title, _ in placed:
        floors.append(Floor(floor.storey, floor.scale, (floor.origin[0] + margin, floor.origin[1])))
        words = Words((floor.level["name"].upper(),), TITLE_SIZE)
        labels.write(words, words.at(title.moved(margin, 0).middle), backed=False)
    scale_note(canvas, labels)
    captions = Captions(labels, names or {})
    if not clean:
        captions.place(floors)
    if wide:
        paint_wasteland(canvas, floors, labels)
    paint_floors(canvas, floors)
    captions.paint(canvas)
    labels.paint_words(canvas)
    for floor in () if clean else floors:
        _hotspots(canvas, place["inside"], floor)
    if legend:
        paint_legend(canvas, canvas.height - key, clean)
    return canvas


def _hotspots(canvas: Canvas, inside: Node, floor: Floor) -> None:
    position = [level["name"] for level in inside["site"].json["levels"]].index(floor.level["name"])
    for room, told in zip(floor.rooms, inside["levels"][position]["rooms"], strict=False):
        if room["number"]:
            canvas.hotspot(floor.line(room["outline"]), told.path)


def _with_room_for_note(
    storeys: list[Storey], width: float, height: float, *, spread: bool
) -> Arrangement:
    """The note takes a line of its own only if its corner is in use."""
    full = arrange(storeys, width, height)
    right = (width + full.width) / 2 if spread else full.width
    corner = Rect(right - NOTE_WIDTH, full.height - NOTE_HEIGHT, right, full.height)
    if not any(corner.meets(level.frame) for level in full.placed):
        return full
    if full.height + NOTE_HEIGHT > height:
        full = arrange(storeys, width, height - NOTE_HEIGHT)
    return full._replace(height=full.height + NOTE_HEIGHT)


def _chosen(standing: dict[int, Storey], positions: Sequence[int] | None) -> list[Storey]:
    storeys = [
        storey
        for position, storey in standing.items()
        if positions is None or position in positions
    ]
    if not storeys:
        raise RuinwrightError("the plan has no level to draw")
    for storey in storeys:
        near = Rect.around(storey.form["footprint"]).grown(_NEAR)
        storey.grounds = [piece for piece in storey.grounds if near.has(piece[1:3])]
    return storeys
