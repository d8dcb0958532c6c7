"""From a time as a host types it to the moments that it could mean."""

import re
from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime, time, timedelta
from itertools import count
from typing import NamedTuple

from bot.engine.night.refusals import Reason, Refused, require
from bot.engine.night.timing.paces import DAY, FURTHEST_PLAN
from bot.engine.typed.time_phrase import AMOUNT, CLOCK, Part, split
from bot.engine.typed.written_dates import read_date, read_weekday
from bot.engine.typed.zones import OFFSET, Meaning, find_offset, find_zones, zone_of

LONGEST_TIME = 100
"""In characters."""

_WEEK = 7 * DAY
_HOUR = timedelta(hours=1)
_UNITS = {"w": _WEEK, "d": DAY, "h": _HOUR, "m": timedelta(minutes=1)}
_DAYS_AHEAD = {"yesterday": -1, "today": 0, "tomorrow": 1, "day after tomorrow": 2}
_HOURS_OF = {
    "morning": range(12),
    "afternoon": range(12, 19),
    "evening": range(15, 25),
    "night": range(17, 30),
}
"""Counted from the start of the day, so that "Friday night at 1" is Friday's 25th hour."""
_STILL_UP = 4
"""Before this hour, some say "tomorrow" of the day that has just begun."""

Parts = Mapping[Part, str]


class Start(NamedTuple):
    at: datetime
    """In UTC."""
    zone: str | None
    """Whose clocks it was given by."""


class TimeReading(NamedTuple):
    starts: tuple[Start, ...]
    """The earliest first."""
    is_sure: bool
    rolled_over: bool = False
    """What was typed has just passed, and these are the next like it."""


def read_time(
    typed: str, now: datetime, zone: str | None, planned: Start | None = None
) -> TimeReading:
    """Raises `Refused` unless it could mean a moment that a night may be planned for.

    `zone` is the server's. When a night is being moved, `planned` supplies what is left out.
    """
    require(len(typed) <= LONGEST_TIME, Reason.TIME_UNREADABLE)
    parts = split(typed, lambda name: find_zones(name, zone, now))
    zones, sure_of_zone = _zones(parts.pop(Part.ZONE, None), now, zone, planned)
    try:
        if parts.keys() in ({Part.TIMESTAMP}, {Part.LENGTH}):
            kept = zones[0] if zones else None
            return _reading((Start(at, kept) for at in _exact(parts, now, kept)), now, True)
        require(parts and Part.TIMESTAMP not in parts, Reason.TIME_UNREADABLE)
        require(Part.CLOCK in parts, Reason.TIME_MISSING)
        hours, sure_of_hour = _times_of_day(parts)
        require(zones, Reason.NO_ZONE)
        return _by_the_clock(parts, hours, zones, now, planned, sure_of_zone and sure_of_hour)
    except OverflowError:
        raise Refused(Reason.TIME_TOO_FAR) from None


def a_week_on(start: Start, now: datetime) -> Start:
    """The next that is still ahead, on the same weekday and time by its zone's clocks."""
    weeks = (start.at.astimezone(zone_of(start.zone)) + number * _WEEK for number in count(1))
    return Start(next(each for each in weeks if each > now).astimezone(UTC), start.zone)


def _zones(named: str | None, now: datetime, own: str | None, planned: Start | None) -> Meaning:
    if named is None:
        return Meaning(tuple(filter(None, (planned and planned.zone, own))))
    if re.fullmatch(OFFSET, named) and (offset := find_offset(named)):
        return Meaning((offset,))
    if (meaning := find_zones(named, own, now)) is None:
        raise Refused(Reason.NO_SUCH_ZONE)
    return meaning


def _exact(parts: Parts, now: datetime, zone: str | None) -> set[datetime]:
    if stamp := parts.get(Part.TIMESTAMP):
        return {datetime.fromtimestamp(int(re.sub(r"\D", "", stamp)), UTC)}
    length = _length(parts[Part.LENGTH])
    if length % DAY or re.search(r"\d ?h", parts[Part.LENGTH]):
        return {now + length}
    # Across a change of the clocks, a week is not 168 hours.
    return {now + length, (now.astimezone(zone_of(zone)) + length).astimezone(UTC)}


