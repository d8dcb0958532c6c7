"""simcord, fitted to Alibi. The demo and the tests both run the bot in this."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Coroutine, Mapping
from contextlib import AbstractContextManager, asynccontextmanager
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar
from unittest.mock import patch

import discord
import simcord
from simcord import _dpy_internals, _runtime, _settlement
from simcord.http.client import FakeHTTPClient

from bot.app import Alibi
from bot.demo.patches import virtual_time
from bot.demo.thread_members import ThreadMembers

log = logging.getLogger(__name__)
T = TypeVar("T")

# What Discord grants an app in a DM, or in a server that it is not a member of.
GUEST_PERMISSIONS = discord.Permissions(embed_links=True, attach_files=True, mention_everyone=True)

_SHORT_SLEEP = 2.0
_LONGEST_PAUSE = 30.0
_INSTANT = 0.001


class Simulator(simcord.Env):
    """A simulated Discord whose clock moves only when told to, and whose bot can be stopped.

    After each action the bot's short sleeps, such as pacing and first retries, are skipped.
    """

    def __init__(self, bot: discord.Client, start: datetime) -> None:
        super().__init__(bot, shard_count=1, settle_timeout=60)
        self.backend.clock._epoch = start.astimezone(UTC)
        self.backend.bot_user.name = "Alibi"
        self.backend.subscribers += _complete_interaction, ThreadMembers(self.backend).on_event
        self._lend_timer(bot)
        self.waits_for_bot = True
        """Whether an action returns only once the bot has nothing left to do."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        with virtual_time(), self._dating_responses():
            try:
                await self.start()
                yield
            finally:
                self.waits_for_bot = True
                try:
                    await self.stop_bot()
                finally:
                    await self.shutdown()

    def _dating_responses(self) -> AbstractContextManager[object]:
        """Discord dates each response. simcord has no headers, so it tells the clock itself."""
        request = FakeHTTPClient.request

        async def dated(*arguments: Any, **options: Any) -> Any:
            response = await request(*arguments, **options)
            if isinstance(self.bot, Alibi):
                self.bot.clock.compare(self.backend.clock.now(), timedelta())
            return response

        return patch.object(FakeHTTPClient, "request", dated)

    @property
    def bot_is_up(self) -> bool:
        return self._runtime is not None

    async def stop_bot(self) -> None:
        if self.bot_is_up:
            await self.run_as_bot(self.bot.close())
            await self._detach_bot()
        elif not self.bot.is_closed():
            # A start that failed half-way may have left the database's thread running.
            await self.bot.close()

    async def start_bot(self, bot: discord.Client) -> None:
        self._lend_timer(bot)
        await _runtime._attach_bot(self, bot)

    def _lend_timer(self, bot: discord.Client) -> None:
        """The browser board is served outside simcord, where the event loop keeps real time."""
        if isinstance(bot, Alibi):
            bot.clock.timer = lambda: self._virtual_time

    async def run_as_bot(self, work: Coroutine[Any, Any, T]) -> T:
        """Await one of the bot's own coroutines, moving the clock on for as long as it sleeps."""
        with self._bot_scope():
            task = asyncio.create_task(work)
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        await self._settle_internal()
        give_up = self._virtual_time + _LONGEST_PAUSE
        while not task.done():
            timer = _settlement._next_virtual_timer(self._settlement_state())
            if timer is None or timer > give_up:
                raise TimeoutError(f"{work!r} is waiting for something that will not happen")
            await self.advance_time(max(0, timer - self._virtual_time))
        return task.result()

    def leap(self, seconds: float) -> None:
        """Move the clock in one step. Each overdue timer fires once, as after a suspend."""
        self._move_clock(self._virtual_time + seconds)
        _settlement._active_callbacks(self._settlement_state())  # forgets cancelled timers
        _settlement._run_due_virtual_callbacks(self._settlement_state(), math.inf)

    async def advance_time(self, seconds: float) -> None:
        await super().advance_time(seconds)
        await self.settle()

    async def _settle_internal(self, **options: Any) -> None:
        if not self.waits_for_bot:
            return
        options |= {"timeout": None, "idle": 0.002}
        await super()._settle_internal(**options)
        if self._advancing:
            return
        give_up = self._virtual_time + _LONGEST_PAUSE
        while (wake := self._end_of_short_sleep()) is not None and wake < give_up:
            self._move_clock(wake)
            await super()._settle_internal(**options)

    def _end_of_short_sleep(self) -> float | None:
        ends = []
        for timer in self._work.callbacks:
            if timer.when is None or timer.handle is None or timer.handle.cancelled():
                continue
            callback = _dpy_internals._original_callback(timer.handle._callback)  # type: ignore[attr-defined]
            is_sleep = getattr(callback, "__name__", "") == "_set_result_unless_cancelled"
            if timer.when - self._virtual_time <= (_SHORT_SLEEP if is_sleep else _INSTANT):
                ends.append(timer.when)
        return min(ends, default=None)

    def _schedule_timer(self, *timer: Any, **options: Any) -> None:
        """Leave every timer to the virtual clock: simcord would also arm it on the real one."""

    def _capture_errors(self) -> None:
        """Leave errors to the bot's handlers, which answer the expected ones and log the rest."""

    def _record_error(self, error: BaseException) -> None:
        log.error("A background task failed", exc_info=error)


def _complete_interaction(event: str, payload: Mapping[str, Any]) -> None:
    """Add what Discord sends and simcord leaves out."""
    if event != "INTERACTION_CREATE" or not isinstance(payload, dict):
        return
    if not payload["authorizing_integration_owners"]:
        payload["authorizing_integration_owners"] = {"0": payload.get("guild_id", "0")}
    if "guild_id" not in payload:
        payload["app_permissions"] = str(GUEST_PERMISSIONS.value)
