"""A player's private board: the case and its clues, then all that a move needs, by the controls."""

from collections.abc import Iterator
from math import ceil

from bot.engine.daily.board import Board, Spot
from bot.engine.daily.keys import Teaching
from bot.engine.daily.records import Unranked
from bot.engine.daily.views import BoardView, Display
from bot.render.daily import actions, clues, plan
from bot.render.daily.actions import Tab
from bot.render.daily.controls import controls
from bot.render.daily.howto import coaching
from bot.render.daily.notes import Note
from bot.render.daily.style import BURGUNDY, PIN, SLATE, Ink, case_name, case_title, progress
from bot.render.match import lines as match_lines
from bot.render.page import EMBEDS_LIMIT, Button, Embed, Field, Page, fields, size
from bot.render.text import count, length, listing

UNRANKED = {
    Unranked.REPLAY: "An unranked replay: it will not count for a streak or a rank.",
    Unranked.LATE: "Past its day: it will not count for a streak or a rank.",
}
# What a phone has space for between the status and the plan, with the controls in view.
_LINES_IN_VIEW, _LINE_LENGTH = 7, 37
_NAMED_IN_ORDER = 4
_MONDAY_ROOMS = 6


def board_page(
    view: BoardView,
    note: Note | None = None,
    tab: Tab = Tab.PLACE,
    *,
    offer_today: bool = False,
) -> Page:
    status = _status(view, note)
    embeds = (_case(view, tab, initials=False), status)
    if size(embeds) > EMBEDS_LIMIT:
        embeds = (_case(view, tab, initials=True), status)
    return Page(embeds=embeds, rows=controls(view, tab, offer_today=offer_today))


def confirm_clearing(view: BoardView) -> Page:
    key, board = view.file.key, view.board
    marks = count(len(board.own_marks), "mark")
    embed = Embed(
        title=f"Clear {marks}?",
        description="All that you staged or crossed out goes. Locked slots and misses stay.",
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
        "That cost you nothing. Open one, then give your command again.",
        colour=SLATE,
    )
    buttons = (
        Button(actions.OPEN(today.file.key), "Today’s case", "primary"),
        Button(actions.OPEN(last.file.key), case_name(last.file.key)),
    )
    return Page(embeds=(embed,), rows=(buttons,))


def _is_under_way(board: Board) -> bool:
    return bool(board.locked or board.chosen)


def _case(view: BoardView, tab: Tab, *, initials: bool) -> Embed:
    ink, board = Ink.of(view), view.board
    # The smallest house is for newcomers, and should fit on one screen.
    is_compact = view.display is Display.PICTURE and len(view.file.puzzle.rooms) == _MONDAY_ROOMS
    sets_scene = not _is_under_way(board) and (tab is Tab.NOTES or not is_compact)
    intro = f"*{view.file.intro}*\n\n" if sets_scene else ""
    rooms: tuple[Field, ...] = ()
    if ink.plain:
        rooms = tuple(_in_words(ink, board, initials=initials))
        footer = "To fit so many marks, rooms go by their initials." if initials else ""
    else:
        footer = clues.legend(view.file.puzzle, board)
    if view.display is Display.EMOJI:
        rooms = (plan.house_in_words(ink, board),)
    return Embed(
        title=match_lines.heading(view.match) if view.match else case_title(view.file.key),
        description=intro + clues.clue_list(ink, board),
        colour=BURGUNDY,
        fields=rooms,
        footer=footer,
    )


