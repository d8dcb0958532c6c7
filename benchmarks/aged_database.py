"""A synthetic year of 10,000 players: its size, how long it takes to start, and finding damage.

A week of boards is played on the engine, with marks, misses and hints, and stored as the bot
stores them. SQL then deals those out to every player for every day, in the order of the days.
"""

import argparse
import asyncio
import random
import sqlite3
import tempfile
import time
from contextlib import closing
from datetime import timedelta

from benchmarks.rig import THURSDAY, Report
from bot.content.houses import load_houses
from bot.engine.daily.board import Board
from bot.engine.daily.calendar import day_of, number_at
from bot.engine.daily.generation.generator import daily_case
from bot.engine.daily.keys import Daily
from bot.engine.daily.moves import Commit, Mark, SetMark, TakeHint, TickClues, step
from bot.engine.daily.records import Result, summarise
from bot.store import cases, players
from bot.store.database import Database
from tests.standin.clock import Clock
from tests.standin.process import SEED, BotProcess
from tests.standin.server import StandIn, until

BYTES_A_DAY_UNSHRUNK = 634
TODAY = number_at(THURSDAY)
BOARDS_A_CASE = 10
FIRST_USER = 10**18  # as long as Discord's ids


def played(case, rng):
    now = THURSDAY + timedelta(seconds=rng.random())
    puzzle, moves = case.puzzle, [TickClues(add=[1, 2, 3])]
    for chip, room in case.solution.items():
        wrong = [other for other in puzzle.rooms if other != room]
        moves += [SetMark(chip, wrong[0], Mark.CROSSED), SetMark(chip, room, Mark.STAGED)]
        moves += [TakeHint(chip)] * (rng.random() < 0.04)
        moves += [Commit(chip, wrong[-1])] * (rng.random() < 0.15) + [Commit(chip, room)]
    board = Board(opened=now, touched=now)
    for move in moves:
        board, _ = step(case, board, move, now := now + timedelta(seconds=rng.random() * 20))
    assert board.solved
    return board.but(shared_in=frozenset([FIRST_USER] * (rng.random() < 0.3)))


async def store_a_week(path):
    """Each weekday's sample boards belong to users 0 to 9. Today's case is among the seven."""
    rng = random.Random(1)
    async with Database.opened(path) as db, db.transaction() as tx:
        for number in range(TODAY - 6, TODAY + 1):
            case = daily_case(SEED, day_of(number), load_houses())
            await cases.add_daily(tx, number, case)
            for user in range(BOARDS_A_CASE):
                await players.set_current(tx, user, Daily(number))
                await players.save_board(tx, user, Daily(number), played(case, rng))


def age(path, people, days):
    record = summarise([Result(n, 1, 0, 300, True) for n in range(TODAY - days, TODAY)])
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(f"""
            PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -300000;
            CREATE TEMP TABLE samples (weekday, kind, body, PRIMARY KEY (weekday, kind));
            INSERT INTO samples SELECT substr(case_key, 2) % 7, user_id, body FROM boards;
            DELETE FROM boards; DELETE FROM players;
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {people})
            INSERT INTO players (user_id) SELECT {FIRST_USER} + i FROM n;
            INSERT INTO members SELECT {FIRST_USER} + user_id % 50, user_id, 'Player' FROM players;
        """)
        query = "INSERT INTO records SELECT user_id, ?, ?, ?, ?, ? FROM players"
        db.execute(query, (*record.ranked, record.model_dump_json()))
        for number in range(TODAY - days, TODAY):
            db.execute(
                "INSERT INTO boards SELECT user_id, 'd' || ?1, body FROM players CROSS JOIN samples"
                " WHERE weekday = ?1 % 7 AND kind = user_id % ?2",
                (number, BOARDS_A_CASE),
            )
            db.execute("INSERT INTO results SELECT user_id, ?, 1, 0, 300, 1 FROM players", [number])
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")


async def seconds_to_ready(bot):
    began, earlier = time.monotonic(), len(bot.log)
    await bot.start()
    await until(lambda: "Ready in" in bot.log[earlier:], 120)
    return time.monotonic() - began


def spoil_a_page(path):
    with path.open("rb+") as file:
        file.seek(path.stat().st_size // 2 // 4096 * 4096)
        file.write(b"\xff" * 4096)


async def main(folder):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=10_000)
    options, report = parser.parse_args(), Report()
    async with (
        StandIn(clock=Clock(THURSDAY.timestamp())) as standin,
        BotProcess(standin, folder) as bot,
    ):
        await store_a_week(bot.db)
        report.figure("ready, empty", f"{(empty := await seconds_to_ready(bot)):.1f} s")
        await bot.stop()
        age(bot.db, options.players, days=365)
        size = bot.db.stat().st_size
        each = size / options.players / 365
        figure = f"{each:.0f} bytes, {size / 1e6:.0f} MB in all"
        report.target("a player-day", figure, each <= BYTES_A_DAY_UNSHRUNK / 2)
        aged = await seconds_to_ready(bot)
        report.target("ready, a year old", f"{aged:.1f} s", aged <= empty + 3)
        await bot.stop()
        spoil_a_page(bot.db)
        for start in ("first", "second"):
            began, logins = time.monotonic(), standin.gateway.logins
            finished = await bot.run("serve", seconds=300)
            logins = standin.gateway.logins - logins
            figure = f"stops after {time.monotonic() - began:.1f} s and {logins} login(s)"
            report.target(f"damaged, {start} start", figure, "is damaged" in finished.stderr)
    return report


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(scratch)).finish()
