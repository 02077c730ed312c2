"""scenario.json, written and read."""

import json
from dataclasses import dataclass, field

from generator.errors import RuinwrightError, Source
from generator.scenario.tree import Json, Mention, Node, Scenario, Text, Value, join_path

FORMAT = 1


def to_json(value: Value, path: str | None = None, *, bookkeeping: bool = False) -> Json:
    """A value as JSON data. A node that lives elsewhere becomes `{"_link": path}`."""
    if path is None:
        path = value.path if isinstance(value, Node) else ""
    if isinstance(value, list):
        return [
            to_json(item, join_path(path, position), bookkeeping=bookkeeping)
            for position, item in enumerate(value, 1)
        ]
    if not isinstance(value, Node):
        return value
    if value.path != path:
        return {"_link": value.path}
    data = {"_type": value.type}
    for name, item in value.fields.items():
        data[name] = to_json(item, join_path(path, name), bookkeeping=bookkeeping)
    if bookkeeping:
        books = {"_public": list(value.public), "_texts": _texts(value), "_trace": value.trace}
        books["_internal"] = list(value.internal)
        return data | {key: book for key, book in books.items() if book}
    return data


def _texts(node: Node) -> Json:
    texts = {}
    pending = list(node.fields.items())
    for place, value in pending:
        if isinstance(value, list):
            pending += [(f"{place}/{position}", item) for position, item in enumerate(value, 1)]
        elif isinstance(value, Text):
            mentions = [[a, b, to.path] for a, b, to in value.mentions if isinstance(to, Node)]
            slots = list(value.slots)
            texts[place] = {"pattern": value.pattern, "slots": slots, "mentions": mentions}
    return texts


def as_data(scenario: Scenario) -> dict[str, Json]:
    return {
        "format": FORMAT,
        "recipe": scenario.recipe,
        "seed": scenario.seed,
        "number": scenario.number,
        "options": scenario.options,
        "paper": scenario.paper,
        "handout": scenario.handout,
        "root": to_json(scenario.root, bookkeeping=True),
        "locks": scenario.locks,
        "edits": scenario.edits,
        "rerolls": scenario.rerolls,
        "choices": scenario.choices,
    }


def dumps(scenario: Scenario) -> str:
    """One line for each key: indenting would double the size, and be six times slower."""
    lines = [
        f'"{key}": {json.dumps(v, ensure_ascii=False)}' for key, v in as_data(scenario).items()
    ]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def loads(text: bytes, file: str) -> Scenario:
    restore = "Restore it from a backup, or generate it again from its seed."
    try:
        data = json.loads(text)
        if data["format"] > FORMAT:
            raise RuinwrightError(
                f"this scenario has format {data['format']}, and this Ruinwright reads {FORMAT}",
                "Upgrade Ruinwright to open it.",
                Source(file),
            )
        return Scenario(
            recipe=str(data["recipe"]),
            seed=str(data["seed"]),
            root=_Reader().root(data["root"]),
            handout={str(sheet): str(name) for sheet, name in data["handout"].items()},
            options=dict(data["options"]),
            choices={at: [[str(d), c] for d, c in made] for at, made in data["choices"].items()},
            edits=dict(data["edits"]),
            locks=[str(path) for path in data["locks"]],
            rerolls=int(data["rerolls"]),
            paper=str(data["paper"]),
            number=data["number"] and int(data["number"]),
        )
    except json.JSONDecodeError as error:
        source = Source(file, error.lineno)
        raise RuinwrightError(f"the scenario is damaged: {error.msg}", restore, source) from error
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        what = (
            f"{error} is missing" if isinstance(error, KeyError) else "a part has the wrong shape"
        )
        raise RuinwrightError(f"the scenario is damaged: {what}", restore, Source(file)) from error


@dataclass
class _Reader:
    """Makes each node when it is first named, so that a link may come before its target."""

    nodes: dict[str, Node] = field(default_factory=dict)

    def root(self, data: Json) -> Node:
        self._value(data, "", {}, "")
        for path, node in self.nodes.items():
            if not node.type:
                raise KeyError(path)
        return self.nodes[""]

    def _node(self, path: str) -> Node:
        return self.nodes.setdefault(path, Node("", {}, path=path))

    def _value(self, data: Json, path: str, texts: Json, place: str) -> Value:
        if isinstance(data, list):
            return [
                self._value(item, join_path(path, position), texts, f"{place}/{position}")
                for position, item in enumerate(data, 1)
            ]
        if isinstance(data, str) and place in texts:
            text = texts[place]
            mentions = (Mention(int(a), int(b), self._node(to)) for a, b, to in text["mentions"])
            return Text.of(data, tuple(mentions), text["pattern"], tuple(text["slots"]))
        if not isinstance(data, dict):
            scalar: Value = data
            return scalar
        if "_link" in data:
            return self._node(data["_link"])
        node = self._node(path)
        node.type = str(data["_type"])
        node.public = tuple(data.get("_public", ()))
        node.internal = tuple(data.get("_internal", ()))
        node.trace = dict(data.get("_trace", {}))
        node.fields = {
            name: self._value(item, join_path(path, name), data.get("_texts", {}), name)
            for name, item in data.items()
            if not name.startswith("_")
        }
        return node
