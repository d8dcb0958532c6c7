"""One player's work on one case. It holds nothing that the player has not been shown."""

from datetime import datetime
from enum import Enum, auto
from typing import Any, NamedTuple, Self, TypeAlias

from pydantic import BaseModel, ConfigDict

from bot.engine.daily.puzzle import Clue, Puzzle

Spot: TypeAlias = tuple[str, str]
"""A chip and a room."""


class Change(NamedTuple):
    """The marks that one move flipped. Flipping them again undoes it."""

    staged: frozenset[Spot]
    crossed: frozenset[Spot]


class SlotResult(Enum):
    FIRST_TRY = auto()
    MISSED = auto()
    HINTED = auto()


class Board(BaseModel):
    """Stored as JSON, so fields are only ever added, and with defaults."""

    model_config = ConfigDict(frozen=True)

    opened: datetime
    touched: datetime
    solved: datetime | None = None
    replay: bool = False
    """Begun again after the player had their data erased, and so never ranked."""
    locked: dict[str, str] = {}
    missed: frozenset[Spot] = frozenset()
    staged: frozenset[Spot] = frozenset()
    crossed: frozenset[Spot] = frozenset()
    history: tuple[Change, ...] = ()
    chosen: str | None = None
    pinned: int | None = None
    ticked: frozenset[int] = frozenset()
    hinted: tuple[str, ...] = ()
    """The chips that hints led to. `hint_depth` belongs to the last."""
    hint_depth: int = 0
    refuted: Spot | None = None
    """The wrong mark that the last hint pointed out."""
    shared_in: frozenset[int] = frozenset()
    """The channels in which the result has been posted."""
    pointing: int | str | None = None
    """The clue or room that they are showing to the others on a shared board."""
    others_marks: frozenset[Spot] = frozenset()
    """The marks that others made on a shared board."""

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    @property
    def flawless(self) -> bool:
        return is_flawless(len(self.missed), len(self.hinted))

    @property
    def own_marks(self) -> frozenset[Spot]:
        return (self.staged | self.crossed) - self.others_marks

    @property
    def seconds(self) -> int:
        return max(0, int(((self.solved or self.touched) - self.opened).total_seconds()))

    def holder(self, chips: tuple[str, ...], room: str) -> str | None:
        """Which of these chips is locked in the room."""
        return next((chip for chip in chips if self.locked.get(chip) == room), None)

    def open_rooms(self, puzzle: Puzzle, chip: str) -> tuple[str, ...]:
        """Where the chip could go without repeating a miss or meeting a locked slot."""
        if chip in self.locked:
            return ()
        taken = {self.locked.get(rival) for rival in rivals(puzzle, chip)}
        return tuple(r for r in puzzle.rooms if r not in taken and (chip, r) not in self.missed)

    def ready(self, puzzle: Puzzle) -> tuple[Spot, ...]:
        """What one press may commit, in order. Chips that want the same slot are left out."""
        spots = self.proposed(puzzle)
        slots = [(chip in puzzle.suspects, room) for chip, room in spots]
        return tuple(it for it, slot in zip(spots, slots, strict=True) if slots.count(slot) == 1)

    def proposed(self, puzzle: Puzzle) -> tuple[Spot, ...]:
        """The chips with a single mark, and the last of a type."""
        marked: dict[str, tuple[str, ...]] = {}
        for chip, room in self.staged:
            marked[chip] = (*marked.get(chip, ()), room)
        spots = []
        for chips in (puzzle.suspects, puzzle.evidence):
            unlocked = [chip for chip in chips if chip not in self.locked]
            for chip in unlocked:
                is_last = len(unlocked) == 1
                rooms = self.open_rooms(puzzle, chip) if is_last else marked.get(chip, ())
                if len(rooms) == 1:
                    spots.append((chip, rooms[0]))
        return tuple(spots)

    def marks_to_check(self, hinted: str) -> list[Spot]:
        """For a hint that leads to this chip. Repeating one is free, so it checks nothing new."""
        return sorted(self.staged & {self.refuted} if hinted in self.hinted else self.staged)

    def has_settled(self, puzzle: Puzzle, clue: Clue) -> bool:
        """Whether every chip that the clue names is locked, so that it has no more to say."""
        return all(name in self.locked or name in puzzle.rooms for name in (clue.a, clue.b))

    def has_missed(self, chips: tuple[str, ...], room: str) -> bool:
        return any((chip, room) in self.missed for chip in chips)

    def result(self, chips: tuple[str, ...], room: str) -> SlotResult:
        """How the room's slot for these chips was filled. A miss shows, even if a hint followed."""
        if self.has_missed(chips, room):
            return SlotResult.MISSED
        is_hinted = self.holder(chips, room) in self.hinted
        return SlotResult.HINTED if is_hinted else SlotResult.FIRST_TRY


def is_flawless(misses: int, hints: int) -> bool:
    return not misses and not hints


def rivals(puzzle: Puzzle, chip: str) -> tuple[str, ...]:
    """The chips of this one's type, itself included: they compete for the same slots."""
    return puzzle.suspects if chip in puzzle.suspects else puzzle.evidence
