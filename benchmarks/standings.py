"""`/stats` and `/leaderboard` with a million stored results, beside the same with 100,000.

A million can mean ten times the players or ten times the history, so both are measured. The server
has 200 members each time. A timing covers the query and the page, without the attempt to Discord.
"""

import asyncio
import random
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from discord.utils import utcnow

from bot.engine.daily.calendar import number_at
from bot.engine.daily.player import Player
from bot.engine.daily.records import Period, Result, summarise
from bot.engine.names import Named
from bot.render.daily.standings import leaderboard_page, stats_page
from bot.runtime.clock import Clock
from bot.runtime.core import Core
from bot.runtime.schedule import Schedule
from bot.services.daily.member_names import MemberNames
from bot.services.daily.standings import Standings
from bot.store import results
from bot.store.database import Database

SERVER_SIZE = 200
REPEATS = 200
SHAPES = {"100,000": (2_000, 50), "1M, more players": (20_000, 50), "1M, more days": (2_000, 500)}
PLAYER = Player(0, "Player 0", guild_id=0)


async def fill(db, players, days, today):
    rng = random.Random(1)
    servers = players // SERVER_SIZE
    async with db.transaction() as tx:
        for user in range(players):
            solved = [
                Result(n, rng.choice((0, 0, 1, 3)), rng.choice((0, 0, 1)), rng.randrange(900), True)
                for n in range(today - days + 1, today + 1)
            ]
            await tx.run("INSERT INTO players (user_id) VALUES (?)", user)
            await tx.run(
                "INSERT INTO members VALUES (?, ?, ?)", user % servers, user, f"Player {user}"
            )
            await tx.run_many(
                "INSERT INTO results VALUES (?, ?, ?, ?, ?, 1)",
                [(user, r.number, r.misses, r.hints, r.seconds) for r in solved],
            )
            await results.save_record(tx, user, summarise(solved))


async def answer(standings, period, today):
    if period is None:
        return stats_page(await standings.record(PLAYER.id), today, {})
    board = await standings.leaderboard(PLAYER, period)
    assert len(board.places) == SERVER_SIZE
    return leaderboard_page(board, 0)


async def still_a_member(guild_id, user_id):
    return Named(user_id, f"Player {user_id}")


async def measure(databases, period, today):
    """Median seconds for each database. They take turns, so that noise falls on all alike."""
    timings = [[] for _ in databases]
    for _ in range(REPEATS):
        for db, taken in zip(databases, timings, strict=True):
            core = Core(db, utcnow, Schedule(Clock(utcnow, ask_discord=None)))
            standings = Standings(core, MemberNames(core, still_a_member, posts=None), posts=None)
            began = time.perf_counter()
            await answer(standings, period, today)
            taken.append(time.perf_counter() - began)
    return [median(taken) for taken in timings]


async def main(folder):
    today = number_at(utcnow())
    async with AsyncExitStack() as stack:
        opened = (Database.opened(folder / f"{n}.db") for n in range(len(SHAPES)))
        databases = [await stack.enter_async_context(each) for each in opened]
        for db, shape in zip(databases, SHAPES.values(), strict=True):
            await fill(db, *shape, today)
        print(f"{'':20}" + "".join(f"{name:>22}" for name in SHAPES))
        worst = 0
        for period in (None, *Period):
            medians = await measure(databases, period, today)
            worst = max(worst, max(medians) / medians[0])
            cells = (f"{each * 1000:.2f} ms ({each / medians[0]:.2f}×)" for each in medians)
            command = f"/leaderboard {period}" if period else "/stats"
            print(f"{command:20}" + "".join(f"{cell:>22}" for cell in cells))
    return worst <= 2


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if asyncio.run(main(Path(scratch))) else "That is more than twice as long.")
