"""Foundry VTT RollTable files.

Import Data gives a table a new id, so no link between two files survives. The rows of a linked
table are written into the row that rolls it, at the odds that they have together.
"""

import html
import json
import re
from fractions import Fraction
from itertools import product
from math import lcm, prod

from generator.exchange.shapes import Span, joined
from generator.exchange.writing.portable import Piece, Portable, Throw, in_words, one_die

# Version 13 converts this version's shape, and this version cannot read that one's.
CORE_VERSION = "12.324"
MOST_RESULTS = 5000
MOST_SIDES = 10**9
_DEEPEST = 20
# Foundry looks for its markup within one stretch of text, so an empty tag keeps words as words.
_BREAK = "<span></span>"

_Words = tuple[str | Throw, ...]
_Outcomes = dict[_Words, Fraction]


def write(tables: list[Portable], notes: list[str]) -> dict[str, str]:
    flattener, files = _Flattener(), {}
    for table in tables:
        die, results = flattener.results(table, notes)
        document = {
            "name": table.title,
            "description": "",
            "formula": die,
            "replacement": not table.is_deck,
            "displayRoll": True,
            "results": [
                {
                    "type": "text",
                    "text": _markup(words),
                    "range": [low, high],
                    "weight": high - low + 1,
                    "drawn": False,
                }
                for (low, high), words in results
            ],
            "_stats": {"coreVersion": CORE_VERSION},
        }
        files[f"{table.stem}.json"] = json.dumps(document, ensure_ascii=False, indent=2) + "\n"
    return files


def _markup(words: _Words) -> str:
    pieces = []
    for place, part in enumerate(words):
        if isinstance(part, Throw):
            pieces.append(f"[[{part.formula}]]")
            continue
        text = re.sub(r"(?<=\[)(?=\[|$)|(?<=\w)(?=\[)", _BREAK, html.escape(part, quote=False))
        pieces.append(_BREAK * (place > 0 and text[:1] in ("{", "]")) + text)
    return "".join(pieces)


class _Flattener:
    def __init__(self) -> None:
        self.known: dict[Portable, _Outcomes] = {}
        # For each table, those that it could write in, and those that its rows only name.
        self.written_in: dict[Portable, set[Portable]] = {}
        self.named: dict[Portable, set[Portable]] = {}
        self.open: list[Portable] = []

    def results(self, table: Portable, notes: list[str]) -> tuple[str, list[tuple[Span, _Words]]]:
        outcomes = self.outcomes(table)
        if names := sorted(other.name for other in self.named[table]):
            some = ", ".join(names[:5]) + " and others" * bool(names[5:])
            notes.append(f"{table.name}: rows that roll on {some} say so in words, to roll by hand")
        if not self.written_in[table]:
            return table.die, [
                (row.span, tuple(joined(map(_unrolled, row.joined)))) for row in table.rows
            ]
        if table.is_deck:
            notes.append(f"{table.name}: each result is drawn once, and not each row")
        sides = _sides(outcomes)
        die, spans = one_die([(int(chance * sides), words) for words, chance in outcomes.items()])
        return die, [(span, words) for span, _, words in spans]

    def outcomes(self, table: Portable) -> _Outcomes:
        """With as many of its links written in as fit, the smallest first."""
        if table not in self.known:
            self.open.append(table)
            links = {p: None for row in table.rows for p in row.joined if isinstance(p, Portable)}
            can_follow = len(self.open) < _DEEPEST and _has_odds(table)
            inner = [t for t in links if can_follow and t not in self.open and _has_odds(t)]
            inner.sort(key=lambda other: len(self.outcomes(other)))
            while True:
                outcomes = self.combined(table, set(inner))
                if not inner or (outcomes and _sides(outcomes) <= MOST_SIDES):
                    break
                inner.pop()
            self.known[table], self.written_in[table] = outcomes, set(inner)
            self.named[table] = (links.keys() - inner).union(*(self.named[t] for t in inner))
            self.open.pop()
        return self.known[table]

    def combined(self, table: Portable, inner: set[Portable]) -> _Outcomes:
        """Nothing, if they would be too many."""

        def options(part: Piece) -> _Outcomes:
            if isinstance(part, Portable) and part in inner:
                return self.known[part]
            return {(_unrolled(part),): Fraction(1)}

        rows = [(row.ways, [options(part) for part in row.joined]) for row in table.rows]
        if inner and sum(prod(map(len, parts)) for _, parts in rows) > max(MOST_RESULTS, len(rows)):
            return {}
        whole = sum(ways for ways, _ in rows) or 1
        outcomes: _Outcomes = {}
        for ways, parts in rows:
            for picks in product(*(part.items() for part in parts)):
                words = tuple(joined(part for some, _ in picks for part in some))
                chance = prod((chance for _, chance in picks), start=Fraction(ways, whole))
                outcomes[words] = outcomes.get(words, 0) + chance
        return outcomes


def _has_odds(table: Portable) -> bool:
    return any(row.ways for row in table.rows)


def _sides(outcomes: _Outcomes) -> int:
    return lcm(*(chance.denominator for chance in outcomes.values()))


def _unrolled(part: Piece) -> str | Throw:
    return in_words(part) if isinstance(part, Portable) else part
