"""Each kind of building from above, as it stood before the war."""

from collections.abc import Callable
from dataclasses import dataclass, field

from shapely import Polygon, box

from generator.drawing import geometry as g
from generator.drawing import props
from generator.drawing.canvas import BLACK, NONE, WHITE
from generator.drawing.geometry import XY, Line, Shape
from generator.drawing.ground import Ground
from generator.drawing.lettering import HEADLINE, fitted


@dataclass
class Form:
    """A building's outline, and how to paint what is on it. Places are in the lot's own terms."""

    outline: Shape
    front: float
    back: float
    roof: Callable[[], None]
    door: float = 0
    # Where the key goes, and where there is room for a sign.
    centre: XY | None = None
    sign: XY | None = None
    yard: Callable[[], None] | None = None
    tiers: list[Shape] = field(default_factory=list)


def flat(lot: Ground, outline: Shape, fittings: int = 2) -> None:
    canvas, luck = lot.canvas, lot.luck
    canvas.shape(g.inset(outline, 2.8), NONE, 0.45)
    seams = [
        g.turned([(-4, 0), (luck.uniform(0, 4), 0)], p, lot.angle)
        for p in g.scattered(luck, g.inset(outline, 8), 10)
    ]
    canvas.lines(seams, 0.3)
    for spot in luck.shuffled(g.scattered(luck, g.inset(outline, 10), 8))[: fittings * 3]:
        if fittings and canvas.claim(g.rectangle(spot, 13, 13)):
            fittings -= 1
            _fitting(lot, spot)


def _fitting(lot: Ground, at: XY) -> None:
    canvas, kind = lot.canvas, lot.luck.below(3)
    if kind == 0:
        props.barrels(canvas, [at])
    elif kind == 1:
        canvas.solids([g.corners(at, 9, 10)], 1.7)
        canvas.shape(g.corners(at, 6, 7), NONE, 0.3)
    else:
        canvas.solids([g.corners(at, 11, 9)], 1)
        canvas.hatch(g.rectangle(at, 11, 9), 90, 1.8)


def hipped(
    lot: Ground, left: float, front: float, right: float, back: float, hips: bool = True
) -> None:
    """A pitched roof, with the slopes that face away from the sun ruled closer."""
    x0, y0, x1, y1 = lot.box(left, front, right, back).bounds
    reach = min(x1 - x0, y1 - y0) / 2
    wide, end = x1 - x0 > y1 - y0, reach if hips else 0
    a, b = (
        ((x0 + end, y0 + reach), (x1 - end, y0 + reach))
        if wide
        else ((x0 + reach, y0 + end), (x0 + reach, y1 - end))
    )
    north, south = (
        ([(x0, y0), (x1, y0), b, a], [(x0, y1), (x1, y1), b, a])
        if wide
        else ([(x0, y0), (x1, y0), a], [(x0, y1), (x1, y1), b])
    )
    west, east = (
        ([(x0, y0), (x0, y1), a], [(x1, y0), (x1, y1), b])
        if wide
        else ([(x0, y0), (x0, y1), b, a], [(x1, y0), (x1, y1), b, a])
    )
    lot.canvas.shape(box(x0, y0, x1, y1), WHITE, 0.9)
    for slope, angle, spacing in (
        (north, 0, 4.2),
        (west, 90, 4.2),
        (south, 0, 1.9),
        (east, 90, 1.9),
    ):
        lot.canvas.hatch(Polygon(slope).buffer(0), angle, spacing, 0.35)
    lot.canvas.shapes([north, south, west, east], NONE, 0.7)


def _tank(lot: Ground, at: XY, radius: float) -> None:
    lot.canvas.solids([g.disc(at, radius)], radius * 0.22, 0.9)
    angles = [*range(-45, 135, 10), *range(135, 315, 30)]
    lot.canvas.lines([[at, g.polar(at, radius, angle)] for angle in angles], 0.35)


