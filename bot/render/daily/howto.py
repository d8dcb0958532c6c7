"""How to play: the five kinds of clue, and a coach for the teaching case."""

from bot.engine.daily.hints import next_hint
from bot.engine.daily.puzzle import ClueKind
from bot.engine.daily.views import BoardView, Display
from bot.render.daily import actions
from bot.render.daily.clues import SYMBOLS
from bot.render.daily.style import BURGUNDY
from bot.render.page import Button, Embed, Field, Page

_RULES = (
    "Every room of the house holds **one suspect** and **one piece of evidence**. "
    "Work out where they all are, and the crime scene gives up its Killer.\n\n"
    "Every clue is true, exactly one layout fits, and you never need to guess. "
    "A clue can be about a suspect, a piece of evidence or a room."
)
_MOVES = (
    "Choose a chip (a suspect or a piece of evidence). Tap the rooms where it might be to "
    "**stage** it there, and tap again to **cross it out**. These pencil marks are free.\n"
    "**Commit** a chip that you have staged in one room. A right answer locks; a wrong one is a "
    "**miss**.\n"
    "Fill the board with no miss and no hint, and it is **flawless**.\n"
    "Use the controls under your board, or type `/place`, `/stage` and `/hint`."
)
_CREDIT = (
    "The floor plan’s icons are [Twemoji](https://github.com/jdecked/twemoji), copyright "
    "Twitter, Inc. and other contributors, scaled and reduced in colour, under "
    "[CC BY 4.0](https://creativecommons.org/licenses/by/4.0/)."
)
_KINDS = {
    ClueKind.LEFT_OF: (
        "Somewhere left of",
        "🎩⬜🔪\n⬜⬜⬜",
        "The hat is left of the dagger: the same row, and rooms may lie between.",
    ),
    ClueKind.ABOVE: (
        "Somewhere above",
        "⬜🎩\n⬜⬜\n⬜🔪",
        "The hat is above the dagger: the same column, and rooms may lie between.",
    ),
    ClueKind.NEXT_TO: (
        "Next door to",
        "❌✅❌\n✅🎩✅\n❌✅❌",
        "Next door to the hat means a shared wall: left, right, up or down. "
        "Never diagonal, never the same room.",
    ),
    ClueKind.TOGETHER: (
        "In the same room",
        "🟫🎩🔪🟫",
        "The hat and the dagger share a room. Find one and you have the other.",
    ),
    ClueKind.APART: (
        "Not in the same room",
        "🎩🟫🔪",
        "The hat and the dagger are in different rooms, near or far. "
        "This only rules out; alone it places nothing.",
    ),
}
_LESSONS = (
    "Choose **{chip}** in the menu, tap the **{room}**, then press the green button. "
    "Or type `/place {chip} {room}`.",
    "Commit **{chip}** to the **{room}**. Tapping a room only pencils in a guess, and costs "
    "nothing. Tap it again to cross it out.",
    "Commit **{chip}** to the **{room}**. You can stage several chips and commit them together.",
    "Commit **{chip}** to the **{room}**.",
)


def howto_page(display: Display) -> Page:
    plain = display is Display.TEXT
    kinds = tuple(
        Field(name, words) if plain else Field(f"{SYMBOLS[kind]} {name}", f"{diagram}\n{words}")
        for kind, (name, diagram, words) in _KINDS.items()
    )
    embed = Embed(
        title="How the daily case works",
        description=_RULES,
        colour=BURGUNDY,
        fields=(*kinds, Field("Your moves", _MOVES), Field("Credits", _CREDIT)),
        footer="A new case opens at midnight Eastern. Monday is the gentlest, Sunday the hardest.",
    )
    buttons = (
        Button(actions.LESSON(), "Walk me through a small case", "primary"),
        Button(actions.TODAY(), "Play today’s case"),
    )
    return Page(embeds=(embed,), rows=(buttons,))


def coaching(view: BoardView) -> str:
    """The next placement of the teaching case, why it follows, and how to make it."""
    locked = view.board.locked
    hint = next_hint(view.file.puzzle, locked)
    lesson = _LESSONS[min(len(locked), len(_LESSONS) - 1)].format(chip=hint.chip, room=hint.room)
    why = "\n".join(step.text for step in hint.steps)
    return f"**Step {len(locked) + 1}.** {why}\n\n{lesson}"
