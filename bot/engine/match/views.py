"""What may be shown of a match, to its players and in its channel. No racer's board is here."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from bot.engine.match.state import Attendance, Commit, Match, Mode, Phase, Seat
from bot.engine.names import Named, distinct


@dataclass(frozen=True, slots=True)
class SeatView:
    number: int
    user_id: int | None
    name: str
    attendance: Attendance
    locked: int
    misses: int
    hints: int
    pointing: int | str | None
    seconds: int | None
    """A finisher's time, with penalties."""
    place: int | None
    """Equal times share one. It can change until the race is over."""


@dataclass(frozen=True, slots=True)
class MatchView:
    id: int
    mode: Mode
    phase: Phase
    weekday: int
    slots: int
    penalty: int
    start: datetime | None
    seats: tuple[SeatView, ...]
    commits: tuple[Commit, ...]
    makers: tuple[tuple[str, str, int], ...]
    is_solved: bool
    has_sequel: bool
    code: str | None
    """Only once it is over."""
    you: int | None

    @property
    def is_race(self) -> bool:
        return self.mode is Mode.RACE

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def standings(self) -> list[SeatView]:
        """Finishers by time, then the rest by progress. Leavers who did nothing are left out."""
        shown = (s for s in self.seats if _takes_part(s, self.is_over))
        return sorted(shown, key=lambda s: (s.place or len(self.seats) + 1, -s.locked, s.misses))


def view_of(match: Match, you: int | None = None) -> MatchView:
    names = _told_apart(tuple(seat.name for seat in match.seats))
    times = [_time(match, seat) for seat in match.seats]
    ranking = sorted(time for time in times if time is not None)
    seats = (
        SeatView(
            *(number, seat.user_id, names[number], seat.attendance),
            *(seat.locked, seat.misses, seat.hints, seat.pointing),
            seconds=time,
            place=None if time is None else ranking.index(time) + 1,
        )
        for number, (seat, time) in enumerate(zip(match.seats, times, strict=True))
    )
    return MatchView(
        *(match.id, match.mode, match.phase, match.weekday, match.slots, match.penalty),
        start=match.start,
        seats=tuple(seats),
        commits=match.commits,
        makers=match.makers,
        is_solved=match.is_solved,
        has_sequel=match.sequel is not None,
        code=match.code if match.is_over else None,
        you=you,
    )


@lru_cache(maxsize=256)
def _told_apart(names: tuple[str, ...]) -> dict[int, str]:
    """Every move asks again, for each page."""
    return distinct(Named(number, name) for number, name in enumerate(names))


def _time(match: Match, seat: Seat) -> int | None:
    if not (seat.finished and match.start):
        return None
    taken = int((seat.finished - match.start).total_seconds())
    return taken + match.penalty * (seat.misses + seat.hints)


def _takes_part(seat: SeatView, is_over: bool) -> bool:
    if seat.attendance is Attendance.INVITED:
        return not is_over
    return seat.attendance is Attendance.HERE or bool(seat.locked or seat.misses or seat.hints)
