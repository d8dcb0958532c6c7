"""One connection that writes and one that reads, so that no read waits for a write.

Commits and scans run on aiosqlite's threads. Other statements run on the event loop: nearly all
take microseconds, and each trip to a thread takes a busy loop a millisecond.
"""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeAlias

from bot.errors import AlibiError
from bot.store.batch import Batch
from bot.store.connection import Connection, connect
from bot.store.error_causes import cause_of, is_disk_trouble
from bot.store.schema import migrate

log = logging.getLogger(__name__)


class NotSaved(AlibiError):
    """The disk refused a transaction, and nothing of it was kept."""


def _not_saved(cause: str) -> NotSaved:
    log.error(message := f"The database refused a write: {cause}")
    return NotSaved(message)


def moment(timestamp: float) -> datetime:
    """Times are stored as Unix timestamps."""
    return datetime.fromtimestamp(timestamp, UTC)


Change: TypeAlias = Callable[["Transaction"], Awaitable[object]]


class Reader:
    def __init__(self, connection: Connection, in_background: Callable[[Change], None]) -> None:
        self._connection = connection
        self._in_background = in_background

    async def repair(self, change: Change) -> None:
        """Put right something that a read has found, as soon as can be. It may be done twice."""
        self._in_background(change)

    async def all(self, sql: str, *params: object) -> list[sqlite3.Row]:
        return self._connection.sqlite.execute(sql, params).fetchall()

    async def one(self, sql: str, *params: object) -> sqlite3.Row | None:
        rows = await self.all(sql, *params)
        return rows[0] if rows else None

    async def value(self, sql: str, *params: object) -> Any:
        row = await self.one(sql, *params)
        return row[0] if row else None


class _Scanner(Reader):
    async def all(self, sql: str, *params: object) -> list[sqlite3.Row]:
        return list(await self._connection.thread.execute_fetchall(sql, params))


class Transaction(Reader):
    def __init__(self, connection: Connection, in_background: Callable[[Change], None]) -> None:
        super().__init__(connection, in_background)
        self.after_commit: list[Callable[[], None]] = []

    async def repair(self, change: Change) -> None:
        await change(self)
        await super().repair(change)  # in case this transaction is taken back

    async def run(self, sql: str, *params: object) -> None:
        await self.all(sql, *params)

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self._connection.sqlite.executemany(sql, rows)


class Database:
    """Never await Discord inside `transaction` or `reading`: everyone else is waiting."""

    def __init__(self, path: Path, writer: Connection, reader: Connection) -> None:
        self._path, self._inode = path, path.stat().st_ino
        self._writer = writer
        self._reader = reader
        self._batch: Batch | None = None
        self._in_background: set[asyncio.Task[None]] = set()

    @classmethod
    @asynccontextmanager
    async def opened(cls, path: Path, now: datetime | None = None) -> AsyncIterator["Database"]:
        """Closed with the event loop at the latest, as an open one keeps the process alive."""
        await asyncio.to_thread(migrate, path, now)
        async with (
            aclosing(await connect(path, "rw")) as writer,
            aclosing(await connect(path, "ro")) as reader,
        ):
            database = cls(path.absolute(), writer, reader)  # noqa: ASYNC240
            try:
                yield database
            finally:
                await asyncio.gather(*database._in_background)
                if database._batch:
                    await database._batch.ended()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Reader]:
        """Sees what was on the disk at its first query, and nothing later."""
        async with self._reader.turn:
            self._reader.sqlite.execute("BEGIN")
            try:
                yield Reader(self._reader, self.in_background)
            finally:
                self._reader.sqlite.rollback()

    @asynccontextmanager
    async def scanning(self) -> AsyncIterator[Reader]:
        """As `reading`, for queries over so many rows that they would hold up the event loop."""
        async with self.reading():
            yield _Scanner(self._reader, self.in_background)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        if not (self._batch and self._batch.takes_members):
            self._require_its_file()
            self._batch = Batch(self._writer)
        transaction = Transaction(self._writer, self.in_background)
        try:
            async with self._batch.member(transaction.after_commit):
                yield transaction
        except sqlite3.Error as error:
            if not is_disk_trouble(error):
                raise
            raise _not_saved(cause_of(error)) from error

    def _require_its_file(self) -> None:
        """SQLite would go on writing to one that was deleted, and lose it all at the next start."""
        with suppress(OSError):
            if self._path.stat().st_ino == self._inode:
                return
        raise _not_saved(f"{self._path} was deleted, moved or replaced")

    def in_background(self, change: Change) -> None:
        """For a write that is not worth anyone's wait, or a second try."""

        async def write() -> None:
            with suppress(NotSaved):
                async with self.transaction() as tx:
                    await change(tx)

        self._in_background.add(task := asyncio.create_task(write()))
        task.add_done_callback(self._in_background.discard)

    async def purge_log(self) -> bool:
        """Empty the `-wal` file, where deleted rows live on. False if it must be tried later."""
        async with self._writer.turn:
            self._writer.wait_for_locks(0.2)  # A backup may read for longer than writes can wait.
            checkpoint = self._writer.thread.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            try:
                ((busy, _, _),) = await checkpoint
            except sqlite3.OperationalError as error:
                log.warning("The database's log was not emptied: %s", cause_of(error))
                return False
        return not busy
