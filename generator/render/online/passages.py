"""A printed sheet cut into sections, and those into passages, of which some are secrets."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.render.pages.markdown import COMMENT

_HEADING = re.compile(r"(#{1,6}) (.*)")
_ITEM = re.compile(r"(?:[-*+]|\d+\.) ")
# What is there only to be written on.
_BLANKS = {"ledger", "graph", "spare"}
_LABELED = re.compile(r" *(?:- )?(\*\*?)(Hidden|Truth|Cache|Clue|The twist)\.?\1(?: |$)")
_VERDICT = re.compile(r" (?=\*\*(?:True|False|Half true)\.?\*\*)")
_SECRET_PARTS = {"premise": "The truth", "premise/twist": "The twist"}


class Passage(NamedTuple):
    """A paragraph, a table, or an item of a list with all that is under it."""

    text: str
    # What a secret's fold is called. Any other passage has none.
    secret: str = ""

    @property
    def is_item(self) -> bool:
        return not self.secret and bool(_ITEM.match(self.text))

    @property
    def is_table(self) -> bool:
        return self.text.startswith("|")


@dataclass
class Section:
    rank: int
    heading: str
    passages: list[Passage] = field(default_factory=list)
    # The parts of the scenario that it prints.
    paths: set[str] = field(default_factory=set)


class _Block(NamedTuple):
    start: int
    hints: set[str]
    lines: list[str]


def sections_of(body: str, paths: Mapping[int, str], asides: Sequence[str]) -> list[Section]:
    """`paths` gives the part on each line. `asides` are secrets that end a line with no label."""
    sections, is_spare = [Section(1, "")], False
    for start, hints, lines in _blocks(body):
        if heading := _HEADING.fullmatch(lines[0]):
            rank = len(heading[1])
            is_spare = "spare" in hints or (is_spare and rank > 1)
            sections += [Section(rank, heading[2])] * (not is_spare)
        elif "strap" in hints and not is_spare:
            sections[-1].passages.append(Passage(" · ".join(x.removesuffix("\\") for x in lines)))
        elif not (is_spare or hints & _BLANKS):
            sections[-1].passages += _passages(lines, paths.get(start, ""), asides)
        sections[-1].paths |= {paths[n] for n in range(start, start + len(lines)) if n in paths}
    return sections


def _blocks(body: str) -> Iterator[_Block]:
    block, hints = None, set[str]()
    for number, line in enumerate([*body.split("\n"), ""]):
        hint = COMMENT.fullmatch(line)
        is_break = hint or not line.strip()
        is_new = _ITEM.match(line) or _HEADING.match(line)
        if block and (is_break or is_new or _HEADING.match(block.lines[0])):
            yield block
            block = None
        if hint:
            hints = set(hint[1].split())
        elif block:
            block.lines.append(line)
        elif not is_break:
            block, hints = _Block(number, hints, [line]), set()


def _passages(lines: list[str], path: str, asides: Sequence[str]) -> Iterator[Passage]:
    """Secrets come after the item that held them, so that a fold never stands inside a list."""
    first, *rest = lines
    if label := _LABELED.match(first):
        under = [line.removeprefix("  ") for line in rest]
        yield Passage("\n".join([first[label.end() :], *under]).strip(), label[2])
        return
    if path in _SECRET_PARTS:
        yield Passage("\n".join(lines), _SECRET_PARTS[path])
        return
    shown, secrets = [], []
    for line in lines:
        aside = next((words for words in asides if f" {words}" in line), None)
        if label := _LABELED.match(line):
            secrets.append(Passage(line[label.end() :], label[2]))
        elif verdict := _VERDICT.search(line):
            shown.append(line[: verdict.start()])
            secrets.append(Passage(line[verdict.end() :], "Truth"))
        elif aside:
            shown.append(line.replace(f" {aside}", ""))
            secrets.append(Passage(aside, "Hidden"))
        else:
            shown.append(line)
    yield Passage("\n".join(shown))
    yield from secrets


def with_something_to_say(sections: list[Section]) -> list[Section]:
    """Without the headings under which nothing is left."""
    kept: list[Section] = []
    for section in reversed(sections):
        if section.passages or (section.heading and kept and kept[0].rank > section.rank):
            kept.insert(0, section)
    return kept
