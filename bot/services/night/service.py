"""Every change to a night passes through here. The store's lock orders them."""

import logging
import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from discord.utils import utcnow

from bot.engine.night import commands as c
from bot.engine.night.case import Case
from bot.engine.night.deadlines import next_due
from bot.engine.night.lobby import open_lobby
from bot.engine.night.refusals import Reason, Refused
from bot.engine.night.state import AFTER_REVELATION, AT_THE_POLL, Game, Pace, Person, Phase
from bot.engine.night.step import step
from bot.errors import AlibiError
from bot.render.night.menus import seated_elsewhere
from bot.render.night.refusals import SENTENCES
from bot.services.core import Core
from bot.services.night.announcer import Announcer, scene_of
from bot.services.night.errands import BALLOT, LOBBY, dm_lane, lobby_lane, thread_lane
from bot.store import night_messages, nights, outbox
from bot.store.database import NotSaved, Transaction
from bot.store.night_messages import SERVER
from bot.store.nights import Night

log = logging.getLogger(__name__)

_KEPT_AFTER_THE_END = timedelta(days=1)
"""So that the table can go back over the notebook."""
_AFTER_FAILURE = timedelta(minutes=10)


def refusal(reason: Reason) -> AlibiError:
    return AlibiError(SENTENCES[reason])


def accused_by(game: Game, emoji: str) -> str | None:
    """Clients differ on whether an emoji carries its variation selector."""
    bare = emoji.replace("\ufe0f", "")
    return next((s.id for s in game.case.suspects if s.emoji.replace("\ufe0f", "") == bare), None)


