"""Between a match and its players' boards, so that a move is the same `step` as on any other.

A racer's board is all their own. On a shared one only what is `_PERSONAL` is: the rest is the
match's, and is laid over it before a move and taken from it after.
"""

from datetime import datetime

from bot.engine.daily.board import Board, Change, Spot
from bot.engine.daily.puzzle import Puzzle
from bot.engine.match.rules import end_if_done
from bot.engine.match.state import Attendance, Commit, Match

_PERSONAL = ("touched", "history", "chosen", "pinned")


def board_of(match: Match, seat: int, own: Board) -> Board:
    """What this player sees and moves on. Undo keeps only the marks that they changed last."""
    if match.board is None:
        return own.but(opened=match.start)
    mine = {(chip, room) for chip, room, maker in match.makers if maker == seat}
    history = (Change(change.staged & mine, change.crossed & mine) for change in own.history)
    return match.board.but(
        touched=own.touched,
        history=tuple(filter(any, history)),
        chosen=None if own.chosen in match.board.locked else own.chosen,
        pinned=own.pinned,
        pointing=match.seats[seat].pointing,
        others_marks=(match.board.staged | match.board.crossed) - mine,
    )


def own_part(match: Match, board: Board, joined: datetime) -> Board:
    """What is stored under the player's name."""
    if match.board is None:
        return board.but(opened=joined)
    return Board(opened=joined, **{field: getattr(board, field) for field in _PERSONAL})


def after_move(match: Match, seat: int, puzzle: Puzzle, board: Board) -> Match:
    """Takes in the board as one player's moves have left it, and credits them with the change."""
    if match.seats[seat].attendance is Attendance.INVITED:
        match = match.with_seat(seat, attendance=Attendance.HERE)
    if match.board is None:
        match = match.with_seat(
            seat,
            locked=match.slots if board.solved else len(board.locked),
            misses=len(board.missed),
            hints=len(board.hinted),
            finished=board.solved,
        )
    else:
        match = _after_shared_move(match, seat, puzzle, match.board, board)
    return end_if_done(match, board.touched)


def _after_shared_move(
    match: Match, seat: int, puzzle: Puzzle, before: Board, after: Board
) -> Match:
    right = [
        Commit(seat, *spot, True) for spot in after.locked.items() if spot[0] not in before.locked
    ]
    wrong = [Commit(seat, *spot, False) for spot in sorted(after.missed - before.missed)]
    makers: dict[Spot, int] = {(chip, room): maker for chip, room, maker in match.makers}
    changed = (before.staged ^ after.staged) | (before.crossed ^ after.crossed)
    makers |= dict.fromkeys(sorted(changed), seat)
    if right or wrong:
        free = {chip: after.open_rooms(puzzle, chip) for chip in puzzle.chips}
        makers = {(chip, room): by for (chip, room), by in makers.items() if room in free[chip]}
    mine = match.seats[seat]
    personal = {field: getattr(before, field) for field in _PERSONAL}
    match = match.with_seat(
        seat,
        locked=mine.locked + len(right),
        misses=mine.misses + len(wrong),
        hints=mine.hints + len(after.hinted) - len(before.hinted),
        pointing=after.pointing,
    ).but(
        board=after.but(**personal, pointing=None, others_marks=frozenset()),
        commits=(*match.commits, *right, *wrong),
        makers=tuple((*spot, maker) for spot, maker in makers.items()),
    )
    for number, each in enumerate(match.seats if right else ()):
        if each.pointing is not None and _is_settled(puzzle, after, each.pointing):
            match = match.with_seat(number, pointing=None)
    return match


def _is_settled(puzzle: Puzzle, board: Board, clue_or_room: int | str) -> bool:
    if isinstance(clue_or_room, int):
        return board.has_settled(puzzle, puzzle.clues[clue_or_room - 1])
    return all(board.holder(chips, clue_or_room) for chips in (puzzle.suspects, puzzle.evidence))
