"""The written cases on offer, kept in step with the admin's folder."""

import asyncio
import logging
import os
from pathlib import Path

from bot.content.casebook import Casebook, load_casebook

log = logging.getLogger(__name__)


class OfferedCases:
    def __init__(self, folder: Path | None, *, drafts: bool = False) -> None:
        self._folder = folder
        self._drafts = drafts
        self._book = Casebook({}, {}, ())
        self._reading = asyncio.Lock()

    async def current(self) -> Casebook:
        """As on the disk now. Only folders that have changed are read again."""
        if self._folder is None and self._book.cases:
            return self._book
        async with self._reading:
            book = await asyncio.to_thread(load_casebook, self._folder, drafts=self._drafts)
            reported = {*self._book.skipped, *self._book.dropped}
            for report in (*book.skipped, *book.dropped):
                if report not in reported:
                    log.warning("%s", report)
            self._book = book
        return book

    def why_unplayable(self, typed: str) -> list[str]:
        """Of the draft in a folder so named. Only the demo tells: a fault can name the killer."""
        return [
            str(fault).removeprefix(f"{skipped.folder}{os.sep}")
            for skipped in self._book.skipped
            if self._drafts and skipped.folder.name.casefold() == typed.strip().casefold()
            for fault in skipped.faults
        ]
