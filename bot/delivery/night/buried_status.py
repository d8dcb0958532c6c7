"""Brings a night's controls back down when talk or notices push them off a phone's screen."""

from collections import Counter
from contextlib import suppress

from bot.delivery.night.announcer import Announcer
from bot.store import nights
from bot.store.database import Database, NotSaved

MESSAGES_THAT_BURY = 8


class BuriedStatus:
    def __init__(self, db: Database, announcer: Announcer) -> None:
        self._db = db
        self._announcer = announcer
        self._depth = Counter[int]()  # By thread. A restart only delays the next move down.

    def bot_posted(self, thread: int) -> None:
        """The status follows whatever the bot says."""
        del self._depth[thread]

    async def pushed_up(self, night_id: int, thread: int, message: int) -> None:
        self._depth[thread] += 1
        if self._depth[thread] < MESSAGES_THAT_BURY:
            return
        del self._depth[thread]
        with suppress(NotSaved):
            async with self._db.transaction() as tx:
                if night := await nights.load(tx, night_id):
                    await self._announcer.show_status_under(tx, night, message)
