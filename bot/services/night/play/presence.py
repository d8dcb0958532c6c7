"""Signs that a player is still there."""

from contextlib import suppress

from bot.engine.night.commands import WasActive
from bot.engine.night.step import step
from bot.runtime.core import Core
from bot.services.night.games import Games
from bot.store import nights
from bot.store.database import NotSaved


class Presence:
    def __init__(self, core: Core, games: Games) -> None:
        self._db, self._now = core.db, core.now
        self._games = games

    async def spoke(self, person: int, thread: int) -> int | None:
        """Gives the night that is being played in that thread, if any."""
        async with self._db.reading() as db:
            found = await nights.in_thread(db, thread)
        if found and await self._note(found[0], WasActive(person, spoke=True)):
            return found[0]
        return None

    async def acted(self, person: int, guild_id: int | None, pressed: int | None) -> None:
        """A command, or a press on that night's button: in a server, or with None in a DM."""
        async with self._db.reading() as db:
            found = await nights.seats_of(db, person, guild_id)
        for night_id in {*found, *([pressed] if pressed else [])}:  # An RSVP is not a seat.
            await self._note(night_id, WasActive(person, spoke=False), guild_id)

    async def _note(self, night_id: int, activity: WasActive, guild_id: int | None = None) -> bool:
        """Whether the night is running. Most signs change nothing, so they are tried first."""
        async with self._db.reading() as db:
            night = await nights.load(db, night_id)
        if night is None or night.state.is_over or guild_id not in (None, night.guild_id):
            return False
        if step(night.state, activity, self._now())[0] != night.state:
            with suppress(NotSaved):  # No deadline is met either while nothing can be saved.
                async with self._db.transaction() as tx:
                    await self._games.try_apply(tx, night_id, activity)
        return True
