"""Jinja for templates that may come from strangers: no Python, and an end to every loop."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, wraps
from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator import limits
from generator.errors import LimitError
from generator.language.values import too_much_text
from generator.render.pages.growth import growth, size_of
from generator.scenario.data import Data
from generator.scenario.tree import Fields


class _CountingGenerator(CodeGenerator):
    def visit_For(self, node: nodes.For, frame: Frame) -> None:
        node.iter = nodes.Call(
            nodes.EnvironmentAttribute("counted"), [node.iter], [], None, None, lineno=node.lineno
        )
        super().visit_For(node, frame)

    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        self.write("environment.bounded(")
        super().visit_Concat(node, frame)
        self.write(")")


def _gathered(name: str, given: tuple[Any, ...]) -> tuple[Any, ...]:
    """What is to be joined must be measured first, and an iterator can be read only once."""
    return tuple(list(g) if name == "join" and isinstance(g, Iterator) else g for g in given)


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = _CountingGenerator
    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def __init__(self, filters: dict[str, Callable[..., Any]], **options: Any) -> None:
        super().__init__(optimized=False, **options)
        self.steps = 0
        self.reads: list[tuple[Fields, str]] = []
        # It pads with the global random generator, and a handout must be the same every time.
        del self.globals["lipsum"], self.filters["random"]
        self.filters = {
            name: self._metered(name, f) for name, f in (self.filters | filters).items()
        }

    def step(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > limits.TEMPLATE_STEPS:
            raise LimitError(
                f"a template may loop or call at most {limits.TEMPLATE_STEPS:,} times",
                "Look for a loop inside a loop, or a macro that calls itself.",
            )

    def counted(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self.step()
            yield item

    def bounded(self, value: Any) -> Any:
        """Making something long costs steps too, or a short loop could work for hours."""
        if isinstance(value, str | bytes | list | tuple | range):
            self._charge(len(value))
        return value

    def _charge(self, size: int) -> None:
        if size > limits.TEXT:
            raise too_much_text()
        self.step(size // 100)

    def _foresee(self, name: str, subject: Any, arguments: Sequence[Any]) -> None:
        """Refuses what would be too long before it is made, since making it may take all memory."""
        self._charge(size_of([subject, *arguments]))
        if growth(name, subject, arguments) > limits.TEXT:
            raise too_much_text()

    def _metered(self, name: str, apply: Callable[..., Any]) -> Callable[..., Any]:
        # Jinja hands some filters its context first.
        first = int(hasattr(apply, "jinja_pass_arg"))

        @wraps(apply)
        def metered(*given: Any, **named: Any) -> Any:
            subject, *arguments = _gathered(name, given[first:])
            self._foresee(name, subject, [*arguments, *named.values()])
            return self.bounded(apply(*given[:first], subject, *arguments, **named))

        return metered

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        """Jinja puts its own in place of a text's `format`, and so `call` cannot see the text."""
        safe = super().wrap_str_format(value)
        if safe is None:
            return None
        return partial(self._metered("format", lambda _, *a, **n: safe(*a, **n)), value.__self__)

    def get_template(self, *arguments: Any, **named: Any) -> Any:
        self.step()
        return super().get_template(*arguments, **named)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Fields):
            self.reads.append((obj, attribute))
        if isinstance(obj, Fields | Data):
            return self.getitem(obj, attribute)
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """A node has only its fields, so one named `items` or `path` is the user's."""
        if isinstance(obj, Fields):
            if argument in obj:
                return obj[argument]
            return self.undefined(f"there is no field {argument} here; it has {', '.join(obj)}")
        return obj.field(argument) if isinstance(obj, Data) else super().getitem(obj, argument)

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        self.step()
        if isinstance(subject := getattr(obj, "__self__", None), str | bytes | int):
            args = _gathered(obj.__name__, args)
            named = [value for name, value in kwargs.items() if not name.startswith("_")]
            self._foresee(obj.__name__, subject, [*args, *named])
        return self.bounded(super().call(context, obj, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "%":
            self._foresee("format", left, right if isinstance(right, tuple) else [right])
            return self.bounded(super().call_binop(context, operator, left, right))
        sizes = [
            abs(side) if isinstance(side, int | float) else len(side) for side in (left, right)
        ]
        numbers = isinstance(left, int | float) and isinstance(right, int | float)
        if operator == "*" and not numbers and sizes[0] * sizes[1] > limits.TEXT:
            raise too_much_text()
        if numbers and (max(sizes) > limits.NUMBER or (operator == "**" and sizes[1] > 64)):
            raise LimitError(f"a number may be at most {limits.NUMBER:,}")
        return self.bounded(super().call_binop(context, operator, left, right))
