"""How finished nights went. Every query starts from one player, one night or one server."""

import json
from collections.abc import Collection, Iterable
from datetime import datetime

from bot.engine.daily.player import Player
from bot.engine.night.views.results import Contender, Result, Score
from bot.store import members, players
from bot.store.database import Reader, Transaction
from bot.store.nights import Night

_LISTED = "JOIN members USING (guild_id, user_id) JOIN players USING (user_id) WHERE listed"


async def add(tx: Transaction, night: Night, results: Iterable[Result], now: datetime) -> None:
    for player, name, caught, escaped, sealed_until in results:
        await tx.run("INSERT OR IGNORE INTO players (user_id) VALUES (?)", player)
        await players.add_member(tx, Player(player, name, night.guild_id))
        await tx.run(
            "INSERT OR IGNORE INTO night_results VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            *(night.id, player, night.guild_id, night.game.case.id, now.timestamp()),
            *(caught, escaped, sealed_until.timestamp() if sealed_until else None),
        )


async def score(db: Reader, user_id: int, since: datetime | None) -> Score:
    (row,) = await db.all(
        "SELECT count(*), total(caught), total(escaped) FROM night_results"
        " WHERE user_id = ? AND ended >= ?",
        *(user_id, _timestamp(since)),
    )
    return Score(*map(int, row))


async def contenders(
    db: Reader, guild_id: int, since: datetime | None, known: Collection[str], now: datetime
) -> list[Contender]:
    """As they stand for a reader who knows how those cases end."""
    rows = await db.all(
        f"""
        SELECT user_id, name, count(*),
               sum(caught AND shown), sum(escaped AND shown), sum(NOT shown)
        FROM (
            SELECT *, ifnull(sealed_until <= ?, 0)
                      OR case_id IN (SELECT value FROM json_each(?)) AS shown
            FROM night_results WHERE guild_id = ? AND ended >= ?
        ) {_LISTED} GROUP BY user_id
        """,
        *(now.timestamp(), json.dumps(list(known)), guild_id, _timestamp(since)),
    )
    return [Contender(user_id, name, Score(*score)) for user_id, name, *score in rows]


async def case_of(db: Reader, night_id: int) -> str | None:
    query = "SELECT case_id FROM night_results WHERE night_id = ?"
    case_id: str | None = await db.value(query, night_id)
    return case_id


async def at_night(db: Reader, night_id: int) -> list[Contender]:
    query = f"SELECT user_id, name, caught, escaped FROM night_results {_LISTED} AND night_id = ?"
    rows = await db.all(query, night_id)
    return [Contender(user_id, name, Score(1, *won)) for user_id, name, *won in rows]


async def cases_played(db: Reader, guild_id: int | None) -> set[str]:
    query = "SELECT DISTINCT case_id FROM night_results WHERE guild_id = ?"
    return {case_id for (case_id,) in await db.all(query, guild_id)}


async def unnamed(tx: Transaction, guild_id: int, people: Iterable[int]) -> set[int]:
    """Those who have hidden themselves, or whom an admin has taken off the server's lists."""
    return {
        person
        for person in people
        if not await players.is_listed(tx, person) or await members.is_barred(tx, guild_id, person)
    }


async def erase_guild(tx: Transaction, guild_id: int) -> None:
    await tx.run("DELETE FROM night_results WHERE guild_id = ?", guild_id)


def _timestamp(since: datetime | None) -> float:
    return since.timestamp() if since else 0
