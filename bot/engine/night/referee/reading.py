"""A text as it is searched. It is kept small, as a case has some thousands."""

from functools import lru_cache
from typing import NamedTuple

from bot.engine.night.referee.times_of_day import TimeRange, clock_times
from bot.engine.night.referee.words import read


class Reading(NamedTuple):
    stems: tuple[str, ...]
    """Of the words that carry meaning."""
    phrasing: str
    """The stems of all its words, each between spaces."""
    times: tuple[TimeRange, ...]


@lru_cache(maxsize=16384)
def reading(text: str) -> Reading:
    words = read(text)
    phrasing = " ".join(word.stem for word in words)
    stems = tuple(word.stem for word in words if word.content)
    return Reading(stems, f" {phrasing} ", clock_times(text)[0])
