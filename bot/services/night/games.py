"""Every change to a night passes through here: load, step, save, and one hook for what it owes."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from bot.engine.night import commands as c
from bot.engine.night.events import Solved
from bot.engine.night.play.seen import witnesses
from bot.engine.night.refusals import Reason, Refused, require
from bot.engine.night.state import Game, Lobby, NightState
from bot.engine.night.step import next_due, step
from bot.engine.night.views.results import results_of
from bot.runtime.core import Core
from bot.services.limits import Limit, spend
from bot.services.night.announcing import Announces
from bot.services.night.lobby.shut_out import marker_at, require_not_shut_out
from bot.services.night.refusals import SeatedElsewhere
from bot.services.night.views import Caller, view_of
from bot.store import night_messages, night_results, nights, outbox, solutions
from bot.store.database import Reader, Transaction
from bot.store.night_messages import dm_lane
from bot.store.nights import Night

DEADLINES = "night deadlines"
KEPT_AFTER_THE_END = timedelta(days=1)
"""So that the table can go back over the notebook."""


class Games:
    """It hands out whole games, so it is for the other services, and not for a front end."""

    def __init__(self, core: Core, announcer: Announces) -> None:
        self._db, self._now, self._schedule = core.db, core.now, core.schedule
        self._announcer = announcer

    async def get(self, night_id: int) -> Night:
        async with self._db.reading() as db:
            return await load(db, night_id)

    async def submit(self, night_id: int, command: c.Command) -> Night:
        async with self._db.transaction() as tx:
            night = await load(tx, night_id)
            after = await self.apply(tx, night, command)
            if after is not night and (cost := _cost(night.state, command)):
                await spend(tx, *cost, self._now())
            return after

    async def try_apply(self, tx: Transaction, night_id: int, command: c.Command) -> Night | None:
        """For commands with nobody to tell if they come too late."""
        with suppress(Refused):
            return await self.apply(tx, await load(tx, night_id), command)
        return None

    async def forget(self, user_id: int) -> None:
        async with self._db.transaction() as tx:
            known, seen = await nights.involving(tx, user_id), await nights.seen_by(tx, user_id)
            for night_id in known:
                await outbox.clear_lane(tx, dm_lane(night_id, user_id))
                await night_messages.drop_blocked(tx, night_id)
            organised = await nights.organised_by(tx, user_id)
            for night_id in {*known, *organised, *await nights.split_tables_playing(tx, seen)}:
                if night := await nights.load(tx, night_id):
                    marker = await marker_at(tx, night, user_id)
                    await self.try_apply(tx, night_id, c.Forget(user_id, marker, seen))
            await nights.forget_seen(tx, user_id)

    async def forget_guild(self, guild_id: int) -> None:
        async with self._db.transaction() as tx:
            for night_id in await nights.in_guild(tx, guild_id):
                await nights.erase(tx, night_id)
            await night_results.erase_guild(tx, guild_id)

    def set_alarm(self, tx: Transaction, state: NightState) -> datetime:
        due = next_due(state) or state.last_move + KEPT_AFTER_THE_END
        tx.after_commit.append(lambda: self._schedule.ring_by(DEADLINES, due))
        return due

    async def apply(self, tx: Transaction, night: Night, command: c.Command) -> Night:
        """A refusal comes before anything is written."""
        before = night.state
        state, events = step(before, command, self._now())
        if not events and state == before:
            return night
        for newcomer in _seated(state) - _seated(before):
            await require_free(tx, night.guild_id, newcomer)
        for newcomer in _present(state) - _present(before):
            await require_not_shut_out(tx, night, newcomer)
        await nights.save(tx, night, state, self.set_alarm(tx, state))
        after = replace(night, state=state)
        if night.game and after.game:
            await self._mark_seen(tx, night.id, night.game, after.game)
            if Solved() in events:
                await night_results.add(tx, after, results_of(after.game), self._now())
        await self._announcer.announce(tx, night, after, events)
        return after

    async def _mark_seen(self, tx: Transaction, here: int, was: Game, game: Game) -> None:
        before, after = witnesses(was), witnesses(game)
        # Again at each phase, which takes in a night that was stored during round 5.
        if not (before or after) or (before, was.phase) == (after, game.phase):
            return
        await solutions.save(tx, game.case)
        await nights.mark_seen(tx, here, game.case.id, before | after)
        for person in before | after:
            for night_id in set(await nights.involving(tx, person)) - {here}:
                await self.try_apply(tx, night_id, c.SawElsewhere(person, game.case.id))


async def require_free(db: Reader, guild_id: int, user_id: int) -> None:
    for night_id in await nights.seats_of(db, user_id, guild_id):
        if night := await nights.load(db, night_id):
            raise SeatedElsewhere(view_of(night))


async def load(db: Reader, night_id: int) -> Night:
    if night := await nights.load(db, night_id):
        return night
    raise Refused(Reason.NIGHT_OVER)


def game_of(night: Night) -> Game:
    if night.game is None:
        raise Refused(Reason.NIGHT_OVER if night.state.is_over else Reason.NOT_BEGUN)
    return night.game


def lobby_to_host(night: Night, caller: Caller, now: datetime) -> Lobby:
    """Refuses unless it is an open lobby that they are in charge of."""
    require(not night.state.is_over, Reason.NIGHT_OVER)
    if not isinstance(night.state, Lobby):
        raise Refused(Reason.ALREADY_BEGUN)
    require(caller.is_in_charge(night.state, now), Reason.NOT_HOST)
    return night.state


def _cost(state: NightState, command: c.Command) -> tuple[int, Limit] | None:
    """For the commands that can be repeated without end, each making posts. Leaving is free."""
    match command:
        case c.Join(person) | c.Wish(person) | c.Watch(person) | c.TakeSeat(person):
            return person.id, Limit.LOBBY_CHANGES if isinstance(state, Lobby) else Limit.ENTRANCES
        case c.SetUp(by) | c.Lock(by):
            return by, Limit.LOBBY_CHANGES
        case c.Pause(by):
            return by, Limit.PAUSES
    return None


def _seated(state: NightState) -> set[int]:
    return set(state.players if state.holds_seats else ())


def _present(state: NightState) -> set[int]:
    return {person.id for person in state.people if person.present}
