"""The fonts of traced labels, as simple PDF fonts in the Windows Latin encoding."""

import io
from functools import cache
from typing import Any, NamedTuple

from generator.render.drawing import lettering
from generator.render.drawing.lettering import Font
from generator.render.pages.assets import BUNDLED

_FONTS = {font.attributes: font for font in vars(lettering).values() if isinstance(font, Font)}
_CODES = range(32, 256)
_LETTERS = bytes(_CODES).decode("cp1252", errors="replace")
_NOT_SYMBOLIC = 32


class Setting(NamedTuple):
    font: str
    codes: bytes
    # At a size of one point.
    width: float


class LabelFonts:
    def __init__(self) -> None:
        self.used: set[Font] = set()

    def setting(self, text: str, attributes: str) -> Setting | None:
        """Nothing, if the text needs some other font or encoding."""
        font = _FONTS.get(attributes)
        if not (font and _letters_of(font).issuperset(text)):
            return None
        self.used.add(font)
        return Setting(font.file, text.encode("cp1252"), lettering.width(text, 1, font))

    def embed(self, pdf: Any) -> None:
        def referred(reference: bytes) -> Any:
            return pdf.objects[int(reference.split()[0])]

        for font in sorted(self.used):
            # Every page and group of WeasyPrint's shares one dictionary of fonts.
            resources = referred(referred(pdf.page_references[0])["Resources"])
            referred(resources["Font"])[font.file] = _embedded(font, pdf)


@cache
def _letters_of(font: Font) -> frozenset[str]:
    return frozenset(_LETTERS).intersection(_face(font).letters) - {"\xad", "\ufffd"}


class _Face(NamedTuple):
    program: bytes
    letters: str
    metrics: dict[str, Any]


@cache
def _face(font: Font) -> _Face:
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    face, program = (
        TTFont(BUNDLED / "fonts" / f"{font.file}.woff", recalcTimestamp=False),
        io.BytesIO(),
    )
    face.flavor = None
    for table in {"GDEF", "GPOS"}.intersection(face.keys()):
        del face[table]
    # Saved before any table is read, which makes it a plain copy.
    face.save(program)
    head, scale = face["head"], 1000 / face["head"].unitsPerEm
    left, bottom, right, top = (
        round(scale * n) for n in (head.xMin, head.yMin, head.xMax, head.yMax)
    )
    metrics = {
        "FontBBox": f"[{left} {bottom} {right} {top}]",
        "Ascent": top,
        "Descent": bottom,
        "CapHeight": 700,
        "ItalicAngle": 0,
        "StemV": 80,
    }
    return _Face(program.getvalue(), "".join(map(chr, face.getBestCmap())), metrics)


def _embedded(font: Font, pdf: Any) -> bytes:
    import pydyf  # type: ignore[import-untyped]

    def added(part: Any) -> bytes:
        pdf.add_object(part)
        return bytes(part.reference)

    face = _face(font)
    program = pydyf.Stream([face.program], {"Length1": len(face.program)}, compress=True)
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": f"/{font.file}",
        "Flags": _NOT_SYMBOLIC,
        "FontFile2": added(program),
    }
    description = {
        "Type": "/Font",
        "Subtype": "/TrueType",
        "BaseFont": f"/{font.file}",
        "Encoding": "/WinAnsiEncoding",
        "FirstChar": _CODES[0],
        "LastChar": _CODES[-1],
        "Widths": pydyf.Array(round(lettering.width(letter, 1000, font)) for letter in _LETTERS),
        "FontDescriptor": added(pydyf.Dictionary(descriptor | face.metrics)),
    }
    return added(pydyf.Dictionary(description))
