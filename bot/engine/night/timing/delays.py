"""Giving a table back the time in which its messages had not reached it."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.engine.night.turn import Turn


def make_up_for(turn: Turn, lost: timedelta) -> None:
    """Put every clock back by the time lost, but to no more than it would have if set now.

    So a clock that began in the delay starts afresh.
    """
    now, timing, clock = turn.now, turn.timing, turn.game.clock

    def later(time: datetime | None, at_most: datetime | None) -> datetime | None:
        return time and at_most and min(time + lost, at_most)

    turn.set_clock(last_move=later(clock.last_move, now))
    if turn.game.paused:  # Resuming makes up for all of it.
        return
    turn.set_clock(
        round_began=later(clock.round_began, now), floor_opened=later(clock.floor_opened, now)
    )
    turn.wind_clock()
    afresh = turn.game.clock
    deadline = later(clock.deadline, afresh.deadline or now + timing.countdown)
    turn.set_clock(
        deadline=deadline,
        nudge_at=later(clock.nudge_at, afresh.nudge_at or deadline),
        nudged=clock.nudged,
        nudge_ends=later(clock.nudge_ends, deadline or now + timing.grace),
    )
    answer_by = now + timing.answer if timing.answer else None
    questions = (replace(q, due=later(q.due, answer_by)) for q in turn.game.questions)
    turn.change(questions=tuple(questions))


def withdraw_nudge(turn: Turn) -> None:
    """It may never have been posted, so nobody is held to it. Another follows."""
    if turn.game.clock.nudged:
        turn.set_clock(nudged=(), nudge_ends=None, nudge_at=turn.now + turn.timing.grace)
