"""Solved dailies. Every query starts from one player or one server, never from all results."""

import asyncio
import sqlite3
from contextlib import suppress

from bot.engine.daily.records import Entrant, Record, Result, Tally, summarise
from bot.store.database import Reader, Transaction

# CROSS JOIN fixes the order of the loops, so that SQLite starts from the server's members.
_LISTED_MEMBERS = "members CROSS JOIN players USING (user_id)"


async def add(tx: Transaction, user_id: int, result: Result) -> None:
    """The first solve stands, should a board have been lost and solved again."""
    await tx.run(
        "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?)",
        user_id,
        result.number,
        result.misses,
        result.hints,
        result.seconds,
        result.ranked,
    )
    await _sum_up(tx, user_id)


async def since(db: Reader, user_id: int, first: int) -> list[Result]:
    rows = await db.all(
        "SELECT number, misses, hints, seconds, ranked FROM results"
        " WHERE user_id = ? AND number >= ?",
        user_id,
        first,
    )
    return [Result(n, misses, hints, secs, bool(ranked)) for n, misses, hints, secs, ranked in rows]


async def save_record(tx: Transaction, user_id: int, record: Record) -> None:
    await tx.run(
        "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?)",
        user_id,
        *record.ranked,
        record.model_dump_json(),
    )


async def record(db: Reader, user_id: int) -> Record:
    body = await db.value("SELECT body FROM records WHERE user_id = ?", user_id)
    if body is None:
        return Record()
    with suppress(ValueError):
        return Record.model_validate_json(body)
    await db.repair(lambda tx: _sum_up(tx, user_id))
    return summarise(await since(db, user_id, 1))


async def _sum_up(tx: Transaction, user_id: int) -> None:
    if solved := await since(tx, user_id, 1):
        await save_record(tx, user_id, summarise(solved))


async def entrants(db: Reader, guild_id: int, first: int, last: int) -> list[Entrant]:
    rows = await db.all(
        f"""
        SELECT user_id, name, count(*), sum(is_flawless(misses, hints)),
               sum(hints), sum(misses)
        FROM {_LISTED_MEMBERS} CROSS JOIN results USING (user_id)
        WHERE guild_id = ? AND listed AND ranked AND number BETWEEN ? AND ?
        GROUP BY members.user_id
        """,
        guild_id,
        first,
        last,
    )
    return await asyncio.to_thread(_as_entrants, rows)


async def solvers(db: Reader, guild_id: int, first: int, last: int) -> dict[int, list[Entrant]]:
    """The `entrants` of each of these cases that has any, in the order in which they solved it."""
    rows = await db.all(
        f"""
        SELECT number, members.user_id, name, is_flawless(misses, hints), hints, misses
        FROM {_LISTED_MEMBERS} CROSS JOIN results USING (user_id)
        LEFT JOIN boards ON boards.user_id = members.user_id AND case_key = 'd' || number
        WHERE guild_id = ? AND listed AND ranked AND number BETWEEN ? AND ?
        ORDER BY iif(json_valid(body), julianday(json_extract(body, '$.solved')), NULL), name
        """,
        *(guild_id, first, last),
    )
    return await asyncio.to_thread(_by_case, rows) if rows else {}


def _by_case(rows: list[sqlite3.Row]) -> dict[int, list[Entrant]]:
    found: dict[int, list[Entrant]] = {}
    for number, user_id, name, *tally in rows:
        found.setdefault(number, []).append(Entrant(user_id, name, Tally(1, *tally)))
    return found


async def tallies(db: Reader, guild_id: int, number: int) -> dict[Tally, int]:
    """How many of a case's `entrants` have each tally: a few rows, however large the server."""
    rows = await db.all(
        f"""
        SELECT is_flawless(misses, hints), hints, misses, count(*)
        FROM {_LISTED_MEMBERS} CROSS JOIN results USING (user_id)
        WHERE guild_id = ? AND listed AND ranked AND number = ?
        GROUP BY hints, misses
        """,
        guild_id,
        number,
    )
    return {Tally(1, *tally): many for *tally, many in rows}


async def own_tally(db: Reader, guild_id: int, number: int, user_id: int) -> Tally | None:
    """None unless they are among that case's `entrants`."""
    row = await db.one(
        f"""
        SELECT is_flawless(misses, hints), hints, misses
        FROM {_LISTED_MEMBERS} CROSS JOIN results USING (user_id)
        WHERE guild_id = ? AND listed AND ranked AND number = ? AND members.user_id = ?
        """,
        *(guild_id, number, user_id),
    )
    return Tally(1, *row) if row else None


async def all_time_entrants(db: Reader, guild_id: int) -> list[Entrant]:
    rows = await db.all(
        f"""
        SELECT user_id, name, solved, flawless, hints, misses
        FROM {_LISTED_MEMBERS} CROSS JOIN records USING (user_id)
        WHERE guild_id = ? AND listed AND solved
        """,
        guild_id,
    )
    return await asyncio.to_thread(_as_entrants, rows)


def _as_entrants(rows: list[sqlite3.Row]) -> list[Entrant]:
    """For a thread, as a large server has thousands."""
    return [Entrant(user_id, name, Tally(*tally)) for user_id, name, *tally in rows]


async def server_streak(db: Reader, guild_id: int, last: int) -> int:
    """The days in a row, ending at `last`, on which `entrants` would name someone."""
    days: int = await db.value(
        f"""
        WITH RECURSIVE run(day) AS (
            SELECT ?2
            UNION ALL
            SELECT day - 1 FROM run WHERE EXISTS (
                SELECT 1 FROM {_LISTED_MEMBERS} CROSS JOIN results USING (user_id)
                WHERE guild_id = ?1 AND listed AND ranked AND number = day
            )
        )
        SELECT count(*) - 1 FROM run
        """,
        guild_id,
        last,
    )
    return days
