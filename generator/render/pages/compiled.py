"""Loading templates. Compiling one takes longer than filling it, so the code is kept."""

import marshal
import sys
from collections.abc import MutableMapping
from types import CodeType
from typing import Any

import jinja2

from generator.packs import cache
from generator.render.pages.assets import Assets

_FILES_KEPT = 100
# Whatever decides what a template compiles to. The first holds Jinja's version.
_CODE = ("jinja2", *(f"generator.render.pages.{m}" for m in ("compiled", "sandbox", "sheets")))
_IN_MEMORY: dict[tuple[str, str], CodeType] = {}


class Loader(jinja2.BaseLoader):
    def __init__(self, assets: Assets) -> None:
        self.assets = assets

    def load(
        self,
        environment: jinja2.Environment,
        name: str,
        globals: MutableMapping[str, Any] | None = None,
    ) -> jinja2.Template:
        source = self.assets.text(name)

        def compiled() -> bytes:
            return marshal.dumps(environment.compile(source, name, name))

        if (name, source) not in _IN_MEMORY:
            key = f"{sys.version}\0{name}\0{source}"
            is_ours = self.assets.is_bundled(name)
            code = (
                cache.kept("template", key, _CODE, compiled, _FILES_KEPT) if is_ours else compiled()
            )
            _IN_MEMORY[name, source] = marshal.loads(code)
        names = {} if globals is None else globals
        return environment.template_class.from_code(environment, _IN_MEMORY[name, source], names)
