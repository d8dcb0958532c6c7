"""Choosing the time zone in which a server plans its nights."""

import asyncio
from datetime import datetime

from bot.engine.night.refusals import Reason, Refused
from bot.engine.typed.night_names import suggest
from bot.engine.typed.zones import all_zones, find_zones, zone_of
from bot.runtime.core import Core
from bot.store import time_zones


class TimeZones:
    """Names are looked up in a thread, as the first look lists the zone database."""

    def __init__(self, core: Core) -> None:
        self._db, self._now = core.db, core.now

    async def set_zone(self, guild_id: int, typed: str) -> datetime:
        """Gives the time there now."""
        meaning = await asyncio.to_thread(find_zones, typed)
        if meaning is None or len(meaning.zones) > 1:
            raise Refused(Reason.SEVERAL_ZONES if meaning else Reason.NO_SUCH_ZONE)
        async with self._db.transaction() as tx:
            await time_zones.save(tx, guild_id, meaning.zones[0])
        return self._now().astimezone(zone_of(meaning.zones[0]))

    async def zones_like(self, typed: str) -> list[datetime]:
        """The time now in each of the first 25, the best known first."""
        names = suggest({name: name for name in await asyncio.to_thread(all_zones)}, typed)
        meant = meaning.zones if (meaning := find_zones(typed)) else ()
        first = list(dict.fromkeys((*meant, *names)))[:25]
        return [self._now().astimezone(zone_of(name)) for name in first]
