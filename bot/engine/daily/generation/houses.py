"""The names that a case is dressed in. `bot.content.houses` reads and checks them."""

from dataclasses import dataclass
from typing import NamedTuple


class Name(NamedTuple):
    text: str
    emoji: str


@dataclass(frozen=True)
class House:
    """Each list has enough different initials to fill the largest board."""

    name: str
    rooms: tuple[Name, ...]
    suspects: tuple[Name, ...]
    evidence: tuple[Name, ...]
    intros: tuple[str, ...]
    """Scene-setting lines, with `{victim}` where the victim's name goes."""


@dataclass(frozen=True)
class Houses:
    houses: tuple[House, ...]
    victims: tuple[str, ...]
    regulars: frozenset[str]
    """Names that turn up in most cases whose house has them."""
