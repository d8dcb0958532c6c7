"""Moves that a page made earlier, perhaps offline. Each counts once, however often it is sent."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.daily.board import Board
from bot.engine.daily.keys import CaseKey
from bot.engine.daily.moves import Move
from bot.runtime.core import Core
from bot.services.daily.boards import Boards
from bot.services.daily.cases import DailyCases
from bot.services.daily.sessions import Session, require_live
from bot.store import browsers, players
from bot.store.database import Reader


@dataclass(frozen=True, slots=True)
class Queued:
    sender: str
    """The page that made it."""
    seq: int
    """Rises with each of that page's moves."""
    moves: Sequence[Move]
    """One gesture may change the marks of several chips."""
    misses_seen: int | None = None
    """A commit may rest on one before it, so it is passed over after a miss not yet seen."""


class QueuedMoves:
    def __init__(self, core: Core, cases: DailyCases, boards: Boards) -> None:
        self._db, self._now = core.db, core.now
        self._cases = cases
        self._boards = boards

    async def play(self, session: Session, key: CaseKey, queue: Sequence[Queued]) -> Board:
        """All in one transaction, with their receipts: a crash keeps both or neither."""
        player, case, board = session.player, await self._cases.case(key, session.player.id), None
        async with self._db.transaction() as tx:
            await require_live(tx, session)  # or a move in flight would undo an erasure
            for queued in queue:
                if queued.seq <= await browsers.last_taken(tx, player.id, key, queued.sender):
                    continue
                if not await _follows_unseen_miss(tx, session, key, queued):
                    for move in queued.moves:
                        board, *_ = await self._boards.save_move(tx, player, key, case, move)
                await browsers.note_taken(
                    tx, player.id, key, queued.sender, queued.seq, self._now()
                )
        return board or (await self._boards.peek(player, key)).board


async def _follows_unseen_miss(db: Reader, session: Session, key: CaseKey, queued: Queued) -> bool:
    if queued.misses_seen is None:
        return False
    board = (await players.board_row(db, session.player, key)).board
    return board is not None and len(board.missed) > queued.misses_seen
