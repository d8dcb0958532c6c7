"""How much one person may ask of what everyone shares: the case worker, a table, a server."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum

from bot.store import limit_uses, markers
from bot.store.database import Transaction


class Limit(Enum):
    """So many in so many minutes. The first word keeps markers, and equal limits, apart."""

    PRACTICE = "practice", 10, 60
    SIGN_INS = "sign-ins", 40, 60
    PAST_CASES = "past", 20, 60
    FRESH_CASES = "fresh", 10, 60
    LOBBIES = "lobbies", 12, 60
    LOBBY_CHANGES = "lobby", 40, 10
    ENTRANCES = "entrances", 6, 10
    NEW_TIMES = "times", 6, 60
    PAUSES = "pauses", 10, 10

    def __init__(self, purpose: str, most: int, minutes: int) -> None:
        self.purpose, self.most, self.minutes = purpose, most, minutes


@dataclass
class OverLimit(Exception):
    limit: Limit
    again: datetime


async def spend(tx: Transaction, user_id: int, limit: Limit, now: datetime) -> None:
    """Raises `OverLimit`. A transaction that is refused later takes the use back with it."""
    await limit_uses.drop_lapsed(tx, now)
    marker = await markers.of(tx, user_id, limit.purpose)
    counted = await limit_uses.lapses(tx, marker)
    if len(counted) >= limit.most:
        raise OverLimit(limit, counted[-limit.most])
    await limit_uses.add(tx, marker, now + timedelta(minutes=limit.minutes))
