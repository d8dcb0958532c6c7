"""A server's time zone, and the times that its hosts type."""

import asyncio
import unicodedata
from datetime import UTC, datetime, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.engine.night.refusals import Reason, Refused
from bot.engine.typed.night_names import suggest
from bot.engine.typed.start_times import TimeReading, a_week_on, read_time
from bot.runtime.core import Core
from bot.store import time_zones

# People write EST all year round, and mean New York's clocks.
_NICKNAMES = {
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "Europe/London": "uk bst",
    "Europe/Berlin": "cet cest",
    "Asia/Kolkata": "india",
    "Asia/Tokyo": "jst",
    "Australia/Sydney": "aest aedt",
    "UTC": "utc gmt",
}
_LONGEST_ZONE = 3  # words


class Times:
    def __init__(self, core: Core) -> None:
        self._db, self._now = core.db, core.now

    async def read(self, guild_id: int, typed: str) -> tuple[TimeReading, tzinfo]:
        """A zone at the end, as in "8pm London", is taken before the server's."""
        zones, words = await asyncio.to_thread(_zones), typed.split()
        for start in range(max(1, len(words) - _LONGEST_ZONE), len(words)):
            if name := zones.get(_key(" ".join(words[start:]))):
                named = ZoneInfo(name)
                return read_time(" ".join(words[:start]), self._now(), named), named
        zone = await self.zone(guild_id)
        return read_time(typed, self._now(), zone), zone or UTC

    async def a_week_on(self, guild_id: int, moment: datetime) -> datetime:
        return a_week_on(moment, self._now(), await self.zone(guild_id) or UTC)

    async def zone(self, guild_id: int) -> ZoneInfo | None:
        async with self._db.reading() as db:
            name = await time_zones.of(db, guild_id)
        return ZoneInfo(name) if name else None

    async def set_zone(self, guild_id: int, typed: str) -> datetime:
        """Gives the time there now."""
        if (name := (await asyncio.to_thread(_zones)).get(_key(typed))) is None:
            raise Refused(Reason.NO_SUCH_ZONE)
        async with self._db.transaction() as tx:
            await time_zones.keep(tx, guild_id, name)
        return self._now().astimezone(ZoneInfo(name))

    async def zones_like(self, typed: str) -> list[datetime]:
        """The time now in each of the first 25, the best known first."""
        zones = await asyncio.to_thread(_zones)
        meant = [zones[_key(typed)]] if _key(typed) in zones else []
        names = suggest({name: name.replace("/", " ") for name in zones.values()}, _key(typed))
        first = list(dict.fromkeys((*meant, *names)))[:25]
        return [self._now().astimezone(ZoneInfo(name)) for name in first]


@cache
def _zones() -> dict[str, str]:
    """By nickname, by name and by city. `Etc/GMT+2` is left out, as it lies two hours west."""
    zones = {nick: name for name, nicks in _NICKNAMES.items() for nick in nicks.split()}
    for name in sorted(available_timezones()):
        if "/" in name and not name.startswith("Etc/"):
            zones.setdefault(_key(name), name)
            zones.setdefault(_key(name.rpartition("/")[2]), name)
    return zones


def _key(typed: str) -> str:
    letters = unicodedata.normalize("NFKD", typed).casefold()
    kept = (c if c.isalnum() else " " for c in letters if not unicodedata.combining(c))
    return " ".join("".join(kept).split()).removesuffix(" time")