def _length(text: str) -> timedelta:
    amounts = re.findall(AMOUNT, re.sub(r"(?<=h\d\d)$", "m", text))
    units = [_UNITS[unit[0]] for _, unit in amounts]
    require(units == sorted(set(units), reverse=True), Reason.TIME_TWICE)
    length = sum((float(number) * _UNITS[unit[0]] for number, unit in amounts), timedelta())
    return -length if text.endswith("ago") else length


def _times_of_day(parts: Parts) -> tuple[set[timedelta], bool]:
    """As time since the day began, and whether the words can only have meant a time."""
    clock = re.fullmatch(CLOCK, parts[Part.CLOCK])
    assert clock
    hour, minute = int(clock["hour"]), int(clock["minute"] or 0)
    if said := clock["minutes"] or clock["half"] or clock["to"]:
        require(not clock["minute"], Reason.TIME_TWICE)
        minute = {"half": 30, "quarter": 15}.get(said.strip()) or int(said)
    require(minute < 60, Reason.NO_SUCH_TIME)
    hours = _hours(hour, clock)
    if part := parts.get(Part.PART_OF_DAY):
        span = _HOURS_OF[part.split()[-1]]
        hours = {each for hour in hours for each in (hour, hour + 24) if each in span}
    elif len(hours) > 1 and (end := re.search(r"(\d\d?)(?:\D\d\d)? ?pm", parts.get(Part.END, ""))):
        hours = {max(each for each in hours if each <= int(end[1]) % 12 + 12)}
    elif hours == {0} and clock["suffix"] == "am":
        hours = {0, 24}  # "Friday 12am" begins Friday to some, and ends it to others.
    require(hours, Reason.NO_SUCH_TIME)
    past = timedelta(minutes=-minute if clock["to"] else minute)
    is_marked = part or any(clock.group("at", "minutes", "to", "separator", "oclock", "suffix"))
    # "8 30" may hold a date, as may "7 - 9pm". "Half 8" is 7:30 to some, and "10 to 12" a range.
    is_doubtful = clock["separator"] == " " or clock["half"] or (clock["to"] or "").isdigit()
    is_sure = bool(is_marked) and not is_doubtful and Part.END not in parts
    return {hour * _HOUR + past for hour in hours}, is_sure


def _hours(hour: int, clock: re.Match[str]) -> set[int]:
    match clock["suffix"]:
        case "hours" | "hrs" if not clock["minute"]:  # "At 20 hours" may be a length of time.
            raise Refused(Reason.TIME_UNREADABLE)
        case "noon" | "midnight" as word:
            return {12 if word == "noon" else 24} if hour == 12 else set()
        case "am":
            return {hour % 12} if hour <= 12 else set()
        case "pm":
            return {hour % 12 + 12} if 0 < hour < 24 else set()
    is_military = clock["minute"] and clock["separator"] == "" and len(clock["hour"]) == 2
    if hour > 12 or clock["hour"][0] == "0" or clock["separator"] == "h":
        return {hour} if hour <= 24 else set()
    if clock["suffix"] and (is_military or not clock["minute"]):
        return {hour}
    return {hour % 12, hour % 12 + 12}


def _by_the_clock(
    parts: Parts,
    hours: set[timedelta],
    zones: Iterable[str],
    now: datetime,
    planned: Start | None,
    is_sure: bool,
) -> TimeReading:
    def starts(shift: timedelta) -> list[Start]:
        found: list[Start] = []
        for zone in zones:
            clocks = zone_of(zone)
            here = now.astimezone(clocks).replace(tzinfo=None)
            night = planned and planned.at.astimezone(clocks).replace(tzinfo=None)
            for hour in hours:
                for day in _days(parts, hour, here, night):
                    wall = datetime.combine(day + shift, time()) + hour
                    # The hour that daylight saving repeats, or skips, has two readings.
                    both = (wall.replace(tzinfo=clocks, fold=fold) for fold in (0, 1))
                    found += (Start(each.astimezone(UTC), zone) for each in both)
        return found

    found = starts(int(parts.get(Part.WEEKS_LATER, "0")[0]) * _WEEK)
    recurs = parts.keys() <= {Part.CLOCK, Part.END, Part.PART_OF_DAY, Part.WEEKDAY}
    if rolled_over := recurs and all(start.at <= now for start in found):
        found = starts(_WEEK if Part.WEEKDAY in parts else DAY)
    if len(parts) == 1 and (length := re.fullmatch(r"([1-9]\d?) ?h", parts[Part.CLOCK])):
        found.append(Start(now + int(length[1]) * _HOUR, found[0].zone))
        rolled_over = False
    return _reading(found, now, is_sure and not rolled_over)._replace(rolled_over=rolled_over)


