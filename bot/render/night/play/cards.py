"""A player's private cards. They look and work the same in a DM and in the thread."""

from dataclasses import replace

from bot.engine.casebook.case import ROUNDS
from bot.engine.night.play.questions import LONGEST_QUESTION
from bot.engine.night.state import IN_ROUND, TEAM, Phase, Table
from bot.engine.night.views.player import Hand, QuestionToAnswer, SuspectCard, TeamCard
from bot.render.night import actions
from bot.render.night.inquest import confronting
from bot.render.night.play.ballot import private_ballot
from bot.render.night.play.questions import lead_buttons
from bot.render.night.scene import Scene, fits
from bot.render.page import Button, Embed, Field, Page, button_rows
from bot.render.text import escape

Card = SuspectCard | TeamCard

_MOST_ROWS = 5


def current_page(scene: Scene, hand: Hand, ballot_page: int = 0) -> Page:
    """What **My card** opens."""
    if hand.ballot:
        return private_ballot(scene, hand.ballot, ballot_page)
    if hand.last_card:
        return revelation_page(scene, hand)
    page = round_page(scene, hand)
    with_character = (_character(scene, hand, hand.first_look), *page.embeds)
    first_look = scene.table.phase in (Phase.READING, Phase.OPENING) and not hand.done
    if hand.card.round == 1 and first_look and fits(with_character):
        return replace(page, embeds=with_character)
    return page


def character_page(scene: Scene, hand: Hand) -> Page:
    read_on = ((scene.button("Read on", actions.DECK),),) * (hand.first_look != hand.background)
    return Page(scene.header, (_character(scene, hand, hand.first_look),), read_on)


def round_page(scene: Scene, hand: Hand) -> Page:
    card = hand.card
    embed = replace(_card(scene, hand.seat, card), description=_advice(scene, hand))
    controls = tuple(_round_controls(scene, hand))
    if isinstance(card, TeamCard):
        leads = button_rows(lead_buttons(scene, card, actions.LEAD), width=5)
        return Page(scene.header, (embed,), (*leads, controls))
    pairs = [_post_and_said(scene, hand, card, index) for index in range(len(card.statements))]
    # The finishers come last, so that they never appear where Ready has just been tapped.
    finishers = _finish_buttons(scene, hand, card)
    if len(pairs) + 2 > _MOST_ROWS:
        return Page(scene.header, (embed,), (*pairs, controls + finishers))
    said = tuple(button for pair in pairs for button in pair[1:])
    rows = (*(pair[:1] for pair in pairs), controls, said + finishers)
    return Page(scene.header, (embed,), tuple(filter(None, rows)))


def past_page(scene: Scene, seat: str, card: Card) -> Page:
    return Page(scene.header, (_card(scene, seat, card),))


def revelation_page(scene: Scene, hand: Hand) -> Page:
    assert hand.last_card is not None
    guilty, text = hand.last_card
    if guilty is None:
        title, advice = "Closing note", "Look over the Notebook, and decide whom to accuse."
        if not hand.leads_team and scene.table.table is not Table.INQUEST:
            advice += f" {scene.plain_name(scene.table.team[0])} casts the team's one vote."
    elif guilty:
        title, advice = "You are the killer", "Tell nobody. Get someone else accused more than you."
    else:
        title, advice = "You are innocent", "Work out who did it, and talk the table round."
    embed = Embed(
        author=scene.byline(hand.seat),
        title=f"The Revelation · {title}",
        description=text,
        colour=scene.colour(hand.seat),
        footer=advice,
    )
    buttons = [_my_cards(scene)]
    if scene.table.phase is Phase.REVELATION and hand.player in scene.table.waiting_for:
        buttons.insert(0, scene.button("Ready", actions.READY_TO_PRESENT, style="success"))
    return Page(scene.header, (embed,), (tuple(buttons),))


def deck_page(scene: Scene, hand: Hand, cards: tuple[Card, ...], index: int) -> Page:
    """Page 0 is the character card, then come the rounds, then the Revelation."""
    labels = ["Briefing" if hand.seat == TEAM else "Character"]
    pages = [Page(scene.header, (_character(scene, hand, hand.background),))]
    labels += [f"Round {card.round}" for card in cards]
    pages += [past_page(scene, hand.seat, card) for card in cards]
    if hand.last_card:
        labels.append("Revelation")
        pages.append(revelation_page(scene, hand))
    index = min(index, len(pages) - 1)
    tabs = (
        scene.button(label, actions.DECK_PAGE, number, disabled=number == index)
        for number, label in enumerate(labels)
    )
    return replace(pages[index], rows=button_rows(tabs, width=4))


def question_page(scene: Scene, hand: Hand, question: QuestionToAnswer) -> Page:
    assert isinstance(hand.card, SuspectCard)
    rule = (
        f"Your Secret's topic is **{hand.card.topic}**. If the question is about that, in "
        "any words, you must reveal it. In doubt, reveal."
        if hand.card.topic
        else "You have no Secret this round, but the table does not know that."
    )
    nudge = "\n\n👉 **That sounds close to your topic.**" if question.close else ""
    embed = Embed(
        author=scene.byline(hand.seat),
        title="A question for you",
        description=(
            f"{scene.cast_as(question.asker)} asks:\n"
            f"> {escape(question.text, 2 * LONGEST_QUESTION)}\n\n"
            f"{rule}{nudge}"
        ),
        colour=scene.colour(hand.seat),
    )
    answers = (
        scene.button("Reveal", actions.ANSWER_YES, question.number, style="danger"),
        scene.button("Not my secret", actions.ANSWER_NO, question.number),
    )
    return Page(scene.header, (embed,), (answers if hand.card.topic else answers[1:],))


