"""Shapes. Lengths are points on the page, angles are degrees, and y runs downward."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import ceil, cos, hypot, radians, sin

import shapely
from shapely import LineString, Point, Polygon, box
from shapely.geometry.base import BaseGeometry

from generator.language.stream import Stream
from generator.site.town.plane import bearing as bearing
from generator.site.town.plane import points_of as points_of
from generator.site.town.plane import polar as polar

Shape = BaseGeometry
XY = tuple[float, float]
Line = list[XY]


def turned(points: Iterable[XY], at: XY, angle: float = 0, scale: float = 1) -> Line:
    """Points drawn about the origin, moved to their place."""
    c, s = scale * cos(radians(angle)), scale * sin(radians(angle))
    return [(at[0] + x * c - y * s, at[1] + x * s + y * c) for x, y in points]


def placed(shape: Shape, at: XY, angle: float = 0, scale: float = 1) -> Shape:
    c, s = scale * cos(radians(angle)), scale * sin(radians(angle))
    return shapely.transform(shape, lambda points: points.dot(((c, s), (-s, c))) + at)


def corners(at: XY, width: float, height: float, angle: float = 0) -> Line:
    x, y = width / 2, height / 2
    return turned([(-x, -y), (x, -y), (x, y), (-x, y)], at, angle)


def rectangle(at: XY, width: float, height: float, angle: float = 0) -> Polygon:
    return shapely.polygons(corners(at, width, height, angle))


def disc(at: XY, radius: float) -> Polygon:
    if radius <= 0:
        return Polygon()
    rim = _rim(12 if radius < 3 else 24 if radius < 20 else 64)
    return shapely.polygons(turned(rim, at, 0, radius))


@cache
def _rim(sides: int) -> Line:
    return [polar((0, 0), 1, -360 * n / sides) for n in range(sides)]


def rounded(left: float, top: float, right: float, bottom: float, radius: float) -> Polygon:
    return box(left + radius, top + radius, right - radius, bottom - radius).buffer(radius, 3)


def stroke(line: Sequence[XY], width: float) -> Polygon:
    return LineString(line).buffer(width / 2, 3)


def inset(shape: Shape, distance: float) -> Shape:
    return shape.buffer(-distance, join_style="mitre")


def union(shapes: Iterable[Shape]) -> Shape:
    return shapely.union_all(list(shapes))


def moved(shape: Shape, x: float, y: float) -> Shape:
    return shapely.transform(shape, lambda points: points + (x, y))  # noqa: RUF005


def middle(shape: Shape) -> XY:
    left, top, right, bottom = shape.bounds
    return (left + right) / 2, (top + bottom) / 2


def nearest(shape: Shape, to: XY) -> XY:
    return to if shape.is_empty else points_of(shapely.shortest_line(shape, Point(to)))[0]


def pieces(shape: Shape) -> Iterator[Shape]:
    if hasattr(shape, "geoms"):
        for part in shape.geoms:
            yield from pieces(part)
    elif not shape.is_empty:
        yield shape


def ragged(luck: Stream, at: XY, radius: float, count: int = 12, rough: float = 0.25) -> Line:
    return [
        polar(
            at,
            radius * luck.uniform(1 - rough, 1 + rough),
            360 * (step + luck.uniform(-0.3, 0.3)) / count,
        )
        for step in range(count)
    ]


def blob(luck: Stream, at: XY, radius: float, count: int = 12, rough: float = 0.25) -> Shape:
    return Polygon(ragged(luck, at, radius, count, rough)).buffer(0)


def swept(shape: Shape, x: float, y: float) -> Shape:
    """All the ground that a shape covers as it slides: its shadow."""
    edges = [
        [a, b, (a[0] + x, a[1] + y), (b[0] + x, b[1] + y)]
        for part in pieces(shape)
        for a, b in pairwise(points_of(part.boundary))
    ]
    if not edges:
        return shape
    trails = shapely.convex_hull(shapely.linestrings(edges))
    return union([shape, *trails[shapely.area(trails) > 0.01]])


def steps(start: float, stop: float, step: float) -> list[float]:
    return [start + step * n for n in range(max(0, int((stop - start) / step + 1.0001)))]


def rings(polygon: Polygon) -> list[Line]:
    """Its outline, and its holes winding the other way. Each ends where it began."""
    if not shapely.get_num_interior_rings(polygon):
        return [points_of(polygon)]
    return [points_of(ring) for ring in shapely.get_rings(polygon.normalize())]


def hatching(shape: Shape, angle: float, spacing: float) -> list[Line]:
    """Real lines, because a rotated SVG pattern prints unevenly."""
    if shape.is_empty:
        return []
    left, top, right, bottom = shape.bounds
    # Measured along the lines and across them, from the start of the first.
    origin = polar(middle(shape), hypot(right - left, bottom - top) / 2, angle - 90)
    back = turned([(-origin[0], -origin[1])], (0, 0), -angle)[0]
    ends: Line = []
    for part in pieces(shape):
        if isinstance(part, Polygon):
            edges = (edge for ring in rings(part) for edge in pairwise(turned(ring, back, -angle)))
            ends += [(x, y) for y, xs in sorted(crossings(edges, spacing).items()) for x in xs]
    ends = turned(ends, origin, angle)
    return [ends[n : n + 2] for n in range(0, len(ends), 2)]


def crossings(edges: Iterable[tuple[XY, XY]], spacing: float) -> dict[float, list[float]]:
    """Where level lines go into a polygon and come out again, by the y of each line."""
    found: dict[float, list[float]] = defaultdict(list)
    for (x0, y0), (x1, y1) in edges:
        for row in range(ceil(min(y0, y1) / spacing), ceil(max(y0, y1) / spacing)):
            y = row * spacing
            found[y].append(x0 + (x1 - x0) * (y - y0) / (y1 - y0))
    return {y: sorted(xs) for y, xs in found.items()}


def within(shape: Shape, points: Line) -> Line:
    if not points:
        return []
    xs, ys = zip(*points, strict=True)
    return [p for p, hit in zip(points, shapely.contains_xy(shape, xs, ys), strict=True) if hit]


def scattered(luck: Stream, shape: Shape, spacing: float, jitter: float = 0.5) -> Line:
    """About one point in each square of so wide a grid."""
    if shape.is_empty:
        return []
    left, top, right, bottom = shape.bounds
    play = spacing * jitter
    grid = [
        (x + row % 2 * spacing / 2, y)
        for row, y in enumerate(steps(top, bottom, spacing))
        for x in steps(left, right, spacing)
    ]
    if play:
        grid = [(x + luck.uniform(-play, play), y + luck.uniform(-play, play)) for x, y in grid]
    return within(shape, grid)


def points_at(line: Shape, distances: list[float]) -> Line:
    found = shapely.line_interpolate_point([line], distances)
    return list(map(tuple, shapely.get_coordinates(found).tolist()))


def along(line: Shape, spacing: float) -> Line:
    spots: Line = []
    for part in pieces(line):
        count = max(1, round(part.length / spacing))
        spots += points_at(part, [part.length * n / count for n in range(count)])
    return spots


def halo(luck: Stream, shape: Shape, reach: float, spacing: float) -> Line:
    """Dots round a shape that thin out with distance."""
    return [
        polar(point, reach * luck.uniform(0, 1) ** 1.5, luck.below(360))
        for point in points_of(shape.boundary.segmentize(spacing))
    ]


def crack(luck: Stream, start: XY, angle: float, length: float) -> list[Line]:
    line, branches = [start], []
    while length > 0:
        stride = luck.uniform(2, 5)
        line.append(polar(line[-1], stride, angle + luck.uniform(-45, 45)))
        length -= stride
        if length > 6 and luck.chance(0.2):
            branches += crack(luck, line[-1], angle + luck.choice([-50, 50]), length / 2)
    return [line, *branches]
