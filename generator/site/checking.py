"""Faults in a pack's schemes, room types, furniture and props, found without waiting for a roll."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from generator.errors import RuinwrightError, Source
from generator.scenario.data import Data
from generator.site.reading.entries import entries_of
from generator.site.reading.furnishings import Furnishings, furnishings_of
from generator.site.reading.props import Scene
from generator.site.reading.schemes import read_floor, read_scheme
from generator.site.story.script import check_scene


def faults_in_sites(
    schemes: Data,
    floor_plans: Data,
    room_types: Data,
    furniture: Data,
    props: Iterable[tuple[str, Source]],
) -> Iterator[RuinwrightError]:
    kit, types = furnishings_of(room_types, furniture), entries_of(room_types)
    readers: list[tuple[Data, Callable[[str], object]]] = [
        (furniture, kit.group),
        (room_types, kit.room_type),
        (floor_plans, lambda name: read_floor(entries_of(floor_plans), name, types)),
        (schemes, lambda name: read_scheme(entries_of(schemes), name, types)),
    ]
    checks: list[tuple[Callable[[], object], Source]] = [
        (partial(read, name), entries_of(data).where(name))
        for data, read in readers
        for name in data.json
    ]
    checks += [(partial(_check_props, text, kit), source) for text, source in props]
    for check, source in checks:
        try:
            check()
        except RuinwrightError as fault:
            yield fault.at(source)


def _check_props(props: str, kit: Furnishings) -> None:
    check_scene(Scene.read(props), kit)
