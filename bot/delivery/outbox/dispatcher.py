"""Delivers the outbox: in order within a lane, retrying what may pass, dropping what cannot."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextvars import copy_context
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any, TypeVar

import discord

from bot.delivery.discord_time import id_before
from bot.delivery.outbox.job import Attempt, Edit, Job, is_transient
from bot.delivery.outbox.old_edits import OldEdits
from bot.delivery.rate_limit import as_bulk
from bot.runtime.clock import Now
from bot.store import outbox, set_aside
from bot.store.database import Database, Transaction
from bot.store.outbox import Backlog, JobRow, Priority

log = logging.getLogger(__name__)

E = TypeVar("E", bound=Job)

_SHELF_LIFE = timedelta(days=30)
_LONGEST_PAUSE = 120
_STALLED_AFTER = 60  # seconds on one job
# Enough to fill the rate limit on a slow link; few enough that clicks do not queue for the store.
# Idle work starts only once bulk work has all but ended, and leaves room for more to begin.
_LANES_AT_ONCE = {Priority.BULK: 24, Priority.IDLE: 6}


@dataclass(frozen=True, slots=True)
class _Handler:
    job: type[Job]
    run: Callable[[Any, Attempt], Awaitable[None]]
    gave_up: Callable[[Transaction, Any, Exception], Awaitable[None]] | None


class Dispatcher:
    def __init__(self, client: discord.Client, db: Database, now: Now) -> None:
        self.client = client
        self._db, self._now = db, now
        self._handlers: dict[str, _Handler] = {}
        self._old_edits = OldEdits(now)
        self.when_emptied: list[Callable[[Transaction, Backlog], Awaitable[None]]] = []
        """Called in the transaction that strikes off a lane's last job."""
        self._running: dict[str, asyncio.Task[None]] = {}
        self._job_began: dict[str, float] = {}
        self._left_over: set[str] = set()
        self._refilled: set[str] = set()
        self._waiting = {Priority.BULK: deque[str](), Priority.IDLE: deque[str]()}
        self._resting: dict[str, asyncio.TimerHandle] = {}
        self._bulk_running: set[str] = set()
        self._newest_id = 0
        self._context = copy_context()  # so that a lane inherits nothing from whoever fills it
        self._closed = False
        self.token_rejected = asyncio.Event()

    def handle(
        self,
        job: type[E],
        run: Callable[[E, Attempt], Awaitable[None]],
        gave_up: Callable[[Transaction, E, Exception], Awaitable[None]] | None = None,
    ) -> None:
        """`run` may be repeated. `gave_up` shares the transaction that drops a refused job."""
        self._handlers[job.kind] = _Handler(job, run, gave_up)

    async def queue(self, tx: Transaction, lane: str, *jobs: Job) -> None:
        """Add jobs to a lane. They start once the transaction has committed."""
        expires = self._now() + _SHELF_LIFE
        await self.queue_many(tx, [(lane, job) for job in jobs], expires, bulk=False)

    async def queue_many(
        self, tx: Transaction, jobs: Sequence[tuple[str, Job]], expires: datetime, *, bulk: bool
    ) -> None:
        """Takes (lane, job) pairs. In bulk, they give way to all other traffic."""
        await self._add(tx, jobs, expires, Priority.BULK if bulk else Priority.URGENT)

    async def queue_edit(self, tx: Transaction, lane: str, edit: Edit) -> None:
        """Unless one is still waiting there. Give each message a lane for its edits alone."""
        if not await outbox.has_untried(tx, lane):
            await self._add(tx, [(lane, edit)], self._now() + _SHELF_LIFE, edit.priority)

    async def _add(
        self,
        tx: Transaction,
        jobs: Sequence[tuple[str, Job]],
        expires: datetime,
        priority: Priority,
    ) -> None:
        if not jobs:
            return
        rows = [(lane, job.kind, job.model_dump_json()) for lane, job in jobs]
        await outbox.add(tx, rows, priority, expires)
        lanes = dict.fromkeys(lane for lane, _ in jobs)
        tx.after_commit.append(
            partial(self._context.copy().run, self._start_lanes, lanes, priority)
        )

    async def resume(self) -> None:
        """Start on whatever was still owed when the bot last stopped."""
        async with self._db.reading() as db:
            lanes = await outbox.lanes(db)
        for lane, priority in sorted(lanes, key=lambda each: each[1]):
            if lane not in self._running:
                self._left_over.add(lane)
            self._start_lanes([lane], priority)

    async def is_deleted(self, channel_id: int, message_id: int) -> bool:
        """If Discord will not say, the message is taken to stand."""
        try:
            await self.client.get_partial_messageable(channel_id).fetch_message(message_id)
        except Exception as error:
            if not (is_transient(error) or isinstance(error, discord.HTTPException)):
                raise
            return isinstance(error, discord.NotFound)
        return False

    @property
    def stalled_lanes(self) -> int:
        long_ago = asyncio.get_running_loop().time() - _STALLED_AFTER
        return sum(began < long_ago for began in self._job_began.values())

    async def close(self) -> None:
        self._closed = True
        for timer in self._resting.values():
            timer.cancel()
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _start_lanes(self, lanes: Iterable[str], priority: Priority) -> None:
        if priority is Priority.URGENT:
            for lane in lanes:
                self._start(lane)
        else:
            self._waiting[priority].extend(lanes)
            self._admit_bulk()

    def _admit_bulk(self) -> None:
        for priority, waiting in self._waiting.items():
            while waiting and len(self._bulk_running) < _LANES_AT_ONCE[priority]:
                lane = waiting.popleft()
                if lane not in self._running and lane not in self._resting:
                    self._bulk_running.add(lane)
                self._start(lane)

    def _rest(self, lane: str, edit: type[Edit]) -> None:
        def wake() -> None:
            del self._resting[lane]
            self._start_lanes([lane], edit.priority)

        self._resting[lane] = asyncio.get_running_loop().call_later(edit.spacing, wake)

    def _make_room(self, lane: str) -> None:
        self._bulk_running.discard(lane)
        self._admit_bulk()

    def _start(self, lane: str) -> None:
        if lane in self._running:
            self._refilled.add(lane)
        elif not self._closed and lane not in self._resting:
            self._running[lane] = asyncio.create_task(self._drain(lane), name=f"outbox {lane}")

    async def _drain(self, lane: str) -> None:
        failures, loop = 0, asyncio.get_running_loop()
        # What was owed before this start has waited for nobody knows how long.
        backlog = Backlog(lane, self._now() - _SHELF_LIFE * (lane in self._left_over))
        self._left_over.discard(lane)
        self._job_began[lane] = loop.time()
        try:
            while True:
                self._refilled.discard(lane)
                try:
                    async with self._db.transaction() as tx:
                        row = await self._pick_up(tx, backlog, failing=failures > 0)
                    while row:
                        row = await self._deliver(backlog, row)
                        failures, self._job_began[lane] = 0, loop.time()
                    if lane in self._resting or lane not in self._refilled:
                        return
                    backlog = Backlog(lane, self._now())
                except Exception as error:
                    if isinstance(error, discord.HTTPException) and error.status == 401:
                        self._stop_for_good()
                        return
                    pause = min(2**failures, _LONGEST_PAUSE)
                    failures += 1
                    if is_transient(error):
                        log.warning("Lane %s will try again in %d s: %r", lane, pause, error)
                    else:
                        log.exception("Lane %s will try again in %d s", lane, pause)
                    if failures > 2:  # one stuck channel must not hold up the others
                        self._make_room(lane)
                    await asyncio.sleep(pause)
        finally:
            del self._running[lane], self._job_began[lane]
            self._make_room(lane)

    def _stop_for_good(self) -> None:
        """Discord bans an address that keeps using a dead token. The jobs wait for a new one."""
        if not self.token_rejected.is_set():
            log.error("Discord no longer accepts the token, so nothing more is sent")
        self._closed = True
        self.token_rejected.set()

    async def _pick_up(
        self, tx: Transaction, backlog: Backlog, *, failing: bool = False
    ) -> JobRow | None:
        """The lane's first job that is still worth doing, marked as tried."""
        while row := await outbox.first(tx, backlog.lane, self._now()):
            # However long the bot was down, a game's message gets one try.
            if not (row.expired and (row.bulk or failing)):
                if row.tried_after is None:
                    after = max(self._newest_id, id_before(self._now()))
                    await outbox.mark_tried(tx, row.id, after)
                return row
            log.warning("Dropped %s in lane %s: it is too late for it", row.kind, backlog.lane)
            await outbox.remove(tx, row.id)
            backlog.dropped = True
        for callback in self.when_emptied:
            await callback(tx, backlog)
        return None

    async def _deliver(self, backlog: Backlog, row: JobRow) -> JobRow | None:
        """Gives the next job, picked up in the transaction that strikes this one off."""
        try:
            records = await self._try(backlog, row)
            async with self._db.transaction() as tx:
                await outbox.remove(tx, row.id)
                for record in records:
                    await record(tx)
                if issubclass(job := self._handlers[row.kind].job, Edit):
                    tx.after_commit.append(
                        partial(self._context.copy().run, self._rest, backlog.lane, job)
                    )
                    return None
                return await self._pick_up(tx, backlog)
        except Exception as error:
            if is_transient(error):
                raise
            backlog.dropped = True
            async with self._db.transaction() as tx:
                await set_aside.move(tx, "outbox", error, id=row.id)
                return await self._pick_up(tx, backlog)

    async def _try(
        self, backlog: Backlog, row: JobRow
    ) -> list[Callable[[Transaction], Awaitable[None]]]:
        """Run a job, and give what is to be recorded of its success or its refusal."""
        handler = self._handlers[row.kind]
        job = handler.job.model_validate_json(row.payload)
        attempt = Attempt(self.client, self._old_edits, row)
        try:
            with as_bulk(row.bulk):
                await handler.run(job, attempt)
        except Exception as error:
            if is_transient(error):
                raise
            if isinstance(error, discord.HTTPException):
                log.warning("Discord refused %s in lane %s: %s", row.kind, backlog.lane, error)
            else:
                log.exception("Gave up on %s in lane %s", row.kind, backlog.lane)
            backlog.dropped = True
            gave_up, cause = handler.gave_up, error
            return [lambda tx: gave_up(tx, job, cause)] if gave_up else []
        finally:
            self._newest_id = max(self._newest_id, attempt.newest_id)
        return attempt.records
