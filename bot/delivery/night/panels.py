"""Delivers the two messages that hold a night's controls: the lobby and the status."""

import discord

from bot.delivery import payload
from bot.delivery.discord_time import id_before
from bot.delivery.night.error_codes import AUTOMOD, CANNOT_EDIT, CANNOT_POST, CHANNEL_GONE, code_of
from bot.delivery.night.jobs import (
    Reading,
    Report,
    ShowLobby,
    ShowStatus,
    is_superseded,
)
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.outbox.job import Attempt, is_transient
from bot.engine.night.commands import LobbyRefused, ThreadLost
from bot.render.night import actions
from bot.render.night.play.menus import blocked_panel
from bot.render.page import Page
from bot.store import night_messages, nights
from bot.store.database import Transaction
from bot.store.night_messages import LATEST_POST, LOBBY, SERVER, STATUS, lobby_lane, thread_lane
from bot.store.nights import Night


class PanelDelivery:
    def __init__(self, reading: Reading, dispatcher: Dispatcher, report: Report) -> None:
        self._reading = reading
        self._report = report
        dispatcher.handle(ShowLobby, self._show_lobby, self._lobby_refused)
        dispatcher.handle(ShowStatus, self._show_status, self._status_refused)

    async def _show_lobby(self, job: ShowLobby, attempt: Attempt) -> None:
        async with self._reading() as db:
            if await is_superseded(db, attempt, lobby_lane(job.night), job):
                return
            night = await nights.load(db, job.night)
            shown = await night_messages.find(db, job.night, SERVER, LOBBY)
        if night is None:
            return
        if not shown and (found := await _lobby_shown_as_a_reply(attempt, night)):
            shown = found
            attempt.then(lambda tx: night_messages.record(tx, job.night, SERVER, LOBBY, found))
        if shown and await _try_edit(attempt, night.channel_id, shown, job.page):
            return
        # One that is over is not worth posting again.
        if job.page.rows and not night.state.is_over:
            await _post_panel(attempt, job.night, LOBBY, night.channel_id, job.page, shown)

    async def _show_status(self, job: ShowStatus, attempt: Attempt) -> None:
        """The status keeps to the foot of the thread, under whatever the bot last said."""
        async with self._reading() as db:
            if await is_superseded(db, attempt, thread_lane(job.night), job):
                return
            thread = await nights.thread_of(db, job.night)
            shown = await night_messages.find(db, job.night, SERVER, STATUS)
            latest = await night_messages.find(db, job.night, SERVER, LATEST_POST)
        if thread is None:
            return
        if shown and shown > (latest or 0) and await _try_edit(attempt, thread, shown, job.page):
            return
        await _post_panel(attempt, job.night, STATUS, thread, job.page, shown)

    async def _lobby_refused(self, tx: Transaction, job: ShowLobby, error: Exception) -> None:
        if code_of(error) in CANNOT_POST:
            was_shown = bool(await night_messages.find(tx, job.night, SERVER, LOBBY))
            await self._report(
                tx, job.night, LobbyRefused(code_of(error) in CHANNEL_GONE, was_shown)
            )

    async def _status_refused(self, tx: Transaction, job: ShowStatus, error: Exception) -> None:
        if code_of(error) in CANNOT_POST:
            await self._report(tx, job.night, ThreadLost())


async def _try_edit(attempt: Attempt, channel: int, message: int, page: Page) -> bool:
    try:
        await attempt.edit(channel, message, page)
    except discord.HTTPException as error:
        if error.code in AUTOMOD and page.embeds:
            return await _try_edit(attempt, channel, message, blocked_panel(page))
        if error.code in CANNOT_EDIT:
            return False
        raise
    return True


async def _post_panel(
    attempt: Attempt, night: int, slot: str, channel: int, page: Page, old: int | None
) -> None:
    """Post a panel, and take down the one that it replaces."""
    try:
        new = await attempt.send(channel, page)
    except discord.HTTPException as error:
        if error.code not in AUTOMOD:
            raise
        new = await attempt.send(channel, blocked_panel(page), part="blocked")
    if old and old != new:
        try:
            await attempt.message(channel, old).delete()
        except discord.HTTPException as error:
            if is_transient(error):
                raise
    attempt.then(lambda tx: night_messages.record(tx, night, SERVER, slot, new))


async def _lobby_shown_as_a_reply(attempt: Attempt, night: Night) -> int | None:
    """A reply that seemed to fail may have arrived, and it has no nonce."""
    if night.state.sibling and night.state.sibling.number > 1:  # No command opened it.
        return None
    since, join = id_before(night.state.opened), actions.JOIN(night.id)
    found = await attempt.find(night.channel_id, since, lambda m: join in payload.custom_ids(m))
    return found.id if found else None
