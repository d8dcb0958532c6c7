"""Everyone who uses the bot during a trial: admins, solvers and tables."""

import asyncio
import itertools
from functools import partial

from bot.content.casebook import load_casebook
from bot.engine.daily.calendar import day_of, number_at
from bot.services.daily.cases import read_dailies
from bot.settings import Settings
from tests.standin.people import Person
from tests.trials import invariants
from tests.trials.solver import Solver
from tests.trials.table import Table


class Crowd:
    """Plays on, one game after another, until it is told to wind down."""

    def __init__(self, patience, database):
        self._patience, self._database = patience, database
        self._standin = patience.standin
        self._cases = list(load_casebook(None).cases.values())
        self._dailies = {}
        self._tasks = []
        self._winding_down = False
        self.subscribed, self.solvers, self.tables = [], [], []

    def set_up(self, guilds):
        self._tasks += [asyncio.create_task(self._set_up(guild)) for guild in guilds]

    def solve_in(self, guild):
        self._tasks.append(asyncio.create_task(self._solve(guild)))

    def host_in(self, guild, size, pace):
        self._tasks.append(asyncio.create_task(self._host(guild, size, pace)))

    @property
    def awaiting_post(self):
        today = number_at(self._standin.clock.now())
        return [guild for guild in self.subscribed if not invariants.posts_of(guild)[today]]

    def start_no_more_games(self):
        self._winding_down = True

    async def wind_down(self, seconds):
        """Let the games under way finish, for so long. Gives whatever went wrong in a player."""
        self.start_no_more_games()
        _, unfinished = await asyncio.wait(self._tasks, timeout=seconds)
        for task in unfinished:
            task.cancel()
        ends = await asyncio.gather(*self._tasks, return_exceptions=True)
        return [end for end in ends if isinstance(end, BaseException)]

    async def _set_up(self, guild):
        admin = Person(self._standin, "Admin", admin=True)
        setup = partial(admin.slash, guild.channel, "alibi setup", channel=guild.channel)
        await self._patience.insist(setup)
        self.subscribed.append(guild)

    async def _solve(self, guild):
        def latest_post():
            posts = reversed(guild.channel.messages.values())
            return next((p for p in posts if invariants.case_of(p)), None)

        for _ in self._rounds():
            post = await self._patience.wait_for(latest_post)
            case = self._daily(invariants.case_of(post))
            number = len(self.solvers)
            miss_rate = 0 if number % 4 == 2 else 0.5  # A flawless solve has its own card.
            self.solvers.append(Solver(self._patience, f"Solver {number}", post, case, miss_rate))
            await self.solvers[-1].solve()

    async def _host(self, guild, size, pace):
        for _ in self._rounds():
            case = self._cases[len(self.tables) % len(self._cases)]
            table = Table(self._patience, guild, case, size, pace)
            self.tables.append(table)
            await table.gather()
            await table.play()

    def _rounds(self):
        return itertools.takewhile(lambda _: not self._winding_down, range(1000))

    def _daily(self, number):
        if number not in self._dailies:
            (self._dailies[number],) = read_dailies(Settings(db=self._database), [day_of(number)])
        return self._dailies[number]
