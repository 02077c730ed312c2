"""Tracery grammars. A saved value becomes a parameter, passed to whatever follows its saving."""

import re
from dataclasses import dataclass

from generator import limits
from generator.errors import RuinwrightError, Source
from generator.exchange.draft import Cell, Code, Draft, DraftRow, Reference
from generator.exchange.names import Names
from generator.language.values import too_deep
from generator.scenario.tree import Json

_MODIFIERS = {
    "a": "a({})",
    "s": "plural({})",
    "firstS": "plural({})",
    "ed": "past({})",
    "capitalize": "cap({})",
    "capitalizeAll": "title({})",
    "uppercase": "upper({})",
    "lowercase": "lower({})",
    "inQuotes": "concat(['\"', {}, '\"'])",
    "comma": 'concat([{}, ","])',
}
_MOST_HELPERS = 5000


@dataclass
class _Tag:
    symbol: str
    modifiers: list[str]
    actions: list["_Action"]


@dataclass
class _Action:
    """Saves `rules` under `name`. With no name, it runs them for what they save."""

    name: str
    rules: list[list["_Part"]]


_Part = str | _Tag | _Action


def is_tracery(data: Json) -> bool:
    def is_rules(rules: Json) -> bool:
        listed = rules if isinstance(rules, list) else [rules]
        return all(
            isinstance(rule, str) or (listed is rules and type(rule) is int) for rule in listed
        )

    if not (isinstance(data, dict) and all(map(is_rules, data.values()))):
        return False
    return "origin" in data or any(isinstance(rules, list) for rules in data.values())


def _split(text: str, marks: str) -> list[str]:
    """Text and marks by turns, leaving alone any mark that is escaped or inside brackets."""
    pieces, depth = [""], 0
    for token in re.findall(r"(?s)\\.|.", text):
        depth -= token == "]" and depth > 0
        if depth == 0 and token in marks:
            pieces += [token, ""]
        else:
            pieces[-1] += token
        depth += token == "["
        if depth > limits.NESTING:
            raise too_deep()
    return pieces


def _parse(rule: str) -> list[_Part]:
    parts: list[_Part] = []
    sections = _split(rule, "#")[::2]
    if len(sections) % 2 == 0:
        sections[-2:] = [sections[-2] + "\\#" + sections[-1]]
    for place, section in enumerate(sections):
        pieces = _split(section, "[]")
        found: list[_Part] = [
            _action(piece) if n and pieces[n - 1] == "[" else re.sub(r"(?s)\\(.)", r"\1", piece)
            for n, piece in enumerate(pieces)
            if n % 2 == 0
        ]
        if place % 2:
            symbol, *modifiers = re.split(
                r"\.(?![^(]*\))", "".join(p for p in found if isinstance(p, str))
            )
            actions = [part for part in found if isinstance(part, _Action)]
            found = [_Tag(symbol, modifiers, actions)] if symbol else [*actions]
        parts += [part for part in found if part]
    return parts


def _action(text: str) -> _Part:
    name, colon, rules = text.partition(":")
    if colon and "#" not in name:
        return _Action(name, [_parse(rule) for rule in _split(rules, ",")[::2]])
    return _Action("", [_parse(text)]) if "#" in text else f"[{text}]"


