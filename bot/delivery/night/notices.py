"""Notices in a lobby's channel: the invitation, the reminder, the call, a move and a warning."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime

import discord

from bot.delivery.night.jobs import DirectMessage, NightJob, Reading
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.outbox.job import Attempt
from bot.engine.night import events as e
from bot.engine.night.state import Game, Lobby, NightState
from bot.render.night.lobby import plans
from bot.render.night.lobby.door import let_back, never_came, removed
from bot.render.night.scene import Scene
from bot.render.page import Page
from bot.services.night.views import view_of
from bot.store import night_messages, nights
from bot.store.database import Reader, Transaction
from bot.store.night_messages import CALL, LOBBY, SERVER, dm_lane
from bot.store.nights import Night

INVITATION = "invitation"
_REMINDER = "reminder"
_MOVED = "moved"
_WARNING = "closing"
_SLOTS: dict[type, str] = {
    e.Reminded: _REMINDER,
    e.Called: CALL,
    e.Rescheduled: _MOVED,
    e.ClosingSoon: _WARNING,
}
_DOOR_NEWS = {e.Removed: removed, e.WasLetBack: let_back, e.NeverCame: never_came}


class PostNotice(NightJob):
    kind = "night.notice"
    page: Page
    slot: str | None = None
    """Given if it will have to be amended."""


class AmendNotice(NightJob):
    kind = "night.amend-notice"
    slot: str
    page: Page


def notices_owed(
    before: NightState, was: Scene, state: NightState, scene: Scene, events: Sequence[e.Event]
) -> Iterator[NightJob]:
    if _is_warned(before) and not _is_warned(state):
        yield AmendNotice(night=scene.night, slot=_WARNING, page=plans.WARNING_OVER)
    if _is_calling(before) and not _is_calling(state):
        yield AmendNotice(night=scene.night, slot=CALL, page=plans.call_over(was, scene))
    if _date(before) not in (None, _date(state)):
        for slot in (_REMINDER, _MOVED):
            yield AmendNotice(night=scene.night, slot=slot, page=plans.date_over(was, scene))
    if (invitation := plans.invitation(scene)) and invitation != plans.invitation(was):
        yield AmendNotice(night=scene.night, slot=INVITATION, page=invitation)
    for event in events:
        if page := plans.notice(was, scene, event):
            yield PostNotice(night=scene.night, page=page, slot=_SLOTS.get(type(event)))


def door_dm(scene: Scene, event: e.Removed | e.WasLetBack | e.NeverCame) -> DirectMessage:
    page = _DOOR_NEWS[type(event)](scene)
    return DirectMessage(
        night=scene.night, user=event.person, slot=_new_slot(), page=page, or_in_channel=True
    )


def _new_slot() -> str:
    """An edit of an earlier DM would notify nobody."""
    return f"notice-{secrets.token_hex(4)}"


def _date(state: NightState) -> datetime | None:
    """None if it has closed without being played."""
    return state.plan.at if state.plan and (isinstance(state, Game) or not state.is_over) else None


def _is_calling(state: NightState) -> bool:
    return isinstance(state, Lobby) and not state.is_over and bool(state.plan and state.plan.called)


def _is_warned(state: NightState) -> bool:
    return isinstance(state, Lobby) and not state.is_over and state.warned


class Notices:
    def __init__(self, reading: Reading, dispatcher: Dispatcher) -> None:
        self._reading = reading
        self._outbox = dispatcher
        dispatcher.handle(PostNotice, self._post, self._send_by_dm)
        dispatcher.handle(AmendNotice, self._amend)

    async def _post(self, job: PostNotice, attempt: Attempt) -> None:
        async with self._reading() as db:
            night = await nights.load(db, job.night)
            if night is None:
                return
            # The invitation comes straight under the lobby.
            page = job.page if job.page.ping_roles else await _linked(db, night, job.page)
        posted = await attempt.send(night.channel_id, page)
        if slot := job.slot:
            attempt.then(lambda tx: night_messages.record(tx, job.night, SERVER, slot, posted))

    async def _amend(self, job: AmendNotice, attempt: Attempt) -> None:
        async with self._reading() as db:
            night = await nights.load(db, job.night)
            posted = await night_messages.find(db, job.night, SERVER, job.slot)
            if not (night and posted):
                return
            page = await _linked(db, night, job.page) if job.slot == CALL else job.page
        with suppress(discord.NotFound):
            await attempt.edit(night.channel_id, posted, page)

    async def _send_by_dm(self, tx: Transaction, job: PostNotice, error: Exception) -> None:
        """To those whom a refused notice would have pinged, unless the channel is gone."""
        night = await nights.load(tx, job.night)
        if night is None or isinstance(error, discord.NotFound):
            return
        page = await _linked(tx, night, plans.by_dm(Scene.of(view_of(night)), job.page))
        for user in job.page.ping_users:
            dm = DirectMessage(night=night.id, user=user, slot=_new_slot(), page=page)
            await self._outbox.queue(tx, dm_lane(night.id, user), dm)


async def _linked(db: Reader, night: Night, page: Page) -> Page:
    lobby = await night_messages.find(db, night.id, SERVER, LOBBY)
    return plans.with_link(page, night.guild_id, night.channel_id, lobby) if lobby else page
