"""A scenario's facts turned round: who rests on each path, and who holds each draw."""

from collections import defaultdict
from collections.abc import Iterable

from generator.scenario.facts import Facts, Pointer, Series, Words, children, sources, subtree
from generator.scenario.paths import last_step, parent_of
from generator.scenario.tree import Json


class Readers:
    def __init__(self, facts: Facts) -> None:
        self._of: dict[str, list[str]] = defaultdict(list)
        self._given_by: dict[str, list[str]] = defaultdict(list)
        self.holders: dict[tuple[str, Json], list[str]] = defaultdict(list)
        # The paths that hold plain text, by the names of their fields.
        self.texts_named: dict[str, list[str]] = defaultdict(list)
        self.add(facts, facts)

    def add(self, facts: Facts, paths: Iterable[str]) -> None:
        """What those facts rested on before is not taken out: a reader too many does no harm."""
        for path in paths:
            fact = facts[path]
            if type(fact.value) is str:
                self.texts_named[last_step(path)].append(path)
            has_routes = fact.copies is not None or type(fact.value) in (Words, Pointer)
            for source in sources(facts, fact) if has_routes else fact.reads:
                self._of[source].append(path)
            for giver in fact.given:
                self._given_by[giver].append(path)
            for draw in fact.draws:
                self.holders[draw.deck, draw.outcome].append(path)

    def of(self, paths: Iterable[str]) -> list[str]:
        return [reader for path in paths for reader in self._of.get(path, ())]

    def within(self, path: str, facts: Facts) -> list[str]:
        """The readers of a part or of anything in it, even if it has been taken out."""
        if path in facts:
            return self.of(subtree(facts, path))
        inner = path + "/"
        return self.of([path, *[source for source in self._of if source.startswith(inner)]])

    def given_by(self, path: str) -> list[str]:
        return self._given_by.get(path, [])

    def within_reach(self, starts: Iterable[str], facts: Facts) -> set[str]:
        """All that a change at some paths could alter: what rests on them, or lies within that."""
        reached, opened, pending = set[str](), set[str](), list(starts)
        for path in pending:
            if path in opened:
                continue
            opened.add(path)
            pending += children(facts, path) if path in facts else self.within(path, facts)
            pending += self.given_by(path)
            # A list changes with any item, but its other items do not.
            while path not in reached:
                reached.add(path)
                pending += self._of.get(path, ())
                around = facts.get(parent_of(path))
                path = parent_of(path) if around and type(around.value) is Series else path
        return reached

    def downstream(self, path: str) -> set[str]:
        """A path, and all that rests on it however distantly."""
        found, pending = {path}, [path]
        for source in pending:
            fresh = set(self.of([source])) - found
            found |= fresh
            pending += fresh
        return found
