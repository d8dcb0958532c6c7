"""Erasing a player when they ask, and a server some time after it removes the bot."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from discord.utils import utcnow

from bot.engine.daily.calendar import number_at, opens
from bot.engine.daily.keys import Daily
from bot.services.core import Core, Eraser
from bot.store import players, servers
from bot.store.players import Player

GRACE_PERIOD = timedelta(days=30)


class Privacy:
    def __init__(self, core: Core, erasers: Sequence[Eraser]) -> None:
        self._db = core.db
        self._erasers = erasers
        core.schedule.add("erase what has expired", self._erase_expired)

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
        async with self._db.transaction() as tx:
            await servers.mark_present(tx, [guild_id])

    async def left(self, guild_id: int) -> None:
        async with self._db.transaction() as tx:
            await servers.mark_left(tx, [guild_id], utcnow())

    async def take_roll(self, guild_ids: Collection[int]) -> None:
        """Catch up on servers that came or went while the bot was down."""
        async with self._db.transaction() as tx:
            known = await servers.present(tx)
            await servers.mark_present(tx, set(guild_ids) - known)
            await servers.mark_left(tx, known.difference(guild_ids), utcnow())

    async def _erase_expired(self, now: datetime) -> datetime:
        today = number_at(now)
        async with self._db.transaction() as tx:
            await players.drop_markers_before(tx, today)
            departed = await servers.left_before(tx, now - GRACE_PERIOD)
        for guild_id in departed:
            for eraser in self._erasers:
                await eraser.forget_guild(guild_id)
            async with self._db.transaction() as tx:
                await servers.erase(tx, guild_id)
        return opens(today + 1)
