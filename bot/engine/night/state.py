"""Everything that a night remembers: a `Lobby` until Begin, then a `Game`. Both are frozen."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import Annotated, NamedTuple, TypeAlias

from pydantic import Field

from bot.engine.casebook.case import Case, RoundCard
from bot.engine.casebook.record import Crack, Line, Record
from bot.engine.night.ballot import Ballot
from bot.engine.night.inquest.credit import Find, WrongPair
from bot.engine.night.timing.clock import Clock

TEAM = "@detective"
"""The Detective team's seat. No suspect's id can look like this."""

MOST_PLAYERS = 12
MOST_IN_A_LOBBY = 60
MOST_IN_AN_INQUEST = 3
MOST_WATCHERS = 50
MOST_PLANNED = 5
"""Nights with a date, for one host in one server."""


class Pace(StrEnum):
    LIVE = "live"
    UNTIMED = "untimed"
    POST = "post"


class Phase(StrEnum):
    READING = "reading"
    OPENING = "opening"
    TALK = "talk"
    LAST_CALL = "last-call"
    REVELATION = "revelation"
    PRESENTING = "presenting"
    SENDING_BALLOTS = "seeding"
    """Ballots are on their way, so the countdown has not started."""
    VOTING = "voting"
    COUNTING = "counting"
    """Ballots are being read back, in case a reaction went unheard."""
    EXTRA_TIME = "extra-time"
    SOLVED = "solved"
    CLOSED = "closed"


IN_ROUND = frozenset({Phase.READING, Phase.OPENING, Phase.TALK, Phase.LAST_CALL})
FLOOR_OPEN = frozenset({Phase.TALK, Phase.LAST_CALL})
IN_THE_VOTE = frozenset({Phase.SENDING_BALLOTS, Phase.VOTING, Phase.COUNTING, Phase.EXTRA_TIME})
AFTER_REVELATION = IN_THE_VOTE | {Phase.REVELATION, Phase.PRESENTING, Phase.SOLVED}
OVER = frozenset({Phase.SOLVED, Phase.CLOSED})


class Table(StrEnum):
    INQUEST = "inquest"
    FOUR = "four"
    FIVE = "five"
    WITH_DETECTIVE = "with-detective"

    @classmethod
    def of(cls, players: int) -> "Table":
        if players <= MOST_IN_AN_INQUEST:
            return cls.INQUEST
        return {4: cls.FOUR, 5: cls.FIVE}.get(players, cls.WITH_DETECTIVE)

    @property
    def seats(self) -> int:
        fixed = {Table.INQUEST: MOST_IN_AN_INQUEST, Table.FOUR: 4, Table.FIVE: 5}
        return fixed.get(self, MOST_PLAYERS)


class Ending(StrEnum):
    """Why a night closed short of its Solution."""

    CALLED_OFF = "called-off"
    DESERTED = "deserted"
    ABANDONED = "abandoned"
    NO_THREAD = "no-thread"
    THREAD_LOST = "thread-lost"


class Entry(StrEnum):
    """What the host has decided about someone who is not at the table."""

    BARRED = "barred"
    LET_BACK = "let-back"
    """They may come in once, even if the table is locked."""


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    seen: tuple[str, ...] = ()
    """The cases that they have seen at other tables."""
    wish: str | None = None
    seat: str | None = None
    """The one seat that they hold or once held."""
    present: bool = True
    """Playing or watching."""
    username: str = ""
    """To tell two people of one name apart."""
    entry: Entry | None = None
    silent: bool = False
    """They were seated at Begin, and have not pressed or said anything since."""
    was_player: bool = False
    """They have left the players, in the lobby or since. A lock is not meant for them."""

    @property
    def may_pass_a_lock(self) -> bool:
        return bool(self.seat) or self.was_player or self.entry is Entry.LET_BACK


@dataclass(frozen=True, slots=True)
class Question:
    number: int
    round: int
    asker: int
    suspect: str
    text: str
    close: bool
    """Whether the referee would reveal the Secret for it."""
    pending: bool = True
    turned_down: bool = False
    clock: Clock | None = None
    """The time left to answer it."""
    lead: int | None = None
    """Which of the Detective's leads it was, if it was put with a tap."""


@dataclass(frozen=True, slots=True)
class Plan:
    """A lobby's date, and which of its notices have been sent."""

    at: datetime
    reminded: bool = False
    called: bool = False
    zone: str | None = None
    """Whose clocks the time was given by."""


class Sibling(NamedTuple):
    """A table's place among those that came from one lobby."""

    first_night: int
    number: int
    of: int


class PauseCause(StrEnum):
    ORDERED = "ordered"
    TABLE_AWAY = "table-away"
    """Nobody answered a nudge. Any player's move ends it."""


class Clocks(NamedTuple):
    phase: Clock | None = None
    """Until the phase ends by itself."""
    nudge: Clock | None = None
    """Until idle players are nudged or, once they have been, replaced."""
    round: Clock | None = None
    floor: Clock | None = None
    """Until the floor has been open long enough to need no last call."""


