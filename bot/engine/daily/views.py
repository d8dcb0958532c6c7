"""What may be shown of a daily. Renderers get these and never the answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, StrEnum, auto

from bot.engine.daily.board import Board
from bot.engine.daily.case import DailyCase
from bot.engine.daily.hints import Hint
from bot.engine.daily.keys import CaseKey, Daily
from bot.engine.daily.puzzle import Puzzle
from bot.engine.daily.records import Entrant, Period, Unranked, why_unranked
from bot.engine.daily.story import Stories
from bot.engine.match.views import MatchView

PLACES_A_PAGE = 10


class Display(StrEnum):
    EMOJI = "emoji"
    PICTURE = "picture"
    TEXT = "text"


@dataclass(frozen=True, slots=True)
class CaseFile:
    """What anyone may know."""

    key: CaseKey
    puzzle: Puzzle
    emoji: Mapping[str, str]
    level: int
    weekday: int
    house: str
    victim: str
    intro: str

    def __hash__(self) -> int:
        """Cheap, so that renderers can remember what they made of a case."""
        return hash(self.key)


@dataclass(frozen=True, slots=True)
class Verdict:
    scene: str
    killer: str
    weapon: str
    story: str
    """Why the Killer did it, in two or three sentences."""


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a solved case leaves its player."""

    streak: int
    best_streak: int
    next_case: datetime
    todays_is_solved: bool
    is_listed: bool
    in_server: bool
    place: int | None = None
    """On this case in this server, if the solve is ranked there. Equals share a place."""
    solvers: int = 0
    equals: int = 0
    """How many others share the place."""


@dataclass(frozen=True, slots=True)
class BoardView:
    file: CaseFile
    board: Board
    display: Display
    verdict: Verdict | None
    """Only once the board is full, and any race is over."""
    standing: Standing | None = None
    """Likewise."""
    link: str | None = None
    """Signs its player in to the browser board, if that is on. For their eyes only."""
    match: MatchView | None = None

    @property
    def unranked(self) -> Unranked | None:
        key = self.file.key
        return why_unranked(key.number, self.board) if isinstance(key, Daily) else None


@dataclass(frozen=True, slots=True)
class HintView:
    of: BoardView
    depth: int
    hint: Hint
    wrong_mark: Hint | None


class Absence(Enum):
    """Why someone is not on a leaderboard."""

    HIDDEN = auto()
    REMOVED = auto()
    NEVER_PLAYED_HERE = auto()
    NO_RANKED_SOLVE = auto()


@dataclass(frozen=True, slots=True)
class Leaderboard:
    period: Period
    places: Sequence[tuple[int, Entrant]]
    viewer_id: int
    viewer_is_listed: bool
    in_server: bool
    absence: Absence | None = None

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.places) // PLACES_A_PAGE))

    def page(self, number: int) -> Sequence[tuple[int, Entrant]]:
        return self.places[min(number, self.pages - 1) * PLACES_A_PAGE :][:PLACES_A_PAGE]

    def ahead_of(self, page: int) -> list[Entrant]:
        """Those who are not on this page, but count toward a place on it or the viewer's."""
        shown = self.page(page)
        own = [entry for entry in self.places if entry[1].user_id == self.viewer_id]
        last = max((place for place, _ in (*shown, *own)), default=0)
        on_it = set(shown)
        return [entry[1] for entry in self.places if entry[0] < last and entry not in on_it]


def case_file(key: CaseKey, case: DailyCase) -> CaseFile:
    return CaseFile(
        key, case.puzzle, case.emoji, case.level, case.weekday, case.house, case.victim, case.intro
    )


def verdict_of(key: CaseKey, case: DailyCase, stories: Stories) -> Verdict:
    return Verdict(case.scene, case.killer, case.weapon, stories.for_case(key, case))
