"""The victory card, and the result that a player can share without spoiling anything."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from bot.engine.daily.board import SlotResult, rivals
from bot.engine.daily.calendar import WEEKDAYS
from bot.engine.daily.keys import Daily, Practice, Teaching
from bot.engine.daily.records import Unranked
from bot.engine.daily.views import BoardView, Display, Standing, Verdict
from bot.engine.match.state import Mode
from bot.render.daily import actions, plan
from bot.render.daily.controls import browser_link
from bot.render.daily.post import play_button
from bot.render.daily.standings import REMOVED
from bot.render.daily.style import GOLD, Ink, case_name, difficulty, duration, progress
from bot.render.match import actions as match_actions
from bot.render.page import Button, Embed, Field, Page
from bot.render.text import count, escape, listing, relative

ALREADY_SHARED = "You have already shared this here."
MAY_NOT_POST = "You may not post in this channel, so it was not shared."

_FIRE = "🔥"
_RESULTS = {
    SlotResult.FIRST_TRY: ("🟩", "first try"),
    SlotResult.MISSED: ("🔴", "missed"),
    SlotResult.HINTED: ("🔷", "hinted"),
}


def victory_page(view: BoardView) -> Page:
    file, verdict, standing, ink = view.file, view.verdict, view.standing, Ink.of(view)
    assert verdict is not None and standing is not None
    house = Embed(
        title=f"{case_name(file.key)} solved",
        description=verdict_words(ink, verdict),
        colour=GOLD,
        fields=(
            (
                Field(
                    file.house,
                    plan.grid(file, view.board.but(pinned=None, chosen=None), verdict.scene),
                ),
            )
            if view.display is Display.EMOJI
            else ()
        ),
        shows_picture=view.display is Display.PICTURE,
    )
    result = Embed(
        title=_headline(view),
        description="\n".join(filter(None, [_result_grid(view), _slips(view)]))
        + "\n\n"
        + "\n".join(_outlook(view, standing)),
        colour=GOLD,
        footer=" · ".join(filter(None, [progress(view), _why_unranked(view)])),
    )
    explain = Button(actions.HOW(file.key, 0), "How it’s solved")
    buttons = [explain]
    if not isinstance(file.key, Teaching):
        share = Button(actions.SHARE(file.key), "Share", "primary")
        buttons = [share, Button(actions.COPY(file.key), "Copy as text"), explain]
    if not standing.todays_is_solved:
        buttons.append(Button(actions.TODAY(), "Play today’s case", "primary"))
    company = (
        Button(match_actions.OPEN(Mode.RACE, file.weekday), "Start a race"),
        Button(match_actions.OPEN(Mode.TOGETHER, file.weekday), "Solve one together"),
    )
    rows = ((*buttons, *browser_link(view.link)), *([company] if standing.in_server else []))
    return Page(embeds=(house, result), rows=rows)


def verdict_words(ink: Ink, verdict: Verdict) -> str:
    return (
        f"{ink.file.victim} was killed in the {ink.bold(verdict.scene)}, the crime scene.\n"
        f"The Killer: {ink.bold(verdict.killer)}\nThe Weapon: {ink.bold(verdict.weapon)}\n\n"
        f"*{verdict.story}*"
    )


def shared_result(view: BoardView, player_name: str) -> Page:
    file, view = view.file, replace(view, display=Display.EMOJI)  # it is for everyone's eyes
    footer = _why_unranked(view)
    if isinstance(file.key, Practice):
        footer = f"A {WEEKDAYS[file.weekday]} case. Play it with /practice code:{file.key.code}"
    embed = Embed(
        title=_headline(view),
        description=f"**{escape(player_name, 32)}** solved {case_name(file.key)} · "
        f"{difficulty(file)}\n\n{_result_grid(view)}{_streak_to_share(view)}",
        colour=GOLD,
        footer=footer,
    )
    return Page(embeds=(embed,), rows=((play_button(file),),))


def result_to_copy(view: BoardView, why: str = "") -> Page:
    """Nothing but the result is in the content, as a phone copies all of that at once."""
    how = Embed(description=f"{why} Copy this message’s text to paste it anywhere.".lstrip())
    return Page(result_text(view), embeds=(how,))


def result_text(view: BoardView) -> str:
    file, view = view.file, replace(view, display=Display.EMOJI)
    heading = f"Alibi · {case_name(file.key)} · {WEEKDAYS[file.weekday]}"
    lines = [heading, _headline(view), *_grid_rows(view), _also_hinted(view), _why_unranked(view)]
    return "\n".join(filter(None, lines)) + _streak_to_share(view)


def _streak_to_share(view: BoardView) -> str:
    counts = isinstance(view.file.key, Daily) and view.unranked is None
    if not (counts and view.standing and view.standing.streak):
        return ""
    return f"\n{_FIRE} Streak: {count(view.standing.streak, 'day')}"


def _outlook(view: BoardView, standing: Standing) -> Iterator[str]:
    ink = Ink.of(view)
    if standing.streak:
        best = f" (best {standing.best_streak:,})" if standing.best_streak > standing.streak else ""
        yield ink.sign(_FIRE, f"Streak: **{count(standing.streak, 'day')}**{best}")
    if isinstance(view.file.key, Daily) and view.unranked is None:
        yield ink.sign("🏆", _place(standing))
    if standing.todays_is_solved:
        yield ink.sign("🌙", f"The next case opens {relative(standing.next_case)}.")
    else:
        yield ink.sign("🔎", f"Today’s case is open; the next, {relative(standing.next_case)}.")


def _place(standing: Standing) -> str:
    if not standing.is_listed:
        return "You are hidden from leaderboards. `/leaderboard` has **Show me**."
    if not standing.in_server:
        return "To see your place, use `/board` once in a server that has Alibi."
    if standing.place is None:
        return REMOVED
    if standing.solvers == 1:
        return "The first in this server to solve it."
    shared = f", level with {count(standing.equals, 'other')}" if standing.equals else ""
    return f"Place **{standing.place:,}** of {standing.solvers:,} in this server{shared}."


def _headline(view: BoardView) -> str:
    board = view.board
    if board.flawless:
        return Ink.of(view).sign("💎", f"Flawless, in {duration(board.seconds)}")
    slips = [
        count(len(board.missed), "miss", "misses") if board.missed else "",
        count(len(board.hinted), "hint") if board.hinted else "",
    ]
    return f"Solved in {duration(board.seconds)}, with {listing(filter(None, slips))}"


def _slots(view: BoardView, room: str) -> dict[str, SlotResult]:
    puzzle = view.file.puzzle
    return {
        "suspect": view.board.result(puzzle.suspects, room),
        "evidence": view.board.result(puzzle.evidence, room),
    }


def _result_grid(view: BoardView) -> str:
    ink, puzzle = Ink.of(view), view.file.puzzle
    results = {room: _slots(view, room).values() for room in puzzle.rooms}
    counts = Counter(result for pair in results.values() for result in pair)
    legend = " · ".join(
        ink.sign(shape, f"{counts[result]} {words}")
        for result, (shape, words) in _RESULTS.items()
        if counts[result]
    )
    lines = [*([] if ink.plain else _grid_rows(view)), legend, _also_hinted(view)]
    return "\n".join(filter(None, lines))


def _also_hinted(view: BoardView) -> str:
    """The grid shows such a slot as missed."""
    puzzle, board = view.file.puzzle, view.board
    both = sum(board.has_missed(rivals(puzzle, chip), board.locked[chip]) for chip in board.hinted)
    return f"{count(both, 'missed slot')} also had a hint." if both else ""


def _grid_rows(view: BoardView) -> list[str]:
    def pair(room: str) -> str:
        return "".join(_RESULTS[result][0] for result in _slots(view, room).values())

    return [" ".join(map(pair, row)) for row in plan.rows_of(view.file.puzzle)]


def _slips(view: BoardView) -> str:
    """The result grid in words, which can also say that a slot was both missed and hinted."""
    puzzle, board = view.file.puzzle, view.board
    slots: dict[str, list[str]] = {"Missed": [], "Hinted": [], "Missed and hinted": []}
    for room in puzzle.rooms:
        for slot, chips in (("suspect", puzzle.suspects), ("evidence", puzzle.evidence)):
            missed, hinted = (
                board.has_missed(chips, room),
                board.holder(chips, room) in board.hinted,
            )
            if missed or hinted:
                words = (
                    "Missed and hinted" if missed and hinted else "Missed" if missed else "Hinted"
                )
                slots[words].append(f"the {slot} in the {room}")
    return "\n".join(f"{words}: {', '.join(found)}." for words, found in slots.items() if found)


def _why_unranked(view: BoardView) -> str:
    if view.unranked is None:
        return ""
    why = "A replay" if view.unranked is Unranked.REPLAY else "Solved after its day"
    return f"{why}: unranked, and no part of a streak"
