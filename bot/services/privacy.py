"""Erasing a player when they ask, and a server some time after it removes the bot."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from bot.engine.daily.calendar import number_at, opens
from bot.engine.daily.keys import Daily
from bot.engine.daily.player import Player
from bot.runtime.core import Core
from bot.services.daily.open_pages import OpenPages
from bot.services.daily.post_edits import PostEdits
from bot.services.match.matches import Matches
from bot.services.night.games import Games
from bot.store import erasures, limit_uses, players, servers, set_aside
from bot.store.database import NotSaved, Transaction

RECORD_ERASURES = "record erasures beside the database"
GRACE_PERIOD = timedelta(days=30)
_UNTIL_NEXT_PURGE = timedelta(minutes=1)


class Privacy:
    def __init__(
        self,
        core: Core,
        games: Games,
        matches: Matches,
        open_pages: OpenPages,
        posts: PostEdits,
        servers_now: Callable[[], set[int]],
    ) -> None:
        self._db, self._now = core.db, core.now
        self._games, self._matches = games, matches
        self._open_pages = open_pages
        self._posts = posts
        self._schedule = core.schedule
        self._servers_now = servers_now
        self._alarm = core.schedule.add("erase what has expired", self._erase_expired)

    async def forget(self, player: Player) -> None:
        await self._games.forget(player.id)
        today = number_at(self._now())
        async with self._db.transaction() as tx:
            # Otherwise one could learn the answer, be forgotten, and solve it flawlessly.
            if (await players.board_row(tx, player, Daily(today))).board:
                await players.leave_marker(tx, player.id, today)
            await self._matches.forget(tx, player.id)
            await self._posts.player_changed(tx, player.id)
            await players.erase(tx, player.id)
            await erasures.add(tx, player.id, self._now())
        self._schedule.ring_by(RECORD_ERASURES, self._now())
        self._open_pages.session_ended(player.id)
        await self._purge_log()

    async def joined(self, guild_id: int) -> None:
        await self._note(lambda tx: servers.mark_present(tx, [guild_id]))

    async def left(self, guild_id: int) -> None:
        await self._note(lambda tx: servers.mark_left(tx, [guild_id], self._now()))

    async def logged_in(self) -> None:
        await self._note(self._sync_servers)

    async def _note(self, change: Callable[[Transaction], Awaitable[None]]) -> None:
        try:
            async with self._db.transaction() as tx:
                await change(tx)
        except NotSaved:  # Discord will not say it again, but the next sync will find it.
            self._alarm.ring_by(self._now())

    async def _sync_servers(self, tx: Transaction) -> None:
        """Catch up on servers that came or went while the bot, or its disk, was down."""
        here, known = self._servers_now(), await servers.present(tx)
        await servers.mark_present(tx, here - known)
        await servers.mark_left(tx, known - here, self._now())

    async def _erase_expired(self, now: datetime) -> datetime:
        today = number_at(now)
        async with self._db.transaction() as tx:
            await self._sync_servers(tx)
            await limit_uses.drop_lapsed(tx, now)
            await players.drop_markers_before(tx, today)
            await set_aside.drop_old(tx, now)
            departed = await servers.left_before(tx, now - GRACE_PERIOD)
        for guild_id in departed:
            await self._games.forget_guild(guild_id)
            async with self._db.transaction() as tx:
                await servers.erase(tx, guild_id)
        await self._purge_log()  # Hourly at least, so it also covers nights that have expired.
        return opens(today + 1)

    async def _purge_log(self) -> None:
        if not await self._db.purge_log():
            self._alarm.ring_by(self._now() + _UNTIL_NEXT_PURGE)
