"""Long columns end evenly, and are seldom set twice."""

import io

import pypdfium2
import pytest
from PIL import ImageChops
from pypdf import PdfReader
from reading import ink_box

from generator.render.pages import pdf
from generator.render.pages.assets import Assets
from generator.render.pages.document import Document

SENTENCE = "The stairs have fallen in, and something has made a nest of the mail below them. "


def key(entries, after="", pages=""):
    sections = "".join(f"<!-- whole -->\n## Room {n}\n\n{SENTENCE * 4}\n\n" for n in range(entries))
    body = f"# Key\n\n[Last](#room-{entries - 1})\n\n<!-- begin columns long -->\n\n{sections}"
    return Document({"pages": pages, "footer": "Foot"}, f"{body}<!-- end -->\n\n{after}")


@pytest.fixture
def sentences_set(monkeypatch):
    """How many were in each layout."""
    counts, lay_out = [], pdf._Press.lay_out

    def counting(press, html):
        counts.append(html.count("The stairs"))
        return lay_out(press, html)

    monkeypatch.setattr(pdf._Press, "lay_out", counting)
    return counts


class Counting(Assets):
    def stylesheet(self, style):
        return super().stylesheet(style) + "h2 { counter-increment: room }"


@pytest.mark.parametrize("after", ["", "# Notes\n\n" + "A line.\n\n" * 30])
def test_setting_only_the_last_page_again_gives_the_same_print(sentences_set, after):
    quick = pdf.to_pdf(key(24, after), {}, Assets())
    assert sentences_set[0] == 4 * 24 > sum(sentences_set[1:]) > 0
    whole = pdf.to_pdf(key(24, after), {}, Counting())
    assert sentences_set[-1] == 4 * 24, "a counter needs the pages before"

    pages = [list(pypdfium2.PdfDocument(each)) for each in (quick, whole)]
    assert ink_box(pages[0][1])[2] > 500, "the last page has one column"
    for one, other in zip(*pages, strict=True):
        pictures = (page.render().to_pil().convert("L") for page in (one, other))
        assert not ImageChops.difference(*pictures).getbbox()
    one, other = (PdfReader(io.BytesIO(each)) for each in (quick, whole))
    assert one.named_destinations.keys() == other.named_destinations.keys()
    assert len(one.outline[1]) == len(other.outline[1]) == 24


def test_columns_that_would_leave_their_last_page_empty_are_set_looser_at_once(sentences_set):
    plain, fitted = (pdf.to_pdf(key(20, pages=most), {}, Assets()) for most in ("", "4"))
    assert sentences_set.count(4 * 20) == 2, "once for each"
    plain, fitted = (list(pypdfium2.PdfDocument(each)) for each in (plain, fitted))
    assert len(plain) == len(fitted) == 2
    assert ink_box(fitted[1])[3] > ink_box(plain[1])[3] + 20
