"""The floor plan in emoji, and the same house in words."""

from collections import defaultdict
from collections.abc import Iterable

from bot.engine.daily.board import Board, Spot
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

    slots = {room: [NO_SUSPECT, NO_EVIDENCE] for room in puzzle.rooms}
    if board:
        evidence = set(puzzle.evidence)
        for chip, room in board.staged:
            slots[room][chip in evidence] = PENCIL
        for chip, room in board.locked.items():
            slots[room][chip in evidence] = file.emoji[chip]

    def lower(room: str) -> str:
        return "".join(slots[room])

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
    puzzle = ink.file.puzzle
    pinned = pinned_names(puzzle, board)
    locked = _by_room(puzzle.chips, board.locked.items())
    staged = [
        _by_room(chips, board.staged if with_staged else ())
        for chips in (puzzle.suspects, puzzle.evidence)
    ]

    def line(room: str) -> str:
        parts = [highlighted(ink, ink.bold(room), room in pinned)]
        if room in locked:
            names = (highlighted(ink, ink.name(chip), chip in pinned) for chip in locked[room])
            parts.append(ink.sign(LOCK, f"locked: {listing(names)}"))
        if pencilled := [_emoji_of(ink, of_type[room]) for of_type in staged if room in of_type]:
            parts.append(" ".join((PENCIL, *pencilled)))
        return " · ".join(parts)

    def described(row: tuple[str, ...]) -> str:
        lines = list(map(line, row))
        return ", ".join(lines) if lines == list(map(ink.bold, row)) else "\n".join(lines)

    return tuple(map(Field, row_names(puzzle), map(described, rows_of(puzzle))))


def highlighted(ink: Ink, shown: str, is_pinned: bool) -> str:
    return f"__{shown}__ ({ink.sign(PIN, 'pinned')})" if is_pinned else shown


def _by_room(chips: tuple[str, ...], spots: Iterable[Spot]) -> dict[str, list[str]]:
    """Those of these chips that each room has, in the cast's order."""
    found, wanted = defaultdict(list), set(chips)
    for chip, room in spots:
        if chip in wanted:
            found[room].append(chip)
    for in_room in found.values():
        in_room.sort(key=chips.index)
    return found


def _emoji_of(ink: Ink, chips: list[str]) -> str:
    shown = "".join([ink.file.emoji[chip] for chip in chips[:_STAGED_SHOWN]])
    return f"{shown}+{len(chips) - _STAGED_SHOWN}" if len(chips) > _STAGED_SHOWN else shown
