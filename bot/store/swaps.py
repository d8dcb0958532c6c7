"""Saving the boards of many clicks in one statement, and so in one wait for the disk.

A swap saves a board only if the store still holds what the caller believes it does.
"""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import dataclass

from bot.engine.daily.keys import CaseKey
from bot.engine.daily.views import Display
from bot.store.database import Database, NotSaved, Statements
from bot.store.players import Player

_MOST_AT_ONCE = 32
# All of them or, if one belief is out of date, none.
_SWAP = """
INSERT INTO boards
SELECT user_id, case_key, new_body FROM (
    SELECT boards.user_id, case_key, column4 AS new_body, count(*) OVER () AS fitting
    FROM (VALUES {rows})
    CROSS JOIN boards ON (boards.user_id, case_key, body) = (column1, column2, column3)
    CROSS JOIN players ON (players.user_id, current_case, display) = (column1, column2, column5)
    WHERE column6 IS NULL
       OR column7 = (SELECT name FROM members WHERE (guild_id, user_id) = (column6, column1))
) WHERE fitting = {count}
ON CONFLICT (user_id, case_key) DO UPDATE SET body = excluded.body
"""


@dataclass(frozen=True, slots=True)
class Saved:
    """A board as it is stored, and how its player sees it."""

    body: str
    display: Display


@dataclass(frozen=True, slots=True)
class _Swap:
    row: tuple[object, ...]
    saved: asyncio.Future[bool]

    def settle(self, saved: bool) -> None:
        if not self.saved.done():
            self.saved.set_result(saved)


class Swaps:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._waiting: deque[_Swap] = deque()
        self._writer: asyncio.Task[None] | None = None

    async def swap(self, player: Player, key: CaseKey, old: Saved, new: Saved) -> bool:
        """False, with nothing saved, if the move needs a whole transaction or the disk refused."""
        row = (player.id, str(key), old.body, new.body, old.display, player.guild_id, player.name)
        swap = _Swap(row, asyncio.get_running_loop().create_future())
        self._waiting.append(swap)
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        return await swap.saved

    async def _write_all(self) -> None:
        while self._waiting:
            # The batch is made up once it has its turn, so a busier store means larger ones.
            async with self._db.statements() as db:
                size = min(len(self._waiting), _MOST_AT_ONCE)
                batch = [self._waiting.popleft() for _ in range(size)]
                try:
                    with suppress(NotSaved):
                        await _write(db, batch)
                finally:
                    for swap in batch:
                        swap.settle(False)


async def _write(db: Statements, batch: list[_Swap]) -> None:
    sql = _SWAP.format(rows=", ".join(["(?, ?, ?, ?, ?, ?, ?)"] * len(batch)), count=len(batch))
    if await db.change(sql, *(value for swap in batch for value in swap.row)):
        for swap in batch:
            swap.settle(True)
    elif len(batch) > 1:
        middle = len(batch) // 2
        await _write(db, batch[:middle])
        await _write(db, batch[middle:])