class Nights:
    def __init__(self, core: Core, cases: Mapping[str, Case]) -> None:
        self.cases = cases
        self.db = core.db
        self.announcer = Announcer(core.courier)
        self._alarm = core.schedule.add("nights", self._do_what_is_due)
        self._up_since = utcnow()
        self._shards_down: set[int] = set()
        self._votes_unheard = False

    async def person(self, user_id: int, name: str) -> Person:
        async with self.db.reading() as db:
            return Person(user_id, name, await nights.seen_by(db, user_id))

    async def get(self, night_id: int) -> Night:
        async with self.db.reading() as db:
            night = await nights.load(db, night_id)
        if night is None:
            raise refusal(Reason.NIGHT_OVER)
        return night

    async def open(
        self, guild_id: int, guild_name: str, channel_id: int, host: Person, case: Case, pace: Pace
    ) -> Night:
        game = open_lobby(case, host, pace, secrets.randbits(52), utcnow())
        async with self.db.transaction() as tx:
            await self._drop_unseen_lobby(tx, guild_id, host.id)
            await self._require_free(tx, guild_id, host.id)
            return await nights.add(tx, guild_id, guild_name, channel_id, game, self._due(tx, game))

    async def lobby_posted(self, night_id: int, message_id: int | None) -> None:
        """With no message, the lobby could not be the command's reply and is posted instead."""
        async with self.db.transaction() as tx:
            night = await nights.load(tx, night_id)
            if night is None or await night_messages.find(tx, night_id, SERVER, LOBBY):
                return
            if message_id is None:
                await self.announcer.show_lobby(tx, night)
            else:
                await night_messages.record(tx, night_id, SERVER, LOBBY, message_id)
            await self.announcer.greet(tx, night, night.game.host)

    async def submit(self, night_id: int, command: c.Command) -> Night:
        """Raises an `AlibiError` that says why, if the move cannot be made."""
        try:
            async with self.db.transaction() as tx:
                return await self._apply(tx, await nights.load(tx, night_id), command)
        except Refused as refused:
            raise refusal(refused.reason) from None

    async def rehearse(self, night_id: int, command: c.Command) -> Night:
        """Refuses as `submit` would, but changes nothing."""
        night = await self.get(night_id)
        try:
            step(night.game, command, utcnow())
        except Refused as refused:
            raise refusal(refused.reason) from None
        return night

    async def offer(self, tx: Transaction, night_id: int, command: c.Command) -> Night | None:
        """For commands with nobody to tell if they come too late."""
        with suppress(Refused):
            return await self._apply(tx, await nights.load(tx, night_id), command)
        return None

    async def react(self, user_id: int, message_id: int, emoji: str, *, added: bool) -> None:
        vote = c.Accuse if added else c.Retract
        try:
            # One transaction, so that reactions count in the order that they arrived.
            async with self.db.transaction() as tx:
                night_id = await night_messages.night_of(tx, message_id, user_id, BALLOT)
                night = await nights.load(tx, night_id) if night_id else None
                if night and (suspect := accused_by(night.game, emoji)):
                    with suppress(Refused):
                        await self._apply(tx, night, vote(user_id, suspect))
        except NotSaved:  # There is no reply to say so in, but the reaction still stands.
            self.look_for_unheard_votes()

    def look_for_unheard_votes(self) -> None:
        self._votes_unheard = True
        self._alarm.ring_by(utcnow())

    def disconnected(self, shard: int) -> None:
        """No deadline falls while the bot cannot hear the players."""
        self._shards_down.add(shard)

    def connected(self, shard: int) -> None:
        self._shards_down.discard(shard)
        self._up_since = utcnow()
        self._alarm.ring_by(utcnow())

    async def forget(self, user_id: int) -> None:
        async with self.db.transaction() as tx:
            for night_id in await nights.knowing(tx, user_id):
                await outbox.clear_lane(tx, dm_lane(night_id, user_id))
                await self.offer(tx, night_id, c.Forget(user_id))
            await nights.forget_seen(tx, user_id)

    async def forget_guild(self, guild_id: int) -> None:
        async with self.db.transaction() as tx:
            for night_id in await nights.in_guild(tx, guild_id):
                await self._erase(tx, night_id)

    async def _apply(self, tx: Transaction, night: Night | None, command: c.Command) -> Night:
        """A refusal comes before anything is written."""
        if night is None:
            raise Refused(Reason.NIGHT_OVER)
        before = night.game
        game, events = step(before, command, utcnow())
        if game == before and not events:
            return night
        for newcomer in set(game.players) - set(before.players):
            await self._require_free(tx, night.guild_id, newcomer)
        await nights.save(tx, night, game, self._due(tx, game))
        if spoiled := _know_the_ending(game) - _know_the_ending(before):
            await self._mark_seen(tx, game.case.id, spoiled)
        after = replace(night, game=game)
        await self.announcer.announce(tx, night, after, events)
        return after

    async def _mark_seen(self, tx: Transaction, case_id: str, people: set[int]) -> None:
        await nights.mark_seen(tx, case_id, people)
        for person in people:  # They may be waiting in a lobby too.
            for night_id in await nights.knowing(tx, person):
                await self.offer(tx, night_id, c.Saw(person, case_id))

    def _due(self, tx: Transaction, game: Game) -> datetime:
        due = next_due(game) or game.clock.last_move + _KEPT_AFTER_THE_END
        tx.after_commit.append(lambda: self._alarm.ring_by(due))
        return due

    async def _require_free(self, tx: Transaction, guild_id: int, user_id: int) -> None:
        for night_id in await nights.seats_of(tx, user_id, guild_id):
            if other := await nights.load(tx, night_id):
                raise AlibiError(seated_elsewhere(scene_of(other)))

    async def _drop_unseen_lobby(self, tx: Transaction, guild_id: int, host: int) -> None:
        """A crash can leave a host seated in a lobby that was never shown."""
        for night_id in await nights.seats_of(tx, host, guild_id):
            night = await nights.load(tx, night_id)
            alone = night and night.game.phase is Phase.LOBBY and len(night.game.people) == 1
            if alone and not await night_messages.find(tx, night_id, SERVER, LOBBY):
                await self._erase(tx, night_id)

    async def _do_what_is_due(self, now: datetime) -> datetime | None:
        if self._shards_down:
            return None
        try:
            if self._votes_unheard:
                await self._read_open_ballots()
            return await self._meet_deadlines(now)
        except NotSaved:
            self._up_since = utcnow()  # The players' moves cannot be saved either.
            self._votes_unheard = True
            raise

    async def _read_open_ballots(self) -> None:
        self._votes_unheard = False
        async with self.db.transaction() as tx:
            for night_id in await nights.in_phases(tx, AT_THE_POLL):
                if night := await nights.load(tx, night_id):
                    await self.announcer.read_ballots(tx, night)

    async def _meet_deadlines(self, now: datetime) -> datetime | None:
        async with self.db.reading() as db:
            due = await nights.due_by(db, now)
        for night_id in due:
            try:
                async with self.db.transaction() as tx:
                    await self._attend_to(tx, night_id)
            except NotSaved:
                raise
            except Exception:
                log.exception("Night %d could not meet its deadline", night_id)
                async with self.db.transaction() as tx:
                    await nights.postpone(tx, night_id, now + _AFTER_FAILURE)
        async with self.db.reading() as db:
            return await nights.next_due(db)

    async def _attend_to(self, tx: Transaction, night_id: int) -> None:
        night = await nights.load(tx, night_id)
        if night is None:
            return
        if next_due(night.game):
            await self._apply(tx, night, c.Tick(self._up_since))
        elif night.game.clock.last_move + _KEPT_AFTER_THE_END > utcnow():
            return  # It ended a moment ago, between the search and this transaction.
        elif await outbox.first(tx, thread_lane(night_id)):
            await nights.postpone(tx, night_id, utcnow() + _AFTER_FAILURE)
        else:
            await self._erase(tx, night_id)

    async def _erase(self, tx: Transaction, night_id: int) -> None:
        lanes = [lobby_lane(night_id), thread_lane(night_id)]
        lanes += [dm_lane(night_id, user) for user in await nights.people_of(tx, night_id)]
        for lane in lanes:
            await outbox.clear_lane(tx, lane)
        await nights.erase(tx, night_id)


def _know_the_ending(game: Game) -> set[int]:
    present = {person.id for person in game.people if person.present}
    return present if game.phase in AFTER_REVELATION else set()
