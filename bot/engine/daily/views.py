"""What may be shown of a daily. Renderers get these and never the answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.engine.daily.board import Board
from bot.engine.daily.case import DailyCase
from bot.engine.daily.hints import Hint
from bot.engine.daily.keys import CaseKey, Daily
from bot.engine.daily.puzzle import Puzzle
from bot.engine.daily.records import Entrant, Period, Unranked, why_unranked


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


@dataclass(frozen=True, slots=True)
class BoardView:
    file: CaseFile
    board: Board
    display: Display
    verdict: Verdict | None
    """Only once the board is full."""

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


@dataclass(frozen=True, slots=True)
class Recap:
    """Yesterday, in one server."""

    solvers: tuple[Entrant, ...]
    server_streak: int


@dataclass(frozen=True, slots=True)
class Leaderboard:
    period: Period
    places: Sequence[tuple[int, Entrant]]
    viewer_id: int
    viewer_is_listed: bool
    in_server: bool


def case_file(key: CaseKey, case: DailyCase) -> CaseFile:
    return CaseFile(
        key, case.puzzle, case.emoji, case.level, case.weekday, case.house, case.victim, case.intro
    )


def board_view(key: CaseKey, case: DailyCase, board: Board, display: Display) -> BoardView:
    verdict = Verdict(case.scene, case.killer, case.weapon) if board.solved else None
    return BoardView(case_file(key, case), board, display, verdict)
