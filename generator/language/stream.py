"""Random numbers that are the same on every machine and Python version."""

import os
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

# Bits kept in hand beyond what a draw needs: its bias is below one part in 2**64.
_SLACK = 64


def any_seed() -> str:
    return os.urandom(16).hex()


class Stream:
    """BLAKE2b in counter mode, keyed by any text."""

    __slots__ = ("_blocks", "_key", "_pool", "_span")

    def __init__(self, key: str) -> None:
        self._key = key.encode(errors="surrogatepass")
        self._blocks = 0
        self._pool = 0
        self._span = 1

    def below(self, bound: int) -> int:
        """A whole number from 0 to bound - 1."""
        while self._span < bound << _SLACK:
            self._blocks += 1
            block = blake2b(b"%d:%b" % (self._blocks, self._key)).digest()
            self._pool = self._pool << 512 | int.from_bytes(block)
            self._span <<= 512
        self._pool, drawn = divmod(self._pool, bound)
        self._span //= bound
        return drawn

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.below(65536) / 65535

    def chance(self, probability: float) -> bool:
        return self.below(65536) < probability * 65536

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, weights: Sequence[int]) -> int:
        """A position, each as likely as its weight."""
        drawn = self.below(sum(weights))
        position = 0
        while drawn >= weights[position]:
            drawn -= weights[position]
            position += 1
        return position

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]
