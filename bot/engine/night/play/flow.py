"""From one phase to the next."""

from bot.engine.night.play import ballots, finale, rounds
from bot.engine.night.state import AT_THE_POLL, Game, Phase, Table
from bot.engine.night.turn import Turn


def move_on(turn: Turn) -> None:
    """End the phase, doing for the players whatever they still owe it."""
    match turn.game.phase:
        case Phase.READING:
            rounds.start(turn)
        case Phase.OPENING:
            rounds.open_floor(turn)
        case Phase.TALK if not turn.game.waiting_for():
            rounds.close_floor(turn)
        case Phase.TALK:
            rounds.last_call(turn)
        case Phase.LAST_CALL:
            rounds.end(turn)
        case Phase.REVELATION:
            finale.start_presenting(turn)
        case Phase.PRESENTING:
            finale.next_speaker(turn)
        case Phase.SEEDING:
            turn.enter(Phase.VOTING)
        case Phase.VOTING | Phase.EXTRA_TIME:
            turn.enter(Phase.COUNTING)
        case Phase.COUNTING:
            ballots.count(turn)


def settle(turn: Turn) -> None:
    """Go on for as long as the table waits for nobody."""
    while not turn.game.paused and _is_complete(turn.game):
        move_on(turn)
    if turn.game.phase in AT_THE_POLL - {Phase.COUNTING}:
        ballots.deal(turn)
    game = turn.game
    if game.phase is Phase.VOTING and not game.paused and not game.waiting_for():
        ballots.count_down(turn)
    if game.clock.nudged:
        awaited = game.waiting_for()
        nudged = tuple(player for player in game.clock.nudged if player in awaited)
        turn.set_clock(nudged=nudged)
        if not nudged:  # The table may be waiting for someone else by now.
            turn.set_clock(nudge_ends=None, nudge_at=turn.out_of_patience())


def _is_complete(game: Game) -> bool:
    match game.phase:
        case Phase.LOBBY | Phase.VOTING | Phase.EXTRA_TIME | Phase.SOLVED | Phase.CLOSED:
            return False
        case Phase.TALK if game.table is Table.INQUEST:
            return False
        case Phase.LAST_CALL if game.pending:
            return False
        case Phase.COUNTING:
            return all(game.ballot(voter) is None for voter in game.waiting_for())
        case _:
            return not game.waiting_for()
