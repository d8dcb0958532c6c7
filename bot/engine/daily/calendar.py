"""Which case belongs to which moment. A day is a date in New York."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

ZONE = ZoneInfo("America/New_York")
FIRST_DAY = date(2025, 1, 1)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_GRACE = timedelta(hours=1)


def case_day(now: datetime) -> date:
    return now.astimezone(ZONE).date()


def case_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def day_of(number: int) -> date:
    return FIRST_DAY + timedelta(days=number - 1)


def number_at(now: datetime) -> int:
    return case_number(case_day(now))


def opens(number: int) -> datetime:
    """In UTC, where subtracting two times is not fooled by daylight saving."""
    return datetime.combine(day_of(number), time(), ZONE).astimezone(UTC)


def closes(number: int) -> datetime:
    """The last moment at which a solve can count: an hour into the next day."""
    return opens(number + 1) + _GRACE
