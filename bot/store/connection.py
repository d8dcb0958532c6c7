"""A connection to the database, for use on the event loop or on a thread of its own."""

import asyncio
import sqlite3
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import aiosqlite

from bot.engine.daily.board import is_flawless


@dataclass(frozen=True)
class Connection:
    sqlite: sqlite3.Connection
    thread: aiosqlite.Connection
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    """A connection has one transaction for all coroutines, so they take turns."""

    def wait_for_locks(self, seconds: float) -> None:
        """How long a statement may wait for another program to let go of the database."""
        self.sqlite.execute(f"PRAGMA busy_timeout = {max(0, round(seconds, 1)) * 1000:.0f}")

    async def begin_writing(self, seconds: float) -> None:
        """Only another program can hold the lock, so only then is it worth a trip to the thread."""
        try:
            self.wait_for_locks(0)
            self.sqlite.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            self.wait_for_locks(seconds)
            await self.thread.execute_fetchall("BEGIN IMMEDIATE")

    async def aclose(self) -> None:
        async with self.turn:
            await self.thread.close()


def connect_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


async def connect(path: Path, mode: Literal["ro", "rw"]) -> Connection:
    address = f"{path.resolve().as_uri()}?mode={mode}"  # noqa: ASYNC240
    sqlite = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    sqlite.row_factory = sqlite3.Row
    sqlite.create_function("is_flawless", 2, is_flawless, deterministic=True)
    sqlite.executescript(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
        "PRAGMA temp_store = MEMORY;"  # or savepoints spill players' data to a temp file
    )
    return Connection(sqlite, await aiosqlite.Connection(lambda: sqlite, iter_chunk_size=64))
