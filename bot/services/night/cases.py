"""The written cases on offer, kept in step with the admin's folder."""

import asyncio
import logging
import os
from pathlib import Path

from bot.content.casebook import Casebook, load_casebook

log = logging.getLogger(__name__)

_BATCH = 3
_LONGEST_WAIT = 1.0
"""Of the 3 s in which Discord wants an answer."""


class OfferedCases:
    """Folders are read in a thread, a batch at a time."""

    def __init__(self, folder: Path | None, *, drafts: bool = False) -> None:
        self._folder = folder
        self._drafts = drafts
        self._book = Casebook({}, {}, ())
        self._reading: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Returns with the shipped cases and the admin's first, and reads on in the background."""
        await self._read_a_batch(1)
        if self._book.unread:
            self._reading = asyncio.create_task(self._read_all(), name="read cases")

    async def current(self) -> Casebook:
        """As on the disk now, except that what is not read within a second comes later."""
        if self._folder is None:
            return self._book
        if self._reading is None or self._reading.done():
            self._reading = asyncio.create_task(self._read_all(), name="read cases")
        await asyncio.wait([self._reading], timeout=_LONGEST_WAIT)
        return self._book

    async def close(self) -> None:
        if self._reading:
            self._reading.cancel()
            await asyncio.wait([self._reading])

    def why_unplayable(self, typed: str) -> list[str]:
        """Of the draft in a folder so named. Only the demo tells: a fault can name the killer."""
        return [
            str(fault).removeprefix(f"{skipped.folder}{os.sep}")
            for skipped in self._book.skipped
            if self._drafts and skipped.folder.name.casefold() == typed.strip().casefold()
            for fault in skipped.faults
        ]

    async def _read_all(self) -> None:
        try:
            await self._read_a_batch()
            while self._book.unread:
                await self._read_a_batch()
        except Exception:
            log.exception("The cases in %s could not be read", self._folder)

    async def _read_a_batch(self, size: int = _BATCH) -> None:
        book = await asyncio.to_thread(
            load_casebook, self._folder, drafts=self._drafts, most_to_read=size
        )
        for skipped in book.skipped:
            if skipped not in self._book.skipped:
                log.warning("%s", skipped)
        self._book = book
