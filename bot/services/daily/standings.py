"""Statistics and leaderboards."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot.engine.daily.calendar import number_at, opens
from bot.engine.daily.keys import CaseKey, Daily
from bot.engine.daily.player import Player
from bot.engine.daily.records import Entrant, Period, Record, Result, rank, summarise
from bot.engine.daily.views import Absence, Leaderboard, Standing
from bot.runtime.core import Core
from bot.services.daily.member_names import FRESH, LONGEST_TRUSTED, PASSES, MemberNames
from bot.services.daily.post_edits import PostEdits
from bot.store import browsers, members, players, results
from bot.store.database import Reader

_MOST_ASKED_UNSEEN = 40
_PATIENCE = 1.0


class Standings:
    def __init__(self, core: Core, names: MemberNames, posts: PostEdits) -> None:
        self._db, self._now = core.db, core.now
        self._names = names
        self._posts = posts

    async def record(self, user_id: int) -> Record:
        async with self._db.reading() as db:
            return await results.record(db, user_id)

    async def results_since(self, user_id: int, first: int) -> list[Result]:
        async with self._db.reading() as db:
            return await results.since(db, user_id, first)

    async def leaderboard(self, player: Player, period: Period, page: int = 0) -> Leaderboard:
        """Outside a server that has the bot, it holds the player alone."""
        board = await self._leaderboard(player, period)
        if player.guild_id is None:
            return replace(board, absence=await self._absence(player, board))
        for _ in range(PASSES):
            shown = [entrant for _, entrant in board.page(page)]
            due = self._names.unchecked(player.guild_id, shown, FRESH)
            unseen = self._names.unchecked(player.guild_id, board.ahead_of(page), LONGEST_TRUSTED)
            due += unseen[:_MOST_ASKED_UNSEEN]
            if not await self._names.check(player.guild_id, due, _PATIENCE):
                break
            board = await self._leaderboard(player, period)
        entrants = [entrant for _, entrant in board.places]
        places = await _rank(await self._told_apart(player.guild_id, entrants))
        return replace(board, places=places, absence=await self._absence(player, board))

    async def _absence(self, player: Player, board: Leaderboard) -> Absence | None:
        if not board.viewer_is_listed:
            return Absence.HIDDEN
        if any(entrant.user_id == player.id for _, entrant in board.places):
            return None
        async with self._db.reading() as db:
            servers_played = dict(await browsers.memberships(db, player.id))
        if player.guild_id is None or player.guild_id in servers_played:
            return Absence.NO_RANKED_SOLVE
        async with self._db.transaction() as tx:
            is_barred = await members.is_barred(tx, player.guild_id, player.id)
        return Absence.REMOVED if is_barred else Absence.NEVER_PLAYED_HERE

    async def _leaderboard(self, player: Player, period: Period) -> Leaderboard:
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
        return Leaderboard(
            period, await _rank(entrants), player.id, listed, player.guild_id is not None
        )

    async def _told_apart(self, guild_id: int, entrants: Sequence[Entrant]) -> list[Entrant]:
        return await asyncio.to_thread(self._names.told_apart, guild_id, entrants)

    async def set_listed(self, user_id: int, listed: bool) -> None:
        async with self._db.transaction() as tx:
            await players.set_listed(tx, user_id, listed)
            await self._posts.player_changed(tx, user_id)


async def _rank(entrants: Sequence[Entrant]) -> list[tuple[int, Entrant]]:
    """Off the event loop, as a large server has thousands."""
    return await asyncio.to_thread(rank, entrants)


async def standing_of(db: Reader, player: Player, key: CaseKey, today: int) -> Standing:
    """From the same rows as `/stats` and `/leaderboard`, so that it cannot disagree with them."""
    record = await results.record(db, player.id)
    tallies, own = {}, None
    if player.guild_id is not None and isinstance(key, Daily):
        tallies = await results.tallies(db, player.guild_id, key.number)
        own = await results.own_tally(db, player.guild_id, key.number, player.id)
    return Standing(
        streak=record.streak(today),
        best_streak=record.best_streak,
        next_case=opens(today + 1),
        todays_is_solved=bool(await results.since(db, player.id, today)),
        is_listed=await players.is_listed(db, player.id),
        in_server=player.guild_id is not None,
        place=1 + sum(n for it, n in tallies.items() if it.merit < own.merit) if own else None,
        solvers=sum(tallies.values()),
        equals=tallies[own] - 1 if own else 0,
    )
