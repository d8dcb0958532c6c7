"""Choosing a Statement and what breaks it, and what the thread sees then."""

from collections.abc import Sequence

from bot.engine.night import events as e
from bot.engine.night.events import Exhibit, Kind
from bot.engine.night.inquest.confrontations import WRONG_PAIRS_A_ROUND
from bot.engine.night.inquest.pairs import Confronted, Outcome
from bot.engine.night.views.table import Confronting
from bot.render.night import actions
from bot.render.night.inquest.exhibits import by_speaker, cite, menu, paged_menus
from bot.render.night.scene import Scene
from bot.render.page import Button, Embed, Page
from bot.render.text import count

_CAUGHT_COLOUR = 0xE5484D
_AT_NO_COST = {
    Outcome.OWNED_UP: "has already owned up",
    Outcome.TAKEN_BACK: "has taken that Statement back, so try one that still stands",
}


def button(scene: Scene) -> list[Button]:
    """None for a table or a case without confrontations."""
    if scene.table.confronting is None:
        return []
    return [scene.button("Confront", actions.CONFRONT, style="danger", emoji="💥")]


def standing(confronting: Confronting) -> list[str]:
    """Lines for the status."""
    caught, tries_left, can_break = confronting
    lines = []
    if can_break and tries_left:
        lines.append("🧐 **There is a story to break**")
    elif can_break is False:
        lines.append("😌 Nobody can be caught out just now")
    lines += [f"💥 {count(caught, 'lie')} caught"] * bool(caught)
    return lines + [f"🙈 {_tries(tries_left).capitalize()}"] * (tries_left < WRONG_PAIRS_A_ROUND)


def stories_page(scene: Scene, entries: Sequence[Exhibit]) -> Page:
    stories = [entry for entry in entries if entry.kind is Kind.STATEMENT]
    if not stories:
        return Page("Nobody has said anything yet. Hear a suspect first.")
    menus = (
        menu(actions.DOUBT(scene.night, number), heading, group)
        for number, (heading, group) in enumerate(by_speaker(scene, stories))
    )
    return Page("**Which Statement doesn't add up?** Pick it under their name.", rows=tuple(menus))


def cards_page(scene: Scene, entries: Sequence[Exhibit], story: Exhibit, page: int) -> Page:
    assert story.speaker and scene.table.confronting
    cards = [entry for entry in entries if entry != story and entry.kind is not Kind.REACTION]
    menus, more = paged_menus(scene, cards, page, actions.BREAK, actions.BREAK_PAGE, story.key)
    return Page(
        f"**What breaks it?** You have {_tries(scene.table.confronting.tries_left)}.",
        (scene.spoken(story.speaker, f"**{story.title}**\n{story.text}"),),
        (*menus, (*more, scene.button("Back", actions.CONFRONT_AGAIN))),
    )


def outcome_page(scene: Scene, ruled: Confronted) -> Page:
    assert scene.table.confronting
    who = scene.seat(ruled.suspect)
    again = ((scene.button("Confront again", actions.CONFRONT_AGAIN, emoji="💥"),),)
    rows = again if scene.table.confronting.tries_left else ()
    if why := _AT_NO_COST.get(ruled.outcome):
        said = scene.spoken(ruled.suspect, ruled.text)
        return Page(f"{who} {why}. That cost nothing.", (said,), rows)
    how = "is caught out" if ruled.outcome is Outcome.CRACKS else "stands firm"
    return Page(f"{who} {how} in {scene.link}.", rows=rows)


def crack_post(scene: Scene, cracked: e.Cracked) -> Page:
    player, story, card = cracked.player, cracked.story, cracked.card
    assert story.speaker
    but = f"\n**But:** {cite(scene, card)}" if card else ""
    how = "cracks" if cracked.broke_story else "gives ground"
    charge = Embed(description=cite(scene, story) + but, colour=_CAUGHT_COLOUR)
    credit = f"{'💥' * min(cracked.caught, 10)} {count(cracked.caught, 'lie')} caught"
    footer = f"{credit} by {scene.plain_name(player)}"
    return Page(
        f"## 💥 {scene.suspect(story.speaker).short} {how}!",
        (charge, scene.spoken(story.speaker, cracked.reaction, footer)),
    )


def retort_post(scene: Scene, retorted: e.Retorted) -> Page:
    story, footer = retorted.story, f"No clash · {_tries(retorted.tries_left)}"
    assert story.speaker
    return Page(
        f"**{scene.name(retorted.player)}** confronts {cite(scene, story)}\n"
        f"**With:** {cite(scene, retorted.card)}",
        (scene.spoken(story.speaker, retorted.retort, footer),),
    )


def _tries(left: int) -> str:
    return f"{count(left, 'wrong try', 'wrong tries') if left else 'no tries'} left this round"
