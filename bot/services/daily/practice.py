"""Practice cases: a stock made ahead, dealt a few an hour to each player."""

import hmac
import re
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from bot.engine.daily.calendar import WEEKDAYS, number_at
from bot.engine.daily.case import DailyCase
from bot.engine.daily.keys import Practice
from bot.engine.typed.text import fold
from bot.runtime.case_queue import CaseQueue
from bot.runtime.core import Core
from bot.services.daily.cases import DailyCases
from bot.services.limits import Limit, spend
from bot.store import cases
from bot.store.database import Transaction

_Claim = Callable[[Transaction, str], Awaitable[None]]

_SHELF_IN_DEMAND = 3
# A pause between cases leaves the processor to the players.
_BREATHER = timedelta(minutes=2)
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0, O, 1, I or L
_CODE_LENGTH = 6


class PracticeCases:
    def __init__(
        self, core: Core, daily_cases: DailyCases, queue: CaseQueue, *, stock_ahead: bool
    ) -> None:
        self._db, self._now = core.db, core.now
        self._cases = daily_cases
        self._queue = queue
        self._shelf_sizes = [int(stock_ahead)] * len(WEEKDAYS)
        self._not_before = self._now() + _BREATHER
        self._alarm = core.schedule.add("make cases ahead", self._make_ahead)

    async def deal(self, user_id: int, weekday: int) -> Practice:
        return Practice(await self._draw(user_id, weekday, cases.mark_dealt))

    async def reserve(self, user_id: int, weekday: int) -> tuple[str, DailyCase]:
        """For a match. Its code opens nothing yet."""
        code = await self._draw(user_id, weekday, cases.reserve)
        return code, await self._cases.practice(code, weekday, user_id)

    async def _draw(self, user_id: int, weekday: int, claim: _Claim) -> str:
        async with self._db.transaction() as tx:
            await spend(tx, user_id, Limit.PRACTICE, self._now())
        while not (code := await self._take(weekday, claim)):
            await self._restock(weekday, 1, user_id)
        self._shelf_sizes = [max(size, 1) for size in self._shelf_sizes]
        self._shelf_sizes[weekday] = _SHELF_IN_DEMAND
        self._alarm.ring_by(self._now())
        return code

    async def _take(self, weekday: int, claim: _Claim) -> str | None:
        async with self._db.transaction() as tx:
            if not (stock := await cases.practice_stock(tx, weekday)):
                return None
            await claim(tx, stock[0])
        return stock[0]

    async def _make_ahead(self, now: datetime) -> datetime | None:
        """Tomorrow's daily first, then one practice case a visit until the shelves are full."""
        if now < self._not_before:
            return self._not_before
        await self._cases.prepare(number_at(now) + 1)
        for wanted in range(1, _SHELF_IN_DEMAND + 1):  # the emptiest shelves first
            for weekday in reversed(range(len(WEEKDAYS))):  # and of those, the slowest to make
                if wanted <= self._shelf_sizes[weekday] and await self._restock(weekday, wanted):
                    return self._now() + _BREATHER
        return None

    async def _restock(self, weekday: int, wanted: int, asker: int | None = None) -> bool:
        """Add one case if there are fewer than wanted."""
        async with self._queue.turn(asker):
            async with self._db.reading() as db:
                if len(await cases.practice_stock(db, weekday)) >= wanted:
                    return False
                serial = await cases.practice_made(db)
                while await cases.practice_code_is_used(db, code := self._code(serial, weekday)):
                    serial += 1
            case = await self._cases.make_practice(code, weekday)
            async with self._db.transaction() as tx:
                await cases.add_practice(tx, code, case)
        return True

    def _code(self, serial: int, weekday: int) -> str:
        """A restore repeats serials, so a code also fixes the weekday, and with it the case."""
        named = f"code:{serial}:{weekday}"
        digest = hmac.digest(self._cases.seed.encode(), named.encode(), "sha256")
        return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:_CODE_LENGTH])


def read_code(typed: str) -> Practice:
    """The code alone, or a whole pasted `/practice code:…` or "Practice case …"."""
    code = re.split(r"CODE\s*:|\bCASE\s", fold(typed).upper())[-1]
    return Practice("".join(letter for letter in code if letter.isalnum()))
