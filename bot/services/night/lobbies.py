"""Opening a night, choosing its case, and taking a place at it."""

import secrets
from collections.abc import Callable

from bot.engine.night import commands as c
from bot.engine.night.lobby import open_lobby
from bot.engine.night.refusals import Reason, require
from bot.engine.night.seats import free_seats
from bot.engine.night.state import OVER, Pace, Person, Phase
from bot.runtime.core import Core
from bot.services.limits import Limit, spend
from bot.services.night.cases import OfferedCases
from bot.services.night.choosing import CaseChooser
from bot.services.night.games import Games, require_free
from bot.services.night.views import Caller, CaseOnOffer, NightView, view_of
from bot.store import night_messages, nights
from bot.store.database import Transaction
from bot.store.night_messages import LOBBY, SERVER
from bot.store.nights import Night


class Lobbies:
    def __init__(self, core: Core, games: Games, cases: OfferedCases, chooser: CaseChooser) -> None:
        self._db, self._now = core.db, core.now
        self._games = games
        self._cases, self._chooser = cases, chooser

    async def cases_for(self, caller: Caller) -> list[CaseOnOffer]:
        seen = (await self._person(caller)).seen
        cases = (await self._cases.current()).cases.values()
        return [
            CaseOnOffer(k.id, k.title, k.blurb, k.id in seen, k.minutes, k.difficulty)
            for k in cases
        ]

    async def open(self, caller: Caller, server: str, typed_case: str, pace: Pace) -> NightView:
        assert caller.guild_id is not None
        host = await self._person(caller)
        case = await self._chooser.typed(caller, typed_case, host.seen)
        game = open_lobby(case, host, pace, secrets.randbits(52), self._now())
        async with self._db.transaction() as tx:
            await _drop_unseen_lobby(tx, caller.guild_id, host.id)
            await require_free(tx, caller.guild_id, host.id)
            await spend(tx, host.id, Limit.LOBBIES, self._now())
            due = self._games.set_alarm(tx, game)
            return view_of(
                await nights.add(tx, caller.guild_id, server, caller.channel_id, game, due)
            )

    async def enter(
        self, night_id: int, caller: Caller, how: Callable[[Person], c.Command]
    ) -> NightView:
        person = await self._person(caller)
        await self._games.recall(night_id, person)
        return view_of(await self._games.submit(night_id, how(person)))

    async def running(self, night_id: int) -> NightView:
        return view_of(await self._running(night_id))

    async def free_seats(self, night_id: int, person: int) -> tuple[NightView, list[str]]:
        await self._games.recall(night_id, Person(person, ""))
        night = await self._running(night_id)
        return view_of(night), free_seats(night.game, person)

    async def settings(self, night_id: int, caller: Caller) -> NightView:
        return view_of(await self._to_set_up(night_id, caller))

    async def change_case(self, night_id: int, caller: Caller, case_id: str) -> NightView:
        game = (await self._to_set_up(night_id, caller)).game
        seen = {case for person in game.people if person.present for case in person.seen}
        case = await self._chooser.picked(caller, case_id, seen, game.case.id)
        order = c.SetUp(*caller.authority, case=case)
        return view_of(await self._games.submit(night_id, order))

    async def remove(self, night_id: int, caller: Caller, guest: int) -> NightView:
        return view_of(await self._games.submit(night_id, c.Replace(*caller.authority, guest)))

    async def begin(self, night_id: int, caller: Caller) -> None:
        cases = (await self._cases.current()).cases
        chosen = (await self._games.get(night_id)).game.case
        latest = cases.get(chosen.id, chosen)
        await self._games.submit(night_id, c.Begin(*caller.authority, latest))

    async def _to_set_up(self, night_id: int, caller: Caller) -> Night:
        night = await self._running(night_id)
        require(night.game.phase is Phase.LOBBY, Reason.ALREADY_BEGUN)
        require(caller.is_in_charge(night.game), Reason.NOT_HOST)
        return night

    async def _running(self, night_id: int) -> Night:
        night = await self._games.get(night_id)
        require(night.game.phase not in OVER, Reason.NIGHT_OVER)
        return night

    async def _person(self, caller: Caller) -> Person:
        async with self._db.reading() as db:
            seen = await nights.seen_by(db, caller.id)
        return Person(caller.id, caller.name, seen, username=caller.username)


async def _drop_unseen_lobby(tx: Transaction, guild_id: int, host: int) -> None:
    """A crash can leave a host seated in a lobby that was never shown."""
    for night_id in await nights.seats_of(tx, host, guild_id):
        night = await nights.load(tx, night_id)
        alone = night and night.game.phase is Phase.LOBBY and len(night.game.people) == 1
        if alone and not await night_messages.find(tx, night_id, SERVER, LOBBY):
            await nights.erase(tx, night_id)
