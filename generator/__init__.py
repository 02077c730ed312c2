"""Ruinwright's public API. Everything that is not named here is private."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator.errors import RuinwrightError
    from generator.library import Library

__all__ = ["Library", "RuinwrightError"]


def __getattr__(name: str) -> Any:
    """Import on first use, so that the command starts quickly."""
    if name in __all__:
        from generator import library

        return getattr(library, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
