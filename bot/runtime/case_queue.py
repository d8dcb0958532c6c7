"""Whose case is made next."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary


class CaseQueue:
    """One case at a time, and one place in the line each, however many a person has asked for.

    Today's case does not join the line: everyone is waiting for it.
    """

    def __init__(self) -> None:
        self._worker = asyncio.Lock()
        self._places: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, user_id: int | None) -> AsyncIterator[None]:
        """None is the bot, making cases ahead."""
        place = self._places.setdefault(user_id, asyncio.Lock())
        async with place, self._worker:
            yield
