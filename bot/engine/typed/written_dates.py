"""Dates and weekdays as people write them, in folded text."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

WEEKDAY = (
    r"(?:(?:mon|fri|sun)(?:day)?|tue(?:s|sday)?|wed(?:s|nesday)?|thu(?:rs?|rsday)?|sat(?:urday)?)"
    r"(?![a-z])\.?"
)
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?"
)
_NOT_A_TIME = r"(?![\d:]|\.\d| ?(?:[ap]\.?m|h|o'?clock)\b)"
_ORDINAL = r"(?:st|nd|rd|th)"
_DAY = rf"\d\d?{_NOT_A_TIME}{_ORDINAL}?"
_YEAR = rf"(?:,? ?(?:202[1-9]|20[6-9]\d|2[4-9]\d\d|[3-9]\d\d\d){_NOT_A_TIME})?"  # 2030 is a time.

NAMED_DATE = rf"{_DAY}\.? ?(?:of |-)?{_MONTH}{_YEAR}|{_MONTH} ?(?:the )?{_DAY}{_YEAR}"
DAY_OF_MONTH = rf"\d\d?{_ORDINAL}"
NUMERIC_DATE = (
    r"\d{4}[-/.]\d\d?[-/.]\d\d?"
    r"|\d\d?(?:/\d\d?/|\.\d\d?\.|-\d\d?-)(?:\d{4}|\d\d)"
    r"|\d\d?/\d\d?|\d\d?\.\d\d?\."
)


class WrittenDate(NamedTuple):
    """With None for what was left out."""

    year: int | None
    month: int | None
    day: int

    def in_years(self, years: range) -> list[date]:
        """Each real date that it fits, in order. `years` stand in for one that was left out."""
        days = []
        for year in years if self.year is None else (self.year,):
            for month in range(1, 13) if self.month is None else (self.month,):
                with suppress(ValueError):
                    days.append(date(year, month, self.day))
        return days


def read_weekday(text: str) -> int:
    return _WEEKDAYS.index(text[:3])


def read_date(text: str) -> set[WrittenDate]:
    """For text that one of the patterns matched. 3/4 has two readings."""
    figures = re.findall(r"\d+", text)
    first, *rest = map(int, figures)
    year = (rest[-1] + 2000 * (len(figures[-1]) == 2)) if rest else None
    if month := re.search(_MONTH, text):
        return {WrittenDate(year, _MONTHS.index(month[0][:3]) + 1, first)}
    if not rest:
        return {WrittenDate(None, None, first)}
    if len(figures[0]) == 4:
        return {WrittenDate(first, rest[0], rest[1])}
    year = year if len(rest) == 2 else None
    return {WrittenDate(year, first, rest[0]), WrittenDate(year, rest[0], first)}
