"""Chooses among written variants and fills their slots."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from bot.engine.daily.generation.rng import Rng

T = TypeVar("T")

_CLOCK = dict(enumerate(("six", "seven", "eight", "nine", "ten", "eleven", "midnight"), 18))


class Rota:
    """Takes variants in turn, so that neither one case nor the next few repeat themselves."""

    def __init__(self, seed: str, turn: int) -> None:
        self._seed, self._turn = seed, turn
        self._taken: Counter[str] = Counter()

    def next(self, name: str, variants: Sequence[T]) -> T:
        order = Rng(f"{self._seed}/{name}").shuffled(variants)
        self._taken[name] += 1
        return order[(self._turn + self._taken[name]) % len(order)]

    def share(self, variants: Sequence[T], turns: int) -> Sequence[T]:
        """This turn's part of the variants, none of which comes back within `turns` turns."""
        return variants[self._turn % turns :: turns]


def fill(template: str, slots: Mapping[str, str]) -> str:
    """`{Room}` is `{room}` with a capital letter."""
    capitals = {capital(name): capital(value) for name, value in slots.items()}
    return template.format_map({**slots, **capitals})


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def spoken_time(hour: int) -> str:
    return _CLOCK[hour]
