"""The installation's seed, and the daily and practice cases made from it."""

import secrets

from bot.engine.daily.case import DailyCase
from bot.store.database import Reader, Transaction


async def installation_secret(tx: Transaction, name: str) -> str:
    """A random value, made the first time that it is asked for."""
    await tx.run("INSERT OR IGNORE INTO installation VALUES (?, ?)", name, secrets.token_hex(32))
    return str(await tx.value("SELECT value FROM installation WHERE name = ?", name))


async def daily(db: Reader, number: int) -> DailyCase | None:
    body = await db.value("SELECT body FROM daily_cases WHERE number = ?", number)
    return DailyCase.model_validate_json(body) if body else None


async def add_daily(tx: Transaction, number: int, case: DailyCase) -> None:
    await tx.run("INSERT INTO daily_cases VALUES (?, ?)", number, case.model_dump_json())
