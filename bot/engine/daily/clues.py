"""A clue in words that need no help page."""

from collections.abc import Callable, Collection

from bot.engine.daily.puzzle import Clue, ClueKind

_SENTENCES = {
    ClueKind.LEFT_OF: "{a} is somewhere left of {b}, in the same row.",
    ClueKind.ABOVE: "{a} is somewhere above {b}, in the same column.",
    ClueKind.NEXT_TO: "{a} is next door to {b}: a shared wall, no diagonals.",
    ClueKind.TOGETHER: "{a} is in the same room as {b}.",
    ClueKind.APART: "{a} is not in the same room as {b}.",
}
_ROOM_SENTENCES = {
    ClueKind.TOGETHER: "{a} is in the {b}.",
    ClueKind.APART: "{a} is not in the {b}.",
}


def clue_text(
    clue: Clue, label: Callable[[str], str] = lambda name: name, *, rooms: Collection[str] = ()
) -> str:
    """`label` dresses each name. Given the `rooms`, a chip is "in the Parlor", not with it."""
    a, b = clue.a, clue.b
    if clue.kind in _ROOM_SENTENCES and (a in rooms or b in rooms):
        chip, room = (b, a) if a in rooms else (a, b)
        return _ROOM_SENTENCES[clue.kind].format(a=label(chip), b=label(room))
    return _SENTENCES[clue.kind].format(a=label(a), b=label(b))
