"""Edits to messages that a move has made untrue, so that none invites what is over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.delivery.night.hand_dms import current_dms
from bot.delivery.night.jobs import (
    CHARACTER,
    EXTRA_TIME,
    HELLO,
    NUDGE,
    QUESTION,
    ROUND,
    AmendPost,
    DirectMessage,
)
from bot.engine.night import events as e
from bot.engine.night.views.player import Hand, cards_so_far, hand_of
from bot.render.night.lobby.joining import greeting
from bot.render.night.play import ballot, cards
from bot.render.night.play.narration import nudge_over
from bot.render.night.play.questions import settled_question_post
from bot.render.night.scene import Scene
from bot.render.page import Page
from bot.store.night_messages import BALLOT
from bot.store.nights import Night


def slot_of(event: e.Event) -> str | None:
    """Where the event's post is remembered, if it waits for someone."""
    if isinstance(event, e.Asked) and event.put_to is not None:
        return f"{QUESTION}{event.number}"
    return NUDGE if isinstance(event, e.Nudged) else None


def amend_posts(was: Scene, scene: Scene, events: Sequence[e.Event]) -> Iterator[AmendPost]:
    before, now = was.table, scene.table
    nudged_anew = any(isinstance(event, e.Nudged) for event in events)
    if before.nudged and (nudged_anew or not now.nudged):
        yield AmendPost(night=scene.night, slot=NUDGE, page=nudge_over(before.nudged))
    for question in before.questions:
        is_settled = now.ending or question not in now.questions
        if is_settled and now.attendee(question.asker):  # Not for someone who has been erased.
            page = settled_question_post(scene, question)
            yield AmendPost(night=scene.night, slot=f"{QUESTION}{question.number}", page=page)


def amend_dms(
    before: Night, was: Scene, night: Night, scene: Scene, player: int
) -> list[DirectMessage]:
    """For anyone who has a seat, or had one until this move."""
    if night.game.person(player) is None:  # They have been erased.
        return []
    seated = player in before.game.players and player in night.game.players
    pages = {}
    if (hello := greeting(scene, player)) != greeting(was, player):
        pages[HELLO] = hello
    same_step = (was.table.beat, was.table.questions) == (scene.table.beat, scene.table.questions)
    if not (seated and same_step) and (held := hand_of(before.game, player)):
        hand = hand_of(night.game, player)
        kept = {CHARACTER, *(current_dms(scene, hand) if hand else ())}
        if hand:  # The move may have shared the last of it.
            held = held._replace(card=cards_so_far(night.game, player)[held.card.round - 1])
        for slot, page in current_dms(was, held).items():
            if slot not in kept:
                pages[slot] = _finished_version(scene, held, slot, page)
    return [
        DirectMessage(night=night.id, user=player, slot=slot, page=page, only_amend=True)
        for slot, page in pages.items()
    ]


def _finished_version(scene: Scene, hand: Hand, slot: str, page: Page) -> Page:
    if slot.startswith(ROUND):
        return cards.past_page(scene, hand.seat, hand.card)
    if slot.startswith(QUESTION):
        return cards.settled_page(scene, hand.seat)
    if slot == BALLOT and hand.ballot:
        return ballot.reaction_ballot(scene, hand.ballot._replace(open=False))
    return ballot.extra_time_over(scene) if slot == EXTRA_TIME else replace(page, rows=())
