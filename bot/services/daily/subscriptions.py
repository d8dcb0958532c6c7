"""Which servers get the daily case, and when each is due one."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

from bot.engine.daily.calendar import number_at, opens
from bot.engine.daily.keys import Daily
from bot.runtime.core import Core
from bot.services.daily.cases import DailyCases
from bot.store import outbox, servers
from bot.store.database import Reader, Transaction
from bot.store.servers import Subscription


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


class Subscriptions:
    def __init__(self, core: Core, cases: DailyCases, posts: Posts) -> None:
        self._db, self._now = core.db, core.now
        self._cases = cases
        self._posts = posts
        core.schedule.add("post the daily case", self._post_what_is_due)

    async def subscribe(
        self, guild_id: int, channel_id: int, role_id: int | None, discussion: bool
    ) -> Status:
        """Today's case is sent at once, unless the channel has it."""
        wanted = Subscription(guild_id, channel_id, role_id, discussion)
        number = number_at(self._now())
        async with self._db.transaction() as tx:
            await servers.subscribe(tx, wanted)
            status = await _status(tx, wanted, number)
            if not (status.message_id or status.on_its_way):
                await servers.expect_posts(tx, [wanted], number)
                await self._posts.queue(tx, [wanted], number, bulk=False)
            return await _status(tx, wanted, number)

    async def choices(self, guild_id: int) -> tuple[int | None, int | None, bool]:
        """The channel, role and discussion that were chosen last."""
        async with self._db.reading() as db:
            return await servers.choices(db, guild_id)

    async def permissions_changed(self, guild_id: int) -> None:
        """A post that was refused for want of one goes out, if it now can."""
        number = number_at(self._now())
        async with self._db.reading() as db:
            owed = await servers.owed(db, number, guild_id)
        if owed and not self._posts.obstacle(owed[0]):
            async with self._db.transaction() as tx:
                due = await servers.owed(tx, number, guild_id)
                await servers.expect_posts(tx, due, number)
                await self._posts.queue(tx, due, number, bulk=False)

    async def unsubscribe(self, guild_id: int) -> bool:
        async with self._db.transaction() as tx:
            was_on = await servers.subscription(tx, guild_id) is not None
            await servers.unsubscribe(tx, guild_id)
        return was_on

    async def status(self, guild_id: int) -> Status | None:
        async with self._db.reading() as db:
            found = await servers.subscription(db, guild_id)
            return await _status(db, found, number_at(self._now())) if found else None

    async def _post_what_is_due(self, now: datetime) -> datetime:
        """Only ever today's case: after days of downtime nobody wants a backlog."""
        number = number_at(now)
        await self._cases.case(Daily(number))
        async with self._db.transaction() as tx:
            await servers.drop_other_posts(tx, number)
            due = await servers.owed(tx, number)
            await servers.expect_posts(tx, due, number)
            await self._posts.queue(tx, due, number, bulk=True)
        return opens(number + 1)


async def _status(db: Reader, to: Subscription, number: int) -> Status:
    post = await servers.post(db, to.channel_id, number)
    message_id = post.message_id if post else None
    problem = await servers.problem(db, to.guild_id)
    # Its job may have been set aside as unreadable.
    is_queued = not await outbox.is_empty(db, servers.post_lane(to.guild_id))
    return Status(to, number, bool(post and not message_id and is_queued), message_id, problem)
