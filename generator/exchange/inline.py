"""What stands inside a cell: Markdown and Foundry markup, dice, and "roll on" phrases."""

import html
import re
from collections.abc import Iterator
from functools import cache

from markdown_it import MarkdownIt

from generator.errors import RuinwrightError
from generator.exchange.draft import Cell, Code, Reference
from generator.language.parser import parse_expression
from generator.language.plain import is_plain

_WIKI_LINK = r"\[\[([^\]|]*)(?:\|([^\]]*))?\]\]"
_OBSIDIAN = re.compile(
    rf"dice[\w+-]*: *(?:([\dd+-]*?)d? *(?:{_WIKI_LINK}|\[.*?\]\((.*?)\))(?:\|(.*))?|([^|]*).*)"
)
_FOUNDRY = re.compile(r"(?:\[\[(.*?)\]\]+|[@&](\w+)\[(.*?)\])(?:\{(.*?)\})?")
_DICE_IN_TEXT = re.compile(
    r"(?<![\w$/.{-])(?:\d+|(?<!\ba )(?<!\ban )(?<!the )(?<![Rr]oll ))[dD]\d+"
    r"(?: ?[-+−x×*] ?\d+(?:d\d+|,000)?(?![\d%]|,\d))*(?![a-zA-Z0-9_/}])"
)


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


def dice_code(written: str) -> Code | str:
    """Dice that can be rolled; anything else stays text."""
    expression = written.strip().replace(",", "")
    try:
        return Code(expression) if is_plain(parse_expression(expression)) else written
    except RuinwrightError:
        return written


def with_dice(text: str) -> Iterator[str | Code]:
    position = 0
    for dice in _DICE_IN_TEXT.finditer(text):
        is_a_stat = dice[0][0] in "dD" and re.match(
            r" (damage|die|dice|roll)|\)", text[dice.end() :][:8]
        )
        yield from (text[position : dice.start()], dice[0] if is_a_stat else dice_code(dice[0]))
        position = dice.end()
    yield text[position:]


def from_markdown(source: str) -> Cell:
    cell: Cell = []
    target, label = None, ""
    for token in _markdown().parseInline(source)[0].children or ():
        if token.type == "link_open":
            target, label = str(token.attrs["href"]), ""
        elif token.type == "link_close":
            is_note = target is not None and "://" not in target and target.startswith("#")
            cell.append(Reference((str(target),), label, optional=True) if is_note else label)
            target = None
        elif target is not None:
            label += token.content
        elif token.type == "code_inline" and (roller := _OBSIDIAN.fullmatch(token.content.strip())):
            cell.append(_rolled_in_obsidian(*roller.groups()))
        elif token.type.endswith("break"):
            cell.append(" ")
        elif token.type != "image":
            cell += _with_wiki_links(re.sub(r"<br ?/?>", " ", token.content))
    return cell


def _rolled_in_obsidian(
    times: str, link: str | None, label: str, href: str | None, column: str, dice: str | None
) -> str | Code | Reference:
    if dice is not None:
        return dice_code(dice.replace("d66%", "d66"))
    target = link or href or ""
    note, _, block = target.replace("#^", "^").partition("^")
    return Reference((block, target, note), label or block or note, times or "1", column or "")


def _with_wiki_links(text: str) -> Cell:
    cell: Cell = []
    position = 0
    for link in re.finditer(_WIKI_LINK, text):
        name = re.split(r"[#^]", link[1])[-1]
        found = dice_code(link[1])
        reference = Reference((name,), link[2] or name, optional=True)
        cell += [text[position : link.start()], found if isinstance(found, Code) else reference]
        position = link.end()
    return [*cell, text[position:]]


def from_foundry(markup: str) -> Cell:
    spaced = re.sub(r"(?i)</?(?:p|br|li|div|h\d|tr|td)\b[^<>]*>", " ", markup)
    text = " ".join(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", spaced)).split())
    cell: Cell = []
    position = 0
    for found in _FOUNDRY.finditer(text):
        parts = _enriched(*found.groups())
        # In "roll a [[/r d8]]" the die is only named.
        is_named = re.search(r"(?i)\b(an?|roll) $", text[max(0, found.start() - 6) : found.start()])
        cell += [text[position : found.start()], *([text_of(parts)] if is_named else parts)]
        position = found.end()
    return [*cell, text[position:]]


def _enriched(roll: str | None, kind: str, target: str, label: str | None) -> Cell:
    if roll is None:
        target = target.split()[0] if target.strip() else ""
        names = (target.rpartition(".")[2], label or "")
        is_table = "RollTable" in (kind, *target.split("."))
        return [Reference(names, label or names[0]) if is_table else label or names[0]]
    command, _, rest = roll.partition(" ") if roll.startswith("/") else ("/r", "", roll)
    if command in ("/r", "/roll", "/gmr", "/gmroll", "/br", "/sr"):
        dice = dice_code(re.sub(r"\[.*|#.*", "", rest))
        return [dice if isinstance(dice, Code) else label or rest]
    # A game system's own, such as /save constitution dc=15.
    words = [
        word.replace("dc=", "DC ") for word in rest.split() if "=" not in word or "dc=" in word
    ]
    return [
        label
        or " ".join(words)
        + " save" * (command == "/save" and len(words) == 2 and words[1].isdecimal())
    ]


def text_of(cell: Cell) -> str:
    words = (
        p if isinstance(p, str) else p.expression if isinstance(p, Code) else p.label for p in cell
    )
    return " ".join("".join(words).split())
