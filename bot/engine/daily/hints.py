"""Hints: the shortest way from the locked slots to the next placement."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from bot.engine.daily.deduction.inferences import Inference, length_of
from bot.engine.daily.deduction.narration import Narrator, Step
from bot.engine.daily.deduction.network import Rooms
from bot.engine.daily.deduction.route import next_placement, shortest_route
from bot.engine.daily.deduction.techniques import SHORT_MOVES, long_trials
from bot.engine.daily.puzzle import Puzzle
from bot.errors import AlibiError

__all__ = ["Hint", "Step", "next_hint", "refute", "walkthrough", "without_known"]

_TECHNIQUES = (*SHORT_MOVES[3], long_trials(3))
_LONGEST_REFUTATION = 3


@dataclass(frozen=True)
class Hint:
    """`chip` belongs in `room`; or, in a refutation, does not."""

    chip: str
    room: str
    steps: tuple[Step, ...]
    clues: tuple[int, ...]
    """The clues to look at, counted from 1: the hardest step's, then the rest in reading order."""
    reasoning: tuple[str, ...] = ()
    """The steps' texts, except that the last one asks for the room and does not name it."""
    skipped: int = 0
    """How many steps were left out because the player had made them."""


def next_hint(puzzle: Puzzle, locked: Mapping[str, str]) -> Hint:
    """Its steps need nothing but the clues and the locked slots, which must be right."""
    return _next_hint(_reader(puzzle, locked))


def without_known(hint: Hint, ruled_out: Collection[tuple[str, str]]) -> Hint:
    """Drops each step whose every strike the player has made. Wrong marks match no step."""
    *earlier, last = zip(hint.steps, hint.reasoning, strict=True)
    new = [pair for pair in earlier if not all(spot in ruled_out for spot in pair[0].strikes)]
    steps, reasoning = zip(*new, last, strict=True)
    skipped = len(earlier) - len(new)
    return replace(
        hint, steps=steps, reasoning=reasoning, clues=_clues_to_see(steps), skipped=skipped
    )


def walkthrough(puzzle: Puzzle) -> tuple[Hint, ...]:
    """One hint for each chip. Each builds on the steps of those before it."""
    reader = Narrator(puzzle)
    return tuple(_next_hint(reader) for _ in puzzle.chips)


def refute(
    puzzle: Puzzle, locked: Mapping[str, str], staged: Collection[tuple[str, str]]
) -> Hint | None:
    """The staged mark that is most simply shown to be wrong, if that takes only a few steps."""
    reader = _reader(puzzle, locked)
    numbered = ((puzzle.chips.index(chip), puzzle.rooms.index(room)) for chip, room in staged)
    marks = sorted((chip, room) for chip, room in numbered if reader.rooms[chip] >> room & 1)

    def struck(rooms: Rooms) -> list[tuple[int, int]]:
        return [(chip, room) for chip, room in marks if not rooms[chip] >> room & 1]

    route = shortest_route(reader.net, reader.rooms, lambda rooms: bool(struck(rooms)), ())
    if route is None or sum(map(length_of, route)) > _LONGEST_REFUTATION:
        return None
    steps = tuple(reader.explain(move) for move in route)
    chip, room = struck(reader.rooms)[0]
    texts = tuple(step.text for step in steps)
    return Hint(puzzle.chips[chip], puzzle.rooms[room], steps, _clues_to_see(steps), texts)


def _reader(puzzle: Puzzle, locked: Mapping[str, str]) -> Narrator:
    reader = Narrator(puzzle)
    for chip, room in locked.items():
        reader.lock(puzzle.chips.index(chip), 1 << puzzle.rooms.index(room))
    return reader


def _next_hint(reader: Narrator) -> Hint:
    if len(reader.locked) == len(reader.net.chips):
        raise AlibiError("Every slot is locked, so there is nothing left to hint at.")
    found = next_placement(reader.net, reader.rooms, reader.locked, _TECHNIQUES)
    if found is None:
        raise AlibiError("No placement follows from three clues at a time here.")
    chip, route = found
    last: Inference | None = route.pop() if route else None
    steps = [reader.explain(move) for move in route]
    reasoning = (*(step.text for step in steps), reader.tease(last, chip))
    steps.append(reader.explain(last) if last else reader.last_room(chip))
    room = reader.rooms[chip]
    reader.lock(chip, room)
    names = reader.puzzle.chips[chip], reader.puzzle.rooms[room.bit_length() - 1]
    return Hint(*names, tuple(steps), _clues_to_see(steps), reasoning)


def _clues_to_see(steps: Collection[Step]) -> tuple[int, ...]:
    hardest_first = sorted(steps, key=lambda step: -step.level)
    return tuple(dict.fromkeys(clue for step in hardest_first for clue in step.clues))
