"""A second opinion on every case, from python-constraint2.

It shares no solving code with the generator, and states the meaning of each clue afresh, so
that one mistake cannot both make a bad case and pass it.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import islice

from constraint import (
    AllDifferentConstraint,
    BacktrackingSolver,
    Constraint,
    FunctionConstraint,
    InSetConstraint,
    Problem,
)

from bot.engine.daily.puzzle import Clue, ClueKind, Puzzle

Cell = tuple[int, int]

_MEANING: dict[ClueKind, Callable[[Cell, Cell], bool]] = {
    ClueKind.LEFT_OF: lambda a, b: a[0] == b[0] and a[1] < b[1],
    ClueKind.ABOVE: lambda a, b: a[1] == b[1] and a[0] < b[0],
    ClueKind.NEXT_TO: lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1,
    ClueKind.TOGETHER: lambda a, b: a == b,
    ClueKind.APART: lambda a, b: a != b,
}


class CertificateError(Exception):
    """The generator made a case that breaks a guarantee: a bug, and never the user's doing."""


def certify(puzzle: Puzzle, solution: Mapping[str, str]) -> None:
    """Raise unless `solution` is the only layout that fits, and every clue is needed for that."""
    if list(islice(_layouts(puzzle, puzzle.clues), 2)) != [solution]:
        raise CertificateError("the stated answer is not the one layout that fits the clues")
    for index in range(len(puzzle.clues)):
        others = puzzle.clues[:index] + puzzle.clues[index + 1 :]
        if all(layout == solution for layout in _layouts(puzzle, others)):
            raise CertificateError(f"clue {index + 1} is spare")


class _Ballast(Constraint):  # type: ignore[misc]
    """Always met. The solver takes the most constrained chip first, and only among equals the one
    with the fewest rooms left, which is far the better order. Ballast makes all chips equal."""

    def preProcess(self, *_: object) -> None:
        """Stay in place: by default, a constraint on one variable is applied once and removed."""


def _layouts(puzzle: Puzzle, clues: tuple[Clue, ...]) -> Iterator[dict[str, str]]:
    cell_of = {room: divmod(index, puzzle.cols) for index, room in enumerate(puzzle.rooms)}
    room_at = {cell: room for room, cell in cell_of.items()}
    problem = Problem(BacktrackingSolver())
    problem.addVariables(puzzle.chips, list(room_at))
    for chips in (puzzle.suspects, puzzle.evidence):
        problem.addConstraint(AllDifferentConstraint(), chips)
    weight: Counter[str] = Counter()
    for clue in clues:
        test = _MEANING[clue.kind]
        if clue.a in cell_of:
            fitting = [cell for cell in room_at if test(cell_of[clue.a], cell)]
            problem.addConstraint(InSetConstraint(fitting), [clue.b])
        elif clue.b in cell_of:
            fitting = [cell for cell in room_at if test(cell, cell_of[clue.b])]
            problem.addConstraint(InSetConstraint(fitting), [clue.a])
        else:
            problem.addConstraint(FunctionConstraint(test), [clue.a, clue.b])
            weight.update([clue.a, clue.b])
    for chip in puzzle.chips:
        for _ in range(max(weight.values(), default=0) - weight[chip]):
            problem.addConstraint(_Ballast(), [chip])
    for found in problem.getSolutionIter():
        yield {chip: room_at[found[chip]] for chip in puzzle.chips}
