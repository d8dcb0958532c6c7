"""Ids that stand in buttons. A button outlives a restore, and even the loss of the database."""

import secrets
from datetime import datetime

from bot.store.database import Transaction

_TABLES = ("nights", "matches")  # each with an AUTOINCREMENT key
_A_SECOND = 1_000_000


async def skip_those_maybe_used(tx: Transaction, now: datetime) -> None:
    """Each start counts on from the time in microseconds, which no earlier run can have reached.

    The random step parts two starts in one second. Ids stay exact in JavaScript.
    """
    for table in _TABLES:
        last = await tx.value("DELETE FROM sqlite_sequence WHERE name = ? RETURNING seq", table)
        first = max(last or 0, int(now.timestamp()) * _A_SECOND) + secrets.randbelow(_A_SECOND)
        await tx.run("INSERT INTO sqlite_sequence VALUES (?, ?)", table, first)
