"""Choosing a row: by dice, by weight, without repeats, or by its place in a batch."""

from collections import Counter
from functools import lru_cache

from generator.engine.cells import Cell, Reads, handed_over
from generator.engine.names import Ask, Place
from generator.errors import RuinwrightError, TypedError, did_you_mean
from generator.language import odds, syntax
from generator.language.plain import is_plain
from generator.language.stream import Stream
from generator.language.values import describe
from generator.packs.describe import row_id
from generator.packs.model import Formula, Row, Table, Use, same
from generator.packs.rows import conjuncts
from generator.scenario.tree import Value, spelling

# How often dice with unknown odds are thrown in search of a row that is allowed.
_TRIES = 1000

# The tests of the rows' conditions that have been made, each with what it read.
_Tests = dict[syntax.Expression, tuple[bool, Reads]]


class NoRowError(RuinwrightError):
    """No row fits. A table that handed the roll on may try another of its own."""

    ask: Ask | None = None


class UnfitRowError(TypedError):
    """The row that real dice chose is not one that could have come up."""


def roll(table: Table, place: Place, ask: Ask) -> Value:
    tests: _Tests = {}
    dictated = place.run.dictate and place.run.dictate(table, place)
    rows = _fitting(table, place, ask, tests)
    if dictated:
        if dictated not in rows:
            raise UnfitRowError("that row does not fit these settings", "Roll again.")
        return _result(table, dictated, place, ask)
    fitting, way = len(rows), place.way
    while True:
        row = _choose(table, rows, place, ask) if rows else None
        if row is None:
            raise _no_row(table, fitting, ask)
        # The choice rests on its own condition alone, and stands for as long as that holds.
        for test in conjuncts(row.when.expression) if row.when and tests else ():
            place.cell.reads |= tests[test][1]
        place.way = (*way, row_id(row)) if place.run.luck.keeps_draws else way
        try:
            return _result(table, row, place, ask)
        except NoRowError as error:
            if not (error.ask and error.ask.within is ask):
                raise
            rows = [other for other in rows if other is not row]
            if not rows or is_lookup(table):
                error.ask = ask
                raise


def _fitting(table: Table, place: Place, ask: Ask, tests: _Tests) -> list[Row]:
    rows, cell = table.all_rows, place.cell
    if table.conditional:
        rows = [row for row in rows if row.when is None or _holds(row.when, place, tests)]
    for name, work in list(ask.forced.items()):
        if table.selects_by(name) and any(name in row.constants for row in rows):
            wanted = Cell(place.run, cell, cell.address, f"={name}", work).read()
            ask.forced[name] = handed_over(wanted, cell)
            matching = [row for row in rows if same(row.constants.get(name, wanted), wanted)]
            if not matching and not ask.within:
                values = list(dict.fromkeys(spelling(row.constants[name]) for row in rows))
                hint = did_you_mean(spelling(wanted), values, f"It has: {', '.join(values[:30])}.")
                raise NoRowError(f"no row of {table.name} has {name} {spelling(wanted)}", hint)
            rows = matching
    return rows


def _holds(when: Formula, place: Place, tests: _Tests) -> bool:
    for test in conjuncts(when.expression):
        if test not in tests or not isinstance(test, syntax.Tag):
            with place.cell.reading_aside() as reads:
                tests[test] = place.holds(Formula(when.source, test, when.written)), reads
        if not tests[test][0]:
            return False
    return True


def _choose(table: Table, rows: list[Row], place: Place, ask: Ask) -> Row | None:
    luck, cell = place.run.luck, place.cell
    may_repeat = ask.is_plain and not table.deck
    if is_lookup(table) or (len(rows) == 1 and may_repeat and not table.roll):
        return _draw(table, rows, place, ask)
    if table.roll and len(rows) == len(table.all_rows) and may_repeat:
        row = _by_dice(table, rows, place)
    else:
        row = luck.recall(cell, table.id, rows, row_id) or _draw(table, rows, place, ask)
    if row:
        luck.note(cell, table.id, row, row_id)
    return row


def _draw(table: Table, rows: list[Row], place: Place, ask: Ask) -> Row | None:
    luck = place.run.luck
    if asked := [row for row in luck.favorites(place.cell) if row in rows]:
        rows = [row for row in rows if row in asked]
    if ask.place_in_batch is not None:
        return _dealt_in_batch(table, _foremost(table, rows), luck.seed, ask.place_in_batch)
    if ask.pile or table.deck:
        rows = _undealt(table, rows, place, ask)
    if not rows:
        return None
    if table.roll:
        return _by_dice(table, _longest_unseen(table, rows, place), place)
    while True:
        among = _foremost(table, _longest_unseen(table, rows, place))
        weights = table.weights if among is table.rows else [row.weight for row in among]
        row = among[luck.position(place.cell, weights)]
        if len(rows) == 1 or row.always or not place.run.clashes.with_others(row):
            return row
        rows = [other for other in rows if other is not row]


def _foremost(table: Table, rows: list[Row]) -> list[Row]:
    return [row for row in table.always if row in rows] or rows


def _longest_unseen(table: Table, rows: list[Row], place: Place) -> list[Row]:
    """In a batch that deals its decks on, those that no number has had, or none for longest."""
    if not (last_seen := place.run.dealt_earlier.get(table.id)):
        return rows
    oldest = min(last_seen.get(row.identity, 0) for row in rows)
    return [row for row in rows if last_seen.get(row.identity, 0) == oldest]


