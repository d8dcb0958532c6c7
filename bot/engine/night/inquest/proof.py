"""After accusing, a player picks the entries that convict, and rests their case."""

from dataclasses import replace

from bot.engine.night.ballot import Ballot
from bot.engine.night.inquest.grading import MOST_PICKS
from bot.engine.night.play.ballots import open_ballot, save
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import Game
from bot.engine.night.turn import GameTurn


def offer(turn: GameTurn, player: int, key: str) -> None:
    ballot = _with_accusation(turn.state, player)
    require(key in turn.state.heard.evidence, Reason.NOT_IN_THE_NOTEBOOK)
    proof = tuple(dict.fromkeys((*ballot.proof, key)))
    require(len(proof) <= MOST_PICKS, Reason.ENOUGH_PROOF)
    save(turn, replace(ballot, proof=proof, rested=False))


def take_back(turn: GameTurn, player: int, key: str) -> None:
    ballot = open_ballot(turn.state, player)
    save(turn, replace(ballot, proof=tuple(k for k in ballot.proof if k != key), rested=False))


def rest(turn: GameTurn, player: int) -> None:
    save(turn, replace(_with_accusation(turn.state, player), rested=True))


def _with_accusation(game: Game, player: int) -> Ballot:
    require(game.is_inquest, Reason.NOT_YOUR_CARD)
    ballot = open_ballot(game, player)
    require(ballot.choice, Reason.ACCUSE_FIRST)
    return ballot
