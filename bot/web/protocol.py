"""What a page may ask over its socket. static/types.d.ts is the page's side."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from bot.engine.daily import moves
from bot.engine.daily.keys import CaseKey, MatchKey, parse_key
from bot.engine.daily.puzzle import MAX_ROOMS
from bot.services.daily.queued_moves import Queued

MOST_MOVES = 50
LARGEST_REQUEST = 128 * 1024
_MOST_FAULTS_READ = 100  # Listing thousands, to quote the first, would hold up the event loop.

_Name = Annotated[str, Field(max_length=40)]
_Count = Annotated[int, Field(ge=0, lt=2**31)]
_Key = Annotated[str, Field(pattern=r"^(d[0-9]{1,6}|p[0-9A-Z]{1,12}|m[0-9]{1,18}|t)$")]


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class _Mark(_Strict):
    do: Literal["mark"]
    marks: list[tuple[_Name, _Name, moves.Mark]] = Field(
        max_length=2 * MAX_ROOMS**2, fail_fast=True
    )

    def as_move(self) -> moves.Move:
        return moves.SetMarks({(chip, room): mark for chip, room, mark in self.marks})


class _Commit(_Strict):
    do: Literal["commit"]
    chip: _Name
    room: _Name
    misses_seen: _Count

    def as_move(self) -> moves.Move:
        return moves.Commit(self.chip, self.room)


class _Pin(_Strict):
    do: Literal["pin"]
    clue: _Count | None

    def as_move(self) -> moves.Move:
        return moves.Pin(self.clue)


class _Point(_Strict):
    do: Literal["point"]
    at: _Count | _Name | None

    def as_move(self) -> moves.Move:
        return moves.Point(self.at)


class _Tick(_Strict):
    do: Literal["tick"]
    clue: _Count
    on: bool

    def as_move(self) -> moves.Move:
        return moves.TickClues([self.clue]) if self.on else moves.TickClues((), [self.clue])


class _Sent(_Strict):
    sender: str = Field(pattern=r"^[0-9a-z]{1,32}$")
    seq: _Count = Field(ge=1)
    move: _Mark | _Commit | _Pin | _Point | _Tick = Field(discriminator="do")

    def queued(self) -> Queued:
        seen = self.move.misses_seen if isinstance(self.move, _Commit) else None
        return Queued(self.sender, self.seq, self.move.as_move(), seen)


class _Request(_Strict):
    id: _Count


class _AboutCase(_Request):
    case: _Key

    @property
    def key(self) -> CaseKey:
        return parse_key(self.case)


class Open(_Request):
    ask: Literal["open"]
    case: _Key | None = None
    """None for today's."""
    again: bool = False
    """The page is only catching up, so slash commands stay with whatever board they were on."""


class Play(_AboutCase):
    ask: Literal["moves"]
    moves: list[_Sent] = Field(max_length=MOST_MOVES, fail_fast=True)


class Hint(_AboutCase):
    ask: Literal["hint"]
    depth: int = Field(ge=1, le=moves.DEEPEST_HINT)
    locked: _Count
    """How many slots the page shows locked: going deeper into an old hint buys no new one."""
    agreed: bool = False
    """The player has been told that a hint on a shared board is everyone's."""


class Walkthrough(_AboutCase):
    ask: Literal["walkthrough"]


class Archive(_Request):
    ask: Literal["archive"]
    last: _Count | None = None


class Practise(_Request):
    ask: Literal["practice"]
    weekday: int = Field(ge=0, le=6)


class Lesson(_Request):
    ask: Literal["lesson"]


class AboutMatch(_Request):
    ask: Literal["go", "another"]
    case: str = Field(pattern=r"^m[0-9]{1,18}$")

    @property
    def key(self) -> MatchKey:
        return MatchKey(int(self.case[1:]))


class SignIn(_Strict):
    token: str = Field(max_length=300)
    switch: bool = False
    """The person has agreed to sign out whoever else the browser is signed in as."""


Request: TypeAlias = Open | Play | Hint | Walkthrough | Archive | Practise | Lesson | AboutMatch
_REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="ask")])


class _Numbered(BaseModel):
    id: _Count


def read(text: str | bytes) -> Request:
    """Raises `ValidationError`."""
    return _REQUEST.validate_json(text)


def id_of(text: str | bytes) -> int | None:
    """Of a request that `read` refused, so that the refusal reaches whoever asked."""
    try:
        return _Numbered.model_validate_json(text).id
    except ValidationError:
        return None


def fault(error: ValidationError) -> str:
    if error.error_count() > _MOST_FAULTS_READ:
        return f"request: {error.error_count()} of its fields are unknown or wrong"
    first = error.errors(include_url=False, include_context=False, include_input=False)[0]
    return f"{'.'.join(map(str, first['loc'])) or 'request'}: {first['msg']}"[:200]
