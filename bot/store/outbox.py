"""What the bot still owes to Discord."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum

from bot.store.database import Reader, Transaction


class Priority(IntEnum):
    """Each gives way to those above it. The values are stored, in the column `bulk`."""

    URGENT = 0
    BULK = 1
    IDLE = 2


@dataclass(frozen=True, slots=True)
class JobRow:
    id: int
    kind: str
    payload: str
    token: str
    """Stays the same over retries and restarts; nonces derive from it."""
    bulk: bool
    expired: bool
    tried_after: int | None
    """Set before the first try: any message that a try made has a greater id."""


@dataclass(slots=True)
class Backlog:
    """A lane, from when it was given a job until it is empty."""

    lane: str
    since: datetime
    dropped: bool = False
    """Whether a job in it was given up."""


async def add(
    tx: Transaction, jobs: Iterable[tuple[str, str, str]], priority: Priority, expires: datetime
) -> None:
    """Each job is a lane, a kind and a payload."""
    await tx.run_many(
        "INSERT INTO outbox (lane, kind, payload, token, bulk, expires) VALUES (?, ?, ?, ?, ?, ?)",
        [(*job, secrets.token_hex(8), priority, expires.timestamp()) for job in jobs],
    )


async def lanes(db: Reader) -> list[tuple[str, Priority]]:
    """Each lane with something owed, and the highest priority in it."""
    rows = await db.all("SELECT lane, min(bulk) FROM outbox GROUP BY lane ORDER BY min(id)")
    return [(lane, Priority(priority)) for lane, priority in rows]


async def is_empty(db: Reader, lane: str) -> bool:
    return not await db.one("SELECT 1 FROM outbox WHERE lane = ? LIMIT 1", lane)


async def has_untried(db: Reader, lane: str) -> bool:
    return bool(await db.one("SELECT 1 FROM outbox WHERE lane = ? AND tried_after IS NULL", lane))


async def first(db: Reader, lane: str, now: datetime) -> JobRow | None:
    row = await db.one(
        "SELECT id, kind, payload, token, bulk, expires <= ?, tried_after FROM outbox"
        " WHERE lane = ? ORDER BY id LIMIT 1",
        *(now.timestamp(), lane),
    )
    if row is None:
        return None
    job_id, kind, payload, token, bulk, expired, tried_after = row
    return JobRow(job_id, kind, payload, token, bool(bulk), bool(expired), tried_after)


async def mark_tried(tx: Transaction, job_id: int, after: int) -> None:
    await tx.run("UPDATE outbox SET tried_after = ? WHERE id = ?", after, job_id)


async def remove(tx: Transaction, job_id: int) -> None:
    await tx.run("DELETE FROM outbox WHERE id = ?", job_id)


async def clear_lane(tx: Transaction, lane: str) -> None:
    await tx.run("DELETE FROM outbox WHERE lane = ?", lane)


async def size(db: Reader) -> int:
    return int(await db.value("SELECT count(*) FROM outbox"))
