"""Practice cases: a stock made ahead, dealt a few an hour to each player."""

import asyncio
import hmac
from datetime import datetime, timedelta

from discord.utils import utcnow

from bot.engine.daily.calendar import WEEKDAYS, number_at
from bot.engine.daily.keys import Practice
from bot.errors import AlibiError
from bot.render.daily import archive
from bot.services.almanac import Almanac
from bot.services.core import Core
from bot.services.workshop import in_a_thread
from bot.store import cases, players

DEALS_AN_HOUR = 10
_HOUR = timedelta(hours=1)
_SHELF_IN_DEMAND = 3
# A pause between cases leaves the processor to the players.
_BREATHER = timedelta(minutes=2)
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0, O, 1, I or L
_CODE_LENGTH = 6


class Dealer:
    def __init__(self, core: Core, almanac: Almanac) -> None:
        self._db = core.db
        self._almanac = almanac
        self._restocking = asyncio.Lock()
        # A thread takes its time from the players, so there the stock waits for a first customer.
        self._shelf_sizes = [0 if core.workshop is in_a_thread else 1] * len(WEEKDAYS)
        self._not_before = utcnow() + _BREATHER
        self._alarm = core.schedule.add("make cases ahead", self._make_ahead)

    async def deal(self, user_id: int, weekday: int) -> Practice:
        while not (code := await self._take(user_id, weekday)):
            await self._restock(weekday, 1)
        self._shelf_sizes = [max(size, 1) for size in self._shelf_sizes]
        self._shelf_sizes[weekday] = _SHELF_IN_DEMAND
        self._alarm.ring_by(utcnow())
        return Practice(code)

    async def _take(self, user_id: int, weekday: int) -> str | None:
        now = utcnow()
        async with self._db.transaction() as tx:
            recent = await players.deals_since(tx, user_id, now - _HOUR)
            if len(recent) >= DEALS_AN_HOUR:
                raise AlibiError(archive.enough_practice(DEALS_AN_HOUR, recent[0] + _HOUR))
            if not (stock := await cases.practice_stock(tx, weekday)):
                return None
            await cases.mark_dealt(tx, stock[0])
            await players.add_deal(tx, user_id, now, keep_since=now - _HOUR)
        return stock[0]

    async def _make_ahead(self, now: datetime) -> datetime | None:
        """Tomorrow's daily first, then one practice case a visit until the shelves are full."""
        if now < self._not_before:
            return self._not_before
        await self._almanac.prepare(number_at(now) + 1)
        for wanted in range(1, _SHELF_IN_DEMAND + 1):  # the emptiest shelves first
            for weekday in reversed(range(len(WEEKDAYS))):  # and of those, the slowest to make
                if wanted <= self._shelf_sizes[weekday] and await self._restock(weekday, wanted):
                    return utcnow() + _BREATHER
        return None

    async def _restock(self, weekday: int, wanted: int) -> bool:
        """Add one case if there are fewer than wanted."""
        async with self._restocking:
            async with self._db.reading() as db:
                if len(await cases.practice_stock(db, weekday)) >= wanted:
                    return False
                serial = await cases.practice_made(db)
                while await cases.practice_code_is_used(db, code := self._code(serial)):
                    serial += 1
            case = await self._almanac.make_practice(code, weekday)
            async with self._db.transaction() as tx:
                await cases.add_practice(tx, code, case)
        return True

    def _code(self, serial: int) -> str:
        digest = hmac.digest(self._almanac.seed.encode(), f"code:{serial}".encode(), "sha256")
        return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:_CODE_LENGTH])


def read_code(typed: str) -> Practice:
    return Practice("".join(letter for letter in typed.upper() if letter.isalnum()))
