"""From a date or number as a player types it to a past case."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from bot.engine.daily.calendar import FIRST_DAY, WEEKDAYS, case_number
from bot.engine.typed.text import fold
from bot.engine.typed.written_dates import (
    NAMED_DATE,
    NUMERIC_DATE,
    WEEKDAY,
    read_date,
    read_weekday,
)

_NUMBER = re.compile(r"(?:case ?)?(?:#|no\.?|n°|number)? ?(\d{1,6}|\d{1,3},\d{3})\.?(?: · .*)?")
_AGO = re.compile(r"(\d{1,5}|a|one) (day|week)s? ago")
_POSSESSIVE = re.compile(r"'s(?: case)?$")
_DATE = re.compile(
    rf"(?:on )?(?:(?P<weekday>{WEEKDAY}),? )?(?:the )?"
    rf"(?P<date>(?:{NAMED_DATE})(?:,? \d{{4}})?|{NUMERIC_DATE}"
    r"|\d\d?[-. ]\d\d?(?: \d{4})?|\d{4} \d\d? \d\d?)\.?"
)


@dataclass(frozen=True, slots=True)
class NoSuchCase:
    why: Literal["unreadable", "future", "before the first"]


def find_cases(typed: str, today: date) -> tuple[int, ...] | NoSuchCase:
    """The case numbers that it could mean: two for a date such as 3/4, and never a future one."""
    text = _POSSESSIVE.sub("", fold(typed).strip('"`*!?'))
    if number := _NUMBER.fullmatch(text):
        numbers = {int(number[1].replace(",", ""))}
    else:
        numbers = {case_number(day) for day in _read_days(text, today)}
    if past := sorted(n for n in numbers if 1 <= n <= case_number(today)):
        return tuple(past)
    if not numbers:
        return NoSuchCase("unreadable")
    return NoSuchCase("future" if max(numbers) > 0 else "before the first")


def _read_days(text: str, today: date) -> set[date]:
    if (back := _days_back(text, today)) is not None:
        return {today - timedelta(days=back)}
    if not (found := _DATE.fullmatch(re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text))):
        return set()
    weekday = read_weekday(found["weekday"]) if found["weekday"] else None
    days = set()
    for written in read_date(found["date"]):
        every = written.in_years(range(FIRST_DAY.year, today.year + 1))
        fitting = [day for day in every if weekday in (None, day.weekday())]
        days.update([day for day in fitting if day <= today][-1:] or fitting[:1])
    return days


def _days_back(text: str, today: date) -> int | None:
    if ago := _AGO.fullmatch(text):
        return (int(ago[1]) if ago[1].isdigit() else 1) * (7 if ago[2] == "week" else 1)
    name = text.removeprefix("last ")
    for weekday, weekday_name in enumerate(WEEKDAYS):
        if len(name) >= 3 and weekday_name.casefold().startswith(name):
            back = (today.weekday() - weekday) % 7
            return back or (0 if name == text else 7)
    return {"tomorrow": -1, "today": 0, "yesterday": 1}.get(text)
