"""Servers: where the daily case goes, what has been posted, and who has removed the bot."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.store.database import Reader, Transaction


@dataclass(frozen=True, slots=True)
class Subscription:
    guild_id: int
    channel_id: int
    role_id: int | None
    discussion: bool
    hour: int | None
    """On the server's own clock. None for the moment at which a case opens."""
    zone: str | None


class Choices(NamedTuple):
    channel_id: int | None = None
    role_id: int | None = None
    discussion: bool = False
    hour: int | None = None


@dataclass(frozen=True, slots=True)
class PostRow:
    channel_id: int
    message_id: int | None
    """None while it is on its way."""
    shown: str | None


_PAST_POSTS_KEPT = 7
_SUBSCRIPTIONS = (
    "SELECT guild_id, channel_id, role_id, discussion, post_hour, time_zone FROM servers"
    " WHERE channel_id IS NOT NULL AND left_at IS NULL"
)


async def subscription(db: Reader, guild_id: int) -> Subscription | None:
    found = await _subscriptions(db, "guild_id = ?", guild_id)
    return found[0] if found else None


async def drop_old_posts(tx: Transaction, today: int) -> None:
    """Those of the past week are kept, so that a name can be taken off them."""
    await tx.run(
        "DELETE FROM posts WHERE number NOT BETWEEN ?1 - iif(message_id, ?2, 0) AND ?1",
        *(today, _PAST_POSTS_KEPT),
    )


async def may_be_unrecorded(tx: Transaction, number: int) -> bool:
    """Whether a backup was restored on this case's day, and may have missed its posts."""
    await tx.run("UPDATE installation SET value = ? WHERE name = 'restored' AND value = ''", number)
    return bool(
        await tx.one("SELECT 1 FROM installation WHERE name = 'restored' AND value = ?", number)
    )


async def owed(db: Reader, number: int, guild_id: int | None = None) -> list[Subscription]:
    """The servers, or the one, for which this case is neither posted, on its way nor given up."""
    condition = (
        "last_number != ?1 AND NOT EXISTS (SELECT 1 FROM posts"
        " WHERE channel_id = servers.channel_id AND number = ?1 AND message_id)"
    )
    if guild_id is None:
        return await _subscriptions(db, condition, number)
    return await _subscriptions(db, f"{condition} AND guild_id = ?2", number, guild_id)


async def owe_again(tx: Transaction, guild_id: int, number: int) -> None:
    query = "UPDATE servers SET last_number = 0 WHERE guild_id = ? AND last_number = ?"
    await tx.run(query, guild_id, number)


async def choices(db: Reader, guild_id: int) -> Choices:
    """All but the channel outlast turning the post off."""
    query = "SELECT channel_id, role_id, discussion, post_hour FROM servers WHERE guild_id = ?"
    channel_id, role_id, discussion, hour = await db.one(query, guild_id) or Choices()
    return Choices(channel_id, role_id, bool(discussion), hour)


async def subscribed(db: Reader) -> list[int]:
    return [guild_id for guild_id, *_ in await db.all(_SUBSCRIPTIONS)]


async def subscribe(tx: Transaction, guild_id: int, wanted: Choices) -> None:
    await tx.run("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", guild_id)
    await tx.run(
        "UPDATE servers SET channel_id = ?, role_id = ?, discussion = ?, post_hour = ?,"
        " problem = NULL, left_at = NULL WHERE guild_id = ?",
        *wanted,
        guild_id,
    )


async def unsubscribe(tx: Transaction, guild_id: int) -> None:
    await tx.run(
        "UPDATE servers SET channel_id = NULL, problem = NULL WHERE guild_id = ?", guild_id
    )


async def problem(db: Reader, guild_id: int) -> str | None:
    found: str | None = await db.value("SELECT problem FROM servers WHERE guild_id = ?", guild_id)
    return found


async def set_problem(tx: Transaction, guild_id: int, sentence: str | None) -> None:
    await tx.run("UPDATE servers SET problem = ? WHERE guild_id = ?", sentence, guild_id)


async def post(db: Reader, channel_id: int, number: int) -> PostRow | None:
    row = await db.one(
        "SELECT channel_id, message_id, shown FROM posts WHERE channel_id = ? AND number = ?",
        channel_id,
        number,
    )
    return PostRow(*row) if row else None


