"""Working out every cell that is left, and turning the live tree into a finished one."""

from generator import limits
from generator.engine.cells import Cell, Instance
from generator.language.values import too_much_text
from generator.scenario.tree import Fields, Json, Mention, Node, Text, Value, join_path


def finish(root: Cell) -> Value:
    """The value of a root cell, with every node in its place and the rest as links."""
    value = root.read()
    if isinstance(value, str):
        return str(value)
    if not isinstance(value, list | Fields):
        return value
    finisher = _Finisher(root)
    finisher.place_all()
    return finisher.finished(trace=False)


def finish_scenario(root: Cell) -> tuple[Node, dict[str, Cell]]:
    """The tree with a trace of what each field rolled and read, and the cell behind each path."""
    root.read()
    finisher = _Finisher(root)
    finisher.place_all()
    tree = finisher.finished(trace=True)
    assert isinstance(tree, Node)
    return tree, {path: cell for cell, path in finisher.paths.items()}


class _Finisher:
    def __init__(self, root: Cell) -> None:
        self.root = root
        self.nodes: dict[Fields, Node] = {}
        self.paths: dict[Cell, str] = {root: ""}
        self.strays: list[tuple[Fields, Cell, str]] = []
        self.waiting: list[tuple[Cell, str]] = []
        self.text = 0

    def place_all(self) -> None:
        """A node lives in the field that rolled it; failing that, in the first that holds it."""
        self.place(self.root.value, self.root, "")
        while True:
            asked_for = [(cell, path) for cell, path in self.waiting if cell.work is None]
            self.waiting = [(cell, path) for cell, path in self.waiting if cell.work is not None]
            for cell, path in asked_for:
                self.place_cell(cell, path)
            if not asked_for:
                strays, self.strays = self.strays, []
                if not strays:
                    return
                for node, cell, path in strays:
                    if node not in self.nodes:
                        self.adopt(node, cell, path)

    def place_cell(self, cell: Cell, path: str) -> None:
        self.paths[cell] = path
        self.place(cell.read(), cell, path)

    def place(self, value: Value, cell: Cell, path: str) -> None:
        if isinstance(value, list):
            own_items = len(cell.items) == len(value) and cell.value is value
            if not own_items:
                cell.run.spend(len(value))
            for position, item in enumerate(value, 1):
                if own_items:
                    self.place_cell(cell.items[position - 1], join_path(path, position))
                else:
                    self.place(item, cell, join_path(path, position))
        elif isinstance(value, Fields) and value not in self.nodes:
            if isinstance(value, Instance) and not _rolled_in(value, cell):
                self.strays.append((value, cell, path))
            else:
                self.adopt(value, cell, path)

    def adopt(self, node: Fields, cell: Cell, path: str) -> None:
        if isinstance(node, Node):
            self.nodes[node] = Node(node.type, {}, node.public, path)
            for name, value in node.fields.items():
                self.place(value, cell, join_path(path, name))
            return
        assert isinstance(node, Instance)
        definition = node.definition
        self.nodes[node] = Node(definition.id, {}, definition.public, path)
        self.nodes[node].internal = definition.internal
        for name, field in self.cells(node).items():
            if name in definition.on_demand:
                self.waiting.append((field, join_path(path, name)))
            else:
                self.place_cell(field, join_path(path, name))

    def cells(self, instance: Instance) -> dict[str, Cell]:
        """Its fields. The root keeps its parameters too, for the templates."""
        definition, cells = instance.definition, {}
        if instance is self.root.value:
            given = instance.arguments
            names = [
                n for n, param in definition.params.items() if n in given or not param.required
            ]
            cells = {name: instance.param(name) for name in names}
        return cells | {name: instance.field(name) for name in definition.fields}

    def finished(self, *, trace: bool) -> Value:
        for live, node in self.nodes.items():
            if not isinstance(live, Instance):
                node.fields = {name: self.settled(value) for name, value in live.items()}
                continue
            cells = {name: cell for name, cell in self.cells(live).items() if cell in self.paths}
            node.fields = {name: self.settled(cell.value) for name, cell in cells.items()}
            pending = list(cells.items()) if trace else []
            for place, cell in pending:
                pending += [(f"{place}/{i.name}", i) for i in cell.items if i in self.paths]
                if record := self.record(cell):
                    node.trace[place] = record
        return self.settled(self.root.value)

    def settled(self, value: Value) -> Value:
        if isinstance(value, list):
            return [self.settled(item) for item in value]
        if isinstance(value, Fields):
            return self.nodes[value]
        if isinstance(value, str):
            self.text += len(value)
            if self.text > limits.TEXT:
                raise too_much_text()
        if not isinstance(value, Text):
            return value
        nodes = self.nodes
        mentions = tuple(Mention(a, b, nodes[n]) for a, b, n in value.mentions if n in nodes)
        if not (mentions or value.pattern):
            return str(value)
        return Text.of(value, mentions, value.pattern, tuple(map(str, value.slots)))

    def record(self, cell: Cell) -> Json:
        """What a cell rolled and read, counting as its own the cells that are not in the tree."""
        rolls, reads, seen = list(cell.rolls), [], {cell}
        pending = list(cell.reads)
        for read in pending:
            if read in seen:
                continue
            seen.add(read)
            if read not in self.paths:
                rolls += read.rolls
                pending += read.reads
            elif read.parent is not cell or read not in cell.items:
                reads.append(self.paths[read])
        return {name: found for name, found in (("rolls", rolls), ("reads", reads)) if found}


def _rolled_in(instance: Instance, cell: Cell) -> bool:
    home: Cell | None = instance.home
    while home is not None and home is not cell:
        home = home.parent
    return home is cell
