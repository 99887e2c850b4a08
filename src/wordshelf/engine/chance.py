"""Random numbers that stay the same on every machine and in every Python."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Chance:
    """SplitMix64, seeded from any mix of numbers and labels: `Chance(seed, "deal")`."""

    def __init__(self, *seed: int | str) -> None:
        text = "/".join(str(part) for part in seed).encode(errors="replace")
        self._state = int.from_bytes(hashlib.blake2b(text, digest_size=8).digest(), "big")

    def _next(self) -> int:
        self._state = value = (self._state + 0x9E3779B97F4A7C15) & _MASK
        value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        value = (value ^ value >> 27) * 0x94D049BB133111EB & _MASK
        return value ^ value >> 31

    def seed(self) -> int:
        """A seed for later use, small enough for any reader of JSON."""
        return self._next() >> 11

    def below(self, limit: int) -> int:
        return self._next() * limit >> 64

    def fraction(self) -> float:
        return self.seed() / (1 << 53)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile
