"""One voter's marks, and in an Inquest their evidence."""

from dataclasses import dataclass
from typing import NamedTuple


class Pick(NamedTuple):
    suspect: str
    order: int
    """Picks that were found together share a number: nobody knows which came last."""
    by_button: bool


@dataclass(frozen=True, slots=True)
class Ballot:
    voter: int
    picks: tuple[Pick, ...] = ()
    proof: tuple[str, ...] = ()
    """In an Inquest, the keys of the Notebook's entries that they offer."""
    rested: bool = False

    @property
    def latest(self) -> frozenset[str]:
        last = max((pick.order for pick in self.picks), default=0)
        return frozenset(pick.suspect for pick in self.picks if pick.order == last)

    @property
    def choice(self) -> str | None:
        return next(iter(self.latest)) if len(self.latest) == 1 else None
