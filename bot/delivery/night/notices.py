"""Notices in a lobby's channel: the invitation, the reminder, the call, a move and a warning."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import discord

from bot.delivery.night.jobs import NightJob
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.outbox.job import Attempt
from bot.engine.night import events as e
from bot.engine.night.lobby_clock import is_warned
from bot.engine.night.state import Game, Phase
from bot.render.night import plans
from bot.render.night.scene import Scene
from bot.render.page import Page
from bot.store import night_messages, nights
from bot.store.database import Database
from bot.store.night_messages import LOBBY, SERVER
from bot.store.nights import Night

_CALL = "call"
_WARNING = "closing"
_SLOTS: dict[type, str] = {e.Called: _CALL, e.ClosingSoon: _WARNING}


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
    before: Game, was: Scene, game: Game, scene: Scene, events: Sequence[e.Event]
) -> Iterator[NightJob]:
    if is_warned(before) and not is_warned(game):
        yield AmendNotice(night=scene.night, slot=_WARNING, page=plans.WARNING_OVER)
    if _is_calling(before) and not _is_calling(game):
        yield AmendNotice(night=scene.night, slot=_CALL, page=plans.call_over(scene))
    for event in events:
        if page := plans.notice(was, scene, event):
            yield PostNotice(night=scene.night, page=page, slot=_SLOTS.get(type(event)))


def _is_calling(game: Game) -> bool:
    return game.phase is Phase.LOBBY and game.plan is not None and game.plan.called


class Notices:
    def __init__(self, db: Database, dispatcher: Dispatcher) -> None:
        self._db = db
        dispatcher.handle(PostNotice, self._post)
        dispatcher.handle(AmendNotice, self._amend)

    async def _post(self, job: PostNotice, attempt: Attempt) -> None:
        async with self._db.reading() as db:
            night = await nights.load(db, job.night)
        if night is None:
            return
        # The invitation comes straight under the lobby.
        page = job.page if job.page.ping_roles else await self._linked(night, job.page)
        posted = await attempt.send(night.channel_id, page)
        if slot := job.slot:
            attempt.then(lambda tx: night_messages.record(tx, job.night, SERVER, slot, posted))

    async def _amend(self, job: AmendNotice, attempt: Attempt) -> None:
        async with self._db.reading() as db:
            night = await nights.load(db, job.night)
            posted = await night_messages.find(db, job.night, SERVER, job.slot)
        if night and posted:
            page = await self._linked(night, job.page) if job.slot == _CALL else job.page
            with suppress(discord.NotFound):
                await attempt.edit(night.channel_id, posted, page)

    async def _linked(self, night: Night, page: Page) -> Page:
        async with self._db.reading() as db:
            lobby = await night_messages.find(db, night.id, SERVER, LOBBY)
        return plans.with_link(page, night.guild_id, night.channel_id, lobby) if lobby else page
