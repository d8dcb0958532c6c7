"""From a time as a host types it to the moments that it could mean.

dateutil reads dates and times of day, and pytimeparse2 lengths of time. Both refuse a word that
they do not know, where a more forgiving reader would take "tmrw 8pm" for today.
"""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import count
from typing import NamedTuple

import pytimeparse2
from dateutil import parser

from bot.engine.night.refusals import Reason, Refused, require
from bot.engine.night.timing.paces import DAY, FURTHEST_PLAN

LONGEST_TIME = 100
"""In characters."""

_WEEK = 7 * DAY
_DEFAULTS = (
    datetime.combine(date(2028, 1, 1), time(1)),
    datetime.combine(date(2032, 3, 11), time(2)),
)
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::[a-z])?>|(\d{10})")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SPELLINGS = {
    r"\bhalf an hour\b": "30 minutes",
    r"\ban hour and a half\b": "90 minutes",
    r"\ban?(?= (minute|hour|day|week))": "1",
    **{rf"\b{word}\b": str(number) for number, word in enumerate(_NUMBERS, 1)},
    r"\b(tmrw?|tomorow|tommorr?ow)\b": "tomorrow",
    r"\btonight\b": "today night",
    r"\b(noon|midday)\b": "12pm",
    r"\btues\b": "tue",
    r"\bthurs?\b": "thu",
    r"(?<=[\d ])([ap])\.m\b\.?": r"\1m",
    r"(?<=\d)([ap])\b": r"\1m",
    r"@": " at ",
    r"\b(this|the|from now|o['’]?clock)\b|,(?!\d)": " ",
}
_DAYS_AHEAD = re.compile(r"\b(?:today|tomorrow|yesterday|in (\d{1,3}) (day|week)s?)\b")
_PART_OF_DAY = re.compile(r"\b(?:in )?(morning|afternoon|evening|night)\b")
_DOTTED_TIME = re.compile(r"(?<![\d.])(\d\d?)\.(\d\d)(?=( ?[ap]m)?$| ?[ap]m)")
_DOTTED_DATE = re.compile(r"\b(\d\d?)\.(\d\d?)(?:\.(\d{4})|\.)?(?= )")
_BARE_HOUR = re.compile(
    r"(^|\bat |day |\b(?:mon|tue|wed|thu|fri|sat|sun) )(\d\d?)(?=$| on | [a-z]+day$)"
)
_HOURS_OR_HOUR = re.compile(r"([6-9]|1\d|2[0-3]) ?h")  # Nobody means two in the morning by "2h".
_DAWN = time(6)
_AM_BEFORE = {"morning": 12, "afternoon": 0, "evening": 1, "night": 5}
"""On a twelve-hour clock, with 12 as 0."""
_TWELVE_HOUR = re.compile(r"(?<![\d:])([1-9]|1[0-2]):\d\d(?![\d:]| ?[ap]m)")


class TimeReading(NamedTuple):
    moments: tuple[datetime, ...]
    """In UTC, the earliest first."""
    rolled_over: bool = False
    """What was typed has just passed, and these are the next like it."""

    @property
    def is_sure(self) -> bool:
        return len(self.moments) == 1 and not self.rolled_over


def read_time(typed: str, now: datetime, zone: tzinfo | None) -> TimeReading:
    """Raises `Refused` unless it could mean a moment that a night may be planned for."""
    require(len(typed) <= LONGEST_TIME, Reason.TIME_UNREADABLE)
    text = _tidied(typed)
    try:
        if stamp := _TIMESTAMP.fullmatch(text):
            return _within_reach({datetime.fromtimestamp(int(stamp[1] or stamp[2]), UTC)}, now)
        if (length := _length(text)) is not None:
            hour = _HOURS_OR_HOUR.fullmatch(text)
            also = _on_the_clock(f"{hour[1]:0>2}:00", now, zone).moments if hour else ()
            return _within_reach({now + length, *also}, now)
        return _on_the_clock(text, now, zone)
    except (ValueError, ArithmeticError):
        raise Refused(Reason.TIME_UNREADABLE) from None


def a_week_on(moment: datetime, now: datetime, zone: tzinfo) -> datetime:
    """The next that is still ahead, on the same weekday and time by the zone's clock."""
    weeks = (moment.astimezone(zone) + number * _WEEK for number in count(1))
    return next(each for each in weeks if each > now).astimezone(UTC)


def _tidied(typed: str) -> str:
    folded = unicodedata.normalize("NFKC", typed).casefold()
    text = " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())
    for spelling, usual in _SPELLINGS.items():
        text = re.sub(spelling, usual, text)
    return " ".join(text.split()).strip("\"'“”`!?.")


def _length(text: str) -> timedelta | None:
    amount = text.removeprefix("in ").removesuffix(" ago").replace(" and ", " ")
    # Without a unit at its end it is a time of day, such as 20:30 or 20h30.
    if not re.fullmatch(r"\d[^:]*[a-z]", amount) or (seconds := pytimeparse2.parse(amount)) is None:
        return None
    return timedelta(seconds=-seconds if text.endswith(" ago") else seconds)


