"""Results, laid out for a person."""

from collections.abc import Iterator, Sequence
from typing import Any

import click


def one_line(value: Any) -> str:
    if isinstance(value, dict):
        if "_link" in value:
            return f"-> {value['_link'] or 'the top'}"
        fields = (f"{name}: {one_line(item)}" for name, item in value.items() if name[0] != "_")
        return ", ".join(fields)
    if isinstance(value, list):
        return "; ".join(map(one_line, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def _has_parts(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_has_parts, value))
    return isinstance(value, dict) and "_link" not in value


def outline(value: Any, indent: str = "") -> Iterator[str]:
    if not _has_parts(value):
        yield indent + one_line(value)
        return
    parts = value.items() if isinstance(value, dict) else enumerate(value, 1)
    for name, item in parts:
        label = indent + click.style(f"{name}:", bold=True)
        if str(name).startswith("_") or item is None:
            continue
        if _has_parts(item):
            yield label
            yield from outline(item, indent + "  ")
        else:
            yield f"{label} {one_line(item)}"


def print_table(heading: Sequence[str], lines: Sequence[Sequence[str]], title: str = "") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for position, name in enumerate(heading):
        table.add_column(Text(name), overflow="fold", no_wrap=position == 0)
    for line in lines:
        table.add_row(*map(Text, line))
    console = Console()
    # A pipe has no width, and a row on one line can be searched.
    console.width = console.width if console.is_terminal else 100_000
    if title:
        console.print(Text(title, style="bold"))
    with console.capture() as captured:
        console.print(table)
    click.echo("\n".join(line.rstrip() for line in captured.get().splitlines()))
