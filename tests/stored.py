"""What must hold of a folder that any release stored."""

import re

from changing import State, check_no_old_name, check_unrelated_parts
from reading import prose

# A part to reroll, and a name to edit.
CHANGES = {
    "block": ("buildings/5", "buildings/4/name"),
    "shop_row": ("buildings/5", "buildings/4/name"),
    "skyscraper": ("building/situation", "building/name"),
    "hoard": ("threat", "name"),
    "oneshot": ("factions/2", "patron/name"),
    "party": ("members", "title"),
    "survivor": ("equipment", "title"),
    "journey": ("hours/2", "title"),
    "reference": ("items", "title"),
    "starport": ("ships/1/class", "ships/1/name"),
}


def sentences(markdown):
    text = prose(markdown.partition("\n---\n")[2])
    return {sentence for line in text.split("\n") for sentence in re.split(r"(?<=[.?!]) ", line)}


def values(data, path=""):
    if isinstance(data, dict | list):
        for step, part in data.items() if isinstance(data, dict) else enumerate(data, 1):
            if step == "_link" or not str(step).startswith("_"):
                yield from values(part, f"{path}/{step}")
    else:
        yield path, data


def check_it_can_be_changed(library, saved, part, named):
    first = State("s")
    scenario, steps = library.open("s", formats=[]), 1
    rerolled = first
    if saved(part):
        scenario.reroll(part)
        rerolled, steps = State("s"), 2
        check_unrelated_parts(part, first, rerolled, "reroll")
    scenario.edit(named, "Zzyzx")
    edited = State("s")
    assert "Zzyzx" in edited.text
    check_no_old_name(rerolled, edited)
    for _ in range(steps):
        scenario.undo()
    undone = State("s")
    assert undone.facts == first.facts and undone.text == first.text
