"""What a player can do to a board: board and move in, new board and outcome out."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, StrEnum, auto
from typing import Literal, TypeAlias, assert_never

from bot.engine.daily.board import Board, Change, Spot, rivals
from bot.engine.daily.case import DailyCase
from bot.engine.daily.puzzle import Puzzle

UNDO_DEPTH = 20
UNDO_MARKS = 600
"""All that the history may hold, which is enough for any one change."""
DEEPEST_HINT = 3


@dataclass(frozen=True, slots=True)
class Look:
    """Opening a board changes nothing on it."""


@dataclass(frozen=True, slots=True)
class Choose:
    chip: str


@dataclass(frozen=True, slots=True)
class Commit:
    chip: str
    room: str


@dataclass(frozen=True, slots=True)
class CommitSeveral:
    """In order, stopping at the first miss. Sent twice, it stops at the same place for free."""

    spots: Sequence[Spot]


class Mark(StrEnum):
    """In button ids, so the values never change."""

    STAGED = "staged"
    CROSSED = "crossed"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class SetMark:
    """It names the mark wanted, rather than a change, so a double tap cannot undo itself."""

    chip: str
    room: str
    mark: Mark


@dataclass(frozen=True, slots=True)
class ToggleStage:
    chip: str
    room: str


@dataclass(frozen=True, slots=True)
class SetMarks:
    """One gesture, and so one step to undo. Spots that are no longer open are passed over."""

    marks: Mapping[Spot, Mark]


@dataclass(frozen=True, slots=True)
class CrossOut:
    """Add and remove crosses, rather than replace them, so two devices lose nothing."""

    chip: str
    add: Collection[str]
    remove: Collection[str] = ()


@dataclass(frozen=True, slots=True)
class Pin:
    clue: int | None


@dataclass(frozen=True, slots=True)
class Point:
    clue_or_room: int | str | None


@dataclass(frozen=True, slots=True)
class TickClues:
    add: Collection[int]
    remove: Collection[int] = ()


@dataclass(frozen=True, slots=True)
class Undo:
    depth: int
    """How long the history was when this was offered, so that a double tap undoes one change."""


@dataclass(frozen=True, slots=True)
class ClearMarks:
    pass


@dataclass(frozen=True, slots=True)
class TakeHint:
    chip: str
    at_most: int = DEEPEST_HINT
    """A double tap on "Show the reasoning" must not give away the placement."""
    refuted: Spot | None = None


Move: TypeAlias = (
    Look
    | Choose
    | Commit
    | CommitSeveral
    | SetMark
    | ToggleStage
    | SetMarks
    | CrossOut
    | Pin
    | Point
    | TickClues
    | Undo
    | ClearMarks
    | TakeHint
)


class Happened(Enum):
    LOCKED = auto()
    MISSED = auto()
    STAGED = auto()
    UNSTAGED = auto()
    CROSSED = auto()
    UNMARKED = auto()
    UNDONE = auto()
    CLEARED = auto()
    # The rest cost nothing and change nothing.
    NOTHING_TO_UNDO = auto()
    ALREADY_UNDONE = auto()
    ALREADY_MISSED = auto()
    CHIP_IS_LOCKED = auto()
    SLOT_IS_LOCKED = auto()


_MARKED = {
    Mark.STAGED: Happened.STAGED,
    Mark.CROSSED: Happened.CROSSED,
    Mark.NONE: Happened.UNMARKED,
}


@dataclass(frozen=True, slots=True)
class Outcome:
    happened: Happened
    chip: str = ""
    room: str = ""
    locked: tuple[Spot, ...] = ()
    """Of several commits, all that locked. The rest tells of the one that failed, or the last."""


class Unknown(Exception):
    """A move named something that its case does not have."""

    def __init__(self, what: Literal["chip", "room", "clue"], name: str) -> None:
        super().__init__(what, name)
        self.what = what
        self.name = name


def step(case: DailyCase, board: Board, move: Move, now: datetime) -> tuple[Board, Outcome | None]:
    """Raises `Unknown`."""
    require_known(case.puzzle, move)
    if board.solved:
        return board, None
    puzzle, board = case.puzzle, board.but(touched=now)
    match move:
        case Look():
            return board, None
        case Commit() | ToggleStage() | SetMark() if obstacle := _obstacle(
            puzzle, board, move.chip, move.room
        ):
            return board, obstacle
        case Choose(chip) | CrossOut(chip) | TakeHint(chip) if chip in board.locked:
            return board, Outcome(Happened.CHIP_IS_LOCKED, chip, board.locked[chip])
        case Choose(chip):
            return board.but(chosen=chip), None
        case Commit(chip, room):
            return _commit(case, board, chip, room)
        case CommitSeveral(spots):
            return _commit_several(case, board, spots)
        case SetMark(chip, room, mark):
            return _mark(puzzle, board, {(chip, room): mark}), Outcome(_MARKED[mark], chip, room)
        case ToggleStage(chip, room) if (chip, room) in board.staged - board.others_marks:
            unstaged = _mark(puzzle, board, {(chip, room): Mark.NONE})
            return unstaged, Outcome(Happened.UNSTAGED, chip, room)
        case ToggleStage(chip, room):
            return step(case, board, SetMark(chip, room, Mark.STAGED), now)
        case SetMarks(marks):
            return _mark(puzzle, board, marks), None
        case CrossOut(chip, add, remove):
            crosses = {(chip, room): Mark.NONE for room in remove if (chip, room) in board.crossed}
            crosses |= {(chip, room): Mark.CROSSED for room in add}
            return _mark(puzzle, board, crosses), None
        case Pin(clue):
            return board.but(pinned=clue), None
        case Point(target):
            return board.but(pointing=target), None
        case TickClues(add, remove):
            return board.but(ticked=board.ticked.union(add).difference(remove)), None
        case Undo(depth) if depth != len(board.history):
            return board, Outcome(Happened.ALREADY_UNDONE)
        case Undo() if board.history:
            undone = _flip(board, board.history[-1]).but(history=board.history[:-1])
            return undone, Outcome(Happened.UNDONE)
        case Undo():
            return board, Outcome(Happened.NOTHING_TO_UNDO)
        case ClearMarks():
            own = Change(board.staged - board.others_marks, board.crossed - board.others_marks)
            return _change(board, own), Outcome(Happened.CLEARED)
        case TakeHint(chip, at_most, refuted):
            bought = board if chip in board.hinted else board.but(refuted=refuted)
            return _take_hint(bought, chip, at_most), None
        case _:
            assert_never(move)


def require_known(puzzle: Puzzle, move: Move) -> None:
    """Raises `Unknown`. It sees neither the answer nor the board, so its refusal tells nothing."""
    chips: Collection[str] = ()
    rooms: Collection[str] = ()
    clues: Collection[int] = ()
    match move:
        case Choose(chip) | TakeHint(chip):
            chips = [chip]
        case Commit(chip, room) | ToggleStage(chip, room) | SetMark(chip, room):
            chips, rooms = [chip], [room]
        case CommitSeveral(spots) | SetMarks(spots):
            chips, rooms = [chip for chip, _ in spots], [room for _, room in spots]
        case CrossOut(chip, add, remove):
            chips, rooms = [chip], [*add, *remove]
        case Pin(int(clue)) | Point(int(clue)):
            clues = [clue]
        case Point(str(room)):
            rooms = [room]
        case TickClues(add, remove):
            clues = [*add, *remove]
    if unknown := set(chips).difference(puzzle.chips):
        raise Unknown("chip", min(unknown))
    if unknown := set(rooms).difference(puzzle.rooms):
        raise Unknown("room", min(unknown))
    for clue in clues:
        if not 1 <= clue <= len(puzzle.clues):
            raise Unknown("clue", str(clue))


def _obstacle(puzzle: Puzzle, board: Board, chip: str, room: str) -> Outcome | None:
    if chip in board.locked:
        return Outcome(Happened.CHIP_IS_LOCKED, chip, board.locked[chip])
    if holder := board.holder(rivals(puzzle, chip), room):
        return Outcome(Happened.SLOT_IS_LOCKED, holder, room)
    if (chip, room) in board.missed:
        return Outcome(Happened.ALREADY_MISSED, chip, room)
    return None


def _commit(case: DailyCase, board: Board, chip: str, room: str) -> tuple[Board, Outcome]:
    if case.solution[chip] != room:
        board = board.but(missed=board.missed | {(chip, room)}, chosen=chip)
        return _wipe(board, {(chip, room)}), Outcome(Happened.MISSED, chip, room)
    board = board.but(
        locked={**board.locked, chip: room}, chosen=None if board.chosen == chip else board.chosen
    )
    if len(board.locked) == len(case.solution):
        board = board.but(solved=board.touched)
    settled = {(chip, other) for other in case.puzzle.rooms}
    settled |= {(rival, room) for rival in rivals(case.puzzle, chip)}
    return _wipe(board, settled), Outcome(Happened.LOCKED, chip, room)


def _commit_several(
    case: DailyCase, board: Board, spots: Sequence[Spot]
) -> tuple[Board, Outcome | None]:
    locked: list[Spot] = []
    told = None
    for chip, room in spots:
        if not (outcome := _obstacle(case.puzzle, board, chip, room)):
            board, outcome = _commit(case, board, chip, room)
        if outcome.happened in (Happened.MISSED, Happened.ALREADY_MISSED):
            told = outcome
            break
        if outcome.happened is Happened.LOCKED:
            locked.append((chip, room))
        if told is None or told.happened is not Happened.SLOT_IS_LOCKED:
            told = outcome
    return board, told and replace(told, locked=tuple(locked))


def _wipe(board: Board, settled: set[Spot]) -> Board:
    """Marks that a commit settles leave the history too, so that undo cannot fetch them back."""
    history = (Change(c.staged - settled, c.crossed - settled) for c in board.history)
    return board.but(
        staged=board.staged - settled,
        crossed=board.crossed - settled,
        history=tuple(change for change in history if any(change)),
    )


def _mark(puzzle: Puzzle, board: Board, marks: Mapping[Spot, Mark]) -> Board:
    """A spot is staged or crossed out, never both. The chip marked last becomes the chosen one."""
    open_rooms = {chip: board.open_rooms(puzzle, chip) for chip in {chip for chip, _ in marks}}
    spots = [(chip, room) for chip, room in marks if room in open_rooms[chip]]
    if not spots:
        return board

    def flips(mark: Mark, marked: frozenset[Spot]) -> frozenset[Spot]:
        return frozenset(spot for spot in spots if (marks[spot] is mark) != (spot in marked))

    change = Change(flips(Mark.STAGED, board.staged), flips(Mark.CROSSED, board.crossed))
    return _change(board.but(chosen=spots[-1][0]), change)


def _change(board: Board, change: Change) -> Board:
    if not any(change):
        return board
    history = (*board.history, change)[-UNDO_DEPTH:]
    while sum(len(each.staged) + len(each.crossed) for each in history) > UNDO_MARKS:
        history = history[1:]
    return _flip(board, change).but(history=history)


def _flip(board: Board, change: Change) -> Board:
    return board.but(staged=board.staged ^ change.staged, crossed=board.crossed ^ change.crossed)


def _take_hint(board: Board, chip: str, at_most: int) -> Board:
    if board.hinted[-1:] == (chip,):
        return board.but(hint_depth=max(board.hint_depth, min(board.hint_depth + 1, at_most)))
    earlier = tuple(other for other in board.hinted if other != chip)
    return board.but(hinted=(*earlier, chip), hint_depth=1)
