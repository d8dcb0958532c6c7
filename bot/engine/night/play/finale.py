"""From the Revelation to the last speech."""

from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import TEAM, Phase
from bot.engine.night.turn import GameTurn


def ready(turn: GameTurn, player: int) -> None:
    game = turn.state
    require(player in game.voters, Reason.NOT_LEAD)
    require(player not in game.done, Reason.ALREADY_DONE)
    turn.mark_done(player)


def start_presenting(turn: GameTurn) -> None:
    order = list(turn.state.playable)
    turn.random("speakers").shuffle(order)
    has_audience = len(turn.state.players) > 1 and not turn.state.is_inquest
    _call_speaker(turn, (*order, TEAM) if has_audience else ())


def done_presenting(turn: GameTurn, player: int) -> None:
    game = turn.state
    require(game.seating[player] == game.speakers[0], Reason.NOT_YOUR_TURN)
    next_speaker(turn)


def next_speaker(turn: GameTurn) -> None:
    _call_speaker(turn, turn.state.speakers[1:])


def _call_speaker(turn: GameTurn, seats: tuple[str, ...]) -> None:
    while seats and not turn.state.holders(seats[0]):
        seats = seats[1:]
    turn.change(speakers=seats)
    turn.enter(Phase.PRESENTING if seats else Phase.SENDING_BALLOTS)
