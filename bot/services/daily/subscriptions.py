"""Which servers get the daily case, and when each is due one."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

from bot.engine.daily.calendar import ZONE, number_at, opens, posted_at
from bot.engine.daily.keys import Daily
from bot.engine.typed.zones import zone_of
from bot.runtime.core import Core
from bot.services.daily.cases import DailyCases
from bot.store import outbox, servers
from bot.store.database import Reader, Transaction
from bot.store.servers import Choices, Subscription


class Posts(Protocol):
    async def queue(
        self, tx: Transaction, due: Sequence[Subscription], number: int, *, bulk: bool
    ) -> None:
        """In bulk, the posts give way to other traffic."""

    def obstacle(self, found: Subscription) -> str | None:
        """Why a post is sure to be refused."""


class Status(NamedTuple):
    to: Subscription
    number: int
    on_its_way: bool
    message_id: int | None
    problem: str | None
    due_later: datetime | None
    """When today's case is to be posted, if that is still to come."""


class Subscriptions:
    def __init__(self, core: Core, cases: DailyCases, posts: Posts) -> None:
        self._db, self._now = core.db, core.now
        self._cases = cases
        self._posts = posts
        self._alarm = core.schedule.add("post the daily case", self._post_what_is_due)

    async def subscribe(
        self,
        guild_id: int,
        channel_id: int,
        role_id: int | None,
        discussion: bool,
        hour: int | None,
    ) -> Status:
        """The channel is owed today's case, unless it has it."""
        now = self._now()
        async with self._db.transaction() as tx:
            await servers.subscribe(tx, guild_id, Choices(channel_id, role_id, discussion, hour))
            to = await servers.subscription(tx, guild_id)
            assert to is not None
            status = await _status(tx, to, now)
            if not (status.message_id or status.on_its_way):
                await servers.owe_again(tx, guild_id, status.number)
                await self._queue_if_due(tx, [to], now, bulk=False)
            return await _status(tx, to, now)

    async def choices(self, guild_id: int) -> Choices:
        async with self._db.reading() as db:
            return await servers.choices(db, guild_id)

    async def catch_up(self, guild_id: int) -> None:
        """After a change of its permissions or its zone, a post that is owed may now go out."""
        now = self._now()
        async with self._db.reading() as db:
            owed = await servers.owed(db, number_at(now), guild_id)
        if owed and not self._posts.obstacle(owed[0]):
            async with self._db.transaction() as tx:
                owed = await servers.owed(tx, number_at(now), guild_id)
                await self._queue_if_due(tx, owed, now, bulk=False)

    async def unsubscribe(self, guild_id: int) -> bool:
        async with self._db.transaction() as tx:
            was_on = await servers.subscription(tx, guild_id) is not None
            await servers.unsubscribe(tx, guild_id)
        return was_on

    async def status(self, guild_id: int) -> Status | None:
        async with self._db.reading() as db:
            found = await servers.subscription(db, guild_id)
            return await _status(db, found, self._now()) if found else None

    async def _post_what_is_due(self, now: datetime) -> datetime:
        """Only ever today's case: after days of downtime nobody wants a backlog."""
        number = number_at(now)
        await self._cases.case(Daily(number))
        async with self._db.transaction() as tx:
            await servers.drop_old_posts(tx, number)
            await self._queue_if_due(tx, await servers.owed(tx, number), now, bulk=True)
        return opens(number + 1)

    async def _queue_if_due(
        self, tx: Transaction, owed: Sequence[Subscription], now: datetime, *, bulk: bool
    ) -> None:
        """The one rule: a case that is owed goes out as soon as its time has come."""
        number = number_at(now)
        times = {to: post_time(to, number) for to in owed}
        due = [to for to, when in times.items() if when <= now]
        await servers.expect_posts(tx, due, number)
        await self._posts.queue(tx, due, number, bulk=bulk)
        if later := [when for when in times.values() if when > now]:
            tx.after_commit.append(lambda: self._alarm.ring_by(min(later)))


def post_time(to: Subscription, number: int) -> datetime:
    """A server that has named no zone is on Eastern time."""
    if to.hour is None:
        return opens(number)
    return posted_at(number, to.hour, zone_of(to.zone) if to.zone else ZONE)


async def _status(db: Reader, to: Subscription, now: datetime) -> Status:
    number = number_at(now)
    post = await servers.post(db, to.channel_id, number)
    message_id = post.message_id if post else None
    problem = await servers.problem(db, to.guild_id)
    # Its job may have been set aside as unreadable.
    is_queued = not await outbox.is_empty(db, servers.post_lane(to.guild_id))
    on_its_way, due = bool(post and not message_id and is_queued), post_time(to, number)
    is_waiting = due > now and bool(await servers.owed(db, number, to.guild_id))
    return Status(to, number, on_its_way, message_id, problem, due if is_waiting else None)
