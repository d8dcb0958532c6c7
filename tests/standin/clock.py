"""One clock for the stand-in and the bot's process, which may be shifted and sped up."""

import asyncio
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime


@dataclass
class Clock:
    """Read `start` when the machine's monotonic clock, which processes share, read `origin`."""

    start: float = field(default_factory=time.time)
    speed: float = 1.0
    origin: float = field(default_factory=time.monotonic)

    def time(self):
        return self.start + (time.monotonic() - self.origin) * self.speed

    def now(self):
        return datetime.fromtimestamp(self.time(), UTC)

    def jump_to(self, moment):
        """Only a process started afterwards sees the jump."""
        self.skip((moment - self.now()).total_seconds())

    def skip(self, seconds):
        self.start += seconds

    def change_speed(self, speed):
        """Only a process started afterwards sees the change."""
        self.start, self.origin, self.speed = self.time(), time.monotonic(), speed

    async def sleep(self, seconds):
        await asyncio.sleep(seconds / self.speed)
