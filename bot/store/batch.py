"""Transactions that were waiting together share one commit, and so one wait for the disk."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.store.connection import Connection

# A backlog is answered in several batches, so that its oldest clicks do not wait for its newest.
MOST_MEMBERS = 32
_SECONDS_FOR_ANOTHER_PROGRAM = 5


class Batch:
    """Each member is a savepoint, so one that fails takes back only its own changes."""

    def __init__(self, writer: Connection) -> None:
        self._writer = writer
        self._sqlite = writer.sqlite
        self._thread = writer.thread
        self._members = 0
        self._begun = asyncio.Event()
        self._one_member = asyncio.Lock()
        self._failure: sqlite3.Error | None = None
        self._after_commit: list[Callable[[], None]] = []
        # A task of its own, so that cancelling one member cannot cost the others their commit.
        self._writing = asyncio.create_task(self._write())
        self._writing.add_done_callback(lambda _: self._begun.set())

    @property
    def takes_members(self) -> bool:
        return self._members < MOST_MEMBERS and not self._begun.is_set()

    @asynccontextmanager
    async def member(self, after_commit: list[Callable[[], None]]) -> AsyncIterator[None]:
        """Over once the batch is on the disk. Raises whatever kept it from getting there."""
        self._members += 1
        await self._begun.wait()
        try:
            async with self._one_member:
                self._require_no_failure()
                try:
                    self._sqlite.execute("SAVEPOINT member")
                    yield
                    self._sqlite.execute("RELEASE member")
                except BaseException as error:
                    self._take_back(error)
                    raise
                self._after_commit += after_commit
        except Exception:
            await asyncio.shield(self._writing)  # A refusal may rest on another member's move.
            raise
        await asyncio.shield(self._writing)

    async def ended(self) -> None:
        await asyncio.wait([self._writing])

    async def _write(self) -> None:
        # Counted from now, or each batch of a backlog would wait for a held lock all over again.
        give_up_at = time.monotonic() + _SECONDS_FOR_ANOTHER_PROGRAM
        async with self._writer.turn:
            try:
                await self._writer.begin_writing(give_up_at - time.monotonic())
                self._begun.set()
                await asyncio.sleep(0)  # by when each member has had its turn or is queueing for it
                async with self._one_member:
                    self._require_no_failure()
                    await self._thread.commit()
            except BaseException:
                # Queued behind whatever a cancelled await left running, so it undoes that too.
                await asyncio.shield(self._thread.rollback())
                raise
        for callback in self._after_commit:
            asyncio.get_running_loop().call_soon(callback)  # so one that fails stops no other

    def _require_no_failure(self) -> None:
        if self._writing.done():
            self._writing.result()
        if self._failure:
            raise self._failure

    def _take_back(self, error: BaseException) -> None:
        try:
            self._sqlite.execute("ROLLBACK TO member")
            self._sqlite.execute("RELEASE member")
        except sqlite3.Error as failure:  # On a full disk SQLite may have rolled back everyone.
            self._failure = error if isinstance(error, sqlite3.Error) else failure
