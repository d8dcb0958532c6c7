"""What the load benchmarks share: a running bot, people who click, and a way to report."""

import argparse
import asyncio
import gc
import itertools
import random
import sys
import tempfile
import time
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

import psutil

from bot.content.casebook import load_casebook
from bot.engine.daily.calendar import ZONE
from tests.standin.clock import Clock
from tests.standin.people import Person
from tests.standin.process import BotProcess
from tests.standin.server import StandIn, until
from tests.trials.patience import Patience
from tests.trials.table import Table

# Thursday's house is the middle size of the week.
THURSDAY = datetime(2026, 1, 8, 12, tzinfo=ZONE)
SUNDAY = 6  # as a difficulty of `/practice`
BARE_BOT = "benchmarks.bare_bot"
SERVERS_PER_SHARD = 1000
CLICKED = ("daily:choose", "daily:mark", "bare:click")


class Rig:
    def __init__(self, standin, bot):
        self.standin, self.bot = standin, bot

    @property
    def cpu_seconds(self):
        times = psutil.Process(self.bot.process.pid).cpu_times()
        return times.user + times.system

    @property
    def megabytes(self):
        return psutil.Process(self.bot.process.pid).memory_info().rss / 1e6

    async def start(self):
        await self.bot.serve()
        await self.standin.clock.sleep(8)  # by when it is ready, and making tomorrow's case
        await self.settle()

    async def settle(self):
        """Wait until a second passes in which the bot does next to nothing."""
        for _ in range(300):
            cpu, requests = self.cpu_seconds, self.standin.requests.total()
            await asyncio.sleep(1)
            if self.cpu_seconds - cpu < 0.03 and self.standin.requests.total() == requests:
                return
        raise TimeoutError("The bot never came to rest.")

    async def stall(self, seconds, *, after):
        process = psutil.Process(self.bot.process.pid)
        await asyncio.sleep(after)
        process.suspend()
        try:
            await asyncio.sleep(seconds)
        finally:
            process.resume()

    async def subscribe_all(self):
        admin, guilds = Person(self.standin, "Admin", admin=True), iter(self.standin.guilds)
        patience = Patience(self.standin, random.Random(0), thinking_seconds=0)

        async def set_up_servers():
            for channel in (guild.channel for guild in guilds):
                await patience.insist(partial(admin.slash, channel, "alibi setup", channel=channel))

        await asyncio.gather(*(set_up_servers() for _ in range(10)))
        await until(lambda: all(guild.channel.messages for guild in self.standin.guilds), 300)

    @asynccontextmanager
    async def nights(self, count):
        """Tables of five, playing several times as fast as people do."""
        patience = Patience(self.standin, random.Random(0), thinking_seconds=1)
        cases = itertools.cycle(load_casebook(None).cases.values())
        tables = [Table(patience, g, next(cases), 5, "live") for g in self.standin.guilds[:count]]
        await asyncio.wait_for(asyncio.gather(*(table.gather() for table in tables)), 300)
        await self.settle()
        patience.thinking_seconds, patience.waits = 6, []
        playing = asyncio.gather(*(table.play() for table in tables))
        moves = Moves(patience.waits)
        try:
            yield moves
        finally:
            playing.cancel()
            with suppress(asyncio.CancelledError):
                await playing
        await self.settle()
        for table in tables:
            for text, pressed in table.shared_at.items():
                post = next(m for m in table.threads[0].messages.values() if text in m.text)
                moves.statement_delays.append(max(0, post.made_at - pressed))

    async def clickers(self, count, display=None):
        """People with a board open, spread over the servers. By default it is a picture."""
        guilds, crowd = self.standin.guilds, []
        for number in range(count):
            person = Person(self.standin, f"Clicker {number}")
            channel = guilds[number % len(guilds)].channel
            board = (await person.slash(channel, "board")).reply
            if display:
                key = board.controls[0]["custom_id"].split(":")[2]
                await person.use(board, {"custom_id": f"daily:display:{key}", "type": 3}, display)
                board = (await person.slash(channel, "board")).reply
            crowd.append(Clicker(person, board, random.Random(number)))
        return crowd


