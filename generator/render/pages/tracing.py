"""Our own figures as PDF operators, which is many times faster than WeasyPrint's reading of SVG.

Each run of shapes and labels is cut from the SVG, and a numbered marker left in its place.
WeasyPrint sizes, turns and clips the figure as ever, and the run then replaces the marker.
"""

import math
import re
import zlib
from functools import lru_cache
from html import unescape
from itertools import groupby
from typing import Any

from generator.render.pages.label_fonts import LabelFonts

_MARKER_IN_SVG = '<path fill="none" stroke="#000" d="M-987654 {}"/>'
_MARKER_IN_PDF = re.compile(rb"-987654 (\d+) m")
PROBE = f'<svg width="9" height="9">{_MARKER_IN_SVG.format(0)}</svg>'
_ANCHORS = {"start": 0.0, "middle": 0.5, "end": 1.0}

# These are as `Canvas` writes them.
_NUMBER, _COLOUR = r"-?\d++(?:\.\d++)?", r"#(?:[0-9a-f]{3}){1,2}"
_POINT = r"-?\d++\.\d -?\d++\.\d"
_SHAPES = re.compile(
    rf'<path fill="(?:none|(?P<fill>{_COLOUR}))"'
    rf'(?: stroke="(?P<ink>{_COLOUR})" stroke-width="(?P<line>\d+\.\d+)")?'
    r'(?: stroke-dasharray="(?P<dash>[\d., ]+)" stroke-linecap="butt")?'
    rf' d="(?P<data>(?:M{_POINT}(?:h\.01|(?:L{_POINT})++Z?))++)"/>'
)
_LABEL = re.compile(
    rf'<text x="(?P<x>{_NUMBER})" y="(?P<y>{_NUMBER})" font-size="(?P<size>\d+\.\d)" '
    rf'(?P<font>font-family=[\w "=-]+?) fill="(?P<ink>{_COLOUR})" '
    r'text-anchor="(?P<anchor>start|middle|end)"'
    rf'(?: transform="rotate\((?P<angle>{_NUMBER}) (?P<pivot>{_POINT})\)")?>(?P<text>[^<]*)</text>'
)
# A line that passes down no style that a run would miss. A figure with any other is left whole.
_PLAIN_LINE = re.compile(
    r'<svg xmlns="[^"]*" class="figure"(?: (?:width|height|viewBox)="[^"]*")*>'
    r"(?:<style>(?:@font-face \{[^<{}]*\}\n?)*</style>)?\n"
    r'|<g(?: (?:class|id|data-[\w-]+|transform|clip-path|stroke-line(?:cap|join))="[^"]*")*>\n'
    r"|(?:</g>|</svg>|<\w+ [^<>]*/>|<text [^<>]*>[^<]*</text>)\n"
    r"|<clipPath [^<>]*><path [^<>]*/></clipPath>\n"
)


def has_marker(uncompressed_pdf: bytes) -> bool:
    return any(map(_MARKER_IN_PDF.fullmatch, uncompressed_pdf.split(b"\n")))


class Tracing:
    """The runs of one document."""

    def __init__(self) -> None:
        self.runs: list[bytes] = []
        self.fonts = LabelFonts()

    def with_markers(self, svg: str) -> str:
        if _PLAIN_LINE.sub("", svg):
            return svg
        kept = []
        traced = [(line, self._traced(line)) for line in svg.split("\n")]
        for is_run, lines in groupby(traced, key=lambda pair: bool(pair[1])):
            if is_run:
                kept.append(_MARKER_IN_SVG.format(len(self.runs)))
                self.runs.append("\n".join(operators for _, operators in lines).encode())
            else:
                kept += [line for line, _ in lines]
        return "\n".join(kept)

    def finish(self, pdf: Any) -> None:
        """For WeasyPrint's `finisher`, which is given the pydyf objects before they are written."""
        for drawing in (each for each in pdf.objects if hasattr(each, "stream")):
            operators = [self._swapped(operator) for operator in drawing.stream]
            if operators != drawing.stream:
                drawing.stream = operators
                _compress(drawing)
        self.fonts.embed(pdf)

    def _swapped(self, operator: object) -> object:
        marker = isinstance(operator, bytes) and _MARKER_IN_PDF.fullmatch(operator)
        if marker and int(marker[1]) < len(self.runs):
            # What follows strokes the marker, and needs a path to stroke.
            return b"q\n%s\nQ\n0 0 m" % self.runs[int(marker[1])]
        return operator

    def _traced(self, line: str) -> str:
        """Nothing, if the line is one for WeasyPrint."""
        if shapes := _SHAPES.fullmatch(line):
            return _painted(shapes)
        label = _LABEL.fullmatch(line)
        return self._lettered(label) if label else ""

    def _lettered(self, label: re.Match[str]) -> str:
        size = float(label["size"])
        setting = self.fonts.setting(" ".join(unescape(label["text"]).split()), label["font"])
        if not setting:
            return ""
        pivot_x, pivot_y = map(float, (label["pivot"] or "0 0").split())
        x = float(label["x"]) - setting.width * size * _ANCHORS[label["anchor"]] - pivot_x
        y = float(label["y"]) - pivot_y
        angle = math.radians(float(label["angle"] or 0))
        cos, sin = math.cos(angle), math.sin(angle)
        return (
            f"{_rgb(label['ink'])} rg BT /{setting.font} {size} Tf "
            f"{cos:.4f} {sin:.4f} {sin:.4f} {-cos:.4f} "
            f"{pivot_x + x * cos - y * sin:.2f} {pivot_y + x * sin + y * cos:.2f} Tm "
            f"<{setting.codes.hex()}> Tj ET"
        )


def _compress(drawing: Any) -> None:
    """pydyf would take several times as long, to save a few bytes in a hundred."""
    drawing.compress = False
    content = drawing.data.partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
    drawing.stream, drawing.extra["Filter"] = [zlib.compress(content, 4)], "/FlateDecode"


def _painted(shapes: re.Match[str]) -> str:
    fill, ink, line, dash, data = shapes.groups()
    is_stroked = ink and float(line)
    style = f"{_rgb(fill)} rg " if fill else ""
    if is_stroked:
        style += f"{_rgb(ink)} RG {line} w "
    paint = ("B" if is_stroked else "f") if fill else ("S" if is_stroked else "n")
    path = f"{style}{''.join(map(_outline, data[1:].split('M')))}{paint}"
    return f"q [{dash.replace(',', ' ')}] 0 d 0 J {path} Q" if dash else path


def _outline(points: str) -> str:
    first, is_line, rest = points.partition("L")
    if not is_line:
        # A dot is a stroke a hundredth of a point long.
        x, y = first.removesuffix("h.01").split()
        return f"{x} {y} m {x}1 {y} l\n"
    rest = rest.replace("L", " l ")
    return f"{first} m {rest[:-1]} l h\n" if rest[-1] == "Z" else f"{first} m {rest} l\n"


@lru_cache
def _rgb(colour: str) -> str:
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    return " ".join(f"{part / 255:.4g}" for part in bytes.fromhex(digits))
