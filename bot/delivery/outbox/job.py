"""A job is something owed to Discord; an attempt is one try at it."""

import hashlib
from collections.abc import Awaitable, Callable
from typing import ClassVar

import aiohttp
import discord
from pydantic import BaseModel, ConfigDict

from bot.delivery import payload
from bot.delivery.discordpy_patches import ThreadRequests
from bot.delivery.outbox.old_edits import OldEdits
from bot.render.page import Page
from bot.store.database import NotSaved, Transaction
from bot.store.outbox import JobRow, Priority

_Match = Callable[[discord.Message, Page], bool]

_DMS_TOO_FAST = 40003
_HISTORY_PAGE = 100
_HISTORY_PAGES = 10


class Job(BaseModel):
    """Stored as JSON under its `kind`, so both must stay readable by later releases."""

    model_config = ConfigDict(frozen=True)
    kind: ClassVar[str]


class Edit(Job):
    """Brings a message up to date. It reads what to show as it runs, so one does for many."""

    spacing: ClassVar[float]
    """The least time between two in one lane, in seconds."""
    priority: ClassVar[Priority] = Priority.URGENT


def is_transient(error: BaseException) -> bool:
    """Whether trying again could work. After these the request may or may not have arrived."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status in (401, 429) or error.code == _DMS_TOO_FAST
    passing = (aiohttp.ClientError, OSError, TimeoutError, discord.RateLimited, NotSaved)
    return isinstance(error, passing)


class Attempt:
    def __init__(self, client: discord.Client, old_edits: OldEdits, row: JobRow) -> None:
        self.client = client
        self._old_edits = old_edits
        self._row = row
        self.threads = ThreadRequests(client)
        self.newest_id = 0
        self.records: list[Callable[[Transaction], Awaitable[None]]] = []

    @property
    def retried(self) -> bool:
        """An earlier try may have done some or all of the job."""
        return self._row.tried_after is not None

    def then(self, record: Callable[[Transaction], Awaitable[None]]) -> None:
        """Save something in the transaction that strikes the job off."""
        self.records.append(record)

    async def send(
        self,
        channel_id: int,
        page: Page,
        *,
        part: str = "",
        is_same: _Match = payload.shows,
        maybe_after: int | None = None,
    ) -> int:
        """Post exactly once, and give the message's id. Number the parts if there are several.

        A page that may differ from one try to the next needs an `is_same` that allows for that.
        Give `maybe_after` if it may have been posted after that id with no record left of it.
        """
        channel = self.client.get_partial_messageable(channel_id)
        # A nonce lasts only minutes, so a retry first looks for what an earlier try posted.
        after = maybe_after or self._row.tried_after
        message = await self.find(channel_id, after, lambda m: is_same(m, page)) if after else None
        if message is None:
            named = f"{self._row.token}:{channel_id}:{part}"
            nonce = hashlib.blake2s(named.encode(), digest_size=12).hexdigest()
            message = await channel.send(**payload.for_sending(page), nonce=nonce)
        self.newest_id = max(self.newest_id, message.id)
        return message.id

    async def edit(self, channel_id: int, message_id: int, page: Page) -> None:
        await self._old_edits.wait_for_turn(channel_id, message_id)
        await self.message(channel_id, message_id).edit(**payload.for_editing(page))

    async def edit_embeds(self, channel_id: int, message_id: int, page: Page) -> None:
        """The content and the controls stay as they were posted."""
        await self._old_edits.wait_for_turn(channel_id, message_id)
        await self.message(channel_id, message_id).edit(embeds=payload.for_editing(page)["embeds"])

    def message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def find(
        self, channel_id: int, after: int, is_wanted: Callable[[discord.Message], bool]
    ) -> discord.Message | None:
        """The first such message of the bot's after an id."""
        channel = self.client.get_partial_messageable(channel_id)
        for _ in range(_HISTORY_PAGES):
            history = channel.history(limit=_HISTORY_PAGE, after=discord.Object(after))
            messages = [message async for message in history]
            for message in messages:
                if message.author == self.client.user and is_wanted(message):
                    return message
            if len(messages) < _HISTORY_PAGE:
                break
            after = messages[-1].id
        return None
