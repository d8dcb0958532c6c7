"""Playing a board: load, step and save in one transaction, so that no move is lost or doubled."""

import asyncio
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from bot.engine.daily import hints
from bot.engine.daily.board import Board, case_meant
from bot.engine.daily.calendar import number_at
from bot.engine.daily.case import DailyCase
from bot.engine.daily.keys import CaseKey, Daily, Teaching
from bot.engine.daily.moves import DEEPEST_HINT, Look, Move, Outcome, TakeHint, step
from bot.engine.daily.player import Player
from bot.engine.daily.puzzle import Puzzle
from bot.engine.daily.records import result_of
from bot.engine.daily.views import BoardView, Display, HintView, board_view
from bot.runtime.core import Core
from bot.services.daily.cases import DailyCases
from bot.services.daily.refusals import NotSolved, StaleHint
from bot.store import players, results
from bot.store.database import Transaction

_walkthrough = lru_cache(maxsize=16)(hints.walkthrough)


@dataclass(frozen=True, slots=True)
class Crossroads:
    """A typed command that could be meant for either of two cases."""

    last: BoardView
    today: BoardView


class Boards:
    def __init__(self, core: Core, cases: DailyCases) -> None:
        self._db, self._now = core.db, core.now
        self._cases = cases

    async def play(
        self, player: Player, key: CaseKey, move: Move
    ) -> tuple[BoardView, Outcome | None]:
        case = await self._cases.case(key)
        if isinstance(move, Look) and (view := await self._look_again(player, key, case)):
            return view, None
        async with self._db.transaction() as tx:
            return await self._save_move(tx, player, key, case, move)

    async def _look_again(self, player: Player, key: CaseKey, case: DailyCase) -> BoardView | None:
        """The board that they last had open. Only the time changes, so it waits for no write."""
        async with self._db.reading() as db:
            row = await players.board_row(db, player, key)
        if not (row.board and row.is_current and row.is_known_here):
            return None
        self._db.in_background(lambda tx: self._save_move(tx, player, key, case, Look()))
        board, _ = step(case, row.board, Look(), self._now())
        return board_view(key, case, board, row.display)

    async def _save_move(
        self, tx: Transaction, player: Player, key: CaseKey, case: DailyCase, move: Move
    ) -> tuple[BoardView, Outcome | None]:
        now = self._now()
        row = await players.board_row(tx, player, key)
        if not row.is_current:
            await players.set_current(tx, player.id, key)
        if not row.is_known_here:
            await _welcome(tx, player, now)
        before = row.board or await _fresh_board(tx, player, key, now)
        board, outcome = step(case, before, move, now)
        if board != row.board:
            await players.save_board(tx, player.id, key, board)
        if board.solved and not before.solved and isinstance(key, Daily):
            await results.add(tx, player.id, result_of(key.number, board))
        return board_view(key, case, board, row.display), outcome

    async def open(self, player: Player, key: CaseKey) -> BoardView:
        view, _ = await self.play(player, key, Look())
        return view

    async def peek(self, player: Player, key: CaseKey) -> BoardView:
        """The board as it stands, without opening it or starting its clock."""
        case = await self._cases.case(key)
        async with self._db.reading() as db:
            row = await players.board_row(db, player, key)
        now = self._now()
        return board_view(key, case, row.board or Board(opened=now, touched=now), row.display)

    async def puzzle(self, key: CaseKey) -> Puzzle:
        return (await self._cases.case(key)).puzzle

    async def solved(self, player: Player, key: CaseKey) -> BoardView:
        """For a victory card's buttons, which outlive an erased or restarted board."""
        view = await self.peek(player, key)
        if not view.board.solved:
            raise NotSolved
        return view

    async def walkthrough(
        self, player: Player, key: CaseKey
    ) -> tuple[BoardView, tuple[hints.Hint, ...]]:
        view = await self.solved(player, key)
        return view, await asyncio.to_thread(_walkthrough, view.file.puzzle)

    async def meant(self, player: Player) -> CaseKey | Crossroads:
        """The case that a typed command acts on."""
        now = self._now()
        today = Daily(number_at(now))
        async with self._db.reading() as db:
            last = await players.last_board(db, player.id)
        if last is None:
            return today
        return case_meant(*last, today, now) or Crossroads(
            await self.peek(player, last[0]), await self.peek(player, today)
        )

    async def hint(
        self, player: Player, key: CaseKey, at_most: int = DEEPEST_HINT, locked: int | None = None
    ) -> HintView | BoardView:
        """The next hint, or the solved board. `locked` is for going deeper into an earlier hint."""
        view = await self.peek(player, key)
        if locked not in (None, len(view.board.locked)):  # That would buy a new one.
            raise StaleHint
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
            row = await players.board_row(tx, player, Teaching())
            if row.board and row.board.solved:
                await players.delete_board(tx, player.id, Teaching())
        return await self.open(player, Teaching())

    async def display_of(self, player: Player) -> Display:
        async with self._db.reading() as db:
            return await players.display_of(db, player.id)

    async def set_display(self, player: Player, display: Display) -> None:
        async with self._db.transaction() as tx:
            await players.set_display(tx, player.id, display)


async def _welcome(tx: Transaction, player: Player, now: datetime) -> None:
    assert player.guild_id is not None
    await players.add_member(tx, player)
    await results.credit_server(tx, player.guild_id, player.id, number_at(now))


async def _fresh_board(tx: Transaction, player: Player, key: CaseKey, now: datetime) -> Board:
    replay = isinstance(key, Daily) and await players.has_marker(tx, player.id, key.number)
    return Board(opened=now, touched=now, replay=replay)


def _think(puzzle: Puzzle, board: Board) -> tuple[hints.Hint, hints.Hint | None]:
    wrong_mark = hints.refute(puzzle, board.locked, sorted(board.staged)) if board.staged else None
    return hints.next_hint(puzzle, board.locked), wrong_mark