def _undealt(table: Table, rows: list[Row], place: Place, ask: Ask) -> list[Row]:
    """A pile that is spent gives nothing, and a deck that is spent is shuffled."""
    luck = place.run.luck

    def left(rows: list[Row], taken: set[object], within: str) -> list[Row]:
        rows = [row for row in rows if row.identity not in taken] if taken else rows
        if is_lookup(table):
            return rows
        spare = luck.spare(place.cell, table.id, rows, row_id, within)
        if spare is rows:
            return rows
        # A row that only hands the roll on is never used up.
        free = set(spare)
        return [r for r in rows if r.identity not in taken and (r in free or _hands_on(r, place))]

    if ask.pile:
        rows = left(rows, ask.pile.taken, ask.pile.path)
    if table.deck:
        dealt = place.run.dealt.setdefault(table.id, set())
        if undealt := left(rows, dealt, ""):
            return undealt
        dealt -= {row.identity for row in rows}
    return rows


def _by_dice(table: Table, rows: list[Row], place: Place) -> Row | None:
    dice, luck = table.roll, place.run.luck
    assert dice
    if len(rows) < len(table.all_rows) and _has_known_odds(dice):
        weights = row_weights(table)
        return rows[luck.position(place.cell, [weights[row] for row in rows])]
    for _ in range(_TRIES):
        row = row_for(table, luck.table_roll(place.cell, table, lambda: place.evaluate(dice)))
        if len(rows) == len(table.all_rows) or row in rows:
            return row
    return None


def _has_known_odds(roll: Formula) -> bool:
    return is_plain(roll.expression) and not odds.explodes(roll.expression)


@lru_cache(maxsize=1024)
def is_lookup(table: Table) -> bool:
    """Whether the row is settled by a value, with no dice to throw again."""
    parts = table.roll.expression.walk() if table.roll else None
    return parts is not None and not any(isinstance(part, syntax.Roll) for part in parts)


@lru_cache(maxsize=64)
def row_weights(table: Table) -> Counter[Row]:
    """The weight of each row under plain dice."""
    assert table.roll
    weights: Counter[Row] = Counter()
    for total, weight in odds.weights(table.roll.expression).items():
        weights[row_for(table, total)] += weight
    return weights


def row_for(table: Table, total: Value) -> Row:
    assert table.roll
    if type(total) is int and (spans := table.spans):
        if row := table.row_at(total):
            return row
        if table.clamp and not table.otherwise and not spans[0][0] <= total <= spans[-1][1]:
            return spans[0 if total < spans[0][0] else -1][2]
    row = next((row for row in table.rows if row.keys and row.keys.holds(total)), table.otherwise)
    if row is None:
        hint = did_you_mean(str(total), [row.label for row in table.rows], "Add a row, or an else.")
        message = f"{table.name} has no row for {describe(total)}"
        raise RuinwrightError(message, hint, table.roll.source)
    return row


def _dealt_in_batch(table: Table, rows: list[Row], seed: str, place: int) -> Row:
    """A spent pile is dealt again in the same order, which keeps repeats farthest apart."""
    stream = Stream(f"{seed}\0batch\0{table.id}")
    piles: dict[str, list[Row]] = {}
    for row in stream.shuffled(rows):
        piles.setdefault(spelling(row.constants.get(table.deal)), []).append(row)
    turn, seat = divmod(place, len(piles))
    pile = list(piles.values())[seat]
    return pile[turn % len(pile)]


def _result(table: Table, row: Row, place: Place, ask: Ask) -> Value:
    if (ask.pile or table.deck) and not _hands_on(row, place):
        if ask.pile:
            ask.pile.taken.add(row.identity)
        if table.deck:
            place.run.dealt.setdefault(table.id, set()).add(row.identity)
    place.run.clashes.add(row)
    use, place.cell.source = _as_use(row, place), row.source
    if use is None:
        return place.evaluate(row.result)
    # A column that matched keeps the row's own spelling.
    for name in ask.forced.keys() & row.constants.keys():
        if table.selects_by(name):
            ask.forced[name] = handed_over(row.constants[name], place.cell)
    try:
        return place.use(use, ask)
    except RuinwrightError as fault:
        raise fault.at(row.source) from None


def _as_use(row: Row, place: Place) -> Use | None:
    """A row that is only `${table}` rolls that table just as `use` does."""
    result = row.result
    if isinstance(result, Formula) and isinstance(result.expression, syntax.Name):
        name = result.expression.name
        if name != "this" and not place.find(name):
            return Use(result.source, name)
    return result if isinstance(result, Use) else None


def _hands_on(row: Row, place: Place) -> bool:
    use = _as_use(row, place)
    return use is not None and isinstance(place.run.catalog.target(use), Table)


def _no_row(table: Table, fitting: int, ask: Ask) -> NoRowError:
    if fitting and ask.pile:
        error = NoRowError(
            f"not enough rows for unique draws: {table.name} has {fitting} to draw from, "
            f"and draw {len(ask.pile.taken) + 1} needs another",
            "Draw fewer, add rows, or drop unique.",
        )
    else:
        error = NoRowError(f"no row of {table.name} fits here", "Add a row without a when.")
    error.ask = ask
    return error
