"""Times of day as people say and type them: "9.30", "ten to two", "during dinner"."""

import re
from functools import lru_cache
from typing import NamedTuple

from bot.engine.casebook.claims import DAY, minutes
from bot.engine.night.referee.words import fold

_HALF_A_DAY = DAY // 2

_HOURS = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: number for number, word in enumerate(_HOURS.split(), 1)} | {
    "midnight": 0,
    "noon": 12,
    "midday": 12,
    "quarter": 15,
    "fifteen": 15,
    "twenty": 20,
    "half": 30,
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
}
_HOUR = rf"(?:{_HOURS.replace(' ', '|')}|midnight|noon|midday|2[0-3]|[01]?\d)"
_MINUTES = r"(?:(?:twenty|thirty|forty|fifty)(?:[ -]five)?|fifteen|ten|five)"
_COUNTED = r"(?:min|hour|day|week|month|year|time|pound|hundred|thousand|of\b|point|per\b|thing)"
_TIME = re.compile(
    rf"""
    \b(?:
        (?P<offset>half|quarter|{_MINUTES}|[12]?\d)(?:\ min\w*)?[ -](?P<way>past|after|to)[ -]
      | (?P<half>half\ )
      | (?P<cue>(?:at|about|around|round|by|until|till?|before|after|from|since|between)\ )
        (?!(?:{_MINUTES}|[12]?\d)(?:\ min\w*)?[ -](?:past|after|to)[ -]{_HOUR}\b)
    )?
    (?P<hour>{_HOUR})
    (?:[:.h]?(?P<digits>[0-5]\d)|[ -](?P<minutes>{_MINUTES}))?
    (?:\ ?(?P<suffix>[ap]m|o'?\ ?clock|-?ish))?
    \b(?![ -]{_COUNTED})
    """,
    re.VERBOSE,
)


class TimeRange(NamedTuple):
    """In minutes since midnight. It may run on into the next day."""

    start: int
    length: int = 0

    @classmethod
    def between(cls, start: str, end: str) -> "TimeRange":
        return cls(minutes(start), (minutes(end) - minutes(start)) % DAY)

    def gap(self, other: "TimeRange") -> int:
        """The minutes from one to the other: none if they touch."""
        ahead = (other.start - self.start) % DAY - self.length
        behind = (self.start - other.start) % DAY - other.length
        return max(0, min(ahead, behind))


_PERIODS = {
    word: TimeRange.between(start, end)
    for words, start, end in (
        ("dawn daybreak sunrise", "04:30", "07:00"),
        ("morning breakfast", "06:00", "11:00"),
        ("lunch lunchtime luncheon", "12:00", "14:00"),
        ("afternoon", "13:00", "17:45"),
        ("teatime", "16:00", "17:30"),
        ("dinner dinnertime supper suppertime", "19:00", "21:00"),
        ("bedtime", "22:00", "23:30"),
    )
    for word in words.split()
}


def clock_times(text: str) -> tuple[tuple[TimeRange, ...], str]:
    """The times that a text names, and the text without them. "Nine" is both 09:00 and 21:00."""
    times: list[TimeRange] = []

    def note_and_blank_out(found: re.Match[str]) -> str:
        if not _is_a_time(found):
            return found[0]
        times.extend(_readings(found))
        return " , "

    rest = _TIME.sub(note_and_blank_out, fold(text))
    return tuple(times), rest


@lru_cache(maxsize=2048)
def times_named(text: str) -> frozenset[int]:
    """The same times, in minutes since midnight."""
    return frozenset(time.start for time in clock_times(text)[0])


def periods(text: str) -> tuple[TimeRange, ...]:
    """The parts of the day that a text names."""
    return tuple(_PERIODS[word] for word in re.findall(r"\w+", fold(text)) if word in _PERIODS)


def _is_a_time(found: re.Match[str]) -> bool:
    """A number alone is not: "table nine" and "the 1921 flood" name no time."""
    marked = any(found[part] for part in ("offset", "half", "cue", "suffix", "minutes"))
    return marked or found["hour"] in ("midnight", "noon") or bool(re.search("[:.]", found[0]))


def _readings(found: re.Match[str]) -> list[TimeRange]:
    hour = _number(found["hour"])
    past = _number(found["offset"] or found["half"] or found["digits"] or found["minutes"] or "0")
    time = hour * 60 + (-past if found["way"] == "to" else past)
    if found["suffix"] in ("am", "pm"):
        time += (_HALF_A_DAY if found["suffix"] == "pm" else 0) - hour // 12 * _HALF_A_DAY
    elif 0 < hour <= 12 and not found["hour"].startswith(("0", "noon", "midday")):
        return [TimeRange(time % DAY), TimeRange((time + _HALF_A_DAY) % DAY)]
    return [TimeRange(time % DAY)]


def _number(words: str) -> int:
    return sum(int(w) if w.isdigit() else _NUMBERS[w] for w in re.findall(r"\w+", words))
