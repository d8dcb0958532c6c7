"""Moves that a page made earlier, perhaps offline. Each counts once, however often it is sent."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.daily.keys import CaseKey
from bot.engine.daily.moves import Move, require_known, step
from bot.engine.daily.player import Player
from bot.runtime.core import Core
from bot.services.daily.boards import Boards
from bot.services.daily.cases import DailyCases
from bot.services.daily.loading import Snapshot, load_board
from bot.store import browsers

MOST_RECEIPTS = 200
"""For one player. Each load of the page is a new sender, and only recent ones send again."""


@dataclass(frozen=True, slots=True)
class Queued:
    sender: str
    """The page that made it."""
    seq: int
    """Rises with each of that page's moves."""
    move: Move
    misses_seen: int | None = None
    """A commit may rest on one before it, so it is passed over after a miss not yet seen."""


class QueuedMoves:
    def __init__(self, core: Core, cases: DailyCases, boards: Boards) -> None:
        self._db, self._now = core.db, core.now
        self._cases = cases
        self._boards = boards

    async def play(self, player: Player, key: CaseKey, queue: Sequence[Queued]) -> Snapshot:
        """All in one transaction, with their receipts: a crash keeps both or neither."""
        case = await self._cases.case(key, player.id)
        async with self._db.transaction() as tx:
            now = self._now()
            loaded = await load_board(tx, player, key, now)
            # Before any is judged: a later refusal would take back a verdict, and could tell it.
            for queued in queue:
                require_known(case.puzzle, queued.move)
            board = loaded.board
            receipts, taken = await browsers.receipts(tx, player.id, key), {}
            for queued in queue:
                if queued.seq > receipts.get(queued.sender, 0):
                    receipts[queued.sender] = taken[queued.sender] = queued.seq
                    if queued.misses_seen is None or queued.misses_seen >= len(board.missed):
                        board, _ = step(case, board, queued.move, now)
            if not taken:
                return Snapshot(board, loaded.match)
            await browsers.keep_newest_receipts(tx, player.id, MOST_RECEIPTS - len(taken))
            await browsers.add_receipts(tx, player.id, key, taken, now)
            return await self._boards.save(tx, player, loaded, case, board)
