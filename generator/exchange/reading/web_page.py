"""The tables and lists of a web page, each with the heading and the words above it."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import PurePath
from typing import NamedTuple

from bs4 import Comment, Tag
from bs4.element import NavigableString, PageElement

from generator.errors import Source
from generator.exchange.notation import dice_in, is_key
from generator.exchange.reading.markup import BLOCKS, UNSEEN, cell_of, parse, words_of
from generator.exchange.reading.numbered_lines import TextLine
from generator.exchange.reading.plain_text import read_lines
from generator.exchange.shapes import (
    Content,
    Found,
    FoundRow,
    Grid,
    LeftOut,
    Listing,
    Setting,
    Standing,
    text_of,
)

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "summary")
_LISTS = ("ol", "ul")
_WIDEST_SPAN = 100
_SHORT = 90


class _Paragraph(NamedTuple):
    lines: list[TextLine]
    is_bold: bool = False

    @property
    def text(self) -> str:
        return " ".join(line.text.strip() for line in self.lines).strip()

    def left_out(self, file: str) -> LeftOut:
        message = f'"{self.text[:40]}" stands between two rows'
        return LeftOut(Source(file, self.lines[0].number), message)


def read_web_page(markup: str, file: str, title: str) -> list[Found]:
    blocks = list(_blocks(parse(markup)))
    has_prose = any(isinstance(block, _Paragraph) and len(block.text) > _SHORT for block in blocks)
    standing = Standing.AMID_PROSE if has_prose else Standing.AMID_LISTS
    shapes: list[Grid | Listing] = []
    loose: list[TextLine] = []
    left_out: list[LeftOut] = []
    heading, since = title, list[_Paragraph]()
    has_shape = False
    for block, following in zip_longest(blocks, blocks[1:]):
        if isinstance(block, _Paragraph):
            ends_section = following is None or getattr(following, "name", "") in _HEADINGS
            if has_shape and ends_section and not since:
                shapes[-1].setting.intro += f" {block.text[:500]}"
            since.append(block)
            loose += [*block.lines, TextLine(0, "")]
        elif isinstance(block, Comment):
            if shapes and not since:
                _identify(shapes[-1].setting, block[1:], file)
        elif block.name in _HEADINGS:
            heading, since, has_shape = words_of(block).strip("#¶ "), [], False
            heading = re.sub(r"\s*\[edit.*\]$", "", heading)
            loose += [
                TextLine.read(block.sourceline or 0, heading, is_heading=True),
                TextLine(0, ""),
            ]
        else:
            setting = _setting(heading, since, Source(file, block.sourceline or 0), standing)
            found = [_grid(block, setting)] if block.name == "table" else _lists(block, setting)
            if has_shape and _carries_on(shapes[-1], found[0]):
                left_out += [paragraph.left_out(file) for paragraph in since]
                del found[0]
            shapes += found
            since, has_shape = [], True
            loose += [TextLine(0, "", is_barrier=True)]
    return [*shapes, *left_out, *read_lines(loose, Setting(title, Source(file), standing))]


def _blocks(parent: Tag) -> Iterator[Tag | Comment | _Paragraph]:
    """Headings, tables, lists, Obsidian's block ids, and the stretches of words between them."""
    run: list[PageElement] = []
    line = parent.sourceline or 1
    for node in [*parent.children, None]:
        is_block = isinstance(node, Tag) and (node.name in BLOCKS or node.find(BLOCKS))
        is_id = isinstance(node, Comment) and node.startswith("^")
        if isinstance(node, Tag) and node.name in UNSEEN:
            continue
        if node is not None and not (is_block or is_id):
            run.append(node)
            continue
        if words_of(*run):
            yield _paragraph(run, line)
        run = []
        if isinstance(node, Comment):
            yield node
        elif isinstance(node, Tag):
            line = node.sourceline or line
            if node.name == "pre":
                texts = enumerate(node.get_text().split("\n"), line)
                yield _Paragraph([TextLine.read(number, text) for number, text in texts])
            elif node.name in (*_HEADINGS, *_LISTS) or (node.name == "table" and _is_data(node)):
                yield node
            else:
                yield from _blocks(node)


