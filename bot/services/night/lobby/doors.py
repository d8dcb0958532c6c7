"""A night's door: the host's page of it, and taking strangers out of the thread."""

from collections.abc import Collection
from contextlib import suppress

from bot.engine.night.commands import FoundInThread
from bot.engine.night.lobby.door import is_inside
from bot.engine.night.refusals import Reason, require
from bot.runtime.core import Core
from bot.services.night.games import Games
from bot.services.night.views import Caller, NightView, view_of
from bot.store import nights
from bot.store.database import NotSaved


class Doors:
    def __init__(self, core: Core, games: Games) -> None:
        self._db, self._now = core.db, core.now
        self._games = games

    async def for_the_host(self, night_id: int, caller: Caller) -> NightView:
        night = await self._games.get(night_id)
        require(not night.state.is_over, Reason.NIGHT_OVER)
        require(caller.is_in_charge(night.state, self._now()), Reason.NOT_HOST)
        return view_of(night)

    async def has_night(self, thread: int) -> bool:
        """Whether the thread's night is still stored."""
        async with self._db.reading() as db:
            return bool(await nights.in_thread(db, thread))

    async def found_in_thread(self, thread: int, people: Collection[int]) -> None:
        async with self._db.reading() as db:
            found = await nights.in_thread(db, thread)
            night = await nights.load(db, found[0]) if found else None
        if night and (strangers := [p for p in people if not is_inside(night.state, p)]):
            with suppress(NotSaved):  # Their next word tries again.
                async with self._db.transaction() as tx:
                    for person in strangers:
                        await self._games.try_apply(tx, night.id, FoundInThread(person))
