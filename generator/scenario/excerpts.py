"""The parts of a scenario that have folders of their own, each as a scenario in its own right."""

from collections.abc import Iterable
from dataclasses import replace

from generator.scenario.facts import Branch, Fact, Pointer, Stored, Words, children, subtree
from generator.scenario.model import Note, Scenario
from generator.scenario.paths import is_within, item_around, join_path, last_step, parent_of


def folder_parts(scenario: Scenario) -> list[str]:
    lists = (name for name in scenario.folders if name in scenario.facts)
    return [part for name in lists for part in children(scenario.facts, name)]


def folder_of(scenario: Scenario, path: str) -> str:
    """The part in whose folder a path is printed. That of the whole scenario is empty."""
    steps = path.split("/")[:2]
    return "/".join(steps) if len(steps) == 2 and steps[0] in scenario.folders else ""


def item_in(scenario: Scenario, path: str) -> str | None:
    """The outermost item of a list that a path is within, as its own folder sees it."""
    part = folder_of(scenario, path)
    item = item_around(path.removeprefix(part).lstrip("/"))
    return join_path(part, item) if item else part or None


def parts_touched(before: Scenario, after: Scenario) -> list[str]:
    """Those whose folders would not be the same."""
    old, new = before.facts, after.facts
    paths = [path for path, fact in new.items() if old.get(path) is not fact]
    paths = [path for path in paths if not _looks_the_same(after, path, old.get(path))]
    for listed in ("locks", "notes", "edits"):
        ones, others = (_keyed(getattr(scenario, listed)) for scenario in (before, after))
        paths += [path for path in ones | others if ones.get(path) != others.get(path)]
    touched = {folder_of(after, path) for path in paths}
    return [part for part in folder_parts(after) if part in touched]


def _looks_the_same(scenario: Scenario, path: str, was: Fact | None) -> bool:
    """From within its own folder, which knows nothing of what it rests on elsewhere."""
    cut = _Cut(folder_of(scenario, path))
    return was is not None and cut.fact(was) == cut.fact(scenario.facts[path])


def _keyed(entries: Iterable[str | Note]) -> dict[str, list[object]]:
    keyed: dict[str, list[object]] = {}
    for entry in entries:
        keyed.setdefault(entry.path if isinstance(entry, Note) else entry, []).append(entry)
    return keyed


def excerpt(scenario: Scenario, part: str) -> Scenario:
    """Words that repeat something outside the part stay as they are, and links out are null."""
    cut = _Cut(part)
    facts = {
        cut.inner(path): cut.fact(scenario.facts[path]) for path in subtree(scenario.facts, part)
    }
    root = facts[""].value
    assert isinstance(root, Branch)
    return Scenario(
        root.kind.type,
        scenario.seed,
        facts | {"": Fact(replace(root, way=()), draws=facts[""].draws)},
        scenario.folders[parent_of(part)],
        options={name: value for name, value in scenario.options.items() if name in facts},
        number=int(last_step(part)),
        paper=scenario.paper,
        tables=scenario.tables,
        packs=scenario.packs,
        locks=cut.inners(scenario.locks),
        edits={cut.inner(p): typed for p, typed in scenario.edits.items() if cut.holds(p)},
        notes=tuple(
            Note(cut.inner(note.path), cut.words(note.words))
            for note in scenario.notes
            if cut.holds(note.path)
        ),
    )


class _Cut:
    def __init__(self, part: str) -> None:
        self.part = part

    def holds(self, path: object) -> bool:
        return isinstance(path, str) and is_within(path, self.part)

    def inner(self, path: str) -> str:
        return path[len(self.part) + 1 :]

    def inners(self, paths: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.inner(path) for path in paths if self.holds(path))

    def words(self, words: Words) -> Words:
        references = (r for r in words.references if self.holds(r.route))
        return Words(
            words.text,
            tuple(r._replace(route=self.inner(r.route)) for r in references),
            tuple((a, b, self.inner(to)) for a, b, to in words.mentions if self.holds(to)),
        )

    def value(self, value: Stored) -> Stored:
        if isinstance(value, Pointer):
            return Pointer(self.inner(value.path)) if self.holds(value.path) else None
        if not isinstance(value, Words):
            return value
        words = self.words(value)
        return words if words.references or words.mentions else words.text

    def fact(self, fact: Fact) -> Fact:
        return Fact(
            self.value(fact.value),
            self.inners(fact.reads),
            self.inners(fact.given),
            self.inner(fact.copies) if fact.copies and self.holds(fact.copies) else None,
            tuple(
                draw._replace(outcome=self.inner(draw.outcome))
                if draw.position and self.holds(draw.outcome)
                else draw
                for draw in fact.draws
            ),
        )
