"""What a move made happen. Events hold nothing that the whole table may not know."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from bot.engine.night.state import Ending, Phase


class PublicClue(NamedTuple):
    """A Clue that is out."""

    title: str
    text: str


class Testimony(NamedTuple):
    """A Statement or a Secret that is out."""

    round: int
    suspect: str
    headline: str
    text: str
    secret: bool
    clue: PublicClue | None
    reaction: bool = False
    """It is what they said when the Statement of this headline was broken."""


class Kind(Enum):
    INTRODUCTION = auto()
    CLUE = auto()
    STATEMENT = auto()
    SECRET = auto()
    REACTION = auto()


class Exhibit(NamedTuple):
    """An entry of the Notebook that a player can point at."""

    key: str
    kind: Kind
    round: int
    speaker: str | None
    title: str
    text: str
    withdrawn: bool


class WhyUnmet(Enum):
    """Why a wish for a seat was not met."""

    INQUEST = auto()
    LEFT_OUT = auto()
    NO_DETECTIVE = auto()
    TEAM_FULL = auto()
    TAKEN = auto()


class Departure(Enum):
    LEFT = auto()
    IDLE = auto()
    REPLACED = auto()


@dataclass(frozen=True)
class Joined:
    player: int


@dataclass(frozen=True)
class Removed:
    """A player or a watcher was put out of the night."""

    person: int


@dataclass(frozen=True)
class WasLetBack:
    person: int


@dataclass(frozen=True)
class SeenAlready:
    """These people at the table know its ending."""

    people: tuple[int, ...]


@dataclass(frozen=True)
class Rescheduled:
    at: datetime
    by: int


@dataclass(frozen=True)
class SettingsChanged:
    """The case or the pace."""

    by: int


@dataclass(frozen=True)
class Reminded:
    at: datetime


@dataclass(frozen=True)
class Called:
    at: datetime


@dataclass(frozen=True)
class ClosingSoon:
    at: datetime


@dataclass(frozen=True)
class LeftOut:
    people: tuple[int, ...]
    free_seats: int


@dataclass(frozen=True)
class Begun:
    moved: tuple[tuple[int, WhyUnmet], ...]


@dataclass(frozen=True)
class PhaseBegan:
    phase: Phase
    round: int
    waiting_for: tuple[int, ...]


@dataclass(frozen=True)
class DetectiveSpoke:
    text: str


@dataclass(frozen=True)
class Testified:
    testimony: Testimony
    own_words: bool = False


@dataclass(frozen=True)
class Asked:
    number: int
    asker: int
    suspect: str
    text: str
    put_to: int | None
    """The player who must answer, unless it was settled on the spot."""
    over_to: int | None = None
    """The player who may answer in table talk, as their Secret is out already."""
    is_lead: bool = False


@dataclass(frozen=True)
class Answered:
    """The bot gave one of a suspect's own lines in answer."""

    asker: int
    testimony: Testimony
    again: bool
    """It was on the record already. Otherwise it is now, with its Clue."""
    nearest: bool
    """They have said nothing of the time that was asked about, and this comes closest."""
    conceded: tuple[str, ...] = ()
    """Their reactions to being confronted with it, which correct it."""


@dataclass(frozen=True)
class PutOff:
    """A question was about a Secret whose round has yet to come."""

    suspect: str
    until: int


@dataclass(frozen=True)
class Replied:
    """The bot answered for a suspect with a standing answer or a reaction."""

    asker: int
    suspect: str
    text: str


@dataclass(frozen=True)
class Cracked:
    player: int
    story: Exhibit
    card: Exhibit | None
    """None if a question did it."""
    reaction: str
    caught: int
    """How many lies the player has now caught."""
    broke_story: bool
    """Otherwise they have conceded only a detail of it."""


@dataclass(frozen=True)
class Retorted:
    player: int
    story: Exhibit
    card: Exhibit
    retort: str
    tries_left: int


@dataclass(frozen=True)
class TurnedDown:
    asker: int
    suspect: str
    deflection: str | None
    """What the bot says in character. None when the player answered."""


@dataclass(frozen=True)
class Nudged:
    players: tuple[int, ...]
    until: datetime


@dataclass(frozen=True)
class SeatLeft:
    player: int
    seat: str
    why: Departure


@dataclass(frozen=True)
class SeatTaken:
    player: int
    seat: str


@dataclass(frozen=True)
class Admitted:
    """Someone belongs in the thread."""

    person: int


@dataclass(frozen=True)
class NeverCame:
    """A player who has not seen the case is kept from its Solution."""

    person: int


@dataclass(frozen=True)
class Departed:
    """Someone no longer belongs in the thread."""

    person: int


@dataclass(frozen=True)
class HostPassed:
    to: int


@dataclass(frozen=True)
class LeadPassed:
    to: int


@dataclass(frozen=True)
class Paused:
    pass


@dataclass(frozen=True)
class Resumed:
    pass


@dataclass(frozen=True)
class MovedOn:
    pass


@dataclass(frozen=True)
class Solved:
    pass


@dataclass(frozen=True)
class Closed:
    ending: Ending
    by: int | None = None


Event = (
    Joined
    | Removed
    | WasLetBack
    | SeenAlready
    | Rescheduled
    | SettingsChanged
    | Reminded
    | Called
    | ClosingSoon
    | LeftOut
    | Begun
    | PhaseBegan
    | DetectiveSpoke
    | Testified
    | Asked
    | Answered
    | PutOff
    | Replied
    | Cracked
    | Retorted
    | TurnedDown
    | Nudged
    | SeatLeft
    | SeatTaken
    | Admitted
    | Departed
    | NeverCame
    | HostPassed
    | LeadPassed
    | Paused
    | Resumed
    | MovedOn
    | Solved
    | Closed
)
