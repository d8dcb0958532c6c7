"""Wakes the bot. What is due is for each duty to decide, from the database and the clock."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextvars import copy_context
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from typing import Any, TypeAlias

from apscheduler.schedulers import base
from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.runtime.clock import Clock, Now
from bot.store.database import NotSaved

log = logging.getLogger(__name__)

Duty: TypeAlias = Callable[[datetime], Awaitable[datetime | None]]
"""Does whatever is due now, and says when it is next needed."""

_LONGEST_WAIT = timedelta(hours=1)
_AFTER_FAILURE = timedelta(seconds=20)


class _Scheduler(AsyncIOScheduler):  # type: ignore[misc]
    """APScheduler has no setting for its clock, so it is lent ours while it looks for due jobs."""

    def __init__(self, now: Now) -> None:
        # In UTC: APScheduler's arithmetic in a zone with daylight saving skips days.
        super().__init__(timezone=UTC, job_defaults={"misfire_grace_time": None})
        self._clock = SimpleNamespace(now=lambda zone: now())

    def _process_jobs(self) -> Any:
        its_own, base.datetime = base.datetime, self._clock
        try:
            return super()._process_jobs()
        finally:
            base.datetime = its_own


class Alarm:
    """Runs one duty, never twice at once."""

    def __init__(self, scheduler: _Scheduler, clock: Clock, name: str, duty: Duty) -> None:
        self._clock, self._now = clock, clock.now
        self._scheduler = scheduler
        self._name = name
        self._duty = duty
        self._context = copy_context()  # so that a duty inherits nothing from whoever wakes it
        self._armed = False
        self._next: datetime | None = None
        self._task: asyncio.Task[None] | None = None

    def ring_by(self, when: datetime) -> None:
        """Have the duty run at this time, unless it is to run sooner anyway."""
        if self._next is None or when < self._next:
            self._next = when
            if self._armed and self._task is None:
                self._context.copy().run(self._wait_for, when)

    def arm(self) -> None:
        self._armed = True
        self._begin()

    async def disarm(self) -> None:
        self._armed = False
        self._stop_waiting()
        if task := self._task:
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)

    def _wait_for(self, when: datetime) -> None:
        if when <= self._now():
            self._begin()
        else:
            self._scheduler.add_job(
                self._ring, "date", run_date=when, id=self._name, replace_existing=True
            )

    def _stop_waiting(self) -> None:
        if job := self._scheduler.get_job(self._name):
            job.remove()

    async def _ring(self) -> None:
        """A coroutine, because APScheduler would run a plain function in a thread."""
        self._begin()

    def _begin(self) -> None:
        if self._armed and self._task is None:
            self._stop_waiting()
            self._next = None
            self._task = asyncio.create_task(self._run(), name=f"duty {self._name}")

    async def _run(self) -> None:
        try:
            if await self._clock.is_sure():
                wanted = await self._duty(self._now())
            else:
                wanted = self._now() + _AFTER_FAILURE
        except NotSaved:  # the store has logged why
            wanted = self._now() + _AFTER_FAILURE
        except Exception:
            log.exception("The duty '%s' failed and will be tried again", self._name)
            wanted = self._now() + _AFTER_FAILURE
        self._task = None
        self._next = min(when for when in (wanted, self._next, self._now() + _LONGEST_WAIT) if when)
        self._wait_for(self._next)


class Schedule:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._scheduler = _Scheduler(clock.now)
        self._alarms: dict[str, Alarm] = {}
        self.awake_since = clock.now()
        """Before this the bot was down or its host asleep, and it heard nobody."""
        clock.when_corrected.append(self._catch_up)

    def add(self, name: str, duty: Duty) -> Alarm:
        self._alarms[name] = Alarm(self._scheduler, self._clock, name, duty)
        return self._alarms[name]

    def _catch_up(self) -> None:
        self.awake_since = self._clock.now()
        for alarm in self._alarms.values():
            alarm.ring_by(self.awake_since)

    def ring_by(self, name: str, when: datetime) -> None:
        self._alarms[name].ring_by(when)

    def start(self) -> None:
        """Every duty runs at once, to catch up on whatever fell due while the bot was down."""
        if not self._scheduler.running:
            self._scheduler.start()
            for alarm in self._alarms.values():
                alarm.arm()

    async def close(self) -> None:
        for alarm in self._alarms.values():
            await alarm.disarm()
        if self._scheduler.running:
            self._scheduler.shutdown(wait=False)