class _Grammar:
    def __init__(self, data: dict[str, Json], text: str, file: str, names: Names) -> None:
        self.file, self.names = file, names
        listed = {s: rules if isinstance(rules, list) else [rules] for s, rules in data.items()}
        self.rules = {
            s: [_parse(str(rule)) for rule in rules or [""]] for s, rules in listed.items()
        }
        self.ids = {symbol: names.claim(symbol) for symbol in data}
        found = re.findall(r"\[([^\[\]#:\n\"]+):", text)
        self.saved = {name: names.claim(f"saved {name}") for name in dict.fromkeys(found)}
        # Names under which several rules are saved, of which each use picks one.
        self.several = set(re.findall(r"\[([^\[\]#:\n\"]+):[^\[\]\n]*,", text))
        starts = {found[1]: found.start() for found in re.finditer(r'"([^"\n]*)"\s*:', text)}
        self.lines = {s: text.count("\n", 0, starts.get(s, 0)) + 1 for s in list(data)[:5000]}
        self.drafts: list[Draft] = []
        self.line = 1

    def table(self, title: str, name: str, cells: list[Cell]) -> str:
        rows = [DraftRow(self.line, [cell]) for cell in cells]
        draft = Draft(title, Source(self.file, self.line), rows, [""], name=name, prose=False)
        draft.params = list(self.saved.values())
        self.drafts.append(draft)
        if len(self.drafts) > _MOST_HELPERS + len(self.rules):
            raise RuinwrightError("the saved values of this grammar are too tangled to follow")
        return name

    def helper(self, cells: list[Cell]) -> str:
        return self.table("Part of a rule", self.names.claim(f"part {len(self.drafts) + 1}"), cells)

    def saves(self, symbol: str) -> bool:
        return any(
            isinstance(part, _Action) for rule in self.rules.get(symbol, ()) for part in rule
        )

    def cell(self, parts: list[_Part], depth: int = 0) -> Cell:
        if depth > limits.NESTING:
            raise too_deep()
        cell: Cell = []
        for place, part in enumerate(parts):
            rest = parts[place + 1 :]
            if isinstance(part, str):
                cell.append(part)
            elif isinstance(part, _Action):
                return cell + self.after(part, rest, depth + 1)
            elif (
                rest
                and depth < 8
                and self.saves(part.symbol)
                and not (part.modifiers or part.actions)
            ):
                # What its rules save outlives the tag, so each is written out with what follows.
                ways = [self.cell(rule + rest, depth + 1) for rule in self.rules[part.symbol]]
                return [*cell, Code(self.helper(ways))]
            elif part.actions:
                cell += self.cell([*part.actions, _Tag(part.symbol, part.modifiers, [])], depth + 1)
            else:
                cell.append(self.tag(part))
        return cell

    def after(self, action: _Action, rest: list[_Part], depth: int) -> Cell:
        if not action.name:
            tags = [part for part in action.rules[0] if isinstance(part, _Tag)]
            rules = self.rules.get(tags[0].symbol, [[]]) if tags else [[]]
            quiet = [[part for part in rule if isinstance(part, _Action)] for rule in rules]
            return [Code(self.helper([self.cell([*rule, *rest], depth) for rule in quiet]))]
        if action.rules == [["POP"]] or action.name not in self.saved:
            return self.cell(rest, depth)
        value = ", ".join(self.expression(self.cell(rule, depth)) for rule in action.rules)
        value = f"[{value}]" if action.name in self.several else value
        return [Code(f"{self.helper([self.cell(rest, depth)])}({self.saved[action.name]}={value})")]

    def expression(self, cell: Cell) -> str:
        only = cell[0] if len(cell) == 1 else None
        if isinstance(only, str) and '"' not in only:
            return f'"{only}"'
        return only.expression if isinstance(only, Code) else self.helper([cell])

    def tag(self, tag: _Tag) -> Code | Reference:
        saved, rolled = self.saved.get(tag.symbol), self.ids.get(tag.symbol)
        if not (saved or rolled):
            return Reference((), tag.symbol)
        otherwise = rolled or '""'
        expression = f"{saved} or {otherwise}" if saved else otherwise
        if tag.symbol in self.several:
            expression = f"{saved}[1d(count({saved}))] if {saved} else {otherwise}"
        for modifier in tag.modifiers:
            swap = re.fullmatch(r'replace\(([^,"]*),([^,"]*)\)', modifier)
            if swap:
                expression = f'replace({expression}, "{swap[1]}", "{swap[2]}")'
            else:
                expression = _MODIFIERS.get(modifier, "{}").format(expression)
        return Code(expression)


def read_tracery(data: dict[str, Json], text: str, file: str, names: Names) -> list[Draft]:
    grammar = _Grammar(data, text, file, names)
    for symbol, rules in grammar.rules.items():
        grammar.line = grammar.lines.get(symbol, 1)
        grammar.table(symbol, grammar.ids[symbol], [grammar.cell(rule) for rule in rules])
    return grammar.drafts
