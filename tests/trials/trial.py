"""A trial: a crowd plays across a midnight while blows fall on the real process."""

import asyncio
import random
import sqlite3
import time
import traceback
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from bot.engine.daily.calendar import ZONE, number_at
from bot.ops import backups
from tests.standin.clock import Clock
from tests.standin.faults import Fault
from tests.standin.people import Person
from tests.standin.process import BotProcess
from tests.standin.rest import NONCE_SECONDS
from tests.standin.server import StandIn, until
from tests.trials import invariants
from tests.trials.crowd import Crowd
from tests.trials.patience import Patience

MIDNIGHT = datetime(2026, 1, 6, tzinfo=ZONE)
LONGER_THAN_A_NONCE = 1.5 * NONCE_SECONDS
_FINALE = ("The Revelation", "Presenting", "The vote")


class Blow(StrEnum):
    KILL = "kill -9"
    KILL_WHILE_STARTING = "kill -9 twice, once while starting"
    KILL_FOR_LONG = "kill -9 after a lost reply, down past the nonce"
    TERMINATE = "SIGTERM"
    DISCORD_DOWN = "Discord down past the nonce, after a lost reply"
    CONNECTION_DROPPED = "gateway dropped"
    DISK_FULL = "disk full"
    DISK_READ_ONLY = "disk read-only"
    POSTS_REFUSED = "posts refused for 12 minutes, with the gateway up"
    POISONED_ROW = "two unreadable jobs in every night's queue"
    LOCK_HELD = "write lock held by another program"
    WRONG_CLOCK = "kill -9, then 30 days fast until the next start"
    RESTORE = "kill -9, then a backup of what is left is restored"


@dataclass(frozen=True)
class Plan:
    seed: int
    blows: tuple[Blow, ...]
    tables: tuple[tuple[int, str], ...]  # players and pace
    late_blows: tuple[Blow, ...] = ()  # held back for the finales, which are over quickly
    servers: int = 60
    solvers: int = 3
    fault_rate: float = 0.0
    speed: float = 20
    most_requests_between_blows: int = 400


def _place(error):
    return " > ".join(frame.name for frame in traceback.extract_tb(error.__traceback__))


