"""Figures written as PDF operators look as WeasyPrint's own reading of their SVG does."""

import io

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader

from generator.render.drawing import geometry as g
from generator.render.drawing import lettering
from generator.render.drawing.canvas import BLACK, RED, WHITE, Canvas
from generator.render.pages.assets import Assets
from generator.render.pages.document import Document
from generator.render.pages.html import standalone_svg
from generator.render.pages.pdf import to_pdf, to_png
from generator.render.pages.tracing import Tracing


def sampler():
    canvas = Canvas(240, 200)
    canvas.shape(g.disc((40, 40), 30).difference(g.disc((40, 40), 12)), RED, 2)
    canvas.solids([g.rectangle((110, 30), 40, 20, 15)])
    canvas.lines([[(-10, 80), (230, 90)]], 3, RED, dash="8 5")
    canvas.lines([[(10, 100), (60, 110), (20, 120)]], 6)
    canvas.dots([(150, 20), (160, 25), (-0.04, 30)], 5)
    with canvas.clipped(g.rectangle((200, 40), 40, 40), "window"):
        canvas.hatch(g.disc((200, 40), 35), 45, 5, 1.5)
    with canvas.group('transform="translate(80 100) scale(1.5)"'):
        canvas.text("Café “Moe’s” & <Co>", (0, 10), 9, lettering.ITALIC, RED, anchor="start")
    canvas.text("Buried", (60, 150), 16)
    canvas.shape(g.rectangle((75, 150), 30, 30), BLACK, 0)
    canvas.text("7", (75, 150), 16, lettering.HEADLINE, WHITE)
    canvas.text("Łódź", (130, 150), 14, lettering.BODY)
    canvas.text("Side Street", (220, 110), 14, lettering.SCRIPT, anchor="end", angle=-70, backing=2)
    return canvas.svg()


def printed(svg, css=""):
    class Styled(Assets):
        def stylesheet(self, style):
            return super().stylesheet(style) + css

    return to_pdf(Document({}, "![](figure.svg)"), {"figure.svg": svg}, Styled())


def picture(pdf):
    return pypdfium2.PdfDocument(pdf)[0].render(scale=3).to_pil().convert("RGB")


def stray_pixels(one, other):
    """Those much darker than any within a pixel of them in the other picture."""
    return sum(
        sum(
            ImageChops.subtract(a.filter(ImageFilter.MinFilter(3)), b).convert("L").histogram()[80:]
        )
        for a, b in ((one, other), (other, one))
    )


def untraced(svg):
    svg = svg.replace("<g ", "<!-- edited --><g ", 1)
    assert Tracing().with_markers(svg) == svg
    return svg


@pytest.mark.parametrize("css", ["", "img { width: 150pt; opacity: 0.9; transform: rotate(9deg) }"])
def test_a_traced_figure_looks_the_same(css):
    traced, read = (picture(printed(svg, css)) for svg in (sampler(), untraced(sampler())))
    assert stray_pixels(traced, read) == 0


def test_a_blocks_map_is_traced_whole_and_looks_the_same(block, tmp_path):
    svg = (tmp_path / "s/maps/block.svg").read_text("utf-8")
    left = Tracing().with_markers(svg).partition("</style>")[2]
    assert "<text" not in left and len(left) < len(svg) / 20
    traced, read = (Image.open(io.BytesIO(to_png(each))) for each in (svg, untraced(svg)))
    assert stray_pixels(traced, read) < 20


def test_labels_can_be_searched_for():
    pdf = printed(sampler())
    assert "/jost-italic" in PdfReader(io.BytesIO(pdf)).pages[0]["/Resources"]["/Font"], "traced"
    for text in (
        PdfReader(io.BytesIO(pdf)).pages[0].extract_text(),
        pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_bounded(),
    ):
        assert "Café “Moe’s” & <Co>" in text and "Side Street" in text


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("</style>", "path { fill: #00f }</style>"),
        ("<g ", '<g stroke="#00f" stroke-width="9" '),
        ("</svg>", '<circle cx="120" cy="100" r="30" fill="#00f"/>\n</svg>'),
        ("</svg>", '<path fill="#00f" d="M0 0h50v50z"/>\n</svg>'),
        (f'fill="{RED}"', 'fill="#00f"'),
    ],
)
def test_changes_made_by_hand_are_printed(old, new):
    page = picture(printed(standalone_svg(sampler()).replace(old, new, 1)))
    assert (0, 0, 255) in {colour for _, colour in page.getcolors(1 << 20)}
