"""Everything that a night remembers. It is frozen: a move makes a new `Game`."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field

from bot.engine.casebook.case import Case, RoundCard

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
    LOBBY = "lobby"
    READING = "reading"
    OPENING = "opening"
    TALK = "talk"
    LAST_CALL = "last-call"
    REVELATION = "revelation"
    PRESENTING = "presenting"
    SEEDING = "seeding"
    """Ballots are on their way, so the countdown has not started."""
    VOTING = "voting"
    COUNTING = "counting"
    """Ballots are being read back, in case a reaction went unheard."""
    EXTRA_TIME = "extra-time"
    SOLVED = "solved"
    CLOSED = "closed"


IN_ROUND = frozenset({Phase.READING, Phase.OPENING, Phase.TALK, Phase.LAST_CALL})
ON_THE_FLOOR = frozenset({Phase.TALK, Phase.LAST_CALL})
AT_THE_POLL = frozenset({Phase.SEEDING, Phase.VOTING, Phase.COUNTING, Phase.EXTRA_TIME})
AFTER_REVELATION = AT_THE_POLL | {Phase.REVELATION, Phase.PRESENTING, Phase.SOLVED}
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


class Line(NamedTuple):
    """Something that a suspect has told the table."""

    suspect: str
    statement: int | None
    """None stands for their Secret."""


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
    due: datetime | None = None
    lead: int | None = None
    """Which of the Detective's leads it was, if it was put with a tap."""


class Pick(NamedTuple):
    suspect: str
    order: int
    """Picks that were found together share a number: nobody knows which came last."""
    by_button: bool


@dataclass(frozen=True, slots=True)
class Ballot:
    voter: int
    picks: tuple[Pick, ...] = ()

    @property
    def latest(self) -> frozenset[str]:
        last = max((pick.order for pick in self.picks), default=0)
        return frozenset(pick.suspect for pick in self.picks if pick.order == last)

    @property
    def choice(self) -> str | None:
        return next(iter(self.latest)) if len(self.latest) == 1 else None


@dataclass(frozen=True, slots=True)
class Plan:
    """A lobby's date, and which of its notices have been sent."""

    at: datetime
    reminded: bool = False
    called: bool = False
    called_at: datetime | None = None
    """Later than `at` if the bot was down."""
    host_pressed_at: datetime | None = None
    """Their latest press since the call."""
    zone: str | None = None
    """Whose clocks the time was given by."""


class Sibling(NamedTuple):
    """A table's place among those that came from one lobby."""

    first_night: int
    number: int
    of: int


@dataclass(frozen=True, slots=True)
class Clock:
    opened: datetime
    last_move: datetime
    round_began: datetime
    deadline: datetime | None = None
    """When the phase ends by itself."""
    nudge_at: datetime | None = None
    nudged: tuple[int, ...] = ()
    nudge_ends: datetime | None = None
    paused_at: datetime | None = None
    dozing: bool = False
    """Paused because nobody answered, so that any player's move wakes it."""
    has_dozed: bool = False
    """In this phase."""
    floor_opened: datetime | None = None
    present: tuple[int, ...] = ()
    """Those who have shown that they are there, in a phase that warns of its limit."""
    warned_at: datetime | None = None
    """When the lobby last said that it would close."""


