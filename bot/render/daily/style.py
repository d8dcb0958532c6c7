"""The signs, colours and names that all of the daily's pages share."""

from dataclasses import dataclass
from datetime import date

from bot.engine.daily.calendar import WEEKDAYS, day_of
from bot.engine.daily.keys import CaseKey, Daily, MatchKey, Practice
from bot.engine.daily.views import BoardView, CaseFile, Display

BURGUNDY = 0x8E2F3C
GOLD = 0xE0B040
GREEN = 0x3BA55C
RED = 0xD83C3E
SLATE = 0x6D7A8A

LOCK = "🔒"
PENCIL = "📝"
CROSS = "❌"
PIN = "📌"
BULB = "💡"

DIFFICULTIES = ("Gentle", "Easy", "Moderate", "Tricky", "Hard", "Very hard", "Fiendish")

# Spelt out because strftime follows the host's language.
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


@dataclass(frozen=True, slots=True)
class Ink:
    """Adds emoji to words, except for a player who reads plain text."""

    file: CaseFile
    plain: bool = False

    @classmethod
    def of(cls, view: BoardView) -> "Ink":
        return cls(view.file, view.display is Display.TEXT)

    def sign(self, emoji: str, words: str) -> str:
        # A no-break space, so that a line never ends between an emoji and its word.
        return words if self.plain else f"{emoji}\u00a0{words}"

    def icon(self, emoji: str) -> str | None:
        return None if self.plain else emoji

    def name(self, name: str) -> str:
        return self.sign(self.file.emoji[name], name)

    def bold(self, name: str) -> str:
        return f"**{self.name(name)}**"


def case_name(key: CaseKey) -> str:
    match key:
        case Daily(number):
            return f"Case #{number}"
        case Practice(code):
            return f"Practice case {code}"
        case MatchKey():
            return "Match"
        case _:
            return "Teaching case"


def case_title(key: CaseKey) -> str:
    if isinstance(key, Daily):
        return f"{case_name(key)} · {long_date(day_of(key.number))}"
    return case_name(key)


def long_date(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]} {day.day} {_MONTHS[day.month - 1]} {day.year}"


def difficulty(file: CaseFile) -> str:
    return f"{DIFFICULTIES[file.weekday]} (difficulty\u00a0{file.weekday + 1}/{len(DIFFICULTIES)})"


def progress(view: BoardView) -> str:
    return f"Locked {len(view.board.locked)}/{len(view.file.puzzle.chips)}"


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    if days:
        return f"{days} d {hours} h"
    if hours:
        return f"{hours} h {minutes} min"
    return f"{minutes} min {seconds} s" if minutes else f"{seconds} s"
