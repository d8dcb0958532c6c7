"""A player's hand as DMs: cards, questions and the ballot, each in a slot of its own."""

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
from bot.engine.night.views.player import Hand, cards_so_far, hand_of
from bot.render.night.play import ballot, cards
from bot.render.night.scene import Scene
from bot.render.page import Page
from bot.store.night_messages import BALLOT


def dms_owed(
    before: Game | None, was: Scene | None, game: Game, scene: Scene, player: int
) -> list[Job]:
    """Whatever brings a player's DMs up to date. One who has just sat down gets everything."""
    hand = hand_of(game, player)
    assert hand is not None
    held = hand_of(before, player) if before else None
    if was is None or held is None:
        sent: dict[str, Page] = {}
        pages = {CHARACTER: cards.character_page(scene, hand)} | {
            _round_slot(card.round): cards.past_page(scene, hand.seat, card)
            for card in cards_so_far(game, player)
        }
    elif (held, was.table.phase_id, was.table.deadline) == (
        hand,
        scene.table.phase_id,
        scene.table.deadline,
    ):
        return []
    else:
        sent, pages = current_dms(was, held), {}
    jobs: list[Job] = [
        DirectMessage(night=scene.night, user=player, slot=slot, page=page)
        for slot, page in (pages | current_dms(scene, hand)).items()
        if sent.get(slot) != page
    ]
    if hand.ballot and BALLOT not in sent:
        emoji = tuple(scene.suspect(suspect).emoji for suspect in hand.ballot.candidates)
        jobs.append(SeedBallot(night=scene.night, user=player, emoji=emoji))
    return jobs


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


def _round_slot(round: int) -> str:
    return f"{ROUND}{round}"
