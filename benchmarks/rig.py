"""What the load benchmarks share: a running bot, people who click, and a way to report."""

import asyncio
import gc
import random
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime

import psutil

from bot.engine.daily.calendar import ZONE
from tests.standin.clock import Clock
from tests.standin.people import Person
from tests.standin.process import BotProcess
from tests.standin.server import StandIn, until

# Thursday's house is the middle size of the week.
THURSDAY = datetime(2026, 1, 8, 12, tzinfo=ZONE)
BARE_BOT = "benchmarks.bare_bot"
SERVERS_PER_SHARD = 1000
CLICKED = ("daily:choose", "daily:stage", "daily:pin", "bare:click")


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

    async def settle(self):
        """Wait out the work of starting up, such as making tomorrow's case and practice cases."""
        if self.bot.module != BARE_BOT:
            await until(lambda: "Ready in" in self.bot.log.rpartition("Alibi ")[2], 120)
        else:
            await asyncio.sleep(3)
        for _ in range(300):
            before = self.cpu_seconds
            await asyncio.sleep(1)
            if self.cpu_seconds - before < 0.03:
                return
        raise TimeoutError("The bot never came to rest.")

    async def clickers(self, count):
        """People with a board open, spread over the servers."""
        guilds, crowd = self.standin.guilds, []
        for number in range(count):
            person = Person(self.standin, f"Clicker {number}")
            opened = await person.slash(guilds[number % len(guilds)].channel, "board")
            crowd.append(Clicker(person, opened.reply, random.Random(number)))
        return crowd


@asynccontextmanager
async def running(*, module="bot.cli", at=THURSDAY, servers=1, latency=0.0):
    shards = -(-servers // SERVERS_PER_SHARD)
    standin = StandIn(servers=servers, shards=shards, latency=latency, clock=Clock(at.timestamp()))
    with tempfile.TemporaryDirectory() as folder:
        async with standin, BotProcess(standin, folder, module=module) as bot:
            await bot.serve()
            rig = Rig(standin, bot)
            await rig.settle()
            yield rig


class Clicker:
    """Chooses chips, stages them and pins clues. Each click is a write and a whole new board."""

    def __init__(self, person, board, dice):
        self._person, self._board, self._dice = person, board, dice

    async def click(self):
        """Seconds to the first response, or infinity if none came in time."""
        controls = [c for c in self._board.controls if c["custom_id"].startswith(CLICKED)]
        control = self._dice.choice(controls)
        values = [option["value"] for option in control.get("options", ())]
        count = min(len(values), self._dice.randint(1, min(3, control.get("max_values", 1))))
        click = await self._person.use(self._board, control, *self._dice.sample(values, count))
        if not click.acknowledged:
            return float("inf")
        assert click.reply is self._board, f"The click was refused: {click.text}"
        return click.latency


@dataclass
class Clicks:
    waits: list[float]
    seconds: float
    cpu_seconds: float
    standin_cpu_seconds: float

    @property
    def per_second(self):
        return (len(self.waits) - self.missed) / self.seconds

    @property
    def cpu_ms_each(self):
        return 1000 * self.cpu_seconds / len(self.waits)

    @property
    def missed(self):
        return self.waits.count(float("inf"))

    def percentile_ms(self, percent):
        ordered = sorted(self.waits)
        return 1000 * ordered[min(len(ordered) - 1, len(ordered) * percent // 100)]

    def __str__(self):
        return (
            f"{self.per_second:,.0f} clicks/s, median {self.percentile_ms(50):.0f} ms, "
            f"p99 {self.percentile_ms(99):.0f} ms, worst {self.percentile_ms(100):.0f} ms, "
            f"{self.missed} of {len(self.waits):,} missed, {self.cpu_ms_each:.2f} ms CPU a click "
            f"(bot {self.cpu_seconds / self.seconds:.0%} of a core, "
            f"stand-in {self.standin_cpu_seconds / self.seconds:.0%})"
        )


@asynccontextmanager
async def _measured(rig):
    clicks = Clicks([], time.monotonic(), rig.cpu_seconds, time.process_time())
    gc.disable()  # a pause of ours, to sweep all that the stand-in remembers, is not the bot's
    try:
        yield clicks
    finally:
        gc.enable()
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
    dice, sent, due = random.Random(0), [], time.monotonic()
    async with _measured(rig) as clicks:
        for number in range(int(per_second * seconds)):
            due += dice.expovariate(per_second)
            await asyncio.sleep(max(0, due - time.monotonic()))
            sent.append(asyncio.create_task(crowd[number % len(crowd)].click()))
        clicks.waits = await asyncio.gather(*sent)
    return clicks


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
