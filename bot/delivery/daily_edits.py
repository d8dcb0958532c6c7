"""Keeps the solvers on a case's post up to date."""

import hashlib
from contextlib import suppress

import discord

from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.outbox.job import Attempt, Edit
from bot.engine.daily.keys import Daily
from bot.engine.daily.recap import Recap
from bot.engine.daily.views import case_file
from bot.render.daily.post import daily_post, solvers_embed
from bot.runtime.core import Core
from bot.services.daily.cases import DailyCases
from bot.services.daily.member_names import LONGEST_TRUSTED
from bot.services.daily.recaps import Recaps
from bot.store import servers
from bot.store.database import Transaction
from bot.store.outbox import Priority


class EditPost(Edit):
    kind = "daily.edit"
    spacing = 60
    priority = Priority.IDLE
    guild_id: int
    channel_id: int
    number: int

    @property
    def lane(self) -> str:
        return f"post:{self.channel_id}:{self.number}"


class PostEditQueue:
    def __init__(self, outbox: Dispatcher) -> None:
        self._outbox = outbox

    async def player_changed(self, tx: Transaction, user_id: int, since: int = 0) -> None:
        for guild_id, channel_id, number in await servers.posts_about(tx, user_id, since):
            job = EditPost(guild_id=guild_id, channel_id=channel_id, number=number)
            await self._outbox.queue_edit(tx, job.lane, job)


class PostEditor:
    def __init__(self, core: Core, outbox: Dispatcher, cases: DailyCases, recaps: Recaps) -> None:
        self._db = core.db
        self._outbox = outbox
        self._cases = cases
        self._recaps = recaps
        outbox.handle(EditPost, self._edit)

    async def _edit(self, job: EditPost, attempt: Attempt) -> None:
        async with self._db.reading() as db:
            post = await servers.post(db, job.channel_id, job.number)
        if post is None or self._is_out_of_reach(job):
            return
        if post.message_id is None:  # It is on its way, and may have been written already.
            attempt.then(lambda tx: self._outbox.queue_edit(tx, job.lane, job))
            return
        recap = await self._recaps.recap(job.guild_id, job.number, LONGEST_TRUSTED)
        shown = digest_of(recap)
        # An earlier try may have shown something else.
        if shown != post.shown or attempt.retried:
            key = Daily(job.number)
            page = daily_post(case_file(key, await self._cases.case(key)), recap)
            with suppress(discord.NotFound):
                await attempt.edit_embeds(job.channel_id, post.message_id, page)
            attempt.then(lambda tx: servers.note_shown(tx, job.channel_id, job.number, shown))

    def _is_out_of_reach(self, job: EditPost) -> bool:
        """Refused requests count toward a ban, so what the cache knows is not put to Discord."""
        guild = self._outbox.client.get_guild(job.guild_id)
        if guild is None or guild.unavailable:
            return False
        channel = guild.get_channel(job.channel_id)
        return channel is None or not channel.permissions_for(guild.me).embed_links


def digest_of(recap: Recap) -> str:
    return hashlib.blake2s(repr(solvers_embed(recap)).encode(), digest_size=8).hexdigest()
