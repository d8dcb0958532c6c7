"""The whole deduction, once a case is solved."""

from collections.abc import Sequence

from bot.engine.daily.hints import Hint
from bot.engine.daily.views import BoardView, Display
from bot.render.daily import actions, plan
from bot.render.daily.clues import quoted
from bot.render.daily.style import GOLD, LOCK, Ink, case_name
from bot.render.page import Button, Embed, Page, fields
from bot.render.text import length

_CLUES_QUOTED = 8
_WALKTHROUGH_PAGE = 700


def walkthrough_page(view: BoardView, hints: Sequence[Hint], number: int) -> Page:
    ink, key = Ink.of(view), view.file.key
    pages = _paginate(hints)
    number = min(number, len(pages) - 1)
    placed = {hint.chip: hint.room for page in pages[: number + 1] for hint in page}
    so_far = view.board.but(locked=placed, pinned=None, chosen=None)
    clues = sorted({clue for hint in pages[number] for clue in hint.clues})
    quotes = (quoted(ink, number) for number in clues[:_CLUES_QUOTED])
    body = [plan.house_in_words(ink), *fields("The clues", quotes)]
    for hint in pages[number]:
        heading = ink.sign(LOCK, f"{hint.chip} in the {hint.room}")
        body += fields(heading, (step.text for step in hint.steps))
    embed = Embed(
        title="How it’s solved",
        description="" if view.display is Display.TEXT else plan.grid(view.file, so_far),
        colour=GOLD,
        fields=tuple(body),
        footer=f"{case_name(key)} · page {number + 1} of {len(pages)}",
    )
    buttons = (
        Button(actions.HOW(key, number - 1), "Previous", disabled=number == 0),
        Button(
            actions.HOW(key, number + 1),
            "Next",
            "primary",
            disabled=number == len(pages) - 1,
        ),
        Button(actions.OPEN(key), "Back to the verdict"),
    )
    return Page(embeds=(embed,), rows=(buttons,))


def _paginate(hints: Sequence[Hint]) -> list[list[Hint]]:
    """Quick placements share a page, so that a Sunday is not 24 clicks."""
    pages: list[list[Hint]] = []
    room_left = 0
    for hint in hints:
        needed = sum(length(step.text) for step in hint.steps) + length(hint.chip + hint.room)
        if needed > room_left:
            pages.append([])
            room_left = _WALKTHROUGH_PAGE
        pages[-1].append(hint)
        room_left -= needed
    return pages