def _paragraph(run: list[PageElement], line: int) -> _Paragraph:
    lines: list[tuple[int, list[PageElement]]] = [(line, [])]
    pending = run[::-1]
    while pending:
        node = pending.pop()
        if isinstance(node, Tag) and node.name == "br":
            wraps = str(node.next_sibling).startswith("\n")
            lines.append(((node.sourceline or line) + wraps, []))
        elif isinstance(node, Tag) and node.find("br"):
            pending += node.contents[::-1]
        else:
            lines[-1][1].append(node)
    seen = [node for node in run if words_of(node).strip(":")]
    is_bold = len(seen) == 1 and isinstance(seen[0], Tag) and seen[0].name in ("b", "strong")
    return _Paragraph([TextLine.read(number, words_of(*nodes)) for number, nodes in lines], is_bold)


def _setting(heading: str, since: list[_Paragraph], source: Source, standing: Standing) -> Setting:
    """A caption, which is a short line just above, is a better title than the heading."""
    last = since[-1].text if since else ""
    names_its_die = re.match(r"(?i)\W?\d?[dw]\d+\W? +\w", last) or re.search(r"\w \(\S+\):?$", last)
    is_set_apart = (since and since[-1].is_bold) or (names_its_die and dice_in(last))
    is_caption = len(last) <= _SHORT and (
        re.match(r"Table\b", last) or (is_set_apart and not re.match(r"(?i)roll\b", last))
    )
    callout = re.match(r"\[!\w+\][-+]? (.+)", since[-1].lines[0].text) if since else None
    title = callout[1] if callout else last if is_caption else heading
    intro = " ".join(paragraph.text[-500:] for paragraph in since[-2:])
    stated = dice_in(title) + (dice_in(last) if len(last) < 30 or is_set_apart else [])
    return Setting(title, source, standing, stated, intro, [heading])


def _identify(setting: Setting, block_id: str, file: str) -> None:
    setting.block_id, setting.standing = block_id, Standing.DECLARED
    setting.aliases += [f"{PurePath(file).stem}^{block_id}", f"^{block_id}"]


def _carries_on(earlier: Grid | Listing, later: Grid | Listing) -> bool:
    """Joins a list to the one before, if a picture or a paragraph only broke into it."""
    last, first = ([row.key for row in shape.rows] or [""] for shape in (earlier, later))
    if last[-1].isdecimal() and first[0] == str(int(last[-1]) + 1):
        earlier.rows += later.rows
        return True
    return False


def _own(parent: Tag, names: tuple[str, ...], within: tuple[str, ...]) -> list[Tag]:
    """The tags of those names that belong to the parent, and not to another like it inside."""
    found = []
    for child in parent.children:
        if isinstance(child, Tag) and child.name not in within:
            found += [child] if child.name in names else _own(child, names, within)
    return found


def _table_rows(table: Tag) -> list[tuple[Tag, list[Tag]]]:
    rows = _own(table, ("tr",), ("table",))
    return [(row, _own(row, ("td", "th"), ("table",))) for row in rows]


def _is_data(table: Tag) -> bool:
    """As against a table that only lays out the page."""
    rows = [cells for _, cells in _table_rows(table) if cells]
    holds_blocks = any(cell.find(["table", *_LISTS, *_HEADINGS]) for row in rows for cell in row)
    if len(rows) > 1 and not holds_blocks:
        return True
    return len(rows) > 1 and sum(is_key(words_of(row[0])) for row in rows) * 2 >= len(rows)


def _count(tag: Tag, attribute: str, otherwise: int = 1) -> int:
    written = str(tag.get(attribute, ""))
    return int(written) if written.isdecimal() and len(written) < 10 else otherwise


