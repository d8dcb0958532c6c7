"""Kills and faults against the real process, while simulated people play dailies and nights.

Each trial ends by going back to a backup from the middle of it: see tests/trials/rollback.py.
The baselines take the same kills, but have their database damaged while they are down, as a less
careful bot's would be. They show that the checks can fail.
"""

import argparse
import asyncio
import random
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing

from benchmarks.rig import Report
from bot.ops import backups
from tests.trials.rollback import TrialWithRollback
from tests.trials.trial import Blow, Plan, Trial

TABLES = ((1, "live"), (4, "untimed"), (5, "untimed"), (7, "live"))
KILLS_A_TRIAL = 25
FAULT_RATE = 0.03
OTHER_BLOWS = (
    Blow.TERMINATE,
    Blow.DISCORD_DOWN,
    Blow.CONNECTION_DROPPED,
    Blow.DISK_FULL,
    Blow.DISK_READ_ONLY,
)
SLOW_BLOWS = (Blow.POISONED_ROW, Blow.LOCK_HELD)


class LosesItsLastWrites(Trial):
    async def while_down(self):
        earlier = self.bot.folder / "earlier.db"
        if earlier.exists():
            backups.restore(earlier, self.bot.db)
            earlier.unlink()
        else:
            backups.back_up(self.bot.db, earlier)


class KeepsNoOutbox(Trial):
    damage = "DELETE FROM outbox"

    async def while_down(self):
        with closing(sqlite3.connect(self.bot.db, isolation_level=None)) as connection:
            connection.execute(self.damage)


class TrustsTheNonce(KeepsNoOutbox):
    damage = "UPDATE outbox SET tried_after = NULL"


class RestoresBadly(TrialWithRollback):
    """It loses every board, and the bot cannot tell that its database is a backup."""

    def restore(self):
        super().restore()
        with self.database() as db:
            db.executescript("DELETE FROM boards; PRAGMA journal_mode = WAL")


def plan(seed, kills):
    """Odd trials add faulty requests and the other blows; even ones take turns at the slow."""
    blows = [Blow.KILL_FOR_LONG] * (kills // 6) + [Blow.KILL_WHILE_STARTING] * (kills // 12)
    blows += [Blow.RESTORE, Blow.WRONG_CLOCK]
    blows += [Blow.KILL] * (kills - len(blows) - kills // 12)
    blows += OTHER_BLOWS * (seed % 2)
    blows += SLOW_BLOWS * (seed % 4 == 0)
    random.Random(seed).shuffle(blows)
    early, late = tuple(blows[: len(blows) // 2]), tuple(blows[len(blows) // 2 :])
    late = (Blow.POSTS_REFUSED,) * (seed % 4 == 2) + late
    return Plan(seed, early, TABLES, late, servers=30, fault_rate=FAULT_RATE * (seed % 2))


async def run(kind, plan, **limits):
    with tempfile.TemporaryDirectory() as folder:
        trial = kind(plan, folder)
        await trial.run(**limits)
    return trial


def summary(counts):
    return ", ".join(f"{count:,} {name}" for name, count in counts.most_common()) or "none"


async def try_alibi(report, kills, first_seed):
    played, blows, phases, faults, broken, slowest_stop = *(Counter() for _ in range(4)), {}, 0
    for seed, done in enumerate(range(0, kills, KILLS_A_TRIAL), first_seed):
        trial = await run(TrialWithRollback, plan(seed, min(KILLS_A_TRIAL, kills - done)))
        crowd = trial.crowd
        played.update(trial.patience.tally, kills=trial.kills, nights=len(crowd.tables))
        played["votes"] += sum(bool(p.vote) for table in crowd.tables for p in table.players)
        played["dailies solved"] += len(crowd.solvers)
        blows.update(trial.plan.blows + trial.plan.late_blows)
        blows["going back to an earlier backup"] += 1
        phases.update(trial.phases_hit)
        faults.update({fault.name.lower(): n for fault, n in trial.standin.faults.injected.items()})
        slowest_stop = max(slowest_stop, trial.slowest_stop)
        for promise, found in trial.violations().items():
            broken.setdefault(promise, []).extend(found)
            for fault in found[:5]:  # now, as the whole run takes many minutes
                print(f"    seed {seed}, {promise}: {fault}", flush=True)
        report.figure(f"after seed {seed}", f"{sum(map(len, broken.values()))} violations")
    report.figure("played", summary(played))
    report.figure("blows", summary(blows))
    report.figure("nights struck in", summary(phases))
    report.figure("faulty requests", summary(faults))
    report.target("slowest SIGTERM", f"{slowest_stop:.1f} s", slowest_stop < 5)
    for promise, found in broken.items():
        report.target(promise, f"{len(found)} violations", not found)


async def try_baselines(report):
    for kind in (LosesItsLastWrites, KeepsNoOutbox, TrustsTheNonce, RestoresBadly):
        trial = await run(kind, Plan(5, (Blow.KILL_FOR_LONG,) * 6, TABLES), seconds_to_finish=45)
        found = +Counter({promise: len(faults) for promise, faults in trial.violations().items()})
        report.target(f"baseline {kind.__name__}", f"violations: {summary(found)}", bool(found))


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--short", action="store_true", help="6 kills and no baselines")
    parser.add_argument("--no-baselines", action="store_true")
    options, report = parser.parse_args(), Report()
    await try_alibi(report, 6 if options.short else options.kills, options.seed)
    if not (options.short or options.no_baselines):
        await try_baselines(report)
    return report


if __name__ == "__main__":
    asyncio.run(main()).finish()