def _on_the_clock(text: str, now: datetime, zone: tzinfo | None) -> TimeReading:
    today = now.astimezone(zone or UTC).date()
    ahead, part = _DAYS_AHEAD.search(text), _PART_OF_DAY.search(text)
    rest = _PART_OF_DAY.sub(" ", _DAYS_AHEAD.sub(" ", text, 1))
    rest = " ".join(word for word in rest.split() if word != "next")
    rest = _DOTTED_TIME.sub(r"\1:\2", rest)
    rest = _DOTTED_DATE.sub(lambda found: "/".join(filter(None, found.groups())), rest)
    rest = _BARE_HOUR.sub(r"\1\2:00", rest)
    require(rest or not text, Reason.TIME_MISSING)
    is_late = "midnight" in rest or (part is not None and part[1] in ("evening", "night"))
    rest = rest.replace("midnight", "12am")

    clock, offset = _time_of_day(rest)
    if (zone := offset or zone) is None:
        raise Refused(Reason.NO_ZONE)
    clocks = {clock}
    if _TWELVE_HOUR.search(rest):
        am, pm = (clock.replace(hour=clock.hour % 12 + half) for half in (0, 12))
        clocks = {am, pm} if part is None else {am if am.hour < _AM_BEFORE[part[1]] else pm}
    # "Friday midnight" and "Friday night at 1" fall on Saturday.
    overnight = DAY * (is_late and max(clocks) < _DAWN)
    is_tonight = ahead is None or ahead[0] == "today"
    if overnight and is_tonight and now.astimezone(zone).time() < max(clocks):
        today -= DAY  # The night that is under way began yesterday.

    def moments(days: set[date]) -> set[datetime]:
        # The hour that daylight saving repeats, or skips, has two readings.
        return {
            datetime.combine(day + overnight, each.replace(fold=fold), zone).astimezone(UTC)
            for day in days
            for each in clocks
            for fold in (0, 1)
        }

    if (dates := _dates(rest, today)) is not None:
        require(not ahead, Reason.TIME_UNREADABLE)
        return _within_reach(moments(dates), now)
    if ahead:
        named = {"yesterday": -1, "today": 0, "tomorrow": 1}.get(ahead[0])
        days = int(ahead[1]) * (7 if ahead[2] == "week" else 1) if named is None else named
        day = today + days * DAY
        require(_weekday_in(rest) in (None, day.weekday()), Reason.TIME_UNREADABLE)
        return _within_reach(moments({day}), now)
    day, period = today, DAY
    if (weekday := _weekday_in(rest)) is not None:
        day, period = today + (weekday - today.weekday()) % 7 * DAY, _WEEK
        if "next" in text.split():  # To some the coming one, to others the one of next week.
            next_weeks = today + (7 + weekday - today.weekday()) * DAY
            return _within_reach(moments({day, next_weeks} - {today}), now)
    if max(moments({day})) > now:
        return _within_reach(moments({day}), now)
    return _within_reach(moments({day + period}), now)._replace(rolled_over=True)


def _readings(text: str) -> list[tuple[datetime, datetime]]:
    """A pair for month first and one for day first, as far as each makes sense.

    dateutil fills what is left out from a default, so two defaults show what was typed.
    """
    pairs = []
    for day_first in (False,) if _is_iso(text) else (False, True):
        with suppress(parser.ParserError):
            one, other = (parser.parse(text, default=d, dayfirst=day_first) for d in _DEFAULTS)
            pairs.append((one, other))
    require(pairs, Reason.TIME_UNREADABLE)
    return pairs


def _time_of_day(text: str) -> tuple[time, tzinfo | None]:
    one, other = _readings(text)[0]
    require(one.hour == other.hour, Reason.TIME_MISSING)
    # Only an ISO date has an offset: "8:00-10:00" is no time ten hours west.
    require(one.tzinfo is None or _is_iso(text), Reason.TIME_UNREADABLE)
    return one.time(), one.tzinfo


def _dates(text: str, today: date) -> set[date] | None:
    """None if it names no date. 3/4 names two."""
    days = set()
    for one, other in _readings(text):
        if one.day != other.day:
            require(one.month != other.month and one.year != other.year, Reason.TIME_UNREADABLE)
            return None
        if one.month != other.month:
            coming = (today + ahead * DAY for ahead in count())
            days.add(next(day for day in coming if day.day == one.day))
            continue
        this_year = one.date() if one.year == other.year else one.date().replace(year=today.year)
        is_next_year = one.year != other.year and today - this_year > FURTHEST_PLAN
        days.add(this_year.replace(year=today.year + 1) if is_next_year else this_year)
    fitting = {day for day in days if _weekday_in(text) in (None, day.weekday())}
    require(fitting, Reason.WRONG_WEEKDAY)
    return fitting


def _is_iso(text: str) -> bool:
    return re.match(r"\d{4}[-/]", text) is not None


def _weekday_in(text: str) -> int | None:
    named = map(parser.parserinfo().weekday, re.findall(r"[a-z]+", text))
    return next((weekday for weekday in named if weekday is not None), None)


def _within_reach(moments: set[datetime], now: datetime) -> TimeReading:
    ahead = sorted(moment for moment in moments if moment > now)
    require(ahead, Reason.TIME_PAST)
    near = tuple(moment for moment in ahead if moment - now <= FURTHEST_PLAN)
    require(near, Reason.TIME_TOO_FAR)
    return TimeReading(near)
