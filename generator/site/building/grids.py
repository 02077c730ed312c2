"""Giving a map's columns and rows their sizes."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.language.stream import Stream
from generator.site.model import Outline, Point
from generator.site.reading.entries import Span
from generator.site.reading.schemes import Floor
from generator.site.shapes import Square, corners_of


class Grid(NamedTuple):
    xs: list[float]
    ys: list[float]

    def points(self, corners: Sequence[Square]) -> Outline:
        return [[self.xs[x], self.ys[y]] for x, y in corners]


def least(tracks: Sequence[Span]) -> float:
    return sum(track.least for track in tracks)


def most(tracks: Sequence[Span]) -> float:
    return sum(track.most for track in tracks)


def half_feet(length: float) -> float:
    return round(length * 2) / 2


def ruled(tracks: Sequence[Span], start: float, end: float, luck: Stream) -> list[float]:
    """Lines between the tracks. Each keeps to its span, unless their sum cannot."""
    sizes = [track.least for track in tracks]
    shares = [(track.most - track.least) * luck.uniform(0.15, 1) for track in tracks]
    while (spare := end - start - sum(sizes)) > 0.01 and (whole := sum(shares)):
        for place, track in enumerate(tracks):
            sizes[place] = min(track.most, sizes[place] + spare * shares[place] / whole)
            shares[place] *= sizes[place] < track.most
    stretch = (end - start) / sum(sizes)
    return [start, *(start + half_feet(at * stretch) for at in accumulate(sizes[:-1])), end]


def footprint_corners(ground: Floor) -> list[Square]:
    corners = corners_of(ground.squares())
    assert corners
    return corners


def cut_corners(ground: Floor, grid: Grid) -> list[Point]:
    """The footprint's corners that belong to a cell marked `/`, and to no other."""
    squares = ground.squares()
    return grid.points(
        [
            (x, y)
            for x, y in footprint_corners(ground)
            for near in [squares & {(x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)}]
            if len(near) == 1 and any(ground.cells[row][column][-1] == "/" for column, row in near)
        ]
    )


def fitted(ground: Floor, outline: Outline, luck: Stream) -> tuple[Grid, float] | None:
    """A grid on which a map has just this outline, and by how many feet that strains its spans."""
    corners = footprint_corners(ground)
    if len(corners) != len(outline):
        return None
    lines, strain = [], 0.0
    for axis, tracks in enumerate((ground.across, ground.deep)):
        pairs = sorted(
            {(corner[axis], point[axis]) for corner, point in zip(corners, outline, strict=True)}
        )
        if any(a == b or at >= to for (a, at), (b, to) in pairwise(pairs)):
            return None
        found = [pairs[0][1]] * (pairs[0][0] + 1)
        for (first, start), (last, end) in pairwise(pairs):
            run = tracks[first:last]
            found += ruled(run, start, end, luck)[1:]
            strain += max(0, least(run) - (end - start), (end - start - most(run)) / 4)
        lines.append(found + found[-1:] * (len(tracks) + 1 - len(found)))
    return Grid(*lines), strain
