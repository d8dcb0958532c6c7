"""Who is still in a server, and under what name. Discord must be asked about each one."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.engine.daily.calendar import number_at, opens
from bot.engine.daily.player import Player
from bot.engine.daily.records import Entrant, Tally
from bot.engine.names import Named, distinct
from bot.runtime.core import Core
from bot.services.daily.post_edits import PostEdits
from bot.services.membership import LookUp, NoName
from bot.store import members, players
from bot.store.database import NotSaved

FRESH = timedelta(minutes=1)
LONGEST_TRUSTED = timedelta(hours=1)
PASSES = 3
"""Over a list that is about to be shown, as each name that drops out lets another in."""
_ALL_CHECKED_AFTER = timedelta(hours=5)  # from midnight, when little else is going on
_PATIENCE = 5.0


class _Sighting(NamedTuple):
    at: datetime
    username: str


class MemberNames:
    def __init__(self, core: Core, look_up: LookUp, posts: PostEdits) -> None:
        self._db, self._now = core.db, core.now
        self._look_up = look_up
        self._seen: OrderedDict[tuple[int, int], _Sighting] = OrderedDict()
        self._asking: dict[tuple[int, int], asyncio.Task[bool]] = {}
        self._posts = posts
        self._check_all_at = _next_full_check(self._now())
        core.schedule.add("look for members who have left", self._check_all)

    def unchecked(self, guild_id: int, shown: Iterable[Entrant], age: timedelta) -> list[Entrant]:
        now = self._now()
        sightings = ((each, self._seen.get((guild_id, each.user_id))) for each in shown)
        return [each for each, seen in sightings if not (seen and now - seen.at < age)]

    async def check(self, guild_id: int, due: Sequence[Entrant], patience: float) -> bool:
        """Whether the list changed. Answers that take longer than `patience` are still saved."""
        if not due:
            return False
        asked = [self._ask(guild_id, entrant) for entrant in due]
        answered, _ = await asyncio.wait(asked, timeout=patience)
        return any(task.result() for task in answered)

    def told_apart(self, guild_id: int, entrants: Sequence[Entrant]) -> list[Entrant]:
        def username(user_id: int) -> str:
            seen = self._seen.get((guild_id, user_id))
            return seen.username if seen else ""

        names = distinct(Named(e.user_id, e.name, username(e.user_id)) for e in entrants)
        return [Entrant(e.user_id, names[e.user_id], e.tally) for e in entrants]

    async def remove(self, guild_id: int, user_id: int) -> bool:
        """Until an admin restores them. Gives whether they were listed."""
        async with self._db.transaction() as tx:
            await self._posts.player_changed(tx, user_id)
            return await members.bar(tx, guild_id, user_id)

    async def restore(self, guild_id: int, user_id: int, name: str) -> bool:
        async with self._db.transaction() as tx:
            if was_removed := await members.unbar(tx, guild_id, user_id):
                await players.add_member_if_known(tx, Player(user_id, name, guild_id))
                await self._posts.player_changed(tx, user_id)
        return was_removed

    async def close(self) -> None:
        """Waits, since a request that is cancelled can leave discord.py's rate limit shut."""
        if self._asking:
            await asyncio.wait(self._asking.values(), timeout=1)

    async def _check_all(self, now: datetime) -> datetime:
        """Once a day and one at a time, so that even a name that is never shown drops out."""
        if now >= self._check_all_at:
            async with self._db.scanning() as db:
                everyone = await members.everyone(db)
            for guild_id, user_id, name in everyone:
                await self.check(guild_id, [Entrant(user_id, name, Tally())], _PATIENCE)
            self._check_all_at = _next_full_check(now)
        return self._check_all_at

    def _ask(self, guild_id: int, entrant: Entrant) -> asyncio.Task[bool]:
        key = (guild_id, entrant.user_id)
        if key not in self._asking:
            self._asking[key] = asyncio.create_task(self._update(guild_id, entrant))
            self._asking[key].add_done_callback(lambda _: self._asking.pop(key))
        return self._asking[key]

    async def _update(self, guild_id: int, entrant: Entrant) -> bool:
        found = await self._look_up(guild_id, entrant.user_id)
        if found is NoName.UNKNOWN:
            return False
        changed = found is NoName.LEFT or found.name != entrant.name
        with suppress(NotSaved):  # They are asked about again next time.
            if changed:
                async with self._db.transaction() as tx:
                    await self._posts.player_changed(tx, entrant.user_id, number_at(self._now()))
                    if found is NoName.LEFT:
                        await members.drop(tx, guild_id, entrant.user_id)
                    else:
                        await members.rename(tx, guild_id, found.id, found.name)
            if found is not NoName.LEFT:
                self._note(guild_id, found)
            return changed
        return False

    def _note(self, guild_id: int, member: Named) -> None:
        now, key = self._now(), (guild_id, member.id)
        self._seen[key] = _Sighting(now, member.username)
        self._seen.move_to_end(key)
        while now - next(iter(self._seen.values())).at > LONGEST_TRUSTED:
            self._seen.popitem(last=False)


def _next_full_check(now: datetime) -> datetime:
    return opens(number_at(now - _ALL_CHECKED_AFTER) + 1) + _ALL_CHECKED_AFTER