@asynccontextmanager
async def running(
    *, module="bot.cli", at=THURSDAY, servers=1, latency=0.0, subscribed=False, **settings
):
    """An installation past its first day: an earlier run, on a fast clock, stocked its cases."""
    clock = Clock((at - timedelta(hours=3)).timestamp(), speed=10)
    standin = StandIn(servers=servers, shards=-(-servers // SERVERS_PER_SHARD), clock=clock)
    with tempfile.TemporaryDirectory() as folder:
        async with standin, BotProcess(standin, folder, module=module, **settings) as bot:
            rig = Rig(standin, bot)
            await rig.start()
            if subscribed:
                await rig.subscribe_all()
            await bot.kill()
            clock.change_speed(1)
            clock.jump_to(at)
            standin.latency = latency
            standin.limited.clear()
            await rig.start()
            gc.disable()  # a pause of the stand-in's, to sweep all it remembers, is not the bot's
            try:
                yield rig
            finally:
                gc.enable()


class Clicker:
    """Chooses chips and taps rooms. Each click is a write and a whole new board."""

    def __init__(self, person, board, rng):
        self._person, self._board, self._rng = person, board, rng

    async def click(self):
        """Seconds to the new board, or infinity if none came in time. Deferring earns nothing."""
        controls = [c for c in self._board.controls if c["custom_id"].startswith(CLICKED)]
        control = self._rng.choice(controls)
        values = [option["value"] for option in control.get("options", ())]
        count = min(len(values), self._rng.randint(1, min(3, control.get("max_values", 1))))
        click = await self._person.use(self._board, control, *self._rng.sample(values, count))
        if not click.answered:
            return float("inf")
        if click.reply is self._board:
            return click.latency
        assert click.reply.controls, f"The click was refused: {click.text}"
        return time.perf_counter() - click.sent_at


def percentile_ms(seconds, percent):
    ordered = sorted(seconds)
    return 1000 * ordered[min(len(ordered) - 1, len(ordered) * percent // 100)]


@dataclass
class Waits:
    waits: list[float]

    @property
    def missed(self):
        return self.waits.count(float("inf"))

    @property
    def p99_ms(self):
        return percentile_ms(self.waits, 99)

    def __str__(self):
        return (
            f"median {percentile_ms(self.waits, 50):.0f} ms, p99 {self.p99_ms:.0f} ms, "
            f"worst {percentile_ms(self.waits, 100):.0f} ms, "
            f"{self.missed} of {len(self.waits):,} missed"
        )


@dataclass
class Moves(Waits):
    statement_delays: list[float] = field(default_factory=list)

    def __str__(self):
        if not self.statement_delays:
            return super().__str__()
        median, worst = (percentile_ms(self.statement_delays, percent) for percent in (50, 100))
        return (
            f"{super().__str__()}; {len(self.statement_delays)} Statements in their threads "
            f"after a median of {median:.0f} ms, at worst {worst:.0f} ms"
        )


@dataclass
class Clicks(Waits):
    seconds: float
    cpu_seconds: float
    standin_cpu_seconds: float

    @property
    def per_second(self):
        return (len(self.waits) - self.missed) / self.seconds

    def __str__(self):
        return (
            f"{self.per_second:,.0f} clicks/s, {super().__str__()}; "
            f"{1000 * self.cpu_seconds / len(self.waits):.2f} ms of CPU a click "
            f"(bot {self.cpu_seconds / self.seconds:.0%} of a core, "
            f"stand-in {self.standin_cpu_seconds / self.seconds:.0%})"
        )


@asynccontextmanager
async def _measured(rig):
    clicks = Clicks([], time.monotonic(), rig.cpu_seconds, time.process_time())
    yield clicks
    clicks.seconds = time.monotonic() - clicks.seconds
    clicks.cpu_seconds = rig.cpu_seconds - clicks.cpu_seconds
    clicks.standin_cpu_seconds = time.process_time() - clicks.standin_cpu_seconds


async def flat_out(rig, crowd, count):
    """Everyone clicks again the moment that they are answered, `count` times in all."""
    turns, deadline = iter(range(count)), time.monotonic() + 600

    async def keep_clicking(clicker):
        for _ in turns:
            clicks.waits.append(await clicker.click())
            assert time.monotonic() < deadline, "The clicks took more than ten minutes."

    async with _measured(rig) as clicks:
        await asyncio.gather(*map(keep_clicking, crowd))
    return clicks


async def at_rate(rig, crowd, per_second, seconds):
    """Clicks arrive at random, as people's do, whether or not the bot is keeping up."""
    rng, sent, due = random.Random(0), [], time.monotonic()
    async with _measured(rig) as clicks:
        for number in range(int(per_second * seconds)):
            due += rng.expovariate(per_second)
            await asyncio.sleep(max(0, due - time.monotonic()))
            sent.append(asyncio.create_task(crowd[number % len(crowd)].click()))
        clicks.waits = await asyncio.gather(*sent)
    return clicks


def is_short(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--short", action="store_true", help="a smaller, rougher run")
    return parser.parse_args().short


class Report:
    def __init__(self):
        self._failed = False

    def figure(self, name, value):
        print(f"{name:34} {value}", flush=True)

    def target(self, name, value, holds):
        self._failed |= not holds
        self.figure(name, f"{value}  [{'holds' if holds else 'MISSED'}]")

    def finish(self):
        sys.exit(1 if self._failed else 0)
