"""Keeps under Discord's global rate limit, which discord.py only reacts to."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import aiohttp

# Discord counts over a second; the rest allows for requests that travel at different speeds.
_WINDOW = 1.08

_is_bulk = ContextVar("is_bulk", default=False)


@contextmanager
def as_bulk(is_bulk: bool = True) -> Iterator[None]:
    """Requests made within give way to all others."""
    before = _is_bulk.set(is_bulk)
    try:
        yield
    finally:
        _is_bulk.reset(before)


class RateLimit(aiohttp.TraceConfig):
    """Holds each request as it is about to leave, so after any wait or retry of discord.py's.

    A game books the next free start. Bulk work is spread evenly, and never books ahead.
    """

    def __init__(self, per_second: int) -> None:
        super().__init__()
        self._spacing = 1 / per_second
        self._starts = deque([float("-inf")] * per_second, maxlen=per_second)
        self._next_bulk = float("-inf")
        self.on_request_start.append(self._hold)

    async def _hold(
        self, session: object, context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if "Authorization" not in request.headers:  # Answers to clicks are outside the limit.
            return
        now = asyncio.get_running_loop().time
        if _is_bulk.get():
            while (due := max(self._next_bulk, self._starts[0] + _WINDOW)) > now() + 1e-4:
                wait = due - now()
                await asyncio.sleep(wait)
            # Counted from when it was due, as waking a little late each time would add up.
            self._next_bulk = max(self._next_bulk + self._spacing, now())
        self._starts.append(start := max(now(), self._starts[0] + _WINDOW))
        if start > now():
            await asyncio.sleep(start - now())
