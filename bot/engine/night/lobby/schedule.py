"""Time passing in a lobby: its date, the reminder, the call, and the warning before it closes."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.engine.night.events import Called, ClosingSoon, Reminded, Rescheduled
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import Ending, Lobby, Pace, Plan
from bot.engine.night.timing.clock import Clock
from bot.engine.night.timing.paces import FURTHEST_PLAN, REMINDER, TIMINGS, WAIT_FOR_THE_HOST
from bot.engine.night.turn import LobbyTurn


def plan_for(at: datetime, zone: str | None, now: datetime) -> Plan:
    require(at > now, Reason.TIME_PAST)
    require(at - now <= FURTHEST_PLAN, Reason.TIME_TOO_FAR)
    return Plan(at, zone=zone, reminded=at - now < 2 * REMINDER)  # They have only just been told.


def reschedule(turn: LobbyTurn, at: datetime, zone: str | None, by: int) -> None:
    plan = turn.state.plan
    require(not plan or plan.at != at, Reason.ALREADY_DONE)
    turn.change(plan=plan_for(at, zone, turn.now), host_clock=None)
    turn.emit(Rescheduled(at, by))


def is_early(lobby: Lobby, now: datetime) -> bool:
    """Whether those who joined are not expected yet."""
    return lobby.plan is not None and now < lobby.plan.at - REMINDER


def quiet_clock(pace: Pace, now: datetime) -> Clock:
    return Clock(TIMINGS[pace].lobby - TIMINGS[pace].lobby_warning, now)


def note_activity(turn: LobbyTurn, person: int) -> None:
    """It keeps the lobby open and, from the host, keeps the others waiting for them."""
    lobby = turn.state
    turn.change(last_move=turn.now, clock=quiet_clock(lobby.pace, turn.now), warned=False)
    if person == lobby.host and lobby.plan and lobby.plan.called:
        turn.change(host_clock=Clock(WAIT_FOR_THE_HOST, turn.now))


def give_back(turn: LobbyTurn, lost: timedelta) -> None:
    """A delay is a pause that began that long ago."""
    lobby, since = turn.state, turn.now - lost
    turn.change(
        clock=lobby.clock.paused(since).resumed(turn.now),
        host_clock=lobby.host_clock and lobby.host_clock.paused(since).resumed(turn.now),
    )


def next_due(lobby: Lobby) -> datetime:
    if (plan := lobby.plan) and not plan.called:
        return plan.at if plan.reminded else plan.at - REMINDER
    assert lobby.clock.runs_out_at is not None, "a lobby is never paused"
    return lobby.clock.runs_out_at


def tick(turn: LobbyTurn) -> None:
    lobby, now = turn.state, turn.now
    if now < next_due(lobby):
        return
    if (plan := lobby.plan) and not plan.called:
        is_time = now >= plan.at  # After downtime the call does for both.
        turn.change(plan=replace(plan, reminded=True, called=is_time))
        note_activity(turn, lobby.host)
        turn.emit(Called(plan.at) if is_time else Reminded(plan.at))
    elif lobby.warned:
        turn.close(Ending.ABANDONED)
    else:
        turn.change(clock=Clock(turn.timing.lobby_warning, now), warned=True)
        turn.emit(ClosingSoon(next_due(turn.state)))
