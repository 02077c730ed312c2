"""A scenario in play. Each event is entered in its log, and then changes it as an edit would."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator import limits
from generator.engine.changing.locks import LockedError, broken_by
from generator.engine.changing.notes import with_notes_kept
from generator.engine.changing.revision import Revision
from generator.engine.changing.reworking import View
from generator.engine.changing.workbench import Workbench
from generator.engine.playing.events import Event, Sequel, draws_in, rolled
from generator.engine.playing.freezing import RECORD, Freezer, kind_for
from generator.errors import LimitError
from generator.packs.model import Definition
from generator.scenario.comparing import is_alike
from generator.scenario.data import Data
from generator.scenario.excerpts import folder_of
from generator.scenario.facts import (
    Branch,
    Draw,
    Fact,
    Facts,
    Kind,
    Series,
    Words,
    children,
    is_internal,
    kind_at,
    plain,
    subtree,
)
from generator.scenario.log import DAY, LOG, is_logged
from generator.scenario.paths import is_within_any, join_path, outermost
from generator.scenario.tree import Node, Value
from generator.scenario.views import as_json

# The fields of a sequel that are not handed to its event.
_OF_A_SEQUEL = ("day", "event", "about", "type")


class Chronicle:
    def __init__(self, bench: Workbench) -> None:
        self.request, self.scenario = bench.request, bench.scenario
        self.readers = bench.readers
        self.notices: list[str] = []
        self._happened_today = 0
        began = self._plain(DAY)
        self.day = began if isinstance(began, int) else 0

    @property
    def facts(self) -> Facts:
        return self.scenario.facts

    def _plain(self, path: str) -> object:
        return plain(self.facts[path].value) if path in self.facts else None

    def listed(self, name: str) -> list[str]:
        return children(self.facts, name) if name in self.facts else []

    def view(self, occasion: str) -> View:
        return View(self.request, self.facts, self.readers, self._luck(occasion))

    def _luck(self, occasion: str) -> str:
        """It follows from the seed and the log alone, so the same play has the same end."""
        seed = [self.scenario.seed, self.scenario.number, len(self.listed(LOG)), self.day, occasion]
        return "\0".join(map(str, seed))

    def next_day(self, daily: Definition | None) -> None:
        self.day += 1
        self._happened_today = 0
        due = [sequel for sequel in self._sequels() if self._plain(f"{sequel}/day") == self.day]
        view = self.view(DAY)
        event = daily and rolled(view, daily, "", {DAY: self.day})
        entry = self.enter(view, event or Event(Node(RECORD, {}), {}), DAY, "", None)
        for sequel in due:
            self._follow(sequel)
        self.follow_at_once(entry)

    def _sequels(self) -> Iterator[str]:
        for entry in self.listed(LOG):
            yield from self.listed(f"{entry}/then")

    def follow_at_once(self, entry: str) -> None:
        for sequel in self.listed(f"{entry}/then"):
            if self._plain(f"{sequel}/day") == self.day:
                self._follow(sequel)

    def _follow(self, sequel: str) -> None:
        """It lapses if its part has been removed since, or if it would break a lock."""
        name, about = (str(self._plain(f"{sequel}/{field}")) for field in ("event", "about"))
        if about not in self.facts or _type_at(self.facts, about) != self._plain(f"{sequel}/type"):
            return
        self._happened_today += 1
        if self._happened_today > limits.EVENTS_A_DAY:
            raise LimitError(f"at most {limits.EVENTS_A_DAY} events may follow in one day")
        view = self.view(sequel)
        node = view.node(sequel)
        assert node is not None
        given = {field: node[field] for field in node if field not in _OF_A_SEQUEL}
        event = rolled(view, self.request.catalog.get(name), about, given | {DAY: self.day})
        if event is None:
            return
        cause = self._plain("/".join([*sequel.split("/")[:2], "cause"]))
        try:
            entry = self.enter(view, event, name, about, cause if isinstance(cause, int) else None)
        except LockedError as fault:
            kept_off = f"the lock on {fault.lock} kept off: {name.replace('_', ' ')}."
            if not any(notice.endswith(kept_off) for notice in self.notices):
                self.notices.append(f"On day {self.day}, {kept_off}")
        else:
            self.follow_at_once(entry)

    def enter(self, view: View, event: Event, name: str, about: str, cause: int | None) -> str:
        """`cause` is the number of the entry for what the players did, if it comes of that."""
        before, number = self.scenario, len(self.listed(LOG)) + 1
        entry, freezer = join_path(LOG, number), Freezer()
        settings = event.settings | {DAY: self.day}
        for path, value in settings.items():
            freezer.put(path, value, keeps_links=True)
        heading: dict[str, Value] = {"number": number, "day": self.day, "event": name}
        heading |= {"about": about, "cause": cause, "was": None, "touched": None}
        heading["then"] = [self._as_due(sequel) for sequel in event.sequels]
        freezer.put_node(entry, kind_for(event.node), event.told | heading)
        written = freezer.facts(self.facts, view.opened)
        written[entry] = replace(written[entry], draws=draws_in(view))
        facts, edits, changed = self._changed(written, list(settings), event.afresh)
        if broken := broken_by(before, facts, is_rename=False):
            raise LockedError.in_the_way(broken[1])
        facts |= self._traces(entry, facts, changed)
        self._take_up(facts, changed)
        self.scenario = with_notes_kept(replace(self.scenario, edits=edits), is_rename=False)
        return entry

    def _as_due(self, sequel: Sequel) -> Value:
        due: dict[str, Value] = {"day": self.day + sequel.days, "event": sequel.event}
        due |= {"about": sequel.about, "type": _type_at(self.facts, sequel.about)}
        return Node(RECORD, sequel.values | due)

    def _changed(
        self, written: Facts, settings: list[str], afresh: list[str]
    ) -> tuple[Facts, dict[str, object], list[str]]:
        """What an event sets is held as an edit is, so that no reroll takes it back."""
        old, facts = self.facts, self.facts.copy()
        replaced = [inner for path in settings if path in old for inner in subtree(old, path)]
        for path in replaced:
            facts.pop(path, None)
        facts |= written
        _with_field(facts, DAY)
        _lengthen(facts, LOG)
        altered = {
            p for p in (*replaced, *written) if not (is_logged(p) or _is_as_it_was(old, facts, p))
        }
        forgotten = {inner for path in afresh for inner in subtree(facts, path)}
        edits = self.scenario.edits
        edits = {p: edits[p] for p in edits if not is_within_any(p, [*settings, *afresh])}
        edits |= {path: as_json(facts, path) for path in settings}
        edited = edits.keys() & facts.keys()
        asked = {"edited": edited, "altered": altered, "forgotten": forgotten}
        revision = Revision(
            self.request, facts, self.readers, self._luck(""), is_play=True, **asked
        )
        named = (path for path, fact in written.items() if isinstance(fact.value, Words))
        starts = [*self.readers.of(sorted(forgotten)), *sorted(altered), *named]
        facts = revision.finished(starts, outermost(sorted(forgotten)))
        return facts, edits, sorted({*replaced, *written, *revision.rewritten()})

    def _traces(self, entry: str, facts: Facts, rewritten: list[str]) -> Facts:
        """What the event wrote over, and in the parts of which folders."""
        old = self.facts
        changed = [
            path
            for path in rewritten
            if path in old and not (is_logged(path) or _is_as_it_was(old, facts, path))
        ]
        was = {
            path: value
            for path in changed
            if isinstance(value := plain(old[path].value), str | int | float)
            and not is_internal(old, path)
        }
        touched = sorted({folder_of(self.scenario, path) for path in changed} - {""})
        return {
            f"{entry}/was": Fact(Data(was), draws=self._spent(changed, facts)),
            f"{entry}/touched": Fact(Series(len(touched))),
            **{f"{entry}/touched/{n}": Fact(part) for n, part in enumerate(touched, 1)},
        }

    def _spent(self, changed: list[str], facts: Facts) -> tuple[Draw, ...]:
        """The log holds on to the cards that play has discarded, so that none is dealt again."""
        held = {draw for path in changed if path in facts for draw in facts[path].draws}
        return tuple(
            draw
            for path in changed
            for draw in self.facts[path].draws
            if draw not in held and self.request.catalog.is_a_deck(draw.deck)
        )

    def append(self, name: str, item: Facts) -> None:
        facts = self.facts | item
        _lengthen(facts, name)
        self._take_up(facts, item)

    def _take_up(self, facts: Facts, changed: Iterable[str]) -> None:
        self.readers.add(facts, [path for path in changed if path in facts])
        self.scenario = replace(self.scenario, facts=facts)


def _is_as_it_was(old: Facts, new: Facts, path: str) -> bool:
    return path in old and path in new and is_alike(old[path].value, new[path].value)


def _type_at(facts: Facts, path: str) -> str:
    return (kind_at(facts, path) or Kind("")).type


def _lengthen(facts: Facts, name: str) -> None:
    facts[name] = Fact(Series(len(children(facts, name)) + 1 if name in facts else 1))
    _with_field(facts, name)


def _with_field(facts: Facts, name: str) -> None:
    root = facts[""].value
    assert isinstance(root, Branch)
    if name not in root.fields:
        facts[""] = replace(facts[""], value=replace(root, fields=(*root.fields, name)))
