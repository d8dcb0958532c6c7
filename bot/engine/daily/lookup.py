"""From what a player typed to the chip and room that they meant."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rapidfuzz import fuzz, process

from bot.engine.daily.puzzle import Puzzle

_CLOSE_ENOUGH = 55


@dataclass(frozen=True, slots=True)
class Unclear:
    """A name that fits nothing, or more than one thing. It never costs a miss."""

    wanted: Literal["chip", "room"]
    typed: str
    could_be: tuple[str, ...]
    """Every name that it begins, or else the nearest one, or none."""


def find_move(puzzle: Puzzle, chip: str, room: str) -> tuple[str, str] | Unclear:
    if _fit(puzzle, room, chip) > _fit(puzzle, chip, room):
        chip, room = room, chip
    found_chip = _find("chip", chip, puzzle.chips)
    if isinstance(found_chip, Unclear):
        return found_chip
    found_room = _find("room", room, puzzle.rooms)
    return found_room if isinstance(found_room, Unclear) else (found_chip, found_room)


def suggest(typed: str, names: Sequence[str]) -> list[str]:
    """For autocomplete. The order is the cast's, which says nothing of the answer."""
    inside = [name for name in names if _plain(typed) in _plain(name)]
    return _begun(typed, names) or inside or _nearest(typed, names)


def _fit(puzzle: Puzzle, chip: str, room: str) -> int:
    return bool(_begun(chip, puzzle.chips)) + bool(_begun(room, puzzle.rooms))


def _find(wanted: Literal["chip", "room"], typed: str, names: Sequence[str]) -> str | Unclear:
    begun = _begun(typed, names)
    if len(begun) == 1:
        return begun[0]
    return Unclear(wanted, typed, tuple(begun or _nearest(typed, names)))


def _begun(typed: str, names: Sequence[str]) -> list[str]:
    start = _plain(typed)
    exact = [name for name in names if _plain(name) == start]
    return exact or [name for name in names if start and _plain(name).startswith(start)]


def _nearest(typed: str, names: Sequence[str]) -> list[str]:
    best = process.extractOne(
        typed, names, scorer=fuzz.ratio, processor=_plain, score_cutoff=_CLOSE_ENOUGH
    )
    return [best[0]] if best else []


def _plain(text: str) -> str:
    """Without case, accents, spaces, punctuation, emoji or a leading "the"."""
    folded = unicodedata.normalize("NFKD", text).casefold().strip().removeprefix("the ")
    return "".join(letter for letter in folded if letter.isalnum())
