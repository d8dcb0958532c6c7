"""One connection, lent to one transaction at a time."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import aiosqlite

from bot.errors import AlibiError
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
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def all(self, sql: str, *params: object) -> list[sqlite3.Row]:
        return list(await self._connection.execute_fetchall(sql, params))

    async def one(self, sql: str, *params: object) -> sqlite3.Row | None:
        rows = await self.all(sql, *params)
        return rows[0] if rows else None

    async def value(self, sql: str, *params: object) -> Any:
        row = await self.one(sql, *params)
        return row[0] if row else None


class Transaction(Reader):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection)
        self.after_commit: list[Callable[[], None]] = []

    async def run(self, sql: str, *params: object) -> None:
        await self._connection.execute_fetchall(sql, params)

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        cursor = await self._connection.executemany(sql, rows)
        await cursor.close()  # or it keeps its statement, and the file open past `close()`


class Statements(Reader):
    """Each is a transaction of its own, which takes one trip to SQLite's thread and not three."""

    async def change(self, sql: str, *params: object) -> int:
        """Gives the number of rows changed."""
        try:
            return (await self._connection.execute(sql, params)).rowcount
        except sqlite3.Error as error:
            _blame_the_disk(error)
            raise


def _blame_the_disk(error: BaseException) -> None:
    if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DISK_TROUBLE:
        log.error("The database refused a write: %s", error)
        raise NotSaved from error


class Database:
    """Never await Discord inside `transaction` or `reading`: everyone else is waiting."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        # A connection has one transaction for all coroutines, so they take turns, readers too.
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "Database":
        await asyncio.to_thread(migrate, path)
        connection = await aiosqlite.connect(path, isolation_level=None)
        try:
            connection.row_factory = sqlite3.Row
            await connection.executescript(
                "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
            )
        except BaseException:
            await connection.close()
            raise
        return cls(connection)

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
        async with self._turn:
            await self._connection.close()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Reader]:
        async with self._turn:
            yield Reader(self._connection)

    @asynccontextmanager
    async def statements(self) -> AsyncIterator[Statements]:
        async with self._turn:
            yield Statements(self._connection)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        transaction = Transaction(self._connection)
        async with self._turn:
            try:
                await transaction.run("BEGIN IMMEDIATE")
                yield transaction
                await transaction.run("COMMIT")
            except BaseException as error:
                # Queued behind whatever a cancelled await left running, so it undoes that too.
                await asyncio.shield(self._connection.rollback())
                _blame_the_disk(error)
                raise
        for callback in transaction.after_commit:
            callback()
