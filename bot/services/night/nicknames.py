"""Where a night is held, and what its people are called there."""

from contextlib import suppress
from typing import NamedTuple

from bot.engine.names import Named
from bot.engine.night.commands import Rename
from bot.engine.night.state import OVER
from bot.runtime.core import Core
from bot.services.night.games import Games
from bot.store import nights
from bot.store.database import NotSaved


class Venue(NamedTuple):
    guild_id: int
    channel_id: int
    known_as: Named | None
    """None for a stranger to the night."""


class Nicknames:
    def __init__(self, core: Core, games: Games) -> None:
        self._db = core.db
        self._games = games

    async def venue(self, night_id: int, user_id: int) -> Venue | None:
        """None once the night is over."""
        async with self._db.reading() as db:
            night = await nights.load(db, night_id)
        if night is None or night.game.phase in OVER:
            return None
        person = night.game.person(user_id)
        known_as = Named(person.id, person.name, person.username) if person else None
        return Venue(night.guild_id, night.channel_id, known_as)

    async def rename(self, night_id: int, now_called: Named) -> None:
        with suppress(NotSaved):  # Their next press tries again.
            async with self._db.transaction() as tx:
                await self._games.offer(tx, night_id, Rename(*now_called))
