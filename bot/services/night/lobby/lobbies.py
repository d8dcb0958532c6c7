"""Opening a night, choosing its case, and taking a place at it."""

import secrets
from collections.abc import AsyncIterator, Callable, Set
from contextlib import ExitStack, asynccontextmanager
from dataclasses import replace

from bot.engine.night import commands as c
from bot.engine.night.lobby import door
from bot.engine.night.lobby.joining import open_lobby
from bot.engine.night.lobby.schedule import plan_for
from bot.engine.night.play.seats import free_seats
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import MOST_PLANNED, OVER, Game, Pace, Person, Phase
from bot.engine.typed.start_times import Start
from bot.runtime.core import Core
from bot.services.limits import Limit, spend
from bot.services.night.casebook.case_choice import CaseChooser
from bot.services.night.casebook.cases import OfferedCases
from bot.services.night.games import Games, load, require_free
from bot.services.night.lobby.shut_out import require_not_shut_out
from bot.services.night.views import Caller, CaseOnOffer, NightView, view_of
from bot.store import night_messages, night_results, nights, outbox
from bot.store.database import Transaction
from bot.store.night_messages import LOBBY, SERVER, lobby_lane
from bot.store.nights import Night


class Lobbies:
    def __init__(self, core: Core, games: Games, cases: OfferedCases, chooser: CaseChooser) -> None:
        self._db, self._now = core.db, core.now
        self._games = games
        self._cases, self._chooser = cases, chooser
        self._being_shown: set[int] = set()

    async def cases_for(self, caller: Caller) -> list[CaseOnOffer]:
        seen = (await self._person(caller)).seen
        cases = (await self._cases.current()).cases.values()
        return [
            CaseOnOffer(k.id, k.title, k.blurb, k.id in seen, k.minutes, k.difficulty)
            for k in cases
        ]

    @asynccontextmanager
    async def opening(
        self,
        caller: Caller,
        server: str,
        typed_case: str,
        pace: Pace,
        *,
        start: Start | None,
        role: int | None,
        seen: Set[str],
    ) -> AsyncIterator[NightView]:
        """Show the lobby inside. With no case typed, it avoids `seen` and the host's own."""
        assert caller.guild_id is not None
        plan = plan_for(*start, self._now()) if start else None
        host = await self._person(caller)
        case = await self._chooser.typed(caller, typed_case, {*seen, *host.seen})
        game = open_lobby(case, host, pace, secrets.randbits(52), self._now())
        game = replace(game, plan=plan, role=role)
        with ExitStack() as until_shown:
            async with self._db.transaction() as tx:
                await self._drop_unseen_lobby(tx, caller.guild_id, host.id)
                if start is None:
                    await require_free(tx, caller.guild_id, host.id)
                await spend(tx, host.id, Limit.LOBBIES, self._now())
                due = self._games.set_alarm(tx, game)
                night = await nights.add(tx, caller.guild_id, server, caller.channel_id, game, due)
                if start:
                    await _require_room_for_plan(tx, night, is_new=True)
                self._being_shown.add(night.id)
                until_shown.callback(self._being_shown.discard, night.id)
            yield view_of(night)

    async def enter(
        self, night_id: int, caller: Caller, how: Callable[[Person], c.Command]
    ) -> NightView:
        person = await self._person(caller)
        return view_of(await self._games.submit(night_id, how(person)))

    async def open_to_watch(self, night_id: int, caller: Caller) -> NightView:
        night = await self._if_open_to(night_id, caller)
        door.require_open(night.game, caller.id, to_play=False)
        return view_of(night)

    async def free_seats(self, night_id: int, caller: Caller) -> tuple[NightView, list[str]]:
        night = await self._if_open_to(night_id, caller)
        return view_of(night), free_seats(night.game, caller.id)

    async def settings(self, night_id: int, caller: Caller) -> NightView:
        return view_of(await self._lobby_in_charge_of(night_id, caller))

    async def change_case(self, night_id: int, caller: Caller, case_id: str) -> NightView:
        game = (await self._lobby_in_charge_of(night_id, caller)).game
        case = await self._chooser.picked(caller, case_id, _seen_at(game), game.case.id)
        order = c.SetUp(*caller.authority, case=case)
        return view_of(await self._games.submit(night_id, order))

    async def move(self, night_id: int, caller: Caller, start: Start) -> NightView:
        async with self._db.transaction() as tx:
            before = await load(tx, night_id)
            night = await self._games.apply(tx, before, c.Reschedule(*caller.authority, *start))
            await _require_room_for_plan(tx, night, is_new=before.game.plan is None)
            await spend(tx, caller.id, Limit.NEW_TIMES, self._now())
        return view_of(night)

    async def switch_to_unseen(self, night_id: int, caller: Caller) -> NightView:
        night = await self._lobby_in_charge_of(night_id, caller)
        if night.game.case.id not in (seen := _seen_at(night.game)):
            return view_of(night)
        order = c.SetUp(*caller.authority, case=await self._chooser.typed(caller, "", seen))
        return view_of(await self._games.submit(night_id, order))

    async def prepare_to_repeat(self, night_id: int, caller: Caller) -> frozenset[str]:
        """Gives the cases that its people have seen. Once it is erased, anyone may repeat it."""
        async with self._db.reading() as db:
            people = await night_results.players_at(db, night_id)
            if night := await nights.load(db, night_id):
                require(caller.is_in_charge(night.game, self._now()), Reason.NOT_HOST)
                people += [person.id for person in night.game.people]
            seen = [await nights.seen_by(db, person) for person in people]
        return frozenset().union(*seen)

    async def remove(self, night_id: int, caller: Caller, guest: int) -> NightView:
        return view_of(await self._games.submit(night_id, c.Replace(*caller.authority, guest)))

    async def _drop_unseen_lobby(self, tx: Transaction, guild_id: int, host: int) -> None:
        """A crash can leave a host in a lobby that was never shown, and is not on its way."""
        for night_id in set(await nights.involving(tx, host)) - self._being_shown:
            night = await nights.load(tx, night_id)
            if (
                night
                and night.guild_id == guild_id
                and night.game.phase is Phase.LOBBY
                and len(night.game.people) == 1
                and not await night_messages.find(tx, night_id, SERVER, LOBBY)
                and await outbox.is_empty(tx, lobby_lane(night_id))
            ):
                await nights.erase(tx, night_id)

    async def _lobby_in_charge_of(self, night_id: int, caller: Caller) -> Night:
        night = await self._running(night_id)
        require(night.game.phase is Phase.LOBBY, Reason.ALREADY_BEGUN)
        require(caller.is_in_charge(night.game, self._now()), Reason.NOT_HOST)
        return night

    async def _if_open_to(self, night_id: int, caller: Caller) -> Night:
        """Refuses whoever could not come in, before they are asked anything."""
        night = await self._running(night_id)
        door.require_unspoiled(night.game, await self._person(caller))
        if night.game.shut_out:
            async with self._db.transaction() as tx:
                await require_not_shut_out(tx, night, caller.id)
        return night

    async def _running(self, night_id: int) -> Night:
        night = await self._games.get(night_id)
        require(night.game.phase not in OVER, Reason.NIGHT_OVER)
        return night

    async def _person(self, caller: Caller) -> Person:
        async with self._db.reading() as db:
            seen = await nights.seen_by(db, caller.id)
        return Person(caller.id, caller.name, seen, username=caller.username)


def _seen_at(game: Game) -> set[str]:
    return {case for person in game.people if person.present for case in person.seen}


async def _require_room_for_plan(tx: Transaction, night: Night, *, is_new: bool) -> None:
    """For a night that has just been given its date. A refusal takes the transaction back."""
    assert night.game.plan is not None
    taken, own = (night.channel_id, night.game.plan.at), 0
    for night_id in set(await nights.in_guild(tx, night.guild_id)) - {night.id}:
        other = await nights.load(tx, night_id)
        if other and other.game.phase is Phase.LOBBY and (plan := other.game.plan):
            require((other.channel_id, plan.at) != taken, Reason.ALREADY_PLANNED)
            own += other.game.host == night.game.host
    require(own < MOST_PLANNED or not is_new, Reason.ENOUGH_PLANNED)
