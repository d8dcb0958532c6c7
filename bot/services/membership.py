"""What a server says of one person."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import TypeAlias

from bot.engine.names import Named


class NoName(Enum):
    LEFT = auto()
    UNKNOWN = auto()
    """Discord did not say."""


LookUp: TypeAlias = Callable[[int, int], Awaitable[Named | NoName]]
"""Takes a server's id and a user's."""
