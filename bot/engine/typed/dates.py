"""From a date or number as a player types it to a past case."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Literal

from dateutil import parser

from bot.engine.daily.calendar import FIRST_DAY, WEEKDAYS, case_number

_NUMBER = re.compile(r"(?:case ?)?(?:#|no\.?|n°|number)? ?(\d{1,6}|\d{1,3},\d{3})\.?(?: · .*)?")
_AGO = re.compile(r"(\d{1,5}|a|one) (day|week)s? ago")
_POSSESSIVE = re.compile(r"['’]s(?: case)?$")
_YEAR_FIRST = re.compile(r"\d{4}")
_LEAP_YEARS = (2028, 2032)


@dataclass(frozen=True, slots=True)
class NoSuchCase:
    why: Literal["unreadable", "future", "before the first"]


def find_cases(typed: str, today: date) -> tuple[int, ...] | NoSuchCase:
    """The case numbers that it could mean: two for a date such as 3/4, and never a future one."""
    text = _POSSESSIVE.sub("", _tidied(typed))
    if number := _NUMBER.fullmatch(text):
        numbers = {int(number[1].replace(",", ""))}
    else:
        numbers = {case_number(day) for day in _read_days(text, today)}
    if past := sorted(n for n in numbers if 1 <= n <= case_number(today)):
        return tuple(past)
    if not numbers:
        return NoSuchCase("unreadable")
    return NoSuchCase("future" if max(numbers) > 0 else "before the first")


def _tidied(typed: str) -> str:
    """Without what keyboards and pasting add: wide forms, long dashes, quotes, invisible marks."""
    if any(unicodedata.category(char) == "No" for char in typed):  # 4² is not 42
        return ""
    text = re.sub("[‐-―−]", "-", unicodedata.normalize("NFKC", typed).casefold())
    seen = (char for char in text if unicodedata.category(char) not in ("Cf", "Mn", "Me"))
    return " ".join("".join(seen).split()).strip('"“”`*!?')


def _read_days(text: str, today: date) -> set[date]:
    if (back := _days_back(text, today)) is not None:
        return {today - timedelta(days=back)}
    orders = (False,) if _YEAR_FIRST.match(text) else (False, True)
    return {day for day_first in orders if (day := _read_date(text, today, day_first))}


def _days_back(text: str, today: date) -> int | None:
    if ago := _AGO.fullmatch(text):
        return (int(ago[1]) if ago[1].isdigit() else 1) * (7 if ago[2] == "week" else 1)
    name = text.removeprefix("last ")
    for weekday, weekday_name in enumerate(WEEKDAYS):
        if len(name) >= 3 and weekday_name.casefold().startswith(name):
            back = (today.weekday() - weekday) % 7
            return back or (0 if name == text else 7)
    return {"tomorrow": -1, "today": 0, "yesterday": 1}.get(text)


def _read_date(text: str, today: date, day_first: bool) -> date | None:
    # dateutil fills what is left out from a default, so two defaults show what was really typed.
    text = re.sub(r"(?<=\d)\.(?=\d|$)", "/", text).rstrip("/").removeprefix("the ")
    defaults = (date(_LEAP_YEARS[0], 1, 1), date(_LEAP_YEARS[1], 3, 3))
    try:
        one, other = (
            parser.parse(
                text, default=datetime.combine(d, time()), dayfirst=day_first, ignoretz=True
            )
            for d in defaults
        )
        if (one.month, one.day) != (other.month, other.day):
            return None
        if one.year == other.year:
            return one.date()
        if (weekday := _weekday_in(text)) is not None:
            years = range(today.year, FIRST_DAY.year - 1, -1)
            days = (date(year, one.month, one.day) for year in years)
            return next((day for day in days if day.weekday() == weekday), None)
        this_year = date(today.year, one.month, one.day)
        last_year = this_year.replace(year=today.year - 1) if this_year > today else this_year
        return last_year if last_year >= FIRST_DAY else this_year
    except (ValueError, ArithmeticError):
        return None


def _weekday_in(text: str) -> int | None:
    """dateutil ignores a weekday beside a date, but without a year it says which one is meant."""
    named = map(parser.parserinfo().weekday, re.findall(r"[a-z]+", text))
    return next((weekday for weekday in named if weekday is not None), None)
