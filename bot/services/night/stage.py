"""Delivers what a night owes to its server: the lobby, the thread and the posts in it."""

import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.engine.night.commands import Close, Leave
from bot.engine.night.state import Ending, Phase
from bot.render.night.menus import blocked_panel, blocked_post
from bot.render.page import Page
from bot.render.text import clip
from bot.services.courier import Courier
from bot.services.errands import Trip, may_pass
from bot.services.night.errands import (
    LATEST_POST,
    LOBBY,
    STATUS,
    Admit,
    Dismiss,
    NightErrand,
    OpenThread,
    Post,
    ShowLobby,
    ShowStatus,
    ShutThread,
    lobby_lane,
    thread_lane,
)
from bot.services.night.service import Nights
from bot.store import night_messages, nights, outbox
from bot.store.database import NotSaved, Reader, Transaction
from bot.store.night_messages import SERVER
from bot.store.nights import Night

_AUTOMOD = {200000, 200001}
_ARCHIVED = 50083
_NO_SUCH_MEMBER = {10007, 10013}
# Deleted, in a server that is gone, locked, or shut to the bot.
_THREAD_GONE = {10003, 10004, 160005}
_CANNOT_POST = _THREAD_GONE | {50001, 50013}
# Deleted, in an archived thread, or too old to be edited again just now.
_CANNOT_EDIT = {10008, _ARCHIVED, 30046}


class Stage:
    def __init__(self, service: Nights, courier: Courier) -> None:
        self._nights = service
        self._db = service.db
        courier.handle(ShowLobby, self._show_lobby, self._lobby_refused)
        courier.handle(OpenThread, self._open_thread, self._thread_refused)
        courier.handle(Admit, self._admit, self._admission_refused)
        courier.handle(ShutThread, self._shut)
        courier.handle(Dismiss, self._dismiss)
        courier.handle(Post, self._post, self._post_refused)
        courier.handle(ShowStatus, self._show_status, self._post_refused)

    async def channel_deleted(self, channel_id: int) -> None:
        """A thread, or a channel with its lobbies and threads."""
        with suppress(NotSaved):  # The night's next post finds out, as it does after downtime.
            async with self._db.transaction() as tx:
                in_thread = await nights.in_thread(tx, channel_id)
                for night_id in (*in_thread, *await nights.running_in_channel(tx, channel_id)):
                    await self._close(tx, night_id, Ending.THREAD_LOST)

    async def blocked_page(self, night_id: int, digest: str) -> Page | None:
        async with self._db.reading() as db:
            stored = await night_messages.blocked(db, night_id, digest)
        return Post.model_validate_json(stored).page if stored else None

    async def _show_lobby(self, errand: ShowLobby, trip: Trip) -> None:
        async with self._db.reading() as db:
            if await _can_wait(db, trip, lobby_lane(errand.night), errand):
                return
            night = await nights.load(db, errand.night)
            shown = await night_messages.find(db, errand.night, SERVER, LOBBY)
        if night is None:
            return
        if shown and await _edited(trip, night.channel_id, shown, errand.page):
            return
        if errand.page.rows:  # A lobby that is over is not worth posting again.
            await _put_up(trip, errand.night, LOBBY, night.channel_id, errand.page, shown)

    async def _show_status(self, errand: ShowStatus, trip: Trip) -> None:
        """The status keeps to the foot of the thread, under whatever the bot last said."""
        async with self._db.reading() as db:
            if await _can_wait(db, trip, thread_lane(errand.night), errand):
                return
            thread = await nights.thread_of(db, errand.night)
            shown = await night_messages.find(db, errand.night, SERVER, STATUS)
            latest = await night_messages.find(db, errand.night, SERVER, LATEST_POST)
        if thread is None:
            return
        if shown and shown > (latest or 0) and await _edited(trip, thread, shown, errand.page):
            return
        await _put_up(trip, errand.night, STATUS, thread, errand.page, shown)

    async def _post(self, errand: Post, trip: Trip) -> None:
        thread = await self._thread(errand)
        if thread is None:
            return
        try:
            posted = await trip.send(thread, errand.page)
        except discord.HTTPException as error:
            if error.code not in _AUTOMOD:
                raise
            stored = errand.model_dump_json()
            digest = hashlib.blake2s(stored.encode(), digest_size=8).hexdigest()
            async with self._db.transaction() as tx:
                await night_messages.keep_blocked(tx, errand.night, digest, stored)
            notice = blocked_post(errand.night, digest, errand.page)
            posted = await trip.send(thread, notice, part="blocked")
        trip.then(lambda tx: night_messages.record(tx, errand.night, SERVER, LATEST_POST, posted))

    async def _open_thread(self, errand: OpenThread, trip: Trip) -> None:
        async with self._db.reading() as db:
            night = await nights.load(db, errand.night)
        if night is None:
            return
        plain = f"Game night {night.id}"
        titled = f"{clip(night.game.case.title, 70)} · {plain.lower()}"
        thread = await _earlier_thread(trip, night, (titled, plain)) if trip.retried else None
        try:
            thread = thread or await _new_thread(trip, night, titled)
        except discord.HTTPException as error:
            if error.code not in _AUTOMOD:
                raise
            thread = await _new_thread(trip, night, plain)

        async def record(tx: Transaction) -> None:
            await nights.set_thread(tx, errand.night, thread)
            if opened := await nights.load(tx, errand.night):
                await self._nights.announcer.thread_opened(tx, opened)

        trip.then(record)

    async def _admit(self, errand: Admit, trip: Trip) -> None:
        if thread := await self._thread(errand):
            add = partial(trip.client.http.add_user_to_thread, thread, errand.user)
            try:
                await _unarchiving(trip, thread, add)
            except discord.Forbidden:
                await trip.call(lambda: trip.client.http.edit_channel(thread, invitable=True))
                await trip.call(add)

    async def _shut(self, errand: ShutThread, trip: Trip) -> None:
        """If Discord refuses this, nothing else is lost."""
        async with self._db.reading() as db:
            if await _can_wait(db, trip, thread_lane(errand.night), errand):
                return
        if thread := await self._thread(errand):
            await trip.call(lambda: trip.client.http.edit_channel(thread, invitable=False))

    async def _dismiss(self, errand: Dismiss, trip: Trip) -> None:
        if thread := await self._thread(errand):
            remove = trip.client.http.remove_user_from_thread
            await _unarchiving(trip, thread, lambda: remove(thread, errand.user))

    async def _thread(self, errand: NightErrand) -> int | None:
        async with self._db.reading() as db:
            return await nights.thread_of(db, errand.night)

    async def _lobby_refused(self, tx: Transaction, errand: ShowLobby, error: Exception) -> None:
        night = await nights.load(tx, errand.night)
        if night and night.game.phase is Phase.LOBBY and _code(error) in _CANNOT_POST:
            await self._close(tx, errand.night, Ending.NO_THREAD)

    async def _thread_refused(self, tx: Transaction, errand: OpenThread, _: Exception) -> None:
        await self._close(tx, errand.night, Ending.NO_THREAD)

    async def _post_refused(self, tx: Transaction, errand: NightErrand, error: Exception) -> None:
        if _code(error) in _CANNOT_POST:
            await self._close(tx, errand.night, Ending.THREAD_LOST)

    async def _admission_refused(self, tx: Transaction, errand: Admit, error: Exception) -> None:
        if _code(error) in _NO_SUCH_MEMBER:
            await self._nights.offer(tx, errand.night, Leave(errand.user))
        elif _code(error) in _THREAD_GONE:
            await self._close(tx, errand.night, Ending.THREAD_LOST)

    async def _close(self, tx: Transaction, night_id: int, ending: Ending) -> None:
        await nights.set_thread(tx, night_id, None)
        night = await nights.load(tx, night_id)
        closed = await self._nights.offer(tx, night_id, Close(ending))
        if night and (closed or await _solved_but_untold(tx, night)):
            await self._nights.announcer.thread_lost(tx, night, closed or night)


