"""Finds the case for a key. A daily is stored when it opens and never changes after that."""

import asyncio
import sqlite3
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import date
from functools import partial
from weakref import WeakValueDictionary

from bot.content.houses import load_houses
from bot.engine.daily.calendar import case_number, day_of, number_at
from bot.engine.daily.case import DailyCase
from bot.engine.daily.generation import generator
from bot.engine.daily.keys import CaseKey, Daily, MatchKey, Practice
from bot.engine.daily.teaching import TEACHING_CASE
from bot.errors import AlibiError
from bot.runtime.case_queue import CaseQueue
from bot.runtime.case_worker import CaseWorker
from bot.runtime.core import Core
from bot.services.daily.refusals import CaseNotOpen, NoSuchCode
from bot.services.limits import Limit, spend
from bot.services.match.saving import load_match
from bot.settings import Settings
from bot.store import cases
from bot.store.connection import connect_read_only
from bot.store.database import Database
from bot.store.error_causes import cause_of
from bot.store.schema import version_of

_CASES_IN_MEMORY = 256


class DailyCases:
    def __init__(self, core: Core, seed: str, worker: CaseWorker, queue: CaseQueue) -> None:
        self._db, self._now = core.db, core.now
        self.seed = seed
        self._houses = load_houses()
        self._recent: OrderedDict[CaseKey, DailyCase] = OrderedDict()
        self._unstored: dict[int, DailyCase] = {}
        self._worker = worker
        self._queue = queue
        self._making: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def case(self, key: CaseKey, asker: int | None = None) -> DailyCase:
        """A past case that has to be made counts toward the asker's limit."""
        if key not in self._recent:
            self._recent[key] = await self._load(key, asker)
            if len(self._recent) > _CASES_IN_MEMORY:
                self._recent.popitem(last=False)
        self._recent.move_to_end(key)
        return self._recent[key]

    async def prepare(self, number: int, asker: int | None = None) -> None:
        """Make a case in its turn. It is not stored yet, so a new seed still replaces it."""
        async with self._queue.turn(asker):
            await self._make(number)

    async def make_practice(self, code: str, weekday: int) -> DailyCase:
        """For a caller whose turn it is."""
        recipe = partial(generator.practice_case, self.seed, code, weekday, self._houses)
        return await self._worker(recipe)

    async def _make(self, number: int) -> None:
        once = self._making.setdefault(number, asyncio.Lock())
        async with once:
            if number not in self._unstored and not await self._stored(number):
                self._unstored[number] = await self._worker(
                    partial(generator.daily_case, self.seed, day_of(number), self._houses)
                )

    async def _load(self, key: CaseKey, asker: int | None) -> DailyCase:
        match key:
            case Daily(number):
                if not 1 <= number <= number_at(self._now()):
                    raise CaseNotOpen(number)
                return await self._stored(number) or await self._open(number, asker)
            case Practice(code):
                async with self._db.reading() as db:
                    weekday = await cases.practice_weekday(db, code)
                if weekday is None:
                    raise NoSuchCode
                return await self.practice(code, weekday, asker)
            case MatchKey(match_id):
                async with self._db.reading() as db:
                    match = await load_match(db, match_id)
                return await self.practice(match.code, match.weekday, asker)
            case _:
                return TEACHING_CASE

    async def practice(self, code: str, weekday: int, asker: int | None) -> DailyCase:
        """Whether or not it has been dealt."""
        async with self._db.reading() as db:
            if case := await cases.practice(db, code):
                return case
        async with self._queue.turn(asker):
            case = await self.make_practice(code, weekday)
        async with self._db.transaction() as tx:
            await cases.add_practice(tx, code, case)
        return case

    async def _stored(self, number: int) -> DailyCase | None:
        async with self._db.reading() as db:
            return await cases.daily(db, number)

    async def _open(self, number: int, asker: int | None) -> DailyCase:
        if number == number_at(self._now()):
            await self._make(number)
        elif number not in self._unstored:
            if asker is not None:
                async with self._db.transaction() as tx:
                    await spend(tx, asker, Limit.PAST_CASES, self._now())
            await self.prepare(number, asker)
        async with self._db.transaction() as tx:
            if not (case := await cases.daily(tx, number)):
                case = self._unstored[number]
                await cases.add_daily(tx, number, case)
        # Only now, or a full disk would have the case made again for every click.
        self._unstored.pop(number, None)
        return case


async def installation_seed(db: Database, settings: Settings) -> str:
    async with db.transaction() as tx:
        stored = await cases.installation_secret(tx, "seed")
    return settings.seed.get_secret_value() if settings.seed else stored


def read_dailies(settings: Settings, days: Sequence[date]) -> Iterator[DailyCase]:
    """What this installation has published or would publish. Safe beside a running bot."""
    seed, published = _read_installation(settings)
    houses = load_houses()
    for day in days:
        yield cases.parse(published.get(case_number(day))) or generator.daily_case(
            seed, day, houses
        )


def read_seed(settings: Settings) -> str:
    """For the command line. Safe beside a running bot."""
    return _read_installation(settings)[0]


def _read_installation(settings: Settings) -> tuple[str, dict[int, bytes]]:
    """The seed, and each published daily's JSON by number."""
    seed = settings.seed.get_secret_value() if settings.seed else None
    published: dict[int, bytes] = {}
    if version_of(settings.db):
        try:
            with closing(connect_read_only(settings.db)) as connection:
                stored_seed, published = cases.snapshot(connection)
        except sqlite3.Error as error:
            cause = cause_of(error)
            raise AlibiError(f"Cannot read the database {settings.db}: {cause}.") from error
        seed = seed or stored_seed
    return seed or asyncio.run(_first_seed(settings)), published


async def _first_seed(settings: Settings) -> str:
    async with Database.opened(settings.db) as db:
        return await installation_seed(db, settings)
