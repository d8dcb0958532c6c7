"""Why a match turned something down. The wording is the renderer's."""

from dataclasses import dataclass
from enum import Enum, auto


class Reason(Enum):
    NO_SUCH_MATCH = auto()
    """Or it is another server's, which nobody here can tell from that."""
    NOT_PLAYING = auto()
    FULL = auto()
    ERASED = auto()
    NOT_BEGUN = auto()
    ALREADY_BEGUN = auto()
    NOT_IN_CHARGE = auto()
    MAY_NOT_POST = auto()
    NOT_OVER = auto()
    OVER = auto()


@dataclass
class MatchRefusal(Exception):
    reason: Reason
