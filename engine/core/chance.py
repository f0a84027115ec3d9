"""Random numbers derived from a secret seed and a counter, so that a save replays exactly."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")

# One hash holds 512 bits. Refilling while 64 are left keeps the modulo bias out of reach.
_RESERVE = 1 << 64


class Chance(Struct):
    """A cryptographic stream: seeing any number of outcomes says nothing about the next."""

    seed: str
    counter: int = 0

    def below(self, limit: int) -> int:
        return self._next() % limit

    def pick(self, among: Sequence[T]) -> T:
        return among[self.below(len(among))]

    def shuffled(self, things: Sequence[T]) -> list[T]:
        result = list(things)
        pool = 0
        for last in range(len(result) - 1, 0, -1):
            if pool < _RESERVE:
                pool = self._next()
            pool, other = divmod(pool, last + 1)
            result[last], result[other] = result[other], result[last]
        return result

    def _next(self) -> int:
        self.counter += 1
        return int.from_bytes(blake2b(f"{self.seed}:{self.counter}".encode()).digest())
