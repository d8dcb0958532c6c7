"""Gets each case to each subscribed server exactly once."""

from datetime import datetime
from typing import ClassVar

import discord
from discord.utils import utcnow

from bot import permissions
from bot.engine.daily.calendar import number_at, opens
from bot.engine.daily.keys import Daily
from bot.engine.daily.records import rank
from bot.engine.daily.views import Recap, case_file
from bot.render import admin
from bot.render.daily.post import daily_post, discussion_name
from bot.render.page import Page
from bot.services.almanac import Almanac
from bot.services.core import Core
from bot.services.errands import Errand, Trip
from bot.store import results, servers
from bot.store.database import Reader, Transaction
from bot.store.servers import Post, Subscription

_THREAD_EXISTS = 160004


class PostCase(Errand):
    kind: ClassVar[str] = "daily.post"
    guild_id: int
    channel_id: int
    number: int


class OpenDiscussion(Errand):
    kind: ClassVar[str] = "daily.discussion"
    guild_id: int
    channel_id: int
    number: int
    message_id: int


class Posting:
    def __init__(self, core: Core, almanac: Almanac) -> None:
        self._core = core
        self._db = core.db
        self._almanac = almanac
        core.courier.handle(PostCase, self._post, self._post_refused)
        core.courier.handle(OpenDiscussion, self._open_discussion, self._discussion_refused)
        core.schedule.add("post the daily case", self._post_what_is_due)

    async def subscribe(self, wanted: Subscription) -> Post | None:
        """Send today's case at once, unless the channel has it: then that post is returned."""
        number = number_at(utcnow())
        await self._forget_post_if_deleted(wanted.channel_id, number)
        async with self._db.transaction() as tx:
            await servers.subscribe(tx, wanted)
            if post := await servers.post(tx, wanted.channel_id, number):
                return post
            await servers.expect_posts(tx, [wanted], number)
            await self._core.courier.owe(tx, *_posting(wanted, number))
        return None

    async def unsubscribe(self, guild_id: int) -> bool:
        async with self._db.transaction() as tx:
            was_on = await servers.subscription(tx, guild_id) is not None
            await servers.unsubscribe(tx, guild_id)
        return was_on

    async def status(self, guild_id: int) -> admin.Status | None:
        number = number_at(utcnow())
        async with self._db.reading() as db:
            if not (found := await servers.subscription(db, guild_id)):
                return None
            post = await servers.post(db, found.channel_id, number)
            last_failure = await servers.problem(db, guild_id)
        return admin.Status(
            guild_id=guild_id,
            channel_id=found.channel_id,
            role_id=found.role_id,
            discussion=found.discussion,
            number=number,
            on_its_way=post is not None and post.message_id is None,
            message_id=post.message_id if post else None,
            problem=self._obstacle(found) or last_failure,
        )

    async def _post_what_is_due(self, now: datetime) -> datetime:
        """Only ever today's case: after days of downtime nobody wants a backlog."""
        number = number_at(now)
        await self._almanac.case(Daily(number))
        async with self._db.transaction() as tx:
            await servers.drop_posts_before(tx, number)
            due = await servers.still_owed(tx, number)
            await servers.expect_posts(tx, due, number)
            errands = (_posting(each, number) for each in due)
            await self._core.courier.owe_in_bulk(tx, errands, expires=opens(number + 1))
        return opens(number + 1)

    async def _post(self, errand: PostCase, trip: Trip) -> None:
        key = Daily(errand.number)
        async with self._db.transaction() as tx:
            found = await servers.subscription(tx, errand.guild_id)
            if (
                not found
                or found.channel_id != errand.channel_id
                or key.number < number_at(utcnow())
            ):
                await servers.drop_post(tx, errand.channel_id, errand.number)
                return
            # Refused requests count toward a ban, so what the cache knows is not put to Discord.
            if obstacle := self._obstacle(found):
                await _note_failure(tx, errand, obstacle)
                return
        async with self._db.scanning() as db:
            recap = await _recap(db, errand.guild_id, errand.number - 1)
        page = daily_post(case_file(key, await self._almanac.case(key)), recap, found.role_id)
        message_id = await trip.send(errand.channel_id, page, is_same=_is_same_case)

        async def record(tx: Transaction) -> None:
            await servers.confirm_post(tx, errand.channel_id, errand.number, message_id)
            await servers.set_problem(tx, errand.guild_id, None)
            if found.discussion:
                # In a lane of its own, it waits behind the other servers' posts.
                opening = OpenDiscussion(**errand.model_dump(), message_id=message_id)
                await self._core.courier.owe_in_bulk(
                    tx, [(f"discussion:{errand.guild_id}", opening)], opens(errand.number + 1)
                )

        trip.then(record)

    async def _post_refused(self, tx: Transaction, errand: PostCase, error: Exception) -> None:
        await _note_failure(tx, errand, admin.refusal(getattr(error, "code", None)))

    async def _open_discussion(self, errand: OpenDiscussion, trip: Trip) -> None:
        await trip.call(
            lambda: trip.client.http.start_thread_with_message(
                errand.channel_id,
                errand.message_id,
                name=discussion_name(errand.number),
                auto_archive_duration=1440,
            )
        )

    async def _discussion_refused(
        self, tx: Transaction, errand: OpenDiscussion, error: Exception
    ) -> None:
        if getattr(error, "code", None) != _THREAD_EXISTS:
            await servers.set_problem(tx, errand.guild_id, admin.NO_DISCUSSION)

    def _obstacle(self, found: Subscription) -> str | None:
        guild = self._core.client.get_guild(found.guild_id)
        if guild is None or guild.unavailable:
            return None
        channel = guild.get_channel(found.channel_id)
        if channel is None:
            return admin.CHANNEL_GONE
        lacking = permissions.missing(channel.permissions_for(guild.me), permissions.DAILY)
        return admin.lacks(lacking, channel.id) if lacking else None

    async def _forget_post_if_deleted(self, channel_id: int, number: int) -> None:
        async with self._db.reading() as db:
            post = await servers.post(db, channel_id, number)
        if post is None or post.message_id is None:
            return
        await self._core.courier.pacer.turn()
        try:
            channel = self._core.client.get_partial_messageable(channel_id)
            await channel.fetch_message(post.message_id)
        except discord.NotFound:
            async with self._db.transaction() as tx:
                if await servers.post(tx, channel_id, number) == post:
                    await servers.drop_post(tx, channel_id, number)


def _is_same_case(message: discord.Message, page: Page) -> bool:
    """Between tries a late solve can add the recap, and an admin can change the role."""
    return [embed.title for embed in message.embeds[:2]] == [e.title for e in page.embeds[:2]]


def _posting(to: Subscription, number: int) -> tuple[str, PostCase]:
    errand = PostCase(guild_id=to.guild_id, channel_id=to.channel_id, number=number)
    return f"daily:{to.guild_id}", errand


async def _note_failure(tx: Transaction, errand: PostCase, sentence: str) -> None:
    await servers.drop_post(tx, errand.channel_id, errand.number)
    await servers.set_problem(tx, errand.guild_id, sentence)


async def _recap(db: Reader, guild_id: int, number: int) -> Recap:
    solvers = await results.entrants(db, guild_id, number, number)
    streak = await results.server_streak(db, guild_id, number) if solvers else 0
    return Recap(tuple(entrant for _, entrant in rank(solvers)), streak)
