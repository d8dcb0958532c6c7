"""Hints: the shortest way from the locked slots to the next placement."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    clues: tuple[int, ...]
    strikes: tuple[tuple[str, str], ...]
    text: str


@dataclass(frozen=True)
class Hint:
    chip: str
    room: str
    steps: tuple[Step, ...]
    clues: tuple[int, ...]
