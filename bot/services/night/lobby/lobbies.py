"""Taking a place at a night, and choosing its case."""

from collections.abc import Callable

from bot.engine.night import commands as c
from bot.engine.night.lobby import door
from bot.engine.night.play.seats import free_seats
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import NightState, Person
from bot.runtime.core import Core
from bot.services.night.casebook.case_choice import CaseChooser
from bot.services.night.casebook.cases import OfferedCases
from bot.services.night.games import Games, game_of, lobby_to_host
from bot.services.night.lobby.shut_out import require_not_shut_out
from bot.services.night.views import Caller, CaseOnOffer, NightView, view_of
from bot.store import nights
from bot.store.database import Reader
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

    async def enter(
        self, night_id: int, caller: Caller, how: Callable[[Person], c.Command]
    ) -> NightView:
        person = await self._person(caller)
        return view_of(await self._games.submit(night_id, how(person)))

    async def open_to_watch(self, night_id: int, caller: Caller) -> NightView:
        night = await self._if_open_to(night_id, caller)
        door.require_open(night.state, caller.id, to_play=False)
        return view_of(night)

    async def free_seats(self, night_id: int, caller: Caller) -> tuple[NightView, list[str]]:
        night = await self._if_open_to(night_id, caller)
        return view_of(night), free_seats(game_of(night), caller.id)

    async def settings(self, night_id: int, caller: Caller) -> NightView:
        return view_of(await self._lobby_in_charge_of(night_id, caller))

    async def change_case(self, night_id: int, caller: Caller, case_id: str) -> NightView:
        lobby = lobby_to_host(await self._games.get(night_id), caller, self._now())
        case = await self._chooser.picked(caller, case_id, _seen_at(lobby), lobby.case.id)
        order = c.SetUp(*caller.authority, case=case)
        return view_of(await self._games.submit(night_id, order))

    async def switch_to_unseen(self, night_id: int, caller: Caller) -> NightView:
        night = await self._lobby_in_charge_of(night_id, caller)
        if night.state.case.id not in (seen := _seen_at(night.state)):
            return view_of(night)
        order = c.SetUp(*caller.authority, case=await self._chooser.typed(caller, "", seen))
        return view_of(await self._games.submit(night_id, order))

    async def remove(self, night_id: int, caller: Caller, guest: int) -> NightView:
        return view_of(await self._games.submit(night_id, c.Replace(*caller.authority, guest)))

    async def _lobby_in_charge_of(self, night_id: int, caller: Caller) -> Night:
        night = await self._games.get(night_id)
        lobby_to_host(night, caller, self._now())
        return night

    async def _if_open_to(self, night_id: int, caller: Caller) -> Night:
        """Refuses whoever could not come in, before they are asked anything."""
        night = await self._running(night_id)
        door.require_unspoiled(night.state, await self._person(caller))
        if night.state.shut_out:
            async with self._db.transaction() as tx:
                await require_not_shut_out(tx, night, caller.id)
        return night

    async def _running(self, night_id: int) -> Night:
        night = await self._games.get(night_id)
        require(not night.state.is_over, Reason.NIGHT_OVER)
        return night

    async def _person(self, caller: Caller) -> Person:
        async with self._db.reading() as db:
            return await person_of(db, caller)


async def person_of(db: Reader, caller: Caller) -> Person:
    seen = await nights.seen_by(db, caller.id)
    return Person(caller.id, caller.name, seen, username=caller.username)


def _seen_at(lobby: NightState) -> set[str]:
    return {case for person in lobby.people if person.present for case in person.seen}
