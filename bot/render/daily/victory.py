"""The victory card, and the result that a player can share without spoiling anything."""

from collections import Counter
from dataclasses import replace

from bot.engine.daily.board import SlotResult
from bot.engine.daily.calendar import WEEKDAYS
from bot.engine.daily.keys import Practice, Teaching
from bot.engine.daily.records import Unranked
from bot.engine.daily.views import BoardView, Display
from bot.render.daily import actions, plan
from bot.render.daily.post import play_button
from bot.render.daily.style import GOLD, Ink, case_name, difficulty, duration, progress
from bot.render.page import Button, Embed, Field, Page
from bot.render.text import count, escape, listing

_RESULTS = {
    SlotResult.FIRST_TRY: ("🟩", "first try"),
    SlotResult.MISSED: ("🔴", "missed"),
    SlotResult.HINTED: ("🔷", "hinted"),
}


def victory_page(view: BoardView) -> Page:
    file, verdict, ink = view.file, view.verdict, Ink.of(view)
    assert verdict is not None
    story = (
        f"{file.victim} was killed in the {ink.bold(verdict.scene)}, the crime scene.\n"
        f"The Killer: {ink.bold(verdict.killer)}\nThe Weapon: {ink.bold(verdict.weapon)}"
    )
    house = Embed(
        title=f"{case_name(file.key)} solved",
        description=story,
        colour=GOLD,
        fields=(
            (Field(file.house, plan.grid(file, view.board.but(pinned=None), verdict.scene)),)
            if view.display is Display.EMOJI
            else ()
        ),
        shows_picture=view.display is Display.PICTURE,
    )
    result = Embed(
        title=_headline(view),
        description="\n".join(filter(None, [_result_grid(view), _slips(view)])),
        colour=GOLD,
        footer=" · ".join(filter(None, [progress(view), _standing(view)])),
    )
    explain = Button(actions.HOW(file.key, 0), "How it’s solved")
    if isinstance(file.key, Teaching):
        onward = Button(actions.TODAY(), "Play today’s case", "primary")
    else:
        onward = Button(actions.SHARE(file.key), "Share", "primary")
    return Page(embeds=(house, result), rows=((onward, explain),))


def shared_result(view: BoardView, player_name: str) -> Page:
    file, view = view.file, replace(view, display=Display.EMOJI)  # it is for everyone's eyes
    footer = _standing(view)
    if isinstance(file.key, Practice):
        footer = f"A {WEEKDAYS[file.weekday]} case. Play it with /practice code:{file.key.code}"
    embed = Embed(
        title=_headline(view),
        description=f"**{escape(player_name, 32)}** solved {case_name(file.key)} · "
        f"{difficulty(file)}\n\n{_result_grid(view)}",
        colour=GOLD,
        footer=footer,
    )
    return Page(embeds=(embed,), rows=((play_button(file),),))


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
    if ink.plain:
        return legend
    rows = (
        " ".join("".join(_RESULTS[result][0] for result in results[room]) for room in row)
        for row in plan.rows_of(puzzle)
    )
    return "\n".join([*rows, legend])


def _slips(view: BoardView) -> str:
    """The result grid in words."""
    lines = []
    for wanted in (SlotResult.MISSED, SlotResult.HINTED):
        slots = [
            f"the {slot} in the {room}"
            for room in view.file.puzzle.rooms
            for slot, result in _slots(view, room).items()
            if result is wanted
        ]
        if slots:
            lines.append(f"{_RESULTS[wanted][1].capitalize()}: {', '.join(slots)}.")
    return "\n".join(lines)


def _standing(view: BoardView) -> str:
    if view.unranked is None:
        return ""
    why = "A replay" if view.unranked is Unranked.REPLAY else "Solved after its day"
    return f"{why}: unranked, and no part of a streak"
