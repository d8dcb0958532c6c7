"""Erases again whoever a restore has brought back."""

import asyncio
from datetime import datetime, timedelta
from pathlib import Path

from bot.engine.daily.player import Player
from bot.runtime.core import Core
from bot.services.privacy import RECORD_ERASURES, Privacy
from bot.store import copies, erasures

_REMEMBERED = timedelta(days=30)  # longer than any copy that the bot keeps


class Restores:
    def __init__(self, core: Core, database: Path, privacy: Privacy) -> None:
        self._db, self._privacy = core.db, privacy
        self._file = copies.beside(database, "erasures")
        core.schedule.add(RECORD_ERASURES, self._reconcile)

    async def _reconcile(self, now: datetime) -> None:
        """The database catches up with the file, and then the file with the database."""
        oldest = now - _REMEMBERED
        filed = await asyncio.to_thread(erasures.read, self._file)
        recent = [erasure for erasure in filed if erasure.at > oldest.timestamp()]
        async with self._db.scanning() as db:
            people = await erasures.missed(db, recent)
        for user_id in people:
            await self._privacy.forget(Player(user_id, "", None))
        async with self._db.transaction() as tx:
            await erasures.note_done(tx, recent)
            await erasures.drop_before(tx, oldest)
            by_id = {erasure.id: erasure for erasure in (*await erasures.stored(tx), *recent)}
        if set(by_id.values()) != set(filed):
            await asyncio.to_thread(erasures.write, self._file, by_id.values())
