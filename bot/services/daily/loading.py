"""Finding a player's board, with the match that it is part of, if any."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.engine.daily.board import Board
from bot.engine.daily.case_meant import JUST_FINISHED
from bot.engine.daily.keys import CaseKey, Daily, MatchKey
from bot.engine.daily.player import Player
from bot.engine.match.boards import board_of
from bot.engine.match.refusals import MatchRefusal, Reason
from bot.engine.match.rules import require_seat
from bot.engine.match.state import Attendance, Match
from bot.engine.match.views import MatchView
from bot.services.daily.refusals import SignedOut
from bot.services.match.saving import load_match
from bot.store import browsers, matches, players
from bot.store.database import Reader, Transaction
from bot.store.players import BoardRow


class Snapshot(NamedTuple):
    board: Board
    match: Match | None = None


@dataclass(frozen=True, slots=True)
class Loaded:
    key: CaseKey
    row: BoardRow
    board: Board
    match: Match | None
    opened: datetime
    """By this player. A match's board counts its time from the match's start."""


@dataclass
class Waiting(MatchRefusal):
    """A racer has no board to look at before Go, only this."""

    match: MatchView
    link: str | None


async def load_board(tx: Transaction, player: Player, key: CaseKey, now: datetime) -> Loaded:
    """To be changed and saved. Raises `SignedOut`, or a request in flight could undo an erasure."""
    if player.session and not await browsers.session(tx, player.session):
        raise SignedOut
    row, (board, match) = await read_board(tx, player, key, now)
    if not row.board and isinstance(key, Daily):
        board = board.but(replay=await players.has_marker(tx, player.id, key.number))
    if match is None:
        return Loaded(key, row, board, None, board.opened)
    seen = board_of(match, require_seat(match, player), board)
    if match.is_over and not seen.solved:
        raise MatchRefusal(Reason.OVER)
    if not match.has_begun:
        raise MatchRefusal(Reason.NOT_BEGUN)
    return Loaded(key, row, seen, match, board.opened)


async def read_board(
    db: Reader, player: Player, key: CaseKey, now: datetime
) -> tuple[BoardRow, Snapshot]:
    """What is stored under the player's name, or a fresh board."""
    match = await load_match(db, key.id) if isinstance(key, MatchKey) else None
    row = await players.board_row(db, player, key)
    return row, Snapshot(row.board or Board(opened=now, touched=now), match)


async def match_meant(
    db: Reader, player: Player, last: tuple[CaseKey, Board] | None, now: datetime
) -> Match | None:
    """Their match in this channel, which typed commands mean.

    One that has just ended still counts until they open another board, or a move typed a moment
    too late would be a miss on the daily.
    """
    match = await matches.last_played(db, player.id, player.channel_id)
    if match is None or (seat := match.seat_of(player.id)) is None:
        return None
    if match.seats[seat].attendance is not Attendance.HERE:
        return None
    if ended := match.ended:
        has_moved_on = now - ended >= JUST_FINISHED or (last and last[1].touched >= ended)
        return None if has_moved_on else match
    return match
