"""Stopping and restarting a game's clocks: for a pause, or for messages that came late."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from bot.engine.night.events import Paused, Resumed
from bot.engine.night.state import Clocks, PauseCause
from bot.engine.night.timing.clock import Clock
from bot.engine.night.turn import GameTurn


def pause(turn: GameTurn, cause: PauseCause) -> None:
    if turn.state.nudged:
        turn.set_nudge(None)
    turn.change(pause=cause)
    _change_every_clock(turn, lambda clock: clock.paused(turn.now))
    turn.emit(Paused())


def resume(turn: GameTurn) -> None:
    was_away = turn.state.table_away
    turn.change(pause=None)
    _change_every_clock(turn, lambda clock: clock.resumed(turn.now))
    turn.set_clocks(nudge=turn.patience() or turn.state.clocks.nudge)
    if was_away:  # Their time ran out while nobody was there.
        turn.set_clocks(round=turn.new_clock(turn.timing.round))
        turn.restart_phase_clocks()
    turn.emit(Resumed())


def give_back(turn: GameTurn, lost: timedelta) -> None:
    """A delay is a pause that began that long ago."""
    turn.change(last_move=min(turn.state.last_move + lost, turn.now))
    if not turn.state.paused:
        _change_every_clock(turn, lambda clock: clock.paused(turn.now - lost).resumed(turn.now))


def _change_every_clock(turn: GameTurn, change: Callable[[Clock], Clock]) -> None:
    game = turn.state
    turn.change(
        clocks=Clocks(*(clock and change(clock) for clock in game.clocks)),
        questions=tuple(replace(q, clock=q.clock and change(q.clock)) for q in game.questions),
    )
