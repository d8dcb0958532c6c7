"""A player's hand as DMs: cards, questions and the ballot, each in a slot of its own."""

from collections.abc import Iterator
from dataclasses import replace

from bot.delivery.night.jobs import (
    CHARACTER,
    EXTRA_TIME,
    QUESTION,
    ROUND,
    DirectMessage,
    SeedBallot,
)
from bot.delivery.outbox.job import Job
from bot.engine.night.state import IN_ROUND, Game, Phase
from bot.engine.night.views.player import Hand, card_of, cards_so_far, hand_of
from bot.render.night.play import ballot, cards
from bot.render.night.scene import Scene
from bot.render.page import Page
from bot.store.night_messages import BALLOT


def dms_owed(
    before: Game | None, was: Scene, game: Game, scene: Scene, player: int
) -> Iterator[Job]:
    """Whatever brings up to date the DMs of someone who has a seat, or had one until this move."""
    hand, held = hand_of(game, player), hand_of(before, player) if before else None
    same_moment = was.table.phase_id == game.phase_id and was.table.deadline == scene.table.deadline
    if hand == held and same_moment:
        return
    sent = current_dms(was, held) if held else {}
    pages = current_dms(scene, hand) if hand else {}
    if hand and not held:  # They have just sat down, and get everything.
        past = cards_so_far(game, player)
        earlier = {_round_slot(c.round): cards.past_page(scene, hand.seat, c) for c in past}
        pages = {CHARACTER: pages[CHARACTER]} | earlier | pages
    if held:
        if hand:  # The move may have shared the last of it.
            held = held._replace(card=card_of(game, held.seat, held.card.round))
        for slot in (slot for slot in sent if slot not in pages and slot != CHARACTER):
            page = _finished_version(scene, held, slot, sent[slot])
            yield DirectMessage(
                night=scene.night, user=player, slot=slot, page=page, only_amend=True
            )
    if scene.thread is None:  # Cards link to the thread, so they wait for it.
        return
    for slot, page in pages.items():
        if sent.get(slot) != page:
            yield DirectMessage(night=scene.night, user=player, slot=slot, page=page)
    if hand and hand.ballot and BALLOT not in sent:
        emoji = tuple(scene.suspect(suspect).emoji for suspect in hand.ballot.candidates)
        yield SeedBallot(night=scene.night, user=player, emoji=emoji)


def current_dms(scene: Scene, hand: Hand) -> dict[str, Page]:
    """The DMs that are still in play, by slot."""
    pages = {CHARACTER: cards.character_page(scene, hand)}
    if scene.table.phase in IN_ROUND:
        pages[_round_slot(hand.card.round)] = cards.round_page(scene, hand)
    for question in hand.to_answer:
        pages[f"{QUESTION}{question.number}"] = cards.question_page(scene, hand, question)
    if hand.last_card:
        pages["revelation"] = cards.revelation_page(scene, hand)
    if hand.ballot:
        pages[BALLOT] = ballot.reaction_ballot(scene, hand.ballot)
        if hand.ballot.open and scene.table.phase is Phase.EXTRA_TIME:
            pages[EXTRA_TIME] = ballot.extra_time(scene)
    return pages


def _finished_version(scene: Scene, hand: Hand, slot: str, page: Page) -> Page:
    if slot.startswith(ROUND):
        return cards.past_page(scene, hand.seat, hand.card)
    if slot.startswith(QUESTION):
        return cards.settled_page(scene, hand.seat)
    if slot == BALLOT and hand.ballot:
        return ballot.reaction_ballot(scene, hand.ballot._replace(open=False))
    return ballot.extra_time_over(scene) if slot == EXTRA_TIME else replace(page, rows=())


def _round_slot(round: int) -> str:
    return f"{ROUND}{round}"
