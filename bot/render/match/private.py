"""What a player is shown before and after their board, and when they ask to stop."""

from bot.engine.daily.keys import CaseKey
from bot.engine.daily.views import BoardView, Display
from bot.engine.match.state import Phase
from bot.engine.match.views import MatchView
from bot.render.daily import actions as daily
from bot.render.daily.controls import browser_link
from bot.render.daily.style import BURGUNDY, GOLD, SLATE, Ink, duration, progress
from bot.render.daily.victory import verdict_words
from bot.render.match import actions, lines
from bot.render.match.public import afterwards, another_button
from bot.render.page import Button, Embed, Page, fields
from bot.render.text import relative
from bot.services.match.matches import WaysOut

LEFT = Page("You have left the match. While it lasts, **Join** takes you back to where you were.")
ENDED = Page("You have ended the match.")


def waiting_page(match: MatchView, link: str | None) -> Page:
    if match.is_over:
        return Page("That race was called off.", rows=((another_button(match),),))
    buttons = [Button(actions.JOIN(match.id), "Refresh")]
    if match.start and match.phase is Phase.COUNTDOWN:
        heading, text = "Get ready", f"Your board appears here {relative(match.start)}."
    else:
        heading = "You are in the race"
        text = "When all have joined, any racer presses **Go**. Your board then appears here."
        buttons.insert(0, Button(actions.GO(match.id), "Go, for everyone"))
    if link:
        text += " To race in the browser, open that now."
    embed = Embed(heading, text, BURGUNDY)
    return Page(embeds=(embed,), rows=((*buttons, *browser_link(link)),))


def result_page(view: BoardView, match: MatchView) -> Page:
    """For a racer who has finished, and for everyone once the match is over."""
    ink, key = Ink.of(view), view.file.key
    if view.verdict:
        text = verdict_words(ink, view.verdict)
    elif match.is_over:
        text = "The match ended before this board was full."
    else:
        text = "The verdict waits until the race is over. Until then, keep the answer to yourself."
    is_drawn = view.display is Display.PICTURE
    embeds = (
        Embed(
            _headline(view, match),
            text,
            GOLD if view.board.solved else SLATE,
            shows_picture=is_drawn,
        ),
        Embed(
            colour=GOLD if view.board.solved else SLATE,
            fields=fields(lines.title(match), lines.standings(match, plain=ink.plain)),
            footer=" · ".join(filter(None, [progress(view), afterwards(match)])),
        ),
    )
    first = another_button(match) if match.is_over else Button(daily.OPEN(key), "See who is done")
    explain = [Button(daily.HOW(key, 0), "How it’s solved")] if view.board.solved else []
    return Page(embeds=embeds, rows=((first, *explain, *browser_link(view.link)),))


def _headline(view: BoardView, match: MatchView) -> str:
    flawless = ". Flawless!" if view.board.flawless else ""
    if not view.board.solved:
        return f"{lines.title(match)} over"
    if not match.is_race:
        return f"Solved together in {duration(view.board.seconds)}{flawless}"
    you = match.seats[match.you or 0]
    time = duration(you.seconds or 0) + (flawless or " with penalties")
    if not match.is_over:
        return f"Across the line in {time}"
    return f"You win, in {time}" if you.place == 1 else f"Place {you.place}, in {time}"


def confirm_hint(key: CaseKey) -> Page:
    embed = Embed(
        "Take a hint for everyone?",
        "It is counted under your name, and the shared result can no longer be flawless.",
        SLATE,
    )
    buttons = (
        Button(daily.OPEN(key), "Not yet"),
        Button(daily.AGREED_HINT(key), "Take the hint", "primary"),
    )
    return Page(embeds=(embed,), rows=(buttons,))


def ways_out_page(ways: WaysOut) -> Page:
    match_id, buttons, words = ways.match.id, [], []
    if ways.may_leave:
        buttons.append(Button(actions.LEAVE(match_id), "Leave"))
        words.append("If you **leave**, the others go on without you.")
    if ways.may_end:
        buttons.append(Button(actions.END(match_id), "End it for everyone", "danger"))
        words.append("If you **end** it, nobody can make another move.")
    return Page(" ".join(words), rows=(tuple(buttons),))
