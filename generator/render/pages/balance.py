"""Evening out the last page of long columns.

WeasyPrint can do this, but sets the page again for each pixel that it tries. So `long` columns
are filled in turn, and their last page is then set once more with a break near the middle.
"""

import math
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from generator.render.pages.markdown import END_MARK, LONG_MARK, PART_MARK

# A laid-out WeasyPrint document.
Pages = Any

_BLANK = '<div style="height: 1px; break-{}: page"></div>'
# As when the text runs over from the page before.
_NO_TOP_MARGINS = "<style>* { margin-break: discard }</style>"
_SECTION_TAG = re.compile(r"</?section\b[^>]*>")
# Under these, what a page says depends on the text of other pages.
_READS_OTHER_PAGES = re.compile(r"counter-|counters\(|target-|content\(|running\(|position: *fixed")
# In pixels: less than a line of text.
_SLIVER = 8


class _Break(NamedTuple):
    group: str
    # The section that is to head the second column.
    part: str
    height_saved: float


def heights_saved(laid: Pages) -> dict[int, float]:
    """By how much `balanced` will shorten each page, counted from 0."""
    return {number: each.height_saved for number, each in _breaks(laid).items()}


def balanced(html: str, css: str, laid: Pages, lay_out: Callable[[str], Pages]) -> Pages:
    breaks, pages = _breaks(laid), list(laid.pages)
    for _, part, _ in breaks.values():
        html = html.replace(f'id="{part}"', f'id="{part}" style="break-before: column"')
    for number, (group, _, _) in breaks.items():
        alone = None if _READS_OTHER_PAGES.search(css) else _page_alone(html, laid, number, group)
        again = lay_out(alone or html)
        if not alone:
            return again if len(again.pages) == len(pages) else laid
        if _anchors(again, number) == _anchors(laid, number):
            pages[number] = again.pages[number]
    return laid.copy(pages)


def _anchors(laid: Pages, number: int) -> list[str]:
    return [*laid.pages[number].anchors] if 0 <= number < len(laid.pages) else []


def _breaks(laid: Pages) -> dict[int, _Break]:
    last_pages = {
        name: number
        for number, page in enumerate(laid.pages)
        for name in page.anchors
        if name.startswith(LONG_MARK) and PART_MARK not in name
    }
    found = {n: _middle_break(group, laid.pages[n]) for group, n in last_pages.items()}
    return {number: each for number, each in found.items() if each}


def _middle_break(group: str, page: Any) -> _Break | None:
    """The one that makes the columns shortest, unless the page has it already."""
    left, top, right, bottom = page.anchors[group]

    def along(x: float, y: float) -> float:
        return float(y - top + (bottom - top if x > (left + right) / 2 else 0))

    parts = {
        name: (along(x, start), along(x, end))
        for name, (x, start, _, end) in page.anchors.items()
        if name.startswith(group + PART_MARK)
    }
    length = max((end for _, end in parts.values()), default=0)
    savings = {
        name: bottom - top - max(start, length - start) for name, (start, _) in parts.items()
    }
    best = max(savings, key=savings.__getitem__, default=None)
    return _Break(group, best, savings[best]) if best and savings[best] > 1 else None


def _page_alone(html: str, laid: Pages, number: int, group: str) -> str | None:
    """The document with its other pages blank, if this one holds the end of a sheet and no more.

    The page must also open with a whole section, as there is no telling where a paragraph broke.
    """
    here, before = laid.pages[number].anchors, _anchors(laid, number - 1)
    first = next((n for n in here if n.startswith(group + PART_MARK) and n not in before), None)
    last = [*here][-1]
    if not (first and group in before and last.startswith(END_MARK)):
        return None
    if math.dist(here[first][:2], here[group][:2]) > _SLIVER:
        return None
    start = html.rindex("<section", 0, html.index(f'id="{first}"'))
    end = html.index("</section>", html.index(f'id="{last}"'))
    head = html[: html.index("<section")] + _NO_TOP_MARGINS + _BLANK.format("after") * number
    tail = "</section>" + _BLANK.format("before") * (len(laid.pages) - number - 1)
    return head + _still_open(html[:start]) + html[start:end] + tail


def _still_open(html: str) -> str:
    tags: list[str] = []
    for tag in _SECTION_TAG.findall(html):
        tags = tags[:-1] if tag.startswith("</") else [*tags, tag]
    return "".join(tags)
