"""Playing a board: load, step and save in one transaction, so that no move is lost or doubled."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from bot.content.motives import load_stories
from bot.engine.daily import hints
from bot.engine.daily.board import Board
from bot.engine.daily.calendar import number_at
from bot.engine.daily.case import DailyCase
from bot.engine.daily.case_meant import Meant, case_meant, is_in_play
from bot.engine.daily.keys import CaseKey, Daily, MatchKey, Practice, Teaching
from bot.engine.daily.moves import DEEPEST_HINT, Look, Move, Outcome, TakeHint, step
from bot.engine.daily.player import Player
from bot.engine.daily.puzzle import Puzzle
from bot.engine.daily.records import result_of
from bot.engine.daily.views import BoardView, Display, HintView, case_file, verdict_of
from bot.engine.match.boards import after_move, board_of, own_part
from bot.engine.match.refusals import MatchRefusal, Reason
from bot.engine.match.rules import require_seat
from bot.engine.match.views import view_of
from bot.engine.typed.daily_names import Unclear, find_move
from bot.runtime.core import Core
from bot.services.daily.cases import DailyCases
from bot.services.daily.loading import (
    Loaded,
    Snapshot,
    Waiting,
    load_board,
    match_meant,
    read_board,
)
from bot.services.daily.open_pages import OpenPages
from bot.services.daily.post_edits import PostEdits
from bot.services.daily.refusals import HintNotAgreed, NotSolved, StaleHint
from bot.services.daily.standings import standing_of
from bot.services.match.saving import MatchSaver
from bot.store import players, practice_boards, results
from bot.store.database import Transaction

_walkthrough = lru_cache(maxsize=16)(hints.walkthrough)


@dataclass(frozen=True, slots=True)
class Crossroads:
    """A typed command that could be meant for either of two cases."""

    last: BoardView
    today: BoardView


class Boards:
    def __init__(
        self,
        core: Core,
        cases: DailyCases,
        open_pages: OpenPages,
        posts: PostEdits,
        matches: MatchSaver,
        link: Callable[[int, CaseKey], str] | None,
    ) -> None:
        self._db, self._now = core.db, core.now
        self._open_pages, self._link = open_pages, link
        self._posts = posts
        self._cases, self._matches = cases, matches
        self._stories = load_stories()

    async def play(
        self, player: Player, key: CaseKey, move: Move
    ) -> tuple[BoardView, Outcome | None]:
        case = await self._cases.case(key, player.id)
        if isinstance(move, Look) and (view := await self._look_again(player, key, case)):
            return view, None
        async with self._db.transaction() as tx:
            now = self._now()
            loaded = await load_board(tx, player, key, now)
            if isinstance(move, TakeHint) and not loaded.row.board:  # erased as it was worked out
                raise StaleHint
            board, outcome = step(case, loaded.board, move, now)
            saved = await self.save(tx, player, loaded, case, board)
        return await self._view(player, key, case, saved, loaded.row.display), outcome

    async def _look_again(self, player: Player, key: CaseKey, case: DailyCase) -> BoardView | None:
        """The board that they last had open. Only the time changes, so it waits for no write."""

        async def touch(tx: Transaction) -> None:
            if stored := (await players.board_row(tx, player, key)).board:
                touched, _ = step(case, stored, Look(), self._now())
                await players.save_board(tx, player.id, key, touched)

        if isinstance(key, MatchKey):
            view = await self.peek(player, key)
            return view if view.match and view.match.is_over else None
        async with self._db.reading() as db:
            row = await players.board_row(db, player, key)
        if not (row.board and row.is_current and row.is_known_here):
            return None
        if not row.board.solved:
            self._db.in_background(touch)
        board, _ = step(case, row.board, Look(), self._now())
        return await self._view(player, key, case, Snapshot(board), row.display)

    async def save(
        self, tx: Transaction, player: Player, loaded: Loaded, case: DailyCase, board: Board
    ) -> Snapshot:
        """`loaded` is what `load_board` gave, in the same transaction."""
        key, row, match = loaded.key, loaded.row, loaded.match
        # Typed commands mean a match only in its channel, so it is never the current board.
        if not (row.is_current or match):
            await players.set_current(tx, player.id, key)
        if not row.is_known_here:
            await players.add_member(tx, player)
            await self._posts.player_changed(tx, player.id, number_at(self._now()))
        if match and not loaded.board.solved:
            match = after_move(match, require_seat(match, player), case.puzzle, board)
            await self._matches.save(tx, loaded.match, match)
        stored = own_part(match, board, loaded.opened) if match else board
        if stored != row.board:
            await players.save_board(tx, player.id, key, stored)
            if board.solved and isinstance(key, Daily):
                await results.add(tx, player.id, result := result_of(key.number, board))
                if result.ranked:
                    await self._posts.player_changed(tx, player.id, key.number)
            if row.board is None and isinstance(key, Practice):
                await practice_boards.drop_oldest(tx, player.id)
            tx.after_commit.append(partial(self._open_pages.board_changed, player.id, key, board))
        return Snapshot(board, match)

    async def open(self, player: Player, key: CaseKey) -> BoardView:
        view, _ = await self.play(player, key, Look())
        return view

    async def peek(self, player: Player, key: CaseKey) -> BoardView:
        """The board as it stands, without opening it or starting its clock."""
        case = await self._cases.case(key, player.id)
        async with self._db.reading() as db:
            row, snapshot = await read_board(db, player, key, self._now())
        return await self._view(player, key, case, snapshot, row.display)

    async def snapshot(self, player: Player, key: CaseKey) -> Snapshot:
        """As `peek`, for a page that goes on to hear of changes and calls `view_of`."""
        async with self._db.reading() as db:
            return (await read_board(db, player, key, self._now()))[1]

    async def view_of(self, player: Player, key: CaseKey, snapshot: Snapshot) -> BoardView:
        """For a front end that draws the board in its own way, and needs no link."""
        case = await self._cases.case(key)
        return await self._view(player, key, case, snapshot, Display.EMOJI, linked=False)

    async def puzzle(self, key: CaseKey, asker: int | None = None) -> Puzzle:
        return (await self._cases.case(key, asker)).puzzle

    async def solved(self, player: Player, key: CaseKey) -> BoardView:
        """For a victory card's buttons, which outlive an erased or restarted board."""
        view = await self.peek(player, key)
        if not view.board.solved:
            raise NotSolved
        return view

    async def set_shared(self, player: Player, key: CaseKey, channel_id: int, shared: bool) -> bool:
        """Whether that is a change: of two presses of Share, only one is told so."""
        async with self._db.transaction() as tx:
            board = (await players.board_row(tx, player, key)).board
            if board is None or (channel_id in board.shared_in) == shared:
                return False
            board = board.but(shared_in=board.shared_in ^ {channel_id})
            await players.save_board(tx, player.id, key, board)
        return True

    async def walkthrough(
        self, player: Player, key: CaseKey
    ) -> tuple[BoardView, tuple[hints.Hint, ...]]:
        view = await self.solved(player, key)
        return view, await asyncio.to_thread(_walkthrough, view.file.puzzle)

    async def current(self, player: Player) -> CaseKey:
        """The board that the player is in the middle of, or else today's."""
        now = self._now()
        async with self._db.reading() as db:
            last = await players.last_board(db, player.id)
            if (match := await match_meant(db, player, last, now)) and not match.is_over:
                return MatchKey(match.id)
        today = Daily(number_at(now))
        return last[0] if last and is_in_play(last[1], now) else today

    async def meant(
        self, player: Player, typed: tuple[str, str] | None = None
    ) -> CaseKey | Crossroads:
        """The case that a typed chip and room are meant for or, without them, a hint."""
        now = self._now()
        today = Daily(number_at(now))
        async with self._db.reading() as db:
            last = await players.last_board(db, player.id)
            if match := await match_meant(db, player, last, now):
                return MatchKey(match.id)
            todays = (await players.board_row(db, player, today)).board
        if last is None or last[0] == today:
            return today
        key, board = last
        match case_meant(
            board,
            now,
            today_is_opened=todays is not None,
            fits_last=await self._fits(key, typed),
            fits_today=await self._fits(today, typed),
        ):
            case Meant.LAST:
                return key
            case Meant.TODAY:
                return today
            case Meant.EITHER:
                return Crossroads(await self.peek(player, key), await self.peek(player, today))

    async def hint(
        self,
        player: Player,
        key: CaseKey,
        at_most: int = DEEPEST_HINT,
        locked: int | None = None,
        *,
        agreed: bool = False,
    ) -> HintView | BoardView:
        """The next hint, or the solved board. `locked` is for going deeper into an earlier hint."""
        view = await self.peek(player, key)
        # Others keep locking on a shared board, where `agreed` guards against buying a new hint.
        is_shared = view.match is not None and not view.match.is_race
        if not is_shared and locked not in (None, len(view.board.locked)):
            raise StaleHint
        view = await self.open(player, key)
        if view.board.solved:
            return view
        if view.match and view.match.is_over:
            raise MatchRefusal(Reason.OVER)
        hint, wrong_mark = await asyncio.to_thread(_think, view.file.puzzle, view.board)
        if is_shared and not agreed and hint.chip not in view.board.hinted:
            raise HintNotAgreed
        refuted = (wrong_mark.chip, wrong_mark.room) if wrong_mark else None
        view, locked_meanwhile = await self.play(player, key, TakeHint(hint.chip, at_most, refuted))
        if view.board.solved:
            return view
        if locked_meanwhile:
            raise StaleHint
        return HintView(view, min(view.board.hint_depth, at_most), hint, wrong_mark)

    async def begin_lesson(self, player: Player) -> BoardView:
        """The teaching case, from the start if it has been solved before."""
        async with self._db.transaction() as tx:
            if (await load_board(tx, player, Teaching(), self._now())).board.solved:
                await players.delete_board(tx, player.id, Teaching())
        return await self.open(player, Teaching())

    async def display_of(self, player: Player) -> Display:
        async with self._db.reading() as db:
            return await players.display_of(db, player.id)

    async def set_display(self, player: Player, display: Display) -> None:
        async with self._db.transaction() as tx:
            await players.set_display(tx, player.id, display)

    async def _fits(self, key: CaseKey, typed: tuple[str, str] | None) -> bool:
        case = await self._cases.case(key)
        return typed is None or not isinstance(find_move(case.puzzle, *typed, case.emoji), Unclear)

    async def _view(
        self,
        player: Player,
        key: CaseKey,
        case: DailyCase,
        snapshot: Snapshot,
        display: Display,
        *,
        linked: bool = True,
    ) -> BoardView:
        """Every view is made here, so here a match keeps its case from whoever may not see it."""
        (board, match), seen = snapshot, None
        link = self._link(player.id, key) if self._link and linked else None
        if match:
            seen = view_of(match, seat := require_seat(match, player))
            if not match.has_begun:
                raise Waiting(Reason.OVER if match.is_over else Reason.NOT_BEGUN, seen, link)
            board = board_of(match, seat, board)
        file = case_file(key, case)
        if not board.solved:
            return BoardView(file, board, display, None, link=link, match=seen)
        board = board.but(locked=case.solution)  # which a solved board does not store
        verdict = None if match and not match.is_over else verdict_of(key, case, self._stories)
        if match:
            return BoardView(file, board, display, verdict, link=link, match=seen)
        async with self._db.scanning() as db:
            standing = await standing_of(db, player, key, number_at(self._now()))
        return BoardView(file, board, display, verdict, standing, link)


def _think(puzzle: Puzzle, board: Board) -> tuple[hints.Hint, hints.Hint | None]:
    hint, known = hints.next_hint(puzzle, board.locked), board.crossed | board.missed
    marks = board.marks_to_check(hint.chip)
    wrong_mark = hints.refute(puzzle, board.locked, marks) if marks else None
    return hints.without_known(hint, known), wrong_mark and hints.without_known(wrong_mark, known)
