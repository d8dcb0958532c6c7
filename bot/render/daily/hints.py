"""Hints in three stages, a screen at a time."""

import re
from collections.abc import Iterable, Iterator

from bot.engine.daily.hints import Hint
from bot.engine.daily.moves import DEEPEST_HINT
from bot.engine.daily.puzzle import Puzzle
from bot.engine.daily.views import Display, HintView
from bot.render.daily import actions, plan
from bot.render.daily.clues import quoted
from bot.render.daily.controls import commit_button
from bot.render.daily.style import BULB, GOLD, PENCIL, Ink, case_name, progress
from bot.render.page import Button, Embed, Page
from bot.render.text import count, listing

WORDS_A_SCREEN = 120
LAST_SCREEN = -1

_STAGES = ("Where to look", "The reasoning", "The placement")
_NEXT_STAGE = ("Show the reasoning", "Show the placement")
_WORDS_AROUND = 22  # in the title and the footer
_CLUES_QUOTED = 3


def hint_page(view: HintView, screen: int = 0) -> Page:
    board, hint, depth = view.of, view.hint, view.depth
    ink, key = Ink.of(board), board.file.key
    lead = [f"{ink.bold(hint.chip)} is in the {ink.bold(hint.room)}."] if depth == 3 else []
    house = () if board.display is Display.PICTURE or depth == 1 else (plan.house_in_words(ink),)
    fixed = _words(*lead, *(f"{field.name} {field.value}" for field in house))
    screens = _screens(_paragraphs(ink, view), WORDS_A_SCREEN - _WORDS_AROUND - fixed)
    last = len(screens) - 1
    screen = last if screen == LAST_SCREEN else min(screen, last)
    embed = Embed(
        title=ink.sign(BULB, f"Hint {depth} of {DEEPEST_HINT}: {_STAGES[depth - 1].lower()}"),
        description="\n\n".join([*lead, screens[screen]]),
        colour=GOLD,
        fields=house,
        footer=f"{case_name(key)} · {progress(board)}"
        + (f" · part {screen + 1} of {last + 1}" if last else ""),
        shows_picture=board.display is Display.PICTURE,
    )
    locked = len(board.board.locked)
    buttons = []
    if screen:
        buttons.append(Button(actions.HINT_PART(key, depth, locked, screen - 1), "Previous"))
    if screen < last:
        buttons.append(Button(actions.HINT_PART(key, depth, locked, screen + 1), "Next", "primary"))
    back = Button(actions.OPEN(key), "Back to the board")
    if depth == DEEPEST_HINT:
        buttons += [commit_button(board, hint.chip, hint.room), back]
    else:
        deeper = actions.DEEPER(key, depth + 1, locked)
        onward = Button(
            deeper, _NEXT_STAGE[depth - 1], "primary" if screen == last else "secondary"
        )
        # Or a double tap on "Show the reasoning" would land on "Show the placement".
        buttons += [onward, back] if depth == 1 else [back, onward]
    return Page(embeds=(embed,), rows=(tuple(buttons),))


def _paragraphs(ink: Ink, view: HintView) -> Iterator[str]:
    hint, wrong = view.hint, view.wrong_mark
    if view.depth == 1:
        yield _where_to_look(hint, ink.file.puzzle)
        yield from (quoted(ink, number) for number in hint.clues[:_CLUES_QUOTED])
    else:
        if hint.skipped:
            yield f"Your crosses rightly cover {count(hint.skipped, 'earlier step')}."
        texts = hint.reasoning if view.depth == 2 else [step.text for step in hint.steps]
        yield from (f"**{n}.** {t}" if len(texts) > 1 else t for n, t in enumerate(texts, 1))
        if not hint.clues:
            yield _check(hint, ink.file.puzzle)
    if wrong:
        mark = f"You staged {wrong.chip} in the {wrong.room}, which cannot be right."
        if view.depth == 1:
            why = [f"See {listing(f'Clue {n}' for n in wrong.clues)}."] if wrong.clues else []
        else:
            why = [step.text for step in wrong.steps]
        yield "\n".join([ink.sign(PENCIL, mark), *why])


def _where_to_look(hint: Hint, puzzle: Puzzle) -> str:
    if not hint.clues:
        where = "what you have ruled out" if hint.skipped else "the slots that are still open"
        return f"You need no clue for this one. Look at {where}. {_check(hint, puzzle)}"
    first, *others = (f"**Clue {number}**" for number in hint.clues)
    return f"Look at {first}" + (f", together with {listing(others)}." if others else ".")


def _check(hint: Hint, puzzle: Puzzle) -> str:
    checks = (n for n, clue in enumerate(puzzle.clues, 1) if hint.chip in (clue.a, clue.b))
    return next((f"**Clue {number}** will bear you out." for number in checks), "")


def _screens(paragraphs: Iterable[str], most: int) -> list[str]:
    screens = [""]
    for paragraph in filter(None, paragraphs):
        for piece in _pieces(f"{paragraph}\n\n", most):
            if screens[-1] and _words(screens[-1], piece) > most:
                screens.append("")
            screens[-1] += piece
    return [screen.strip() for screen in screens]


def _pieces(text: str, most: int, breaks: tuple[str, ...] = ("\n", r"\w\. ", ", ")) -> list[str]:
    """Whole if it fits a screen. Otherwise in lines, then in sentences, then in clauses."""
    if _words(text) <= most or not breaks:
        return [text]
    parts = re.split(f"(?<={breaks[0]})", text)
    return [piece for part in parts for piece in _pieces(part, most, breaks[1:])]


def _words(*texts: str) -> int:
    return sum(len(text.split()) for text in texts)
