"""Who plays a match, and when it begins and ends. Each rule gives a new match, or refuses."""

from datetime import datetime, timedelta

from bot.engine.daily.board import Board
from bot.engine.daily.player import Player
from bot.engine.match.refusals import MatchRefusal, Reason
from bot.engine.match.state import MOST_PLAYERS, Attendance, Match, Mode, Phase, Seat

COUNTDOWN = timedelta(seconds=10)
LEFT_UNTOUCHED = timedelta(days=1)
KEPT = timedelta(days=7)
"""How long one that is over can be looked at, and can deal another."""


def penalty_for(level: int) -> int:
    """In seconds. A hard step can be skipped by a guess at even odds, so that must cost more."""
    return 60 * (2 * level - 1)


def opened(match: Match, now: datetime) -> Match:
    """A shared board begins at once, and a race waits for Go."""
    if match.mode is Mode.RACE:
        return match
    return match.but(phase=Phase.PLAYING, start=now, board=Board(opened=now, touched=now))


def invited_after(match: Match) -> tuple[Seat, ...]:
    if not match.is_over:
        raise MatchRefusal(Reason.NOT_OVER)
    played = (seat for seat in match.seats if seat.attendance is Attendance.HERE)
    return tuple(
        Seat(user_id=s.user_id, name=s.name, attendance=Attendance.INVITED) for s in played
    )


def require_seat(match: Match, player: Player) -> int:
    """Only those who joined in its server have one, wherever they play from after that."""
    number = match.seat_of(player.id)
    if player.guild_id != match.guild_id and (number is None or player.guild_id is not None):
        raise MatchRefusal(Reason.NO_SUCH_MATCH)
    if number is None or match.seats[number].attendance is Attendance.LEFT:
        raise MatchRefusal(Reason.OVER if match.is_over else Reason.NOT_PLAYING)
    return number


def require_server(match: Match, player: Player) -> None:
    if player.guild_id != match.guild_id:
        raise MatchRefusal(Reason.NO_SUCH_MATCH)


def join(match: Match, player: Player, marker: str) -> Match:
    """Whoever left comes back to the seat and the board that they had."""
    require_server(match, player)
    _require_not_over(match)
    if (number := match.seat_of(player.id)) is not None:
        return match.with_seat(number, name=player.name, attendance=Attendance.HERE)
    if marker in match.barred:
        raise MatchRefusal(Reason.ERASED)
    if len(match.seats) >= MOST_PLAYERS:
        raise MatchRefusal(Reason.FULL)
    return match.but(seats=(*match.seats, Seat(user_id=player.id, name=player.name)))


def leave(match: Match, player: Player, now: datetime) -> Match:
    number = require_seat(match, player)
    _require_not_over(match)
    return _vacate(match, number, now)


def expel(match: Match, user_id: int, now: datetime) -> Match:
    number = match.seat_of(user_id)
    return match if number is None else _vacate(match, number, now)


def erase(match: Match, user_id: int, marker: str, now: datetime) -> Match:
    """What they did on a shared board stays, as nobody's."""
    if (number := match.seat_of(user_id)) is None:
        return match
    if match.mode is Mode.RACE and match.phase is Phase.PLAYING:
        match = match.but(barred=match.barred | {marker})
    if match.starter == user_id:
        match = match.but(starter=None)
    return _vacate(match.with_seat(number, user_id=None, name=""), number, now)


def go(match: Match, player: Player, now: datetime) -> Match:
    """Any racer may, so that nobody waits for a starter who has wandered off."""
    number = require_seat(match, player)
    _require_not_over(match)
    if match.phase is not Phase.LOBBY:
        raise MatchRefusal(Reason.ALREADY_BEGUN)
    match = match.with_seat(number, attendance=Attendance.HERE)
    return match.but(phase=Phase.COUNTDOWN, start=now + COUNTDOWN)


def is_in_charge(match: Match, player: Player, *, moderator: bool) -> bool:
    return player.guild_id == match.guild_id and (moderator or player.id == match.starter)


def end(match: Match, player: Player, now: datetime, *, moderator: bool) -> Match:
    require_server(match, player)
    _require_not_over(match)
    if not is_in_charge(match, player, moderator=moderator):
        raise MatchRefusal(Reason.NOT_IN_CHARGE)
    return _close(match, now)


def end_if_done(match: Match, now: datetime) -> Match:
    """It is done when its shared board is full, or when nobody who came is still at work."""
    at_work = any(s.attendance is Attendance.HERE and not s.finished for s in match.seats)
    is_done = not at_work or (match.board is not None and match.is_solved)
    return _close(match, now) if is_done and not match.is_over else match


def due(match: Match, touched: datetime) -> datetime:
    """When `time_up` is next wanted or, once the match is over, when it is deleted."""
    if match.ended:
        return match.ended + KEPT
    if match.start and match.phase is Phase.COUNTDOWN:
        return match.start
    return touched + LEFT_UNTOUCHED


def time_up(match: Match, now: datetime) -> Match:
    """The clock starts when the clues really appear, even if the bot was down at zero."""
    if match.phase is Phase.COUNTDOWN:
        return match.but(phase=Phase.PLAYING, start=now)
    return _close(match, now)


def _vacate(match: Match, number: int, now: datetime) -> Match:
    if match.has_begun:
        match = match.with_seat(number, attendance=Attendance.LEFT, pointing=None)
    else:
        match = match.but(seats=(*match.seats[:number], *match.seats[number + 1 :]))
    return end_if_done(match, now)


def _close(match: Match, now: datetime) -> Match:
    return match.but(phase=Phase.OVER, ended=now, start=match.start if match.has_begun else None)


def _require_not_over(match: Match) -> None:
    if match.is_over:
        raise MatchRefusal(Reason.OVER)
