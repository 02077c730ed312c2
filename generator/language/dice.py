"""A handful of like dice, and how it is thrown and read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator import limits
from generator.errors import LimitError, RuinwrightError
from generator.language.stream import Stream

D66 = tuple(tens * 10 + ones for tens in range(1, 7) for ones in range(1, 7))
FUDGE = (-1, 0, 1)
TWO_DIGITS = range(100)


class Target(NamedTuple):
    """The faces from low to high, such as `>=5`."""

    low: int
    high: int

    def holds(self, face: int) -> bool:
        return self.low <= face <= self.high


class Keep(NamedTuple):
    """`kh`, `kl`, `dh` or `dl`, and how many."""

    rule: str
    number: int


@dataclass(frozen=True, slots=True)
class Modifiers:
    keep: Keep | None = None
    explode: bool = False
    reroll: Target | None = None
    reroll_once: bool = False
    successes: Target | None = None


PLAIN = Modifiers()


@dataclass(frozen=True, slots=True)
class Dice:
    count: int
    faces: Sequence[int]
    modifiers: Modifiers = PLAIN

    def __post_init__(self) -> None:
        if self.count > limits.DICE:
            raise too_many_dice()
        if self.count < 0:
            raise RuinwrightError(
                f"cannot roll {self.count} dice", "Use max(0, ...) for the count."
            )
        if not self.faces:
            raise RuinwrightError("a die needs at least one side")
        low, high = self.faces[0], self.faces[-1]
        reroll = self.modifiers.reroll
        if reroll and not self.modifiers.reroll_once and reroll.holds(low) and reroll.holds(high):
            raise RuinwrightError("every face of this die is rerolled, so it would never stop")
        if self.modifiers.explode and low == high:
            raise RuinwrightError("a die with one face would explode for ever")

    def throw(self, stream: Stream) -> list[int]:
        """The faces that count, after rerolls, explosions and dropping."""
        faces, sides, modifiers = self.faces, len(self.faces), self.modifiers
        if modifiers is PLAIN:
            return [faces[stream.below(sides)] for _ in range(self.count)]
        shown: list[int] = []
        wanted, rerolled = self.count, False
        for _ in range(limits.DICE + 1):
            if len(shown) == wanted:
                return self.kept(shown)
            face = faces[stream.below(sides)]
            spent = rerolled and modifiers.reroll_once
            rerolled = bool(modifiers.reroll and modifiers.reroll.holds(face) and not spent)
            if not rerolled:
                shown.append(face)
                wanted += modifiers.explode and face == faces[-1]
        raise too_many_dice()

    def kept(self, shown: list[int]) -> list[int]:
        if not self.modifiers.keep:
            return shown
        best_first = sorted(shown, reverse=self.keeps_highest)
        return best_first[: self.kept_count(len(shown))]

    @property
    def keeps_highest(self) -> bool:
        return self.modifiers.keep is None or self.modifiers.keep.rule in ("kh", "dl")

    def kept_count(self, thrown: int) -> int:
        keep = self.modifiers.keep
        if keep is None:
            return thrown
        return min(keep.number, thrown) if keep.rule[0] == "k" else max(0, thrown - keep.number)

    def total(self, shown: Sequence[int]) -> int:
        successes = self.modifiers.successes
        return sum(map(successes.holds, shown)) if successes else sum(shown)


def too_many_dice() -> LimitError:
    return LimitError(f"a roll may use at most {limits.DICE:,} dice", "Roll fewer.")
