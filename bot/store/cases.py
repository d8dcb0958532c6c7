"""The installation's seed, and the daily and practice cases made from it."""

import logging
import secrets
import sqlite3

from bot.engine.daily.case import DailyCase
from bot.store.database import Reader, Transaction
from bot.store.set_aside import UNREADABLE

log = logging.getLogger(__name__)


def parse(body: bytes | None) -> DailyCase | None:
    """An unreadable case counts as absent, so it is made again from the seed."""
    try:
        return DailyCase.model_validate_json(body) if body is not None else None
    except UNREADABLE:
        log.warning("A stored case is unreadable, so it is made again from the seed")
        return None


async def installation_secret(tx: Transaction, name: str) -> str:
    """A random value, made the first time that it is asked for."""
    await tx.run("INSERT OR IGNORE INTO installation VALUES (?, ?)", name, secrets.token_hex(32))
    return str(await tx.value("SELECT value FROM installation WHERE name = ?", name))


def snapshot(connection: sqlite3.Connection) -> tuple[str | None, dict[int, bytes]]:
    """For the command line: the stored seed, and each published daily's JSON by number."""
    seed = connection.execute("SELECT value FROM installation WHERE name = 'seed'").fetchone()
    published = connection.execute("SELECT number, CAST(body AS BLOB) FROM daily_cases")
    return seed and seed[0], dict(published)


async def daily(db: Reader, number: int) -> DailyCase | None:
    body = await db.value("SELECT CAST(body AS BLOB) FROM daily_cases WHERE number = ?", number)
    return parse(body)


async def add_daily(tx: Transaction, number: int, case: DailyCase) -> None:
    await tx.run("INSERT OR REPLACE INTO daily_cases VALUES (?, ?)", number, case.model_dump_json())


async def practice(db: Reader, code: str) -> DailyCase | None:
    query = "SELECT CAST(body AS BLOB) FROM practice_cases WHERE code = ?"
    return parse(await db.value(query, code))


async def practice_weekday(db: Reader, code: str) -> int | None:
    """Only of one that anyone may open: the stock and the cases of matches stay unseen."""
    query = "SELECT weekday FROM practice_cases WHERE code = ? AND dealt = 1"
    weekday: int | None = await db.value(query, code)
    return weekday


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
        "INSERT INTO practice_cases (code, weekday, body) VALUES (?, ?, ?)"
        " ON CONFLICT (code) DO UPDATE SET body = excluded.body",
        code,
        case.weekday,
        case.model_dump_json(),
    )


async def reserve(tx: Transaction, code: str) -> None:
    """For a match, until `mark_dealt` at its end."""
    await tx.run("UPDATE practice_cases SET dealt = 2 WHERE code = ?", code)


async def mark_dealt(tx: Transaction, code: str) -> None:
    await tx.run("UPDATE practice_cases SET dealt = 1 WHERE code = ?", code)
