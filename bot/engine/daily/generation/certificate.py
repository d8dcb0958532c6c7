"""A second opinion on every case, from python-constraint2.

It shares no solving code with the generator, and states the meaning of each clue afresh, so
that one mistake cannot both make a bad case and pass it.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice

from constraint import (
    AllDifferentConstraint,
    BacktrackingSolver,
    Constraint,
    FunctionConstraint,
    InSetConstraint,
    Problem,
)

from bot.engine.daily.puzzle import ClueKind, Puzzle

Cell = tuple[int, int]
Layout = Mapping[str, str]
Test = Callable[[Cell, Cell], bool]

_MEANING: dict[ClueKind, Test] = {
    ClueKind.LEFT_OF: lambda a, b: a[0] == b[0] and a[1] < b[1],
    ClueKind.ABOVE: lambda a, b: a[1] == b[1] and a[0] < b[0],
    ClueKind.NEXT_TO: lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1,
    ClueKind.TOGETHER: lambda a, b: a == b,
    ClueKind.APART: lambda a, b: a != b,
}


class CertificateError(Exception):
    """The generator made a case that breaks a guarantee: a bug, and never the user's doing."""


def certify(puzzle: Puzzle, solution: Layout, leads: Mapping[int, Layout] | None = None) -> None:
    """Raise unless `solution` is the only layout that fits, and every clue is needed for that.

    A clue is needed if some layout breaks it and no other. `leads` may suggest such a layout for
    each clue's index. They are checked, never trusted, and only spare a search that can be slow.
    """
    if list(islice(_layouts(puzzle), 2)) != [solution]:
        raise CertificateError("the stated answer is not the one layout that fits the clues")
    for index in range(len(puzzle.clues)):
        lead = (leads or {}).get(index, {})
        if not any(_layouts(puzzle, index, lead)) and not any(_layouts(puzzle, index)):
            raise CertificateError(f"clue {index + 1} is spare")


class _Ballast(Constraint):  # type: ignore[misc]
    """Always met. The solver takes the most constrained chip first, and only among equals the one
    with the fewest rooms left, which is far the better order. Ballast evens them out."""

    def preProcess(self, *_: object) -> None:
        """Stay in place: by default, a constraint on one variable is applied once and removed."""


def _opposite(test: Test) -> Test:
    return lambda a, b: not test(a, b)


def _layouts(
    puzzle: Puzzle, breaking: int | None = None, given: Layout | None = None
) -> Iterator[Layout]:
    """The layouts that fit every clue, except that they must break the one at `breaking`."""
    cell_of = {room: divmod(index, puzzle.cols) for index, room in enumerate(puzzle.rooms)}
    room_at = {cell: room for room, cell in cell_of.items()}
    ties = Counter(
        name
        for clue in puzzle.clues
        if clue.a not in cell_of and clue.b not in cell_of
        for name in (clue.a, clue.b)
    )
    # The solver breaks ties by sorting its variables, so this puts well-connected chips first.
    variable = {chip: (-ties[chip], index) for index, chip in enumerate(puzzle.chips)}
    problem = Problem(BacktrackingSolver())

    def confine(chip: str, cells: Iterable[Cell]) -> None:
        problem.addConstraint(InSetConstraint(set(cells)), [variable[chip]])

    problem.addVariables(variable.values(), list(room_at))
    for chips in (puzzle.suspects, puzzle.evidence):
        problem.addConstraint(AllDifferentConstraint(), [variable[chip] for chip in chips])
    for chip, room in (given or {}).items():
        confine(chip, [cell_of[room]])
    for index, clue in enumerate(puzzle.clues):
        test = _opposite(_MEANING[clue.kind]) if index == breaking else _MEANING[clue.kind]
        if clue.a in cell_of:
            confine(clue.b, (cell for cell in room_at if test(cell_of[clue.a], cell)))
        elif clue.b in cell_of:
            confine(clue.a, (cell for cell in room_at if test(cell, cell_of[clue.b])))
        else:
            problem.addConstraint(FunctionConstraint(test), [variable[clue.a], variable[clue.b]])
    for chip, count in ties.items():
        for _ in range(max(ties.values()) - count):
            problem.addConstraint(_Ballast(), [variable[chip]])
    for found in problem.getSolutionIter():
        yield {chip: room_at[found[variable[chip]]] for chip in puzzle.chips}
