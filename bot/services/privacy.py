"""Erasing a player when they ask, and a server some time after it removes the bot."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime, timedelta

from discord.utils import utcnow

from bot.engine.daily.calendar import number_at, opens
from bot.engine.daily.keys import Daily
from bot.services.core import Core, Eraser
from bot.store import players, servers
from bot.store.database import NotSaved, Transaction
from bot.store.players import Player

GRACE_PERIOD = timedelta(days=30)


class Privacy:
    def __init__(self, core: Core, erasers: Sequence[Eraser]) -> None:
        self._client = core.client
        self._db = core.db
        self._erasers = erasers
        self._alarm = core.schedule.add("erase what has expired", self._erase_expired)

    async def forget(self, player: Player) -> None:
        for eraser in self._erasers:
            await eraser.forget(player.id)
        today = number_at(utcnow())
        async with self._db.transaction() as tx:
            # Otherwise one could learn the answer, be forgotten, and solve it flawlessly.
            if (await players.desk(tx, player, Daily(today))).board:
                await players.leave_marker(tx, player.id, today)
            await players.erase(tx, player.id)

    async def joined(self, guild_id: int) -> None:
        await self._note(lambda tx: servers.mark_present(tx, [guild_id]))

    async def left(self, guild_id: int) -> None:
        await self._note(lambda tx: servers.mark_left(tx, [guild_id], utcnow()))

    async def logged_in(self) -> None:
        await self._note(self._take_roll)

    async def _note(self, change: Callable[[Transaction], Awaitable[None]]) -> None:
        try:
            async with self._db.transaction() as tx:
                await change(tx)
        except NotSaved:  # Discord will not say it again, but the next roll will find it.
            self._alarm.ring_by(utcnow())

    async def _take_roll(self, tx: Transaction) -> None:
        """Catch up on servers that came or went while the bot, or its disk, was down."""
        here, known = {guild.id for guild in self._client.guilds}, await servers.present(tx)
        await servers.mark_present(tx, here - known)
        await servers.mark_left(tx, known - here, utcnow())

    async def _erase_expired(self, now: datetime) -> datetime:
        today = number_at(now)
        async with self._db.transaction() as tx:
            await self._take_roll(tx)
            await players.drop_markers_before(tx, today)
            departed = await servers.left_before(tx, now - GRACE_PERIOD)
        for guild_id in departed:
            for eraser in self._erasers:
                await eraser.forget_guild(guild_id)
            async with self._db.transaction() as tx:
                await servers.erase(tx, guild_id)
        return opens(today + 1)