def _letters(lot: Ground, word: str, x: float, y: float, room: float) -> None:
    size, turn = fitted(word, 14, room, HEADLINE), -90 * bool(lot.angle % 180)
    if size > 6 and lot.canvas.is_free(
        lot.canvas.room_for(word, lot.at(x, y), size, HEADLINE, angle=turn)
    ):
        lot.canvas.text(word, lot.at(x, y), size, HEADLINE, angle=turn, backing=1.5)


def _steps(lot: Ground, half: float, front: float) -> None:
    lot.canvas.shapes(
        [lot.box(-half - n, front - 2 * n, half + n, front) for n in (3, 2, 1)], NONE, 0.45
    )


def house(lot: Ground) -> Form:
    luck, half = lot.luck, min(lot.half - 5, lot.luck.uniform(22, 28))
    front = min(luck.uniform(18, 34), lot.depth * 0.2)
    back, side = front + luck.uniform(32, 40), luck.choice([-1, 1])
    wing = sorted((side * half * 0.1, side * half * 0.92))
    end = back + luck.uniform(12, 20)

    def roof() -> None:
        hipped(lot, wing[0], back - 8, wing[1], end)
        hipped(lot, -half, front, half, back, luck.chance(0.7))
        lot.canvas.solids([g.corners(lot.at(-side * half * 0.6, front + 8), 5, 5)], 1.4)

    def yard() -> None:
        canvas = lot.canvas
        stones = [
            g.corners(lot.at(0, y), 6, 4, lot.angle + luck.uniform(-9, 9))
            for y in g.steps(4, front - 4, 5.5)
        ]
        canvas.shapes(stones, WHITE, 0.45)
        canvas.taken.append(lot.box(-12, 0, 12, front))
        shed = (
            side * (lot.half - 15) - 10,
            lot.depth - 27,
            side * (lot.half - 15) + 10,
            lot.depth - 4,
        )
        if luck.chance(0.6) and canvas.claim(lot.box(*shed)):
            canvas.solids([lot.box(*shed)], 2, 1.4)
            hipped(lot, *shed)

    outline = lot.box(-half, front, half, back).union(lot.box(wing[0], back - 1, wing[1], end))
    return Form(outline, front, back, roof, yard=yard)


def shop(lot: Ground, *, hall: bool = False, upper: str = "") -> Form:
    back = lot.depth * (0.92 if hall else lot.luck.uniform(0.56, 0.84))
    outline = lot.box(-lot.half, 0, lot.half, back)
    if upper == "flats":
        # The light well that a back bedroom needs.
        side = lot.luck.choice([-1, 1])
        well = sorted((side * lot.half * 0.55, side * lot.width))
        outline = outline.difference(lot.box(well[0], back * 0.68, well[1], back * 0.86))

    def roof() -> None:
        canvas = lot.canvas
        if hall:
            vault = lot.box(3 - lot.half, 28, lot.half - 3, back - 14)
            canvas.shape(vault, NONE, 0.45)
            canvas.hatch(vault, lot.angle, 13)
            ribs = [
                lot.line([(x * (lot.half - 3), 28), (x * (lot.half - 3), back - 14)])
                for x in (-0.93, -0.8, -0.55, 0, 0.55, 0.8, 0.93)
            ]
            canvas.lines(ribs, 0.35)
        lights = lot.box(-lot.half * 0.45, back - 26, lot.half * 0.45, back - 9)
        if upper == "offices" and canvas.claim(lights):
            canvas.solids([lights], 1.4)
            canvas.hatch(lights, 0, 4)
            canvas.hatch(lights, 90, 4)
        flat(
            lot,
            outline.difference(lot.box(-lot.width, 28, lot.width, back - 14)) if hall else outline,
            0 if hall else 2,
        )

    return Form(outline, 0, back, roof, centre=(0, back * 0.52), sign=(0, 16))


