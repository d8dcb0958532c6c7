"""Checks steps with python-constraint2, using none of the engine's solving code."""

from constraint import AllDifferentConstraint, Problem

MEANING = {
    "left_of": lambda a, b: a[0] == b[0] and a[1] < b[1],
    "above": lambda a, b: a[1] == b[1] and a[0] < b[0],
    "next_to": lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1,
    "together": lambda a, b: a == b,
    "apart": lambda a, b: a != b,
}


def candidates(puzzle, locked):
    """What a board shows: each chip's rooms, given only the locked slots."""
    rooms = {}
    for chips in (puzzle.suspects, puzzle.evidence):
        free = set(puzzle.rooms) - {locked[chip] for chip in chips if chip in locked}
        rooms |= {chip: {locked[chip]} if chip in locked else set(free) for chip in chips}
    return rooms


def layouts(puzzle, rooms, clues, chips=None):
    """Every way to put `chips` (by default all) in their `rooms` that fits the clues."""
    chips = puzzle.chips if chips is None else chips
    cell = {room: divmod(index, puzzle.cols) for index, room in enumerate(puzzle.rooms)}
    problem = Problem()
    for chip in chips:
        problem.addVariable(chip, sorted(rooms[chip]))
    for room in {name for clue in clues for name in (clue.a, clue.b)} & set(cell):
        problem.addVariable(room, [room])
    for group in (puzzle.suspects, puzzle.evidence):
        if members := [chip for chip in group if chip in chips]:
            problem.addConstraint(AllDifferentConstraint(), members)
    for clue in clues:
        test = MEANING[clue.kind]
        problem.addConstraint(lambda a, b, test=test: test(cell[a], cell[b]), [clue.a, clue.b])
    return problem.getSolutionIter()


def follows(puzzle, rooms, step, chip, room):
    """Whether the step's clues, the rooms left and one chip to a slot rule out (chip, room)."""
    clues = [puzzle.clues[number - 1] for number in step.clues]
    rooms = {**rooms, chip: {room}}
    # Leaving chips out only makes a layout easier to find, and a proof far quicker.
    cited = {name for clue in clues for name in (clue.a, clue.b)}
    chips = [c for c in puzzle.chips if c == chip or c in cited or c in step.text]
    if "needs a" in step.text or "need a" in step.text or "leaves no" in step.text:
        return not any(
            _can_fill_every_slot(puzzle, rooms | {c: {layout[c]} for c in chips})
            for layout in layouts(puzzle, rooms, clues, chips)
        )
    return next(layouts(puzzle, rooms, clues, chips), None) is None


def _can_fill_every_slot(puzzle, rooms):
    for group in (puzzle.suspects, puzzle.evidence):
        sitters = {room: [c for c in group if room in rooms[c]] for room in puzzle.rooms}
        if not all(sitters.values()):
            return False
        problem = Problem()
        # The scarcest rooms are enough to show a shortage, and keep the search small.
        for room in sorted(sitters, key=lambda room: len(sitters[room])):
            if len(sitters[room]) <= 3:
                problem.addVariable(room, sitters[room])
        problem.addConstraint(AllDifferentConstraint())
        if min(map(len, sitters.values())) <= 3 and problem.getSolution() is None:
            return False
    return True


def check_steps(puzzle, rooms, steps):
    """Assert that each strike is new and follows, and make it in `rooms`."""
    for step in steps:
        for number in step.clues:
            assert f"Clue {number} " in step.text, step
        assert len(step.clues) <= step.level
        for chip, room in step.strikes:
            assert room in rooms[chip], step
            assert follows(puzzle, rooms, step, chip, room), step
        for chip, room in step.strikes:
            rooms[chip].remove(room)


def follow_hints(case, next_hint):
    """Solve a case by hints alone, checking each from the locked slots only. Returns the hints."""
    locked, hints = {}, []
    while len(locked) < len(case.solution):
        hint = next_hint(case.puzzle, locked)
        rooms = candidates(case.puzzle, locked)
        check_steps(case.puzzle, rooms, hint.steps)
        assert hint.chip not in locked
        assert rooms[hint.chip] == {hint.room} == {case.solution[hint.chip]}
        locked[hint.chip] = hint.room
        hints.append(hint)
    return hints
