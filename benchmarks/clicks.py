"""Board clicks: the most that one process answers, and how long they take beside 50 nights."""

import asyncio
import statistics
from datetime import timedelta

from benchmarks.rig import (
    BARE_BOT,
    SUNDAY,
    THURSDAY,
    Report,
    Waits,
    at_rate,
    flat_out,
    is_short,
    running,
)
from tests.standin.people import Person

AT_ONCE = 64
NIGHTS = 50
ROUND_TRIP = 0.05
STALL_SECONDS = 1.5
EVERYDAY_RATE = 100
LEAST_SHARE = 0.35


async def peaks(report, clicks, repeats):
    """The bots take turns, so that whatever else the machine is doing falls on them alike."""
    async with running(module=BARE_BOT) as bare, running() as ours:
        crowds = {rig: await rig.clickers(AT_ONCE) for rig in (bare, ours)}
        runs = {bare: [], ours: []}
        for _ in range(repeats + 1):
            for rig, crowd in crowds.items():
                runs[rig].append(await flat_out(rig, crowd, clicks))
    # The first round only warms up.
    floor, peak = (
        sorted(runs[rig][1:], key=lambda run: run.per_second)[repeats // 2] for rig in (bare, ours)
    )
    ratios = [a.per_second / b.per_second for a, b in zip(runs[ours], runs[bare], strict=True)][1:]
    ratio = statistics.median(ratios)
    report.figure("bare bot, flat out", floor)
    report.figure("Alibi, flat out", peak)
    spread = f"{ratio:.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
    report.target(f"share of the bare bot (>= {LEAST_SHARE})", spread, ratio >= LEAST_SHARE)
    return peak.per_second


async def largest_board(report, clicks):
    async with running(at=THURSDAY + timedelta(days=3)) as rig:
        crowd = await rig.clickers(AT_ONCE)
        report.figure("Alibi on a Sunday, flat out", await flat_out(rig, crowd, clicks))


async def everyday_load(report, seconds):
    """The default board, with its picture, at a fixed rate on the largest house."""
    async with running(at=THURSDAY + timedelta(days=3), latency=ROUND_TRIP) as rig:
        crowd = await rig.clickers(500)
        clicks = await at_rate(rig, crowd, EVERYDAY_RATE, seconds)
    report.figure(f"Sunday pictures at {EVERYDAY_RATE} clicks/s", clicks)
    report.target("p99 at that rate (< 250 ms)", f"{clicks.p99_ms:.0f} ms", clicks.p99_ms < 250)


async def under_load(report, per_second, seconds):
    """Alibi goes first, while the machine is still as fast as when its peak was measured."""
    async with running(servers=NIGHTS, latency=ROUND_TRIP) as rig:
        crowd = await rig.clickers(500)
        async with rig.nights(NIGHTS) as tables:
            clicks = await at_rate(rig, crowd, per_second, seconds)
    async with running(module=BARE_BOT, servers=NIGHTS, latency=ROUND_TRIP) as rig:
        crowd = await rig.clickers(500)
        report.figure("bare bot at half our peak", await at_rate(rig, crowd, per_second, seconds))
    report.figure(f"Alibi at that, with {NIGHTS} nights", clicks)
    report.figure("the nights meanwhile", tables)
    slowest = max(clicks.p99_ms, tables.p99_ms)
    report.target("p99 (< 250 ms)", f"{slowest:.0f} ms", slowest < 250)
    missed = clicks.missed + tables.missed
    report.target("later than 3 s (none)", missed, missed == 0)


async def through_a_stall(report, per_second, seconds):
    """A host can freeze a process for a moment. The backlog must drain, and not feed itself."""
    async with running(servers=NIGHTS, latency=ROUND_TRIP) as rig:
        crowd = await rig.clickers(500)
        async with rig.nights(NIGHTS):
            clicks, _ = await asyncio.gather(
                at_rate(rig, crowd, per_second, seconds), rig.stall(STALL_SECONDS, after=1)
            )
    report.figure(f"and through a stall of {STALL_SECONDS} s", clicks)
    report.target("later than 3 s through it (none)", clicks.missed, clicks.missed == 0)
    last = Waits(clicks.waits[-int(5 * per_second) :])
    report.figure("the last 5 s of that", last)


async def while_generating(report, per_second, seconds):
    """Making a Sunday is the heaviest work that a player can ask for."""
    async with running(latency=ROUND_TRIP) as rig:
        crowd, person = await rig.clickers(500), Person(rig.standin, "Keen")
        clicking = asyncio.create_task(at_rate(rig, crowd, per_second, seconds))
        for _ in range(seconds // 5):
            dealt = await person.slash(rig.standin.guilds[0].channel, "practice", difficulty=SUNDAY)
            assert dealt.acknowledged
            await asyncio.sleep(5)
        clicks = await clicking
    report.figure("and while Sundays are being made", clicks)
    report.target("later than 3 s meanwhile (none)", clicks.missed, clicks.missed == 0)


async def main():
    short, report = is_short(__doc__), Report()
    clicks = 1000 if short else 5000
    await everyday_load(report, seconds=10 if short else 60)
    peak = await peaks(report, clicks, repeats=1 if short else 5)
    await under_load(report, peak / 2, seconds=10 if short else 45)
    await through_a_stall(report, peak / 2, seconds=20)
    await while_generating(report, peak / 2, seconds=15 if short else 30)
    await largest_board(report, clicks)
    return report


if __name__ == "__main__":
    asyncio.run(main()).finish()
