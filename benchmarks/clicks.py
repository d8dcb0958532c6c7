"""Board clicks: the most that one process answers, and how long they take beside 50 nights."""

import argparse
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
        crowds = {bare: await bare.clickers(AT_ONCE), ours: await ours.clickers(AT_ONCE, "emoji")}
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
    report.figure("Alibi in emoji, flat out", peak)
    spread = f"{ratio:.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
    report.target(f"share of the bare bot (>= {LEAST_SHARE})", spread, ratio >= LEAST_SHARE)
    return peak.per_second


async def pictures(report, seconds):
    """The default board on the largest house: at a fixed rate, then flat out."""
    async with running(at=THURSDAY + timedelta(days=3)) as rig:
        crowd = await rig.clickers(500)
        rig.standin.latency = ROUND_TRIP
        clicks = await at_rate(rig, crowd, EVERYDAY_RATE, seconds)
        peak = await flat_out(rig, crowd[:AT_ONCE], 1000)
    report.figure(f"Sunday pictures at {EVERYDAY_RATE} clicks/s", clicks)
    report.target("p99 at that rate (< 250 ms)", f"{clicks.p99_ms:.0f} ms", clicks.p99_ms < 250)
    report.figure("Sunday pictures, flat out", peak)


async def under_load(report, per_second, seconds):
    """Then the process is frozen, as a host can do. The backlog must drain, and not feed itself."""
    async with running(servers=NIGHTS) as rig:
        crowd = await rig.clickers(500, "emoji")
        rig.standin.latency = ROUND_TRIP
        async with rig.nights(NIGHTS) as tables:
            clicks = await at_rate(rig, crowd, per_second, seconds)
            moves = Waits(list(tables.waits))
            stalled, _ = await asyncio.gather(
                at_rate(rig, crowd, per_second, 15), rig.stall(STALL_SECONDS, after=1)
            )
    report.figure(f"half its peak, with {NIGHTS} nights", clicks)
    report.figure("the nights meanwhile", moves)
    slowest = max(clicks.p99_ms, moves.p99_ms)
    report.target("p99 (< 250 ms)", f"{slowest:.0f} ms", slowest < 250)
    report.figure(f"and through a stall of {STALL_SECONDS} s", stalled)
    report.figure("the last 5 s of that", Waits(stalled.waits[-int(5 * per_second) :]))
    missed = clicks.missed + moves.missed + stalled.missed
    report.target("later than 3 s (none)", missed, missed == 0)


async def while_generating(report, per_second, seconds):
    """Making a Sunday is the heaviest work that a player can ask for."""
    async with running(latency=ROUND_TRIP) as rig:
        crowd, person = await rig.clickers(500, "emoji"), Person(rig.standin, "Keen")
        clicking = asyncio.create_task(at_rate(rig, crowd, per_second, seconds))
        for _ in range(seconds // 5):
            dealt = await person.slash(rig.standin.guilds[0].channel, "practice", difficulty=SUNDAY)
            assert dealt.acknowledged
            await asyncio.sleep(5)
        clicks = await clicking
    report.figure("and while Sundays are being made", clicks)
    report.target("later than 3 s meanwhile (none)", clicks.missed, clicks.missed == 0)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="only the peak and the 50 nights")
    short, report = parser.parse_args().short, Report()
    peak = await peaks(report, 2000 if short else 5000, repeats=3 if short else 5)
    await under_load(report, peak / 2, seconds=30 if short else 45)
    if not short:
        await while_generating(report, peak / 2, seconds=30)
        await pictures(report, seconds=60)
    return report


if __name__ == "__main__":
    asyncio.run(main()).finish()
