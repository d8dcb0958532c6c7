"""`alibi-bot serve` with switches on its store, which `benchmarks/store.py` throws as it runs."""

import json
import signal
import sqlite3
import time
from functools import partial
from pathlib import Path

import bot.cli
from bot.store import batch, database

SWITCHES = Path("switches.json")
SHARED, ON_LOOP, ON_THREAD = batch.MOST_MEMBERS, database.Reader.all, database._Scanner.all


class Disk(sqlite3.Connection):
    """Each commit that has something to write takes `sync_seconds` longer."""

    sync_seconds = 0.0
    _committed = 0

    def commit(self) -> None:
        if self.sync_seconds and self.total_changes != self._committed:
            time.sleep(self.sync_seconds)
        self._committed = self.total_changes
        super().commit()


def throw_switches(*_: object) -> None:
    shared_commits, sql_on_loop, Disk.sync_seconds = json.loads(SWITCHES.read_text())
    batch.MOST_MEMBERS = SHARED if shared_commits else 1
    database.Reader.all = ON_LOOP if sql_on_loop else ON_THREAD


def main() -> None:
    sqlite3.connect = partial(sqlite3.connect, factory=Disk)
    signal.signal(signal.SIGUSR1, throw_switches)
    bot.cli.main()
