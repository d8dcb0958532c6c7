"""Statistics and leaderboards."""

from bot.engine.daily.calendar import number_at, opens
from bot.engine.daily.keys import CaseKey, Daily
from bot.engine.daily.player import Player
from bot.engine.daily.records import Entrant, Period, Record, Result, rank, summarise
from bot.engine.daily.views import Leaderboard, Recap, Standing
from bot.runtime.core import Core
from bot.store import players, results
from bot.store.database import Reader


class Standings:
    def __init__(self, core: Core) -> None:
        self._db, self._now = core.db, core.now

    async def record(self, user_id: int) -> Record:
        async with self._db.reading() as db:
            return await results.record(db, user_id, number_at(self._now()))

    async def results_since(self, user_id: int, first: int) -> list[Result]:
        async with self._db.reading() as db:
            return await results.since(db, user_id, first)

    async def leaderboard(self, player: Player, period: Period) -> Leaderboard:
        """Outside a server that has the bot, it holds the player alone."""
        today = number_at(self._now())
        first = period.first_number(today)
        async with self._db.scanning() as db:
            listed = await players.is_listed(db, player.id)
            if player.guild_id is None:
                own = summarise(await results.since(db, player.id, first)).ranked
                entrants = [Entrant(player.id, player.name, own)] if own.solved else []
            elif period is Period.ALL_TIME:
                entrants = await results.all_time_entrants(db, player.guild_id)
            else:
                entrants = await results.entrants(db, player.guild_id, first, today)
        return Leaderboard(period, rank(entrants), player.id, listed, player.guild_id is not None)

    async def recap(self, guild_id: int, number: int) -> Recap:
        async with self._db.scanning() as db:
            solvers = await results.entrants(db, guild_id, number, number)
            streak = await results.server_streak(db, guild_id, number) if solvers else 0
        return Recap(tuple(entrant for _, entrant in rank(solvers)), streak)

    async def set_listed(self, user_id: int, listed: bool) -> None:
        async with self._db.transaction() as tx:
            await players.set_listed(tx, user_id, listed)


async def standing_of(db: Reader, player: Player, key: CaseKey, today: int) -> Standing:
    """From the same rows as `/stats` and `/leaderboard`, so that it cannot disagree with them."""
    record = await results.record(db, player.id, today)
    places = []
    if player.guild_id is not None and isinstance(key, Daily):
        places = rank(await results.entrants(db, player.guild_id, key.number, key.number))
    own = next((place for place, entrant in places if entrant.user_id == player.id), None)
    return Standing(
        streak=record.streak(today),
        best_streak=record.best_streak,
        next_case=opens(today + 1),
        todays_is_solved=bool(await results.since(db, player.id, today)),
        is_listed=await players.is_listed(db, player.id),
        in_server=player.guild_id is not None,
        place=own,
        solvers=len(places),
        equals=sum(place == own for place, entrant in places if entrant.user_id != player.id),
    )
