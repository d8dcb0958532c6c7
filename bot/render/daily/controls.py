"""The selects and buttons under a board. Ids carry the case, and chips and rooms by position."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from bot.engine.daily.board import Spot
from bot.engine.daily.clues import clue_text
from bot.engine.daily.keys import CaseKey
from bot.engine.daily.views import BoardView, Display
from bot.render.action import Action
from bot.render.daily import actions
from bot.render.daily.actions import Tab
from bot.render.daily.clues import SYMBOLS
from bot.render.daily.style import BULB, Ink
from bot.render.page import Button, Option, Row, Select
from bot.render.text import clip

_DISPLAYS = {
    Display.EMOJI: ("Show as emoji", "A floor plan made of emoji"),
    Display.PICTURE: ("Show as a picture", "A drawn floor plan, with names"),
    Display.TEXT: ("Show as plain text", "Words only, for screen readers"),
}


def to_mask(positions: Iterable[int]) -> int:
    """A multi-select's id says what it showed, so a change can be told from a stale mark."""
    return sum(1 << position for position in positions)


def from_mask(mask: int) -> set[int]:
    return {position for position in range(mask.bit_length()) if mask >> position & 1}


def controls(view: BoardView, tab: Tab, aim: str | None) -> tuple[Row, ...]:
    """`aim` is the room picked for the chosen chip's commit."""
    key, board = view.file.key, view.board
    undo = Button(actions.UNDO(key, tab), "Undo", disabled=not board.history)
    if tab is Tab.NOTES:
        back = Button(actions.TAB(key, Tab.PLACE), "Back to placing", "primary")
        unmarked = not (board.staged or board.crossed)
        clear = Button(actions.CLEAR(key), "Clear marks…", disabled=unmarked)
        return (
            _chips(view, tab),
            _marks(view, actions.CROSS, "Cross {} out of…", "Not", board.crossed),
            _ticks(view),
            _displays(view),
            (back, undo, clear),
        )
    more = Button(actions.TAB(key, Tab.NOTES), "Cross out & more")
    return (
        _chips(view, tab),
        _marks(view, actions.STAGE, "Stage {} in… (pencil marks, free)", "Maybe", board.staged),
        _pins(view),
        _aims(view, aim),
        (_commit(view, aim), undo, hint_button(view), more),
    )


def commit_button(view: BoardView, chip: str, room: str) -> Button:
    puzzle = view.file.puzzle
    move = puzzle.chips.index(chip), puzzle.rooms.index(room)
    label = f"Commit {chip} to the {room}"
    return Button(actions.COMMIT(view.file.key, *move), label, "success")


def hint_button(view: BoardView) -> Button:
    label = "Hint (costs flawless)" if view.board.flawless else "Hint"
    return Button(actions.HINT(view.file.key), label, emoji=Ink.of(view).icon(BULB))


def _commit(view: BoardView, aim: str | None) -> Button:
    if view.board.chosen and aim:
        return commit_button(view, view.board.chosen, aim)
    return Button(actions.IDLE("commit"), "Commit", "success", disabled=True)


def _chips(view: BoardView, tab: Tab) -> Select:
    file, board, known = view.file, view.board, _chip_options(Ink.of(view))
    options = [known[c, c == board.chosen] for c in file.puzzle.chips if c not in board.locked]
    return Select(actions.CHOOSE(file.key, tab), "Choose a suspect or evidence…", tuple(options))


def _rooms(view: BoardView, chip: str, prefix: str, chosen: Collection[str]) -> tuple[Option, ...]:
    known = _room_options(Ink.of(view), prefix)
    rooms = view.board.open_rooms(view.file.puzzle, chip)
    return tuple([known[room, room in chosen] for room in rooms])


# Every click redraws every option, so each is made once for a case, both chosen and not.
@lru_cache(maxsize=64)
def _chip_options(ink: Ink) -> dict[tuple[str, bool], Option]:
    puzzle = ink.file.puzzle
    return {
        (chip, chosen): Option(
            str(position),
            chip,
            "Suspect" if chip in puzzle.suspects else "Evidence",
            ink.icon(ink.file.emoji[chip]),
            chosen,
        )
        for position, chip in enumerate(puzzle.chips)
        for chosen in (False, True)
    }


@lru_cache(maxsize=128)
def _room_options(ink: Ink, prefix: str) -> dict[tuple[str, bool], Option]:
    return {
        (room, chosen): Option(
            str(position), f"{prefix} {room}", None, ink.icon(ink.file.emoji[room]), chosen
        )
        for position, room in enumerate(ink.file.puzzle.rooms)
        for chosen in (False, True)
    }


def _marks(
    view: BoardView,
    action: Action[CaseKey, int, int],
    prompt: str,
    prefix: str,
    marks: Collection[Spot],
) -> Select:
    file, chip = view.file, view.board.chosen
    if chip is None:
        return _waiting("marks", prompt.format("it"))
    options = _rooms(view, chip, prefix, {room for marked, room in marks if marked == chip})
    shown = to_mask(int(option.value) for option in options if option.chosen)
    select_id = action(file.key, file.puzzle.chips.index(chip), shown)
    return Select(select_id, prompt.format(chip), options, least=0, most=len(options))


def _aims(view: BoardView, aim: str | None) -> Select:
    file, chip = view.file, view.board.chosen
    if chip is None:
        return _waiting("aim", "Commit it to… (one room)")
    return Select(
        actions.AIM(file.key, file.puzzle.chips.index(chip)),
        f"Commit {chip} to… (one room)",
        _rooms(view, chip, "Answer:", [aim] if aim else []),
    )


def _waiting(name: str, placeholder: str) -> Select:
    option = Option("0", "Choose a suspect or evidence first")
    return Select(actions.IDLE(name), placeholder, (option,), disabled=True)


@lru_cache(maxsize=256)
def _clues(ink: Ink, suffix: str, chosen: frozenset[int | None]) -> tuple[Option, ...]:
    puzzle = ink.file.puzzle
    return tuple(
        Option(
            str(number),
            f"Clue {number}{suffix if number in chosen else ''}",
            clip(clue_text(clue, rooms=puzzle.rooms), 100),
            ink.icon(SYMBOLS[clue.kind]),
            chosen=number in chosen,
        )
        for number, clue in enumerate(puzzle.clues, 1)
    )


def _pins(view: BoardView) -> Select:
    options = _clues(Ink.of(view), " is pinned", frozenset([view.board.pinned]))
    if view.board.pinned:
        options = (Option("0", "Unpin"), *options)
    return Select(actions.PIN(view.file.key), "Pin a clue…", options)


def _ticks(view: BoardView) -> Select:
    options = _clues(Ink.of(view), " used", view.board.ticked)
    select_id = actions.TICK(view.file.key, to_mask(view.board.ticked))
    return Select(select_id, "Tick off used clues…", options, least=0, most=len(options))


def _displays(view: BoardView) -> Select:
    options = tuple(
        Option(display, *words, chosen=display is view.display)
        for display, words in _DISPLAYS.items()
    )
    return Select(actions.DISPLAY(view.file.key), "Show the board as…", options)
