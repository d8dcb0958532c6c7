"""Begin: who can play just now, and at how many tables."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from dataclasses import replace
from typing import TypeAlias

from bot.engine.casebook.case import Case
from bot.engine.night import commands as c
from bot.engine.night.authority import stands_in_for_host
from bot.engine.night.lobby.schedule import is_early
from bot.engine.night.lobby.splitting import split, table_counts
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import Lobby
from bot.runtime.core import Core
from bot.services.night.casebook.cases import OfferedCases
from bot.services.night.games import Games, load, lobby_to_host, require_free
from bot.services.night.refusals import BotLacks
from bot.services.night.views import Caller, SeatingChoice, view_of
from bot.store import night_inboxes, nights
from bot.store.database import Reader, Transaction
from bot.store.nights import Night

IsGone: TypeAlias = Callable[[int, int, int], Awaitable[bool]]
"""Takes the ids of a server, a channel and a user. False if Discord does not say."""


class Beginnings:
    def __init__(self, core: Core, games: Games, cases: OfferedCases, is_gone: IsGone) -> None:
        self._db, self._now = core.db, core.now
        self._games = games
        self._cases = cases
        self._is_gone = is_gone

    async def choice(self, night_id: int, caller: Caller) -> SeatingChoice:
        gone = await self._who_is_gone(night_id, caller)
        async with self._db.reading() as db:
            return await self._choice(db, await load(db, night_id), caller, gone)

    async def begin(
        self, night_id: int, caller: Caller, tables: int | None, bot_lacks: list[str]
    ) -> SeatingChoice | None:
        """All tables or none. Gives a choice if there is one that `tables` does not settle."""
        gone = await self._who_is_gone(night_id, caller)
        if bot_lacks:
            raise BotLacks(bot_lacks)
        cases = (await self._cases.current()).cases
        async with self._db.transaction() as tx:
            night = await load(tx, night_id)
            choice = await self._choice(tx, night, caller, gone)
            if tables is None and not choice.needs_asking:
                tables = 1
            if tables is None or tables not in choice.table_counts:
                return choice
            for player in choice.gone:
                night = await self._games.apply(tx, night, c.Leave(player))
            if choice.busy:
                night = await self._games.apply(tx, night, c.LeaveOut(choice.busy, tables))
            case = cases.get(night.state.case.id, night.state.case)
            if tables == 1:
                await self._games.apply(tx, night, c.Begin(*caller.authority, case))
            else:
                order = c.Split(*caller.authority, tables, night.id)
                await self._begin_several(tx, night, order, case)
        return None

    async def _begin_several(
        self, tx: Transaction, night: Night, order: c.Split, case: Case
    ) -> None:
        assert isinstance(night.state, Lobby)
        inboxes = await night_inboxes.of(tx, night.id)
        tables = [await self._games.apply(tx, night, order)]
        # The order may have changed the host, whose table is the first.
        whole = replace(night.state, host=tables[0].state.host)
        for lobby in split(whole, order.tables, night.id)[1:]:
            await asyncio.sleep(0)  # Twelve tables in one turn would hold up everyone else.
            where = night.guild_id, night.guild_name, night.channel_id
            tables.append(added := await nights.add(tx, *where, lobby, self._now()))
            await night_inboxes.hand_to(tx, added.id, inboxes)
        for table in tables:
            await asyncio.sleep(0)
            await self._games.apply(tx, table, c.Begin(table.state.host, False, case))

    async def _who_is_gone(self, night_id: int, caller: Caller) -> set[int]:
        """Discord tells the bot of nobody's leaving, so each player is asked after."""
        night = await self._games.get(night_id)
        lobby = lobby_to_host(night, caller, self._now())
        others = [player for player in lobby.players if player != caller.id]
        asked = (self._is_gone(night.guild_id, night.channel_id, player) for player in others)
        answers = await asyncio.gather(*asked)
        return {player for player, is_gone in zip(others, answers, strict=True) if is_gone}

    async def _choice(
        self, db: Reader, night: Night, caller: Caller, gone: Collection[int]
    ) -> SeatingChoice:
        now = self._now()
        lobby = lobby_to_host(night, caller, now)
        here = [player for player in lobby.players if player not in gone]
        unseated = () if lobby.holds_seats else here
        busy = tuple([p for p in unseated if await nights.seats_of(db, p, night.guild_id)])
        if caller.id in busy:  # Nobody means to begin without themselves.
            await require_free(db, night.guild_id, caller.id)
        players = len(here) - len(busy)
        require(players, Reason.ALL_BUSY)
        return SeatingChoice(
            view=view_of(night),
            players=players,
            table_counts=table_counts(players),
            busy=busy,
            gone=tuple(player for player in lobby.players if player in gone),
            is_early=is_early(lobby, now),
            takes_over=stands_in_for_host(lobby, caller.id, now),
        )
