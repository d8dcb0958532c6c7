"""A queue for work that sleeps during its turn."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Turnstile:
    """Like a lock, but each waits on the task ahead of it.

    A simulator can follow that chain to the sleeper and skip ahead, whereas it takes a wait at an
    `asyncio.Lock` for a hang.
    """

    def __init__(self) -> None:
        self._last: asyncio.Task[Any] | None = None

    async def in_turn(self, work: Callable[[], Awaitable[T]]) -> T:
        self._last = turn = asyncio.create_task(_after(self._last, work))
        return await turn


async def _after(ahead: asyncio.Task[Any] | None, work: Callable[[], Awaitable[T]]) -> T:
    if ahead and not ahead.done():
        await asyncio.wait([ahead])
    return await work()
