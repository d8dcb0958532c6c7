"""Discord allows few edits to messages over an hour old: unofficially 3 in 6 s, in a channel."""

import asyncio
from datetime import timedelta

from discord.utils import snowflake_time

from bot.runtime.clock import Now

_OLD = timedelta(hours=1)
_SPACING = 2.0


class OldEdits:
    """While one edit waits, later ones gather in its lane, where only the newest is sent."""

    def __init__(self, now: Now) -> None:
        self._now = now
        self._next_free: dict[int, float] = {}

    async def wait_for_turn(self, channel_id: int, message_id: int) -> None:
        if self._now() - snowflake_time(message_id) < _OLD:
            return
        now = asyncio.get_running_loop().time()
        self._next_free = {channel: at for channel, at in self._next_free.items() if at > now}
        turn = self._next_free.get(channel_id, now)
        self._next_free[channel_id] = turn + _SPACING
        await asyncio.sleep(turn - now)
