"""Midnight for 3,000 servers, beside the global rate limit's floor and a tenth of the servers."""

import argparse
import asyncio
import random
import time
from datetime import timedelta

from benchmarks.rig import THURSDAY, Report, at_rate, running
from bot.engine.daily.board import Board
from bot.engine.daily.calendar import number_at, opens
from bot.engine.daily.keys import Daily
from bot.store import cases, players
from bot.store.database import Database
from tests.standin.limits import GLOBAL_PER_SECOND
from tests.standin.people import Person
from tests.standin.server import until
from tests.trials.invariants import case_of, posts_of

ROUND_TRIP = 0.1
CLICKS_A_SECOND = 50
NIGHTS = 5
CASE = number_at(THURSDAY) + 1


def before_midnight(servers, seconds):
    at = opens(CASE) - timedelta(seconds=seconds + servers / 150)
    return running(at=at, servers=servers, latency=ROUND_TRIP, subscribed=True)


async def midnight(rig):
    left = (opens(CASE) - rig.standin.clock.now()).total_seconds()
    assert left > 0, "Getting ready took until after midnight."
    await asyncio.sleep(left - 0.1)


async def all_posted(rig):
    """Seconds from midnight to the last server's post."""
    guilds, deadline = rig.standin.guilds, time.monotonic() + 600
    for guild in guilds:
        await until(lambda guild=guild: posts_of(guild)[CASE], deadline - time.monotonic())
    assert all(posts_of(guild)[CASE] == 1 for guild in guilds), "A server got the case twice."
    last = max(post.made_at for guild in guilds for post in guild.channel.messages.values())
    return last - opens(CASE).timestamp()


async def quiet(report, servers):
    """Gives the CPU that the posts took."""
    async with before_midnight(servers, seconds=25) as rig:
        await midnight(rig)
        before = rig.cpu_seconds
        seconds = await all_posted(rig)
        cpu = rig.cpu_seconds - before
        floor = servers / GLOBAL_PER_SECOND
        report.figure(
            f"{servers:,} servers, {rig.standin.gateway.shards} shard(s)",
            f"{seconds:.1f} s against a floor of {floor:.0f} s, {cpu:.2f} s of CPU, "
            f"{rig.standin.limited['global']} global 429s",
        )
    return cpu


async def busy(report, servers):
    floor = servers / GLOBAL_PER_SECOND
    async with before_midnight(servers, seconds=60) as rig:
        crowd = await rig.clickers(100)
        async with rig.nights(NIGHTS) as tables:
            await midnight(rig)
            clicks, seconds = await asyncio.gather(
                at_rate(rig, crowd, CLICKS_A_SECOND, floor), all_posted(rig)
            )
        limited = rig.standin.limited["global"]
    took = f"{seconds:.1f} s, {seconds / floor:.2f} times the floor"
    report.target("with players (<= 1.25 times)", took, seconds <= 1.25 * floor)
    report.target("global 429s (none)", limited, limited == 0)
    for name, waits in (("clicks meanwhile", clicks), (f"{NIGHTS} nights meanwhile", tables)):
        report.target(name, waits, waits.p99_ms < 250 and not waits.missed)


async def nearly_solved(rig, people):
    """Stores the evening's case with one commit to go, and gives that commit's button."""
    key, now = Daily(CASE - 1), rig.standin.clock.now()
    async with Database.opened(rig.bot.db) as db, db.transaction() as tx:
        case = await cases.daily(tx, key.number)
        *locked, (chip, room) = case.solution.items()
        board = Board(opened=now, touched=now, locked=dict(locked))
        for person in people:
            await players.set_current(tx, person.user.id, key)
            await players.save_board(tx, person.user.id, key, board)
    spot = f"{case.puzzle.chips.index(chip)}:{case.puzzle.rooms.index(room)}"
    return {"custom_id": f"daily:commit:{key}:{spot}", "type": 2}


async def with_solvers(report, servers):
    """In every tenth server one person solves in the day's last 15 s, and one during the posts."""
    floor, rng = servers / GLOBAL_PER_SECOND, random.Random(0)
    async with before_midnight(servers, seconds=35) as rig:
        guilds = rig.standin.guilds[::10]
        solves = [
            (Person(rig.standin, name), guild, seconds)
            for guild in guilds
            for name, seconds in (("Ann", -rng.uniform(0, 15)), ("Ben", rng.uniform(0, floor / 2)))
        ]
        commit = await nearly_solved(rig, [person for person, *_ in solves])
        few_at_once = asyncio.Semaphore(20)

        async def open_board(person, guild):
            async with few_at_once:
                return (await person.slash(guild.channel, "board")).reply

        boards = await asyncio.gather(*(open_board(person, guild) for person, guild, _ in solves))

        async def solve(person, board, seconds):
            await asyncio.sleep((opens(CASE) - rig.standin.clock.now()).total_seconds() + seconds)
            await person.use(board, commit)

        def is_right(guild):
            shown = {case_of(post): post.text for post in guild.channel.messages.values()}
            return "Solved by 2" in shown[CASE - 1] and "Yesterday: 2" in shown[CASE]

        solving = asyncio.gather(
            *(solve(p, board, at) for (p, _, at), board in zip(solves, boards, strict=True))
        )
        await midnight(rig)
        seconds = await all_posted(rig)
        await solving
        took = f"{seconds:.1f} s, {seconds / floor:.2f} times the floor"
        report.target("with solvers (<= 1.25 times)", took, seconds <= 1.25 * floor)
        for guild in guilds:
            await until(lambda guild=guild: is_right(guild), 150)
        after = (rig.standin.clock.now() - opens(CASE)).total_seconds()
        edits, limited = rig.standin.requests["edit_message"], rig.standin.limited["global"]
    report.figure("every post right", f"{after:.1f} s after midnight, in {edits:,} edits")
    report.target("global 429s (none)", limited, limited == 0)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="a smaller, rougher run")
    parser.add_argument("--solvers", action="store_true", help="only the run with solvers")
    options = parser.parse_args()
    servers, report = 500 if options.short else 3000, Report()
    await with_solvers(report, servers)
    if options.solvers:
        return report
    few, many = await quiet(report, servers // 10), await quiet(report, servers)
    report.target("CPU for ten times (<= 11 times)", f"{many / few:.1f}", many <= 11 * few)
    await busy(report, servers)
    return report


if __name__ == "__main__":
    asyncio.run(main()).finish()
