"""The menus and buttons under a board. Ids carry the case, and chips and rooms by position."""

from collections.abc import Iterable
from functools import lru_cache

from bot.engine.daily.board import Spot
from bot.engine.daily.clues import clue_text
from bot.engine.daily.moves import Mark
from bot.engine.daily.puzzle import Puzzle
from bot.engine.daily.views import BoardView, Display
from bot.render.action import CustomId
from bot.render.daily import actions, clues, plan
from bot.render.daily.actions import Tab
from bot.render.daily.style import Ink
from bot.render.page import Button, Option, Row, Select, Style
from bot.render.text import clip, listing

_DISPLAYS = {
    Display.PICTURE: ("Show as a picture", "A drawn floor plan, with names"),
    Display.EMOJI: ("Show as emoji", "A floor plan made of emoji"),
    Display.TEXT: ("Show as plain text", "Words only, for screen readers"),
}
# For each mark: how its room's button looks, and what a tap makes of it.
_MARKS: dict[Mark, tuple[Style, Mark]] = {
    Mark.NONE: ("secondary", Mark.STAGED),
    Mark.STAGED: ("primary", Mark.CROSSED),
    Mark.CROSSED: ("danger", Mark.NONE),
}
_OPTION_LIMIT = 100
_LETTERS_A_ROW, _NARROWEST = 21, 4  # on a phone, where no button is narrower than four letters


def to_mask(positions: Iterable[int]) -> int:
    """A multi-select's id says what it showed, so a change can be told from a stale mark."""
    return sum(1 << position for position in positions)


def from_mask(mask: int) -> set[int]:
    return {position for position in range(mask.bit_length()) if mask >> position & 1}


def to_code(puzzle: Puzzle, spots: Iterable[Spot]) -> str:
    """A letter for each chip and each room, so that a button commits just what it showed."""
    positions = (n for c, r in spots for n in (puzzle.chips.index(c), puzzle.rooms.index(r)))
    return "".join(chr(ord("a") + position) for position in positions)


def from_code(puzzle: Puzzle, code: str) -> list[Spot]:
    positions = [ord(letter) - ord("a") for letter in code]
    pairs = zip(positions[::2], positions[1::2], strict=True)
    return [(puzzle.chips[chip], puzzle.rooms[room]) for chip, room in pairs]


def controls(view: BoardView, tab: Tab, *, offer_today: bool) -> tuple[Row, ...]:
    if tab is Tab.NOTES:
        return _more(view)
    puzzle, ink, chip = view.file.puzzle, Ink.of(view), view.board.chosen
    free = view.board.open_rooms(puzzle, chip) if chip else ()
    house = (
        tuple(_room(view, ink, room, is_free=room in free) for room in row)
        for row in plan.rows_of(puzzle)
    )
    return (_chips(view), *house, _tools(view, offer_today=offer_today) + browser_link(view.link))


def browser_link(link: str | None) -> tuple[Button, ...]:
    """It signs its player in, so it is only for a private message."""
    return (Button(CustomId(""), "Open in browser", url=link),) if link else ()


def commit_button(view: BoardView, chip: str, room: str, label: str | None = None) -> Button:
    puzzle = view.file.puzzle
    move = puzzle.chips.index(chip), puzzle.rooms.index(room)
    label = label or f"Commit {chip} to the {room}"
    return Button(actions.COMMIT(view.file.key, *move), label, "success")


def _tools(view: BoardView, *, offer_today: bool) -> tuple[Button, ...]:
    """At most four, which leaves the row's fifth place for a link."""
    key, commits = view.file.key, _commits(view)
    hint = Button(actions.FIRST_HINT(key), _hint_label(view))
    more = Button(actions.TAB(key, Tab.NOTES), "More")
    if offer_today:
        return (*commits[-1:], hint, more, Button(actions.TODAY(), "Play today’s case", "primary"))
    return (*commits, hint, more)


def _hint_label(view: BoardView) -> str:
    if view.match:
        return f"Hint (+{view.match.penalty // 60} min)" if view.match.is_race else "Hint…"
    return "Hint (costs flawless)" if view.board.flawless else "Hint"


def _commits(view: BoardView) -> list[Button]:
    """A line wide whenever rooms can be tapped, so that none slides under a tapping finger."""
    puzzle, chosen = view.file.puzzle, view.board.chosen
    ready = view.board.ready(puzzle)
    chosen_spot = [spot for spot in view.board.proposed(puzzle) if spot[0] == chosen]
    if len(ready) < 2:
        if spots := chosen_spot or ready:
            return [commit_button(view, *spots[0])]
        waiting = Button(actions.IDLE("commit"), "Stage in one room to commit", disabled=True)
        return [waiting] if chosen else []
    own = [commit_button(view, chip, room, f"Commit {chip}") for chip, room in chosen_spot]
    label = f"Commit all {len(ready)}" + ("" if own else ", in that order")
    return [
        *own,
        Button(actions.COMMIT_ALL(view.file.key, to_code(puzzle, ready)), label, "success"),
    ]


