"""Filling a scenario's templates, to give its Markdown and its figures."""

import re
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import jinja2
from markupsafe import Markup

from generator import limits
from generator.errors import LimitError, RuinwrightError, Source
from generator.language.functions import FUNCTIONS
from generator.language.markdown import escape, slug, strong, to_markdown, with_bold_keys
from generator.language.seeds import reserved_on_windows
from generator.language.values import as_text, too_deep, too_much_text
from generator.packs.reader import SHEETS
from generator.render.pages.assets import Assets
from generator.render.pages.compiled import Loader
from generator.render.pages.document import Document
from generator.render.pages.figures import draw
from generator.render.pages.fit import lines_of
from generator.render.pages.parts import Marker, Printed
from generator.render.pages.sandbox import Sandbox
from generator.render.pages.stamps import Order
from generator.scenario.model import Scenario
from generator.scenario.paths import join_path
from generator.scenario.tree import Node, Text
from generator.scenario.views import public_view

_LANGUAGE_FILTERS = {"series": "join"} | {
    name: name for name in ("a", "cap", "many", "ordinal", "plural", "words")
}


@dataclass
class Sheets:
    """A scenario's documents by name (gm, inside, players, props), and the SVG files they show."""

    documents: dict[str, Document] = field(default_factory=dict)
    ordered: dict[str, Order] = field(default_factory=dict)
    # Where the game master's sheet prints each part of the scenario.
    parts: list[Printed] = field(default_factory=list)
    # The parts that each sheet shows.
    shown: dict[str, set[str]] = field(default_factory=dict)

    @cached_property
    def figures(self) -> dict[str, str]:
        return {path: draw(*order) for path, order in self.ordered.items()}


def fill_templates(scenario: Scenario, assets: Assets) -> Sheets:
    sheets = Sheets()
    for sheet in scenario.handout:
        fill_sheet(sheets, scenario, assets, sheet, Marker(scenario, sheet))
    return sheets


def fill_sheet(
    sheets: Sheets, scenario: Scenario, assets: Assets, sheet: str, marker: Marker
) -> None:
    if sheet not in SHEETS:
        raise RuinwrightError(f"a handout has no sheet named {sheet}")
    root = public_view(scenario.root) if sheet == "players" else scenario.root
    names: dict[str, Any] = {"root": root, "paper": scenario.paper}
    if marker.is_the_gms:
        names |= {"seed": scenario.seed, "number": scenario.number}
    environment = _environment(assets, sheets)
    marker.equip(environment)
    hint = "The players' template sees only public fields." if sheet == "players" else ""
    filled = _fill(environment, scenario.handout[sheet], names | root.fields, hint)
    text, parts = marker.finished(filled)
    # A template with nothing to say, as when there is nothing to hand over, makes no file.
    if text.strip():
        document = sheets.documents[sheet] = Document.parse(text).on_paper(scenario.paper)
        above = text.count("\n") - document.body.count("\n")
        sheets.parts += [part.moved(-above) for part in parts if sheet == "gm"]
        sheets.shown[sheet] = marker.shown


def filler(template: str, assets: Assets) -> Callable[[dict[str, Any]], str]:
    """For a template that is no sheet, and is given its names by the caller."""
    environment = _environment(assets, Sheets())

    def fill(names: dict[str, Any]) -> str:
        environment.steps, environment.reads = 0, []
        return _fill(environment, template, names).strip() + "\n"

    return fill


_RUNAWAYS = {RecursionError: "it never ends", MemoryError: "it asks for more memory than there is"}


def _environment(assets: Assets, sheets: Sheets) -> Sandbox:
    def figure(kind: str, node: Node, file: str, caption: str = "", **options: Any) -> Markup:
        if not re.fullmatch(r"[\w-]{1,60}", str(file), re.ASCII):
            raise RuinwrightError("a figure's file name may have only letters, digits and hyphens")
        if reserved_on_windows(str(file)):
            raise RuinwrightError(f"Windows allows no file called {file}", "Rename the figure.")
        path = f"maps/{file}.svg"
        sheets.ordered[path] = Order(kind, node, options)
        if len(sheets.ordered) > limits.FIGURES:
            raise LimitError(f"a scenario may have at most {limits.FIGURES} figures")
        return Markup(f"![{escape(caption)}]({path})")

    filters = {ours: FUNCTIONS[name] for ours, name in _LANGUAGE_FILTERS.items()}
    filters |= {
        "anchor": lambda node: Markup("#" + slug(f"{node['key']} {node['name']}")),
        "keyed": lambda text: Markup(with_bold_keys(as_text(text))),
        "lead": lambda text, mark=". ": _halves(text, mark)[0],
        "rest": lambda text, mark=". ": _halves(text, mark)[1],
        "lines": lines_of,
        "plain": lambda value: Text.of(as_text(value), ()),
        "strong": lambda value: Markup(strong(as_text(value))),
    }
    environment = Sandbox(
        filters,
        loader=Loader(assets),
        # Autoescape marks what macros return, so that `_printed` escapes each value only once.
        autoescape=True,
        finalize=_printed,
        undefined=_Missing,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["figure"] = figure
    return environment


def _halves(value: Any, mark: str) -> tuple[str, str]:
    """Before and after the first mark that is the row's own, and not part of a name or title."""
    text = as_text(value)
    slots = text.slots if isinstance(text, Text) else ()
    for found in re.finditer(r"(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)" + re.escape(mark), text):
        if not any(slot.start <= found.start() < slot.end for slot in slots):
            return text[: found.start()], text[found.end() :]
    return str(text), ""


class _Missing(jinja2.StrictUndefined):
    """A field that a node lacks may be tested with `if`, but printing it is an error."""

    __slots__ = ()

    def __bool__(self) -> bool:  # type: ignore[override]
        return False


@jinja2.pass_eval_context
def _printed(_: object, value: Any) -> Markup:
    if isinstance(value, Markup):
        return value
    return Markup(to_markdown(str(value) if isinstance(value, jinja2.Undefined) else value))


def compile_template(name: str, assets: Assets) -> None:
    try:
        _environment(assets, Sheets()).get_template(name)
    except jinja2.TemplateSyntaxError as error:
        raise _syntax_fault(error) from error
    except RecursionError:
        raise too_deep().at(Source(name)) from None


def _syntax_fault(error: jinja2.TemplateSyntaxError) -> RuinwrightError:
    source = Source(error.name or "", error.lineno)
    return RuinwrightError(f"in the template: {error.message}", "", source)


def _fill(environment: Sandbox, template: str, names: dict[str, Any], hint: str = "") -> str:
    try:
        pieces, length = [], 0
        for piece in environment.get_template(template).generate(names):
            pieces.append(piece)
            length += len(piece)
            if length > limits.TEXT:
                raise too_much_text()
        return "".join(pieces)
    except jinja2.TemplateSyntaxError as error:
        raise _syntax_fault(error) from error
    except Exception as error:
        # A template can fail in any way that Python can, and it is the template's fault.
        frames = traceback.extract_tb(error.__traceback__)
        ours = [f for f in frames if f.name in ("top-level template code", "template")]
        source = Source(ours[-1].filename, ours[-1].lineno or 0) if ours else Source(template)
        if isinstance(error, RuinwrightError):
            fault = error.at(source)
        else:
            cause = _RUNAWAYS.get(type(error), error)
            fault = RuinwrightError(f"in the template: {cause}", hint, source)
        node, field = environment.reads[-1] if environment.reads else (None, "")
        fault.reading = join_path(node.path, field) if isinstance(node, Node) else ""
        raise fault from None
