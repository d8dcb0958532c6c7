"""Keeps under Discord's global rate limit, which discord.py only reacts to."""

import asyncio
from collections import deque

# Discord counts over a second; the rest allows for requests that travel at different speeds.
_WINDOW = 1.08


class RateLimit:
    """A game books the next free start. Bulk work is spread evenly, and never books ahead."""

    def __init__(self, per_second: int) -> None:
        self._spacing = 1 / per_second
        # One short of the limit, for the odd request that discord.py makes by itself.
        most = max(1, per_second - 1)
        self._starts = deque([float("-inf")] * most, maxlen=most)
        self._next_bulk = float("-inf")

    async def turn(self, *, bulk: bool = False) -> None:
        now = asyncio.get_running_loop().time
        if bulk:
            while (due := max(self._next_bulk, self._starts[0] + _WINDOW)) > now() + 1e-4:
                wait = due - now()
                await asyncio.sleep(wait)
            # Counted from when it was due, as waking a little late each time would add up.
            self._next_bulk = max(self._next_bulk + self._spacing, now())
        self._starts.append(start := max(now(), self._starts[0] + _WINDOW))
        if start > now():
            await asyncio.sleep(start - now())
