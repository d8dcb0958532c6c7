"""Erases again whoever a restore has brought back."""

import asyncio
from datetime import datetime, timedelta
from pathlib import Path

from bot.engine.daily.player import Player
from bot.runtime.core import Core
from bot.services.privacy import Privacy
from bot.store import copies, erasures

_REMEMBERED = timedelta(days=30)  # longer than any copy that the bot keeps


class Restores:
    def __init__(self, core: Core, database: Path, privacy: Privacy) -> None:
        self._db, self._privacy = core.db, privacy
        self._replaced = copies.last_replaced(database)
        core.schedule.add("erase again after a restore", self._erase_again)

    async def _erase_again(self, now: datetime) -> None:
        if self._replaced:
            done = await asyncio.to_thread(erasures.recorded_in, self._replaced)
            # An older one may have been done here too, and its row dropped since.
            done = [erasure for erasure in done if erasure.at > (now - _REMEMBERED).timestamp()]
            async with self._db.scanning() as db:
                people = await erasures.missed(db, done)
            for user_id in people:
                await self._privacy.forget(Player(user_id, "", None))
            async with self._db.transaction() as tx:
                await erasures.note_done(tx, done)
            self._replaced = None
        async with self._db.transaction() as tx:
            await erasures.drop_before(tx, now - _REMEMBERED)
