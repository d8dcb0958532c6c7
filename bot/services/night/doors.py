"""A night's door: the host's page of it, and keeping out of the thread whoever was removed."""

from collections.abc import Collection
from contextlib import suppress

from bot.engine.night.commands import Sighted
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import OVER, Entry
from bot.runtime.core import Core
from bot.services.night.games import Games
from bot.services.night.split_tables import marker_at
from bot.services.night.views import Caller, NightView, view_of
from bot.store import nights
from bot.store.database import NotSaved


class Doors:
    def __init__(self, core: Core, games: Games) -> None:
        self._db = core.db
        self._games = games

    async def for_the_host(self, night_id: int, caller: Caller) -> NightView:
        night = await self._games.get(night_id)
        require(night.game.phase not in OVER, Reason.NIGHT_OVER)
        require(caller.is_in_charge(night.game), Reason.NOT_HOST)
        return view_of(night)

    async def sighted(self, thread: int, people: Collection[int]) -> None:
        async with self._db.reading() as db:
            found = await nights.in_thread(db, thread)
            night = await nights.load(db, found[0]) if found else None
        if night is None:
            return
        game = night.game
        barred = {person.id for person in game.people if person.entry is Entry.BARRED}
        if any(trace.barred for trace in game.traces):  # Only a marker tells who that was.
            barred |= {person for person in people if game.person(person) is None}
        for person in barred.intersection(people):
            with suppress(NotSaved):  # Their next word tries again.
                async with self._db.transaction() as tx:
                    marker = await marker_at(tx, night, person)
                    await self._games.offer(tx, night.id, Sighted(person, marker))
