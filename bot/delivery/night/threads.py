"""Delivers what a night owes to its server: the lobby, the thread and the posts in it."""

import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from discord.abc import GuildChannel

from bot import permissions
from bot.delivery import payload
from bot.delivery.discord_time import id_before
from bot.delivery.night.announcer import Announcer, scene_of
from bot.delivery.night.jobs import (
    LATEST_POST,
    STATUS,
    Admit,
    AmendPost,
    Dismiss,
    NightJob,
    Offer,
    OpenThread,
    PostInThread,
    ShowLobby,
    ShowStatus,
    ShutThread,
)
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.outbox.job import Attempt, is_transient
from bot.engine.night.commands import LeftServer, LobbyRefused, ThreadLost, ThreadRefused
from bot.engine.night.refusals import Reason, Refused
from bot.engine.night.state import OVER, Phase
from bot.render.night import actions
from bot.render.night.play.menus import blocked_panel, blocked_post
from bot.render.night.play.prologue import thread_names
from bot.render.page import Page
from bot.store import night_messages, nights, outbox
from bot.store.database import Database, NotSaved, Reader, Transaction
from bot.store.night_messages import LOBBY, SERVER, lobby_lane, thread_lane
from bot.store.nights import Night

_AUTOMOD = {200000, 200001}
_ARCHIVED = 50083
_NO_SUCH_MEMBER = {10007, 10013}
# Deleted, in a server that is gone, or locked.
_THREAD_GONE = {10003, 10004, 160005}
_NOT_ALLOWED = {50001, 50013}
_CANNOT_POST = _THREAD_GONE | _NOT_ALLOWED
# Deleted, in an archived thread, or too old to be edited again just now.
_CANNOT_EDIT = {10008, _ARCHIVED, 30046}


