"""Hints in three stages, and the whole deduction once a case is solved."""

from collections.abc import Sequence

from bot.engine.daily.hints import Hint
from bot.engine.daily.moves import DEEPEST_HINT
from bot.engine.daily.puzzle import Puzzle
from bot.engine.daily.views import BoardView, Display, HintView
from bot.render.daily import actions, plan
from bot.render.daily.clues import quoted
from bot.render.daily.controls import commit_button
from bot.render.daily.style import BULB, GOLD, LOCK, PENCIL, Ink, case_name, progress
from bot.render.page import Button, Embed, Field, Page, fields
from bot.render.text import length, listing

_STAGES = ("Where to look", "The reasoning", "The placement")
_NEXT_STAGE = ("Show the reasoning", "Show the placement")
_CLUES_QUOTED = 8
_WALKTHROUGH_PAGE = 700


def hint_page(view: HintView) -> Page:
    board, hint, depth = view.of, view.hint, view.depth
    ink, key = Ink.of(board), board.file.key
    if depth == 1:
        lead, body = _where_to_look(hint, board.file.puzzle), _quotes(ink, hint.clues)
    elif depth == 2:
        lead = "This uses only the clues and your locked slots, never your pencil marks."
        body = (*_quotes(ink, hint.clues), plan.house_in_words(ink), *_steps(hint.reasoning))
    else:
        lead = f"{ink.bold(hint.chip)} is in the {ink.bold(hint.room)}."
        body = _steps([step.text for step in hint.steps])
    embed = Embed(
        title=ink.sign(BULB, f"Hint {depth} of {DEEPEST_HINT}: {_STAGES[depth - 1].lower()}"),
        description=lead,
        colour=GOLD,
        fields=(*body, *_wrong_mark(ink, view)),
        footer=f"{case_name(key)} · {progress(board)}",
    )
    if depth < DEEPEST_HINT:
        deeper = actions.DEEPER(key, depth + 1, len(board.board.locked))
        onward = Button(deeper, _NEXT_STAGE[depth - 1], "primary")
    else:
        onward = commit_button(board, hint.chip, hint.room)
    back = Button(actions.OPEN(key), "Back to the board")
    return Page(embeds=(embed,), rows=((onward, back),))


def walkthrough_page(view: BoardView, hints: Sequence[Hint], number: int) -> Page:
    ink, key = Ink.of(view), view.file.key
    pages = _paginate(hints)
    number = min(number, len(pages) - 1)
    placed = {hint.chip: hint.room for page in pages[: number + 1] for hint in page}
    so_far = view.board.but(locked=placed, pinned=None)
    clues = sorted({clue for hint in pages[number] for clue in hint.clues})
    body = [plan.house_in_words(ink), *_quotes(ink, clues)]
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


def _where_to_look(hint: Hint, puzzle: Puzzle) -> str:
    if not hint.clues:
        checks = (n for n, clue in enumerate(puzzle.clues, 1) if hint.chip in (clue.a, clue.b))
        check = next((f" **Clue {number}** will bear you out." for number in checks), "")
        return f"You need no clue for this one. Look at the slots that are still open.{check}"
    first, *others = (f"**Clue {number}**" for number in hint.clues)
    return f"Look at {first}" + (f", together with {listing(others)}." if others else ".")


def _quotes(ink: Ink, clues: Sequence[int]) -> tuple[Field, ...]:
    """Beside the hint, to save scrolling; a very long list is left to the board."""
    heading = "The clues" if len(clues) > 1 else "The clue"
    return fields(heading, (quoted(ink, number) for number in clues[:_CLUES_QUOTED]))


def _steps(texts: Sequence[str]) -> tuple[Field, ...]:
    if len(texts) == 1:
        return fields("Why", texts)
    return fields("Step by step", (f"**{n}.** {text}" for n, text in enumerate(texts, 1)))


def _wrong_mark(ink: Ink, view: HintView) -> tuple[Field, ...]:
    if (wrong := view.wrong_mark) is None:
        return ()
    lines = [f"You staged {wrong.chip} in the {wrong.room}, which cannot be right."]
    if view.depth > 1:
        lines += (step.text for step in wrong.steps)
    elif wrong.clues:
        lines.append(f"See {listing(f'Clue {number}' for number in wrong.clues)}.")
    return fields(ink.sign(PENCIL, "A mark to rub out"), lines)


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
