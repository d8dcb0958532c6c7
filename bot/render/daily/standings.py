"""`/stats` and `/leaderboard`."""

from collections.abc import Mapping

from bot.engine.daily.calendar import WEEKDAYS
from bot.engine.daily.records import Entrant, Period, Record, Tally, WeekdayRecord
from bot.engine.daily.views import Absence, Leaderboard
from bot.engine.night.views.results import Score, Span
from bot.render.daily import actions
from bot.render.daily.style import GOLD, duration
from bot.render.night import records as night_records
from bot.render.page import Button, Embed, Field, Page
from bot.render.text import count, escape

PERIODS = {Period.TODAY: "Today", Period.WEEK: "This week", Period.ALL_TIME: "All time"}
REMOVED = "An admin has taken you off this server’s leaderboard. Your streak is untouched."

_ABSENCES = {
    Absence.HIDDEN: "You are hidden from every leaderboard and recap.",
    Absence.REMOVED: REMOVED,
    Absence.NEVER_PLAYED_HERE: "To be listed, use `/board` once in this server.",
    Absence.NO_RANKED_SOLVE: "You appear once you solve a case on its own day in this period.",
}
_RANKING_RULE = (
    "Ranked by most solved on the day, then most flawless, fewest hints and fewest misses. "
    "Equals share a place, and time never counts. A week starts on Monday."
)


def stats_page(record: Record, today: int, nights: Mapping[Span, Score]) -> Page:
    total, late = record.total, record.total.solved - record.ranked.solved
    lines = [
        f"Solved: **{total.solved:,}**" + (f" ({late:,} unranked)" if late else ""),
        f"Flawless: **{total.flawless:,}**",
        f"Current streak: **{record.streak(today):,}**",
        f"Best streak: **{record.best_streak:,}**",
        f"Misses: **{total.misses:,}**",
        f"Hints: **{total.hints:,}**",
    ]
    if not total.solved:
        lines.append("\nYour first case is waiting.")
    embed = Embed(
        title="Your record",
        description="\n".join(lines),
        colour=GOLD,
        fields=(*map(_weekday, record.weekdays), *night_records.stats_fields(nights)),
        footer="A streak counts cases solved on their own day, or begun on it and solved by 1 a.m. "
        "Eastern. Practice cases are not counted here.",
    )
    return Page(embeds=(embed,), rows=((Button(actions.TODAY(), "Play today’s case"),),))


def leaderboard_page(board: Leaderboard, number: int) -> Page:
    pages = board.pages
    number = min(number, pages - 1)
    shown = board.page(number)
    lines = [_place(board, *entry) for entry in shown] or ["Nobody has solved one yet."]
    own = [entry for entry in board.places if entry[1].user_id == board.viewer_id]
    if own and own[0] not in shown:
        lines += ["…", _place(board, *own[0])]
    if not board.in_server:
        lines.append(
            "\nOnly you are shown here. To compare, use this in a server that has the bot."
        )
    if board.absence:
        lines.append(f"\n{_ABSENCES[board.absence]}")
    embed = Embed(
        title=f"Leaderboard · {PERIODS[board.period]}",
        description="\n".join(lines),
        colour=GOLD,
        footer=f"Page {number + 1} of {pages}. {_RANKING_RULE}",
    )
    periods = tuple(
        Button(actions.RANKS(period), label, disabled=period is board.period)
        for period, label in PERIODS.items()
    )
    listed = board.viewer_is_listed
    opt = Button(actions.LIST_ME(board.period, int(not listed)), "Hide me" if listed else "Show me")
    turn = (
        Button(actions.RANKS_PAGE(board.period, to), label, disabled=not 0 <= to < pages)
        for to, label in ((number - 1, "Previous"), (number + 1, "Next"))
    )
    nights = Button(night_records.RANKS(Span.MONTH), "Game nights")
    return Page(embeds=(embed,), rows=((*periods, nights), (*turn, opt) if pages > 1 else (opt,)))


def _weekday(record: WeekdayRecord) -> Field:
    times = f"Typically {duration(record.median_seconds)}, best {duration(record.best_seconds)}"
    return Field(WEEKDAYS[record.weekday], f"{_tally(record.tally)}\n{times}")


def _place(board: Leaderboard, place: int, entrant: Entrant) -> str:
    you = " (you)" if entrant.user_id == board.viewer_id else ""
    tally = entrant.tally
    if board.period is not Period.TODAY:
        score = _tally(tally)
    else:
        score = "flawless" if tally.flawless else _slips(tally)
    return f"**{place}. {escape(entrant.name, 32)}**{you} · {score}"


def _tally(tally: Tally) -> str:
    return f"{tally.solved:,} solved, {tally.flawless:,} flawless, {_slips(tally)}"


def _slips(tally: Tally) -> str:
    return f"{count(tally.hints, 'hint')}, {count(tally.misses, 'miss', 'misses')}"
