"""Wakes the bot. What is due is for each duty to decide, from the database and the clock."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from typing import TypeAlias

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.date import DateTrigger

from bot.store.database import NotSaved

log = logging.getLogger(__name__)

Now: TypeAlias = Callable[[], datetime]
Duty: TypeAlias = Callable[[datetime], Awaitable[datetime | None]]
"""Does whatever is due now, and says when it is next needed."""

# A suspended host or a stepped clock delays a timer, so every duty also looks around this often.
_SAFETY_TICK = timedelta(hours=1)
_AFTER_FAILURE = timedelta(seconds=20)


class Alarm:
    """Runs one duty, never twice at once."""

    def __init__(self, scheduler: AsyncIOScheduler, now: Now, name: str, duty: Duty) -> None:
        self._now = now
        self._scheduler = scheduler
        self._name = name
        self._duty = duty
        self._armed = False
        self._next: datetime | None = None
        self._task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def ring_by(self, when: datetime) -> None:
        """Have the duty run at this time, unless it is to run sooner anyway."""
        if self._next is None or when < self._next:
            self._next = when
            if self._armed and self._task is None:
                self._wait_for(when)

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
        delay = when - self._now()
        if delay <= timedelta():
            self._begin()
            return
        self._stop_waiting()
        # APScheduler reads the system's clock. A simulator moves only ours and the event loop's,
        # so the job is set by the one and backed by a timer on the other.
        self._timer = asyncio.get_running_loop().call_later(delay.total_seconds(), self._begin)
        its_now = DateTrigger(timezone=UTC).run_date
        self._scheduler.add_job(
            self._ring,
            "date",
            run_date=its_now + delay,
            id=self._name,
            misfire_grace_time=None,
        )

    def _stop_waiting(self) -> None:
        if self._timer:
            self._timer.cancel()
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
            wanted = await self._duty(self._now())
        except NotSaved:  # the store has logged why
            wanted = self._now() + _AFTER_FAILURE
        except Exception:
            log.exception("The duty '%s' failed and will be tried again", self._name)
            wanted = self._now() + _AFTER_FAILURE
        self._task = None
        self._next = min(when for when in (wanted, self._next, self._now() + _SAFETY_TICK) if when)
        self._wait_for(self._next)


class Schedule:
    def __init__(self, now: Now) -> None:
        self._now = now
        # In UTC: APScheduler's arithmetic in a zone with daylight saving skips days.
        self._scheduler = AsyncIOScheduler(timezone=UTC)
        self._alarms: dict[str, Alarm] = {}

    def add(self, name: str, duty: Duty) -> Alarm:
        self._alarms[name] = Alarm(self._scheduler, self._now, name, duty)
        return self._alarms[name]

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
