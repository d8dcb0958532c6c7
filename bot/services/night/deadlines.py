"""Meets each night's deadlines, and erases it some time after it ends."""

import logging
from datetime import datetime, timedelta

from bot.engine.night.commands import Tick
from bot.engine.night.deadlines import next_due
from bot.runtime.core import Core
from bot.services.night.games import DEADLINES, KEPT_AFTER_THE_END, Games
from bot.store import nights, outbox
from bot.store.database import NotSaved, Transaction
from bot.store.night_messages import thread_lane

log = logging.getLogger(__name__)

_AFTER_FAILURE = timedelta(minutes=10)


class Deadlines:
    def __init__(self, core: Core, games: Games) -> None:
        self._db, self._now = core.db, core.now
        self._games = games
        self._alarm = core.schedule.add(DEADLINES, self._meet_what_is_due)
        self._up_since = core.now()
        self._shards_down: set[int] = set()

    def disconnected(self, shard: int) -> None:
        """No deadline falls while the bot cannot hear the players."""
        self._shards_down.add(shard)

    def connected(self, shard: int) -> None:
        self._shards_down.discard(shard)
        self._up_since = self._now()
        self._alarm.ring_by(self._now())

    async def _meet_what_is_due(self, now: datetime) -> datetime | None:
        if self._shards_down:
            return None
        async with self._db.reading() as db:
            due = await nights.due_by(db, now)
        for night_id in due:
            try:
                async with self._db.transaction() as tx:
                    await self._attend_to(tx, night_id)
            except NotSaved:
                self._up_since = self._now()  # The players' moves cannot be saved either.
                raise
            except Exception:
                log.exception("Night %d could not meet its deadline", night_id)
                async with self._db.transaction() as tx:
                    await nights.postpone(tx, night_id, now + _AFTER_FAILURE)
        async with self._db.reading() as db:
            return await nights.next_due(db)

    async def _attend_to(self, tx: Transaction, night_id: int) -> None:
        night = await nights.load(tx, night_id)
        if night is None:
            return
        if next_due(night.game):
            await self._games.offer(tx, night_id, Tick(self._up_since))
        elif night.game.clock.last_move + KEPT_AFTER_THE_END > self._now():
            return  # It ended a moment ago, between the search and this transaction.
        elif await outbox.first(tx, thread_lane(night_id)):
            await nights.postpone(tx, night_id, self._now() + _AFTER_FAILURE)
        else:
            await nights.erase(tx, night_id)
