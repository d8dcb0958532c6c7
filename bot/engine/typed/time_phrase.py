"""Splits a typed time into its parts. Every word belongs to one, and no part comes twice."""

import re
from collections.abc import Callable
from enum import Enum, auto

from bot.engine.night.refusals import Reason, Refused, require
from bot.engine.typed import written_dates, zones
from bot.engine.typed.text import fold


class UnknownWord(Refused):
    def __init__(self, word: str) -> None:
        super().__init__(Reason.TIME_UNREADABLE)
        self.word = word


class Part(Enum):
    TIMESTAMP = auto()
    LENGTH = auto()
    WEEKS_LATER = auto()
    DAYS_AHEAD = auto()
    DATE = auto()
    WEEKDAY = auto()
    NEXT = auto()
    PART_OF_DAY = auto()
    CLOCK = auto()
    END = auto()
    ZONE = auto()


AMOUNT = r"(\d+(?:\.\d+)?) ?(weeks?|wks?|w|days?|d|hours?|hrs?|h|minutes?|mins?|m)(?![a-z])"
CLOCK = (
    r"(?P<at>at )?(?:(?P<minutes>half|quarter|\d\d?) past "
    r"|(?P<to>quarter|5|10|20|25) to |(?P<half>half ))?"
    r"(?P<hour>\d\d?)(?:(?P<separator>[:.h ]?)(?P<minute>\d\d)(?::00)?)?"
    r"(?: ?(?P<oclock>oclock))?(?: ?(?P<suffix>am|pm|noon|midnight|hours|hrs|h))?"
)

_NUMBERS = (
    *("one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
_SPELLINGS = {
    r"[()\"`*!?]|,(?!\d)|(?<!\d),|\.$|^'|'$": " ",
    r"@": " at ",
    r"\b(?:around|about|roughly)\b|~": " ",
    r" +": " ",
    **{rf"\b{word}\b": str(number) for number, word in enumerate(_NUMBERS, 1)},
    r"\b(\d\d?)[- ]thirty\b": r"\1:30",
    r"\b(\d\d?)[- ]fifteen\b": r"\1:15",
    r"\b(\d\d?)[- ]forty[- ]5\b": r"\1:45",
    r"\bforty[- ]5\b": "45",
    r"\bfifteen\b": "15",
    r"\btwenty\b": "20",
    r"\bthirty\b": "30",
    r"\b(?:a )?half (?:an )?hour\b": "30 minutes",
    r"\b(?:a )?quarter of an hour\b": "15 minutes",
    r"\ban? (?=(?:minute|hour|day|week)\b)": "1 ",
    r"\b(\d+) and a half (?=hours)": r"\1.5 ",
    r"\b(hours?) and a half\b": r"\1 30 minutes",
    r"\b(?:tmrw?|tmw|tomoz|2moro|tomm?orr?ow)\b": "tomorrow",
    r"\b(?:tonight|tonite|2nite|tn)\b": "today night",
    r"\bnite\b": "night",
    r"\barvo\b": "afternoon",
    r"\bthis (?=morning|afternoon|evening)": "today ",
    r"\bmidday\b": "noon",
    r"(?<!12)(?<!12 )(?<!12:00 )\b(?=noon|midnight)": "12 ",
    r"(?<=[\d ])([ap])\.m\b\.?": r"\1m",
    r"(?<=\d)([ap])\b": r"\1m",
    r"\bo'? ?clock\b": "oclock",
    r"(?<=[\dm]) ?-?ish\b": "",
    # ISO 8601. After a space, -10:00 is more likely the end of the night than an offset.
    r"(?<=\d:\d\d)(?:\.0+)?(?:z\b|(?=\+\d))": " utc",
    r"(\dt\d\d:\d\d(?::00)?)(?=-\d)": r"\1 utc",
    r"(\d{4}-\d\d-\d\d)t": r"\1 ",
}
_LENGTH = rf"{AMOUNT}(?: ?(?:and )?{AMOUNT})*"
_GRAMMAR = (
    (Part.TIMESTAMP, r"<t:\d{1,11}(?::[a-z])?>|\d{10}"),
    (Part.ZONE, zones.OFFSET),
    (Part.DAYS_AHEAD, r"today|(?:day after )?tomorrow|yesterday"),
    (Part.WEEKS_LATER, rf"\d weeks? (?:from|on)(?= today| tomorrow| {written_dates.WEEKDAY})"),
    (Part.LENGTH, rf"in \d\d?h\d\d|in {_LENGTH}(?: from now| time|'s? time)?"),
    # With no "in" before it, 20h and 2000 hours are times of day.
    (Part.LENGTH, rf"{_LENGTH} (?:from now|ago)|[1-5]h\d\d"),
    (Part.LENGTH, rf"(?!\d{{4}} ?h|(?:0\d|[6-9]|1\d|2[0-3]) ?h\b|\d\d?\.\d\d ?h\b){_LENGTH}"),
    (Part.DATE, f"{written_dates.NAMED_DATE}|{written_dates.NUMERIC_DATE}"),
    (Part.DATE, rf"{written_dates.DAY_OF_MONTH}|\d\d?\.\d\d?(?= (?:at )?\d\d?(?:[:.]\d| ?[ap]m))"),
    (Part.WEEKDAY, written_dates.WEEKDAY),
    (Part.NEXT, r"next(?: week)?|this week"),
    (Part.PART_OF_DAY, r"(?:in the |at )?(?:morning|afternoon|evening|night)"),
    (Part.CLOCK, CLOCK),
    (None, r"at|on|the|this|coming|from|sharp|starting|please"),
)
_PATTERNS = [(part, re.compile(rf"(?:{pattern})(?= |-|$)")) for part, pattern in _GRAMMAR]
_END = re.compile(rf" ?(?:- ?|(?:to|until|till?) )(?:late|{CLOCK})(?= |$)")
_LONGEST_ZONE = 4  # words


def split(typed: str, is_zone: Callable[[str], object]) -> dict[Part, str]:
    """The text of each part. Raises `Refused` for a word that is in none."""
    text = fold(typed)
    for spelling, usual in _SPELLINGS.items():
        text = re.sub(spelling, usual, text)
    parts: dict[Part, str] = {}
    while text := text.strip(" -"):
        part, said = _first_part(text, is_zone)
        if part:
            require(part not in parts, Reason.TIME_TWICE)
            parts[part] = said
        text = text.removeprefix(said)
        if part is Part.CLOCK and (end := _END.match(text)):
            parts[Part.END], text = end[0], text[end.end() :]
    return parts


def _first_part(text: str, is_zone: Callable[[str], object]) -> tuple[Part | None, str]:
    for part, pattern in _PATTERNS:
        if found := pattern.match(text):
            return part, found[0]
    words = text.split(" ")
    for length in range(_LONGEST_ZONE, 0, -1):
        if is_zone(name := " ".join(words[:length])):
            return Part.ZONE, name
    require(not re.match(r"(?:or|/) ", text), Reason.TIME_TWICE)
    raise UnknownWord(words[0])
