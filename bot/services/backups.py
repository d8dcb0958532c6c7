"""Backs the database up each day, deletes old copies, and looks for damage."""

import asyncio
import logging
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from bot.runtime.case_worker import CaseWorker
from bot.runtime.core import Core
from bot.store import copies

log = logging.getLogger(__name__)

_DAY_BEGINS = timedelta(hours=8)  # in UTC: well after the midnight posts
_AFTER_START = timedelta(minutes=10)
_QUICK_TO_CHECK = 50 << 20  # bytes, which take about half a second


def is_checked_before_start(database: Path) -> bool:
    """A large database is checked just after the start instead, unless that has found damage."""
    return database.stat().st_size <= _QUICK_TO_CHECK or damage_marker(database).exists()


def damage_marker(database: Path) -> Path:
    return copies.beside(database, "damaged")


class Backups:
    def __init__(self, core: Core, database: Path, worker: CaseWorker) -> None:
        self._database, self._worker = database, worker
        self._not_before = core.now() + _AFTER_START
        self._is_unchecked = not is_checked_before_start(database)
        self.damage: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        """Whoever runs the bot should stop it: a restore will lose every move made from now on."""
        core.schedule.add("back up the database", self._back_up)

    async def _back_up(self, now: datetime) -> datetime | None:
        if self.damage.done():
            return None
        target = copies.daily(self._database, (now - _DAY_BEGINS).date())
        is_due = now >= self._not_before and not target.exists()
        if is_due or self._is_unchecked:
            if damage := await self._worker(partial(copies.damage_in, self._database)):
                log.error(damage)
                self.damage.set_result(damage)
                damage_marker(self._database).touch()
                return None
            self._is_unchecked = False
        if is_due:
            making = partial(copies.make_daily, self._database, target, now)
            if cause := await self._worker(making):
                log.error("The daily backup was not made: %s", cause)
        await asyncio.to_thread(copies.delete_old, self._database, now)
        return self._not_before if now < self._not_before else None