def skyscraper(lot: Ground) -> Form:
    half, back = lot.half - 2, min(lot.depth - 8, max(lot.width, 100))
    notch = min(half, back / 2) * 0.14
    outline = lot.box(-half, notch, half, back - notch).union(
        lot.box(notch - half, 0, half - notch, back)
    )
    tiers = [g.inset(outline, notch * 1.4), g.inset(outline.envelope, notch * 3.2)]

    def roof() -> None:
        lot.canvas.dots(g.along(g.inset(outline, 2).boundary, 5), 1.8)
        for tier in tiers:
            lot.canvas.shape(g.swept(tier, 3.5, 3.5), BLACK, 0)
            lot.canvas.shape(tier, WHITE, 1.3)
            lot.canvas.dots(g.along(g.inset(tier, 1.6).boundary, 5), 1.5)
        _, top, right, _ = tiers[-1].bounds
        if lot.canvas.claim(g.disc((right - 11, top + 11), 7)):
            _tank(lot, (right - 11, top + 11), 6.5)
        flat(lot, tiers[-1], 1)

    return Form(outline, 0, back, roof, tiers=tiers)


def warehouse(lot: Ground) -> Form:
    half, back = lot.half - 3, lot.depth - 16

    def roof() -> None:
        hipped(lot, -half, 6, half, back, hips=False)
        vents = [lot.at(x * half / 2, y) for x in (-1, 1) for y in (18, back - 12)]
        props.barrels(lot.canvas, vents, 3)

    def yard() -> None:
        lot.canvas.solids([lot.box(-half + 4, back, half - 4, back + 9)])
        props.crates(
            lot.canvas, lot.luck, [lot.at(x * half, back + 5) for x in (-0.7, -0.5, 0.6)], 5.5
        )

    return Form(lot.box(-half, 6, half, back), 6, back, roof, yard=yard)


def factory(lot: Ground) -> Form:
    half, back = lot.half - 3, lot.depth - 34
    outline = lot.box(-half, 4, half, back).union(lot.box(-half, back - 1, 0, lot.depth - 6))

    def roof() -> None:
        teeth = g.steps(26, back - 12, 14)
        lot.canvas.shapes([lot.box(3 - half, y, half - 3, y + 3.4) for y in teeth], BLACK, 0)
        panes = [
            lot.line([(x, y), (x, y + 11)]) for y in teeth for x in g.steps(3 - half, half - 3, 4.5)
        ]
        lot.canvas.lines(panes, 0.4)
        lot.canvas.shape(g.inset(outline, 2.8), NONE, 0.45)

    def yard() -> None:
        stack = lot.at(half / 2, back + 16)
        lot.canvas.claim(g.disc(stack, 12))
        lot.canvas.hatch(g.swept(g.disc(stack, 7), 14, 12), -45, 1.75)
        lot.canvas.shape(g.disc(stack, 8), WHITE, 1.5)
        lot.canvas.shape(g.disc(stack, 4.6), BLACK, 0)

    return Form(outline, 4, back, roof, sign=(0, 15), yard=yard)


def gas_station(lot: Ground) -> Form:
    half, front = min(lot.half - 5, 33), min(66, lot.depth - 42)
    outline = lot.box(-half, front, half, front + 34)

    def yard() -> None:
        canvas = lot.canvas
        canvas.hatch(lot.box(-lot.half, 0, lot.half, front), 0, 22, 0.25)
        canvas.hatch(lot.box(-lot.half, 0, lot.half, front), 90, 22, 0.25)
        canvas.solids(
            [lot.put(g.rounded(-half * 0.6, y - 2.6, half * 0.6, y + 2.6, 2.4)) for y in (10, 44)]
        )
        canvas.shapes(
            [g.corners(lot.at(x * half * 0.3, y), 4, 4) for x in (-1, 1) for y in (10, 44)],
            BLACK,
            0,
        )
        canvas.solids([lot.put(g.rounded(-half * 0.8, 17, half * 0.8, 37, 4))], 2.4, 1.1)
        canvas.taken.append(lot.box(-half, 38, half, front))

    return Form(outline, front, front + 34, lambda: flat(lot, outline, 1), sign=(0, 27), yard=yard)


