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
from bot.engine.night.state import Game
from bot.engine.night.views.player import Hand, cards_so_far, hand_of
from bot.render.night.lobby.joining import greeting
from bot.render.night.play import ballot, cards
from bot.render.night.play.narration import nudge_over
from bot.render.night.play.questions import settled_question_post
from bot.render.night.scene import Scene
from bot.render.page import Page
from bot.store.night_messages import BALLOT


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


def amend_greeting(was: Scene, scene: Scene, player: int) -> list[DirectMessage]:
    page = greeting(scene, player)
    return [] if page == greeting(was, player) else [_amendment(scene, player, HELLO, page)]


def amend_cards(
    before: Game, was: Scene, game: Game, scene: Scene, player: int
) -> list[DirectMessage]:
    """For anyone who had a seat until this move."""
    same_step = (before.phase_id, before.pending) == (game.phase_id, game.pending)
    if (player in game.players and same_step) or (held := hand_of(before, player)) is None:
        return []
    hand = hand_of(game, player)
    kept = {CHARACTER, *(current_dms(scene, hand) if hand else ())}
    if hand:  # The move may have shared the last of it.
        held = held._replace(card=cards_so_far(game, player)[held.card.round - 1])
    return [
        _amendment(scene, player, slot, _finished_version(scene, held, slot, page))
        for slot, page in current_dms(was, held).items()
        if slot not in kept
    ]


def _amendment(scene: Scene, player: int, slot: str, page: Page) -> DirectMessage:
    return DirectMessage(night=scene.night, user=player, slot=slot, page=page, only_amend=True)


def _finished_version(scene: Scene, hand: Hand, slot: str, page: Page) -> Page:
    if slot.startswith(ROUND):
        return cards.past_page(scene, hand.seat, hand.card)
    if slot.startswith(QUESTION):
        return cards.settled_page(scene, hand.seat)
    if slot == BALLOT and hand.ballot:
        return ballot.reaction_ballot(scene, hand.ballot._replace(open=False))
    return ballot.extra_time_over(scene) if slot == EXTRA_TIME else replace(page, rows=())
