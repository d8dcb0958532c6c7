"""The one kind of clock: the time that is left, running or paused."""

from dataclasses import dataclass
from datetime import datetime, timedelta


@dataclass(frozen=True, slots=True)
class Clock:
    left: timedelta
    running_since: datetime | None
    """When that much was left. None while it is paused."""

    @property
    def runs_out_at(self) -> datetime | None:
        return self.running_since + self.left if self.running_since else None

    def left_at(self, now: datetime) -> timedelta:
        return self.left - max(now - (self.running_since or now), timedelta())

    def paused(self, at: datetime) -> "Clock":
        """`at` may be in the past. A clock that has started since gets all its time back."""
        return Clock(self.left_at(at), None)

    def resumed(self, now: datetime) -> "Clock":
        return Clock(self.left, self.running_since or now)


def has_run_out(clock: Clock | None, by: datetime) -> bool:
    end = clock.runs_out_at if clock else None
    return end is not None and end <= by
