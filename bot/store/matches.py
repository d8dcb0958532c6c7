"""Matches, who is in them, and their public messages."""

from collections.abc import Iterable
from datetime import datetime

from bot.engine.match.state import Match
from bot.store import set_aside
from bot.store.database import Reader, Transaction, moment


async def add(tx: Transaction, guild_id: int, channel_id: int) -> int:
    """Gives the id, which the caller saves a match under in the same transaction."""
    query = (
        "INSERT INTO matches (guild_id, channel_id, due, body) VALUES (?, ?, 0, '') RETURNING id"
    )
    return int(await tx.value(query, guild_id, channel_id))


async def load(db: Reader, match_id: int) -> Match | None:
    if not 0 <= match_id < 2**63:
        return None
    body = await db.value("SELECT body FROM matches WHERE id = ?", match_id)
    return await set_aside.read(db, Match.model_validate_json, body, "matches", id=match_id)


async def save(tx: Transaction, match: Match) -> None:
    body = match.model_dump_json(exclude_defaults=True)
    await tx.run("UPDATE matches SET body = ? WHERE id = ?", body, match.id)


async def set_due(tx: Transaction, match_id: int, due: datetime) -> None:
    await tx.run("UPDATE matches SET due = ? WHERE id = ?", due.timestamp(), match_id)


async def change_players(
    tx: Transaction, match_id: int, added: Iterable[int], removed: Iterable[int]
) -> None:
    """Whoever is removed loses their board too."""
    await tx.run_many("INSERT INTO match_players VALUES (?, ?)", ((match_id, it) for it in added))
    query = "DELETE FROM match_players WHERE match_id = ? AND user_id = ?"
    await tx.run_many(query, ((match_id, it) for it in removed))


async def of_player(db: Reader, user_id: int) -> list[int]:
    rows = await db.all("SELECT match_id FROM match_players WHERE user_id = ?", user_id)
    return [match_id for (match_id,) in rows]


async def last_played(db: Reader, user_id: int, channel_id: int | None) -> Match | None:
    """Of their matches in a channel, the one whose board they touched last."""
    match_id = await db.value(
        "SELECT id FROM match_players JOIN matches ON id = match_id JOIN boards USING (user_id)"
        " WHERE user_id = ? AND channel_id = ? AND case_key = 'm' || id AND json_valid(boards.body)"
        " ORDER BY julianday(json_extract(boards.body, '$.touched')) DESC, id DESC LIMIT 1",
        *(user_id, channel_id),
    )
    return await load(db, match_id) if match_id else None


async def due_by(db: Reader, now: datetime, most: int) -> list[int]:
    query = "SELECT id FROM matches WHERE due <= ? ORDER BY due LIMIT ?"
    return [match_id for (match_id,) in await db.all(query, now.timestamp(), most)]


async def next_due(db: Reader) -> datetime | None:
    due = await db.value("SELECT min(due) FROM matches")
    return None if due is None else moment(due)


async def delete(tx: Transaction, match_id: int) -> None:
    await tx.run("DELETE FROM matches WHERE id = ?", match_id)


async def message_of(db: Reader, match_id: int) -> int | None:
    found: int | None = await db.value("SELECT message_id FROM matches WHERE id = ?", match_id)
    return found


async def set_message(tx: Transaction, match_id: int, message_id: int) -> None:
    await tx.run("UPDATE matches SET message_id = ? WHERE id = ?", message_id, match_id)
