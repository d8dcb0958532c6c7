"""Keeping a server's list of players true: new names, those who left, and those taken off it."""

import sqlite3

from bot.store import markers
from bot.store.database import Reader, Transaction


async def everyone(db: Reader) -> list[sqlite3.Row]:
    return await db.all("SELECT guild_id, user_id, name FROM members")


async def rename(tx: Transaction, guild_id: int, user_id: int, name: str) -> None:
    query = "UPDATE members SET name = ? WHERE guild_id = ? AND user_id = ?"
    await tx.run(query, name, guild_id, user_id)


async def drop(tx: Transaction, guild_id: int, user_id: int) -> None:
    await tx.run("DELETE FROM members WHERE guild_id = ? AND user_id = ?", guild_id, user_id)


async def bar(tx: Transaction, guild_id: int, user_id: int) -> bool:
    """Whether they were on the list."""
    await drop(tx, guild_id, user_id)
    if was_listed := bool(await tx.value("SELECT changes()")):
        key = await _bar_key(tx, guild_id, user_id)
        await tx.run("INSERT OR IGNORE INTO barred_members VALUES (?, ?)", *key)
    return was_listed


async def unbar(tx: Transaction, guild_id: int, user_id: int) -> bool:
    """Whether they were barred."""
    key = await _bar_key(tx, guild_id, user_id)
    await tx.run("DELETE FROM barred_members WHERE guild_id = ? AND marker = ?", *key)
    return bool(await tx.value("SELECT changes()"))


async def is_barred(tx: Transaction, guild_id: int | None, user_id: int) -> bool:
    query = "SELECT 1 FROM barred_members WHERE guild_id = ? AND marker = ?"
    return bool(await tx.one(query, *await _bar_key(tx, guild_id, user_id)))


async def _bar_key(tx: Transaction, guild_id: int | None, user_id: int) -> tuple[int | None, str]:
    return guild_id, await markers.of(tx, user_id, f"barred from {guild_id}")