class Threads:
    def __init__(
        self, db: Database, dispatcher: Dispatcher, announcer: Announcer, offer: Offer
    ) -> None:
        self._db = db
        self._announcer = announcer
        self._offer = offer
        self._is_deleted = dispatcher.is_deleted
        dispatcher.handle(ShowLobby, self._show_lobby, self._lobby_refused)
        dispatcher.handle(OpenThread, self._open_thread, self._thread_refused)
        dispatcher.handle(Admit, self._admit, self._admission_refused)
        dispatcher.handle(ShutThread, self._shut)
        dispatcher.handle(Dismiss, self._dismiss)
        dispatcher.handle(PostInThread, self._post, self._post_refused)
        dispatcher.handle(AmendPost, self._amend)
        dispatcher.handle(ShowStatus, self._show_status, self._post_refused)

    async def lobby_posted(self, night_id: int, message_id: int | None) -> None:
        """With no message, the lobby could not be the command's reply and is posted instead."""
        async with self._db.transaction() as tx:
            night = await nights.load(tx, night_id)
            if night is None or await night_messages.find(tx, night_id, SERVER, LOBBY):
                return
            if message_id is None:
                await self._announcer.show_lobby(tx, night)
            else:
                await night_messages.record(tx, night_id, SERVER, LOBBY, message_id)
            await self._announcer.invite(tx, night)
            await self._announcer.greet(tx, night, night.game.host)

    async def put_back_controls(self, night_id: int) -> None:
        """Posts the lobby or the status again, if it has been deleted."""
        async with self._db.reading() as db:
            night = await nights.load(db, night_id)
            lobby = await night_messages.find(db, night_id, SERVER, LOBBY)
            status = await night_messages.find(db, night_id, SERVER, STATUS)
        if night is None or night.game.phase in OVER:
            return
        for channel, message, show in (
            (night.channel_id, lobby, self._announcer.show_lobby),
            (night.thread_id, status, self._announcer.show_status),
        ):
            if channel and message and await self._is_deleted(channel, message):
                with suppress(NotSaved):
                    async with self._db.transaction() as tx:
                        if latest := await nights.load(tx, night_id):
                            await show(tx, latest)

    async def channel_deleted(self, channel_id: int) -> None:
        """A thread, or a channel with its lobbies and threads."""
        with suppress(NotSaved):  # The night's next post finds out, as it does after downtime.
            async with self._db.transaction() as tx:
                in_thread = await nights.in_thread(tx, channel_id)
                for night_id in (*in_thread, *await nights.running_in_channel(tx, channel_id)):
                    await self._close(tx, night_id, ThreadLost())

    async def blocked_page(self, night_id: int, digest: str) -> Page:
        async with self._db.reading() as db:
            stored = await night_messages.blocked(db, night_id, digest)
            if stored is None:
                is_kept = await nights.load(db, night_id)
                raise Refused(Reason.POST_ERASED if is_kept else Reason.NIGHT_OVER)
        return replace(PostInThread.model_validate_json(stored).page, rows=(), ping_users=())

    async def _show_lobby(self, job: ShowLobby, attempt: Attempt) -> None:
        async with self._db.reading() as db:
            if await _can_wait(db, attempt, lobby_lane(job.night), job):
                return
            night = await nights.load(db, job.night)
            shown = await night_messages.find(db, job.night, SERVER, LOBBY)
        if night is None:
            return
        if not shown and (shown := await _lobby_shown_as_a_reply(attempt, night)):
            async with self._db.transaction() as tx:
                await night_messages.record(tx, job.night, SERVER, LOBBY, shown)
        if shown and await _edited(attempt, night.channel_id, shown, job.page):
            return
        if (
            job.page.rows and night.game.phase not in OVER
        ):  # One that is over is not worth posting again.
            await _put_up(attempt, job.night, LOBBY, night.channel_id, job.page, shown)

    async def _show_status(self, job: ShowStatus, attempt: Attempt) -> None:
        """The status keeps to the foot of the thread, under whatever the bot last said."""
        async with self._db.reading() as db:
            if await _can_wait(db, attempt, thread_lane(job.night), job):
                return
            thread = await nights.thread_of(db, job.night)
            shown = await night_messages.find(db, job.night, SERVER, STATUS)
            latest = await night_messages.find(db, job.night, SERVER, LATEST_POST)
        if thread is None:
            return
        if shown and shown > (latest or 0) and await _edited(attempt, thread, shown, job.page):
            return
        await _put_up(attempt, job.night, STATUS, thread, job.page, shown)

    async def _post(self, job: PostInThread, attempt: Attempt) -> None:
        thread = await self._thread(job)
        if thread is None:
            return
        try:
            posted = await attempt.send(thread, job.page)
        except discord.HTTPException as error:
            if error.code not in _AUTOMOD:
                raise
            stored = job.model_dump_json()
            digest = hashlib.blake2s(stored.encode(), digest_size=8).hexdigest()
            async with self._db.transaction() as tx:
                await night_messages.keep_blocked(tx, job.night, digest, stored)
            notice = blocked_post(job.night, digest, job.page)
            posted = await attempt.send(thread, notice, part="blocked")
        attempt.then(lambda tx: night_messages.record(tx, job.night, SERVER, LATEST_POST, posted))
        if slot := job.slot:
            attempt.then(lambda tx: night_messages.record(tx, job.night, SERVER, slot, posted))

    async def _amend(self, job: AmendPost, attempt: Attempt) -> None:
        async with self._db.reading() as db:
            posted = await night_messages.find(db, job.night, SERVER, job.slot)
        if posted and (thread := await self._thread(job)):
            with suppress(discord.NotFound):
                await attempt.edit(thread, posted, job.page)

    async def _open_thread(self, job: OpenThread, attempt: Attempt) -> None:
        async with self._db.reading() as db:
            night = await nights.load(db, job.night)
        if night is None:
            return
        titled, plain = thread_names(scene_of(night))
        thread = await _earlier_thread(attempt, night, (titled, plain)) if attempt.retried else None
        try:
            thread = thread or await _new_thread(attempt, night, titled)
        except discord.HTTPException as error:
            if error.code not in _AUTOMOD:
                raise
            thread = await _new_thread(attempt, night, plain)

        async def record(tx: Transaction) -> None:
            await nights.set_thread(tx, job.night, thread)
            if opened := await nights.load(tx, job.night):
                await self._announcer.thread_opened(tx, opened)

        attempt.then(record)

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
        async with self._db.reading() as db:
            if await _can_wait(db, attempt, thread_lane(job.night), job):
                return
        channel, thread = await self._channel(job, attempt), await self._thread(job)
        if thread and _may_shut(channel):
            await attempt.threads.edit(thread, invitable=False)
        elif thread and channel:
            invite = permissions.invite_link(attempt.client.application_id or 0)
            ask = self._announcer.ask_for_manage_threads
            attempt.then(lambda tx: ask(tx, job.night, channel.guild.id, invite))

    async def _channel(self, job: NightJob, attempt: Attempt) -> GuildChannel | None:
        async with self._db.reading() as db:
            night = await nights.load(db, job.night)
        guild = attempt.client.get_guild(night.guild_id) if night else None
        return guild.get_channel(night.channel_id) if guild and night else None

    async def _dismiss(self, job: Dismiss, attempt: Attempt) -> None:
        if thread := await self._thread(job):
            await _unarchiving(attempt, thread, partial(attempt.threads.remove, thread, job.user))

    async def _thread(self, job: NightJob) -> int | None:
        async with self._db.reading() as db:
            return await nights.thread_of(db, job.night)

    async def _lobby_refused(self, tx: Transaction, job: ShowLobby, error: Exception) -> None:
        if _code(error) in _CANNOT_POST:
            was_shown = bool(await night_messages.find(tx, job.night, SERVER, LOBBY))
            refused = LobbyRefused(_code(error) in _THREAD_GONE, was_shown)
            after = await self._offer(tx, job.night, refused)
            if after and after.game.ending:
                await self._announcer.thread_lost(tx, after)

    async def _thread_refused(self, tx: Transaction, job: OpenThread, _: Exception) -> None:
        await self._close(tx, job.night, ThreadRefused())

    async def _post_refused(self, tx: Transaction, job: NightJob, error: Exception) -> None:
        if _code(error) in _CANNOT_POST:
            await self._close(tx, job.night, ThreadLost())

    async def _admission_refused(self, tx: Transaction, job: Admit, error: Exception) -> None:
        if _code(error) in _NO_SUCH_MEMBER:
            await self._offer(tx, job.night, LeftServer(job.user))
        elif _code(error) in _THREAD_GONE:
            await self._close(tx, job.night, ThreadLost())

    async def _close(self, tx: Transaction, night_id: int, why: ThreadLost | ThreadRefused) -> None:
        await nights.set_thread(tx, night_id, None)
        night = await nights.load(tx, night_id)
        closed = await self._offer(tx, night_id, why)
        if night and (closed or await _solved_but_untold(tx, night)):
            await self._announcer.thread_lost(tx, closed or night)


