"""The time zone in which a server's hosts type times."""

from bot.store.database import Reader, Transaction


async def of(db: Reader, guild_id: int) -> str | None:
    name: str | None = await db.value("SELECT time_zone FROM servers WHERE guild_id = ?", guild_id)
    return name


async def save(tx: Transaction, guild_id: int, name: str) -> None:
    await tx.run(
        "INSERT INTO servers (guild_id, time_zone) VALUES (?, ?)"
        " ON CONFLICT (guild_id) DO UPDATE SET time_zone = excluded.time_zone",
        *(guild_id, name),
    )
