"""Finding another case to play: past dailies and practice."""

from collections.abc import Iterable, Sequence

from bot.engine.daily.calendar import FIRST_DAY, WEEKDAYS
from bot.engine.daily.keys import Daily, Practice
from bot.engine.daily.records import Result
from bot.engine.typed.dates import NoSuchCase
from bot.render.daily import actions
from bot.render.daily.notes import Note
from bot.render.daily.style import BURGUNDY, DIFFICULTIES, case_title, long_date
from bot.render.page import Button, Embed, Option, Page, Select
from bot.render.text import escape

RECENT_CASES = 25
PRACTICE_LEVELS = tuple(
    f"{weekday}: {difficulty.lower()}"
    for weekday, difficulty in zip(WEEKDAYS, DIFFICULTIES, strict=True)
)


def recent_numbers(today: int) -> range:
    return range(today, max(0, today - RECENT_CASES), -1)


def archive_page(today: int, results: Iterable[Result]) -> Page:
    solved = {r.number: "Solved, flawless" if r.flawless else "Solved" for r in results}
    options = tuple(
        Option(str(number), case_title(Daily(number)), solved.get(number, "Unsolved"))
        for number in recent_numbers(today)
    )
    embed = Embed(
        title="The archive",
        description="Pick a recent case, or name any since the first with `/archive 3 March`, "
        "`/archive last Sunday` or `/archive 42`.\nPast cases never count for a streak or a rank.",
        colour=BURGUNDY,
    )
    return Page(embeds=(embed,), rows=(Select(actions.PICK(), "Open a case…", options),))


def which_date(typed: str, numbers: Sequence[int]) -> Page:
    buttons = tuple(Button(actions.OPEN(Daily(n)), case_title(Daily(n))) for n in numbers)
    return Page(f"“{escape(typed, 40)}” can be read two ways. Which do you mean?", rows=(buttons,))


def no_such_case(typed: str, missing: NoSuchCase, today: int) -> str:
    quoted = f"“{escape(typed, 40)}”"
    match missing.why:
        case "future":
            return f"{quoted} has not opened yet. The newest is {case_title(Daily(today))}."
        case "before the first":
            return f"{quoted} is before Case #1, which opened on {long_date(FIRST_DAY)}."
        case "unreadable":
            return (
                f"{quoted} is not a date or a case number that I can read. "
                "Try `2025-03-14`, `14 March`, `yesterday` or `42`."
            )


def dealt(key: Practice) -> Note:
    return Note(
        f"A fresh case, just for practice. A friend gets it with `/practice code:{key.code}`"
    )
