"""Plain data, which is one value however large it is: nothing in it is rolled or traced."""

import json
from dataclasses import dataclass
from typing import Any

from generator.errors import RuinwrightError, Source, did_you_mean


class Written(dict[str, Any]):
    """A mapping from a pack, which knows where each of its keys stands."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.key_sources: dict[str, Source] = {}

    def __hash__(self) -> int:  # type: ignore[override]
        """It does not change once its packs are loaded, so what is read from it can be cached."""
        return id(self)

    def where(self, key: str) -> Source:
        return self.key_sources.get(key, self.source)


@dataclass(frozen=True, slots=True, eq=True)
class Data:
    json: Any

    @classmethod
    def of(cls, made: object) -> "Data":
        """What a function made, in the very form that it will have once saved and read back."""
        return cls(json.loads(json.dumps(made)))

    def __hash__(self) -> int:
        return hash(json.dumps(self.json, sort_keys=True))

    def field(self, name: str) -> Any:
        entries = self.json if isinstance(self.json, dict) else {}
        if name not in entries:
            hint = did_you_mean(name, entries, f"It has: {', '.join(entries) or 'none'}.")
            raise RuinwrightError(f"this data has no field {name}", hint)
        return _as_value(entries[name])


def _as_value(found: Any) -> Any:
    """A list of lists, such as an outline, stays in one piece."""
    if isinstance(found, list) and not any(isinstance(item, list) for item in found):
        return [_as_value(item) for item in found]
    return Data(found) if isinstance(found, list | dict) else found
