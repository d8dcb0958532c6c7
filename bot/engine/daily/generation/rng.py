"""Random choices that come out the same on every machine and Python version."""

import hashlib
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """Python promises a stable sequence only for `random()`, so all else is built on that."""

    def __init__(self, seed: str) -> None:
        digest = hashlib.sha256(seed.encode(errors="surrogatepass")).digest()
        self._random = random.Random(int.from_bytes(digest, "big")).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._random() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())
