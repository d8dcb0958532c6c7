"""Keeps under Discord's global rate limit, which discord.py only reacts to."""

import asyncio
from collections import deque

from bot.services.turnstile import Turnstile

# Discord counts over a second; the rest allows for requests that travel at different speeds.
_WINDOW = 1.08


class Pacer:
    """A game may burst. Bulk work is spread evenly, one at a time, so games never queue long."""

    def __init__(self, per_second: int) -> None:
        self._spacing = 1 / per_second
        # One short of the limit, for the odd request that discord.py makes by itself.
        self._starts: deque[float] = deque(maxlen=max(1, per_second - 1))
        self._last_bulk = float("-inf")
        self._gate = Turnstile()
        self._bulk_gate = Turnstile()

    async def turn(self, *, bulk: bool = False) -> None:
        if bulk:
            await self._bulk_gate.in_turn(self._take_evenly)
        else:
            await self._gate.in_turn(self._take)

    async def _take_evenly(self) -> None:
        due = self._last_bulk + self._spacing
        await _sleep_until(due)
        # Counted from when it was due, as waking a little late each time would add up.
        self._last_bulk = max(due, await self._gate.in_turn(self._take) - self._spacing)

    async def _take(self) -> float:
        if len(self._starts) == self._starts.maxlen:
            await _sleep_until(self._starts[0] + _WINDOW)
        self._starts.append(asyncio.get_running_loop().time())
        return self._starts[-1]


async def _sleep_until(when: float) -> None:
    if (delay := when - asyncio.get_running_loop().time()) > 0:
        await asyncio.sleep(delay)
