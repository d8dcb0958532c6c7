"""What solved cases add up to: streaks, statistics and ranks."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from statistics import median_low
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from bot.engine.daily.board import Board, is_flawless
from bot.engine.daily.calendar import closes, day_of, number_at


@dataclass(frozen=True, slots=True)
class Result:
    number: int
    misses: int
    hints: int
    seconds: int
    ranked: bool

    @property
    def flawless(self) -> bool:
        return is_flawless(self.misses, self.hints)


class Unranked(Enum):
    REPLAY = auto()
    LATE = auto()


def why_unranked(number: int, board: Board) -> Unranked | None:
    """Why a daily does not count for streaks and ranks, or would not if it were solved now."""
    if board.replay:
        return Unranked.REPLAY
    in_time = number_at(board.opened) == number and board.touched <= closes(number)
    return None if in_time else Unranked.LATE


def result_of(number: int, board: Board) -> Result:
    ranked = board.solved is not None and why_unranked(number, board) is None
    return Result(number, len(board.missed), len(board.hinted), board.seconds, ranked)


class Tally(NamedTuple):
    solved: int = 0
    flawless: int = 0
    hints: int = 0
    misses: int = 0

    @property
    def merit(self) -> tuple[int, int, int, int]:
        """Lower is better. Time has no part: the clues are public before a board is opened."""
        return (-self.solved, -self.flawless, self.hints, self.misses)


class WeekdayRecord(NamedTuple):
    weekday: int
    tally: Tally
    median_seconds: int
    best_seconds: int


class Record(BaseModel):
    """Stored as JSON, so fields are only ever added, and with defaults."""

    model_config = ConfigDict(frozen=True)

    total: Tally = Tally()
    ranked: Tally = Tally()
    weekdays: tuple[WeekdayRecord, ...] = ()
    best_streak: int = 0
    last_streak: int = 0
    last_ranked: int = 0

    def streak(self, today: int) -> int:
        """A streak stands until a whole day has gone by without its case."""
        return self.last_streak if self.last_ranked >= today - 1 else 0


def summarise(results: Sequence[Result]) -> Record:
    ranked = [result for result in results if result.ranked]
    numbers = {result.number for result in ranked}
    by_weekday: dict[int, list[Result]] = {}
    for result in results:
        by_weekday.setdefault(day_of(result.number).weekday(), []).append(result)
    return Record(
        total=_tally(results),
        ranked=_tally(ranked),
        weekdays=tuple(_weekday_record(*entry) for entry in sorted(by_weekday.items())),
        best_streak=max((run_to(n, numbers) for n in numbers if n + 1 not in numbers), default=0),
        last_streak=run_to(max(numbers, default=0), numbers),
        last_ranked=max(numbers, default=0),
    )


def run_to(last: int, numbers: Collection[int]) -> int:
    """How many consecutive case numbers end at `last`."""
    length = 0
    while last - length in numbers:
        length += 1
    return length


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    ALL_TIME = "all"

    def first_number(self, today: int) -> int:
        """A week begins on Monday, as the cases' difficulty does."""
        if self is Period.WEEK:
            return today - day_of(today).weekday()
        return today if self is Period.TODAY else 1


class Entrant(NamedTuple):
    user_id: int
    name: str
    tally: Tally


def rank(entrants: Iterable[Entrant]) -> list[tuple[int, Entrant]]:
    """Best first. Equals share a place and stand in the order of their names."""
    ordered = sorted(entrants, key=lambda e: (e.tally.merit, e.name.casefold(), e.user_id))
    places: dict[Tally, int] = {}
    return [(places.setdefault(e.tally, place), e) for place, e in enumerate(ordered, 1)]


def _tally(results: Sequence[Result]) -> Tally:
    return Tally(
        solved=len(results),
        flawless=sum(result.flawless for result in results),
        hints=sum(result.hints for result in results),
        misses=sum(result.misses for result in results),
    )


def _weekday_record(weekday: int, results: Sequence[Result]) -> WeekdayRecord:
    times = [result.seconds for result in results]
    return WeekdayRecord(weekday, _tally(results), median_low(times), min(times))
