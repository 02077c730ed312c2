"""The crater, and the plume that blows from it."""

from shapely import Polygon

from generator.render.drawing import geometry as g
from generator.render.drawing.canvas import RED, WHITE, Canvas
from generator.render.drawing.geometry import XY, Shape
from generator.render.drawing.town.survey import Survey, between

# The hole, as a share of the ground that was swept bare.
RIM = 0.72


def paint_crater(canvas: Canvas, survey: Survey) -> None:
    luck, at = survey.luck("crater"), survey.crater
    radius = survey.crater_radius * RIM
    rim = g.ragged(luck, at, radius, 26, 0.06)
    lip = g.along(Polygon(rim).boundary, 1.9)
    canvas.lines(
        [[point, g.polar(point, luck.uniform(3, 17), g.bearing(at, point))] for point in lip[::2]],
        0.45,
    )
    canvas.shape(rim, WHITE, 1.9)
    # The wall that faces away from the light is the darker.
    depths = [0.46 if point[0] + point[1] < sum(at) else 0.26 for point in lip]
    walls = zip(lip, depths, strict=True)
    canvas.lines([[p, between(p, at, deep + luck.uniform(-0.1, 0.1))] for p, deep in walls], 0.45)
    canvas.shape(g.ragged(luck, at, radius * 0.43, 12, 0.07), WHITE, 0.7)
    _trefoil(canvas, at, radius * 0.33)


def _trefoil(canvas: Canvas, at: XY, radius: float) -> None:
    blades = [
        [g.polar(at, radius, first + step) for step in range(0, 61, 12)]
        + [g.polar(at, radius * 0.3, first + step) for step in (60, 30, 0)]
        for first in (60, 180, 300)
    ]
    canvas.shapes([*blades, g.disc(at, radius * 0.19)], RED, 0)


def plume_of(survey: Survey, wind: str) -> Shape:
    outlines = {plume["wind"]: plume["outline"] for plume in survey.layout["plumes"]}
    return survey.area(outlines[wind]).buffer(-9).buffer(9, 6)


def paint_plume(canvas: Canvas, plume: Shape, dotted: Shape, spacing: float = 3.7) -> None:
    left, top, right, bottom = plume.bounds
    rows = enumerate(g.steps(top, bottom, spacing * 0.87))
    grid = [
        (x + row % 2 * spacing / 2, y) for row, y in rows for x in g.steps(left, right, spacing)
    ]
    canvas.dots(g.within(dotted, grid), 1.15, RED)
    canvas.lines([plume.boundary], 1.2, RED, "4 2.4")