async def posts_about(db: Reader, user_id: int, since: int) -> list[tuple[int, int, int]]:
    """The server, channel and number of each post that could name them, the newest first.

    A post looks back a week at most.
    """
    rows = await db.all(
        """
        SELECT guild_id, posts.channel_id, number
        FROM members CROSS JOIN servers USING (guild_id) CROSS JOIN posts USING (guild_id)
        WHERE user_id = ?1 AND left_at IS NULL AND number >= ?2 AND EXISTS (
            SELECT 1 FROM results WHERE results.user_id = ?1 AND ranked
            AND results.number BETWEEN posts.number - 7 AND posts.number
        )
        ORDER BY number DESC
        """,
        *(user_id, since),
    )
    return [(guild_id, channel_id, number) for guild_id, channel_id, number in rows]


async def note_shown(tx: Transaction, channel_id: int, number: int, shown: str) -> None:
    query = "UPDATE posts SET shown = ? WHERE channel_id = ? AND number = ?"
    await tx.run(query, shown, channel_id, number)


def post_lane(guild_id: int) -> str:
    return f"daily:{guild_id}"


async def expect_posts(tx: Transaction, due: Collection[Subscription], number: int) -> None:
    await tx.run_many(
        "INSERT OR REPLACE INTO posts (channel_id, number, guild_id) VALUES (?, ?, ?)",
        [(each.channel_id, number, each.guild_id) for each in due],
    )
    await tx.run_many(
        "UPDATE servers SET last_number = ? WHERE guild_id = ?",
        [(number, each.guild_id) for each in due],
    )


async def confirm_post(tx: Transaction, channel_id: int, number: int, message_id: int) -> None:
    await tx.run(
        "UPDATE posts SET message_id = ? WHERE channel_id = ? AND number = ?",
        message_id,
        channel_id,
        number,
    )


async def drop_post(tx: Transaction, channel_id: int, number: int) -> None:
    await tx.run("DELETE FROM posts WHERE channel_id = ? AND number = ?", channel_id, number)


async def present(db: Reader) -> set[int]:
    return {row[0] for row in await db.all("SELECT guild_id FROM servers WHERE left_at IS NULL")}


async def mark_present(tx: Transaction, guild_ids: Iterable[int]) -> None:
    await tx.run_many(
        "INSERT INTO servers (guild_id) VALUES (?)"
        " ON CONFLICT (guild_id) DO UPDATE SET left_at = NULL",
        [(guild_id,) for guild_id in guild_ids],
    )


async def note_permission_notice(tx: Transaction, guild_id: int) -> bool:
    """Notes that it is being told, and gives whether this is the first time."""
    query = "SELECT told_of_open_threads FROM servers WHERE guild_id = ?"
    was_told = await tx.value(query, guild_id)
    await tx.run(
        "INSERT INTO servers (guild_id, told_of_open_threads) VALUES (?, 1)"
        " ON CONFLICT (guild_id) DO UPDATE SET told_of_open_threads = 1",
        guild_id,
    )
    return not was_told


async def mark_left(tx: Transaction, guild_ids: Iterable[int], now: datetime) -> None:
    await tx.run_many(
        "INSERT INTO servers (left_at, guild_id) VALUES (?, ?)"
        " ON CONFLICT (guild_id) DO UPDATE SET left_at = coalesce(left_at, excluded.left_at)",
        [(now.timestamp(), guild_id) for guild_id in guild_ids],
    )


async def left_before(db: Reader, when: datetime) -> list[int]:
    rows = await db.all("SELECT guild_id FROM servers WHERE left_at <= ?", when.timestamp())
    return [guild_id for (guild_id,) in rows]


async def erase(tx: Transaction, guild_id: int) -> None:
    for table in ("posts", "server_days", "members", "barred_members", "matches", "servers"):
        await tx.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)


async def _subscriptions(db: Reader, condition: str, *values: int) -> list[Subscription]:
    rows = await db.all(f"{_SUBSCRIPTIONS} AND {condition}", *values)
    return [
        Subscription(guild, channel, role, bool(talk), hour, zone)
        for guild, channel, role, talk, hour, zone in rows
    ]
