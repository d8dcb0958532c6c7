"""What a table can be told for certain. This is all that the dealer hands the certifier.

Hours are numbered from 0. What people say only of themselves may be a lie, so it is not here.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Together:
    people: tuple[str, ...]
    room: str
    hour: int


@dataclass(frozen=True)
class Absent:
    who: str
    room: str
    hour: int


@dataclass(frozen=True)
class Died:
    """In one of these hours."""

    hours: tuple[int, ...]


@dataclass(frozen=True)
class Owns:
    """This habit, drink or mark is theirs and nobody else's."""

    who: str
    sign: str


@dataclass(frozen=True)
class SignSeen:
    """Whoever owns the sign was there."""

    sign: str
    room: str
    hour: int
    alone: bool = False


@dataclass(frozen=True)
class WatchStopped:
    shows: int


@dataclass(frozen=True)
class WatchFollowsClock:
    pass


@dataclass(frozen=True)
class ClockAhead:
    hours: int


@dataclass(frozen=True)
class Kept:
    """The killer fetched something from this room, in an hour before the murder."""

    room: str


@dataclass(frozen=True)
class Looked:
    """Whether that thing was still in its place as this hour began."""

    hour: int
    there: bool


@dataclass(frozen=True)
class WaysIn:
    """The killer owns one of these signs: each is a way to the victim, or a trace left there."""

    signs: tuple[str, ...]


@dataclass(frozen=True)
class WayUnused:
    sign: str


@dataclass(frozen=True)
class Mentioned:
    who: str
    thing: str


@dataclass(frozen=True)
class Hidden:
    """Only the killer has seen these, except that one guest knew of one of them already."""

    things: tuple[str, ...]


@dataclass(frozen=True)
class KnewAlready:
    who: str
    thing: str


Fact = (
    Together
    | Absent
    | Died
    | Owns
    | SignSeen
    | WatchStopped
    | WatchFollowsClock
    | ClockAhead
    | Kept
    | Looked
    | WaysIn
    | WayUnused
    | Mentioned
    | Hidden
    | KnewAlready
)


@dataclass(frozen=True)
class PublicFacts:
    """All that is public in a case, with no Secret revealed."""

    suspects: tuple[str, ...]
    rooms: tuple[str, ...]
    scene: str
    hours: int
    left_out: str
    """Known to be innocent at a table of four."""
    told: tuple[tuple[int, Fact], ...]
    """Each with its round; the Introduction and portraits are round 0."""
