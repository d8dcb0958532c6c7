"""Puts out of a match whoever has left its server. Discord keeps them out of its chat already."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta

from bot.engine.match import rules
from bot.engine.match.state import Match
from bot.runtime.core import Core
from bot.services.match.saving import MatchSaver
from bot.store import matches
from bot.store.database import NotSaved

_TRUSTED = timedelta(minutes=5)
_PATIENCE_SECONDS = 1


class Membership:
    def __init__(
        self, core: Core, saver: MatchSaver, is_gone: Callable[[int, int, int], Awaitable[bool]]
    ) -> None:
        """`is_gone` takes a server's id, a channel's and a user's."""
        self._db, self._now = core.db, core.now
        self._saver, self._is_gone = saver, is_gone
        self._asked: OrderedDict[tuple[int, int], datetime] = OrderedDict()
        self._asking: set[asyncio.Task[None]] = set()

    def check(self, match: Match, user_id: int) -> asyncio.Task[None] | None:
        """In the background, unless Discord has been asked lately."""
        now = self._now()
        while self._asked and next(iter(self._asked.values())) <= now - _TRUSTED:
            self._asked.popitem(last=False)
        if (match.id, user_id) in self._asked or match.seat_of(user_id) is None:
            return None
        self._asked[match.id, user_id] = now
        self._asking.add(task := asyncio.create_task(self._ask(match, user_id)))
        task.add_done_callback(self._asking.discard)
        return task

    async def check_first(self, match: Match, user_id: int) -> None:
        """As `check`, but waits for the answer unless Discord is slow."""
        if task := self.check(match, user_id):
            await asyncio.wait([task], timeout=_PATIENCE_SECONDS)

    async def close(self) -> None:
        for task in self._asking:
            task.cancel()
        await asyncio.gather(*self._asking, return_exceptions=True)

    async def _ask(self, match: Match, user_id: int) -> None:
        if await self._is_gone(match.guild_id, match.channel_id, user_id):
            with suppress(NotSaved):
                async with self._db.transaction() as tx:
                    if latest := await matches.load(tx, match.id):
                        await self._saver.save(
                            tx, latest, rules.expel(latest, user_id, self._now())
                        )
