"""From the Revelation to the last speech."""

from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import TEAM, Phase
from bot.engine.night.turn import Turn


def ready(turn: Turn, player: int) -> None:
    game = turn.game
    require(game.phase is Phase.REVELATION, Reason.MOVED_ON)
    require(player in game.voters, Reason.NOT_LEAD)
    require(player not in game.done, Reason.ALREADY_DONE)
    turn.mark_done(player)


def start_presenting(turn: Turn) -> None:
    order = list(turn.game.playable)
    turn.lot("speakers").shuffle(order)
    has_audience = len(turn.game.players) > 1
    _call_speaker(turn, (*order, TEAM) if has_audience else ())


def done_presenting(turn: Turn, player: int) -> None:
    game = turn.game
    require(game.phase is Phase.PRESENTING, Reason.MOVED_ON)
    require(game.seating[player] == game.speakers[0], Reason.NOT_YOUR_TURN)
    next_speaker(turn)


def next_speaker(turn: Turn) -> None:
    _call_speaker(turn, turn.game.speakers[1:])


def _call_speaker(turn: Turn, seats: tuple[str, ...]) -> None:
    while seats and not turn.game.holders(seats[0]):
        seats = seats[1:]
    turn.change(speakers=seats)
    turn.enter(Phase.PRESENTING if seats else Phase.SEEDING)
