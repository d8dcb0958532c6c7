"""Keeps a night's two panels of controls, the lobby and the status, where people can find them."""

from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.runtime.core import Core
from bot.services.night.announcing import Announces
from bot.store import night_messages, nights
from bot.store.database import NotSaved
from bot.store.night_messages import LATEST_POST, LOBBY, SERVER, STATUS

MESSAGES_TO_A_SCREEN = 8
"""On a phone. After this many the status is posted again, below them."""


class Panels:
    def __init__(
        self, core: Core, announcer: Announces, is_deleted: Callable[[int, int], Awaitable[bool]]
    ) -> None:
        """`is_deleted` takes a channel and a message."""
        self._db = core.db
        self._announcer = announcer
        self._is_deleted = is_deleted
        self._below_status = Counter[int]()  # By thread. A restart only delays the next move down.

    async def lobby_posted(self, night_id: int, message_id: int | None) -> None:
        """With no message, the lobby could not be the command's reply and is posted instead."""
        async with self._db.transaction() as tx:
            if await night_messages.find(tx, night_id, SERVER, LOBBY):
                return
            if (night := await nights.load(tx, night_id)) is None:
                return
            if message_id is None:
                await self._announcer.show_lobby(tx, night)
            else:
                await night_messages.record(tx, night_id, SERVER, LOBBY, message_id)
            await self._announcer.lobby_opened(tx, night)

    async def restore_if_deleted(self, night_id: int) -> None:
        async with self._db.reading() as db:
            night = await nights.load(db, night_id)
            lobby = await night_messages.find(db, night_id, SERVER, LOBBY)
            status = await night_messages.find(db, night_id, SERVER, STATUS)
        if night is None or night.state.is_over:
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

    def bot_posted(self, thread: int) -> None:
        """The status follows whatever the bot says."""
        del self._below_status[thread]

    async def someone_posted(self, night_id: int, thread: int, message: int) -> None:
        self._below_status[thread] += 1
        if self._below_status[thread] < MESSAGES_TO_A_SCREEN:
            return
        del self._below_status[thread]
        with suppress(NotSaved):
            async with self._db.transaction() as tx:
                if night := await nights.load(tx, night_id):
                    await night_messages.record(tx, night_id, SERVER, LATEST_POST, message)
                    await self._announcer.show_status(tx, night)
