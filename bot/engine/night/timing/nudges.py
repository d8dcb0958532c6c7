"""“Still here?”: whom a quiet table asks, and what follows if they do not answer."""

from datetime import timedelta

from bot.engine.night.events import Departure, Nudged
from bot.engine.night.phases import waiting_for
from bot.engine.night.play import seats, seen
from bot.engine.night.state import TEAM, Game, PauseCause, Phase
from bot.engine.night.timing import pauses
from bot.engine.night.turn import GameTurn

_NOT_WORTH_SAVING = timedelta(seconds=15)


def note_move(turn: GameTurn, player: int) -> None:
    """A player did something, so they are not idle and the table is not quiet."""
    seen.took_part(turn, player)
    turn.change(last_move=turn.now)
    game = turn.state
    if game.nudged:
        _keep_waiting_for(turn, tuple(other for other in game.nudged if other != player))
    elif patience := turn.patience():
        turn.set_nudge(patience)


def note_presence(turn: GameTurn, person: int, *, spoke: bool) -> None:
    """Talk among the others does not put off the nudge for someone whom they are waiting for."""
    game, now = turn.state, turn.now
    if person not in game.players:
        return
    seen.took_part(turn, person)
    if game.table_away and spoke:
        pauses.resume(turn)
    awaited = person in waiting_for(game)
    if awaited and game.phase in turn.timing.warning and person not in game.active:
        turn.change(active=(*game.active, person))
    patience, nudge = turn.patience(), game.clocks.nudge
    running_out = patience and nudge and patience.left - nudge.left_at(now) > _NOT_WORTH_SAVING
    if person in game.nudged or (awaited and running_out):
        note_move(turn, person)
    elif now - game.last_move > _NOT_WORTH_SAVING:
        turn.change(last_move=now)


def send(turn: GameTurn) -> None:
    game = turn.state
    awaited = tuple(player for player in waiting_for(game) if player not in game.active)
    # Anyone may abstain, but not for teammates who have no ballot.
    if game.phase is Phase.VOTING:
        has_teammates = len(game.holders(TEAM)) > 1 and not game.is_inquest
        awaited = tuple(voter for voter in awaited if voter == game.lead and has_teammates)
    clock = (game.clocks.phase or turn.new_clock(turn.timing.grace)) if awaited else None
    turn.set_nudge(clock, awaited)
    if clock and clock.runs_out_at:
        turn.emit(Nudged(awaited, clock.runs_out_at))


def withdraw(turn: GameTurn) -> None:
    """It may never have been posted, so nobody is held to it. Another follows."""
    if turn.state.nudged:
        turn.set_nudge(turn.new_clock(turn.timing.grace))


def drop_those_not_awaited(turn: GameTurn) -> None:
    if nudged := turn.state.nudged:
        awaited = waiting_for(turn.state)
        _keep_waiting_for(turn, tuple(player for player in nudged if player in awaited))


def replace_the_idle(turn: GameTurn) -> None:
    idle = turn.state.nudged
    if _looks_like_a_break(turn.state):  # Stand-ins would only play to an empty room.
        turn.change(was_away=True)
        pauses.pause(turn, PauseCause.TABLE_AWAY)
        return
    for player in idle:
        seats.unseat(turn, player, Departure.IDLE)
    turn.set_nudge(turn.patience())
    if turn.state.phase is Phase.VOTING:  # The team's new lead has only now got the ballot.
        turn.restart_phase_clocks()


def _keep_waiting_for(turn: GameTurn, nudged: tuple[int, ...]) -> None:
    turn.set_nudge(turn.state.clocks.nudge if nudged else turn.patience(), nudged)


def _looks_like_a_break(game: Game) -> bool:
    """Those who owe nothing are not nudged, so most seats count as all, but once a phase."""
    most_seats = len(game.nudged) > max(1, len(game.voters) / 2)
    return set(game.nudged) >= set(game.players) or (most_seats and not game.was_away)