def _days(parts: Parts, hour: timedelta, now: datetime, planned: datetime | None) -> set[date]:
    """The days that `hour` could be counted from. The moments are by the wall clock."""
    today = now.date()
    weekday = read_weekday(parts[Part.WEEKDAY]) if Part.WEEKDAY in parts else None
    if (named := _named_days(parts, hour, now)) is not None:
        require(
            fitting := {d for d in named if weekday in (None, d.weekday())}, Reason.WRONG_WEEKDAY
        )
        return fitting
    if Part.NEXT in parts:
        if weekday is None:
            raise Refused(Reason.DAY_MISSING)
        return _in_the_week(parts[Part.NEXT], weekday, today)
    first = _day_under_way(hour, now)
    if weekday is not None:
        first += (weekday - first.weekday()) % 7 * DAY
    if planned is None:
        return {first}
    # Someone who moves a night may be counting from the night, and not from today.
    period = DAY if weekday is None else _WEEK
    periods = round((planned - datetime.combine(first, time()) - hour) / period)
    return {planned.date() if weekday is None else first, first + periods * period}


def _named_days(parts: Parts, hour: timedelta, now: datetime) -> set[date] | None:
    named = parts.keys() & {Part.DATE, Part.DAYS_AHEAD, Part.LENGTH}
    if not named:
        return None
    require(Part.NEXT not in parts or parts.keys() >= {Part.WEEKDAY, Part.DATE}, Reason.TIME_TWICE)
    today, readings = now.date(), []
    if Part.DATE in parts:
        readings.append(_dates(parts[Part.DATE], today))
    if Part.LENGTH in parts:
        length = _length(parts[Part.LENGTH])
        require(not length % DAY and re.search("^in |now$", parts[Part.LENGTH]), Reason.TIME_TWICE)
        readings.append({today + length})
    match parts.get(Part.DAYS_AHEAD):
        case "today":
            readings.append({_day_under_way(hour, now)})
        case "tomorrow" if now.hour < _STILL_UP:
            readings.append({today, today + DAY})
        case str(word):
            readings.append({today + _DAYS_AHEAD[word] * DAY})
    require(days := set.intersection(*readings), Reason.TIME_TWICE)
    return days


def _day_under_way(hour: timedelta, now: datetime) -> date:
    """At half past midnight, "tonight at 1" is still yesterday's night."""
    yesterday = now.date() - DAY
    return yesterday if datetime.combine(yesterday, time()) + hour > now else now.date()


def _in_the_week(which: str, weekday: int, today: date) -> set[date]:
    if which == "next":  # To some the coming one, to others the one after.
        coming = today + (weekday - today.weekday()) % 7 * DAY
        return {coming, coming + _WEEK} - {today}
    then = today + _WEEK if which == "next week" else today
    # A week begins on Monday to some, and on Sunday to others.
    return {then + ((weekday + lead) % 7 - (today.weekday() + lead) % 7) * DAY for lead in (0, 1)}


def _dates(text: str, today: date) -> set[date]:
    days = set()
    for written in read_date(text):
        # A date that has lately passed is a slip, and not next year's.
        earliest = today - FURTHEST_PLAN if written.month else today
        fitting = written.in_years(range(today.year, today.year + 2))
        days.update([day for day in fitting if day >= earliest][:1] or fitting[-1:])
    require(days, Reason.NO_SUCH_TIME)
    return days


def _reading(starts: Iterable[Start], now: datetime, is_sure: bool) -> TimeReading:
    """Where zones agree on a moment, it keeps the first."""
    ahead: dict[datetime, Start] = {}
    for start in starts:
        if start.at > now:
            ahead.setdefault(start.at, start)
    require(ahead, Reason.TIME_PAST)
    near = tuple(ahead[at] for at in sorted(ahead) if at - now <= FURTHEST_PLAN)
    require(near, Reason.TIME_TOO_FAR)
    return TimeReading(near, is_sure and len(near) == 1)
