"""How much one player may ask of the server."""

import time
from collections import OrderedDict

PER_SECOND = 30
BURST = 600
"""Enough for a whole Sunday that was played offline."""


class TooFast(Exception): ...


class RequestLimit:
    """A token bucket for each player, kept as the moment at which it will be full again."""

    def __init__(self) -> None:
        self._full_at: OrderedDict[int, float] = OrderedDict()

    def spend(self, user_id: int, cost: int = 1) -> None:
        """Raises `TooFast`, and then spends nothing."""
        now = time.monotonic()
        while self._full_at and next(iter(self._full_at.values())) <= now:
            self._full_at.popitem(last=False)
        full_at = max(now, self._full_at.get(user_id, now)) + cost / PER_SECOND
        if full_at - now > BURST / PER_SECOND:
            raise TooFast
        self._full_at[user_id] = full_at
        self._full_at.move_to_end(user_id)
