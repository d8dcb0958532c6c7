"""The installation's seed, and the daily and practice cases made from it."""

import secrets
import sqlite3

from bot.engine.daily.case import DailyCase
from bot.store import set_aside
from bot.store.database import Reader, Transaction

_parse = DailyCase.model_validate_json


async def installation_secret(tx: Transaction, name: str) -> str:
    """A random value, made the first time that it is asked for."""
    await tx.run("INSERT OR IGNORE INTO installation VALUES (?, ?)", name, secrets.token_hex(32))
    return str(await tx.value("SELECT value FROM installation WHERE name = ?", name))


def snapshot(connection: sqlite3.Connection) -> tuple[str | None, dict[int, str]]:
    """For the command line: the stored seed, and each published daily's JSON by number."""
    seed = connection.execute("SELECT value FROM installation WHERE name = 'seed'").fetchone()
    return seed and seed[0], dict(connection.execute("SELECT number, body FROM daily_cases"))


async def daily(db: Reader, number: int) -> DailyCase | None:
    body = await db.value("SELECT body FROM daily_cases WHERE number = ?", number)
    return await set_aside.read(db, _parse, body, "daily_cases", number=number)


async def add_daily(tx: Transaction, number: int, case: DailyCase) -> None:
    await tx.run("INSERT INTO daily_cases VALUES (?, ?)", number, case.model_dump_json())


async def practice(db: Reader, code: str) -> DailyCase | None:
    """Only one that has been dealt: the stock stays unseen."""
    body = await db.value("SELECT body FROM practice_cases WHERE code = ? AND dealt", code)
    return await set_aside.read(db, _parse, body, "practice_cases", code=code)


async def practice_made(db: Reader) -> int:
    return int(await db.value("SELECT coalesce(max(rowid), 0) FROM practice_cases"))


async def practice_code_is_used(db: Reader, code: str) -> bool:
    return bool(await db.one("SELECT 1 FROM practice_cases WHERE code = ?", code))


async def practice_stock(db: Reader, weekday: int) -> list[str]:
    rows = await db.all(
        "SELECT code FROM practice_cases WHERE weekday = ? AND dealt = 0 ORDER BY rowid", weekday
    )
    return [code for (code,) in rows]


async def add_practice(tx: Transaction, code: str, case: DailyCase) -> None:
    await tx.run(
        "INSERT INTO practice_cases (code, weekday, body) VALUES (?, ?, ?)",
        code,
        case.weekday,
        case.model_dump_json(),
    )


async def mark_dealt(tx: Transaction, code: str) -> None:
    await tx.run("UPDATE practice_cases SET dealt = 1 WHERE code = ?", code)
