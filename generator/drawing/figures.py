"""The pictures that a template can ask for."""

from importlib import import_module
from typing import Any

from generator.errors import RuinwrightError, did_you_mean
from generator.scenario.tree import Node

# Each is a function in the module of the same name, imported when it is first drawn.
FIGURES = ("block_map", "tower_section", "floor_plan", "item_icon", "cover", "clue_web")


def draw(kind: str, node: Node, options: dict[str, Any]) -> str:
    if kind not in FIGURES:
        raise RuinwrightError(f"there is no figure named {kind}", did_you_mean(kind, FIGURES))
    painter = getattr(import_module(f"generator.drawing.{kind}"), kind)
    try:
        return str(painter(node, **options).svg())
    except KeyError as missing:
        raise RuinwrightError(f"the figure {kind} needs a field {missing}") from None
    except (TypeError, ValueError, LookupError, ArithmeticError, AttributeError) as error:
        raise RuinwrightError(f"the figure {kind} cannot be drawn from this: {error}") from error
