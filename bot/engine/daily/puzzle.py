"""A puzzle as a player sees it: the house, the cast and the clues, without the answer."""

from enum import StrEnum
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

MAX_ROOMS = 12


class ClueKind(StrEnum):
    LEFT_OF = "left_of"
    ABOVE = "above"
    NEXT_TO = "next_to"
    TOGETHER = "together"
    APART = "apart"


class Clue(BaseModel):
    """A true statement about `a` and `b`, each a suspect, a piece of evidence or a room."""

    model_config = ConfigDict(frozen=True)

    kind: ClueKind
    a: str
    b: str


class Puzzle(BaseModel):
    """Rooms are in reading order. Players know the clues by position, counted from 1."""

    model_config = ConfigDict(frozen=True)

    rows: int = Field(ge=1)
    cols: int = Field(ge=1)
    rooms: tuple[str, ...]
    suspects: tuple[str, ...]
    evidence: tuple[str, ...]
    clues: tuple[Clue, ...]

    @property
    def chips(self) -> tuple[str, ...]:
        return self.suspects + self.evidence

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        size = self.rows * self.cols
        house = f"a {self.rows}×{self.cols} house"
        if size > MAX_ROOMS:
            raise ValueError(f"{house} is too large: the limit is {MAX_ROOMS} rooms")
        known: set[str] = set()
        for field in ("rooms", "suspects", "evidence"):
            names: tuple[str, ...] = getattr(self, field)
            if len(names) != size:
                raise ValueError(f"{field}: {house} needs {size} names, not {len(names)}")
            for name in names:
                if name in known:
                    raise ValueError(f"{field}: the name {name!r} is used twice")
                known.add(name)
        for number, clue in enumerate(self.clues, 1):
            for name in (clue.a, clue.b):
                if name not in known:
                    raise ValueError(f"clue {number}: {name!r} is not a chip or a room")
            if clue.a == clue.b:
                raise ValueError(f"clue {number}: it relates {clue.a!r} to itself")
            if clue.a in self.rooms and clue.b in self.rooms:
                raise ValueError(f"clue {number}: it names two rooms, and one must be a chip")
        return self
