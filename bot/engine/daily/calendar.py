"""Which case belongs to which moment. A day is a date in New York."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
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


def posted_at(number: int, hour: int, zone: tzinfo) -> datetime:
    """The first time that it is this hour in the zone while the case is the day's.

    A change of the clocks can leave a day without it, and that case is posted as it opens.
    """
    start, end = opens(number), opens(number + 1)
    days = (start.astimezone(zone).date() + timedelta(days=ahead) for ahead in (0, 1))
    times = (datetime.combine(day, time(hour), zone).astimezone(UTC) for day in days)
    return next((when for when in times if start <= when < end), start)


def closes(number: int) -> datetime:
    """The last moment at which a solve can count: an hour into the next day."""
    return opens(number + 1) + _GRACE
