"""Opening, joining, starting and ending a match. Its moves go through `Boards`, like any others."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from weakref import WeakValueDictionary

from bot.content.motives import load_stories
from bot.engine.daily.board import Board
from bot.engine.daily.keys import MatchKey
from bot.engine.daily.player import Player
from bot.engine.daily.views import CaseFile, Verdict, case_file, verdict_of
from bot.engine.match import rules
from bot.engine.match.refusals import MatchRefusal, Reason
from bot.engine.match.state import Attendance, Match, Mode, Phase
from bot.engine.match.views import MatchView, view_of
from bot.runtime.core import Core
from bot.services.daily.cases import DailyCases
from bot.services.daily.practice import PracticeCases
from bot.services.match.saving import MatchSaver, load_match
from bot.store import markers, matches, players
from bot.store.database import Transaction


@dataclass(frozen=True, slots=True)
class PublicView:
    """All that the match's channel is shown."""

    match: MatchView
    channel_id: int
    message_id: int | None
    file: CaseFile | None
    """A race's only once it is over."""
    board: Board | None
    """Only a shared one."""
    verdict: Verdict | None


@dataclass(frozen=True, slots=True)
class WaysOut:
    match: MatchView
    may_leave: bool
    may_end: bool


class Matches:
    def __init__(
        self,
        core: Core,
        cases: DailyCases,
        practice: PracticeCases,
        saver: MatchSaver,
        may_post: Callable[[int, int, int], Awaitable[bool]],
    ) -> None:
        """`may_post` takes a server's id, a channel's and a user's."""
        self._db, self._now = core.db, core.now
        self._cases, self._practice = cases, practice
        self._saver, self._may_post = saver, may_post
        self._stories = load_stories()
        self._dealing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def open(self, player: Player, mode: Mode, weekday: int) -> MatchKey:
        """In the channel that the player is in."""
        assert player.guild_id and player.channel_id
        return await self._deal(player, mode, weekday, (player.guild_id, player.channel_id))

    async def another(self, player: Player, key: MatchKey) -> MatchKey:
        """The next for the same people. Whoever asks while that is in play joins it."""
        async with self._dealing.setdefault(key.id, asyncio.Lock()):
            async with self._db.reading() as db:
                last = await load_match(db, key.id)
                if player.guild_id != last.guild_id:
                    rules.require_seat(last, player)
                sequel = await matches.load(db, last.sequel) if last.sequel else None
            if not last.is_over:
                raise MatchRefusal(Reason.NOT_OVER)
            if player.guild_id is None:  # From a browser, which knows no server and no name.
                if not await self._may_post(last.guild_id, last.channel_id, player.id):
                    raise MatchRefusal(Reason.MAY_NOT_POST)
                name = last.seats[rules.require_seat(last, player)].name
                player = player._replace(guild_id=last.guild_id, name=name)
            if sequel and not sequel.is_over:
                await self.join(player, MatchKey(sequel.id))
                return MatchKey(sequel.id)
            where = (last.guild_id, last.channel_id)
            return await self._deal(player, last.mode, last.weekday, where, after=last.id)

    async def join(self, player: Player, key: MatchKey) -> None:
        async with self._db.transaction() as tx:
            match = await load_match(tx, key.id)
            await self._saver.save(tx, match, await self._joined(tx, match, player))

    async def go(self, player: Player, key: MatchKey) -> None:
        await self._change(key, lambda match, now: rules.go(match, player, now))

    async def leave(self, player: Player, key: MatchKey) -> None:
        await self._change(key, lambda match, now: rules.leave(match, player, now))

    async def end(self, player: Player, key: MatchKey, *, moderator: bool) -> None:
        await self._change(key, lambda it, now: rules.end(it, player, now, moderator=moderator))

    async def ways_out(self, player: Player, key: MatchKey, *, moderator: bool) -> WaysOut:
        async with self._db.reading() as db:
            match = await load_match(db, key.id)
        rules.require_server(match, player)
        seat = match.seat_of(player.id)
        may_leave = seat is not None and match.seats[seat].attendance is not Attendance.LEFT
        may_end = rules.is_in_charge(match, player, moderator=moderator)
        if match.is_over or not (may_leave or may_end):
            raise MatchRefusal(Reason.OVER if match.is_over else Reason.NOT_IN_CHARGE)
        return WaysOut(view_of(match, seat), may_leave, may_end)

    async def public_view(self, match_id: int) -> PublicView | None:
        async with self._db.reading() as db:
            match = await matches.load(db, match_id)
            message_id = await matches.message_of(db, match_id)
        if match is None:
            return None
        case = await self._cases.case(key := MatchKey(match_id))
        is_told = match.is_over and match.is_solved
        return PublicView(
            *(view_of(match), match.channel_id, message_id),
            file=case_file(key, case) if match.board or is_told else None,
            board=match.board,
            verdict=verdict_of(key, case, self._stories) if is_told else None,
        )

    async def forget(self, tx: Transaction, user_id: int) -> None:
        for match_id in await matches.of_player(tx, user_id):
            if match := await matches.load(tx, match_id):
                marker = await _marker(tx, match, user_id)
                await self._saver.save(tx, match, rules.erase(match, user_id, marker, self._now()))

    async def _change(self, key: MatchKey, rule: Callable[[Match, datetime], Match]) -> None:
        async with self._db.transaction() as tx:
            match = await load_match(tx, key.id)
            await self._saver.save(tx, match, rule(match, self._now()))

    async def _deal(
        self,
        player: Player,
        mode: Mode,
        weekday: int,
        where: tuple[int, int],
        after: int | None = None,
    ) -> MatchKey:
        code, case = await self._practice.reserve(player.id, weekday)
        async with self._db.transaction() as tx:
            match = Match(
                id=await matches.add(tx, *where),
                mode=mode,
                guild_id=where[0],
                channel_id=where[1],
                code=code,
                weekday=weekday,
                slots=len(case.puzzle.chips),
                penalty=rules.penalty_for(case.level),
                starter=player.id,
                phase=Phase.LOBBY,
            )
            if after:
                last = await load_match(tx, after)
                await self._saver.save(tx, last, last.but(sequel=match.id))
                match = match.but(seats=rules.invited_after(last))
            match = await self._joined(tx, rules.opened(match, self._now()), player)
            await self._saver.save(tx, None, match)
        return MatchKey(match.id)

    async def _joined(self, tx: Transaction, match: Match, player: Player) -> Match:
        """They get a board at once, which a link to the browser and typed commands go by."""
        match = rules.join(match, player, await _marker(tx, match, player.id))
        key, now = MatchKey(match.id), self._now()
        await players.add(tx, player.id)
        await players.add_member(tx, player)
        board = (await players.board_row(tx, player, key)).board or Board(opened=now, touched=now)
        await players.save_board(tx, player.id, key, board.but(touched=now))
        return match


async def _marker(tx: Transaction, match: Match, user_id: int) -> str:
    return await markers.of(tx, user_id, f"match {match.id}")
