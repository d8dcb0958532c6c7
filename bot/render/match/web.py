"""A match as the browser board gets it."""

from datetime import datetime
from typing import Any

from bot.engine.match.state import Attendance, Phase
from bot.engine.match.views import MatchView, SeatView
from bot.render.daily.style import duration


def match_json(match: MatchView, now: datetime) -> dict[str, Any]:
    is_running = match.start and match.phase in (Phase.COUNTDOWN, Phase.PLAYING)
    return {
        "mode": match.mode,
        "phase": match.phase,
        "you": match.you,
        "penalty": match.penalty,
        "has_sequel": match.has_sequel,
        "clock": (now - match.start).total_seconds() if match.start and is_running else None,
        "seats": [_seat(seat) for seat in match.seats],
        "order": [seat.number for seat in match.standings],
        "makers": [*match.makers, *((c.chip, c.room, c.seat) for c in match.commits)],
    }


def _seat(seat: SeatView) -> dict[str, Any]:
    return {
        "name": seat.name,
        "here": seat.attendance is Attendance.HERE,
        "locked": seat.locked,
        "misses": seat.misses,
        "hints": seat.hints,
        "pointing": seat.pointing,
        "place": seat.place,
        "time": None if seat.seconds is None else duration(seat.seconds),
    }
