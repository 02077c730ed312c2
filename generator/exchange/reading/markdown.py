"""Markdown, which is read as the web page that it stands for, line for line."""

import html
import re
from itertools import groupby, takewhile

from markdown_it import MarkdownIt
from markdown_it.token import Token

from generator.exchange.notation import KEY, spans_of
from generator.exchange.reading.web_page import read_web_page
from generator.exchange.shapes import Found

_FRONT_MATTER = re.compile(r"(?s)\A\s*---[ \t]*\n.*?\n---[ \t]*\n")
_BLOCK_ID = re.compile(r"(?m)^([ \t>]*)\^([\w-]+)[ \t]*$")
_RULE = re.compile(r"[ \t>]*(?=.*\|)(?=.*-)[-|: \t]+")
_NUMBERED = re.compile(rf"[*_]*({KEY})[*_]*(?:[.):]|\s)")
# Anything else in angle brackets, such as <monster>, is the writer's own words.
_TAGS = (
    "a b big blockquote br caption center code col colgroup dd del details div dl dt em figcaption "
    "figure font h[1-6] hr i iframe img kbd li mark nav ol p pre s script section small span "
    "strike strong style sub summary sup table tbody td tfoot th thead tr u ul wbr"
)
_NOT_A_TAG = re.compile(rf"(?i)<(?!!--|/?(?:{'|'.join(_TAGS.split())})[\s/>])")


def read_markdown(text: str, file: str, title: str) -> list[Found]:
    text = _FRONT_MATTER.sub(lambda front: "\n" * front[0].count("\n"), text)
    lines = _BLOCK_ID.sub(r"\1<!--^\2-->", text).split("\n")
    _square_pipe_tables(lines)
    _keep_ranges_together(lines)
    _set_in_inner_lists(lines)
    return read_web_page(_as_html("\n".join(lines)), file, title)


def _square_pipe_tables(lines: list[str]) -> None:
    """Markdown drops cells beyond the header's, and ends a table at a row such as `1. | a`."""
    end = 0
    for place, line in enumerate(lines):
        if place > end and "|" in lines[place - 1] and _RULE.fullmatch(line):
            below = takewhile(lambda n: "|" in lines[n], range(place + 1, len(lines)))
            end = max(below, default=place)
            margin = line[: len(line) - len(line.lstrip(" \t>"))]
            rows = {n: _cells(lines[n]) for n in range(place - 1, end + 1)}
            width = max(map(len, rows.values()))
            rows[place] = ["-"] * width
            for n, cells in rows.items():
                lines[n] = f"{margin}|{'|'.join(cells + [' '] * (width - len(cells)))}|"


def _cells(line: str) -> list[str]:
    def escaped(span: re.Match[str]) -> str:
        return re.sub(r"\\?\|", r"\\|", span[0])

    line = re.sub(r"`dice[^`]{0,300}`|\[\[[^\]]{0,300}\]\]", escaped, line.strip(" \t>"))
    return re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", line))


def _keep_ranges_together(lines: list[str]) -> None:
    """Among rows such as `1-3.`, Markdown would take only `4.` for a list. Make none of them so."""
    filled = [(place, _NUMBERED.match(line)) for place, line in enumerate(lines) if line.strip()]
    for _, group in groupby(filled, lambda pair: bool(pair[1])):
        run = [(place, found[1]) for place, found in group if found]
        if any(low != high for _, key in run for low, high in spans_of(key)):
            for place, _ in run:
                lines[place] = re.sub(r"^(\d+)([.)])", r"\1\\\2", lines[place])


def _set_in_inner_lists(lines: list[str]) -> None:
    """People set an inner list in by less than Markdown needs, or give it letters."""
    margin, count = "", 0
    for place, line in enumerate(lines):
        inner = re.match(r"( {1,2}(?=\d)|\s+(?=[a-z]))(\d+|[a-z])[.)] ", line)
        if margin and inner and inner[2] in (str(count + 1), chr(ord("a") + count % 26)):
            count += 1
            lines[place] = f"{margin}{count}. {line[inner.end() :]}"
        elif line[:1].strip():
            outer = re.match(r"\d+[.)] +", line)
            margin, count = " " * outer.end() if outer else "", 0


def _as_html(text: str) -> str:
    markdown = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    pieces, line = [], 0
    for token in markdown.parse(text):
        ahead = max(0, token.map[0] - line) if token.map else 0
        pieces.append("\n" * ahead + _piece(token, markdown))
        line += pieces[-1].count("\n")
    return "".join(pieces)


def _piece(token: Token, markdown: MarkdownIt) -> str:
    if token.type == "inline":
        for child in token.children or ():
            if child.type == "html_inline" and _NOT_A_TAG.match(child.content):
                child.type = "text"
        return str(markdown.renderer.render([token], markdown.options, {}))
    if token.type == "html_block":
        return _NOT_A_TAG.sub("&lt;", token.content.rstrip("\n"))
    if token.type in ("fence", "code_block"):
        opening = "\n" if token.type == "fence" else ""
        return f"<pre>{opening}{html.escape(token.content.rstrip())}</pre>"
    if token.type == "list_item_open" and token.info:
        return f'<li value="{token.info}">'
    return f"</{token.tag}>" if token.nesting < 0 else f"<{token.tag}>"
