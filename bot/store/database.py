"""One connection, lent to one transaction at a time.

Commits and scans run on aiosqlite's thread. Other statements run on the event loop: nearly all take
microseconds, and each trip to the thread takes a busy loop a millisecond.
"""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import aiosqlite

from bot.engine.daily.board import is_flawless
from bot.errors import AlibiError
from bot.store.batch import Batch
from bot.store.schema import migrate

log = logging.getLogger(__name__)

_DISK_TROUBLE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}


class NotSaved(AlibiError):
    """The disk refused a transaction, and nothing of it was kept."""

    def __init__(self) -> None:
        super().__init__(
            "That was not saved: the bot cannot write to its disk just now. "
            "Nothing has changed, so please try again in a little while."
        )


def moment(timestamp: float) -> datetime:
    """Times are stored as Unix timestamps."""
    return datetime.fromtimestamp(timestamp, UTC)


class Reader:
    def __init__(self, sqlite: sqlite3.Connection) -> None:
        self._sqlite = sqlite

    async def all(self, sql: str, *params: object) -> list[sqlite3.Row]:
        return self._sqlite.execute(sql, params).fetchall()

    async def one(self, sql: str, *params: object) -> sqlite3.Row | None:
        rows = await self.all(sql, *params)
        return rows[0] if rows else None

    async def value(self, sql: str, *params: object) -> Any:
        row = await self.one(sql, *params)
        return row[0] if row else None


class _Scanner(Reader):
    def __init__(self, thread: aiosqlite.Connection) -> None:
        self._thread = thread

    async def all(self, sql: str, *params: object) -> list[sqlite3.Row]:
        return list(await self._thread.execute_fetchall(sql, params))


class Transaction(Reader):
    def __init__(self, sqlite: sqlite3.Connection) -> None:
        super().__init__(sqlite)
        self.after_commit: list[Callable[[], None]] = []

    async def run(self, sql: str, *params: object) -> None:
        self._sqlite.execute(sql, params)

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self._sqlite.executemany(sql, rows)


class Database:
    """Never await Discord inside `transaction` or `reading`: everyone else is waiting."""

    def __init__(self, sqlite: sqlite3.Connection, thread: aiosqlite.Connection) -> None:
        self._sqlite = sqlite
        self._thread = thread
        # A connection has one transaction for all coroutines, so batches and readers take turns.
        self._turn = asyncio.Lock()
        self._batch: Batch | None = None

    @classmethod
    async def open(cls, path: Path) -> "Database":
        await asyncio.to_thread(migrate, path)
        sqlite = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        sqlite.row_factory = sqlite3.Row
        sqlite.create_function("is_flawless", 2, is_flawless, deterministic=True)
        thread = await aiosqlite.Connection(lambda: sqlite, iter_chunk_size=64)
        try:
            await thread.executescript(
                "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
                "PRAGMA temp_store = MEMORY;"  # or savepoints spill players' data to a temp file
            )
        except BaseException:
            await thread.close()
            raise
        return cls(sqlite, thread)

    @classmethod
    @asynccontextmanager
    async def opened(cls, path: Path) -> AsyncIterator["Database"]:
        """Closed with the event loop at the latest, as an open one keeps the process alive."""
        database = await cls.open(path)
        try:
            yield database
        finally:
            await database.close()

    async def close(self) -> None:
        if self._batch:
            await self._batch.ended()
        async with self._turn:
            await self._thread.close()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Reader]:
        async with self._turn:
            yield Reader(self._sqlite)

    @asynccontextmanager
    async def scanning(self) -> AsyncIterator[Reader]:
        """As `reading`, for queries over so many rows that they would hold up the event loop."""
        async with self._turn:
            yield _Scanner(self._thread)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        if not (self._batch and self._batch.takes_members):
            self._batch = Batch(self._sqlite, self._thread, self._turn)
        transaction = Transaction(self._sqlite)
        try:
            async with self._batch.member(transaction.after_commit):
                yield transaction
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DISK_TROUBLE:
                raise
            log.error("The database refused a write: %s", error)
            raise NotSaved from error
