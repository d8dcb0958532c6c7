"""From one phase to the next."""

from bot.engine.night.phases import is_complete, waiting_for
from bot.engine.night.play import ballots, finale, rounds
from bot.engine.night.state import IN_THE_VOTE, Phase
from bot.engine.night.turn import GameTurn


def move_on(turn: GameTurn) -> None:
    """End the phase, doing for the players whatever they still owe it."""
    match turn.state.phase:
        case Phase.READING:
            rounds.start(turn)
        case Phase.OPENING:
            rounds.open_floor(turn)
        case Phase.TALK if not waiting_for(turn.state):
            rounds.close_floor(turn)
        case Phase.TALK:
            rounds.last_call(turn)
        case Phase.LAST_CALL:
            rounds.end(turn)
        case Phase.REVELATION:
            finale.start_presenting(turn)
        case Phase.PRESENTING:
            finale.next_speaker(turn)
        case Phase.SENDING_BALLOTS:
            turn.enter(Phase.VOTING)
        case Phase.VOTING | Phase.EXTRA_TIME:
            turn.enter(Phase.COUNTING)
        case Phase.COUNTING:
            ballots.count(turn)


def advance(turn: GameTurn) -> None:
    """Go on for as long as the table waits for nobody."""
    while not turn.state.paused and is_complete(turn.state):
        move_on(turn)
    if turn.state.phase in IN_THE_VOTE - {Phase.COUNTING}:
        ballots.deal(turn)
    game = turn.state
    if game.phase is Phase.VOTING and not waiting_for(game):
        ballots.count_down(turn)
