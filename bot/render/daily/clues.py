"""The numbered clues. Their order never changes."""

from functools import lru_cache
from math import ceil

from bot.engine.daily.clues import clue_text
from bot.engine.daily.puzzle import ClueKind
from bot.render.daily.style import PIN, Ink
from bot.render.page import Field

SYMBOLS = {
    ClueKind.LEFT_OF: "⬅️",
    ClueKind.ABOVE: "⬆️",
    ClueKind.NEXT_TO: "🧱",
    ClueKind.TOGETHER: "❇️",
    ClueKind.APART: "❌",
}

# Clients cut off a block of text that has too many emoji and spans in it.
_CLUES_A_FIELD = 8


def sentence(ink: Ink, number: int) -> str:
    """The clue in three emoji, to find it at a glance, and then in words."""
    puzzle, emoji = ink.file.puzzle, ink.file.emoji
    clue = puzzle.clues[number - 1]
    rebus = emoji[clue.a] + SYMBOLS[clue.kind] + emoji[clue.b]
    return ink.sign(rebus, clue_text(clue, rooms=puzzle.rooms))


def quoted(ink: Ink, number: int) -> str:
    return f"**Clue {number}** {sentence(ink, number)}"


@lru_cache(maxsize=256)
def clue_fields(
    ink: Ink, pinned: int | None = None, ticked: frozenset[int] = frozenset()
) -> tuple[Field, ...]:
    def line(number: int) -> str:
        text = sentence(ink, number)
        if number in ticked:
            text = f"~~{text}~~ (used)"
        if number == pinned:
            text = f"{text} **{ink.sign(PIN, 'pinned')}**"
        return f"**{number}.** {text}"

    numbers = range(1, len(ink.file.puzzle.clues) + 1)
    even_share = ceil(len(numbers) / ceil(len(numbers) / _CLUES_A_FIELD))
    groups = [numbers[start : start + even_share] for start in range(0, len(numbers), even_share)]
    return tuple(
        Field(f"Clues {group[0]}–{group[-1]}", "\n".join(map(line, group))) for group in groups
    )
