"""Names in other scripts, and letters or pictures that cannot be printed."""

import io
import re
import shutil
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

from generator import RuinwrightError
from generator.render.drawing.canvas import Canvas
from generator.render.pages.html import standalone_svg
from generator.render.pages.pdf import to_png

# Set aside by Unicode for private use, and drawn by no common font.
NO_FONT_HAS = "\U0010fff0"


def label(text, **placing):
    canvas = Canvas(216, 216)
    canvas.text(text, (108, 108), 14, **placing)
    return canvas.svg()


def ink(picture):
    return picture.convert("L").point(lambda grey: 255 * (grey < 140))


def printed(svg):
    return ink(Image.open(io.BytesIO(to_png(svg))))


def stray(one, other):
    """The share of either picture's ink that is not near any of the other's."""
    return max(
        ImageChops.subtract(a, b.filter(ImageFilter.MaxFilter(5))).histogram()[255]
        / a.histogram()[255]
        for a, b in ((one, other), (other, one))
    )


@pytest.mark.parametrize(("short", "tall"), [("י", "ל"), ("ء", "ا")])
def test_the_first_letter_is_on_the_right(short, tall):
    word = printed(label(short * 3 + tall))
    word = word.crop(word.getbbox())
    top_line = word.crop((0, 0, word.width, 2)).getbbox()
    assert top_line[2] < word.width / 2


def test_arabic_letters_join():
    word = printed(label("ببببب"))
    word = word.crop(word.getbbox())
    assert all(word.crop((x, 0, x + 1, word.height)).getbbox() for x in range(word.width))


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
@pytest.mark.parametrize(
    ("text", "placing"),
    [
        ("شارع السلام 12", {}),
        ("רחוב (ישן) 3!", {"anchor": "start", "angle": -90}),
        ("Old שָׁלוֹם & Co", {"anchor": "end"}),
    ],
)
def test_a_label_prints_as_a_browser_shows_it(tmp_path, text, placing):
    from playwright.sync_api import sync_playwright

    svg = label(text, **placing)
    # A font that both sides have, or each would choose its own.
    svg = svg.replace('font-family="Jost"', 'font-family="DejaVu Sans"')
    (tmp_path / "label.svg").write_text(standalone_svg(svg), "utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            viewport={"width": 288, "height": 288}, device_scale_factor=200 / 96
        )
        page.goto((tmp_path / "label.svg").as_uri())
        shown = ink(Image.open(io.BytesIO(page.screenshot())))
    assert stray(printed(svg).crop((0, 0, *shown.size)), shown) < 0.02


def test_a_map_is_lettered_alike_from_the_scenario_and_from_its_markdown(run):
    def first_page():
        page = pypdfium2.PdfDocument(Path("b/gm.pdf").read_bytes())[0]
        return ink(page.render(scale=2).to_pil()), len([*page.get_objects([3])])

    run("new", "block", "--seed", 7, "--size", 4, "--format", "md", "--out", "b")
    run("edit", "b", "streets/south", "شارع السلام")
    assert "شارع السلام" in Path("b/maps/block.svg").read_text("utf-8")
    run("render", "b", "--format", "pdf")
    direct, pictures = first_page()
    run("render", "b/gm.md")
    again, pictures_again = first_page()
    assert pictures == pictures_again == 1
    assert stray(direct, again) < 0.001


def test_letters_that_no_font_has_are_named(run, write):
    write(f"# The {NO_FONT_HAS} Bar", "gm.md")
    for _ in range(2):
        refusal = run("render", "gm.md", code=1).stderr
        assert "U+10FFF0" in refusal and "--format md,html" in refusal
    assert not Path("gm.pdf").exists()
    run("render", write("# The Bar", "gm.md"))


@pytest.mark.parametrize("beside", ["Bar", "שוק"])
def test_letters_that_no_font_has_are_named_in_a_figure(beside):
    with pytest.raises(RuinwrightError, match=r"U\+10FFF0"):
        to_png(label(beside + NO_FONT_HAS))


@pytest.mark.parametrize("name", ["gone.png", "maps/old map.svg", "damaged.png", ""])
def test_a_picture_that_cannot_be_printed_is_named(run, write, name):
    write("not a picture", "damaged.png")
    refusal = run("render", write(f"![A map](<{name}>)", "gm.md"), code=1).stderr
    assert f'picture "{name}"' in refusal
    assert not Path("gm.pdf").exists()


@pytest.mark.parametrize("ending", ["pdf", "html"])
def test_a_picture_that_a_template_lacks_is_named(run, write, ending):
    write("page:\n  handout: page.md.j2\n  fields: {a: 1}", "p/p.yaml")
    write("![](one.png) ![](two.png)", "p/templates/page.md.j2")
    refusal = run("new", "page", "--pack", "p", "--format", ending, code=1).stderr
    assert '"one.png", "two.png"' in refusal


@pytest.mark.parametrize("file", ["con", "NUL", "Com1", "lpt9"])
def test_a_figure_may_not_have_a_name_that_windows_reserves(run, write, file):
    write("page:\n  handout: page.md.j2\n  fields: {icon: key}", "p/p.yaml")
    write(f"{{{{ figure('item_icon', root, '{file}') }}}}", "p/templates/page.md.j2")
    assert "Windows" in run("new", "page", "--pack", "p", "--format", "md", code=1).stderr


def test_a_recipe_and_seed_called_con_make_a_folder_that_windows_allows(run, write):
    write("con:\n  handout: page.md.j2\n  fields: {a: 1}", "p/p.yaml")
    write("Words", "p/templates/page.md.j2")
    for seed in ("con", ".txt", " "):
        run("new", "con", "--pack", "p", "--seed", seed, "--format", "md")
    names = [folder.name for folder in Path("output").iterdir()]
    assert len(names) == 3
    assert all(re.fullmatch(r"con-[\w-]+", name) for name in names)
