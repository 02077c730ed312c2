"""Making a draft's text roll: its dice, its "roll twice", and its links to other tables."""

import re
from collections.abc import Iterator

from generator.errors import RuinwrightError
from generator.exchange.draft import Cell, Code, Draft, DraftRow, Reference
from generator.exchange.inline import dice_code, text_of, with_dice
from generator.exchange.names import likeness
from generator.exchange.write_yaml import column_names

_TIMES = {"twice": 2, "two": 2, "2": 2, "thrice": 3, "three": 3, "3": 3, "four": 4, "4": 4}
_HOW_OFTEN = r"(?: (twice|thrice)| (two|three|four|[234])(?: more)? times| again| once)?"
_ADVICE = r"(?:and |then )?(?:combin|ignor|re-?roll|us|tak|keep|appl|add|treat).{0,90}"
_ROLL_AGAIN = re.compile(
    r"(?i)(?:re-?roll|roll(?= (?:twice|thrice|again|\w+ (?:more )?times)))"
    rf"{_HOW_OFTEN}(?: more| again)?(?: on (?:this|the same) (?:table|list|chart))?"
    rf"(?:[.!]|[,;.]? \(?{_ADVICE})?"
)
_ROLL_ON = re.compile(rf"(?i)\b(?:re-?)?roll{_HOW_OFTEN} on (?:the )?")
_LONGEST_TITLE = 8


class Linker:
    def __init__(self, drafts: list[Draft]) -> None:
        self.tables = {draft.name for draft in drafts}
        self.known: dict[str, list[Draft]] = {}
        titles = [(draft.title, draft) for draft in drafts]
        aliases = [(alias, draft) for draft in drafts for alias in draft.aliases]
        for name, draft in titles + aliases:
            if likeness(name):
                self.known.setdefault(likeness(name), []).append(draft)

    def _find(self, names: tuple[str, ...], near: Draft) -> Draft | None:
        found = next(filter(None, (self.known.get(likeness(name)) for name in names)), [])
        return next(
            (d for d in found if d.source.file == near.source.file), found[0] if found else None
        )

    def link(self, draft: Draft) -> list[RuinwrightError]:
        """Gives a fault for each link that leads nowhere. Such a link is left as text."""
        faults: list[RuinwrightError] = []
        for row in draft.rows:
            again = draft.prose and _ROLL_AGAIN.fullmatch(text_of(row.cells[0]))
            if again and len(draft.rows) > 1:
                row.notes.append(f"Printed as: {again[0]}")
                row.cells = [[*_rolls(draft.name, again)], *([] for _ in row.cells[1:])]
            else:
                row.cells = [
                    list(self._cell(_joined(c, draft), draft, row, faults)) for c in row.cells
                ]
        return faults

    def _cell(
        self, cell: Cell, draft: Draft, row: DraftRow, faults: list[RuinwrightError]
    ) -> Iterator[str | Code]:
        # A plain link counts as a roll only where the words, or its standing alone, say so.
        words = ""
        for part in cell:
            if isinstance(part, Reference):
                target = self._find(part.names, draft)
                is_meant = not part.optional or len(cell) == 1 or _ROLL_ON.search(words[-40:])
                if target and is_meant:
                    yield from self._spoken(
                        _ROLL_ON.sub("", words) if part.optional else words, draft
                    )
                    yield from self._rolled(target, part)
                    words = ""
                    continue
                if not part.optional:
                    row.notes.append(
                        f"Mended: there is no table {part.label}, so it is left as text."
                    )
                    message = f"this links to {part.label}, which is not among the tables imported"
                    faults.append(
                        RuinwrightError(message, "", draft.source._replace(line=row.line))
                    )
                words += part.label
            elif isinstance(part, Code):
                yield from (*self._spoken(words, draft), part)
                words = ""
            else:
                words += part
        yield from self._spoken(words, draft)

    def _rolled(self, target: Draft, reference: Reference) -> Iterator[str | Code]:
        names = dict(
            zip(map(likeness, target.columns), column_names(target, self.tables), strict=True)
        )
        column = (
            names.get(likeness(reference.column)) if reference.column and len(names) > 1 else None
        )
        roll, times = target.name + (f".{column}" if column else ""), reference.times
        if times.isdecimal() and 0 < int(times[:4]) <= 10:
            yield from _repeated(roll, int(times))
        elif isinstance(dice_code(times), Code):
            yield Code(f"join(take([{', '.join([roll] * 20)}], {times}))")
        else:
            yield Code(roll)

    def _spoken(self, text: str, draft: Draft) -> Iterator[str | Code]:
        """Text in which dice roll, and "roll on X" does if X is a table."""
        if not draft.prose:
            yield text
            return
        position = 0
        for phrase in _ROLL_ON.finditer(text):
            words = list(re.finditer(r"[^\W_]+\)?", text[phrase.end() : phrase.end() + 120]))[
                :_LONGEST_TITLE
            ]
            for word in reversed(words if phrase.start() >= position else []):
                end = phrase.end() + word.end() - word[0].endswith(")")
                end += word[0].endswith(")") and "(" in text[phrase.end() : end]
                if target := self._find((text[phrase.end() : end],), draft):
                    yield from with_dice(text[position : phrase.start()])
                    yield from _rolls(target.name, phrase)
                    position = end
                    break
        yield from with_dice(text[position:])


def _joined(cell: Cell, draft: Draft) -> Cell:
    """Neighbouring stretches of text as one, with no space at either end."""
    parts: Cell = []
    for part in cell:
        if isinstance(part, str) and parts and isinstance(parts[-1], str):
            parts[-1] += part
        else:
            parts.append(part)
    if draft.prose:
        parts = [re.sub(r"\s+", " ", part) if isinstance(part, str) else part for part in parts]
        for end, trim in ((0, str.lstrip), (-1, str.rstrip)):
            if parts and isinstance(text := parts[end], str):
                parts[end] = trim(text)
    return [part for part in parts if part]


def _repeated(roll: str, times: int) -> list[str | Code]:
    return [part for _ in range(times) for part in (" and ", Code(roll))][1:]


def _rolls(name: str, phrase: re.Match[str]) -> list[str | Code]:
    return _repeated(name, _TIMES.get((phrase[1] or phrase[2] or "").lower(), 1))
