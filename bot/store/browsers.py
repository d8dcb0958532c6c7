"""The browsers that are signed in, and the moves already taken from them."""

from collections.abc import Mapping
from datetime import datetime

from bot.engine.daily.keys import CaseKey
from bot.store.database import Reader, Transaction, moment


async def add_session(tx: Transaction, digest: str, user_id: int, now: datetime) -> None:
    await tx.run("INSERT INTO web_sessions VALUES (?, ?, ?)", digest, user_id, now.timestamp())


async def keep_newest_sessions(tx: Transaction, user_id: int, most: int) -> bool:
    """Whether any had to go."""
    deleted = await tx.all(
        "DELETE FROM web_sessions WHERE digest IN (SELECT digest FROM web_sessions"
        " WHERE user_id = ? ORDER BY seen_at DESC LIMIT -1 OFFSET ?) RETURNING 1",
        user_id,
        most,
    )
    return bool(deleted)


async def session(db: Reader, digest: str) -> tuple[int, datetime] | None:
    """Whose it is, and when it was last seen."""
    row = await db.one("SELECT user_id, seen_at FROM web_sessions WHERE digest = ?", digest)
    return (row[0], moment(row[1])) if row else None


async def see_session(tx: Transaction, digest: str, now: datetime) -> None:
    await tx.run("UPDATE web_sessions SET seen_at = ? WHERE digest = ?", now.timestamp(), digest)


async def delete_session(tx: Transaction, digest: str) -> None:
    await tx.run("DELETE FROM web_sessions WHERE digest = ?", digest)


async def note_sign_out(tx: Transaction, user_id: int, now: datetime) -> None:
    await tx.run(
        "INSERT OR REPLACE INTO web_sign_outs SELECT user_id, ? FROM players WHERE user_id = ?",
        now.timestamp(),
        user_id,
    )


async def signed_out_since(db: Reader, user_id: int, since: datetime) -> bool:
    found = "SELECT 1 FROM web_sign_outs WHERE user_id = ? AND at >= ?"
    return bool(await db.one(found, user_id, since.timestamp()))


async def memberships(db: Reader, user_id: int) -> list[tuple[int, str]]:
    """Each server that they have played in, with their name there."""
    rows = await db.all("SELECT guild_id, name FROM members WHERE user_id = ?", user_id)
    return [(guild_id, name) for guild_id, name in rows]


async def receipts(db: Reader, user_id: int, key: CaseKey) -> dict[str, int]:
    """The number of the last move taken from each sender."""
    query = "SELECT sender, seq FROM web_receipts WHERE user_id = ? AND case_key = ?"
    return {row[0]: row[1] for row in await db.all(query, user_id, str(key))}


async def add_receipts(
    tx: Transaction, user_id: int, key: CaseKey, taken: Mapping[str, int], now: datetime
) -> None:
    await tx.run_many(
        "INSERT OR REPLACE INTO web_receipts VALUES (?, ?, ?, ?, ?)",
        ((user_id, str(key), sender, seq, now.timestamp()) for sender, seq in taken.items()),
    )


async def keep_newest_receipts(tx: Transaction, user_id: int, most: int) -> None:
    await tx.run(
        "DELETE FROM web_receipts WHERE user_id = ?1 AND (case_key, sender) IN"
        " (SELECT case_key, sender FROM web_receipts"
        " WHERE user_id = ?1 ORDER BY at DESC LIMIT -1 OFFSET ?2)",
        user_id,
        most,
    )


async def drop_before(tx: Transaction, oldest: datetime) -> None:
    await tx.run("DELETE FROM web_sessions WHERE seen_at < ?", oldest.timestamp())
    await tx.run("DELETE FROM web_sign_outs WHERE at < ?", oldest.timestamp())
    await tx.run("DELETE FROM web_receipts WHERE at < ?", oldest.timestamp())
