"""Delivers the posts in a night's thread, and a button for any that AutoMod blocks."""

import hashlib
from contextlib import suppress
from dataclasses import replace

import discord

from bot.delivery.night.error_codes import (
    AUTOMOD,
    CANNOT_POST,
    code_of,
)
from bot.delivery.night.jobs import (
    AmendPost,
    NightJob,
    PostInThread,
    Reading,
    Report,
)
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.outbox.job import Attempt
from bot.engine.night.commands import ThreadLost
from bot.render.night.play.menus import blocked_post
from bot.render.page import Page
from bot.store import night_messages, nights
from bot.store.database import Transaction
from bot.store.night_messages import LATEST_POST, SERVER


class Posts:
    def __init__(self, reading: Reading, dispatcher: Dispatcher, report: Report) -> None:
        self._reading = reading
        self._report = report
        dispatcher.handle(PostInThread, self._post, self._post_refused)
        dispatcher.handle(AmendPost, self._amend)

    async def _post(self, job: PostInThread, attempt: Attempt) -> None:
        thread = await self._thread(job)
        if thread is None:
            return
        try:
            posted = await attempt.send(thread, job.page)
        except discord.HTTPException as error:
            if error.code not in AUTOMOD:
                raise
            stored = job.model_dump_json()
            digest = hashlib.blake2s(stored.encode(), digest_size=8).hexdigest()
            attempt.then(lambda tx: night_messages.save_blocked(tx, job.night, digest, stored))
            notice = blocked_post(job.night, digest, job.page)
            posted = await attempt.send(thread, notice, part="blocked")
        attempt.then(lambda tx: night_messages.record(tx, job.night, SERVER, LATEST_POST, posted))
        if slot := job.slot:
            attempt.then(lambda tx: night_messages.record(tx, job.night, SERVER, slot, posted))

    async def _amend(self, job: AmendPost, attempt: Attempt) -> None:
        async with self._reading() as db:
            posted = await night_messages.find(db, job.night, SERVER, job.slot)
        if posted and (thread := await self._thread(job)):
            with suppress(discord.NotFound):
                await attempt.edit(thread, posted, job.page)

    async def _post_refused(self, tx: Transaction, job: NightJob, error: Exception) -> None:
        if code_of(error) in CANNOT_POST:
            await self._report(tx, job.night, ThreadLost())

    async def _thread(self, job: NightJob) -> int | None:
        async with self._reading() as db:
            return await nights.thread_of(db, job.night)


def blocked_page(stored: str) -> Page:
    """A blocked post, as it is shown in private."""
    return replace(PostInThread.model_validate_json(stored).page, rows=(), ping_users=())
