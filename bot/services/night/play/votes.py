"""Votes cast by reacting to a ballot, and looking for those that went unheard."""

from datetime import datetime

from bot.engine.night.commands import Accuse, Retract
from bot.engine.night.state import IN_THE_VOTE
from bot.engine.typed.night_names import accused_by
from bot.runtime.core import Core
from bot.services.night.announcing import Announces
from bot.services.night.games import Games
from bot.store import night_messages, nights
from bot.store.database import NotSaved
from bot.store.night_messages import BALLOT


class Votes:
    def __init__(self, core: Core, games: Games, announcer: Announces) -> None:
        self._db, self._now = core.db, core.now
        self._games = games
        self._announcer = announcer
        self._unheard = False
        self._alarm = core.schedule.add("read open ballots", self._read_open_ballots)

    async def react(self, user_id: int, message_id: int, emoji: str, *, added: bool) -> None:
        vote = Accuse if added else Retract
        try:
            # One transaction, so that reactions count in the order that they arrived.
            async with self._db.transaction() as tx:
                night_id = await night_messages.night_of(tx, message_id, user_id, BALLOT)
                night = await nights.load(tx, night_id) if night_id else None
                if night and (suspect := accused_by(night.state, emoji)):
                    await self._games.try_apply(tx, night.id, vote(user_id, suspect))
        except NotSaved:  # There is no reply to say so in, but the reaction still stands.
            self.look_for_unheard_votes()

    def look_for_unheard_votes(self) -> None:
        self._unheard = True
        self._alarm.ring_by(self._now())

    async def _read_open_ballots(self, _: datetime) -> None:
        if not self._unheard:
            return
        async with self._db.transaction() as tx:
            for night_id in await nights.in_phases(tx, IN_THE_VOTE):
                if night := await nights.load(tx, night_id):
                    await self._announcer.read_ballots(tx, night)
        self._unheard = False
