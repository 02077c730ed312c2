"""Choosing a row: by dice, by weight, without repeats, or by its place in a batch."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from typing import TYPE_CHECKING

from generator.engine.cells import Work, constant
from generator.errors import RuinwrightError, did_you_mean
from generator.language import odds, syntax
from generator.language.plain import is_plain
from generator.language.stream import Stream
from generator.language.values import describe
from generator.packs.describe import wording
from generator.packs.model import Formula, Row, Table, Use, same, spelling
from generator.packs.rows import conjuncts
from generator.scenario.tree import Value

if TYPE_CHECKING:
    from generator.engine.scope import Scope

# How often dice with unknown odds are thrown in search of a row that is allowed.
_TRIES = 1000


@dataclass(slots=True)
class Draw:
    """What the caller asks of a roll. It is handed on to any table that a row rolls."""

    forced: dict[str, Work]
    taken: set[object] | None = None
    total: Value = None
    place_in_batch: int | None = None
    within: "Draw | None" = None

    @property
    def is_plain(self) -> bool:
        return self.taken is None and self.place_in_batch is None


class NoRowError(RuinwrightError):
    """No row fits. A table that handed the draw on may try another of its own."""

    draw: Draw


def roll(table: Table, scope: "Scope", draw: Draw) -> Value:
    rows = _fitting(table, scope, draw)
    fitting = len(rows)
    while True:
        row = _choose(table, rows, scope, draw) if rows else None
        if row is None:
            raise _no_row(table, fitting, draw)
        try:
            return _result(table, row, scope, draw)
        except NoRowError as error:
            if error.draw.within is not draw or draw.total is not None:
                raise
            rows = [other for other in rows if other is not row]
            if not rows or _is_lookup(table):
                error.draw = draw
                raise


def _fitting(table: Table, scope: "Scope", draw: Draw) -> list[Row]:
    rows = table.all_rows
    if table.conditional and draw.total is None:
        known: dict[syntax.Expression, bool] = {}
        rows = [row for row in rows if row.when is None or _holds(row.when, scope, known)]
    for name, work in list(draw.forced.items()):
        if table.selects_by(name) and any(name in row.constants for row in rows):
            wanted = work(scope.cell)
            draw.forced[name] = constant(wanted)
            matching = [row for row in rows if same(row.constants.get(name, wanted), wanted)]
            if not matching and not draw.within:
                values = list(dict.fromkeys(spelling(row.constants[name]) for row in rows))
                hint = did_you_mean(spelling(wanted), values, f"It has: {', '.join(values[:30])}.")
                raise RuinwrightError(f"no row of {table.name} has {name} {spelling(wanted)}", hint)
            rows = matching
    return rows


def _holds(when: Formula, scope: "Scope", known: dict[syntax.Expression, bool]) -> bool:
    for test in conjuncts(when.expression):
        holds = known.get(test)
        if holds is None:
            holds = bool(scope.evaluate(Formula(when.source, test, when.written)))
            if isinstance(test, syntax.Tag):
                known[test] = holds
        if not holds:
            return False
    return True


def _choose(table: Table, rows: list[Row], scope: "Scope", draw: Draw) -> Row | None:
    if draw.total is not None:
        return row_for(table, draw.total, typed=True)
    if table.roll and len(rows) == len(table.all_rows) and draw.is_plain and not table.deck:
        return _by_dice(table, rows, scope)
    luck, cell = scope.cell.run.luck, scope.cell
    settled = _is_lookup(table) or (len(rows) == 1 and not table.deck)
    row = None if settled else luck.recall(cell, table.id, rows, _label)
    row = row or _draw(table, rows, scope, draw)
    if row and not settled:
        luck.note(cell, table.id, row, _label)
    return row


@lru_cache(maxsize=8192)
def _label(row: Row) -> str:
    """A row is known by what it says, so that it is found again after others are added."""
    return blake2b(wording(row.result).encode(), digest_size=4).hexdigest()


def _draw(table: Table, rows: list[Row], scope: "Scope", draw: Draw) -> Row | None:
    run = scope.cell.run
    if draw.place_in_batch is not None:
        return _dealt_in_batch(table, rows, run.luck.seed, draw.place_in_batch)
    if draw.taken is not None:
        rows = [row for row in rows if row.identity not in draw.taken]
    if table.deck:
        dealt = run.dealt.setdefault(table.id, set())
        if all(row.identity in dealt for row in rows) and draw.taken is not dealt:
            dealt -= {row.identity for row in rows}
        rows = [row for row in rows if row.identity not in dealt]
    if (table.deck or draw.taken is not None) and not _is_lookup(table):
        rows = run.luck.unclaimed(table.id, rows, _label) or rows
    if not rows:
        return None
    if table.roll:
        return _by_dice(table, rows, scope)
    weights = table.weights if rows is table.rows else [row.weight for row in rows]
    return rows[run.luck.position(scope.cell, weights)]


def _by_dice(table: Table, rows: list[Row], scope: "Scope") -> Row | None:
    assert table.roll
    luck = scope.cell.run.luck
    if len(rows) == len(table.all_rows):
        return row_for(table, luck.table_roll(table, scope))
    if _has_known_odds(table.roll):
        weights = row_weights(table)
        return rows[luck.position(scope.cell, [weights[row] for row in rows])]
    for _ in range(_TRIES):
        before = len(scope.cell.rolls)
        row = row_for(table, luck.table_roll(table, scope))
        if row in rows:
            return row
        if len(scope.cell.rolls) == before:
            break
    return None


def _has_known_odds(roll: Formula) -> bool:
    return is_plain(roll.expression) and not odds.explodes(roll.expression)


def _is_lookup(table: Table) -> bool:
    """Whether the row is settled by a value, with no dice to throw again."""
    return table.roll is not None and isinstance(table.roll.expression, syntax.Name | syntax.Field)


@lru_cache(maxsize=64)
def row_weights(table: Table) -> Counter[Row]:
    """The weight of each row under plain dice."""
    assert table.roll
    weights: Counter[Row] = Counter()
    for total, weight in odds.weights(table.roll.expression).items():
        weights[row_for(table, total)] += weight
    return weights


def row_for(table: Table, total: Value, *, typed: bool = False) -> Row:
    """The row that a total gives. One `typed` by the user must be a total that can come up."""
    if table.roll is None:
        return _listed_row(table, total)
    if typed and _has_known_odds(table.roll) and total not in odds.reach(table.roll.expression):
        raise RuinwrightError(f"{table.die} cannot roll {spelling(total)}")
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


def _listed_row(table: Table, total: Value) -> Row:
    left = total if type(total) is int and total > 0 else None
    for row in table.rows:
        if left is not None and (left := left - row.weight) <= 0:
            return row
    raise RuinwrightError(f"{table.die} cannot roll {spelling(total)}")


def _dealt_in_batch(table: Table, rows: list[Row], seed: str, place: int) -> Row:
    """A spent pile is dealt again in the same order, which keeps repeats farthest apart."""
    stream = Stream(f"{seed}\0batch\0{table.id}")
    piles: dict[str, list[Row]] = {}
    for row in stream.shuffled(rows):
        piles.setdefault(spelling(row.constants.get(table.deal)), []).append(row)
    turn, seat = divmod(place, len(piles))
    pile = list(piles.values())[seat]
    return pile[turn % len(pile)]


def _result(table: Table, row: Row, scope: "Scope", draw: Draw) -> Value:
    run, result = scope.cell.run, _as_use(row, scope)
    scope.cell.rolls.append({"table": table.id, "row": row.label, "at": str(row.source)})
    if not (isinstance(result, Use) and isinstance(run.catalog.target(result), Table)):
        if draw.taken is not None:
            draw.taken.add(row.identity)
        if table.deck:
            run.dealt.setdefault(table.id, set()).add(row.identity)
    if not isinstance(result, Use):
        return scope.evaluate(row.result)
    # A column that matched keeps the row's own spelling.
    for name in draw.forced.keys() & row.constants.keys():
        if table.selects_by(name):
            draw.forced[name] = constant(row.constants[name])
    try:
        return scope.use(result, draw)
    except RuinwrightError as fault:
        raise fault.at(row.source) from None


def _as_use(row: Row, scope: "Scope") -> object:
    """A row that is only `${table}` rolls that table just as `use` does."""
    result = row.result
    if isinstance(result, Formula) and isinstance(result.expression, syntax.Name):
        name = result.expression.name
        if name != "this" and not scope.find(name):
            return Use(result.source, name)
    return result


def _no_row(table: Table, fitting: int, draw: Draw) -> NoRowError:
    if fitting and draw.taken is not None:
        error = NoRowError(
            f"not enough rows for unique draws: {table.name} has {fitting} to draw from, "
            f"and draw {len(draw.taken) + 1} needs another",
            "Draw fewer, add rows, or drop unique.",
        )
    else:
        error = NoRowError(f"no row of {table.name} fits here", "Add a row without a when.")
    error.draw = draw
    return error
