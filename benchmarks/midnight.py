"""Midnight for 3,000 servers, beside the global rate limit's floor and a tenth of the servers."""

import asyncio
import time
from datetime import timedelta

from benchmarks.rig import THURSDAY, Report, at_rate, is_short, running
from bot.engine.daily.calendar import number_at, opens
from tests.standin.limits import GLOBAL_PER_SECOND
from tests.standin.server import until
from tests.trials.invariants import posts_of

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


async def main():
    servers, report = 500 if is_short(__doc__) else 3000, Report()
    few, many = await quiet(report, servers // 10), await quiet(report, servers)
    report.target("CPU for ten times (<= 11 times)", f"{many / few:.1f}", many <= 11 * few)
    await busy(report, servers)
    return report


if __name__ == "__main__":
    asyncio.run(main()).finish()
