"""Markdown with the structure that a printed page needs.

Each heading opens a section. A comment on a line of its own, such as `<!-- box -->`, gives a
class to whatever follows it; GitHub and Obsidian do not show it.
"""

import re
from collections.abc import Mapping
from functools import cache
from html import escape
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from generator import limits
from generator.errors import LimitError
from generator.language.markdown import slug
from generator.language.values import too_deep

MARKS = "○☐★▲◇⚀⚁⚂⚃⚄⚅♟⛊⊔⁂◉●"
# Ids that no heading can have.
END_MARK, SPARE_MARK, LONG_MARK, PART_MARK = ".end", ".spare", ".long", ".part"
_MARK_RUN = re.compile(f"[{MARKS}]+")
_CHOOSABLE = ("heading_open", "paragraph_open", "list_item_open", "tr_open")
COMMENT = re.compile(r"<!--(.*?)-->\s*")


@cache
def parser() -> MarkdownIt:
    options = {"html": False, "typographer": True, "maxNesting": limits.NESTING + 1}
    markdown = MarkdownIt("commonmark", options)
    markdown.enable(["table", "strikethrough", "smartquotes"])
    markdown.block.ruler.before("paragraph", "hint", _hint, {"alt": ["paragraph", "blockquote"]})
    markdown.core.ruler.push("depth", _refuse_depth)
    markdown.core.ruler.push("sections", _sections)
    markdown.core.ruler.push("parts", _mark_parts)
    markdown.core.ruler.push("long columns", _mark_long_columns)
    markdown.add_render_rule("text", lambda _, tokens, index, *__: _marked(tokens[index].content))
    return markdown


def to_html(markdown: str, paths: Mapping[int, str] | None = None) -> str:
    """A block that starts on a line with one of the `paths` carries it as `data-path`."""
    if len(markdown) > limits.SHEET:
        message = f"a sheet to print or show may have at most {limits.SHEET:,} characters"
        raise LimitError(message, "Split it up, or keep it as Markdown.")
    return str(parser().render(markdown, {"paths": paths or {}}))


def _marked(text: str) -> str:
    return _MARK_RUN.sub(r'<span class="mark">\g<0></span>', escape(text))


def _hint(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    start = state.bMarks[line] + state.tShift[line]
    comment = COMMENT.fullmatch(state.src, start, state.eMarks[line])
    if comment and not silent:
        state.push("hint", "", 0).content = comment[1].strip()
        state.line = line + 1
    return bool(comment)


def _refuse_depth(state: StateCore) -> None:
    """The parser drops whatever lies deeper."""
    if any(token.level >= limits.NESTING for token in state.tokens):
        raise too_deep()


def _sections(state: StateCore) -> None:
    """`<!-- begin x -->` and `<!-- end -->` make a group, and end the sections within it."""
    tokens: list[Token] = []
    open_ranks: list[int] = []
    classes = ""

    def open_section(rank: int, names: str) -> None:
        open_ranks.append(rank)
        tokens.append(Token("section_open", "section", 1, attrs={"class": names}, block=True))

    def close_section() -> int:
        if open_ranks[-1] == 1:
            # The printer finds by this where a sheet's text ends.
            mark = f'<div id="{END_MARK}{len(tokens)}"></div>'
            tokens.append(Token("html_block", "", 0, content=mark))
        tokens.append(Token("section_close", "section", -1, block=True))
        return open_ranks.pop()

    for token, following in zip(state.tokens, [*state.tokens[1:], None], strict=False):
        if token.type == "hint":
            word, _, rest = token.content.partition(" ")
            if word == "begin" and token.level == 0:
                open_section(0, rest)
            elif word == "end" and token.level == 0:
                while 0 in open_ranks and close_section():
                    pass
            else:
                classes = " ".join(token.content.split())
            continue
        if token.type == "heading_open" and following:
            token.attrSet("id", slug(plain_text(following)))
            if token.level == 0:
                rank = int(token.tag[1])
                while open_ranks and open_ranks[-1] >= rank:
                    close_section()
                open_section(rank, f"{token.tag} {classes}".strip())
                if "spare" in classes.split():
                    tokens[-1].attrSet("id", f"{SPARE_MARK}{len(tokens)}")
        elif classes:
            token.attrSet("class", classes)
        classes = ""
        tokens.append(token)
    while open_ranks:
        close_section()
    state.tokens[:] = tokens


def _mark_parts(state: StateCore) -> None:
    paths = state.env.get("paths", {})
    for before, token in pairwise(state.tokens) if paths else ():
        if token.type in _CHOOSABLE and not token.hidden and token.map and token.map[0] in paths:
            is_section = before.type == "section_open" and token.tag in ("h2", "h3")
            (before if is_section else token).attrSet("data-path", paths[token.map[0]])


def _mark_long_columns(state: StateCore) -> None:
    """Gives ids to long columns, and to the sections in them before which a column may end."""
    group, depth = "", 0
    for n, token in enumerate(state.tokens):
        if token.type == "section_close" and group:
            depth -= 1
            group = group if depth else ""
        elif token.type == "section_open" and group:
            depth += 1
            if state.tokens[n - 1].type != "heading_close":
                token.attrSet("id", f"{group}{PART_MARK}{n}")
        elif token.type == "section_open" and token.attrGet("class") == "columns long":
            group, depth = f"{LONG_MARK}{n}", 1
            token.attrSet("id", group)


def plain_text(inline: Token) -> str:
    return "".join(child.content for child in inline.children or ())


def unescaped(markdown: str) -> str:
    return plain_text(parser().parseInline(markdown)[0])
