"""Planning a night: opening its lobby for now or for a date, moving it, and repeating it."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Sequence, Set
from contextlib import ExitStack
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from bot.engine.night import commands as c
from bot.engine.night.lobby.joining import open_lobby
from bot.engine.night.lobby.schedule import plan_for
from bot.engine.night.refusals import Reason, Refused, require
from bot.engine.night.state import MOST_PLANNED, Lobby, Pace, Plan
from bot.engine.typed.start_times import Start, TimeReading, a_week_on, read_time
from bot.runtime.core import Core
from bot.services.limits import Limit, spend
from bot.services.night.casebook.case_choice import CaseChooser
from bot.services.night.games import Games, load, lobby_to_host, require_free
from bot.services.night.lobby.lobbies import person_of
from bot.services.night.refusals import BotLacks
from bot.services.night.views import Caller, NightView, view_of
from bot.store import night_messages, nights, outbox, time_zones
from bot.store.database import Transaction
from bot.store.night_messages import LOBBY, SERVER, lobby_lane
from bot.store.nights import Night

When: TypeAlias = str | Start
"""As it was typed, or as it was chosen from the readings of that."""
ShowLobby: TypeAlias = Callable[[NightView], Awaitable[None]]


class Place(NamedTuple):
    """A text channel, and what Discord allows there."""

    guild_id: int
    guild_name: str
    channel_id: int
    bot_lacks: list[str]
    host_may_post: bool


class NewLobby(NamedTuple):
    host: Caller
    place: Place | None
    """None if no channel could hold it."""
    case: str
    """As it was typed. With nothing, one that has not been seen."""
    pace: Pace
    role: int | None


class Planning:
    """Given a time that is in doubt, a method changes nothing and returns its readings."""

    def __init__(self, core: Core, games: Games, chooser: CaseChooser) -> None:
        self._db, self._now = core.db, core.now
        self._games = games
        self._chooser = chooser
        self._being_shown: set[int] = set()

    async def open(self, new: NewLobby, when: When, show: ShowLobby) -> TimeReading | None:
        place = _require_place(new)
        is_now = isinstance(when, str) and when.strip().casefold() in ("", "now")
        start = None if is_now else await self._settle(place.guild_id, when)
        if isinstance(start, TimeReading):
            return start
        await self._open(new, place, start, frozenset(), show)
        return None

    async def repeat(self, night_id: int, new: NewLobby, last: Start, show: ShowLobby) -> None:
        """A week on, with a case that its people have not seen. Once it is erased, anyone may."""
        place = _require_place(new)
        async with self._db.reading() as db:
            people = await nights.who_saw(db, night_id)
            if night := await nights.load(db, night_id):
                require(new.host.is_in_charge(night.state, self._now()), Reason.NOT_HOST)
                people += [person.id for person in night.state.people]
            seen = {case for person in people for case in await nights.seen_by(db, person)}
            zone = last.zone or await time_zones.of(db, place.guild_id)
        await self._open(new, place, a_week_on(Start(last.at, zone), self._now()), seen, show)

    async def check_may_reschedule(self, night_id: int, caller: Caller) -> None:
        lobby_to_host(await self._games.get(night_id), caller, self._now())

    async def reschedule(
        self, night_id: int, caller: Caller, when: When
    ) -> NightView | TimeReading:
        night = await self._games.get(night_id)
        lobby = lobby_to_host(night, caller, self._now())
        start = await self._settle(night.guild_id, when, lobby.plan)
        if isinstance(start, TimeReading):
            return start
        async with self._db.transaction() as tx:
            before = await load(tx, night_id)
            night = await self._games.apply(tx, before, c.Reschedule(*caller.authority, *start))
            await _require_room_for_plan(tx, night, is_new=before.state.plan is None)
            await spend(tx, caller.id, Limit.NEW_TIMES, self._now())
        return view_of(night)

    async def suggest_times(self, guild_id: int, typed: str) -> Sequence[Start]:
        try:
            return (await self._read(guild_id, typed, None)).starts
        except Refused:
            return ()

    async def _settle(
        self, guild_id: int, when: When, moving: Plan | None = None
    ) -> Start | TimeReading:
        if isinstance(when, Start):
            return when
        reading = await self._read(guild_id, when, moving)
        return reading.starts[0] if reading.is_sure else reading

    async def _read(self, guild_id: int, typed: str, moving: Plan | None) -> TimeReading:
        async with self._db.reading() as db:
            zone = await time_zones.of(db, guild_id)
        planned = Start(moving.at, moving.zone) if moving else None
        # In a thread, as the first reading lists the zone database.
        return await asyncio.to_thread(read_time, typed, self._now(), zone, planned)

    async def _open(
        self, new: NewLobby, place: Place, start: Start | None, seen: Set[str], show: ShowLobby
    ) -> None:
        plan = plan_for(*start, self._now()) if start else None
        async with self._db.reading() as db:
            host = await person_of(db, new.host)
        case = await self._chooser.typed(new.host, new.case, {*seen, *host.seen})
        lobby = open_lobby(case, host, new.pace, secrets.randbits(52), self._now())
        lobby = replace(lobby, plan=plan, role=new.role)
        with ExitStack() as until_shown:
            async with self._db.transaction() as tx:
                await self._drop_unshown_lobby(tx, place.guild_id, host.id)
                if lobby.holds_seats:
                    await require_free(tx, place.guild_id, host.id)
                await spend(tx, host.id, Limit.LOBBIES, self._now())
                where = place.guild_id, place.guild_name, place.channel_id
                night = await nights.add(tx, *where, lobby, self._games.set_alarm(tx, lobby))
                if plan:
                    await _require_room_for_plan(tx, night, is_new=True)
                self._being_shown.add(night.id)
                until_shown.callback(self._being_shown.discard, night.id)
            await show(view_of(night))

    async def _drop_unshown_lobby(self, tx: Transaction, guild_id: int, host: int) -> None:
        """A crash can leave a host in a lobby that was never shown, and is not on its way."""
        for night_id in set(await nights.involving(tx, host)) - self._being_shown:
            night = await nights.load(tx, night_id)
            if (
                night
                and night.guild_id == guild_id
                and _is_open_lobby(night)
                and len(night.state.people) == 1
                and not await night_messages.find(tx, night_id, SERVER, LOBBY)
                and await outbox.is_empty(tx, lobby_lane(night_id))
            ):
                await nights.erase(tx, night_id)


def _require_place(new: NewLobby) -> Place:
    if new.place is None:
        raise Refused(Reason.NO_TEXT_CHANNEL)
    if new.place.bot_lacks:
        raise BotLacks(new.place.bot_lacks)
    require(new.place.host_may_post, Reason.MAY_NOT_POST)
    return new.place


def _is_open_lobby(night: Night) -> bool:
    return isinstance(night.state, Lobby) and not night.state.is_over


async def _require_room_for_plan(tx: Transaction, night: Night, *, is_new: bool) -> None:
    """For a night that has just been given its date. A refusal takes the transaction back."""
    assert night.state.plan is not None
    taken, own = (night.channel_id, night.state.plan.at), 0
    for night_id in set(await nights.in_guild(tx, night.guild_id)) - {night.id}:
        other = await nights.load(tx, night_id)
        if other and _is_open_lobby(other) and (plan := other.state.plan):
            require((other.channel_id, plan.at) != taken, Reason.ALREADY_PLANNED)
            own += other.state.host == night.state.host
    require(own < MOST_PLANNED or not is_new, Reason.ENOUGH_PLANNED)
