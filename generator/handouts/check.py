"""Faults in the templates that recipes name."""

from generator.errors import RuinwrightError
from generator.handouts.assets import Assets
from generator.handouts.sheets import compile_template
from generator.packs.catalog import Catalog
from generator.packs.model import Recipe


def check_templates(catalog: Catalog, assets: Assets) -> list[RuinwrightError]:
    faults = []
    for recipe in catalog.everything():
        for name in recipe.handout.values() if isinstance(recipe, Recipe) else ():
            try:
                compile_template(name, assets)
            except RuinwrightError as fault:
                faults.append(fault.at(recipe.source))
    return faults