def _status(view: BoardView, note: Note | None) -> Embed:
    ink, board = Ink.of(view), view.board
    tallies = [progress(view), count(len(board.missed), "miss", "misses")]
    if board.hinted:
        tallies.append(count(len(board.hinted), "hint"))
    if view.match and view.match.is_race and not board.flawless:
        tallies.append(f"+{(len(board.missed) + len(board.hinted)) * view.match.penalty // 60} min")
    small_print = [UNRANKED[view.unranked]] if view.unranked else []
    news = [ink.sign(note.sign, note.text) if note.sign else note.text] if note else []
    standing = list(_commit_order(ink, board))
    if ink.plain:  # Its lines are long, so what just happened comes last, by the controls.
        news = [*standing, *_chosen_marks(ink, board), *news]
    else:
        news += standing
    is_news = bool(news)
    if view.match:
        news += match_lines.company(view.match, plain=ink.plain)
    lines = [*_focus(view, _LINES_IN_VIEW - _height([*news, *small_print])), *news]
    if isinstance(view.file.key, Teaching):
        lines.append(("\n" if lines else "") + coaching(view))
    elif not is_news and not board.locked and not board.history:
        lines.append(_first_steps(board))
    is_emoji = view.display is Display.EMOJI
    house = (Field(view.file.house, plan.grid(view.file, board)),) if is_emoji else ()
    return Embed(
        title=" · ".join(tallies),
        description="\n".join(lines),
        colour=note.colour if note else SLATE,
        fields=house,
        footer=" ".join(small_print),
        shows_picture=view.display is Display.PICTURE,
    )


def _first_steps(board: Board) -> str:
    if board.chosen:
        return f"Tap a room to stage {board.chosen} there, and again to cross it out."
    return "One suspect and one item a room."


def _commit_order(ink: Ink, board: Board) -> Iterator[str]:
    if len(ready := board.ready(ink.file.puzzle)) > 1:
        yield _order(ink, ready)
        if clashing := len(board.proposed(ink.file.puzzle)) - len(ready):
            yield f"Left out: {clashing} that compete for a room."


def _chosen_marks(ink: Ink, board: Board) -> Iterator[str]:
    """In words, what the colours of the room buttons show."""
    marks = plan.marks_in_words(ink.file.puzzle.rooms, board, initials=False)
    if board.chosen in marks:
        yield f"{board.chosen}: {marks[board.chosen]}."


def _order(ink: Ink, ready: tuple[Spot, ...]) -> str:
    if ink.plain:
        told = ", ".join(f"{chip} to the {room}" for chip, room in ready)
        return f"Ready to commit, in this order and stopping at a miss: {told}."
    if len(ready) <= _NAMED_IN_ORDER:
        return f"**Commit order:** {', '.join(chip for chip, _ in ready)}"
    return f"**Commit order:** {''.join(ink.file.emoji[chip] for chip, _ in ready)}"


def _focus(view: BoardView, lines_free: int) -> list[str]:
    """The pinned clue and those that name the chosen chip, as sentences while there is space."""
    ink, board = Ink.of(view), view.board
    numbers = [n for n in clues.naming(view.file.puzzle, board) if n != board.pinned]
    pinned = [ink.sign(PIN, clues.quoted(ink, board.pinned))] if board.pinned else []
    if board.chosen and not numbers and not pinned:
        return [f"No open clue names {board.chosen}."]
    lines = [f"**{number}.** {clues.sentence(ink, number)}" for number in numbers]
    for index in reversed(range(len(lines))):
        if not ink.plain and _height([*pinned, *lines]) > lines_free:
            lines[index] = f"**{numbers[index]}.** {clues.short(ink, numbers[index])}"
    return [*pinned, *lines]


def _height(lines: list[str]) -> int:
    """Roughly, in lines on a phone. An emoji is as wide as two letters."""
    return sum(ceil(length(line.replace("*", "")) / _LINE_LENGTH) for line in lines)


def _in_words(ink: Ink, board: Board, *, initials: bool) -> Iterator[Field]:
    """All that a plan shows. Chips with marks get a line each; the rest share one."""
    puzzle = ink.file.puzzle
    marks = plan.marks_in_words(puzzle.rooms, board, initials=initials)
    pinned = plan.pinned_names(puzzle, board)
    yield plan.house_in_words(ink, board)
    for kind, chips in (("Suspects", puzzle.suspects), ("Evidence", puzzle.evidence)):
        names = {c: plan.flagged(c, c in pinned) for c in chips if c not in board.locked}
        lines = [f"{name}: {marks[chip]}" for chip, name in names.items() if chip in marks]
        if unmarked := [name for chip, name in names.items() if chip not in marks]:
            lines.append(listing(unmarked))
        yield from fields(f"{kind} to place", lines)