async def _solved_but_untold(db: Reader, night: Night) -> bool:
    """The status follows the ending, so the lane is empty only once all of that is posted."""
    return night.game.phase is Phase.SOLVED and bool(await outbox.first(db, thread_lane(night.id)))


def _code(error: Exception) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


async def _can_wait(db: Reader, trip: Trip, lane: str, errand: NightErrand) -> bool:
    """Only the newest of its kind is worth doing, unless this one may be half done."""
    return not trip.retried and await night_messages.superseded(db, lane, errand.kind)


async def _edited(trip: Trip, channel: int, message: int, page: Page) -> bool:
    try:
        await trip.edit(channel, message, page)
    except discord.HTTPException as error:
        if error.code in _AUTOMOD and page.embeds:
            return await _edited(trip, channel, message, blocked_panel(page))
        if error.code in _CANNOT_EDIT:
            return False
        raise
    return True


async def _put_up(
    trip: Trip, night: int, slot: str, channel: int, page: Page, old: int | None
) -> None:
    """Post a panel, and take down the one that it replaces."""
    try:
        new = await trip.send(channel, page)
    except discord.HTTPException as error:
        if error.code not in _AUTOMOD:
            raise
        new = await trip.send(channel, blocked_panel(page), part="blocked")
    if old and old != new:
        try:
            await trip.call(lambda: trip.client.http.delete_message(channel, old))
        except discord.HTTPException as error:
            if may_pass(error):
                raise
    trip.then(lambda tx: night_messages.record(tx, night, SERVER, slot, new))


async def _new_thread(trip: Trip, night: Night, name: str) -> int:
    made = await trip.call(
        lambda: trip.client.http.start_thread_without_message(
            night.channel_id,
            name=name,
            auto_archive_duration=10080,
            type=discord.ChannelType.private_thread.value,
            invitable=True,  # until the players are in: adding them may otherwise be refused
        )
    )
    return int(made["id"])


async def _earlier_thread(trip: Trip, night: Night, names: tuple[str, ...]) -> int | None:
    """Making a private thread takes no nonce, so a retry looks for the night's number."""
    assert trip.client.user is not None
    ours = (trip.client.user.id, night.channel_id)
    active = await trip.call(lambda: trip.client.http.get_active_threads(night.guild_id))
    # The time rules out a namesake from a database that has since been replaced.
    since = discord.utils.time_snowflake(night.game.clock.opened)
    for thread in active["threads"]:
        made_here = (int(thread["owner_id"]), int(thread["parent_id"])) == ours
        if made_here and thread["name"] in names and int(thread["id"]) >= since:
            return int(thread["id"])
    return None


async def _unarchiving(trip: Trip, thread: int, request: Callable[[], Awaitable[None]]) -> None:
    try:
        await trip.call(request)
    except discord.HTTPException as error:
        if error.code != _ARCHIVED:
            raise
        await trip.call(lambda: trip.client.http.edit_channel(thread, archived=False))
        await trip.call(request)
