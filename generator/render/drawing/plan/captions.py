"""What is lettered on a floor: numbers, names, the labels of things, and the ways in."""

from collections.abc import Mapping
from itertools import combinations
from math import dist

from generator.language.english import plural
from generator.render.drawing import geometry as g
from generator.render.drawing.canvas import BLACK, NONE, RED, WHITE, Canvas
from generator.render.drawing.geometry import XY, Line
from generator.render.drawing.lettering import BOLD, ITALIC
from generator.render.drawing.plan import stairs
from generator.render.drawing.plan.floor import Floor, edges
from generator.render.drawing.plan.labels import Labels, Words, around, beside, two_ways
from generator.render.drawing.plan.openings import room_taken
from generator.site.model import Room, Thing, Way, is_mark
from generator.site.shapes import Rect

DIAMOND = 7.4
_DIAMOND_ROOM = 2 * DIAMOND + 1.5
# From the face of a wall to the middle of a way's diamond.
WAY_OUT = 17
_NUMBER = 10.6
# A label farther than this from its thing has a line to it.
_LEADER_FROM = 4
# What it costs to stand in the wrong room.
_ASTRAY = 220
# What it costs to hide a square point of each.
_MARK, _PROP, _DOOR, _WALL, _FURNITURE = 6, 1.5, 0.7, 2, 0.4


def value_things(labels: Labels, floor: Floor) -> None:
    for thing in floor.things:
        worth = _MARK if is_mark(thing["symbol"]) else _PROP
        labels.value(map(floor.piece_rect, thing["pieces"]), worth)


def _value_fabric(labels: Labels, floor: Floor) -> None:
    fittings = [piece for room in floor.rooms for piece in room["furniture"]]
    labels.value(map(floor.piece_rect, [*fittings, *floor.storey.grounds]), _FURNITURE)
    labels.value((room_taken(floor, opening) for opening in floor.level["openings"]), _DOOR)
    labels.value((floor.rect(stair["box"]) for stair in floor.level["stairs"]), _DOOR)
    labels.value((Rect.around(edge).grown(1.2) for edge in edges(floor.outlines)), _WALL)
    outer = floor.outer_wall / 2
    labels.value((Rect.around(edge).grown(outer) for edge in edges(floor.rings)), _WALL)


def letter_stairs(labels: Labels, floor: Floor) -> None:
    for stair in floor.level["stairs"]:
        for word, at in stairs.words_of(floor, stair):
            words = Words((word,), 6 if floor.scale > 3.6 else 5)
            width, height = words.extent[0] - 1, words.size
            if stair["kind"] == "ladder":
                rect = labels.best(beside(floor.rect(stair["box"]), width, height, 0.6))
            elif stairs.has_room_for_words(floor, stair):
                rect = labels.best([(0, Rect.about(at, width, height))])
            else:
                rect = labels.best(around(at, width, height, 2, 2))
            if rect:
                labels.write(words, rect)


