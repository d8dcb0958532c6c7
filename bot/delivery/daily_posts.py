"""Gets each case to each subscribed server exactly once."""

from collections.abc import Sequence

import discord

from bot import permissions
from bot.delivery.daily_edits import digest_of
from bot.delivery.discord_time import id_before
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.outbox.job import Attempt, Job
from bot.engine.daily.calendar import number_at, opens
from bot.engine.daily.keys import Daily
from bot.engine.daily.views import case_file
from bot.render.daily import admin
from bot.render.daily.post import daily_post, discussion_name
from bot.render.page import Page
from bot.runtime.core import Core
from bot.services.daily.cases import DailyCases
from bot.services.daily.member_names import FRESH
from bot.services.daily.recaps import Recaps
from bot.store import servers
from bot.store.database import Transaction
from bot.store.servers import Subscription

_THREAD_EXISTS = 160004
_NOT_PERMITTED = (50001, 50013)


class PostCase(Job):
    kind = "daily.post"
    guild_id: int
    channel_id: int
    number: int


class OpenDiscussion(Job):
    kind = "daily.discussion"
    guild_id: int
    channel_id: int
    number: int
    message_id: int


class DailyPosts:
    def __init__(self, core: Core, outbox: Dispatcher, cases: DailyCases, recaps: Recaps) -> None:
        self._db, self._now = core.db, core.now
        self._outbox = outbox
        self._cases = cases
        self._recaps = recaps
        outbox.handle(PostCase, self._post, self._post_refused)
        outbox.handle(OpenDiscussion, self._open_discussion, self._discussion_refused)

    async def queue(
        self, tx: Transaction, due: Sequence[Subscription], number: int, *, bulk: bool
    ) -> None:
        jobs = [
            (
                servers.post_lane(to.guild_id),
                PostCase(guild_id=to.guild_id, channel_id=to.channel_id, number=number),
            )
            for to in due
        ]
        await self._outbox.queue_many(tx, jobs, opens(number + 1), bulk=bulk)

    async def _post(self, job: PostCase, attempt: Attempt) -> None:
        key = Daily(job.number)
        async with self._db.transaction() as tx:
            found = await servers.subscription(tx, job.guild_id)
            if (post := await servers.post(tx, job.channel_id, job.number)) and post.message_id:
                return
            if (
                not found
                or found.channel_id != job.channel_id
                or key.number != number_at(self._now())
            ):
                await servers.drop_post(tx, job.channel_id, job.number)
                return
            # Refused requests count toward a ban, so what the cache knows is not put to Discord.
            if obstacle := self.obstacle(found):
                await _note_failure(tx, job, obstacle)
                await servers.owe_again(tx, job.guild_id, job.number)
                return
            may_be_there = await servers.may_be_unrecorded(tx, job.number)
        recap = await self._recaps.recap(job.guild_id, job.number, FRESH)
        role = None if self.role_is_gone(found) else found.role_id
        page = daily_post(case_file(key, await self._cases.case(key)), recap, role)
        after = id_before(opens(job.number)) if may_be_there else None
        message_id = await attempt.send(
            job.channel_id, page, is_same=_is_same_case, maybe_after=after
        )

        async def record(tx: Transaction) -> None:
            await servers.confirm_post(tx, job.channel_id, job.number, message_id)
            if not (attempt.retried or may_be_there):  # or it may be an earlier try's
                await servers.note_shown(tx, job.channel_id, job.number, digest_of(recap))
            await servers.set_problem(tx, job.guild_id, None)
            if found.discussion:
                await self._queue_discussion(tx, job, message_id)

        attempt.then(record)

    async def _post_refused(self, tx: Transaction, job: PostCase, error: Exception) -> None:
        await _note_failure(tx, job, admin.refusal(code := getattr(error, "code", None)))
        if code in _NOT_PERMITTED:
            await servers.owe_again(tx, job.guild_id, job.number)

    async def _open_discussion(self, job: OpenDiscussion, attempt: Attempt) -> None:
        name = discussion_name(job.number)
        await attempt.threads.start_under(job.channel_id, job.message_id, name)

    async def _discussion_refused(
        self, tx: Transaction, job: OpenDiscussion, error: Exception
    ) -> None:
        if getattr(error, "code", None) != _THREAD_EXISTS:
            await servers.set_problem(tx, job.guild_id, admin.NO_DISCUSSION)

    async def retry_discussion(self, guild: discord.Guild) -> None:
        """For a thread that was refused, once the bot may open it."""
        async with self._db.reading() as db:
            if await servers.problem(db, guild.id) != admin.NO_DISCUSSION:
                return
        number = number_at(self._now())
        async with self._db.transaction() as tx:
            found = await servers.subscription(tx, guild.id)
            channel = guild.get_channel(found.channel_id) if found and found.discussion else None
            if channel and channel.permissions_for(guild.me) >= permissions.DISCUSSION:
                post = await servers.post(tx, channel.id, number)
                if post and post.message_id:
                    await servers.set_problem(tx, guild.id, None)
                    posted = PostCase(guild_id=guild.id, channel_id=channel.id, number=number)
                    await self._queue_discussion(tx, posted, post.message_id)

    async def _queue_discussion(self, tx: Transaction, post: PostCase, message_id: int) -> None:
        """In a lane of its own, it waits behind the other servers' posts."""
        opening = OpenDiscussion(**post.model_dump(), message_id=message_id)
        lane = f"discussion:{post.guild_id}"
        await self._outbox.queue_many(tx, [(lane, opening)], opens(post.number + 1), bulk=True)

    def obstacle(self, found: Subscription) -> str | None:
        guild = self._outbox.client.get_guild(found.guild_id)
        if guild is None or guild.unavailable:
            return None
        channel = guild.get_channel(found.channel_id)
        if channel is None:
            return admin.CHANNEL_GONE
        lacking = permissions.missing(channel.permissions_for(guild.me), permissions.DAILY)
        return admin.lacks(lacking, channel.id) if lacking else None

    def role_is_gone(self, found: Subscription) -> bool:
        guild = self._outbox.client.get_guild(found.guild_id)
        if guild is None or guild.unavailable or found.role_id is None:
            return False
        return guild.get_role(found.role_id) is None

    async def forget_if_deleted(self, guild_id: int, channel_id: int) -> None:
        number = number_at(self._now())
        async with self._db.reading() as db:
            post = await servers.post(db, channel_id, number)
        if post and post.message_id and await self._outbox.is_deleted(channel_id, post.message_id):
            async with self._db.transaction() as tx:
                if await servers.post(tx, channel_id, number) == post:
                    await servers.drop_post(tx, channel_id, number)
                    await servers.set_problem(tx, guild_id, admin.POST_DELETED)


def _is_same_case(message: discord.Message, page: Page) -> bool:
    """Between tries a solve can change the recap, and an admin the role."""
    return {page.embeds[0].title, page.embeds[-1].title} <= {e.title for e in message.embeds}


async def _note_failure(tx: Transaction, job: PostCase, sentence: str) -> None:
    await servers.drop_post(tx, job.channel_id, job.number)
    await servers.set_problem(tx, job.guild_id, sentence)
