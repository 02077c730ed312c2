"""What other stories leave at a building: something sought, a refuge, the stake of a quarrel.

These are kept apart from its inside, so that they can come and go while it is locked.
"""

from itertools import chain
from typing import Any

from generator.language.values import as_list, as_text
from generator.scenario.data import Data
from generator.scenario.tree import Value
from generator.site.building.forms import form_of
from generator.site.frame import Frame
from generator.site.model import FIGURES, Form, Point, Site, Stash, Thing
from generator.site.reading.entries import Entry, entries_of
from generator.site.reading.furnishings import Furnishings, furnishings_of
from generator.site.reading.props import Clause, Scene, said_in
from generator.site.shapes import Rect, area_of, extent
from generator.site.space.clearances import faces, floor_of
from generator.site.space.floor_space import FloorSpace
from generator.site.story.dressing import MARKS, Dresser, Want
from generator.site.story.outdoors import plot_of
from generator.site.story.premises import OUTSIDE
from generator.site.story.script import RUINS, check_pieces

_SIZES = (1, 0.7, 0.5, 0.3)


def props_in(text: Value, place_words: Value, room_types: Value, furniture: Value) -> Value:
    """Clauses for the furniture that some words name, where each sentence says that it is."""
    words, places = furnishings_of(room_types, furniture).words, _places(place_words)
    clauses = {
        piece: f"{word} ({piece}) in {next(iter(said_in(sentence, places).values()), 'main')}"
        for sentence in reversed(as_text(text).split(". "))
        for word, piece in said_in(sentence, words).items()
    }
    return "; ".join(clauses.values())


def _places(place_words: Value) -> dict[str, str]:
    entries = entries_of(place_words)
    return {word: place for place in entries for word in Entry(entries, place).texts("words")}


def stash_things(
    form: Value, site: Value, wanted: Value, place_words: Value, room_types: Value, furniture: Value
) -> Value:
    """Each that is wanted is a clause, a colon, and the words that tell where it lies.

    Or else it is the props of a scene, which all stand where the first does.
    """
    assert isinstance(site, Data)
    furnishings, stashes = furnishings_of(room_types, furniture), list[Stash]()
    for head, colon, text in (as_text(entry).partition(":") for entry in as_list(wanted)):
        scene = Scene.read(head)
        check_pieces(scene, furnishings)
        clause, *_ = scene.things.values()
        said = said_in(text, _places(place_words)).values()
        # What belongs out of doors stays there, whatever cellar its words may mention.
        places = (place for place in said if place in OUTSIDE or clause.place not in OUTSIDE)
        stash = _room_for(site.json, next(places, clause.place))
        dresser = _dresser(form_of(form), site.json, stash, stashes, furnishings)
        near = _outside(form_of(form), stash["side"]) if stash["side"] else None
        if colon:
            cast = clause._replace(is_cast=True)
            things = _put(cast, said_in(text, furnishings.words), dresser, near)
        else:
            things = _stage(scene, dresser, near)
        stashes.append(stash | {"things": things})
    return Data.of({"all": stashes})


def _outside(form: Form, side: str) -> Point:
    """At the curb, or close behind the building."""
    frame, x = Frame(form["lot"], form["facing"]), Rect.around(form["own"]["corners"]).middle[0]
    y = frame.depth + 3 if side == "street" else plot_of(form, side).bottom
    return frame.outline([[x, y]])[0]


def _put(
    clause: Clause, named: dict[str, str], dresser: Dresser, near: Point | None
) -> list[Thing]:
    """A find is in the first piece that its words name. Anything else is drawn as that piece.

    Any other piece that they name is on it or beside it.
    """
    phrases = [word for word in named if not any(word in other for other in named.keys() - {word})]
    (word, piece), *others = [(word, named[word]) for word in phrases] or [("", "")]
    is_find = clause.piece in MARKS
    prop = Want(
        Clause(word, piece, "") if is_find else clause._replace(piece=piece or clause.piece)
    )
    prop.near = near
    if prop.clause.piece:
        dresser.set_down(prop, _SIZES)
    with_it = [Want(Clause(*other, ""), near, beside=prop) for other in others if other[1] != piece]
    for want in with_it:
        dresser.set_down(want, _SIZES)
    sign = Want(clause._replace(piece="find"), near, beside=prop if prop.placed else None)
    if is_find or not prop.placed:
        dresser.mark(sign)
    return [want.thing() for want in (prop, *with_it, sign) if want.placed]


def _stage(scene: Scene, dresser: Dresser, near: Point | None) -> list[Thing]:
    """A fire or a flood is damage to a room, which is the inside's own affair."""
    wants: dict[str, Want] = {}
    for key, written in scene.things.items():
        clause = dresser.furnishings.as_counted(written)
        want = wants[key] = Want(clause, near, beside=wants.get(clause.place))
        if clause.piece in FIGURES:
            dresser.stand(want, clause.number)
        elif clause.piece in MARKS:
            dresser.mark(want)
        elif clause.piece not in RUINS:
            dresser.set_down(want, _SIZES)
    return [want.thing() for want in wants.values() if want.placed]


def _room_for(site: Site, place: str) -> Stash:
    """The largest room of that sort that is in the key."""
    if place in OUTSIDE:
        return {"side": place, "level": 0, "room": 0, "things": []}

    def aptness(at: tuple[int, int]) -> tuple[float, ...]:
        level = site["levels"][at[0]]
        room = level["rooms"][at[1]]
        return (
            bool(room["number"]),
            level["sort"] == ("cellar" if place == "cellar" else "ground"),
            room["wet"] == (place == "wet"),
            not room["secret"],
            place != "back" or at[1] > 0,
            area_of(room["outline"]),
        )

    rooms = [(n, at) for n, level in enumerate(site["levels"]) for at in range(len(level["rooms"]))]
    level, room = max(rooms, key=aptness)
    return {"side": "", "level": level, "room": room, "things": []}


def _dresser(
    form: Form, site: Any, stash: Stash, earlier: list[Stash], furnishings: Furnishings
) -> Dresser:
    """Around all that stands there already."""
    side, level = stash["side"], site["levels"][stash["level"]]
    beside = [other["things"] for other in earlier if other | {"things": []} == stash]
    things: list[Thing] = [*chain(*beside), *site.get(side, ())]
    if side:
        plot = Frame(form["lot"], form["facing"]).box(plot_of(form, side))
        walls, space = [], FloorSpace(Rect(*plot).outline)
    else:
        walls = faces(level, stash["room"], form["walls"])
        space = floor_of(level, stash["room"], walls)
        space.fill(Rect.around([level["rooms"][stash["room"]]["spot"]]).grown(1.5))
    for piece in chain(form["grounds"], *(thing["pieces"] for thing in things)):
        space.fill(extent(piece))
    for way in site["ways"]:
        if way["level"] == stash["level"]:
            space.keep(Rect.about(way["at"], 7, 7))
    return Dresser(lambda: space, walls, furnishings, f"stash {len(earlier)}")
