"""What can be asked of a night. A `round` or `phase_id` says when its button was made."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.engine.casebook.case import Case
from bot.engine.night.state import Pace, Person


@dataclass(frozen=True)
class Join:
    person: Person


@dataclass(frozen=True)
class Wish:
    """Ask for a seat in the lobby, joining if need be. None leaves it to chance."""

    person: Person
    seat: str | None


@dataclass(frozen=True)
class Watch:
    person: Person


@dataclass(frozen=True)
class TakeSeat:
    person: Person
    seat: str


@dataclass(frozen=True)
class Leave:
    """A player gives up their seat and watches; a watcher goes."""

    player: int
    sure: bool = True
    """Without it, leaving is refused if it would end a game that is under way or planned."""


@dataclass(frozen=True)
class GiveUpSeat:
    """As an unsure `Leave`, but a second one does not take them out of the thread."""

    player: int


@dataclass(frozen=True)
class Forget:
    player: int
    marker: str = ""
    """A keyed hash of who they were, kept if they may not come in again."""
    seen: tuple[str, ...] = ()
    """The cases that they had seen."""


@dataclass(frozen=True)
class Rename:
    person: int
    name: str
    username: str


@dataclass(frozen=True)
class SawElsewhere:
    """Someone has seen a case at another table."""

    person: int
    case: str


@dataclass(frozen=True)
class LeaveOut:
    """These joined a night with a date, and are at another table when it begins."""

    people: tuple[int, ...]
    tables: int = 1
    """At how many the others will sit."""


@dataclass(frozen=True)
class KeepOpen:
    player: int


@dataclass(frozen=True)
class FoundInThread:
    """Someone is in the thread, who may not belong there."""

    person: int


@dataclass(frozen=True)
class WasActive:
    """Someone wrote, pressed or typed something, whatever came of it."""

    person: int
    spoke: bool
    """Whether the table could see it."""


@dataclass(frozen=True)
class PlayerMove:
    """A seated player's part in the play."""

    player: int


@dataclass(frozen=True)
class StillHere(PlayerMove):
    pass


@dataclass(frozen=True)
class RoundMove(PlayerMove):
    round: int


@dataclass(frozen=True)
class Ready(RoundMove):
    pass


@dataclass(frozen=True)
class OpenRound(RoundMove):
    pass


@dataclass(frozen=True)
class Share(RoundMove):
    suspect: str
    statement: int
    own_words: bool = False
    """They have typed it or said it aloud, so the bot does not."""


@dataclass(frozen=True)
class Finish(RoundMove):
    """Share every Statement that is left, and put the card face down."""

    own_words: bool


@dataclass(frozen=True)
class CallOn(RoundMove):
    suspect: str
    statements: int | None = None
    """How many to hear. By default, all that are left."""


@dataclass(frozen=True)
class HearEveryone(RoundMove):
    pass


@dataclass(frozen=True)
class Confront(PlayerMove):
    """Put an entry of the Notebook against a Statement. Both are given by key."""

    story: str
    card: str


@dataclass(frozen=True)
class Reveal(RoundMove):
    suspect: str


@dataclass(frozen=True)
class FaceDown(RoundMove):
    pass


@dataclass(frozen=True)
class NoMoreQuestions(RoundMove):
    pass


@dataclass(frozen=True)
class Ask(PlayerMove):
    suspect: str
    text: str


@dataclass(frozen=True)
class PutLead(RoundMove):
    lead: int
    """Its index on the Detective's card."""


@dataclass(frozen=True)
class Answer(PlayerMove):
    question: int
    reveal: bool


@dataclass(frozen=True)
class ReadyToPresent(PlayerMove):
    pass


@dataclass(frozen=True)
class DonePresenting(PlayerMove):
    pass


@dataclass(frozen=True)
class Accuse:
    player: int
    suspect: str
    by_button: bool = False


@dataclass(frozen=True)
class Retract:
    """A reaction was taken off a ballot."""

    player: int
    suspect: str


@dataclass(frozen=True)
class OfferProof:
    player: int
    key: str


@dataclass(frozen=True)
class TakeBackProof:
    player: int
    key: str


@dataclass(frozen=True)
class RestCase:
    player: int


@dataclass(frozen=True)
class BallotSent:
    """A voter's ballot is ready for use, or will never be."""

    player: int


@dataclass(frozen=True)
class BallotRead:
    player: int
    standing: tuple[str, ...] | None
    """The suspects reacted to, in no order. None if the ballot could not be read."""
    phase_id: int


@dataclass(frozen=True)
class HostCommand:
    """Something that only those in charge may ask."""

    by: int
    moderator: bool


@dataclass(frozen=True)
class SetUp(HostCommand):
    case: Case | None = None
    pace: Pace | None = None


@dataclass(frozen=True)
class Reschedule(HostCommand):
    at: datetime
    zone: str | None = None


@dataclass(frozen=True)
class Split(HostCommand):
    """The lobby shrinks to the first of its tables."""

    tables: int
    night: int


@dataclass(frozen=True)
class Begin(HostCommand):
    case: Case
    """The copy to play to the end."""


@dataclass(frozen=True)
class Pause(HostCommand):
    pass


@dataclass(frozen=True)
class Resume(HostCommand):
    pass


@dataclass(frozen=True)
class MoveOn(HostCommand):
    phase_id: int
    sure: bool = True
    """Without it, the vote is not closed on anyone who has yet to choose."""


@dataclass(frozen=True)
class Replace(HostCommand):
    """Puts a player out of the night. Whoever names themselves only gives up their seat."""

    player: int


@dataclass(frozen=True)
class RemoveWatcher(HostCommand):
    person: int


@dataclass(frozen=True)
class LetBack(HostCommand):
    person: int


@dataclass(frozen=True)
class Lock(HostCommand):
    locked: bool


@dataclass(frozen=True)
class End(HostCommand):
    pass


@dataclass(frozen=True)
class LobbyRefused:
    """Discord would not show the lobby."""

    channel_gone: bool
    was_shown: bool


@dataclass(frozen=True)
class ThreadRefused:
    """Discord would not open the thread."""


@dataclass(frozen=True)
class ThreadLost:
    """The thread or its channel was deleted, or refuses the bot's posts."""


@dataclass(frozen=True)
class LeftServer:
    """Someone could not be added to the thread, as they are no longer in the server."""

    person: int


@dataclass(frozen=True)
class Tick:
    """Do whatever is due. An early or a repeated one does nothing."""

    up_since: datetime | None = None
    """Since when the bot has been listening. Nobody is held to a deadline before that."""


@dataclass(frozen=True)
class Delayed:
    """The table's messages reached it this much late."""

    lost: timedelta = timedelta()
    post_lost: bool = False
    """One of them will never arrive."""


Shared = (
    Rename
    | SawElsewhere
    | FoundInThread
    | RemoveWatcher
    | LetBack
    | Lock
    | End
    | ThreadRefused
    | ThreadLost
)
"""These do the same to a lobby as to a game."""
Seating = Join | Wish | Watch | TakeSeat | Leave | GiveUpSeat | LeaveOut | LeftServer | Forget
Proving = OfferProof | TakeBackProof | RestCase
Voting = Accuse | Retract | Proving | BallotSent | BallotRead
Timekeeping = Tick | Delayed | WasActive | KeepOpen
Command = Shared | Seating | PlayerMove | Voting | HostCommand | Timekeeping | LobbyRefused
