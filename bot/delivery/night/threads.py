"""Opens a night's thread, and adds and removes its people."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord.abc import GuildChannel

from bot import permissions
from bot.delivery.discord_time import id_before
from bot.delivery.night.announcer import Announcer, scene_of
from bot.delivery.night.error_codes import ARCHIVED, AUTOMOD, CHANNEL_GONE, NO_SUCH_MEMBER, code_of
from bot.delivery.night.jobs import (
    Admit,
    Dismiss,
    NightJob,
    OpenThread,
    Reading,
    Report,
    ShutThread,
    is_superseded,
)
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.outbox.job import Attempt
from bot.engine.daily.calendar import ZONE
from bot.engine.night.commands import LeftServer, ThreadLost, ThreadRefused
from bot.render.night.play.prologue import thread_names
from bot.store import nights, time_zones
from bot.store.database import Transaction
from bot.store.night_messages import thread_lane
from bot.store.nights import Night


class Threads:
    def __init__(
        self, reading: Reading, dispatcher: Dispatcher, announcer: Announcer, report: Report
    ) -> None:
        self._reading = reading
        self._announcer = announcer
        self._report = report
        dispatcher.handle(OpenThread, self._open_thread, self._thread_refused)
        dispatcher.handle(Admit, self._admit, self._admission_refused)
        dispatcher.handle(ShutThread, self._shut)
        dispatcher.handle(Dismiss, self._dismiss)

    async def _open_thread(self, job: OpenThread, attempt: Attempt) -> None:
        async with self._reading() as db:
            if (night := await nights.load(db, job.night)) is None:
                return
            zone = await time_zones.of(db, night.guild_id) or ZONE.key
        titled, plain = names = thread_names(scene_of(night), zone)
        thread = await self._earlier_thread(attempt, night, names) if attempt.retried else None
        try:
            thread = thread or await _new_thread(attempt, night, titled)
        except discord.HTTPException as error:
            if error.code not in AUTOMOD:
                raise
            thread = await _new_thread(attempt, night, plain)

        async def record(tx: Transaction) -> None:
            await nights.set_thread(tx, job.night, thread)
            if opened := await nights.load(tx, job.night):
                await self._announcer.thread_opened(tx, opened)

        attempt.then(record)

    async def _earlier_thread(
        self, attempt: Attempt, night: Night, names: tuple[str, ...]
    ) -> int | None:
        """Making a private thread takes no nonce, so a retry looks for an unused one by name."""
        assert attempt.client.user is not None
        ours = (attempt.client.user.id, night.channel_id)
        active = await attempt.threads.active(night.guild_id)
        # The time rules out a namesake from a database that has since been replaced.
        since = id_before(night.state.opened)
        async with self._reading() as db:
            for thread in active:
                found, made_by = (
                    int(thread["id"]),
                    (int(thread["owner_id"]), int(thread["parent_id"])),
                )
                is_alike = made_by == ours and thread["name"] in names and found >= since
                if is_alike and not await nights.in_thread(db, found):
                    return found
        return None

    async def _admit(self, job: Admit, attempt: Attempt) -> None:
        if thread := await self._thread(job):
            add = partial(attempt.threads.add, thread, job.user)
            try:
                await _unarchiving(attempt, thread, add)
            except discord.Forbidden:
                if not _may_shut(await self._channel(job, attempt)):
                    raise
                await attempt.threads.edit(thread, invitable=True)
                await add()

    async def _shut(self, job: ShutThread, attempt: Attempt) -> None:
        async with self._reading() as db:
            if await is_superseded(db, attempt, thread_lane(job.night), job):
                return
        channel, thread = await self._channel(job, attempt), await self._thread(job)
        if thread and _may_shut(channel):
            await attempt.threads.edit(thread, invitable=False)
        elif thread and channel:
            invite = permissions.invite_link(attempt.client.application_id or 0)
            ask = self._announcer.ask_for_manage_threads
            attempt.then(lambda tx: ask(tx, job.night, channel.guild.id, invite))

    async def _dismiss(self, job: Dismiss, attempt: Attempt) -> None:
        if thread := await self._thread(job):
            await _unarchiving(attempt, thread, partial(attempt.threads.remove, thread, job.user))

    async def _thread_refused(self, tx: Transaction, job: OpenThread, _: Exception) -> None:
        await self._report(tx, job.night, ThreadRefused())

    async def _admission_refused(self, tx: Transaction, job: Admit, error: Exception) -> None:
        if code_of(error) in NO_SUCH_MEMBER:
            await self._report(tx, job.night, LeftServer(job.user))
        elif code_of(error) in CHANNEL_GONE:
            await self._report(tx, job.night, ThreadLost())

    async def _thread(self, job: NightJob) -> int | None:
        async with self._reading() as db:
            return await nights.thread_of(db, job.night)

    async def _channel(self, job: NightJob, attempt: Attempt) -> GuildChannel | None:
        async with self._reading() as db:
            night = await nights.load(db, job.night)
        guild = attempt.client.get_guild(night.guild_id) if night else None
        return guild.get_channel(night.channel_id) if guild and night else None


def _may_shut(channel: GuildChannel | None) -> bool:
    return channel is not None and channel.permissions_for(channel.guild.me).manage_threads


async def _new_thread(attempt: Attempt, night: Night, name: str) -> int:
    # Only a moderator may add people to one that is not invitable, or change that later.
    return await attempt.threads.start_private(night.channel_id, name, invitable=True)


async def _unarchiving(
    attempt: Attempt, thread: int, request: Callable[[], Awaitable[None]]
) -> None:
    try:
        await request()
    except discord.HTTPException as error:
        if error.code != ARCHIVED:
            raise
        await attempt.threads.edit(thread, archived=False)
        await request()