def _grid(table: Tag, setting: Setting) -> Grid:
    if captions := _own(table, ("caption",), ("table",)):
        setting.title = words_of(captions[0])
        setting.stated = dice_in(setting.title) + setting.stated
    rows, lines = [], _table_rows(table)
    hanging: dict[int, tuple[int, Content]] = {}
    for place, (line, tags) in enumerate(lines):
        cells = {column: cell for column, (until, cell) in hanging.items() if place < until}
        column = 0
        for tag in tags:
            while column in cells:
                column += 1
            cell = _with_inner_tables(tag, setting)
            width = max(1, min(_count(tag, "colspan"), _WIDEST_SPAN))
            cells |= {column + n: [] if n else cell for n in range(width)}
            # A result that spans rows belongs to each. A number that does is one row's.
            below = [] if is_key(text_of(cell)) or tag.name == "th" else cell
            until = place + _count(tag, "rowspan")
            hanging |= {column + n: (until, [] if n else below) for n in range(width)}
        ordered = [cells.get(column, []) for column in range(max(cells, default=-1) + 1)]
        rows.append(FoundRow(line.sourceline or 0, ordered))
    top = lines[0][1] if lines else []
    is_headed = any(map(words_of, top)) and all(tag.name == "th" for tag in top)
    return Grid(setting, rows, is_headed or None)


def _lists(tag: Tag, setting: Setting) -> list[Grid | Listing]:
    """One list, unless its items are only the titles of the lists under them."""
    items = _own(tag, ("li",), _LISTS)
    if tag.name == "ul" and items and all(item.find(_LISTS) for item in items):
        found: list[Grid | Listing] = []
        for item in items:
            inner = _own(item, _LISTS, ())
            title = words_of(*(node for node in item.children if node not in inner))
            source = setting.source._replace(line=item.sourceline or 0)
            for one in inner:
                found += _lists(one, Setting(title, source, setting.standing, dice_in(title)))
        return found
    listing = Listing(setting, _items(tag, setting))
    if items and all(words_of(item) == words_of(*item.find_all("a")) for item in items):
        listing.doubt = "it is a list of links"
    return [listing]


def _items(tag: Tag, setting: Setting) -> list[FoundRow]:
    rows: list[FoundRow] = []
    number = _count(tag, "start") - 1
    for item in _own(tag, ("li", *_LISTS), ()):
        if item.name == "li":
            number = _count(item, "value", number + 1)
            key = str(number) if tag.name == "ol" else ""
            rows.append(FoundRow(item.sourceline or 0, [_with_inner_tables(item, setting)], key))
        elif rows:
            # Editors often put an inner list after its item, and not within it.
            rows[-1].cells[0] += [" ", _inner(item, setting)]
    # Markdown numbers a list itself, whatever is typed.
    if tag.name == "ol" and len({row.key for row in rows[1:]}) == 1 and len(rows) > 2:
        for place, row in enumerate(rows, 1):
            row.key = str(place)
    elif [row.key for row in rows] == ["1", "1"]:
        rows[1].key = "2"
    return rows


def _with_inner_tables(tag: Tag, setting: Setting) -> Content:
    cell: Content = []
    for node in tag.children:
        if isinstance(node, Tag) and node.name in ("table", *_LISTS):
            cell += [" ", _inner(node, setting), " "]
        elif isinstance(node, Tag) and node.find(["table", *_LISTS]):
            cell += _with_inner_tables(node, setting)
        elif isinstance(node, Tag | NavigableString):
            cell += cell_of([node])
    if not text_of(cell):
        return [" ".join(str(picture.get("alt", "")) for picture in tag.find_all("img"))]
    return cell


def _inner(tag: Tag, outer: Setting) -> Listing:
    setting = Setting("", outer.source._replace(line=tag.sourceline or 0), outer.standing)
    if tag.name != "table":
        return Listing(setting, _items(tag, setting))
    rows = [row for row in _grid(tag, setting).rows if any(row.texts)]
    if rows and dice_in(rows[0].texts[0]):
        setting.stated = dice_in(rows.pop(0).texts[0])
    is_keyed = all(is_key(row.texts[0]) for row in rows)
    for row in rows:
        row.key = text_of(row.cells.pop(0)) if is_keyed else ""
        row.cells = [[part for cell in row.cells for part in (", ", *cell)][1:]]
    return Listing(setting, rows)
