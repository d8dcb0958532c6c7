"""Reactions on ballots: seeding them, hearing them, and reading back those that went unheard."""

from datetime import datetime
from functools import partial

import discord

from bot.delivery.night.announcer import Announcer
from bot.delivery.night.jobs import BALLOT, Offer, ReadBallot, SeedBallot
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.outbox.job import Attempt
from bot.engine.night.commands import Accuse, BallotRead, BallotSeeded, Retract
from bot.engine.night.state import AT_THE_POLL
from bot.engine.typed.night_names import accused_by
from bot.runtime.core import Core
from bot.store import night_messages, nights
from bot.store.database import NotSaved, Transaction


class Ballots:
    def __init__(
        self, core: Core, dispatcher: Dispatcher, announcer: Announcer, offer: Offer
    ) -> None:
        self._db, self._now = core.db, core.now
        self._announcer = announcer
        self._offer = offer
        self._unheard = False
        self._alarm = core.schedule.add("read open ballots", self._read_open_ballots)
        dispatcher.handle(SeedBallot, self._seed, self._seeded)
        dispatcher.handle(ReadBallot, self._read, self._not_read)

    async def react(self, user_id: int, message_id: int, emoji: str, *, added: bool) -> None:
        vote = Accuse if added else Retract
        try:
            # One transaction, so that reactions count in the order that they arrived.
            async with self._db.transaction() as tx:
                night_id = await night_messages.night_of(tx, message_id, user_id, BALLOT)
                night = await nights.load(tx, night_id) if night_id else None
                if night and (suspect := accused_by(night.game, emoji)):
                    await self._offer(tx, night.id, vote(user_id, suspect))
        except NotSaved:  # There is no reply to say so in, but the reaction still stands.
            self.look_for_unheard_votes()

    def look_for_unheard_votes(self) -> None:
        self._unheard = True
        self._alarm.ring_by(self._now())

    async def _read_open_ballots(self, _: datetime) -> None:
        if not self._unheard:
            return
        async with self._db.transaction() as tx:
            for night_id in await nights.in_phases(tx, AT_THE_POLL):
                if night := await nights.load(tx, night_id):
                    await self._announcer.read_ballots(tx, night)
        self._unheard = False

    async def _seed(self, job: SeedBallot, attempt: Attempt) -> None:
        if ballot := await self._ballot(job, attempt):
            for emoji in job.emoji:
                await ballot.add_reaction(emoji)
        attempt.then(partial(self._seeded, job=job))

    async def _seeded(self, tx: Transaction, job: SeedBallot, _: Exception | None = None) -> None:
        """Also when reactions were refused: the ballot still has its button."""
        await self._offer(tx, job.night, BallotSeeded(job.user))

    async def _read(self, job: ReadBallot, attempt: Attempt) -> None:
        reacted = None
        if ballot := await self._ballot(job, attempt):
            message = await ballot.fetch()
            # A DM has two parties, so whatever is not the bot's is the voter's. Unlike a
            # listing of users, the count takes in super reactions.
            reacted = [str(each.emoji) for each in message.reactions if each.count > each.me]
        attempt.then(lambda tx: self._report(tx, job, reacted))

    async def _not_read(self, tx: Transaction, job: ReadBallot, _: Exception) -> None:
        await self._report(tx, job, None)

    async def _report(self, tx: Transaction, job: ReadBallot, reacted: list[str] | None) -> None:
        night = await nights.load(tx, job.night)
        if night is None:
            return
        standing = None
        if reacted is not None:
            standing = tuple(filter(None, (accused_by(night.game, emoji) for emoji in reacted)))
        await self._offer(tx, night.id, BallotRead(job.user, standing, job.beat))

    async def _ballot(
        self, job: SeedBallot | ReadBallot, attempt: Attempt
    ) -> discord.PartialMessage | None:
        async with self._db.reading() as db:
            box = await night_messages.inbox(db, job.night, job.user)
            message = await night_messages.find(db, job.night, job.user, BALLOT)
        if not (box and box.channel_id and message):
            return None
        return attempt.message(box.channel_id, message)
