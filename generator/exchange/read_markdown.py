"""Pipe tables and lists in Markdown, with Obsidian's block ids and dice."""

import re
from itertools import takewhile

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from generator.errors import Source
from generator.exchange.draft import Draft, DraftRow, dice_in, spans_of
from generator.exchange.grids import Line, Setting, tables_in
from generator.exchange.inline import from_markdown, text_of
from generator.exchange.read_text import read_text_tables

_FRONT_MATTER = re.compile(r"(?s)\A---\n.*?\n---\n")
_BLOCK_ID = re.compile(r"[\s>]*\^([\w-]+)\s*")
_DICE_SIZES = (4, 6, 8)
_INSTRUCTIONS = re.compile(
    r"(?i)\b(?:steps?|procedures?|how to|order|sequence|contents|instructions"
    r"|set-?up|install\w*|notes|rules)\b"
)
_INSTRUCTION = re.compile(
    r"(?i)(?:roll|choose|pick|determine|decide|add|write|record|select|check"
    r"|use|if|then|first|next|finally|repeat)\b"
)


def read_markdown(text: str, file: str, title: str) -> list[Draft]:
    lines = _FRONT_MATTER.sub(lambda front: "\n" * front[0].count("\n"), text).split("\n")
    ids = {n: found[1] for n, line in enumerate(lines) if (found := _BLOCK_ID.fullmatch(line))}
    source = "\n".join("" if n in ids else line for n, line in enumerate(lines))
    tokens: list[Token] = MarkdownIt("commonmark", {"html": False}).enable("table").parse(source)
    blocks = [
        block
        for top in SyntaxTreeNode(tokens).children
        for block in (top.children if top.type == "blockquote" else [top])
    ]
    only_lists = not any(block.type == "paragraph" and len(_words(block)) > 90 for block in blocks)
    drafts: list[Draft] = []
    heading, since, loose = title, list[str](), [""] * len(lines)
    for block in blocks:
        start, end = block.map or (0, 0)
        setting = _setting(heading, since, Source(file, start + 1))
        setting.aliases += [ids[n] for n in range(start, end + 2) if n in ids][:1]
        setting.rollable = len(setting.aliases) > 1
        if block.type == "heading":
            heading, since = _words(block), []
        elif block.type == "table":
            drafts += _pipe_table(block, setting)
            since = []
        elif block.type.endswith("_list"):
            drafts += _list(block, setting, only_lists)
        elif block.type == "paragraph":
            since.append(block.children[0].content)
        if block.type in ("heading", "paragraph", "fence", "code_block"):
            loose[start:end] = [
                re.sub(r"\*\*|^#+ |^```.*|\\$", "", line) for line in lines[start:end]
            ]
    typed_out = read_text_tables("\n".join(loose), file, title, lists=False)
    drafts += [draft for draft in typed_out if draft.stated or len(draft.rows) > 3 or not drafts]
    for draft in drafts[: len(drafts) == 1]:
        draft.aliases.append(title)
    return sorted(drafts, key=lambda draft: draft.source.line)


def _words(block: SyntaxTreeNode) -> str:
    return text_of(from_markdown(" ".join(n.content for n in block.walk() if n.type == "inline")))


def _setting(heading: str, paragraphs: list[str], source: Source) -> Setting:
    """A caption, which is a short line in bold just above, is a better title than the heading."""
    last = paragraphs[-1] if paragraphs else ""
    caption = re.fullmatch(r"(?:\*\*|__)(.{1,80})(?:\*\*|__):?|(Table\b.{1,80})", last.strip())
    title = text_of(from_markdown(caption[1] or caption[2])) if caption else heading
    setting = Setting(title, source, dice_in(title), aliases=[heading])
    unlinked = re.sub(r"\[\[.*?\]\]", "", last)
    setting.stated += dice_in(unlinked) if len(unlinked) < 30 else []
    setting.mentioned = [die for paragraph in paragraphs[-2:] for die in dice_in(paragraph)]
    return setting


def _pipe_table(table: SyntaxTreeNode, setting: Setting) -> list[Draft]:
    lines: list[Line] = [
        (
            (row.map or (0,))[0] + 1,
            [from_markdown(cell.children[0].content) for cell in row.children],
        )
        for row in table.walk()
        if row.type == "tr"
    ]
    lines = [line for line in lines if any(map(text_of, line[1]))]
    if not lines:
        return []
    first = lines[0][1]
    first[0] = [re.sub(r"^dice\S*: *", "", text_of(first[0]))]
    return tables_in(lines, setting, headed=not spans_of(text_of(first[0])))


def _list(block: SyntaxTreeNode, setting: Setting, only_lists: bool) -> list[Draft]:
    rows = []
    for item in block.children:
        own = takewhile(lambda part: part.type == "paragraph", item.children)
        cell = from_markdown(" ".join(part.children[0].content for part in own))
        nested = "; ".join(_words(part) for part in item.children if part.type != "paragraph")
        rows.append(
            DraftRow((item.map or (0,))[0] + 1, [[*cell, f" ({nested})" * bool(nested)]], item.info)
        )
    texts = [text_of(row.cells[0]) for row in rows]
    if block.type == "bullet_list" and all(re.match(r"\d", text) for text in texts):
        padded = "\n" * (rows[0].line - 1) + "\n".join(texts)
        for draft in read_text_tables(padded, setting.source.file, "", lists=False):
            return [setting.draft(draft.rows, [""], [])]
    # Markdown numbers a list itself, whatever is typed.
    if len({row.key for row in rows}) == 1:
        for number, row in enumerate(rows, 1):
            row.key = row.key and str(number)
    is_counted = any(
        re.fullmatch(rf"1?d{len(rows)}", d) for d in setting.mentioned + setting.stated
    )
    instructs = _INSTRUCTIONS.search(setting.title) or sum(
        bool(_INSTRUCTION.match(t)) for t in texts
    ) * 3 > len(rows)
    is_numbered = block.type == "ordered_list"
    labelled = sum(bool(re.match(r"[^:]{1,24}:", text)) for text in texts) * 2 > len(texts)
    likely = (only_lists and (is_numbered or not labelled)) or (
        is_numbered and (len(rows) in _DICE_SIZES or len(rows) >= 10)
    )
    sure = setting.rollable or is_counted or (is_numbered and setting.stated and not instructs)
    is_table = len(rows) > 1 and (sure or (likely and len(rows) > 2 and not instructs))
    return [setting.draft(rows, [""], [])] if is_table else []
