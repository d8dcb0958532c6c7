"""Solving and explaining any puzzle, whether or not the generator made it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.engine.daily.deduction.exhaustion import Exhaustive
from bot.engine.daily.deduction.inferences import Crowd, Inference
from bot.engine.daily.deduction.narration import Narrator, Step
from bot.engine.daily.deduction.network import Network, Rooms, named
from bot.engine.daily.deduction.route import next_placement, shortest_route
from bot.engine.daily.deduction.search import OutOfPatienceError, Search
from bot.engine.daily.deduction.techniques import SHORT_MOVES, Technique, deduce, long_trials
from bot.engine.daily.puzzle import Puzzle

_PATIENCE = 60_000
"""Steps of search: a few seconds' worth."""


@dataclass(frozen=True)
class Analysis:
    solutions: int
    """0, 1, or 2 for several. The other fields are filled in only for 1."""
    solution: dict[str, str] | None = None
    spare: tuple[int, ...] = ()
    """Each clue, counted from 1, that could go if all the others stayed."""
    steps: tuple[Step, ...] = ()
    level: int | None = None
    """None if three clues at a time did not finish it; the steps then stop short."""


def analyse(puzzle: Puzzle) -> Analysis:
    """Raises `OutOfPatienceError` rather than search for long."""
    net, search = Network.of(puzzle), Search(_PATIENCE)
    layout = search.layout(net)
    if layout is None:
        return Analysis(solutions=0)
    if search.other_layout(net, layout):
        return Analysis(solutions=2)
    spare = [clue + 1 for clue in range(len(net.links)) if search.near_miss(net, clue) is None]

    reader, steps = Narrator(puzzle), list[Step]()
    for clue, link in enumerate(net.links):
        if link in net.links[:clue]:
            reader.net.mute(clue)  # Repeats would multiply the chains to try.
    short, last_resorts = _techniques(reader.net)
    with suppress(OutOfPatienceError):
        while told := _explain_next(reader, short, last_resorts):
            steps += told
    level = max((step.level for step in steps), default=1) if reader.rooms == layout else None
    return Analysis(1, named(puzzle, layout), tuple(spare), tuple(steps), level)


def _techniques(net: Network) -> tuple[Sequence[Technique], Sequence[Technique]]:
    """Three clues are combined only in a puzzle that two at a time cannot finish."""
    with suppress(OutOfPatienceError):
        if deduce(net, net.blank(), (*SHORT_MOVES[2], *_last_resorts(net, 2, _PATIENCE / 2))):
            return SHORT_MOVES[2], _last_resorts(net, 2, 2 * _PATIENCE)
    return SHORT_MOVES[3], _last_resorts(net, 3, _PATIENCE)


def _last_resorts(net: Network, clues: int, patience: float) -> list[Technique]:
    """These can take long, so they start a fresh allowance of work for the network."""
    search = Search(patience)
    net.meter = search.spend
    return [*map(long_trials, range(2, clues + 1)), Exhaustive(search, clues)]


def _explain_next(
    reader: Narrator, short: Sequence[Technique], last_resorts: Sequence[Technique]
) -> list[Step]:
    """The next placement or, failing that, the next strike. A hard step waits until it must."""
    net = reader.net
    while found := next_placement(net, reader.rooms, reader.locked, ()):
        chip, route = found
        steps = [reader.explain(move) for move in route]
        steps.append(reader.explain(Crowd((chip,), reader.rooms[chip])))
        reader.lock(chip, reader.rooms[chip])
        if steps := [step for step in steps if step.strikes]:
            return steps
    rooms = reader.rooms
    if net.is_solved(rooms):
        return []
    if route := shortest_route(net, rooms, lambda after: after != rooms, ()) or []:
        return [reader.explain(move) for move in route]
    move = _hard_move(net, rooms, reader.locked, short, last_resorts)
    return [] if move is None else [reader.explain(move)]


def _hard_move(
    net: Network,
    rooms: Rooms,
    locked: set[int],
    short: Sequence[Technique],
    last_resorts: Sequence[Technique],
) -> Inference | None:
    if found := next_placement(net, rooms, locked, short):
        return found[1][0]
    findings = (f for technique in (*short, *last_resorts) for f in technique(net, rooms))
    return next((finding.move for finding in findings), None)
