"""The solvers on a case's post, without those who have left the server."""

import asyncio
from datetime import datetime, timedelta

from bot.engine.daily.calendar import number_at, opens
from bot.engine.daily.recap import Recap, Solvers, leaders
from bot.engine.daily.records import Entrant, Period
from bot.runtime.core import Core
from bot.services.daily.member_names import LONGEST_TRUSTED, PASSES, MemberNames
from bot.store import results, servers

_AHEAD_OF_MIDNIGHT = timedelta(minutes=30)
# Beyond this a post relies on earlier looks, so that the others are not held up.
LOOK_UPS_A_MINUTE = 50
_PATIENCE = 5.0


class Recaps:
    def __init__(self, core: Core, names: MemberNames) -> None:
        self._db, self._now = core.db, core.now
        self._names = names
        self._looked_up = (0, 0)
        """The latest minute, and how many in it."""
        core.schedule.add("look up the day's solvers", self._look_up_ahead)

    async def recap(self, guild_id: int, number: int, trusted: timedelta) -> Recap:
        """Discord is asked about each name that it has not confirmed within `trusted`."""
        recap = await self._stored(guild_id, number)
        for _ in range(PASSES):
            due = self._affordable(self._names.unchecked(guild_id, recap.named, trusted))
            if not await self._names.check(guild_id, due, _PATIENCE):
                break
            recap = await self._stored(guild_id, number)
        told_apart = self._names.told_apart(guild_id, recap.named)
        return recap.renamed({each.user_id: each.name for each in told_apart})

    def _affordable(self, due: list[Entrant]) -> list[Entrant]:
        minute = int(self._now().timestamp() // 60)
        used = self._looked_up[1] if self._looked_up[0] == minute else 0
        due = due[: LOOK_UPS_A_MINUTE - used]
        self._looked_up = (minute, used + len(due))
        return due

    async def _look_up_ahead(self, now: datetime) -> datetime:
        today = number_at(now)
        if now < opens(today + 1) - _AHEAD_OF_MIDNIGHT:
            return opens(today + 1) - _AHEAD_OF_MIDNIGHT
        async with self._db.reading() as db:
            subscribed = await servers.subscribed(db)
        for guild_id in subscribed:
            if number_at(self._now()) != today:
                break
            named = (await self._stored(guild_id, today + 1)).named
            due = self._names.unchecked(guild_id, named, LONGEST_TRUSTED - _AHEAD_OF_MIDNIGHT)
            await self._names.check(guild_id, due, _PATIENCE)
        return opens(today + 2) - _AHEAD_OF_MIDNIGHT

    async def _stored(self, guild_id: int, number: int) -> Recap:
        is_monday = Period.WEEK.first_number(number) == number
        async with self._db.scanning() as db:
            solved = await results.solvers(db, guild_id, number - 1, number)
            streak = await results.server_streak(db, guild_id, max(solved)) if solved else 0
            week = await results.entrants(db, guild_id, number - 7, number - 1) if is_monday else []
        today, yesterday = (Solvers.of(solved.get(day, ())) for day in (number, number - 1))
        podium = await asyncio.to_thread(leaders, week) if week else {}
        return Recap(today, yesterday, streak, podium)
