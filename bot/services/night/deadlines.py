"""Meets each night's deadlines, and erases it some time after it ends.

A deadline is fair only if the table has been told everything and the bot can hear the answer.
Until then it waits.
"""

import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from bot.engine.night.commands import Delayed, Tick
from bot.engine.night.state import IN_THE_VOTE
from bot.runtime.core import Core
from bot.services.night.games import DEADLINES, KEPT_AFTER_THE_END, Games
from bot.store import night_messages, nights
from bot.store.database import NotSaved, Transaction
from bot.store.night_messages import night_of_lane, thread_lane
from bot.store.nights import Night
from bot.store.outbox import Backlog

log = logging.getLogger(__name__)

SHARD_WITH_THE_DMS = 0
_AFTER_FAILURE = timedelta(minutes=10)
_USUAL_DELAY = timedelta(seconds=10)


class Deadlines:
    def __init__(self, core: Core, games: Games, shard_of: Callable[[int], int]) -> None:
        self._db, self._now = core.db, core.now
        self._games = games
        self._shard_of = shard_of
        self._alarm = core.schedule.add(DEADLINES, self._meet_what_is_due)
        self._up_since = core.now()
        self._schedule = core.schedule
        # A source is a shard or a server: their ids cannot meet.
        self._sources_down: set[int] = set()
        self._back_since: dict[int, datetime] = {}
        self._behind_since: dict[int, datetime] = {}
        self._waiting: set[int] = set()

    def disconnected(self, source: int) -> None:
        self._sources_down.add(source)

    def connected(self, source: int) -> None:
        if source in self._sources_down:
            self._sources_down.remove(source)
            self._back_since[source] = self._now()
            self._alarm.ring_by(self._now())

    async def lane_emptied(self, tx: Transaction, backlog: Backlog) -> None:
        """Once a night's last message is out, its clocks get back the time that this took."""
        if (night_id := night_of_lane(backlog.lane)) is None:
            return
        if backlog.dropped and backlog.lane == thread_lane(night_id):
            await self._games.try_apply(tx, night_id, Delayed(post_lost=True))
        since = min(backlog.since, self._behind_since.pop(night_id, backlog.since))
        if await night_messages.any_owed(tx, night_id):
            self._behind_since[night_id] = since
            return
        if (lost := self._now() - since) > _USUAL_DELAY:
            await self._games.try_apply(tx, night_id, Delayed(lost))
        if night_id in self._waiting:
            tx.after_commit.append(lambda: self._alarm.ring_by(self._now()))

    async def _meet_what_is_due(self, now: datetime) -> datetime | None:
        async with self._db.reading() as db:
            due = await nights.due_by(db, now)
        self._waiting = set(due)
        for night_id in due:
            await self._with_night(night_id, self._meet_deadline)
        async with self._db.reading() as db:
            return await nights.next_due(db, after=now)

    async def _with_night(
        self, night_id: int, act: Callable[[Transaction, Night], Awaitable[None]]
    ) -> None:
        try:
            async with self._db.transaction() as tx:
                if night := await nights.load(tx, night_id):
                    await act(tx, night)
        except NotSaved:
            self._up_since = self._now()  # The players' moves cannot be saved either.
            raise
        except Exception:
            log.exception("Night %d could not meet its deadline", night_id)
            async with self._db.transaction() as tx:
                await nights.postpone(tx, night_id, self._now() + _AFTER_FAILURE)

    async def _meet_deadline(self, tx: Transaction, night: Night) -> None:
        sources = {night.guild_id, self._shard_of(night.guild_id)}
        if night.game and night.game.phase in IN_THE_VOTE:  # All else works in the thread too.
            sources.add(SHARD_WITH_THE_DMS)
        if await night_messages.any_owed(tx, night.id):
            return
        if night.state.is_over:
            # It may have ended a moment ago, between the search and this transaction.
            if self._now() - night.state.last_move >= KEPT_AFTER_THE_END:
                await nights.erase(tx, night.id)
        elif not sources & self._sources_down:
            back = (self._back_since.get(each, self._up_since) for each in sources)
            heard_since = max(*back, self._up_since, self._schedule.awake_since)
            await self._games.try_apply(tx, night.id, Tick(heard_since))
        self._waiting.discard(night.id)
