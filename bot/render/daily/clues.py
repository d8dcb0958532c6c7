"""The numbered clues. Their order never changes."""

from functools import lru_cache
from math import ceil

from bot.engine.daily.board import Board
from bot.engine.daily.clues import clue_text
from bot.engine.daily.puzzle import ClueKind, Puzzle
from bot.render.daily.style import Ink
from bot.render.page import Field

SYMBOLS = {
    ClueKind.LEFT_OF: "⬅️",
    ClueKind.ABOVE: "⬆️",
    ClueKind.NEXT_TO: "🧱",
    ClueKind.TOGETHER: "❇️",
    ClueKind.APART: "❌",
}

_SHORT = {
    ClueKind.LEFT_OF: "left of",
    ClueKind.ABOVE: "above",
    ClueKind.NEXT_TO: "next to",
    ClueKind.TOGETHER: "with",
    ClueKind.APART: "not with",
}
_SHORT_OF_A_ROOM = {ClueKind.TOGETHER: "in", ClueKind.APART: "not in"}
_MEANINGS = {
    ClueKind.LEFT_OF: "Left of: same row, any gap.",
    ClueKind.ABOVE: "Above: same column, any gap.",
    ClueKind.NEXT_TO: "Next to: shared wall, no diagonals.",
    ClueKind.TOGETHER: "With: same room.",
}

# Clients cut off a block of text that has too many emoji and spans in it.
_CLUES_A_FIELD = 8


def sentence(ink: Ink, number: int) -> str:
    """The clue in three emoji, to find it at a glance, and then in words."""
    puzzle = ink.file.puzzle
    return ink.sign(_rebus(ink, number), clue_text(puzzle.clues[number - 1], rooms=puzzle.rooms))


@lru_cache(maxsize=1024)
def short(ink: Ink, number: int) -> str:
    """One line on a phone. The `legend` says the rest."""
    puzzle = ink.file.puzzle
    clue = puzzle.clues[number - 1]
    a, b, words = clue.a, clue.b, _SHORT[clue.kind]
    if clue.kind in _SHORT_OF_A_ROOM and (a in puzzle.rooms or b in puzzle.rooms):
        (a, b), words = (b, a) if a in puzzle.rooms else (a, b), _SHORT_OF_A_ROOM[clue.kind]
    return ink.sign(_rebus(ink, number), f"{a} {words} {b}")


def legend(puzzle: Puzzle, board: Board) -> str:
    kinds = {clue.kind for clue in puzzle.clues if not board.has_settled(puzzle, clue)}
    if ClueKind.APART in kinds:
        kinds.add(ClueKind.TOGETHER)
    return " ".join(words for kind, words in _MEANINGS.items() if kind in kinds)


def quoted(ink: Ink, number: int) -> str:
    return f"**Clue {number}** {sentence(ink, number)}"


def naming(puzzle: Puzzle, board: Board) -> list[int]:
    """The clues that name the chosen chip, less those that the player has ticked off."""
    named = (n for n, clue in enumerate(puzzle.clues, 1) if board.chosen in (clue.a, clue.b))
    return [number for number in named if number not in board.ticked]


def clue_list(ink: Ink, board: Board) -> str:
    """A board's clues. Those ticked or settled fold into a last line; those in focus move out."""
    puzzle, lines, done = ink.file.puzzle, [], []
    in_focus = [] if ink.plain else [board.pinned, *naming(puzzle, board)]
    for number, clue in enumerate(puzzle.clues, 1):
        if number in board.ticked or board.has_settled(puzzle, clue):
            done.append(str(number))
        elif number not in in_focus:
            lines.append(f"**{number}.** {(sentence if ink.plain else short)(ink, number)}")
    if done:
        lines.append(f"*Done with: {', '.join(done)}*")
    return "\n".join(lines)


@lru_cache(maxsize=16)
def clue_fields(ink: Ink) -> tuple[Field, ...]:
    """Every clue in full, for the daily post."""
    numbers = range(1, len(ink.file.puzzle.clues) + 1)
    share = ceil(len(numbers) / ceil(len(numbers) / _CLUES_A_FIELD))
    blocks = [numbers[start : start + share] for start in range(0, len(numbers), share)]
    return tuple(
        Field(
            f"Clues {block[0]}–{block[-1]}",
            "\n".join(f"**{number}.** {sentence(ink, number)}" for number in block),
        )
        for block in blocks
    )


def _rebus(ink: Ink, number: int) -> str:
    clue, emoji = ink.file.puzzle.clues[number - 1], ink.file.emoji
    return emoji[clue.a] + SYMBOLS[clue.kind] + emoji[clue.b]