def confirm_reveal(scene: Scene, hand: Hand) -> Page:
    """A slip of the thumb must not tell the table a Secret."""
    assert isinstance(hand.card, SuspectCard)
    sure = scene.button(
        "Tell the table", actions.REVEAL_SURE, hand.card.round, hand.seat, style="danger"
    )
    question = f"Has someone asked you about **{hand.card.topic}**? If not, it stays yours."
    return Page(f"{scene.header}\n{question}", rows=((sure,),))


def answered_page(scene: Scene, revealed: bool) -> Page:
    outcome = "Your Secret is out." if revealed else "You turned the question down."
    return Page(f"{scene.header}\n{outcome}")


def settled_page(scene: Scene, seat: str) -> Page:
    outcome = " Your Secret is out." * scene.table.chair(seat).exposed
    return Page(f"{scene.header}\nThat question is settled.{outcome}")


def _character(scene: Scene, hand: Hand, text: str) -> Embed:
    footer = "For the Detective's eyes only." if hand.seat == TEAM else "For your eyes only."
    return Embed(
        author=scene.byline(hand.seat),
        title="Your briefing" if hand.seat == TEAM else "Who you are",
        description=text,
        colour=scene.colour(hand.seat),
        footer=footer if text == hand.background else "All my cards has the rest.",
    )


def _card(scene: Scene, seat: str, card: Card) -> Embed:
    title = f"Round {card.round} of {ROUNDS}"
    if isinstance(card, TeamCard):
        fields = [Field(f"Lead {number}", lead.text) for number, lead in enumerate(card.leads, 1)]
        fields.append(Field("The opening words", card.opening))
    else:
        title += " · ⭐ You open" * card.star
        fields = [
            Field(f"{'✅ ' * script.shared}{number}. {script.gist}", script.text)
            for number, script in enumerate(card.statements, 1)
        ]
        if card.secret:
            fields.append(Field(f"{_secret_heading(scene, card)}: {card.topic}", card.secret))
    return Embed(
        author=scene.byline(seat), title=title, colour=scene.colour(seat), fields=tuple(fields)
    )


def _secret_heading(scene: Scene, card: SuspectCard) -> str:
    if card.exposed:
        return "🔓 Secret, now out"
    current_dms = scene.table.phase in IN_ROUND and card.round == scene.table.round
    return "🔒 Secret, told only if asked" if current_dms else "🔒 Secret, now yours to keep"


def _advice(scene: Scene, hand: Hand) -> str:
    card = hand.card
    if isinstance(card, TeamCard):
        return "Once the round is open, tap a lead to put it, or **Ask** in your own words."
    if _must_get_ready(scene, hand):
        return "Read this and press **Ready**."
    if card.star and not card.statements[0].shared:
        return "When all are ready, open with Statement 1: say it and press **Said**, or post it."
    if not all(script.shared for script in card.statements):
        return "Press a Statement to post it, or say it your own way and press **Said**."
    if _may_go_face_down(scene, hand):
        return "All shared. Put your card **face down** when you have talked enough."
    return "Your card is face down. You can still ask, and be asked."


def _must_get_ready(scene: Scene, hand: Hand) -> bool:
    return scene.table.phase is Phase.READING and not hand.done


def _may_go_face_down(scene: Scene, hand: Hand) -> bool:
    return scene.table.phase is Phase.TALK and not hand.done


def _post_and_said(scene: Scene, hand: Hand, card: SuspectCard, index: int) -> tuple[Button, ...]:
    script, which = card.statements[index], (card.round, hand.seat, index)
    current_dms = not (script.shared or _must_get_ready(scene, hand))
    post = scene.button(
        f"{index + 1}. {script.gist}",
        actions.SHARE,
        *which,
        style="primary" if current_dms else "secondary",
        emoji="✅" if script.shared else "💬",
        disabled=script.shared,
    )
    said = scene.button(f"Said {index + 1}", actions.SAID, *which, disabled=script.shared)
    is_down = hand.done and scene.table.phase is Phase.TALK
    return (post,) if is_down or _must_get_ready(scene, hand) else (post, said)


def _finish_buttons(scene: Scene, hand: Hand, card: SuspectCard) -> tuple[Button, ...]:
    """The ways to put the card down."""
    left = sum(not script.shared for script in card.statements)
    if not left:
        down = scene.button("Face down", actions.FACE_DOWN, card.round, style="success")
        return (down,) if _may_go_face_down(scene, hand) else ()
    if _must_get_ready(scene, hand):
        return ()
    said = scene.button("I've said it all", actions.SAID_ALL, card.round, style="success")
    rest = scene.button("Post the rest", actions.SHARE_REST, card.round)
    return (said, rest) if left < len(card.statements) else (said,)


def _round_controls(scene: Scene, hand: Hand) -> list[Button]:
    card, table = hand.card, scene.table
    buttons = []
    if isinstance(card, TeamCard):
        # Offered while the suspects still read, so that a card opened early stays of use.
        if hand.leads_team and table.phase in (Phase.READING, Phase.OPENING):
            label = f"Open round {card.round}"
            buttons.append(scene.button(label, actions.OPEN_ROUND, card.round, style="success"))
    elif _must_get_ready(scene, hand):
        return [scene.button("Ready", actions.READY, card.round, style="success"), _my_cards(scene)]
    buttons += [scene.button("Ask", actions.ASK, emoji="❓"), *confronting.button(scene)]
    buttons.append(_my_cards(scene))
    if isinstance(card, SuspectCard) and card.secret and not card.exposed:
        reveal = scene.button(
            "Reveal Secret", actions.REVEAL, card.round, hand.seat, style="danger"
        )
        buttons.append(reveal)
    return buttons


def _my_cards(scene: Scene) -> Button:
    return scene.button("All my cards", actions.DECK)