class Trial:
    def __init__(self, plan, folder, make_bot=BotProcess):
        self.plan, self._dice = plan, random.Random(plan.seed)
        clock = Clock((MIDNIGHT - timedelta(minutes=30)).timestamp(), plan.speed)
        self.standin = StandIn(
            servers=plan.servers, shards=2, latency=0.1, clock=clock, seed=plan.seed
        )
        self.bot = make_bot(self.standin, folder)
        self.patience = Patience(self.standin, random.Random(plan.seed), thinking_seconds=1.5)
        self.crowd = Crowd(self.patience, self.bot.db)
        self.kills = 0
        self.phases_hit = Counter()
        self.slowest_stop = 0.0
        self._faults, self._unfinished = [], []

    async def run(self, seconds_to_finish=180):
        plan, guilds = self.plan, self.standin.guilds
        async with self.standin, self.bot:
            await self.start()
            self.standin.faults.rate = plan.fault_rate
            self.crowd.set_up(guilds)
            for guild in guilds[: plan.solvers]:
                self.crowd.solve_in(guild)
            for guild, table in zip(guilds, plan.tables, strict=False):
                self.crowd.host_in(guild, *table)
            try:
                for number, blow in enumerate(plan.blows):
                    posting = self.crowd.awaiting_post
                    await self._let_play(40 if posting else plan.most_requests_between_blows)
                    await self.before_blow(number)
                    await self._strike(blow, to_midnight=number >= len(plan.blows) // 3)
                self.crowd.start_no_more_games()
                for number, blow in enumerate(plan.late_blows):
                    if blow is Blow.POSTS_REFUSED:  # Every clock of the finale is still to run.
                        await self._reach("Presenting", pace="live")
                    else:
                        await self._reach(_FINALE if number % 3 == 2 else "The vote")
                        await self._let_play(most=40)
                    await self._strike(blow, to_midnight=True)
            finally:
                ends = await self.crowd.wind_down(seconds_to_finish)
            self._unfinished = [f"a player gave up: {end!r} in {_place(end)}" for end in ends]
            with suppress(TimeoutError):
                await until(lambda: not self.crowd.awaiting_post, seconds_to_finish / 3)
            await self.terminate()
            await self.afterwards()

    async def before_blow(self, number):
        """While the bot runs."""

    async def afterwards(self):
        """While the stand-in is still there."""

    def violations(self):
        """What broke each promise."""
        crowd, today = self.crowd, number_at(MIDNIGHT)

        def at_tables(check):
            return [fault for table in crowd.tables for fault in check(table)]

        return {
            "no move lost": [f for each in (*crowd.solvers, *crowd.tables) for f in each.faults],
            "no vote lost": at_tables(invariants.votes_counted),
            "no clock runs on an undelivered message": at_tables(invariants.clocks_waited),
            "each daily post once": [
                fault
                for guild in crowd.subscribed
                for fault in invariants.daily_posts(guild, today)
            ],
            "each Statement and Clue once": at_tables(invariants.said_once),
            "each card once": at_tables(invariants.cards_once),
            "no secret out": at_tables(invariants.secrets_kept),
            "every game finishes": [*at_tables(invariants.finished), *self._unfinished],
            "stops and fails cleanly": [*self._faults, *invariants.log(self.bot.log)],
        }

    async def while_down(self):
        """For a baseline to do its damage."""

    async def _reach(self, heading, pace=None):
        def reached():
            playing = [table for table in self.crowd.tables if not table.over]
            if pace:  # No clock runs for one who plays alone.
                playing = [t for t in playing if t.pace == pace and len(t.players) > 1]
            return not playing or any(table.heading.startswith(heading) for table in playing)

        with suppress(TimeoutError):
            await until(reached, 120)

    async def _let_play(self, most):
        """Blows fall after a random number of requests, and so wherever the bot is busiest."""
        enough = self.standin.requests.total() + self._dice.randint(1, most)
        deadline = time.monotonic() + 2
        while self.standin.requests.total() < enough and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.002)

    async def _strike(self, blow, to_midnight):
        self.phases_hit.update(
            table.heading.rpartition(" · ")[2] for table in self.crowd.tables if not table.over
        )
        clock = self.standin.clock
        match blow:
            case Blow.CONNECTION_DROPPED:
                self.standin.gateway.drop_connections()
                return
            case Blow.DISCORD_DOWN:
                await self._lose_a_reply()
                await self.standin.outage(LONGER_THAN_A_NONCE)
                await until(self.standin.gateway.online.is_set, 60)
                return
            case Blow.DISK_FULL | Blow.DISK_READ_ONLY:
                await self._spoil_the_disk(blow)
                return
            case Blow.POSTS_REFUSED:
                self.standin.faults.routes_down.add("create_message")
                await clock.sleep(12 * 60)
                self.standin.faults.routes_down.clear()
                return
            case Blow.POISONED_ROW:
                await asyncio.to_thread(self._poison_the_outbox)
                return
            case Blow.LOCK_HELD:
                await asyncio.to_thread(self._hold_the_write_lock)
                return
            case Blow.WRONG_CLOCK:
                await self._kill()
            case Blow.RESTORE:
                await self._kill()
                backups.back_up(self.bot.db, copy := self.bot.folder / "last.backup")
                backups.restore(copy, self.bot.db)
            case Blow.TERMINATE:
                await self.terminate()
            case Blow.KILL_FOR_LONG:
                await self._lose_a_reply()
                await self._kill()
                clock.skip(LONGER_THAN_A_NONCE)
            case Blow.KILL_WHILE_STARTING:
                await self._kill()
                await self.bot.start()
                await asyncio.sleep(self._dice.uniform(0.5, 2))
                await self._kill()
            case Blow.KILL:
                await self._kill()
        if to_midnight and clock.now() < MIDNIGHT:
            clock.jump_to(MIDNIGHT)
        await self.while_down()
        self.bot.clock_error = timedelta(days=30).total_seconds() * (blow is Blow.WRONG_CLOCK)
        await self.start()

    async def start(self):
        """As a supervisor would: a fault during the login makes `serve` exit."""
        for _ in range(20):
            await self.bot.start()
            await until(lambda: self.standin.gateway.online.is_set() or not self.bot.running, 60)
            if self.bot.running:
                return
            await self.bot.exited()
        raise AssertionError(f"The bot does not start:\n{self.bot.log[-3000:]}")

    async def _kill(self):
        self.kills += self.bot.running
        await self.bot.kill()

    async def terminate(self):
        asked = time.monotonic()
        status = await self.bot.stop()
        self.slowest_stop = max(self.slowest_stop, seconds := time.monotonic() - asked)
        if status != 0 or seconds > 5:
            self._faults.append(f"SIGTERM took {seconds:.1f} s and gave status {status}")

    async def _lose_a_reply(self):
        self.standin.faults.plan("create_message", Fault.REPLY_LOST)
        with suppress(TimeoutError):
            await until(lambda: not self.standin.faults.has_plans(), 10)

    def database(self):
        return closing(sqlite3.connect(self.bot.db, isolation_level=None, timeout=30))

    def _poison_the_outbox(self):
        with self.database() as db:
            for kind in ("night.post", "night.unheard-of"):
                db.execute(
                    "INSERT INTO outbox (lane, kind, payload, token, bulk, expires)"
                    " SELECT 'night:' || id || ':thread', ?, '{}', '', 0, 9e9 FROM nights",
                    [kind],
                )

    def _hold_the_write_lock(self):
        """For longer than the bot waits for it, which it does in real seconds."""
        with self.database() as db:
            db.execute("BEGIN IMMEDIATE")
            time.sleep(6)

    async def _spoil_the_disk(self, blow):
        """On a full disk the files keep their first few pages, so a write fails halfway."""
        tally = self.patience.tally
        enough = tally["not saved"] + 20
        self.bot.limit_files_to(
            0 if blow is Blow.DISK_READ_ONLY else self._dice.randint(1, 1 << 16)
        )
        # Everyone else may be waiting for a post, which cannot go out until the disk is mended.
        # A newcomer's first board always has to be written.
        channel, deadline = self.standin.guilds[0].channel, time.monotonic() + 30
        while tally["not saved"] < enough and time.monotonic() < deadline:
            await self.patience.once(lambda: Person(self.standin, "New").slash(channel, "board"))
        if tally["not saved"] < enough:
            self._faults.append(f"with the {blow}, players were not told that nothing was saved")
        self.bot.limit_files_to(None)
