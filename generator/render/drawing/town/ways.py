"""The river, the railway and the highway, and how each is crossed."""

from shapely import LineString, Point

from generator.render.drawing import geometry as g
from generator.render.drawing.canvas import BLACK, WHITE, Canvas
from generator.render.drawing.geometry import XY, Line, Shape
from generator.render.drawing.town.survey import PAGE, Survey, between, stations

_HIGHWAY = 8.5
_CURRENTS = {0.24: "14 5 6 9", 0.37: "5 13 9 8", 0.63: "8 10 4 15", 0.76: "18 6 5 7"}


def paint_river(canvas: Canvas, survey: Survey) -> None:
    canvas.shape(survey.water, WHITE, 1.3)
    canvas.lines([g.inset(survey.water, depth).boundary for depth in (1.9, 4)], 0.35)
    for share, dash in _CURRENTS.items():
        canvas.lines([survey.stream(share)], 0.35, dash=dash)
    if (dam := survey.layout["river"]["dam"]) is not None:
        ends = survey.banks[0][dam], survey.banks[1][dam]
        downstream = g.bearing(*survey.stream(0.5)[dam : dam + 2])
        sill = [between(*ends, n / 14) for n in range(1, 14)]
        canvas.lines([[at, g.polar(at, 5 + n % 2 * 2, downstream)] for n, at in enumerate(sill)])
        canvas.lines([[between(*ends, -0.1), between(*ends, 1.1)]], 3)


def paint_railway(canvas: Canvas, survey: Survey, lost: Shape) -> None:
    for kind, ends in survey.crossings:
        if kind == "trestle":
            _bridge(canvas, ends)
    canvas.lines(survey.sidings, 0.45)
    luck = survey.luck("yard")
    berths = [spot for siding in survey.sidings for spot in stations(siding, 10.5)[2:-2]]
    canvas.solids([g.corners(at, 8, 2.6, way) for at, way in berths if luck.chance(0.4)], 0.6, 0.5)
    paint_track(canvas, (survey.railway & PAGE.buffer(5)) - lost)


def paint_track(canvas: Canvas, track: Shape) -> None:
    canvas.lines([track], 0.9)
    ties = [[g.polar(at, side, way + 90) for side in (-2, 2)] for at, way in stations(track, 4.6)]
    canvas.lines(ties, 0.55)


def paint_bridges(canvas: Canvas, survey: Survey) -> None:
    for kind, ends in survey.crossings:
        if kind == "bridge":
            _bridge(canvas, ends)


def paint_ferry(canvas: Canvas, survey: Survey) -> None:
    """It goes over any route that takes it, which is then seen to leave dry land."""
    for kind, ends in survey.crossings:
        if kind == "ferry":
            passage = [between(ends[0], ends[1], share) for share in (0.14, 0.86)]
            canvas.lines([passage], 4, WHITE)
            canvas.lines([passage], 1.5, dash="2.4 1.8")
            way = g.bearing(*ends)
            canvas.shapes([g.corners(at, 4.5, 6, way) for at in passage], WHITE, 0.9)


def _bridge(canvas: Canvas, ends: Line) -> None:
    way, start, end = (
        g.bearing(*ends),
        between(ends[0], ends[1], 0.1),
        between(ends[0], ends[1], 0.9),
    )
    canvas.shape(LineString(ends).buffer(4, cap_style="flat"), WHITE, 0)
    parapets = []
    for side in (-1, 1):
        first, last = (g.polar(at, 4 * side, way + 90) for at in (start, end))
        wings = g.polar(first, -3.4, way - 50 * side), g.polar(last, 3.4, way + 50 * side)
        parapets.append([wings[0], first, last, wings[1]])
    canvas.lines(parapets, 1.1)


def paint_main_roads(canvas: Canvas, survey: Survey) -> None:
    """The longest streets that do not crowd one another, as a road map picks them out."""
    main: list[Shape] = []
    for kind, line in sorted(survey.roads, key=lambda road: -road[1].length):
        crowded = line & g.union(other.buffer(45, 1) for other in main)
        if kind != "highway" and line.length > 120 and crowded.length < line.length * 0.7:
            main.append(line)
    canvas.lines(main, 1.7)


def paint_highway(canvas: Canvas, survey: Survey) -> None:
    """As a road map has it."""
    canvas.lines([survey.highway], _HIGHWAY - 1)
    canvas.lines([survey.highway], _HIGHWAY - 5.6, WHITE)


def paint_broken_highway(canvas: Canvas, survey: Survey, lost: Shape) -> None:
    """Its bridge is down, and the traffic that was leaving is still on it."""
    luck, fallen = survey.luck("highway"), survey.highway & g.inset(survey.water, 2.5)
    road = (survey.highway & PAGE.buffer(12)) - fallen.buffer(0.1) - lost
    canvas.shape(road.buffer(_HIGHWAY / 2, cap_style="flat"), WHITE, 0.9)
    canvas.lines([road], 0.4, dash="4 3.5")
    spans = [
        g.corners(g.polar(at, luck.uniform(-2, 2), way + 90), 9, 7, way + luck.uniform(20, 50))
        for at, way in stations(fallen, 30, 8)
    ]
    canvas.solids(spans, 0.8, 0.8)
    cars = [
        g.corners(
            g.polar(at, luck.choice([-2, 2]), way + 90), 3.6, 1.7, way + luck.uniform(-22, 22)
        )
        for at, way in stations(road, 5.5, 6)
        if luck.chance(_jam(at, survey))
    ]
    canvas.shapes(cars, BLACK, 0)


def _jam(at: XY, survey: Survey) -> float:
    return max(0.14, 0.9 - survey.water.distance(Point(at)) / 170)
