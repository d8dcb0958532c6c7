"""Delivers a night's DMs."""

import asyncio

import discord

from bot.delivery import payload
from bot.delivery.night.announcer import Announcer
from bot.delivery.night.jobs import QUESTION, ROUND, DirectMessage
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.outbox.job import Attempt
from bot.render.page import Page
from bot.store import night_messages, nights
from bot.store.database import Database, Transaction

_UNDELIVERABLE = {50007, 50278}


class DirectMessages:
    def __init__(self, db: Database, dispatcher: Dispatcher, announcer: Announcer) -> None:
        self._db = db
        self._announcer = announcer
        self._opening = asyncio.Lock()  # Discord frowns on many DMs opened at once.
        dispatcher.handle(DirectMessage, self._deliver, self._undelivered)

    async def _deliver(self, job: DirectMessage, attempt: Attempt) -> None:
        async with self._db.reading() as db:
            box = await night_messages.inbox(db, job.night, job.user)
            sent = await night_messages.find(db, job.night, job.user, job.slot)
        if box is None or box.closed or (job.only_amend and not sent):
            return
        channel = box.channel_id or await self._open_dm(job, attempt)
        if sent:
            await attempt.edit(channel, sent, job.page)
        elif not (attempt.retried and await self._is_a_settled_question(job)):
            is_same = _is_same_card if job.slot.startswith(ROUND) else payload.shows
            new = await attempt.send(channel, job.page, is_same=is_same)
            attempt.then(lambda tx: night_messages.record(tx, job.night, job.user, job.slot, new))

    async def _is_a_settled_question(self, job: DirectMessage) -> bool:
        """Answering one replaces all its words, so a retry could not find it."""
        if not job.slot.startswith(QUESTION):
            return False
        async with self._db.reading() as db:
            night = await nights.load(db, job.night)
        pending = night.game.pending if night else ()
        return all(job.slot != f"{QUESTION}{question.number}" for question in pending)

    async def _open_dm(self, job: DirectMessage, attempt: Attempt) -> int:
        async with self._opening:
            dm = await attempt.client.create_dm(discord.Object(job.user))
        async with self._db.transaction() as tx:
            await night_messages.set_dm_channel(tx, job.night, job.user, dm.id)
        return dm.id

    async def _undelivered(self, tx: Transaction, job: DirectMessage, error: Exception) -> None:
        if not isinstance(error, discord.HTTPException):
            return
        if error.status == 403 or error.code in _UNDELIVERABLE:
            # Not tried again once play has begun: refused requests count toward a ban.
            await night_messages.close_dms(tx, job.night, job.user)
            if night := await nights.load(tx, job.night):
                await self._announcer.dms_closed(tx, night, job.user)


def _is_same_card(message: discord.Message, page: Page) -> bool:
    """Between tries its player can press a button on it, which redraws all but the headings."""
    headings = [(embed.author.name, embed.title) for embed in message.embeds]
    wanted = [(embed.author.strip(), embed.title) for embed in page.embeds]
    return (message.content, headings) == (page.content, wanted)
