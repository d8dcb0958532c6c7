"""Game night's part of `/stats` and `/leaderboard`."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from bot.engine.daily.player import Player
from bot.engine.daily.records import Entrant, Tally
from bot.engine.night.views.results import Contender, Score, Span, rank
from bot.runtime.core import Core
from bot.services.daily.member_names import MemberNames
from bot.store import night_results, players

_PLACES_A_PAGE = 10
_NAMES_TRUSTED = timedelta(minutes=1)
_PATIENCE = 1.0


@dataclass(frozen=True, slots=True)
class NightBoard:
    span: Span
    places: Sequence[tuple[int, Contender]]
    viewer: Player
    viewer_is_listed: bool

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.places) // _PLACES_A_PAGE))

    def page(self, number: int) -> Sequence[tuple[int, Contender]]:
        return self.places[min(number, self.pages - 1) * _PLACES_A_PAGE :][:_PLACES_A_PAGE]


class NightRecords:
    def __init__(self, core: Core, names: MemberNames) -> None:
        self._db, self._now = core.db, core.now
        self._names = names

    async def scores(self, user_id: int) -> dict[Span, Score]:
        now = self._now()
        async with self._db.reading() as db:
            return {span: await night_results.score(db, user_id, span.since(now)) for span in Span}

    async def leaderboard(self, viewer: Player, span: Span, page: int) -> NightBoard:
        """Outside a server that has the bot, it holds the viewer alone."""
        board = await self._board(viewer, span)
        if await self._checked_names(viewer, [each for _, each in board.page(page)]):
            board = await self._board(viewer, span)
        return board

    async def _checked_names(self, viewer: Player, shown: Sequence[Contender]) -> bool:
        """Whether any were due. That may bring new names, or usernames to tell them apart by."""
        if (guild_id := viewer.guild_id) is None:
            return False
        due = self._names.unchecked(guild_id, _entrants(shown), _NAMES_TRUSTED)
        await self._names.check(guild_id, due, _PATIENCE)
        return bool(due)

    def _told_apart(self, viewer: Player, found: Sequence[Contender]) -> list[Contender]:
        apart = self._names.told_apart(viewer.guild_id or 0, _entrants(found))
        return [each._replace(name=e.name) for each, e in zip(found, apart, strict=True)]

    async def _board(self, viewer: Player, span: Span) -> NightBoard:
        now, guild_id = self._now(), viewer.guild_id
        async with self._db.scanning() as db:
            listed = await players.is_listed(db, viewer.id)
            if guild_id is None:
                found = await night_results.as_contender(db, viewer, span.since(now))
            else:
                found = await night_results.contenders(db, guild_id, span.since(now))
        return NightBoard(span, rank(self._told_apart(viewer, found)), viewer, listed)


def _entrants(contenders: Sequence[Contender]) -> list[Entrant]:
    return [Entrant(each.id, each.name, Tally()) for each in contenders]
