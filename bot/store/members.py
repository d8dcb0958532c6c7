"""Keeping a server's list of players true: new names, those who left, and those taken off it."""

from bot.store.database import Transaction


async def rename(tx: Transaction, guild_id: int, user_id: int, name: str) -> None:
    query = "UPDATE members SET name = ? WHERE guild_id = ? AND user_id = ?"
    await tx.run(query, name, guild_id, user_id)


async def drop(tx: Transaction, guild_id: int, user_id: int) -> None:
    await tx.run("DELETE FROM members WHERE guild_id = ? AND user_id = ?", guild_id, user_id)


async def bar(tx: Transaction, guild_id: int, user_id: int) -> bool:
    """Whether they were on the list."""
    await tx.run(
        "INSERT OR IGNORE INTO barred_members"
        " SELECT guild_id, user_id FROM members WHERE guild_id = ? AND user_id = ?",
        *(guild_id, user_id),
    )
    await drop(tx, guild_id, user_id)
    return bool(await tx.value("SELECT changes()"))


async def unbar(tx: Transaction, guild_id: int, user_id: int) -> bool:
    """Whether they were barred."""
    await tx.run("DELETE FROM barred_members WHERE guild_id = ? AND user_id = ?", guild_id, user_id)
    return bool(await tx.value("SELECT changes()"))
