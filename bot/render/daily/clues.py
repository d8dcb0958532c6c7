"""The numbered clues. Their order never changes."""

from functools import lru_cache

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
_CLUES_A_FIELD = 6


def sentence(ink: Ink, number: int) -> str:
    puzzle = ink.file.puzzle
    clue = puzzle.clues[number - 1]
    return ink.sign(SYMBOLS[clue.kind], clue_text(clue, ink.name, rooms=puzzle.rooms))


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
    groups = [numbers[i : i + _CLUES_A_FIELD] for i in range(0, len(numbers), _CLUES_A_FIELD)]
    return tuple(
        Field(
            f"Clues {group[0]}–{group[-1]}" if len(group) > 1 else f"Clue {group[0]}",
            "\n".join(map(line, group)),
        )
        for group in groups
    )
