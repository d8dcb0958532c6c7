"""An open page: its requests answered in order, and changes from elsewhere sent unasked."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from typing import assert_never

import orjson
from aiohttp import WSMsgType, web
from pydantic import ValidationError

from bot.engine.daily.board import Board
from bot.engine.daily.calendar import number_at
from bot.engine.daily.keys import CaseKey, Daily, MatchKey, parse_key
from bot.engine.daily.views import BoardView, HintView
from bot.engine.match.refusals import MatchRefusal
from bot.engine.match.state import Match
from bot.render import web as render
from bot.render.web import Json
from bot.runtime.clock import Now
from bot.services.daily.boards import Boards
from bot.services.daily.loading import Snapshot, Waiting
from bot.services.daily.practice import PracticeCases
from bot.services.daily.queued_moves import QueuedMoves
from bot.services.daily.refusals import SignedOut
from bot.services.daily.sessions import Session, Sessions
from bot.services.daily.standings import Standings
from bot.services.match.matches import Matches
from bot.services.match.membership import Membership
from bot.web import protocol
from bot.web.request_limit import RequestLimit, TooFast

log = logging.getLogger(__name__)

_ARCHIVE_PAGE = 28
_BYTES_A_MOVE = 250
"""A request counts toward the limit by its size, which is known before it is read."""
_COST_OF_THOUGHT = 15
"""A hint or a walkthrough takes about as long as this many moves, or longer."""


@dataclass(frozen=True, slots=True)
class Services:
    now: Now
    boards: Boards
    moves: QueuedMoves
    practice: PracticeCases
    standings: Standings
    matches: Matches
    membership: Membership


class OpenPage:
    def __init__(
        self,
        socket: web.WebSocketResponse,
        session: Session,
        sessions: Sessions,
        services: Services,
        limit: RequestLimit,
    ) -> None:
        self._socket = socket
        self._session = session
        self._sessions = sessions
        self._services = services
        self._limit = limit
        self._shown: CaseKey | None = None
        # The newest state of that board and of its match. An answer takes these in place of its
        # own, which may be older, so the page never goes back in time.
        self._board: Board | None = None
        self._match: Match | None = None
        self._has_news = False
        self._turn = asyncio.Lock()
        self._tasks: set[asyncio.Task[object]] = set()

    async def run(self) -> None:
        with suppress(ConnectionError, SignedOut):
            async for frame in self._socket:
                if frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                    break
                async with self._turn:
                    await self._send(await self._answer(frame.data))
                    await self._send_news()
                await asyncio.sleep(0)  # Or frames that came together would be one long turn.

    def board_changed(self, key: CaseKey, board: Board) -> None:
        if key == self._shown:
            self._board = board
            self._note_news()

    def match_changed(self, match: Match) -> None:
        if MatchKey(match.id) == self._shown:
            self._match = match
            self._note_news()

    def _note_news(self) -> None:
        if not (self._has_news or self._turn.locked()):
            self._track_task(asyncio.create_task(self._push()))
        self._has_news = True

    def session_ended(self) -> None:
        """The page connects again, and so finds out whether the session was its own."""
        self._track_task(asyncio.create_task(self._socket.close()))

    def _track_task(self, task: asyncio.Task[object]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _push(self) -> None:
        with suppress(ConnectionError):
            async with self._turn:
                await self._send_news()

    async def _send_news(self) -> None:
        while self._shown and self._board and self._has_news:
            key, now = self._shown, self._services.now()
            try:
                news = render.board(await self._newest(key, Snapshot(self._board)), now)
            except Waiting as waiting:
                news = render.waiting(key, waiting.match, now)
            except MatchRefusal:  # They have left it, which the page learns by opening it again.
                self._shown, news = None, {"case": str(key)}
            await self._send(news)

    async def _send(self, message: Json) -> None:
        await self._socket.send_frame(orjson.dumps(message), WSMsgType.TEXT)

    async def _newest(self, key: CaseKey, snapshot: Snapshot) -> BoardView:
        if key == self._shown:
            self._board, self._match = self._board or snapshot.board, self._match or snapshot.match
            snapshot, self._has_news = Snapshot(self._board, self._match), False
        player = self._session.player
        if snapshot.match:
            self._services.membership.check(snapshot.match, player.id)
        else:
            player = player._replace(guild_id=self._session.home)
        return await self._services.boards.view_of(player, key, snapshot)

    async def _answer(self, text: str | bytes) -> Json:
        try:
            self._limit.spend(self._session.player.id, 1 + len(text) // _BYTES_A_MOVE)
            await self._sessions.check(self._session.secret)
            request = protocol.read(text)
            return {"id": request.id, **await self._do(request)}
        except SignedOut:
            raise
        except TooFast:
            refusal = {"refused": render.TOO_FAST, "retry": True}
        except ValidationError as error:
            refusal = {"refused": render.unreadable(protocol.fault(error)), "retry": False}
        except Exception as error:
            if (known := render.refusal(error, self._services.now())) is None:
                log.exception("A request from the browser board failed")
            refusal = known or render.APOLOGY
        return {"id": protocol.id_of(text), **refusal}

    async def _do(self, request: protocol.Request) -> Json:
        services, player = self._services, self._session.player
        match request:
            case protocol.Open():
                return await self._open(request)
            case protocol.Play():
                queue = [sent.queued() for sent in request.moves]
                played = await services.moves.play(player, request.key, queue)
                return render.board(await self._newest(request.key, played), services.now())
            case protocol.Hint():
                return await self._hint(request)
            case protocol.Walkthrough():
                self._limit.spend(player.id, _COST_OF_THOUGHT)
                _, hints = await services.boards.walkthrough(player, request.key)
                return render.walkthrough(hints)
            case protocol.Archive():
                today = number_at(services.now())
                last = min(request.last or today, today)
                numbers = range(last, max(0, last - _ARCHIVE_PAGE), -1)
                results = await services.standings.results_since(player.id, numbers[-1])
                return render.archive(numbers, results)
            case protocol.Practise():
                return {"case": str(await services.practice.deal(player.id, request.weekday))}
            case protocol.Lesson():
                return {"case": str((await services.boards.begin_lesson(player)).file.key)}
            case protocol.AboutMatch():
                if request.ask == "another":
                    return {"case": str(await services.matches.another(player, request.key))}
                await services.matches.go(player, request.key)
                return {}
            case _:
                assert_never(request)

    async def _open(self, request: protocol.Open) -> Json:
        boards, player, now = self._services.boards, self._session.player, self._services.now()
        key = parse_key(request.case) if request.case else Daily(number_at(now))
        if key != self._shown:  # It may have to be made first.
            self._limit.spend(player.id, _COST_OF_THOUGHT)
            await boards.puzzle(key, player.id)
        self._shown, self._board, self._match, self._has_news = key, None, None, False
        try:
            board, match = await boards.snapshot(player, key)
            if match:
                await self._services.membership.check_first(match, player.id)
            if not request.again and (match is None or match.has_begun):
                board = (await boards.open(player, key)).board
            return render.opened(await self._newest(key, Snapshot(board, match)), now)
        except Waiting as waiting:
            return render.waiting(key, waiting.match, now)
        except MatchRefusal:
            self._shown = None
            raise

    async def _hint(self, request: protocol.Hint) -> Json:
        boards, player, key = self._services.boards, self._session.player, request.key
        self._limit.spend(player.id, _COST_OF_THOUGHT)
        found = await boards.hint(player, key, request.depth, request.locked, agreed=request.agreed)
        told = render.hint(found) if isinstance(found, HintView) else {"depth": 0, "steps": []}
        view = await self._newest(key, await boards.snapshot(player, key))
        return render.board(view, self._services.now()) | told
