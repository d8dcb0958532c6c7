"""Where a night's messages are: their outbox lanes, the ones to edit, and players' DM channels."""

import re
from typing import NamedTuple

from bot.store.database import Reader, Transaction

SERVER = 0
"""In place of a user, for a message in the channel or the thread."""
LOBBY = "lobby"
STATUS = "status"
LATEST_POST = "latest-post"
BALLOT = "ballot"
CALL = "call"


class Inbox(NamedTuple):
    channel_id: int | None
    closed: bool


def lobby_lane(night: int) -> str:
    return f"night:{night}:lobby"


def thread_lane(night: int) -> str:
    return f"night:{night}:thread"


def dm_lane(night: int, user: int) -> str:
    return f"night:{night}:dm:{user}"


def night_of_lane(lane: str) -> int | None:
    found = re.match(r"night:(\d+):", lane)
    return int(found[1]) if found else None


async def any_owed(db: Reader, night_id: int) -> bool:
    """Whether it waits for a message: a lobby's in its channel, a game's elsewhere."""
    return bool(
        await db.one(
            "SELECT 1 FROM outbox JOIN nights ON nights.id = ? WHERE lane BETWEEN ? AND ?"
            " AND (lane = ?) = (phase = 'lobby') LIMIT 1",
            *(night_id, f"night:{night_id}:", f"night:{night_id};", lobby_lane(night_id)),
        )
    )


async def find(db: Reader, night_id: int, user_id: int, slot: str) -> int | None:
    message_id: int | None = await db.value(
        "SELECT message_id FROM night_messages WHERE night_id = ? AND user_id = ? AND slot = ?",
        *(night_id, user_id, slot),
    )
    return message_id


async def record(tx: Transaction, night_id: int, user_id: int, slot: str, message_id: int) -> None:
    """Does nothing if the night or the person was erased while the message was on its way."""
    await tx.run(
        "INSERT OR REPLACE INTO night_messages SELECT id, ?2, ?3, ?4 FROM nights WHERE id = ?1"
        " AND (?2 = 0 OR ?2 IN (SELECT user_id FROM night_people WHERE night_id = ?1))",
        *(night_id, user_id, slot, message_id),
    )


async def night_of(db: Reader, message_id: int, user_id: int, slot: str) -> int | None:
    night_id: int | None = await db.value(
        "SELECT night_id FROM night_messages WHERE message_id = ? AND user_id = ? AND slot = ?",
        *(message_id, user_id, slot),
    )
    return night_id


async def inbox(db: Reader, night_id: int, user_id: int) -> Inbox | None:
    row = await db.one(
        "SELECT dm_channel_id, dm_closed FROM night_people WHERE night_id = ? AND user_id = ?",
        *(night_id, user_id),
    )
    return Inbox(row[0], bool(row[1])) if row else None


async def dm_channel_of(db: Reader, user_id: int) -> int | None:
    """From any night, so that nobody's DM is opened twice."""
    query = "SELECT max(dm_channel_id) FROM night_people WHERE user_id = ?"
    channel_id: int | None = await db.value(query, user_id)
    return channel_id


async def set_dm_channel(tx: Transaction, night_id: int, user_id: int, channel_id: int) -> None:
    await tx.run(
        "UPDATE night_people SET dm_channel_id = ? WHERE night_id = ? AND user_id = ?",
        *(channel_id, night_id, user_id),
    )


async def close_dms(tx: Transaction, night_id: int, user_id: int) -> None:
    query = "UPDATE night_people SET dm_closed = 1 WHERE night_id = ? AND user_id = ?"
    await tx.run(query, night_id, user_id)


async def try_dms_again(tx: Transaction, night_id: int) -> None:
    await tx.run("UPDATE night_people SET dm_closed = 0 WHERE night_id = ?", night_id)


async def with_closed_dms(db: Reader, night_id: int) -> frozenset[int]:
    query = "SELECT user_id FROM night_people WHERE night_id = ? AND dm_closed"
    return frozenset(user_id for (user_id,) in await db.all(query, night_id))


async def save_blocked(tx: Transaction, night_id: int, digest: str, post: str) -> None:
    await tx.run(
        "INSERT OR IGNORE INTO night_blocked_posts SELECT id, ?, ? FROM nights WHERE id = ?",
        *(digest, post, night_id),
    )


async def drop_blocked(tx: Transaction, night_id: int) -> None:
    """All of them: any could hold someone's question, or a name that they have since changed."""
    await tx.run("DELETE FROM night_blocked_posts WHERE night_id = ?", night_id)


async def blocked(db: Reader, night_id: int, digest: str) -> str | None:
    query = "SELECT post FROM night_blocked_posts WHERE night_id = ? AND digest = ?"
    post: str | None = await db.value(query, night_id, digest)
    return post


async def superseded(db: Reader, lane: str, kind: str) -> bool:
    """Whether the lane's first job has another of its kind behind it."""
    query = "SELECT count(*) FROM outbox WHERE lane = ? AND kind = ?"
    return int(await db.value(query, lane, kind)) > 1
