"""A player's private board. What changes comes last, beside the controls, as a phone shows it."""

from collections import defaultdict
from collections.abc import Iterator

from bot.engine.daily.board import Board
from bot.engine.daily.keys import Teaching
from bot.engine.daily.views import BoardView, Display
from bot.render.daily import actions, plan
from bot.render.daily.actions import Tab
from bot.render.daily.clues import clue_fields, quoted
from bot.render.daily.controls import controls
from bot.render.daily.howto import coaching
from bot.render.daily.notes import Note
from bot.render.daily.post import case_summary
from bot.render.daily.style import (
    BURGUNDY,
    PIN,
    SLATE,
    WALNUT,
    Ink,
    case_name,
    case_title,
    progress,
)
from bot.render.page import EMBEDS_LIMIT, Button, Embed, Field, Page, fields, size
from bot.render.text import count, listing

_FIRST_STEPS = (
    "Choose a suspect or a piece of evidence below. **Stage** it wherever it might be, "
    "and **commit** it once you are sure."
)


def board_page(
    view: BoardView, note: Note | None = None, tab: Tab = Tab.PLACE, aim: str | None = None
) -> Page:
    ink, board = Ink.of(view), view.board
    clues = Embed(
        title=case_title(view.file.key),
        description="" if _is_under_way(board) else case_summary(view.file),
        colour=BURGUNDY,
        fields=clue_fields(ink, board.pinned, board.ticked),
        shows_picture=view.display is Display.PICTURE,
    )
    status = _status(view, note)
    embeds = (clues, _house(view, initials=False), status)
    if size(embeds) > EMBEDS_LIMIT:
        embeds = (clues, _house(view, initials=True), status)
    return Page(embeds=embeds, rows=controls(view, tab, aim))


def confirm_clearing(view: BoardView) -> Page:
    key, board = view.file.key, view.board
    marks = count(len(board.staged) + len(board.crossed), "mark")
    embed = Embed(
        title=f"Clear {marks}?",
        description="Everything staged or crossed out goes. Locked slots and misses stay.",
        colour=SLATE,
        footer=f"{case_name(key)} · {progress(view)}",
    )
    clear = Button(actions.WIPE(key), "Yes, clear them", "danger")
    keep = Button(actions.TAB(key, Tab.NOTES), "Keep them")
    return Page(embeds=(embed,), rows=((clear, keep),))


def crossroads_page(last: BoardView, today: BoardView) -> Page:
    def line(view: BoardView) -> str:
        solved = ", solved" if view.board.solved else ""
        return f"**{case_title(view.file.key)}**: {progress(view)}{solved}"

    embed = Embed(
        title="Which case do you mean?",
        description=f"{line(today)}\n{line(last)}\n\n"
        "Nothing was committed. Open one, then give your command again.",
        colour=SLATE,
    )
    buttons = (
        Button(actions.OPEN(today.file.key), "Today’s case", "primary"),
        Button(actions.OPEN(last.file.key), case_name(last.file.key)),
    )
    return Page(embeds=(embed,), rows=(buttons,))


def _is_under_way(board: Board) -> bool:
    return bool(board.locked or board.chosen)


def _house(view: BoardView, *, initials: bool) -> Embed:
    ink, board = Ink.of(view), view.board
    in_emoji = view.display is Display.EMOJI
    return Embed(
        description=plan.grid(view.file, board) if in_emoji else "",
        colour=WALNUT,
        fields=(
            *plan.room_fields(ink, board, with_staged=in_emoji),
            *_cast(ink, board, initials=initials),
        ),
        footer="To fit so many marks, rooms go by their initials." if initials else "",
    )


def _cast(ink: Ink, board: Board, *, initials: bool) -> Iterator[Field]:
    """Chips with marks get a line each; the rest share one."""
    puzzle = ink.file.puzzle
    marks, pinned = _marks(puzzle.rooms, board, initials), plan.pinned_names(puzzle, board)
    for kind, chips in (("Suspects", puzzle.suspects), ("Evidence", puzzle.evidence)):
        lines, unmarked = [], []
        for chip in chips:
            if chip not in board.locked:
                name = plan.highlighted(ink, ink.name(chip), chip in pinned)
                if chip in marks:
                    lines.append(f"{name}: {'; '.join(marks[chip])}")
                else:
                    unmarked.append(name)
        yield from fields(f"{kind} to place", [*lines, ", ".join(unmarked)] if unmarked else lines)


def _marks(rooms: tuple[str, ...], board: Board, initials: bool) -> dict[str, list[str]]:
    """For each chip that has marks, a phrase for each kind of them."""
    kinds = (("staged in", board.staged), ("out of", board.crossed), ("missed in", board.missed))
    phrases = defaultdict(list)
    for words, spots in kinds:
        rooms_of = defaultdict(list)
        for chip, room in spots:
            rooms_of[chip].append(room)
        for chip, marked in rooms_of.items():
            marked.sort(key=rooms.index)
            if len(marked) == len(rooms):
                where = "every room"
            else:
                where = " ".join(room[0] for room in marked) if initials else listing(marked)
            phrases[chip].append(f"{words} {where}")
    return phrases


def _status(view: BoardView, note: Note | None) -> Embed:
    ink, board, key = Ink.of(view), view.board, view.file.key
    tallies = [progress(view), count(len(board.missed), "miss", "misses")]
    if board.hinted:
        tallies.append(count(len(board.hinted), "hint"))
    lines = []
    if note:
        lines.append(ink.sign(note.sign, note.text) if note.sign else note.text)
    if board.pinned:
        lines.append(ink.sign(PIN, quoted(ink, board.pinned)))
    if isinstance(key, Teaching):
        lines.append(coaching(view))
    elif not lines and not _is_under_way(board):
        lines.append(_FIRST_STEPS)
    return Embed(
        title=" · ".join(tallies),
        description="\n\n".join(lines),
        colour=note.colour if note else SLATE,
        footer=case_name(key),
    )