@dataclass(frozen=True, slots=True)
class Game:
    case: Annotated[Case, Field(exclude=True)]
    """Stored apart, once."""
    seed: int
    pace: Pace
    host: int
    people: tuple[Person, ...]
    players: tuple[int, ...]
    """Those who are seated now, in order of sitting down."""
    clock: Clock
    phase: Phase = Phase.LOBBY
    beat: int = 0
    """Counts phases and speakers, so that an order meant for an earlier one can be told."""
    table: Table | None = None
    last_holders: tuple[tuple[str, int], ...] = ()
    record: tuple[tuple[Line, ...], ...] = ()
    """What has been said, a tuple for each round dealt so far."""
    done: tuple[int, ...] = ()
    """Those who have done what this phase asks of them."""
    questions: tuple[Question, ...] = ()
    asked: int = 0
    speakers: tuple[str, ...] = ()
    """The seats still to present, the current one first."""
    ballots: tuple[Ballot, ...] = ()
    close_missed: bool = False
    extra_time: tuple[int, ...] = ()
    """The voters who were given extra time. It is given once."""
    ending: Ending | None = None
    shut_out: tuple[str, ...] = ()
    """A keyed hash for each erased person who may not come in. It goes when the night ends."""
    locked: bool | None = None
    """None until the host has chosen, or Begin has for a lone player."""
    plan: Plan | None = None
    role: int | None = None
    """Whom to invite."""
    sibling: Sibling | None = None
    organiser: int | None = None
    """Who opened the lobby, whether or not they are at this table."""

    @property
    def round(self) -> int:
        return len(self.record)

    @property
    def paused(self) -> bool:
        return self.clock.paused_at is not None

    @property
    def alone(self) -> bool:
        """Whether it is under way with one player, who keeps nobody waiting."""
        return len(self.players) == 1 and self.phase is not Phase.LOBBY

    @property
    def holds_seats(self) -> bool:
        """Whether its players are kept from other tables. With a date, joining is an RSVP."""
        return self.phase not in OVER and not (self.plan and self.phase is Phase.LOBBY)

    @property
    def has_team(self) -> bool:
        return self.table in (Table.INQUEST, Table.WITH_DETECTIVE)

    @property
    def playable(self) -> tuple[str, ...]:
        """The suspects whom a person may play at this table."""
        if self.table is Table.INQUEST:
            return ()
        return self.accusable

    @property
    def accusable(self) -> tuple[str, ...]:
        left_out = self.case.left_out if self.table is Table.FOUR else None
        return tuple(suspect.id for suspect in self.case.suspects if suspect.id != left_out)

    @property
    def seating(self) -> dict[int, str]:
        """Each player's seat, in order of sitting down. Empty in the lobby."""
        seats = {person.id: person.seat for person in self.people}
        return {player: seat for player in self.players if (seat := seats[player])}

    @property
    def lead(self) -> int | None:
        return self.holder(TEAM)

    @property
    def voters(self) -> tuple[int, ...]:
        """One player for each seat that is held."""
        lead = self.lead
        return tuple(p for p, seat in self.seating.items() if seat != TEAM or p == lead)

    @property
    def star(self) -> str:
        return next(s.id for s in self.case.suspects if s.rounds[self.round - 1].star)

    @property
    def pending(self) -> tuple[Question, ...]:
        return tuple(question for question in self.questions if question.pending)

    def person(self, person_id: int) -> Person | None:
        return next((person for person in self.people if person.id == person_id), None)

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

    def waiting_for(self) -> tuple[int, ...]:
        """The players without whom the table cannot go on."""
        awaited: tuple[int | None, ...]
        match self.phase:
            case Phase.TALK if self.table is Table.INQUEST:
                awaited = (self.lead,)
            case Phase.READING | Phase.TALK:
                awaited = tuple(p for p, seat in self.seating.items() if seat != TEAM)
            case Phase.OPENING:
                awaited = (self.holder(TEAM if self.has_team else self.star),)
            case Phase.LAST_CALL:
                awaited = self.players
            case Phase.REVELATION | Phase.SEEDING | Phase.COUNTING:
                awaited = self.voters
            case Phase.PRESENTING:
                awaited = self.holders(self.speakers[0])
            case Phase.VOTING:
                decided = {ballot.voter for ballot in self.ballots if ballot.choice}
                awaited = tuple(voter for voter in self.voters if voter not in decided)
            case _:
                awaited = ()
        return tuple(p for p in awaited if p is not None and p not in self.done)
