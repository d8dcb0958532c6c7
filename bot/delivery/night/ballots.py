"""Reactions on ballots: adding one for each suspect, and reading back the voter's."""

from functools import partial

import discord

from bot.delivery.night.jobs import ReadBallot, Reading, Report, SeedBallot
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.outbox.job import Attempt
from bot.engine.night.commands import BallotRead, BallotSent
from bot.engine.typed.night_names import accused_by
from bot.store import night_messages, nights
from bot.store.database import Transaction
from bot.store.night_messages import BALLOT


class Ballots:
    def __init__(self, reading: Reading, dispatcher: Dispatcher, report: Report) -> None:
        self._reading = reading
        self._report = report
        dispatcher.handle(SeedBallot, self._seed, self._seeded)
        dispatcher.handle(ReadBallot, self._read, self._not_read)

    async def _seed(self, job: SeedBallot, attempt: Attempt) -> None:
        if ballot := await self._ballot(job, attempt):
            for emoji in job.emoji:
                await ballot.add_reaction(emoji)
        attempt.then(partial(self._seeded, job=job))

    async def _seeded(self, tx: Transaction, job: SeedBallot, _: Exception | None = None) -> None:
        """Also when reactions were refused: the ballot still has its button."""
        await self._report(tx, job.night, BallotSent(job.user))

    async def _read(self, job: ReadBallot, attempt: Attempt) -> None:
        reacted = None
        if ballot := await self._ballot(job, attempt):
            message = await ballot.fetch()
            # A DM has two parties, so whatever is not the bot's is the voter's. Unlike a
            # listing of users, the count takes in super reactions.
            reacted = [str(each.emoji) for each in message.reactions if each.count > each.me]
        attempt.then(lambda tx: self._report_reactions(tx, job, reacted))

    async def _not_read(self, tx: Transaction, job: ReadBallot, _: Exception) -> None:
        await self._report_reactions(tx, job, None)

    async def _report_reactions(
        self, tx: Transaction, job: ReadBallot, reacted: list[str] | None
    ) -> None:
        night = await nights.load(tx, job.night)
        if night is None:
            return
        standing = None
        if reacted is not None:
            standing = tuple(filter(None, (accused_by(night.state, emoji) for emoji in reacted)))
        await self._report(tx, night.id, BallotRead(job.user, standing, job.phase_id))

    async def _ballot(
        self, job: SeedBallot | ReadBallot, attempt: Attempt
    ) -> discord.PartialMessage | None:
        async with self._reading() as db:
            box = await night_messages.inbox(db, job.night, job.user)
            message = await night_messages.find(db, job.night, job.user, BALLOT)
        if not (box and box.channel_id and message):
            return None
        return attempt.message(box.channel_id, message)
