"""Checking packs, with what the language takes for plain text but a site or a plot must read."""

from collections.abc import Callable

from generator.errors import RuinwrightError, Source
from generator.library.plot_checks import PARTS_OF_A_PLOT, plot_faults
from generator.library.shelf import Shelf
from generator.packs.catalog import Catalog
from generator.packs.model import Table
from generator.scenario.data import Data
from generator.site.checking import faults_in_sites


def faults_in(shelf: Shelf) -> tuple[Catalog, list[RuinwrightError]]:
    """The built-in packs are checked if no other is given, or one replaces a part of them."""
    catalog = shelf.load(check_built_in=False)
    is_whole = not shelf.given or any(
        catalog.is_users(found.source) and found.id.partition(".")[0] != found.source.pack
        for found in catalog.definitions.values()
    )
    if is_whole:
        catalog = shelf.load(check_built_in=True)
    faults = _site_faults(catalog, lambda source: is_whole or catalog.is_users(source))
    if is_whole or any(table.id in PARTS_OF_A_PLOT for table, _ in catalog.additions.values()):
        faults += plot_faults(catalog)
    return catalog, faults


def _site_faults(catalog: Catalog, is_asked: Callable[[Source], bool]) -> list[RuinwrightError]:
    names = ("schemes", "floor_plans", "room_types", "furniture")
    data = {name: Data(getattr(catalog.get(f"ruins.{name}"), "entries", None)) for name in names}
    props = [
        (text, spec.source)
        for table in list(catalog.definitions.values())
        if isinstance(table, Table) and table.id.startswith("ruins.") and "props" in table.defaults
        for row in table.rows
        if is_asked(row.source) and row.recipe
        for column in ("props", "far_props")
        if (spec := row.recipe.fields.get(column))
        and isinstance(text := row.constants.get(column), str)
    ]
    # The built-in schemes take seconds to build, and the tests build them.
    faults = faults_in_sites(props=props, is_worth_building=catalog.is_users, **data)
    return list({str(fault): fault for fault in faults}.values())
