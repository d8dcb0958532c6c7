"""Who has lately been erased, by a keyed hash, so that a restore does not bring them back.

The list is also kept in a file beside the database, as a restore follows the loss of that.
"""

import json
import logging
import os
import secrets
from collections.abc import Collection
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from bot.store import markers
from bot.store.database import Reader, Transaction

log = logging.getLogger(__name__)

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


async def stored(db: Reader) -> list[Erasure]:
    query = "SELECT id, marker, at, value FROM erasures, installation WHERE name = 'marker'"
    return [Erasure(*row) for row in await db.all(query)]


def read(file: Path) -> list[Erasure]:
    try:
        return TypeAdapter(list[Erasure]).validate_json(file.read_bytes())
    except FileNotFoundError:
        return []
    except ValidationError:
        log.warning("%s is unreadable, so it is made again from the database", file)
        file.unlink()
        return []


def write(file: Path, erasures: Collection[Erasure]) -> None:
    """It appears whole or not at all."""
    partial = file.with_name(f"{file.name}.partial")
    partial.touch(mode=0o600)
    with partial.open("w", encoding="utf-8") as written:
        json.dump(list(erasures), written)
        written.flush()
        os.fsync(written.fileno())
    partial.replace(file)


async def missed(db: Reader, erasures: list[Erasure]) -> list[int]:
    """The people in this database whose erasure it knows nothing of."""
    known = {erasure_id for (erasure_id,) in await db.all("SELECT id FROM erasures")}
    later = {(erasure.secret, erasure.marker) for erasure in erasures if erasure.id not in known}
    if not later:
        return []
    people = await db.all(
        "SELECT user_id FROM players UNION SELECT user_id FROM night_people"
        " UNION SELECT user_id FROM seen_cases"
    )
    return [
        user
        for secret in {secret for secret, _ in later}
        for (user,) in people
        if (secret, markers.keyed(secret, user, _PURPOSE)) in later
    ]


async def note_done(tx: Transaction, erasures: list[Erasure]) -> None:
    rows = [(erasure.id, erasure.marker, erasure.at) for erasure in erasures]
    await tx.run_many("INSERT OR IGNORE INTO erasures VALUES (?, ?, ?)", rows)