class Captions:
    """Letters some floors. What must be shown is placed first."""

    def __init__(self, labels: Labels, names: Mapping[str, str]) -> None:
        self.labels, self.names = labels, names
        self.squares: list[Rect] = []
        self.diamonds: list[tuple[XY, bool]] = []
        self.arrows: list[tuple[XY, XY]] = []
        self.leaders: list[Line] = []

    def place(self, floors: list[Floor]) -> None:
        for floor in floors:
            value_things(self.labels, floor)
            _value_fabric(self.labels, floor)
            letter_stairs(self.labels, floor)
            for room in floor.rooms:
                if room["number"]:
                    self._number(floor, room)
        for floor in floors:
            for way in floor.storey.ways:
                self._way(floor, way)
        for floor in floors:
            for thing in floor.things:
                self._label(floor, thing)
        for floor in floors:
            for room in floor.rooms:
                if not room["number"]:
                    self._name(floor, room, room["name"])
            for room in floor.storey.buried:
                self._name(floor, room, f"{room['name']} below")

    def name_beside(self, target: Rect, name: str) -> None:
        words = Words((name,), 6.5, ITALIC, BLACK)
        if rect := self.labels.best(beside(target, *words.extent, 0.5)):
            self.labels.write(words, rect)

    def _diamond(self, letter: str, rect: Rect, *, dashed: bool) -> None:
        self.labels.write(Words((letter,), 7.8, BOLD, RED), rect, backed=False)
        self.diamonds.append((rect.middle, dashed))

    def paint(self, canvas: Canvas) -> None:
        canvas.lines(self.leaders, 1.6, WHITE)
        canvas.lines(self.leaders, 0.4)
        shafts, heads = list[Line](), list[Line]()
        for start, tip in self.arrows:
            angle = g.bearing(start, tip)
            shafts.append([start, g.polar(tip, -3, angle)])
            heads.append([tip, g.polar(tip, -5.4, angle + 25), g.polar(tip, -5.4, angle - 25)])
        canvas.lines(shafts, 2.6, WHITE)
        canvas.shapes(heads, WHITE, 1.4, WHITE)
        canvas.lines(shafts, 1.1, RED)
        canvas.shapes(heads, RED, 0)
        self.labels.paint_backings(canvas)
        # A thick round-jointed outline is what rounds a square's corners.
        squares = [square.grown(-2.2).corners for square in self.squares]
        canvas.shapes(squares, WHITE, 4.6, WHITE)
        canvas.shapes(squares, BLACK, 3)
        canvas.shapes([diamond(at) for at, _ in self.diamonds], WHITE, 2.6, WHITE)
        canvas.shapes([diamond(at) for at, dashed in self.diamonds if not dashed], NONE, 1.1, RED)
        hatches = [diamond(at) for at, dashed in self.diamonds if dashed]
        canvas.lines([[*ring, ring[0]] for ring in hatches], 1.1, RED, "2.3 1.2")

    def _number(self, floor: Floor, room: Room) -> None:
        labels, spot = self.labels, floor.point(room["spot"])
        height = min(_NUMBER, 6.4 + floor.scale) + 1.4
        words = Words((room["number"],), height * 0.68, BOLD, WHITE)
        width = max(height, words.extent[0] + 2.4)
        walls = Rect.around(floor.line(room["outline"]))
        choices = [c for c in around(spot, width, height, 12, 4, 2) if walls.has(c[1].middle)]
        if rect := labels.best(choices) or labels.anywhere(spot, width, height):
            labels.write(words, rect, backed=False)
            self.squares.append(rect)

    def _way(self, floor: Floor, way: Way) -> None:
        labels, at, size = self.labels, floor.point(way["at"]), _DIAMOND_ROOM
        in_room = way["through"] in ("roof", "floor")
        if in_room:
            walls = floor.room_bounds[way["room"]]
            choices = [
                (cost + 250 * (not walls.has(rect.middle)), rect)
                for cost, rect in around(at, size, size, 16, 4, 3)
            ]
        else:
            outward = way["angle"] + 180
            at = g.polar(at, floor.outer_wall / 2 + 1, outward)
            choices = [
                (abs(turn) / 4 + more, Rect.about(g.polar(at, reach, outward + turn), size, size))
                for turn in (0, -25, 25, -45, 45, -62, 62)
                for more in (0, 6, 14, 24)
                for reach in [WAY_OUT - 1 + more]
            ]
        if rect := labels.best(choices) or labels.anywhere(at, size, size):
            self._diamond(way["letter"], rect, dashed=in_room)
            if not in_room or dist(rect.middle, at) > WAY_OUT:
                self.arrows.append((rect.middle, at))
                labels.value([Rect.around([rect.middle, at]).grown(2)], _PROP)

    def _label(self, floor: Floor, thing: Thing) -> None:
        own = plural(thing["label"]) if thing["count"] > 1 else thing["label"]
        text = self.names.get(thing["label"].partition(" ")[0]) if thing["cast"] else own
        pieces = [floor.piece_rect(piece) for piece in thing["pieces"][: thing["count"]]]
        if not text and _are_too_close_to_count(pieces):
            text = f"×{thing['count']}"
        if not text:
            return
        labels = self.labels
        ink = RED if thing["cast"] or thing["danger"] or is_mark(thing["symbol"]) else BLACK
        size = 6.9 if floor.scale > 3.6 else 6.5
        forms = [Words(lines, size, ITALIC, ink) for lines in two_ways(str(text))]
        # A label beyond the room's walls might be read as another room's.
        home = _room_at(floor, pieces[0])
        choices = {
            rect: (
                cost + 10 * place + _ASTRAY * (_room_at(floor, rect) not in (home, None)),
                words,
                piece,
            )
            for place, words in enumerate(forms)
            for width, height in [words.extent]
            for piece in pieces[:: max(1, len(pieces) // 2)]
            for gap in (0.6, 3.5, 13)
            for cost, rect in beside(piece, width, height, gap)
            if gap < _LEADER_FROM or labels.is_free(Rect.around(_leader(rect, piece)))
        }
        words, piece = forms[-1], pieces[0]
        if rect := labels.best((cost, rect) for rect, (cost, _, _) in choices.items()):
            _, words, piece = choices[rect]
        if rect := rect or labels.anywhere(piece.middle, *words.extent):
            labels.write(words, rect)
            if dist(*(leader := _leader(rect, piece))) > _LEADER_FROM:
                self.leaders.append(leader)

    def _name(self, floor: Floor, room: Room, name: str) -> None:
        walls = Rect.around(floor.line(room["outline"])).grown(-1.2)
        x, y = floor.point(room["spot"])
        for size in (6.5, 5.5):
            choices = {}
            for place, lines in enumerate(two_ways(name.lower())):
                for angle in (0, -90):
                    words = Words(lines, size, ITALIC, BLACK, angle)
                    width, height = words.extent
                    if width > walls.width or height > walls.depth:
                        continue
                    middles = Rect.about(walls.middle, walls.width - width, walls.depth - height)
                    for cost, rect in around(middles.nearest((x, y)), width, height, 10, 5):
                        if middles.grown(0.01).has(rect.middle):
                            choices[rect] = (cost + 8 * place + 22 * bool(angle), words)
            if found := self.labels.best(((cost, r) for r, (cost, _) in choices.items()), 130):
                self.labels.write(choices[found][1], found)
                return


def _room_at(floor: Floor, rect: Rect) -> Rect | None:
    rooms = [room for room in floor.room_bounds if room.has(rect.middle)]
    return min(rooms, key=lambda room: room.width * room.depth, default=None)


def _leader(label: Rect, piece: Rect) -> Line:
    start = label.nearest(piece.middle)
    return [start, piece.nearest(start)]


def diamond(at: XY, radius: float = DIAMOND) -> Line:
    return [g.polar(at, radius, turn) for turn in (0, 90, 180, 270)]


def _are_too_close_to_count(marks: list[Rect]) -> bool:
    """Marks keep their size on a small plan, and so may run together."""
    return any(dist(a.middle, b.middle) < a.width * 0.75 for a, b in combinations(marks, 2))
