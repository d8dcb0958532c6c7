"""The store with and without shared commits and SQL on the event loop, on two disks."""

import asyncio
import json
import signal
from itertools import product
from statistics import median
from typing import NamedTuple

from benchmarks.clicks import AT_ONCE, LEAST_SHARE, NIGHTS, ROUND_TRIP, STALL_SECONDS
from benchmarks.rig import BARE_BOT, Clicker, Report, Rig, Waits, at_rate, flat_out, running
from benchmarks.switched_store import SWITCHES

SLOW_SYNC = 0.01
ROUNDS = 3
STEADY_SECONDS = 3
STALLED_SECONDS = 6


class Store(NamedTuple):
    shared_commits: bool
    sql_on_loop: bool
    sync_seconds: float

    def __str__(self) -> str:
        return (
            f"{'slow' if self.sync_seconds else 'this'} disk, "
            f"{'shared' if self.shared_commits else 'single'}, "
            f"{'loop' if self.sql_on_loop else 'thread'}"
        )

    @property
    def is_ours(self) -> bool:
        return self.shared_commits and self.sql_on_loop


STORES = [
    Store(*tricks, sync) for sync in (0, SLOW_SYNC) for tricks in product((True, False), repeat=2)
]


async def switch(rig: Rig, crowd: list[Clicker], store: Store) -> None:
    """One process plays every store, which saves seating 50 tables for each."""
    (rig.bot.folder / SWITCHES).write_text(json.dumps(store))
    rig.bot.process.send_signal(signal.SIGUSR1)
    for _ in range(100):
        if await crowd[0].click() < 0.25:
            return
    raise TimeoutError("The last store's backlog never drained.")


async def peaks(report: Report, rig: Rig, crowd: list[Clicker]) -> dict[Store, float]:
    """They take turns, so that whatever else the machine is doing falls on them alike."""
    rates: dict[Store | None, list[float]] = {store: [] for store in (None, *STORES)}
    async with running(module=BARE_BOT) as bare:
        bare_crowd = await bare.clickers(AT_ONCE)
        for _ in range(ROUNDS):
            rates[None].append((await flat_out(bare, bare_crowd, 1000)).per_second)
            for store in STORES:
                await switch(rig, crowd, store)
                count = 100 if store.sync_seconds and not store.shared_commits else 500
                rates[store].append((await flat_out(rig, crowd[:AT_ONCE], count)).per_second)
    report.figure("bare bot, flat out", f"{median(rates[None]):,.0f} clicks/s")
    for store in STORES:
        share = median(a / b for a, b in zip(rates[store], rates[None], strict=True))
        figure = f"{median(rates[store]):,.0f} clicks/s, {share:.2f} of the bare bot"
        if store.is_ours:
            report.target(str(store), figure, share >= LEAST_SHARE)
        else:
            report.figure(str(store), figure)
    return {store: median(rates[store]) for store in STORES}


async def under_load(
    report: Report, rig: Rig, crowd: list[Clicker], store: Store, rate: float
) -> None:
    await switch(rig, crowd, store)
    steady = await at_rate(rig, crowd, rate, STEADY_SECONDS)
    stalled, _ = await asyncio.gather(
        at_rate(rig, crowd, rate, STALLED_SECONDS), rig.stall(STALL_SECONDS, after=0)
    )
    last, missed = Waits(stalled.waits[-int(rate) :]), steady.missed + stalled.missed
    figure = (
        f"{rate:.0f} clicks/s: p99 {steady.p99_ms:.0f} ms; in the last second after the stall "
        f"{last.p99_ms:.0f} ms; {missed} later than 3 s"
    )
    if store.is_ours:
        report.target(str(store), figure, steady.p99_ms < 250 and not missed)
    else:
        report.figure(str(store), figure)


async def main() -> Report:
    report = Report()
    async with running(module="benchmarks.switched_store", servers=NIGHTS) as rig:
        crowd = await rig.clickers(500, "emoji")
        peak = await peaks(report, rig, crowd)
        await switch(rig, crowd, STORES[0])
        rig.standin.latency = ROUND_TRIP
        print(f"At half of each one's peak, beside {NIGHTS} nights:")
        async with rig.nights(NIGHTS):
            for store in (each for each in STORES if each.shared_commits or each.sql_on_loop):
                await under_load(report, rig, crowd, store, peak[store] / 2)
            await switch(rig, crowd, STORES[0])
    return report


if __name__ == "__main__":
    asyncio.run(main()).finish()
