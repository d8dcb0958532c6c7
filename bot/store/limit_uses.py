"""Recent uses of whatever is limited for each person. A row has a marker, and no user id."""

from datetime import datetime

from bot.store.database import Reader, Transaction, moment


async def lapses(db: Reader, marker: str) -> list[datetime]:
    """When each use stops counting, the soonest first."""
    rows = await db.all("SELECT lapses FROM uses WHERE marker = ? ORDER BY lapses", marker)
    return [moment(when) for (when,) in rows]


async def add(tx: Transaction, marker: str, lapses: datetime) -> None:
    await tx.run("INSERT INTO uses VALUES (?, ?)", marker, lapses.timestamp())


async def drop_lapsed(tx: Transaction, now: datetime) -> None:
    await tx.run("DELETE FROM uses WHERE lapses <= ?", now.timestamp())
