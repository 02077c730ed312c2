"""Definitions that are data. Each is a table of one row, which holds all its entries."""

from generator.errors import RuinwrightError, Source
from generator.language import syntax
from generator.language.typed import typed
from generator.packs.model import Definition, Formula, Row, Table
from generator.packs.yaml_tree import Mapping, Scalar, Yaml
from generator.scenario.data import Data, Written
from generator.scenario.tree import Json


def hold_data(table: Table, source: Source) -> None:
    table.entries = Written(source)
    whole = Formula(source, syntax.Literal(Data(table.entries)), "data")
    table.rows = [Row(source, whole)]


def add_entries(definition: Definition, more: Mapping) -> None:
    """An entry replaces any that has its name."""
    if not isinstance(definition, Table) or definition.entries is None:
        raise RuinwrightError(f"{definition.id} is not data", "Add to a table with rows.")
    definition.entries |= _plain(more)
    definition.entries.key_sources |= more.key_sources


def _plain(node: Yaml) -> Json:
    if isinstance(node, Scalar):
        return node.text if node.quoted else typed(node.text)
    if not isinstance(node, Mapping):
        return [_plain(item) for item in node.items]
    written = Written(node.source)
    written |= {key: _plain(value) for key, value in node.values.items()}
    written.key_sources = node.key_sources
    return written
