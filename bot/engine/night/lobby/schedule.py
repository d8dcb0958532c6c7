"""Time passing in a lobby: its date, the reminder, the call, and the warning before it closes."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.engine.night.events import Called, ClosingSoon, Reminded, Rescheduled
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import Ending, Game, Phase, Plan
from bot.engine.night.timing.paces import FURTHEST_PLAN, REMINDER, TIMINGS
from bot.engine.night.turn import Turn


def plan_for(at: datetime, zone: str | None, now: datetime) -> Plan:
    require(at > now, Reason.TIME_PAST)
    require(at - now <= FURTHEST_PLAN, Reason.TIME_TOO_FAR)
    return Plan(at, zone=zone, reminded=at - now < 2 * REMINDER)  # They have only just been told.


def reschedule(turn: Turn, at: datetime, zone: str | None, by: int) -> None:
    game = turn.game
    require(game.phase is Phase.LOBBY, Reason.ALREADY_BEGUN)
    require(not game.plan or game.plan.at != at, Reason.ALREADY_DONE)
    turn.change(plan=plan_for(at, zone, turn.now))
    turn.tell(Rescheduled(at, by))


def is_early(game: Game, now: datetime) -> bool:
    """Whether those who joined are not expected yet."""
    return game.plan is not None and now < game.plan.at - REMINDER


def note_press(turn: Turn, player: int) -> None:
    """The others wait for a host who is there, counting from their latest press."""
    game, plan = turn.game, turn.game.plan
    if game.phase is Phase.LOBBY and player == game.host and plan and plan.called:
        turn.change(plan=replace(plan, host_pressed_at=turn.now))


def is_warned(game: Game) -> bool:
    warned_at = game.clock.warned_at
    return game.phase is Phase.LOBBY and warned_at is not None and warned_at > game.clock.last_move


def next_due(game: Game) -> datetime:
    if (plan := game.plan) and not plan.called:
        return plan.at if plan.reminded else plan.at - REMINDER
    return _closes_at(game) if is_warned(game) else _closes_at(game) - _notice(game)


def tick(turn: Turn) -> None:
    game, now = turn.game, turn.now
    if now < next_due(game):
        return
    if (plan := game.plan) and not plan.called:
        is_time = now >= plan.at  # After downtime the call does for both.
        called_at = now if is_time else None
        turn.change(plan=replace(plan, reminded=True, called=is_time, called_at=called_at))
        turn.set_clock(last_move=now)
        turn.tell(Called(plan.at) if is_time else Reminded(plan.at))
    elif is_warned(game):
        turn.close(Ending.ABANDONED)
    else:
        quiet_since = now + _notice(game) - TIMINGS[game.pace].lobby
        turn.set_clock(last_move=quiet_since, warned_at=now)
        turn.tell(ClosingSoon(_closes_at(turn.game)))


def _closes_at(game: Game) -> datetime:
    last_move = game.clock.last_move
    return max(last_move, game.plan.at if game.plan else last_move) + TIMINGS[game.pace].lobby


def _notice(game: Game) -> timedelta:
    return TIMINGS[game.pace].lobby / 6
