"""The time: the host's, unless Discord's shows that to be wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import TypeAlias

log = logging.getLogger(__name__)

Now: TypeAlias = Callable[[], datetime]

TOLERANCE = timedelta(seconds=30)


class Clock:
    """The one guard against a wrong clock. No other code need allow for one.

    `ask_discord` makes any request, so that `compare` is called, and says if it was answered.
    """

    def __init__(self, host: Now, ask_discord: Callable[[], Awaitable[bool]]) -> None:
        self._host = host
        self._ask_discord = ask_discord
        self.timer: Callable[[], float] = lambda: asyncio.get_running_loop().time()
        """Counts seconds, and cannot be set."""
        self.host_ahead_by = timedelta()
        self.when_corrected: list[Callable[[], None]] = []
        self._host_less_timer: float | None = None
        self._has_jumped = False

    def now(self) -> datetime:
        """A jump of the host's clock is left out until Discord bears it out."""
        host = self._host()
        before = self._host_less_timer
        self._host_less_timer = host.timestamp() - self.timer()
        if before is not None:
            jump = timedelta(seconds=self._host_less_timer - before)
            if abs(jump) > TOLERANCE:
                self.host_ahead_by += jump
                self._has_jumped = True
        return host - self.host_ahead_by

    def compare(self, discords: datetime, round_trip: timedelta) -> None:
        """Discord's clock read this at some moment of a request that has just ended."""

        def agrees(ours: datetime) -> bool:
            return ours - round_trip - TOLERANCE <= discords <= ours + TOLERANCE

        ours = self.now()
        host = ours + self.host_ahead_by
        is_news = self._has_jumped or not agrees(ours)
        self._has_jumped = False
        if agrees(host):
            self.host_ahead_by = timedelta()
        elif is_news:
            log.warning("This host's clock is wrong, so going by Discord's: %s", discords)
            if not agrees(ours):
                self.host_ahead_by = host - discords
        if host - self.host_ahead_by != ours:
            for listener in self.when_corrected:
                listener()

    async def is_sure(self) -> bool:
        """After a jump, only Discord can tell a host that slept from one whose clock was set."""
        self.now()
        return not self._has_jumped or await self._ask_discord()