def hospital(lot: Ground) -> Form:
    half, back = lot.half - 4, lot.depth - 12
    front = back * 0.3
    wings = [
        lot.box(*sorted_box)
        for sorted_box in ((-half, 8, -half * 0.45, back), (half * 0.45, 8, half, back))
    ]
    outline = g.union([*wings, lot.box(-half, front, half, back * 0.72)])

    def roof() -> None:
        spots, arm = [lot.at(side * half * 0.72, 24) for side in (-1, 1)], min(13, half * 0.36)
        lot.canvas.taken += [g.disc(spot, arm) for spot in spots]
        flat(lot, outline, 4)
        lot.canvas.shapes([g.disc(spot, arm * 0.62) for spot in spots], WHITE, 0)
        lot.canvas.shapes(
            [g.corners(s, arm, arm / 3, turn) for s in spots for turn in (0, 90)], BLACK, 0
        )

    return Form(outline, front, back * 0.72, roof, yard=lambda: _steps(lot, 7, front))


def station(lot: Ground, word: str, *, bays: int = 0) -> Form:
    """Police have steps and a cell block; firemen have engine bays and a hose tower."""
    half, front, back = lot.half - 4, 20 if bays else 10, lot.depth * 0.62
    annex = (
        (half - 20, back - 1, half, back + 19)
        if bays
        else (-half * 0.5, back - 1, half * 0.5, lot.depth - 12)
    )
    outline = lot.box(-half, front, half, back).union(lot.box(*annex))

    def roof() -> None:
        hipped(lot, *annex, hips=bool(bays))
        _letters(lot, word, 0, front + 13, half * 1.5)
        flat(lot, lot.box(-half, front, half, back), 1)

    def yard() -> None:
        if not bays:
            _steps(lot, 9, front)
        for side in (-1, 1)[:bays]:
            apron = lot.box(side * half * 0.6 - 7, 0, side * half * 0.6 + 7, front)
            lot.canvas.shape(apron, WHITE, 0.5)
            lot.canvas.hatch(apron, lot.angle + 45, 4, 0.9)

    return Form(outline, front, back, roof, centre=(0, (front + back) / 2 + 9), yard=yard)


def armory(lot: Ground) -> Form:
    half, back = lot.half - 9, lot.depth - 16
    turrets = [lot.at(x, y) for x in (-half, half) for y in (16, back)]
    outline = g.union([lot.box(-half, 16, half, back), *(g.disc(at, 8) for at in turrets)])

    def roof() -> None:
        lot.canvas.dots(g.along(g.inset(outline, 1.8).boundary, 4.5), 2)
        hipped(lot, 8 - half, 30, half - 8, back - 10, hips=False)
        lot.canvas.shapes([g.disc(at, 4.5) for at in turrets], WHITE, 0.7)

    return Form(outline, 16, back, roof, yard=lambda: _steps(lot, 7, 16))


def school(lot: Ground) -> Form:
    half, back = lot.half - 4, lot.depth * 0.78
    parts = [(-half, 48, -half * 0.5, back), (half * 0.5, 48, half, back), (-half, 14, half, 50)]

    def roof() -> None:
        for part in parts:
            hipped(lot, *part)

    def yard() -> None:
        _steps(lot, 8, 14)
        squares = [(0, 0), (0, 1), (-0.5, 2), (0.5, 2), (0, 3), (-0.5, 4), (0.5, 4)]
        lot.canvas.shapes(
            [g.corners(lot.at(x * 5, 62 + y * 5), 5, 5) for x, y in squares], NONE, 0.45
        )
        lot.canvas.taken.append(lot.box(-8, 50, 8, 88))

    return Form(g.union(lot.box(*part) for part in parts), 14, 50, roof, yard=yard)


