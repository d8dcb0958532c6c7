"""Does the bot's thread work on the event loop: trips to threads took a third of a test's time."""

import asyncio
from dataclasses import replace

from bot.store import database


class InlineThreads:
    """Each call still yields to other tasks. Actions that race get real threads."""

    def __init__(self, monkeypatch):
        self.is_racing = lambda: False
        self._to_thread, self._connect = asyncio.to_thread, database.connect
        monkeypatch.setattr(asyncio, "to_thread", self.to_thread)
        monkeypatch.setattr(database, "connect", self.connect)

    async def to_thread(self, function, /, *arguments, **options):
        if self.is_racing():
            return await self._to_thread(function, *arguments, **options)
        await asyncio.sleep(0)
        return function(*arguments, **options)

    async def connect(self, path, mode):
        connection = await self._connect(path, mode)
        return replace(connection, thread=_DatabaseThread(connection, self))


class _DatabaseThread:
    """As much of aiosqlite's connection as the store uses."""

    def __init__(self, connection, threads):
        self._sqlite, self._real, self._threads = connection.sqlite, connection.thread, threads
        self.close = self._real.close

    async def execute_fetchall(self, sql, parameters=()):
        if self._threads.is_racing():
            return await self._real.execute_fetchall(sql, parameters)
        await asyncio.sleep(0)
        return self._sqlite.execute(sql, parameters).fetchall()

    async def commit(self):
        await self._end("commit")

    async def rollback(self):
        await self._end("rollback")

    async def _end(self, how):
        if self._threads.is_racing():
            await getattr(self._real, how)()
        else:
            await asyncio.sleep(0)
            getattr(self._sqlite, how)()
