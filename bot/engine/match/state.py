"""A match as it is stored. It is JSON, so fields are only ever added, and with defaults."""

from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, ConfigDict

from bot.engine.daily.board import Board

MOST_PLAYERS = 25


class Mode(StrEnum):
    TOGETHER = "together"
    RACE = "race"


class Phase(StrEnum):
    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    OVER = "over"


class Attendance(StrEnum):
    INVITED = "invited"
    """They played the match before this one, and have not come yet."""
    HERE = "here"
    LEFT = "left"


class Seat(BaseModel):
    """One person's part. The rest of a match names it by position, so none moves once in play."""

    model_config = ConfigDict(frozen=True)

    user_id: int | None
    """None once they have been erased."""
    name: str
    attendance: Attendance = Attendance.HERE
    locked: int = 0
    misses: int = 0
    hints: int = 0
    finished: datetime | None = None
    pointing: int | str | None = None


class Commit(NamedTuple):
    seat: int
    chip: str
    room: str
    is_right: bool


class Match(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: int
    mode: Mode
    guild_id: int
    channel_id: int
    code: str
    """Its practice case's, a secret until the match is over."""
    weekday: int
    slots: int
    penalty: int
    """The seconds that a miss or a hint adds in a race."""
    starter: int | None
    phase: Phase
    seats: tuple[Seat, ...] = ()
    start: datetime | None = None
    """When its clues were first shown or, in the countdown, are to be."""
    ended: datetime | None = None
    sequel: int | None = None
    """The match that Another dealt."""
    barred: frozenset[str] = frozenset()
    """Keyed hashes of racers who were erased, and so could come back knowing the answer."""

    # Only a shared board has these.
    board: Board | None = None
    commits: tuple[Commit, ...] = ()
    makers: tuple[tuple[str, str, int], ...] = ()
    """A chip, a room that is still open to it, and the seat that last changed its mark there."""

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def seat_of(self, user_id: int | None) -> int | None:
        numbers = (n for n, seat in enumerate(self.seats) if seat.user_id == user_id)
        return None if user_id is None else next(numbers, None)

    def with_seat(self, number: int, **changes: Any) -> Self:
        seat = self.seats[number].model_copy(update=changes)
        return self.but(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def has_begun(self) -> bool:
        """Whether its players may see the case."""
        return self.start is not None and self.phase is not Phase.COUNTDOWN

    @property
    def is_solved(self) -> bool:
        return bool(self.board.solved if self.board else any(it.finished for it in self.seats))
