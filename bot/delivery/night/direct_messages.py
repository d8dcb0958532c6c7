"""Delivers a night's DMs."""

import asyncio
from functools import partial

import discord

from bot.delivery import payload
from bot.delivery.night.announcer import Announcer
from bot.delivery.night.jobs import QUESTION, ROUND, DirectMessage, Reading
from bot.delivery.night.notices import PostNotice
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.outbox.job import Attempt
from bot.render.night.lobby import plans
from bot.render.page import Page
from bot.store import night_messages, nights
from bot.store.database import Transaction
from bot.store.night_messages import lobby_lane

_UNDELIVERABLE = {50007, 50278}
_TOO_FAST = 40003
_SECONDS_BETWEEN_OPENINGS = 0.5  # Discord blocks a bot that opens many DMs at once.
_SECONDS_OF_RETRYING = 60  # The table's clocks stand still for as long.


class DirectMessages:
    def __init__(self, reading: Reading, dispatcher: Dispatcher, announcer: Announcer) -> None:
        self._reading = reading
        self._outbox = dispatcher
        self._announcer = announcer
        self._opening = asyncio.Lock()
        self._next_opening = 0.0
        self._too_fast_since: dict[tuple[int, int], float] = {}  # By night and user.
        dispatcher.handle(DirectMessage, self._deliver, self._refused)

    async def _deliver(self, job: DirectMessage, attempt: Attempt) -> None:
        now = asyncio.get_running_loop().time()
        since = self._too_fast_since.pop((job.night, job.user), now)
        try:
            await self._send(job, attempt)
        except discord.HTTPException as error:
            if error.code != _TOO_FAST:
                raise
            if now - since < _SECONDS_OF_RETRYING:
                self._too_fast_since[job.night, job.user] = since
                raise
            attempt.then(partial(self._close_dms, job=job))

    async def _send(self, job: DirectMessage, attempt: Attempt) -> None:
        async with self._reading() as db:
            box = await night_messages.inbox(db, job.night, job.user)
            sent = await night_messages.find(db, job.night, job.user, job.slot)
        if box is None or (job.only_amend and not sent):
            return
        if box.closed:
            attempt.then(partial(self._post_instead, job=job))
            return
        channel = box.channel_id or await self._find_channel(job, attempt)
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
        async with self._reading() as db:
            night = await nights.load(db, job.night)
        pending = night.game.pending if night and night.game else ()
        return all(job.slot != f"{QUESTION}{question.number}" for question in pending)

    async def _find_channel(self, job: DirectMessage, attempt: Attempt) -> int:
        async with self._reading() as db:
            known = await night_messages.dm_channel_of(db, job.user)
        channel = known or await self._open_dm(job.user, attempt)
        attempt.then(lambda tx: night_messages.set_dm_channel(tx, job.night, job.user, channel))
        return channel

    async def _open_dm(self, user: int, attempt: Attempt) -> int:
        loop = asyncio.get_running_loop()
        async with self._opening:
            await asyncio.sleep(self._next_opening - loop.time())
            self._next_opening = loop.time() + _SECONDS_BETWEEN_OPENINGS
            return (await attempt.client.create_dm(discord.Object(user))).id

    async def _refused(self, tx: Transaction, job: DirectMessage, error: Exception) -> None:
        if not isinstance(error, discord.HTTPException):
            return
        if error.status == 403 or error.code in _UNDELIVERABLE:
            await self._close_dms(tx, job)

    async def _close_dms(self, tx: Transaction, job: DirectMessage) -> None:
        """They are not tried again once play has begun: refused requests count toward a ban."""
        await night_messages.close_dms(tx, job.night, job.user)
        await self._post_instead(tx, job)
        night = await nights.load(tx, job.night)
        if night and job.user in night.state.players:
            await self._announcer.dms_closed(tx, night, job.user)

    async def _post_instead(self, tx: Transaction, job: DirectMessage) -> None:
        if job.or_in_channel:
            notice = PostNotice(night=job.night, page=plans.in_channel(job.user, job.page))
            await self._outbox.queue(tx, lobby_lane(job.night), notice)


def _is_same_card(message: discord.Message, page: Page) -> bool:
    """Between tries its player can press a button on it, which redraws all but the headings."""
    headings = [(embed.author.name, embed.title) for embed in message.embeds]
    wanted = [(embed.author.strip(), embed.title) for embed in page.embeds]
    return (message.content, headings) == (page.content, wanted)
