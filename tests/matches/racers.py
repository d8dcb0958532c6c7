"""Four ways to run a race.

The steady solver makes every step. The hint taker never thinks. The guesser reads no clue. The
gambler makes the easy steps, and guesses at the best odds in place of the hard ones.

The paces are assumed, not measured on people: 15 s for a step with one clue, a minute for one with
two, two minutes for one with three, and 3 s to commit.
"""

from bot.engine.daily.hints import walkthrough
from tests.daily.puzzles.oracle import MEANING, candidates

STEP_SECONDS = {1: 15, 2: 60, 3: 120}
COMMIT_SECONDS = 3
TRIES = 30


def times(case, penalty, rng):
    """In seconds. Those who guess get a time for each of several tries."""
    steps = [step.level for hint in walkthrough(case.puzzle) for step in hint.steps]
    commits, easy = COMMIT_SECONDS * len(case.solution), STEP_SECONDS[1] * steps.count(1)

    def guessing(clues):
        return [(penalty + COMMIT_SECONDS) * _guess(case, rng, clues) for _ in range(TRIES)]

    return {
        "steady": commits + sum(STEP_SECONDS[level] for level in steps),
        "hint taker": commits + penalty * (len(case.solution) - 2),
        "guesser": [commits + lost for lost in guessing(())],
        "gambler": [commits + easy + lost for lost in guessing(case.puzzle.clues)],
    }


def _guess(case, rng, clues):
    rooms, misses = candidates(case.puzzle, {}), 0
    while undecided := [chip for chip in _narrow(case.puzzle, rooms, clues) if rooms[chip][1:]]:
        chip = min(undecided, key=lambda it: (len(rooms[it]), rng.random()))
        if (room := rng.choice(rooms[chip])) == case.solution[chip]:
            rooms[chip] = [room]
        else:
            rooms[chip].remove(room)
            misses += 1
    return misses


def _narrow(puzzle, rooms, clues):
    """The easy steps, until none is left."""
    cell = {room: divmod(index, puzzle.cols) for index, room in enumerate(puzzle.rooms)}
    before = None
    while rooms != before:
        before = {chip: sorted(left) for chip, left in rooms.items()}
        for clue in clues:
            fits = [
                (a, b)
                for a in rooms.get(clue.a, [clue.a])
                for b in rooms.get(clue.b, [clue.b])
                if MEANING[clue.kind](cell[a], cell[b])
            ]
            for name, left in zip((clue.a, clue.b), zip(*fits, strict=True), strict=True):
                rooms |= {name: left} if name in rooms else {}
        for chips in (puzzle.suspects, puzzle.evidence):
            for room in puzzle.rooms:
                sitters = [chip for chip in chips if room in rooms[chip]]
                sure = [chip for chip in sitters if len(sitters) == 1 or len(set(rooms[chip])) == 1]
                for chip in sitters if sure else ():
                    rooms[chip] = {room} if chip in sure else set(rooms[chip]) - {room}
        rooms |= {chip: sorted(set(left)) for chip, left in rooms.items()}
    return rooms