def _room(view: BoardView, ink: Ink, room: str, *, is_free: bool) -> Button:
    puzzle, board, chip = view.file.puzzle, view.board, view.board.chosen
    label, icon = _room_label(ink, room)
    position = puzzle.rooms.index(room)
    if chip is None or not is_free:
        style: Style = "danger" if (chip, room) in board.missed else "secondary"
        return Button(actions.IDLE(f"room{position}"), label, style, icon, disabled=True)
    mark = Mark.CROSSED if (chip, room) in board.crossed else Mark.NONE
    style, onward = _MARKS[Mark.STAGED if (chip, room) in board.staged else mark]
    button_id = actions.MARK(view.file.key, puzzle.chips.index(chip), position, onward)
    return Button(button_id, label, style, icon)


@lru_cache(maxsize=512)
def _room_label(ink: Ink, room: str) -> tuple[str, str | None]:
    """It never changes, so no button moves, and a row of the house stays one row on a phone."""
    puzzle = ink.file.puzzle
    if ink.plain or puzzle.cols < 3:
        return room, ink.icon(ink.file.emoji[room])
    row = plan.rows_of(puzzle)[puzzle.rooms.index(room) // puzzle.cols]
    label = _whole_words(row)[room] if puzzle.cols == 3 else ""
    return (label, None) if label else (room[0], ink.file.emoji[room])  # Initials are distinct.


def _whole_words(row: tuple[str, ...]) -> dict[str, str]:
    """Until the row fits, its longest label drops to its first word, and then to nothing."""
    labels = {room: room for room in row}
    while sum(max(_NARROWEST, len(label)) for label in labels.values()) > _LETTERS_A_ROW:
        longest = max(row, key=lambda room: len(labels[room]))
        labels[longest] = longest.split()[0] if " " in labels[longest] else ""
    return labels


def _chips(view: BoardView) -> Select:
    """Each option tells the chip's marks in words or, if it has none, where to read of it."""
    ink, puzzle, board = Ink.of(view), view.file.puzzle, view.board
    marks = plan.marks_in_words(puzzle.rooms, board, initials=False)
    pinned, mentions = plan.pinned_names(puzzle, board), _mentions(ink)

    def option(position: int, chip: str) -> Option:
        words = marks.get(chip, mentions[chip])
        if len(words) > _OPTION_LIMIT:
            words = plan.marks_in_words(puzzle.rooms, board, initials=True)[chip]
        label, icon = plan.flagged(chip, chip in pinned), ink.icon(view.file.emoji[chip])
        return Option(str(position), label, clip(words, _OPTION_LIMIT), icon, chip == board.chosen)

    options = (option(*entry) for entry in enumerate(puzzle.chips) if entry[1] not in board.locked)
    select_id = actions.CHOOSE(view.file.key)
    return Select(select_id, "Choose a suspect or evidence…", tuple(options))


@lru_cache(maxsize=64)
def _mentions(ink: Ink) -> dict[str, str]:
    puzzle = ink.file.puzzle

    def words(chip: str) -> str:
        found = [str(n) for n, clue in enumerate(puzzle.clues, 1) if chip in (clue.a, clue.b)]
        where = f"clue{'s' * (len(found) > 1)} {listing(found)}" if found else "no clue"
        return clip(f"{'Suspect' if chip in puzzle.suspects else 'Evidence'}, in {where}", 100)

    return {chip: words(chip) for chip in puzzle.chips}


def _more(view: BoardView) -> tuple[Row, ...]:
    key, board = view.file.key, view.board
    buttons = (
        Button(actions.TAB(key, Tab.PLACE), "Back to placing", "primary"),
        Button(actions.UNDO_ONCE(key, len(board.history)), "Undo", disabled=not board.history),
        Button(actions.CLEAR(key), "Clear marks…", disabled=not board.own_marks),
    )
    crosses = (_crosses(view, board.chosen),) if board.chosen else ()
    return (*crosses, _pins(view), _ticks(view), _displays(view), buttons)


def _crosses(view: BoardView, chip: str) -> Select:
    """For crossing out many rooms at once."""
    ink, puzzle, board = Ink.of(view), view.file.puzzle, view.board
    options = tuple(
        Option(
            str(puzzle.rooms.index(room)),
            f"Not {room}",
            emoji=ink.icon(view.file.emoji[room]),
            chosen=(chip, room) in board.crossed,
        )
        for room in board.open_rooms(puzzle, chip)
    )
    shown = to_mask(int(option.value) for option in options if option.chosen)
    select_id = actions.CROSS(view.file.key, puzzle.chips.index(chip), shown)
    return Select(select_id, f"Cross {chip} out of…", options, least=0, most=len(options))


@lru_cache(maxsize=256)
def _clues(ink: Ink, suffix: str, chosen: frozenset[int | None]) -> tuple[Option, ...]:
    puzzle = ink.file.puzzle
    return tuple(
        Option(
            str(number),
            f"Clue {number}{suffix if number in chosen else ''}",
            clip(clue_text(clue, rooms=puzzle.rooms), 100),
            ink.icon(clues.SYMBOLS[clue.kind]),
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
