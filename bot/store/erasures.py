"""Who has lately been erased, by a keyed hash, so that a restore does not bring them back."""

import secrets
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from bot.store import markers
from bot.store.connection import connect_read_only
from bot.store.database import Reader, Transaction

_PURPOSE = "erased"


class Erasure(NamedTuple):
    id: str
    marker: str
    at: float
    secret: str


async def add(tx: Transaction, user_id: int, now: datetime) -> None:
    marker = await markers.of(tx, user_id, _PURPOSE)
    query = "INSERT INTO erasures VALUES (?, ?, ?)"
    await tx.run(query, secrets.token_hex(8), marker, now.timestamp())


async def drop_before(tx: Transaction, oldest: datetime) -> None:
    await tx.run("DELETE FROM erasures WHERE at <= ?", oldest.timestamp())


def recorded_in(replaced: Path) -> list[Erasure]:
    """There are none if that database is past reading."""
    query = "SELECT id, marker, at, value FROM erasures, installation WHERE name = 'marker'"
    try:
        with closing(connect_read_only(replaced)) as connection:
            return [Erasure(*row) for row in connection.execute(query)]
    except sqlite3.Error:
        return []


async def missed(db: Reader, erasures: list[Erasure]) -> list[int]:
    """The people in this database whose erasure it knows nothing of."""
    known = {erasure_id for (erasure_id,) in await db.all("SELECT id FROM erasures")}
    later = {erasure.marker for erasure in erasures if erasure.id not in known}
    if not later:
        return []
    people = await db.all(
        "SELECT user_id FROM players UNION SELECT user_id FROM night_people"
        " UNION SELECT user_id FROM seen_cases"
    )
    secret = erasures[0].secret
    return [user for (user,) in people if markers.keyed(secret, user, _PURPOSE) in later]


async def note_done(tx: Transaction, erasures: list[Erasure]) -> None:
    rows = [(erasure.id, erasure.marker, erasure.at) for erasure in erasures]
    await tx.run_many("INSERT OR IGNORE INTO erasures VALUES (?, ?, ?)", rows)
