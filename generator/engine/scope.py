"""The interpreter proper: what a name means at some place, and how each kind of spec is rolled."""

from collections.abc import Callable
from dataclasses import dataclass, field

from generator import limits
from generator.engine import tables
from generator.engine.cells import Cell, Instance, Work, constant
from generator.engine.tables import Draw
from generator.errors import RuinwrightError
from generator.language.dice import Dice
from generator.language.syntax import Literal
from generator.language.values import as_list, as_whole, too_many_nodes
from generator.packs import model
from generator.packs.model import Definition, Formula, Spec, Table
from generator.scenario.tree import Value


@dataclass(slots=True)
class Siblings:
    """What the items of one list share."""

    count: int
    taken: set[object] = field(default_factory=set)


@dataclass(slots=True)
class Scope:
    """A cell being worked out, inside an instance of some definition."""

    cell: Cell
    instance: Instance | None = None
    field: str = ""
    local: dict[str, Value] | None = None
    siblings: Siblings | None = None
    pack: str = ""

    def find(self, name: str, *, through_callers: bool = False) -> Callable[[], Value] | None:
        """A way to read a field or parameter in sight. A field does not see itself."""
        scope = self
        while True:
            local, instance = scope.local, scope.instance
            if local and name in local:
                return constant(local[name])
            if instance is None:
                return None
            definition = instance.definition
            spec = definition.fields.get(name)
            # The items of a list can see the list, which is how they cite one another.
            if spec and (
                name != scope.field
                or ((through_callers or scope is not self) and type(spec) is model.Repeat)
            ):
                return instance.field(name).read
            if name in definition.params:
                return instance.param(name).read
            if not (definition.inline or through_callers):
                return None
            scope = instance.caller

    def lookup(self, name: str) -> Value:
        if read := self.find(name):
            return read()
        if name == "this":
            return self.this()
        return self.roll_named(self.cell.run.catalog.get(name, self.pack))

    def roll_named(self, definition: Definition) -> Value:
        """Most rolls are on a bare list of text, which needs no draw and often no scope."""
        cell = self.cell
        run, rows = cell.run, type(definition) is Table and definition.bare_rows
        if not rows or run.luck.keeps_records or run.catalog.least_nodes.get(definition, 1) > 1000:
            return self.roll(definition, {}, None)
        row = rows[run.luck.one_of(cell, len(rows))]
        if type(row.expression) is Literal and (
            self.instance is None or self.instance.depth < limits.NESTING
        ):
            run.spend(1)
            return row.expression.value
        inside = Scope(cell, Instance(definition, self, {}, {}), "", None, None, row.source.pack)
        try:
            return row.expression.evaluate(inside)
        except RuinwrightError as fault:
            raise fault.at(row.source) from None

    def this(self) -> Instance:
        instance = self.instance
        while instance and isinstance(instance.definition, Table):
            instance = instance.caller.instance if instance.definition.inline else None
        if instance is None:
            raise RuinwrightError("this means the recipe around it, and there is none here")
        return instance

    def call(self, name: str, arguments: list[Value], named: dict[str, Value]) -> Value:
        catalog = self.cell.run.catalog
        if name in catalog.functions:
            return catalog.functions[name](*arguments, **named)
        definition = catalog.get(name, self.pack)
        return self.roll_with(
            definition, dict(zip(definition.params, arguments, strict=False)) | named
        )

    def roll_with(
        self, definition: Definition, given: dict[str, Value], total: Value = None
    ) -> Value:
        """Roll a definition. A given value is an argument if it can be, and else a forced field."""
        if not given and total is None:
            return self.roll_named(definition)
        works = {name: constant(value) for name, value in given.items()}
        arguments: dict[str, Work] = {n: w for n, w in works.items() if n in definition.params}
        forced: dict[str, Work] = {n: w for n, w in works.items() if n not in definition.params}
        return self.roll(definition, arguments, Draw(forced, total=total))

    def roll(self, definition: Definition, arguments: dict[str, Work], draw: Draw | None) -> Value:
        run = self.cell.run
        if run.nodes + run.catalog.least_nodes.get(definition, 1) > limits.NODES and not (
            draw and draw.forced
        ):
            raise too_many_nodes().at(definition.source)
        if isinstance(definition, Table):
            inside = Scope(self.cell, Instance(definition, self, arguments, {}))
            return tables.roll(definition, inside, draw or Draw({}))
        return Instance(definition, self, arguments, draw.forced if draw else {})

    def with_item(self, item: Value) -> "Scope":
        local = {**(self.local or {}), "it": item}
        return Scope(self.cell, self.instance, self.field, local, None, self.pack)

    def total(self, dice: Dice, written: str) -> int:
        total = self.cell.run.luck.total(self.cell, dice)
        self.cell.rolls.append({"dice": written, "total": total})
        return total

    def faces(self, dice: Dice, written: str) -> list[int]:
        faces = self.cell.run.luck.faces(self.cell, dice)
        self.cell.rolls.append({"dice": written, "faces": faces})
        return faces

    def evaluate(self, spec: Spec) -> Value:
        try:
            match spec:
                case Formula():
                    self.pack = spec.source.pack
                    return spec.expression.evaluate(self)
                case model.Use():
                    return self.use(spec, None)
                case model.Maybe():
                    return self.maybe(spec)
                case model.Link():
                    return self.link(spec)
                case model.Repeat():
                    return self.repeat(spec)
                case model.Items():
                    return [self.item(item, self.local, None) for item in spec.items]
        except RuinwrightError as fault:
            raise fault.at(spec.source) from None

    def later(self, specs: dict[str, Spec]) -> dict[str, Work]:
        """Specs to be worked out with these names, in whichever cell first needs them."""

        def work(spec: Spec) -> Work:
            return lambda cell: Scope(cell, self.instance, self.field, self.local).evaluate(spec)

        return {name: work(spec) for name, spec in specs.items()}

    def use(self, use: model.Use, handed_on: Draw | None) -> Value:
        target = self.cell.run.catalog.target(use)
        draw = Draw(self.later(use.forced), self.taken(use.unique, target.id))
        if handed_on:
            draw.forced |= handed_on.forced
            draw.taken = handed_on.taken if draw.taken is None else draw.taken
            draw.within = handed_on
        if use.unique == "batch" and (number := self.cell.run.luck.number):
            index, each = self.place_in_list()
            draw.place_in_batch = (number - 1) * each + index - 1
        return self.roll(target, self.later(use.arguments), draw)

    def place_in_list(self) -> tuple[int, int]:
        """The position and length of the nearest list around this, or 1 of 1."""
        scope = self
        while not scope.siblings:
            if scope.instance is None:
                return 1, 1
            scope = scope.instance.caller
        return as_whole(scope.lookup("index")), scope.siblings.count

    def taken(self, unique: model.Unique | None, deck: str) -> set[object] | None:
        if unique == "list":
            return self.siblings.taken if self.siblings else None
        return self.cell.run.dealt.setdefault(deck, set()) if unique else None

    def maybe(self, maybe: model.Maybe) -> Value:
        happens = maybe.when is None or bool(self.evaluate(maybe.when))
        if happens and maybe.chance is not None:
            luck, (hits, tries) = self.cell.run.luck, maybe.chance.as_integer_ratio()
            hit = luck.recall(self.cell, "chance", (True, False), str)
            happens = luck.position(self.cell, [hits, tries - hits]) == 0 if hit is None else hit
            luck.note(self.cell, "chance", happens, str)
            self.cell.rolls.append({"chance": str(maybe.chance), "hit": happens})
        chosen = maybe.spec if happens else maybe.otherwise
        return self.evaluate(chosen) if chosen else None

    def link(self, link: model.Link) -> Value:
        items, luck = as_list(self.evaluate(link.among)), self.cell.run.luck
        taken = self.taken(link.unique, str(link.source))
        fitting = [
            position
            for position, item in enumerate(items)
            if link.when is None or self.with_item(item).evaluate(link.when)
        ]
        # Named without its line, which would change whenever the pack did.
        owner = self.instance.definition.id if self.instance else ""
        owner = self.cell.address.rpartition("/")[0] if link.unique == "list" else owner
        deck = f"{owner} {self.field} {link.depth}"

        def label(position: int) -> str:
            item = items[position]
            if isinstance(item, Instance):
                return item.address
            return str(item) if isinstance(item, str | int) else f"item {position}"

        chosen = luck.recall(self.cell, deck, fitting, label)
        if chosen is None:
            if taken is not None:
                fitting = [
                    position for position in fitting if _identity(items[position]) not in taken
                ]
                fitting = luck.unclaimed(deck, fitting, label) or (
                    [] if link.otherwise else fitting
                )
            if not fitting:
                return self.no_link(link, spent=bool(taken))
            chosen = fitting[0 if link.first else luck.one_of(self.cell, len(fitting))]
        luck.note(self.cell, deck, chosen, label)
        self.cell.rolls.append({"link": link.among.written, "item": chosen + 1})
        if taken is not None:
            taken.add(_identity(items[chosen]))
        return items[chosen]

    def no_link(self, link: model.Link, *, spent: bool) -> Value:
        if link.otherwise:
            return self.evaluate(link.otherwise)
        raise RuinwrightError(
            f"nothing {'is left ' if spent else ''}in {link.among.written} to link to",
            "Loosen the when, or add an else.",
        )

    def repeat(self, repeat: model.Repeat) -> Value:
        over = self.evaluate(repeat.over)
        count = len(as_list(over)) if repeat.each else max(0, as_whole(over))
        if self.cell.run.nodes + count > limits.NODES:
            raise too_many_nodes()
        siblings, items = Siblings(count), []
        for index in range(count):
            local = {**(self.local or {}), "index": index + 1}
            if repeat.each:
                local["it"] = as_list(over)[index]
            items.append(self.item(repeat.spec, local, siblings))
        return items

    def item(self, spec: Spec, local: dict[str, Value] | None, siblings: Siblings | None) -> Value:
        """The next item of a list, in a cell of its own."""

        def work(cell: Cell) -> Value:
            return Scope(cell, self.instance, self.field, local, siblings).evaluate(spec)

        whole = self.cell
        whole.run.spend(not isinstance(spec, model.Use))
        whole.items.append(Cell(whole.run, whole, whole.address, str(len(whole.items) + 1), work))
        return whole.items[-1].read()


def _identity(item: Value) -> object:
    return id(item) if isinstance(item, list) else item
