"""The floor plan in emoji, and the same house in words."""

from collections import defaultdict

from bot.engine.daily.board import Board
from bot.engine.daily.puzzle import Puzzle
from bot.engine.daily.views import CaseFile
from bot.render.daily.style import CROSS, LOCK, PIN, Ink
from bot.render.page import Field
from bot.render.text import listing

FLOOR = "⬜"
WALL = "🟫"
MAYBE = "❓"
MORE = "➕"
CRIME_SCENE = "🚨"

_ROW_NAMES = {2: ("Top", "Bottom"), 3: ("Top", "Middle", "Bottom")}
_WIDEST = 12  # emoji, on a phone


def rows_of(puzzle: Puzzle) -> list[tuple[str, ...]]:
    return [puzzle.rooms[i : i + puzzle.cols] for i in range(0, len(puzzle.rooms), puzzle.cols)]


def row_names(puzzle: Puzzle) -> list[str]:
    return [f"{name} row, left to right" for name in _ROW_NAMES[puzzle.rows]]


def pinned_names(puzzle: Puzzle, board: Board) -> tuple[str, ...]:
    if board.pinned is None:
        return ()
    clue = puzzle.clues[board.pinned - 1]
    return clue.a, clue.b


def is_ruled_out(board: Board, chip: str, room: str) -> bool:
    return (chip, room) in board.crossed or (chip, room) in board.missed


def empty_house(file: CaseFile) -> str:
    """Each room is its icon on a floor, inside walls. The widest has no space for end walls."""
    end = WALL if 3 * file.puzzle.cols + 1 <= _WIDEST else ""
    wall = WALL * (3 * file.puzzle.cols - 1) + 2 * end
    lines = [wall]
    for row in rows_of(file.puzzle):
        icons = WALL.join(file.emoji[room] + FLOOR for room in row)
        lines += [end + icons + end, end + WALL.join(2 * FLOOR for _ in row) + end, wall]
    return "\n".join(lines if end else lines[1:-1])


def grid(file: CaseFile, board: Board, scene: str | None = None) -> str:
    """A room is three emoji by two: its icon and its suspect, above a sign and its evidence."""
    puzzle = file.puzzle
    pinned = {board.locked.get(name, name) for name in pinned_names(puzzle, board)}

    def slot(chips: tuple[str, ...], room: str) -> str:
        if holder := board.holder(chips, room):
            return file.emoji[holder] + (FLOOR if board.solved else LOCK)
        staged = [chip for chip in chips if (chip, room) in board.staged]
        staged.sort(key=lambda chip: chip != board.chosen)
        icons = [file.emoji[chip] for chip in staged]
        if not icons:
            if board.chosen in chips and is_ruled_out(board, board.chosen, room):
                return file.emoji[board.chosen] + CROSS
            return 2 * FLOOR
        return icons[0] + (MAYBE if len(icons) == 1 else icons[1] if len(icons) == 2 else MORE)

    def sign(room: str) -> str:
        if room == scene:
            return CRIME_SCENE
        return PIN if room in pinned else FLOOR

    return "\n\n".join(
        "\u2002".join(file.emoji[room] + slot(puzzle.suspects, room) for room in row)
        + "\n"
        + "\u2002".join(sign(room) + slot(puzzle.evidence, room) for room in row)
        for row in rows_of(puzzle)
    )


def house_in_words(ink: Ink, board: Board | None = None) -> Field:
    """Given a board, each room is followed by what is locked in it."""
    puzzle = ink.file.puzzle
    pinned = pinned_names(puzzle, board) if board else ()

    def described(room: str) -> str:
        locked = [chip for chip in puzzle.chips if board and board.locked.get(chip) == room]
        name = flagged(ink.name(room), room in pinned)
        held = listing(flagged(chip, chip in pinned) for chip in locked)
        return f"{name} (locked: {held})" if locked else name

    lines = (
        f"{name} row: {', '.join(map(described, row))}"
        for name, row in zip(_ROW_NAMES[puzzle.rows], rows_of(puzzle), strict=True)
    )
    return Field("Rooms, left to right", "\n".join(lines))


def flagged(shown: str, is_pinned: bool) -> str:
    return f"{shown} (pinned)" if is_pinned else shown


def marks_in_words(rooms: tuple[str, ...], board: Board, *, initials: bool) -> dict[str, str]:
    """For each chip that has marks: "staged in Parlor and Garden; out of Library"."""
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
    return {chip: "; ".join(parts) for chip, parts in phrases.items()}
