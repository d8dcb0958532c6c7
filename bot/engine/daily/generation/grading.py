"""How hard each weekday is, and whether a set of clues is that hard."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.engine.daily.deduction.exhaustion import Exhaustive
from bot.engine.daily.deduction.inferences import Crowd, Inference, length_of, level_of, play
from bot.engine.daily.deduction.narration import Step
from bot.engine.daily.deduction.network import Network, is_single
from bot.engine.daily.deduction.route import next_placement
from bot.engine.daily.deduction.search import Search, propagate
from bot.engine.daily.deduction.techniques import SHORT_MOVES, deduce

_EFFORT = {1: 1, 2: 4, 3: 8}


@dataclass(frozen=True)
class Difficulty:
    rows: int
    cols: int
    level: int
    hard_steps: range = range(1)
    """How many steps of its walkthrough may be above level 1."""
    longest_hint: int | None = None
    """Counted in clues followed. The smallest house needs no limit."""


WEEK = (
    Difficulty(2, 3, level=1),
    Difficulty(2, 4, level=1, longest_hint=6),
    Difficulty(3, 3, level=1, longest_hint=7),
    Difficulty(3, 3, level=2, hard_steps=range(1, 2), longest_hint=10),
    Difficulty(3, 3, level=2, hard_steps=range(2, 4), longest_hint=12),
    Difficulty(3, 4, level=2, hard_steps=range(2, 4), longest_hint=12),
    Difficulty(3, 4, level=3, hard_steps=range(2, 6), longest_hint=15),
)


def effort(steps: Iterable[Step]) -> int:
    return sum(_EFFORT[step.level] for step in steps)


def is_at_level(net: Network, level: int) -> bool:
    """Short steps of this level solve it, and no steps at all of a lower level do."""
    rooms = net.blank()
    if level > 1 and deduce(net, rooms, SHORT_MOVES[level - 1]):
        return False
    if not deduce(net, rooms.copy(), SHORT_MOVES[level]):
        return False
    return level < 3 or not deduce(net, rooms, (*SHORT_MOVES[2], Exhaustive(Search(), clues=2)))


def meets(net: Network, difficulty: Difficulty) -> bool:
    """The checks run from the cheapest to the dearest."""
    rooms = net.blank()
    propagate(net, rooms)
    if net.is_solved(rooms) != (difficulty.level == 1):
        return False
    if not any(is_single(rooms[chip]) for chip in net.chips):
        return False  # However hard the day, the first placement is a plain one.
    if difficulty.longest_hint is None:
        return True
    if _routes(net, difficulty, remembering=False) is None:
        return False
    if difficulty.level == 1:
        return True
    moves = _routes(net, difficulty, remembering=True)
    if moves is None or sum(level_of(move) > 1 for move in moves) not in difficulty.hard_steps:
        return False
    return is_at_level(net, difficulty.level)


def _routes(net: Network, difficulty: Difficulty, *, remembering: bool) -> list[Inference] | None:
    """The moves of the walkthrough, or of hint after hint; None if one of them runs too long."""
    rooms = net.blank()
    locked: set[int] = set()
    moves: list[Inference] = []
    for _ in net.chips:
        found = next_placement(net, rooms, locked, SHORT_MOVES[difficulty.level])
        if found is None or sum(map(length_of, found[1])) > (difficulty.longest_hint or 0):
            return None
        chip, route = found
        known = rooms if remembering else rooms.copy()
        for move in route:
            play(net, move, known)
        rooms[chip] = known[chip]
        play(net, Crowd((chip,), rooms[chip]), rooms)
        locked.add(chip)
        moves += route
    return moves