async def _solved_but_untold(db: Reader, night: Night) -> bool:
    """The status follows the ending, so the lane is empty only once all of that is posted."""
    return night.game.phase is Phase.SOLVED and not await outbox.is_empty(db, thread_lane(night.id))


def _may_shut(channel: GuildChannel | None) -> bool:
    return channel is not None and channel.permissions_for(channel.guild.me).manage_threads


def _code(error: Exception) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


async def _can_wait(db: Reader, attempt: Attempt, lane: str, job: NightJob) -> bool:
    """Only the newest of its kind is worth doing, unless this one may be half done."""
    return not attempt.retried and await night_messages.superseded(db, lane, job.kind)


async def _edited(attempt: Attempt, channel: int, message: int, page: Page) -> bool:
    try:
        await attempt.edit(channel, message, page)
    except discord.HTTPException as error:
        if error.code in _AUTOMOD and page.embeds:
            return await _edited(attempt, channel, message, blocked_panel(page))
        if error.code in _CANNOT_EDIT:
            return False
        raise
    return True


async def _put_up(
    attempt: Attempt, night: int, slot: str, channel: int, page: Page, old: int | None
) -> None:
    """Post a panel, and take down the one that it replaces."""
    try:
        new = await attempt.send(channel, page)
    except discord.HTTPException as error:
        if error.code not in _AUTOMOD:
            raise
        new = await attempt.send(channel, blocked_panel(page), part="blocked")
    if old and old != new:
        try:
            await attempt.message(channel, old).delete()
        except discord.HTTPException as error:
            if is_transient(error):
                raise
    attempt.then(lambda tx: night_messages.record(tx, night, SERVER, slot, new))


async def _lobby_shown_as_a_reply(attempt: Attempt, night: Night) -> int | None:
    """A reply that seemed to fail may have arrived, and it has no nonce."""
    if night.game.sibling and night.game.sibling.number > 1:  # No command opened it.
        return None
    since, join = id_before(night.game.clock.opened), actions.JOIN(night.id)
    found = await attempt.find(night.channel_id, since, lambda m: join in payload.custom_ids(m))
    return found.id if found else None


async def _new_thread(attempt: Attempt, night: Night, name: str) -> int:
    # Only a moderator may add people to one that is not invitable, or change that later.
    return await attempt.threads.start_private(night.channel_id, name, invitable=True)


async def _earlier_thread(attempt: Attempt, night: Night, names: tuple[str, ...]) -> int | None:
    """Making a private thread takes no nonce, so a retry looks for the night's number."""
    assert attempt.client.user is not None
    ours = (attempt.client.user.id, night.channel_id)
    active = await attempt.threads.active(night.guild_id)
    # The time rules out a namesake from a database that has since been replaced.
    since = id_before(night.game.clock.opened)
    for thread in active:
        made_here = (int(thread["owner_id"]), int(thread["parent_id"])) == ours
        if made_here and thread["name"] in names and int(thread["id"]) >= since:
            return int(thread["id"])
    return None


async def _unarchiving(
    attempt: Attempt, thread: int, request: Callable[[], Awaitable[None]]
) -> None:
    try:
        await request()
    except discord.HTTPException as error:
        if error.code != _ARCHIVED:
            raise
        await attempt.threads.edit(thread, archived=False)
        await request()
