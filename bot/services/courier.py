"""Delivers the outbox: in order within a lane, retrying what may pass, dropping what cannot."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any, TypeVar

import discord
from discord.utils import time_snowflake, utcnow

from bot.services.errands import Errand, Trip, may_pass
from bot.services.pacer import Pacer
from bot.store import outbox
from bot.store.database import Database, Transaction
from bot.store.outbox import Owed, Parcel

log = logging.getLogger(__name__)

E = TypeVar("E", bound=Errand)

_SHELF_LIFE = timedelta(days=30)
_CLOCK_SKEW = timedelta(minutes=1)
_LONGEST_PAUSE = 120
# Enough to fill the rate limit on a slow link; few enough that clicks do not queue for the store.
_BULK_LANES_AT_ONCE = 24


@dataclass(frozen=True, slots=True)
class _Handler:
    errand: type[Errand]
    run: Callable[[Any, Trip], Awaitable[None]]
    gave_up: Callable[[Transaction, Any, Exception], Awaitable[None]] | None


class Courier:
    def __init__(self, client: discord.Client, db: Database, pacer: Pacer) -> None:
        self._client = client
        self._db = db
        self.pacer = pacer
        self._handlers: dict[str, _Handler] = {}
        self._running: dict[str, asyncio.Task[None]] = {}
        self._refilled: set[str] = set()
        self._bulk_waiting: deque[str] = deque()
        self._bulk_running: set[str] = set()
        self._newest_id = 0
        self._closed = False

    def handle(
        self,
        errand: type[E],
        run: Callable[[E, Trip], Awaitable[None]],
        gave_up: Callable[[Transaction, E, Exception], Awaitable[None]] | None = None,
    ) -> None:
        """`run` may be repeated. `gave_up` shares the transaction that drops a refused errand."""
        self._handlers[errand.kind] = _Handler(errand, run, gave_up)

    async def owe(self, tx: Transaction, lane: str, *errands: Errand) -> None:
        """Add errands to a lane. They set out once the transaction has committed."""
        await self._add(tx, [(lane, errand) for errand in errands], False, utcnow() + _SHELF_LIFE)

    async def owe_in_bulk(
        self, tx: Transaction, errands: Iterable[tuple[str, Errand]], expires: datetime
    ) -> None:
        """As `owe`, for (lane, errand) pairs that give way to all other traffic."""
        await self._add(tx, list(errands), True, expires)

    async def resume(self) -> None:
        """Set out with whatever was still owed when the bot last stopped."""
        async with self._db.reading() as db:
            lanes = await outbox.lanes(db)
        for lane, bulk in lanes:
            self._set_out([lane], bulk)

    async def close(self) -> None:
        self._closed = True
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _add(
        self, tx: Transaction, errands: list[tuple[str, Errand]], bulk: bool, expires: datetime
    ) -> None:
        if not errands:
            return
        await outbox.add(
            tx, [Parcel(lane, e.kind, e.model_dump_json(), bulk, expires) for lane, e in errands]
        )
        lanes = dict.fromkeys(lane for lane, _ in errands)
        tx.after_commit.append(partial(self._set_out, lanes, bulk))

    def _set_out(self, lanes: Iterable[str], bulk: bool) -> None:
        if bulk:
            self._bulk_waiting.extend(lanes)
            self._admit_bulk()
        else:
            for lane in lanes:
                self._start(lane)

    def _admit_bulk(self) -> None:
        while self._bulk_waiting and len(self._bulk_running) < _BULK_LANES_AT_ONCE:
            lane = self._bulk_waiting.popleft()
            if lane not in self._running:
                self._bulk_running.add(lane)
            self._start(lane)

    def _make_room(self, lane: str) -> None:
        self._bulk_running.discard(lane)
        self._admit_bulk()

    def _start(self, lane: str) -> None:
        if lane in self._running:
            self._refilled.add(lane)
        elif not self._closed:
            self._running[lane] = asyncio.create_task(self._drain(lane), name=f"courier {lane}")

    async def _drain(self, lane: str) -> None:
        failures = 0
        try:
            while True:
                self._refilled.discard(lane)
                try:
                    async with self._db.transaction() as tx:
                        owed = await self._pick_up(tx, lane)
                    while owed:
                        owed = await self._deliver(lane, owed)
                        failures = 0
                    if lane not in self._refilled:
                        return
                except Exception as error:
                    pause = min(2**failures, _LONGEST_PAUSE)
                    failures += 1
                    if may_pass(error):
                        log.warning("Lane %s will try again in %d s: %r", lane, pause, error)
                    else:
                        log.exception("Lane %s will try again in %d s", lane, pause)
                    if failures > 2:  # one stuck channel must not hold up the others
                        self._make_room(lane)
                    await asyncio.sleep(pause)
        finally:
            del self._running[lane]
            self._make_room(lane)

    async def _pick_up(self, tx: Transaction, lane: str) -> Owed | None:
        """The lane's first errand that is still worth doing, marked as tried."""
        while (owed := await outbox.first(tx, lane)) and owed.expires <= utcnow():
            log.warning("Dropped %s in lane %s: it is too late for it", owed.kind, lane)
            await outbox.remove(tx, owed.id)
        if owed and owed.tried_after is None:
            after = max(self._newest_id, time_snowflake(utcnow() - _CLOCK_SKEW))
            await outbox.mark_tried(tx, owed.id, after)
        return owed

    async def _deliver(self, lane: str, owed: Owed) -> Owed | None:
        """Gives the next errand, picked up in the transaction that strikes this one off."""
        records = await self._try(lane, owed)
        async with self._db.transaction() as tx:
            await outbox.remove(tx, owed.id)
            for record in records:
                await record(tx)
            return await self._pick_up(tx, lane)

    async def _try(self, lane: str, owed: Owed) -> list[Callable[[Transaction], Awaitable[None]]]:
        """Run an errand, and give what is to be recorded of its success or its refusal."""
        handler = self._handlers[owed.kind]
        errand = handler.errand.model_validate_json(owed.payload)
        trip = Trip(self._client, self.pacer, owed)
        try:
            await handler.run(errand, trip)
        except Exception as error:
            if may_pass(error):
                raise
            if isinstance(error, discord.HTTPException):
                log.warning("Discord refused %s in lane %s: %s", owed.kind, lane, error)
            else:
                log.exception("Gave up on %s in lane %s", owed.kind, lane)
            gave_up, cause = handler.gave_up, error
            return [lambda tx: gave_up(tx, errand, cause)] if gave_up else []
        finally:
            self._newest_id = max(self._newest_id, trip.newest_id)
        return trip.records
