"""The one way that a night changes: `step`."""

from datetime import datetime

from bot.engine.night import commands as c
from bot.engine.night.authority import require_in_charge
from bot.engine.night.events import Event
from bot.engine.night.lobby import schedule
from bot.engine.night.lobby.step import step_lobby
from bot.engine.night.play.step import step_game
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import Lobby, NightState
from bot.engine.night.timing import deadlines


def step(
    state: NightState, command: c.Command, now: datetime
) -> tuple[NightState, tuple[Event, ...]]:
    """The night after a command, and what happened on the way. Raises `Refused`."""
    outlasts_the_night = isinstance(command, c.Forget | c.FoundInThread)
    require(not state.is_over or outlasts_the_night, Reason.NIGHT_OVER)
    if isinstance(command, c.HostCommand):
        require_in_charge(state, command, now)
    turn = (
        step_lobby(state, command, now)
        if isinstance(state, Lobby)
        else step_game(state, command, now)
    )
    return turn.state, tuple(turn.events)


def next_due(state: NightState) -> datetime | None:
    """When a `Tick` will next do something. Every night that is not over has such a time."""
    if state.is_over:
        return None
    return schedule.next_due(state) if isinstance(state, Lobby) else deadlines.next_due(state)
