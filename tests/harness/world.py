"""The bot, its database, the clock, and the checks that run after every action."""

import logging
import pickle
import re
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from unittest.mock import patch
from zoneinfo import ZoneInfo

from bot.demo.simulator import Simulator
from bot.settings import Settings
from tests.harness.places import Channel, Server
from tests.harness.strict import StrictDiscord

SEED = "a fixed seed for tests"
MONDAY_MORNING = "2026-01-05 09:00"


def eastern(moment):
    """A datetime, or New York time written as "2027-03-14 23:58", as a moment in UTC."""
    if isinstance(moment, str):
        moment = datetime.fromisoformat(moment)
    return moment.replace(tzinfo=moment.tzinfo or ZoneInfo("America/New_York")).astimezone(UTC)


class _ErrorLog(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.entries = []

    def emit(self, record):
        self.entries.append(self.format(record))


class World:
    def __init__(self, make_bot, permissions, start, settings):
        self._make_bot = make_bot
        self._permissions = permissions
        self._settings = settings
        self._errors = _ErrorLog()
        self._checks_postponed = 0
        self._interactions_checked = 0
        self.env = Simulator(make_bot(self.settings), start)
        self.discord = StrictDiscord(self.env.backend)
        self.servers = {}
        self.is_racing = False

    @property
    def bot(self):
        return self.env.bot

    @property
    def settings(self):
        return Settings(**self._settings)

    @property
    def now(self):
        return self.env.now()

    def add_server(self, name="The Manor", *, with_bot=True):
        return Server(self, name, self._permissions if with_bot else None)

    def channel(self, channel_id):
        return Channel(self, self.env.backend.get_channel(channel_id))

    async def advance(self, **duration):
        """Let time pass (`minutes=5`), with every timer firing at its own moment."""
        await self.advance_to(self.now + timedelta(**duration))

    async def advance_to(self, moment):
        await self.env.advance_time(self._seconds_until(moment))
        self.check()

    async def jump(self, **duration):
        """Skip ahead at no cost, as if the host had slept: overdue timers fire once, late."""
        await self.jump_to(self.now + timedelta(**duration))

    async def jump_to(self, moment):
        self.env.leap(self._seconds_until(moment))
        await self.settle()

    def set_host_clock(self, **error):
        """Make the bot's clock wrong (`days=30`) but not Discord's. With no error, put it right."""
        self.env.now = lambda: self.env.backend.clock.now() + timedelta(**error)

    def _seconds_until(self, moment):
        assert eastern(moment) >= self.now, f"{moment} has passed: it is {self.now}"
        return (eastern(moment) - self.now).total_seconds()

    async def stop(self):
        """Close the bot. Time can pass, and people can react, while it is down."""
        await self.env.stop_bot()
        self.check()

    async def start(self, **changed_settings):
        self._settings |= changed_settings
        await self.env.start_bot(self._make_bot(self.settings))
        self.check()

    async def restart(self, *, downtime=timedelta(), **changed_settings):
        await self.stop()
        await self.jump_to(self.now + downtime)
        await self.start(**changed_settings)

    async def run(self, coroutine):
        """Await one of the bot's own coroutines, on its clock."""
        result = await self.env.run_as_bot(coroutine)
        self.check()
        return result

    async def settle(self):
        await self.env.settle()
        self.check()

    @asynccontextmanager
    async def at_once(self):
        """Actions inside race each other. Read their replies afterwards."""
        with patch.object(self, "is_racing", True):
            with self._postponing_checks(), patch.object(self.env, "waits_for_bot", False):
                yield
            await self.settle()

    @contextmanager
    def expect_error(self, pattern):
        """Inside, the bot must log an error that matches, and may log no other."""
        with self._postponing_checks():
            yield
        logged = self._errors.entries
        others = [entry for entry in logged if not re.search(pattern, entry)]
        assert len(others) < len(logged), f"no logged error matches {pattern!r}: {logged}"
        logged[:] = others
        self.check()

    @contextmanager
    def _postponing_checks(self):
        self._checks_postponed += 1
        try:
            yield
        finally:
            self._checks_postponed -= 1

    def check(self):
        """Fail on a logged error, an invalid request or an unanswered interaction."""
        __tracebackhide__ = True
        if self._checks_postponed:
            return
        fresh = list(self.env.backend.interactions.values())[self._interactions_checked :]
        self._interactions_checked += len(fresh)
        problems = [
            *(f"Discord would refuse {fault}" for fault in self.discord.faults),
            *(f"The bot logged: {entry}" for entry in self._errors.entries),
            *(f"Left unanswered: {each}" for each in fresh if each.loading or not each.responded),
        ]
        self.discord.faults.clear()
        self._errors.entries.clear()
        if problems:
            raise AssertionError("\n".join(problems))


@contextmanager
def _copying_by_pickle():
    """simcord copies each payload several times, and `deepcopy` is far slower at that."""

    def deepcopy(payload):
        return pickle.loads(pickle.dumps(payload))

    with (
        patch("simcord.components.deepcopy", deepcopy),
        patch("simcord.gateway.copy", SimpleNamespace(deepcopy=deepcopy)),
        patch("simcord.http.router.copy", SimpleNamespace(deepcopy=deepcopy)),
    ):
        yield


@asynccontextmanager
async def open_world(make_bot, permissions, *, at=MONDAY_MORNING, **settings):
    defaults = {"seed": SEED, "token": None, "cases": None, "requests_per_second": 1000}
    world = World(make_bot, permissions, eastern(at), defaults | settings)
    logging.getLogger().addHandler(world._errors)
    try:
        with world.discord.installed(), _copying_by_pickle():
            async with world.env.running():
                world.check()
                yield world
        world.check()
    finally:
        logging.getLogger().removeHandler(world._errors)
