"""What each player of an Inquest has drawn out, and what they have tried in vain."""

from typing import NamedTuple


class Find(NamedTuple):
    player: int
    key: str
    """Of the Secret, or of the Statement that was broken."""
    is_lie: bool
    by_lead: bool = False


class WrongPair(NamedTuple):
    player: int
    round: int
    story: str
    card: str