@dataclass(frozen=True, kw_only=True)
class Gathering:
    """What a lobby hands on to its game: the people and the settings."""

    case: Annotated[Case, Field(exclude=True)]
    """Stored apart, once."""
    seed: int
    pace: Pace
    host: int
    organiser: int | None
    """Who opened the lobby, whether or not they are at this table."""
    people: tuple[Person, ...]
    players: tuple[int, ...]
    """Those who are seated now, in order of sitting down."""
    opened: datetime
    last_move: datetime
    ending: Ending | None = None
    shut_out: tuple[str, ...] = ()
    """Keyed hashes of those who were erased, and may not come in as strangers."""
    locked: bool | None = None
    """None until the host has chosen, or Begin has for a lone player."""
    plan: Plan | None = None
    role: int | None = None
    """Whom to invite."""
    sibling: Sibling | None = None

    @property
    def is_over(self) -> bool:
        return self.ending is not None

    @property
    def holds_seats(self) -> bool:
        """Whether its players are kept from other tables."""
        return not self.is_over

    def person(self, person_id: int) -> Person | None:
        return next((person for person in self.people if person.id == person_id), None)


@dataclass(frozen=True, kw_only=True)
class Lobby(Gathering):
    clock: Clock
    """Until it warns that it will close or, once it has warned, closes."""
    warned: bool = False
    host_clock: Clock | None = None
    """Until every player is in charge. It runs from the call."""

    @property
    def holds_seats(self) -> bool:
        return not self.is_over and self.plan is None  # With a date, joining is an RSVP.


@dataclass(frozen=True, kw_only=True)
class Game(Gathering):
    table: Table
    phase: Phase = Phase.READING
    phase_id: int = 0
    """Counts phases and speakers, so that a command meant for an earlier one is known."""
    done: tuple[int, ...] = ()
    """Those who have done what this phase asks of them."""
    last_holders: tuple[tuple[str, int], ...] = ()
    record: tuple[tuple[Line, ...], ...] = ((),)
    """What has been said, a tuple for each round dealt so far."""
    cracks: tuple[Crack, ...] = ()
    finds: tuple[Find, ...] = ()
    wrong_pairs: tuple[WrongPair, ...] = ()
    questions: tuple[Question, ...] = ()
    asked: int = 0
    """How many questions there have been."""
    speakers: tuple[str, ...] = ()
    """The seats still to present, the current one first."""
    ballots: tuple[Ballot, ...] = ()
    close_missed: bool = False
    extra_time: tuple[int, ...] = ()
    """The voters who were given extra time. It is given once."""
    clocks: Clocks = field(default_factory=Clocks)
    pause: PauseCause | None = None
    nudged: tuple[int, ...] = ()
    active: tuple[int, ...] = ()
    """Those who have shown that they are there, in a phase that warns of its limit."""
    was_away: bool = False
    """Whether this phase has been paused for an absent table already."""

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.SOLVED, Phase.CLOSED)

    @cached_property
    def heard(self) -> Record:
        return Record(self.case, self.record, self.cracks)

    @property
    def round(self) -> int:
        return len(self.record)

    @property
    def paused(self) -> bool:
        return self.pause is not None

    @property
    def table_away(self) -> bool:
        return self.pause is PauseCause.TABLE_AWAY

    @property
    def alone(self) -> bool:
        return len(self.players) == 1

    @property
    def is_inquest(self) -> bool:
        return self.table is Table.INQUEST

    @property
    def has_team(self) -> bool:
        return self.table in (Table.INQUEST, Table.WITH_DETECTIVE)

    @property
    def playable(self) -> tuple[str, ...]:
        """The suspects whom a person may play at this table."""
        return () if self.is_inquest else self.accusable

    @property
    def accusable(self) -> tuple[str, ...]:
        left_out = self.case.left_out if self.table is Table.FOUR else None
        return tuple(suspect.id for suspect in self.case.suspects if suspect.id != left_out)

    @cached_property
    def seating(self) -> dict[int, str]:
        """Each player's seat, in order of sitting down."""
        seats = {person.id: person.seat for person in self.people}
        return {player: seat for player in self.players if (seat := seats[player])}

    @property
    def lead(self) -> int | None:
        return self.holder(TEAM)

    @property
    def voters(self) -> tuple[int, ...]:
        """One player for each seat that is held, but all of them in an Inquest."""
        if self.is_inquest:
            return self.players
        lead = self.lead
        return tuple(p for p, seat in self.seating.items() if seat != TEAM or p == lead)

    @property
    def star(self) -> str:
        return next(s.id for s in self.case.suspects if s.rounds[self.round - 1].star)

    @property
    def pending(self) -> tuple[Question, ...]:
        return tuple(question for question in self.questions if question.pending)

    def put_by(self, asker: int) -> tuple[str, ...]:
        """The suspect of each question that someone has put this round."""
        now = (self.round, asker)
        return tuple(q.suspect for q in self.questions if (q.round, q.asker) == now)

    def holders(self, seat: str) -> tuple[int, ...]:
        return tuple(player for player, held in self.seating.items() if held == seat)

    def holder(self, seat: str) -> int | None:
        return next(iter(self.holders(seat)), None)

    def card(self, suspect: str) -> RoundCard:
        return self.case.suspect(suspect).rounds[self.round - 1]

    def unsaid(self, suspect: str) -> tuple[int, ...]:
        said = self.record[-1]
        count = len(self.card(suspect).statements)
        return tuple(index for index in range(count) if (suspect, index) not in said)

    def exposed(self, suspect: str) -> bool:
        return (suspect, None) in self.record[-1]

    def ballot(self, voter: int) -> Ballot | None:
        return next((ballot for ballot in self.ballots if ballot.voter == voter), None)


NightState: TypeAlias = Lobby | Game
