"""Memory at 3,000 servers and over 50,000 clicks, and what the bot does when nobody plays."""

import asyncio
from contextlib import suppress

import psutil

from benchmarks.rig import BARE_BOT, SUNDAY, Report, flat_out, is_short, running
from tests.standin.people import Person

AT_ONCE = 50
STAGES = 10
# The last half of the clicks may add this much, which is about 200 bytes a click.
FLAT_MEGABYTES = 5


async def idle(rig, seconds):
    cpu, requests = rig.cpu_seconds, rig.standin.requests.total()
    await asyncio.sleep(seconds)
    return (rig.cpu_seconds - cpu) / seconds, rig.standin.requests.total() - requests


async def measure(rig, clicks, idle_seconds):
    share, requests = await idle(rig, idle_seconds)
    sizes = [rig.megabytes]
    for _ in range(STAGES * STAGES):  # new people keep arriving, so nothing may be kept for each
        await flat_out(rig, await rig.clickers(AT_ONCE), clicks // STAGES**2)
        sizes.append(rig.megabytes)
    return sizes[::STAGES], share, requests


async def worker_megabytes(rig, seconds=10):
    """The most that the process which makes a Sunday case holds and does not share."""
    bot, sizes = psutil.Process(rig.bot.process.pid), []
    person, channel = Person(rig.standin, "Keen"), rig.standin.guilds[0].channel
    dealing = asyncio.create_task(person.slash(channel, "practice", difficulty=SUNDAY))
    for _ in range(seconds * 20):
        await asyncio.sleep(0.05)
        with suppress(psutil.NoSuchProcess):
            # Until it has started anew, a child is a copy of the bot.
            workers = [each for each in bot.children() if each.cmdline() != bot.cmdline()]
            sizes += [worker.memory_full_info().uss / 1e6 for worker in workers]
    await dealing
    return max(sizes)


def describe(sizes, share, requests):
    megabytes = " ".join(f"{size:.0f}" for size in sizes)
    return f"MB by tenths: {megabytes}; idle: {share:.3%} of a core, {requests} requests"


async def main():
    servers, clicks, seconds = (300, 5000, 5) if is_short(__doc__) else (3000, 50_000, 60)
    report = Report()
    report.figure("load", f"{servers:,} servers, {clicks:,} clicks, {seconds} s idle")
    async with running(module=BARE_BOT, servers=servers) as rig:
        report.figure("bare bot", describe(*await measure(rig, clicks, seconds)))
    async with running(servers=servers, subscribed=True) as rig:
        sizes, share, requests = await measure(rig, clicks, seconds)
        worker = await worker_megabytes(rig)
    report.figure("Alibi", describe(sizes, share, requests))
    report.figure("the worker, while it makes a case", f"{worker:.0f} MB")
    peak = max(sizes) + worker
    report.target("memory with it (< 200 MB)", f"{peak:.0f} MB", peak < 200)
    growth = sizes[-1] - sizes[STAGES // 2]
    report.target("growth in the last half", f"{growth:.1f} MB", growth < FLAT_MEGABYTES)
    report.target("idle (< 0.1% of a core)", f"{share:.3%}", share < 0.001 and not requests)
    return report


if __name__ == "__main__":
    asyncio.run(main()).finish()
