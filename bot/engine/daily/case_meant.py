"""Which case a typed command is meant for, when the last board opened is not today's."""

from datetime import datetime, timedelta
from enum import Enum, auto

from bot.engine.daily.board import Board

_GONE_COLD = timedelta(hours=1)
JUST_FINISHED = timedelta(minutes=10)


class Meant(Enum):
    LAST = auto()
    TODAY = auto()
    EITHER = auto()


def is_in_play(board: Board, now: datetime) -> bool:
    return not board.solved and now - board.touched < _GONE_COLD


def case_meant(
    last: Board, now: datetime, *, today_is_opened: bool, fits_last: bool, fits_today: bool
) -> Meant:
    """For a move or a hint. It fits a case that has the names typed; a hint fits any."""
    if is_in_play(last, now):
        return Meant.EITHER if fits_today and not fits_last else Meant.LAST
    if not last.solved:
        return Meant.EITHER if fits_last else Meant.TODAY
    if now - last.solved < JUST_FINISHED and (fits_last or not today_is_opened):
        return Meant.EITHER
    return Meant.TODAY
