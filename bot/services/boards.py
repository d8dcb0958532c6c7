"""Playing a board: load, step and save in one transaction, so that no move is lost or doubled."""

import asyncio
from dataclasses import dataclass
from functools import lru_cache

from discord.utils import utcnow

from bot.engine.daily import hints
from bot.engine.daily.board import Board, case_meant
from bot.engine.daily.calendar import number_at
from bot.engine.daily.keys import CaseKey, Daily, Teaching
from bot.engine.daily.moves import DEEPEST_HINT, Look, Move, Outcome, TakeHint, step
from bot.engine.daily.puzzle import Puzzle
from bot.engine.daily.records import result_of
from bot.engine.daily.views import BoardView, Display, HintView, board_view
from bot.errors import AlibiError
from bot.services.almanac import Almanac
from bot.services.core import Core
from bot.store import players, results
from bot.store.database import Transaction
from bot.store.players import Player

_walkthrough = lru_cache(maxsize=16)(hints.walkthrough)


@dataclass(frozen=True, slots=True)
class Crossroads:
    """A typed command that could be meant for either of two cases."""

    last: BoardView
    today: BoardView


class Boards:
    def __init__(self, core: Core, almanac: Almanac) -> None:
        self._db = core.db
        self._almanac = almanac

    async def play(
        self, player: Player, key: CaseKey, move: Move
    ) -> tuple[BoardView, Outcome | None]:
        case = await self._almanac.case(key)
        async with self._db.transaction() as tx:
            desk = await players.desk(tx, player, key)
            if not desk.is_current:
                await players.set_current(tx, player.id, key)
            if not desk.is_known_here:
                await _welcome(tx, player)
            before = desk.board or await _fresh_board(tx, player, key)
            board, outcome = step(case, before, move, utcnow())
            if board != desk.board:
                await players.save_board(tx, player.id, key, board)
            if board.solved and not before.solved and isinstance(key, Daily):
                await results.add(tx, player.id, result_of(key.number, board))
        return board_view(key, case, board, desk.display), outcome

    async def open(self, player: Player, key: CaseKey) -> BoardView:
        view, _ = await self.play(player, key, Look())
        return view

    async def peek(self, player: Player, key: CaseKey) -> BoardView:
        """The board as it stands, without opening it or starting its clock."""
        case = await self._almanac.case(key)
        async with self._db.reading() as db:
            desk = await players.desk(db, player, key)
        now = utcnow()
        return board_view(key, case, desk.board or Board(opened=now, touched=now), desk.display)

    async def puzzle(self, key: CaseKey) -> Puzzle:
        return (await self._almanac.case(key)).puzzle

    async def solved(self, player: Player, key: CaseKey) -> BoardView:
        """For a victory card's buttons, which outlive an erased or restarted board."""
        view = await self.peek(player, key)
        if not view.board.solved:
            raise AlibiError("That is for a case that you have solved. `/board` opens yours.")
        return view

    async def walkthrough(
        self, player: Player, key: CaseKey
    ) -> tuple[BoardView, tuple[hints.Hint, ...]]:
        view = await self.solved(player, key)
        return view, await asyncio.to_thread(_walkthrough, view.file.puzzle)

    async def meant(self, player: Player) -> CaseKey | Crossroads:
        """The case that a typed command acts on."""
        now = utcnow()
        today = Daily(number_at(now))
        async with self._db.reading() as db:
            last = await players.last_board(db, player.id)
        if last is None:
            return today
        return case_meant(*last, today, now) or Crossroads(
            await self.peek(player, last[0]), await self.peek(player, today)
        )

    async def hint(
        self, player: Player, key: CaseKey, at_most: int = DEEPEST_HINT
    ) -> HintView | BoardView:
        """The next hint, or the board itself when it is solved."""
        view = await self.peek(player, key)
        if view.board.solved:
            return view
        hint, wrong_mark = await asyncio.to_thread(_think, view.file.puzzle, view.board)
        view, _ = await self.play(player, key, TakeHint(hint.chip, at_most))
        if view.board.solved:
            return view
        return HintView(view, min(view.board.hint_depth, at_most), hint, wrong_mark)

    async def begin_lesson(self, player: Player) -> BoardView:
        """The teaching case, from the start if it has been solved before."""
        async with self._db.transaction() as tx:
            desk = await players.desk(tx, player, Teaching())
            if desk.board and desk.board.solved:
                await players.delete_board(tx, player.id, Teaching())
        return await self.open(player, Teaching())

    async def display_of(self, player: Player) -> Display:
        async with self._db.reading() as db:
            return await players.display_of(db, player.id)

    async def set_display(self, player: Player, display: Display) -> None:
        async with self._db.transaction() as tx:
            await players.set_display(tx, player.id, display)


async def _welcome(tx: Transaction, player: Player) -> None:
    assert player.guild_id is not None
    await players.add_member(tx, player)
    await results.credit_server(tx, player.guild_id, player.id, number_at(utcnow()))


async def _fresh_board(tx: Transaction, player: Player, key: CaseKey) -> Board:
    replay = isinstance(key, Daily) and await players.has_marker(tx, player.id, key.number)
    now = utcnow()
    return Board(opened=now, touched=now, replay=replay)


def _think(puzzle: Puzzle, board: Board) -> tuple[hints.Hint, hints.Hint | None]:
    wrong_mark = hints.refute(puzzle, board.locked, sorted(board.staged)) if board.staged else None
    return hints.next_hint(puzzle, board.locked), wrong_mark
