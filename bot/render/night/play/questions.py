"""Putting a question or a lead, and what the thread shows of it and of its answer."""

from collections.abc import Iterator, Sequence

from bot.engine.night import events as e
from bot.engine.night.play.questions import LONGEST_QUESTION, Receipt
from bot.engine.night.views.player import Hand, TeamCard
from bot.engine.night.views.table import OpenQuestion
from bot.render.action import Action
from bot.render.night import actions
from bot.render.night.scene import CLUE_COLOUR, Scene
from bot.render.page import MOST_OPTIONS, Button, Embed, Form, Option, Page, Select, button_rows
from bot.render.text import clip, count, escape

ROUND_ENDED = "Asked, and with that the round is over."

_WHOM = "Whom do you ask? Try “Where were you at nine?” or “What about the letter?”"


def whom_to_ask(scene: Scene, hand: Hand) -> Page:
    suspects = [
        scene.button(s.short, actions.ASK_SUSPECT, s.id, emoji=s.emoji)
        for s in (chair.suspect for chair in scene.table.chairs if chair.player != hand.player)
    ]
    card = hand.card
    if not isinstance(card, TeamCard) or not (leads := "\n".join(_open_leads(card))):
        return Page(_WHOM, rows=button_rows(suspects, width=3))
    return Page(
        _WHOM,
        (Embed("Your leads", leads, scene.colour(hand.seat)),),
        (tuple(suspects), *button_rows(lead_buttons(scene, card, actions.ASK_LEAD), width=5)),
    )


def what_to_ask(scene: Scene, suspect: str, suggested: Sequence[str], told: str = "") -> Page:
    """`told` is what came of their last question."""
    options = [Option(question, question) for question in suggested]
    groups = (
        options[start : start + MOST_OPTIONS] for start in range(0, len(options), MOST_OPTIONS)
    )
    menus = (
        Select(
            actions.ASK_SUGGESTED(scene.night, suspect, number),
            "More questions" if number else "Or pick a question",
            tuple(group),
        )
        for number, group in zip(range(4), groups, strict=False)
    )
    own = scene.button("In my own words", actions.ASK_FREELY, suspect, style="primary", emoji="✏️")
    heading = f"What do you ask {scene.seat(suspect)}? Secrets take a lead, or your own words."
    return Page(told or heading, rows=((own,), *menus))


def lead_buttons(scene: Scene, card: TeamCard, action: Action[int, int, int]) -> list[Button]:
    """One that has been put stays, so that the others do not move under a thumb."""
    return [
        scene.button(
            f"Lead {index + 1}",
            action,
            card.round,
            index,
            emoji="✅" if lead.put else scene.suspect(lead.suspect).emoji,
            disabled=lead.put,
        )
        for index, lead in enumerate(card.leads)
        if lead.suspect
    ]


def question_form(scene: Scene, suspect: str) -> Form:
    title = clip(f"Ask {scene.suspect(suspect).name}", 45)
    return Form(actions.ASKED(scene.night, suspect), title, "Your question", LONGEST_QUESTION)


def receipt(scene: Scene, suspect: str, outcome: Receipt) -> str:
    who = scene.seat(suspect)
    if outcome.drew_secret:
        return f"That did it: {who} tells all in {scene.link}."
    if outcome.caught_lie:
        return f"That did it: {who} is caught out in {scene.link}."
    if outcome.left is None:
        return ROUND_ENDED
    return f"Asked. You have {count(outcome.left, 'more question')} for {who} this round."


def not_asked(why: str, text: str) -> str:
    """Their words come back, so that they need not type them again."""
    words = escape(" ".join(text.split()), 2 * LONGEST_QUESTION)
    return f"{why}\n> {words}" if words else why


def question_post(scene: Scene, asked: e.Asked) -> Page:
    verb = "puts a lead to" if asked.is_lead else "asks"
    text = (
        f"❓ {scene.cast_as(asked.asker)} {verb} **{scene.seat(asked.suspect)}**:\n"
        f"> {escape(' '.join(asked.text.split()), 2 * LONGEST_QUESTION)}"
    )
    if asked.over_to is not None:
        return Page(f"{text}\n<@{asked.over_to}>, over to you.", ping_users=(asked.over_to,))
    if asked.put_to is None:
        return Page(text)
    return Page(
        f"{text}\n<@{asked.put_to}>, your answer?",
        rows=((scene.button("Answer", actions.QUESTION, asked.number, style="primary"),),),
        ping_users=(asked.put_to,),
    )


def settled_question_post(scene: Scene, question: OpenQuestion) -> Page:
    """The same post, no longer waiting for anyone."""
    asked = e.Asked(
        question.number,
        question.asker,
        question.suspect,
        question.text,
        None,
        is_lead=question.is_lead,
    )
    return question_post(scene, asked)


def answer_post(scene: Scene, answered: e.Answered) -> Page:
    said = answered.testimony
    lines = [f"**{'Secret: ' * said.secret}{said.headline}**", said.text]
    lines += (f"\n💥 *and has since admitted:* {reaction}" for reaction in answered.conceded)
    if answered.nearest:
        lines.insert(0, "*has said nothing about that time. This comes closest:*")
    elif answered.again:
        lines.insert(0, "*can only repeat:*")
    when = "earlier" if said.round == scene.table.round else f"in round {said.round}"
    answer = Embed(
        author=scene.byline(said.suspect),
        description="\n".join(lines),
        colour=scene.colour(said.suspect),
        footer=f"To {scene.plain_name(answered.asker)}" + f" · said {when}" * answered.again,
    )
    if said.clue is None:
        return Page(embeds=(answer,))
    return Page(embeds=(answer, Embed(f"🔎 Clue: {said.clue.title}", said.clue.text, CLUE_COLOUR)))


def _open_leads(card: TeamCard) -> Iterator[str]:
    for number, lead in enumerate(card.leads, 1):
        if not lead.put:
            # One that names nobody has no button to go with a number.
            yield f"**{number}.** {lead.text}" if lead.suspect else f"💭 {lead.text}"
