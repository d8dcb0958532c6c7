"""How finished nights went. Every query starts from one player or one server."""

from collections.abc import Iterable
from datetime import datetime

from bot.engine.daily.player import Player
from bot.engine.night.views.results import Contender, Result, Score
from bot.store import members, players
from bot.store.database import Reader, Transaction
from bot.store.nights import Night

_RANKED = "user_id, name, count(*), sum(caught AND as_detective)"


async def add(tx: Transaction, night: Night, results: Iterable[Result], now: datetime) -> None:
    for player, name, caught, escaped, as_detective in results:
        await tx.run("INSERT OR IGNORE INTO players (user_id) VALUES (?)", player)
        await players.add_member(tx, Player(player, name, night.guild_id))
        await tx.run(
            "INSERT OR IGNORE INTO night_results VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            *(night.id, player, night.guild_id, night.state.case.id, now.timestamp()),
            *(caught, escaped, as_detective),
        )


async def score(db: Reader, user_id: int, since: datetime | None) -> Score:
    (row,) = await db.all(
        "SELECT count(*), total(caught), total(escaped) FROM night_results"
        " WHERE user_id = ? AND ended >= ?",
        *(user_id, _timestamp(since)),
    )
    return Score(*map(int, row))


async def contenders(db: Reader, guild_id: int, since: datetime | None) -> list[Contender]:
    rows = await db.all(
        f"SELECT {_RANKED} FROM night_results"
        " JOIN members USING (guild_id, user_id) JOIN players USING (user_id)"
        " WHERE listed AND guild_id = ? AND ended >= ? GROUP BY user_id",
        *(guild_id, _timestamp(since)),
    )
    return [Contender(*row) for row in rows]


async def as_contender(db: Reader, player: Player, since: datetime | None) -> list[Contender]:
    """One player's line over all servers, if they have one."""
    rows = await db.all(
        f"SELECT {_RANKED} FROM night_results JOIN (SELECT ? AS name)"
        " WHERE user_id = ? AND ended >= ? GROUP BY user_id",
        *(player.name, player.id, _timestamp(since)),
    )
    return [Contender(*row) for row in rows]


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
