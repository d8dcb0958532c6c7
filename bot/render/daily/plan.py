"""The floor plan in emoji, and the same house in words."""

from collections.abc import Sequence

from bot.engine.daily.board import Board
from bot.engine.daily.puzzle import Puzzle
from bot.engine.daily.views import CaseFile
from bot.render.daily.style import LOCK, PENCIL, PIN, Ink
from bot.render.page import Field
from bot.render.text import listing

WALL = "🟫"
FLOOR = "▪️"
NO_SUSPECT = "👤"
NO_EVIDENCE = "❔"
CRIME_SCENE = "🚨"

_ROW_NAMES = {2: ("Top", "Bottom"), 3: ("Top", "Middle", "Bottom")}
_STAGED_SHOWN = 5


def rows_of(puzzle: Puzzle) -> list[tuple[str, ...]]:
    return [puzzle.rooms[i : i + puzzle.cols] for i in range(0, len(puzzle.rooms), puzzle.cols)]


def row_names(puzzle: Puzzle) -> list[str]:
    return [f"{name} row, left to right" for name in _ROW_NAMES[puzzle.rows]]


def pinned_names(puzzle: Puzzle, board: Board) -> tuple[str, ...]:
    if board.pinned is None:
        return ()
    clue = puzzle.clues[board.pinned - 1]
    return clue.a, clue.b


def grid(file: CaseFile, board: Board | None = None, scene: str | None = None) -> str:
    """A room is two emoji by two: its sign above its slots. Four rooms and their walls make 11."""
    puzzle = file.puzzle
    pinned = {board.locked.get(name, name) for name in pinned_names(puzzle, board)} if board else ()

    def upper(room: str) -> str:
        corner = CRIME_SCENE if room == scene else PIN if room in pinned else FLOOR
        return file.emoji[room] + corner

    def slot(chips: tuple[str, ...], room: str, empty: str) -> str:
        if board is None:
            return empty
        if holder := board.holder(chips, room):
            return file.emoji[holder]
        return PENCIL if any((chip, room) in board.staged for chip in chips) else empty

    def lower(room: str) -> str:
        return slot(puzzle.suspects, room, NO_SUSPECT) + slot(puzzle.evidence, room, NO_EVIDENCE)

    floors = [
        f"{WALL.join(map(upper, row))}\n{WALL.join(map(lower, row))}" for row in rows_of(puzzle)
    ]
    return f"\n{WALL * (3 * puzzle.cols - 1)}\n".join(floors)


def house_in_words(ink: Ink) -> Field:
    puzzle = ink.file.puzzle
    lines = (
        f"{name} row: {', '.join(map(ink.name, row))}"
        for name, row in zip(_ROW_NAMES[puzzle.rows], rows_of(puzzle), strict=True)
    )
    return Field("Rooms, left to right", "\n".join(lines))


def room_fields(ink: Ink, board: Board, *, with_staged: bool) -> tuple[Field, ...]:
    """A line for each room, or for the whole row while there is nothing to say of it."""

    def described(row: tuple[str, ...]) -> str:
        lines = [_room_line(ink, board, room, with_staged) for room in row]
        return ", ".join(lines) if lines == list(map(ink.bold, row)) else "\n".join(lines)

    puzzle = ink.file.puzzle
    return tuple(map(Field, row_names(puzzle), map(described, rows_of(puzzle))))


def _room_line(ink: Ink, board: Board, room: str, with_staged: bool) -> str:
    puzzle = ink.file.puzzle
    parts = [highlighted(ink, board, room, ink.bold(room))]
    if locked := [chip for chip in puzzle.chips if board.locked.get(chip) == room]:
        names = listing(highlighted(ink, board, chip, ink.name(chip)) for chip in locked)
        parts.append(ink.sign(LOCK, f"locked: {names}"))
    if with_staged:
        types = (_staged(ink, board, chips, room) for chips in (puzzle.suspects, puzzle.evidence))
        if staged := " ".join(filter(None, types)):
            parts.append(f"{PENCIL} {staged}")
    return " · ".join(parts)


def highlighted(ink: Ink, board: Board, name: str, shown: str) -> str:
    if name in pinned_names(ink.file.puzzle, board):
        return f"__{shown}__ ({ink.sign(PIN, 'pinned')})"
    return shown


def _staged(ink: Ink, board: Board, chips: Sequence[str], room: str) -> str:
    staged = [ink.file.emoji[chip] for chip in chips if (chip, room) in board.staged]
    hidden = len(staged) - _STAGED_SHOWN
    return "".join(staged[:_STAGED_SHOWN]) + (f"+{hidden}" if hidden > 0 else "")
