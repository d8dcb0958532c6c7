"""Begin: who can play just now, and at how many tables."""

from bot.engine.casebook.case import Case
from bot.engine.night import commands as c
from bot.engine.night.lobby.schedule import is_early, may_take_over
from bot.engine.night.lobby.splitting import split, table_counts
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import OVER, Phase
from bot.runtime.core import Core
from bot.services.night.cases import OfferedCases
from bot.services.night.games import Games, load, require_free
from bot.services.night.views import Caller, SeatingChoice, view_of
from bot.store import night_inboxes, nights
from bot.store.database import Reader, Transaction
from bot.store.nights import Night


class Beginnings:
    def __init__(self, core: Core, games: Games, cases: OfferedCases) -> None:
        self._db, self._now = core.db, core.now
        self._games = games
        self._cases = cases

    async def choice(self, night_id: int, caller: Caller) -> SeatingChoice:
        async with self._db.reading() as db:
            return await self._choice(db, await load(db, night_id), caller)

    async def begin(
        self, night_id: int, caller: Caller, tables: int | None
    ) -> SeatingChoice | None:
        """All tables or none. Gives a choice if there is one that `tables` does not settle."""
        cases = (await self._cases.current()).cases
        async with self._db.transaction() as tx:
            night = await load(tx, night_id)
            choice = await self._choice(tx, night, caller)
            if tables is None and not choice.needs_asking:
                tables = 1
            if tables is None or tables not in choice.table_counts:
                return choice
            if choice.takes_over:
                night = await self._games.apply(tx, night, c.TakeOver(caller.id))
            if choice.busy:
                night = await self._games.apply(tx, night, c.Excuse(choice.busy, tables))
            case = cases.get(night.game.case.id, night.game.case)
            if tables == 1:
                await self._games.apply(tx, night, c.Begin(night.game.host, False, case))
            else:
                await self._begin_several(tx, night, tables, case)
        return None

    async def _begin_several(self, tx: Transaction, night: Night, tables: int, case: Case) -> None:
        inboxes = await night_inboxes.of(tx, night.id)
        _, *others = split(night.game, tables, night.id)
        order = c.Split(night.game.host, False, tables, night.id)
        lobbies = [await self._games.apply(tx, night, order)]
        for game in others:
            where = night.guild_id, night.guild_name, night.channel_id
            lobbies.append(added := await nights.add(tx, *where, game, self._now()))
            await night_inboxes.hand_to(tx, added.id, inboxes)
        for lobby in lobbies:
            await self._games.apply(tx, lobby, c.Begin(lobby.game.host, False, case))

    async def _choice(self, db: Reader, night: Night, caller: Caller) -> SeatingChoice:
        game = night.game
        require(game.phase not in OVER, Reason.NIGHT_OVER)
        takes_over = not caller.is_in_charge(game)
        require(not takes_over or may_take_over(game, caller.id, self._now()), Reason.NOT_HOST)
        require(game.phase is Phase.LOBBY, Reason.ALREADY_BEGUN)
        unseated = () if game.holds_seats else game.players
        busy = tuple([p for p in unseated if await nights.seats_of(db, p, night.guild_id)])
        if caller.id in busy:  # Nobody means to begin without themselves.
            await require_free(db, night.guild_id, caller.id)
        players = len(game.players) - len(busy)
        require(players, Reason.ALL_BUSY)
        early = is_early(game, self._now())
        return SeatingChoice(
            view_of(night), players, table_counts(players), busy, early, takes_over
        )
