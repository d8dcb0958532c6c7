"""What happens when a game's clocks run out, or it is walked away from."""

from datetime import datetime, timedelta

from bot.engine.night.phases import waiting_for
from bot.engine.night.play import ballots, flow, questions
from bot.engine.night.state import IN_THE_VOTE, Ending, Game, PauseCause, Phase
from bot.engine.night.timing import nudges
from bot.engine.night.timing.clock import Clock, has_run_out
from bot.engine.night.timing.paces import LONGEST_PAUSE, TIMINGS
from bot.engine.night.turn import GameTurn

_WAITING_FOR_DISCORD = (Phase.SENDING_BALLOTS, Phase.COUNTING)


def next_due(game: Game) -> datetime:
    clocks = (game.clocks.phase, game.clocks.nudge, *(q.clock for q in game.pending))
    ends = (clock.runs_out_at for clock in clocks if clock)
    return min([_abandoned_at(game), *filter(None, ends)])


def tick(turn: GameTurn, up_since: datetime | None) -> None:
    def was_missed(clock: Clock | None) -> bool:
        """Whether it ran out while the bot was not listening."""
        end = clock.runs_out_at if clock else None
        return end is not None and up_since is not None and end < up_since

    stop_clocks_if_alone(turn)  # A game stored by the first release may have left them one.
    if up_since and _abandoned_at(turn.state) < up_since:
        turn.change(last_move=turn.now)  # The silence may have been the bot's.
    if _abandoned_at(turn.state) <= turn.now:
        _abandon(turn)
        return

    for question in turn.state.pending:
        if has_run_out(question.clock, turn.now):
            questions.referee(turn, question.number)

    if turn.state.nudged and has_run_out(turn.state.clocks.nudge, turn.now):
        if was_missed(turn.state.clocks.nudge):
            turn.set_nudge(turn.new_clock(timedelta()))
        else:
            nudges.replace_the_idle(turn)

    game = turn.state
    if has_run_out(game.clocks.phase, turn.now):
        _time_is_up(turn, missed=was_missed(game.clocks.phase))
    elif not game.nudged and has_run_out(game.clocks.nudge, turn.now):
        nudges.send(turn)


def stop_clocks_if_alone(turn: GameTurn) -> None:
    """No clock runs for one, but for the countdown that their own vote starts."""
    game = turn.state
    if not game.alone or game.phase in _WAITING_FOR_DISCORD:
        return
    turn.set_nudge(None)
    ballot = game.ballot(game.players[0])
    if game.phase in IN_THE_VOTE and ballot and ballot.choice and not waiting_for(game):
        ballots.count_down(turn)
    else:
        turn.set_clocks(phase=None)


def _time_is_up(turn: GameTurn, *, missed: bool) -> None:
    if missed and turn.state.phase in _WAITING_FOR_DISCORD:
        turn.restart_phase_clocks()
        return
    if turn.state.phase is Phase.VOTING:
        turn.change(close_missed=missed)
    flow.move_on(turn)


def _abandon(turn: GameTurn) -> None:
    game = turn.state
    if game.phase is Phase.VOTING and not game.paused and any(b.choice for b in game.ballots):
        turn.change(last_move=turn.now)
        flow.move_on(turn)  # Those who did vote are owed the count.
    else:
        turn.close(Ending.ABANDONED)


def _abandoned_at(game: Game) -> datetime:
    if game.alone or game.pause is PauseCause.ORDERED:
        return game.last_move + LONGEST_PAUSE
    return game.last_move + TIMINGS[game.pace].abandoned
