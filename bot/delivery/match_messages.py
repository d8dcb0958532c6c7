"""Posts and edits a match's public message. It is drawn as it leaves, so it is never behind."""

import asyncio
from collections.abc import Awaitable, Callable

import discord

from bot.delivery import payload
from bot.delivery.night.error_codes import CANNOT_EDIT
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.outbox.job import Attempt, Edit
from bot.render.match import actions
from bot.render.match.public import public_page
from bot.services.match.matches import PublicView
from bot.store import matches
from bot.store.database import Transaction
from bot.store.outbox import Priority

# Many messages can fall due at once, and drawing them back to back would hold up every move.
_BETWEEN_DRAWINGS = 0.02


class ShowMatch(Edit):
    kind = "match.show"
    spacing = 5
    priority = Priority.BULK
    match: int


class PostMatch(ShowMatch):
    """People are waiting to join, so the first does not give way to the midnight posts."""

    kind = "match.post"
    priority = Priority.URGENT


class MatchMessenger:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher

    async def queue(self, tx: Transaction, match_id: int, *, is_new: bool) -> None:
        job = (PostMatch if is_new else ShowMatch)(match=match_id)
        await self._dispatcher.queue_edit(tx, f"match:{match_id}", job)


class MatchDelivery:
    def __init__(
        self, dispatcher: Dispatcher, public_view: Callable[[int], Awaitable[PublicView | None]]
    ) -> None:
        self._public_view = public_view
        self._drawing = asyncio.Lock()
        dispatcher.handle(ShowMatch, self._show)
        dispatcher.handle(PostMatch, self._show)

    async def _show(self, job: ShowMatch, attempt: Attempt) -> None:
        async with self._drawing:
            await asyncio.sleep(_BETWEEN_DRAWINGS)
        if not (view := await self._public_view(job.match)):
            return
        held = _permissions_in(attempt.client, view.channel_id)
        if held is not None and not held.view_channel:  # Discord bans those who keep trying.
            return
        page = public_page(view, pictures=held is not None and held.attach_files)
        message = view.message_id
        if message:
            try:
                await attempt.edit(view.channel_id, message, page)
                return
            except discord.HTTPException as error:
                if error.code not in CANNOT_EDIT:
                    raise
            if view.match.is_over and not view.match.is_solved:  # not worth a new message
                return

        def is_its_own(found: discord.Message, _: object) -> bool:
            ids = {actions.JOIN(job.match), actions.ANOTHER(job.match)}
            return found.id != view.message_id and not ids.isdisjoint(payload.custom_ids(found))

        posted = await attempt.send(view.channel_id, page, is_same=is_its_own)
        attempt.then(lambda tx: matches.set_message(tx, job.match, posted))


def _permissions_in(client: discord.Client, channel_id: int) -> discord.Permissions | None:
    """None where Discord has not said, as of an archived thread."""
    channel = client.get_channel(channel_id)
    if isinstance(channel, discord.Thread):
        channel = channel.parent
    if not isinstance(channel, discord.abc.GuildChannel):
        return None
    return channel.permissions_for(channel.guild.me)