def church(lot: Ground) -> Form:
    half, back = min(lot.half - 5, 36), min(lot.depth - 22, 118)
    nave, arms = (
        (-half * 0.55, 24, half * 0.55, back),
        (-half, back * 0.6, half, back * 0.6 + half * 0.75),
    )
    steeple, apse = (-9, 9, 9, 27), g.disc(lot.at(0, back), half * 0.4)

    def roof() -> None:
        _tank(lot, lot.at(0, back), half * 0.4)
        for part in (arms, nave):
            hipped(lot, *part, hips=False)
        lot.canvas.solids([lot.box(*steeple)], 2.4, 1)
        lot.canvas.lines(
            [lot.line([(0, 13.5), (0, 24)]), lot.line([(-3.6, 20.5), (3.6, 20.5)])], 1.7
        )

    outline = g.union([apse, *(lot.box(*part) for part in (nave, arms, steeple))])
    return Form(
        outline,
        9,
        back + half * 0.4,
        roof,
        centre=(0, back * 0.6 + half * 0.37),
        yard=lambda: _steps(lot, 6, 9),
    )


def utility(lot: Ground, trade: str) -> Form:
    half, back = lot.half - 5, lot.depth * 0.5
    outline = lot.box(-half, 8, half, back)
    radius = min(half * 0.44, (lot.depth - back) * 0.36)
    spots = [lot.at(side * half * 0.5, (back + lot.depth) / 2 + 2) for side in (-1, 1)]

    def yard() -> None:
        for spot in spots:
            lot.canvas.taken.append(g.disc(spot, radius + 3))
            frame = g.corners(spot, radius * 1.5, radius * 1.5)
            if trade == "waterworks":
                _tank(lot, spot, radius)
            elif trade == "power station":
                lot.canvas.solids([frame], 2, 0.9)
                lot.canvas.hatch(Polygon(frame), 90, 2)
                props.barrels(
                    lot.canvas, [g.polar(spot, n * radius * 0.45, 0) for n in (-1, 0, 1)], 2
                )
            else:
                lot.canvas.shapes(
                    [g.corners(spot, radius * n, radius * n) for n in (1.5, 1, 0.5)], NONE, 0.7
                )
                lot.canvas.lines([[frame[0], frame[2]], [frame[1], frame[3]]], 0.9)

    return Form(outline, 8, back, lambda: flat(lot, outline, 3), yard=yard)


def government_office(lot: Ground) -> Form:
    half, back = lot.half - 4, lot.depth * 0.82
    porch, radius = (-half * 0.5, 14, half * 0.5, 30), min(half * 0.4, back * 0.17)
    outline = lot.box(-half, 28, half, back).union(lot.box(*porch))

    def roof() -> None:
        dome = lot.at(0, back - radius - 7)
        lot.canvas.taken.append(g.disc(dome, radius + 2))
        flat(lot, lot.box(-half, 28, half, back), 2)
        lot.canvas.dots([lot.at(x, 19) for x in g.steps(porch[0] + 4, porch[2] - 3, 6)], 3)
        _tank(lot, dome, radius)
        lot.canvas.solids([g.disc(dome, radius * 0.25)], 0.8)

    return Form(outline, 14, back, roof, centre=(0, 42), yard=lambda: _steps(lot, half * 0.45, 14))


_HALLS = ("cinema", "roller rink", "bowling alley")
_FORMS: dict[str, Callable[[Ground], Form]] = {
    "house": house,
    "skyscraper": skyscraper,
    "warehouse": warehouse,
    "factory": factory,
    "gas station": gas_station,
    "hospital": hospital,
    "police station": lambda lot: station(lot, "POLICE"),
    "fire station": lambda lot: station(lot, "FIRE", bays=2),
    "armory": armory,
    "school": school,
    "church": church,
    "government office": government_office,
}


def form_of(lot: Ground, kind: str, trade: str) -> Form:
    """A kind that has no form of its own is drawn as a shop."""
    if kind == "utility":
        return utility(lot, trade)
    if kind in _FORMS:
        return _FORMS[kind](lot)
    return shop(lot, hall=trade in _HALLS, upper=kind.rpartition(" ")[2])


def fence(lot: Ground, start: float) -> None:
    line: Line = lot.line(
        [(-lot.half, start), (-lot.half, lot.depth), (lot.half, lot.depth), (lot.half, start)]
    )
    lot.canvas.lines([line], 0.6)
    lot.canvas.lines([line], 1.9, dash="1.6 5")
