"""From what a player typed to the chip and room that they meant."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from rapidfuzz import fuzz, process

from bot.engine.daily.puzzle import Puzzle
from bot.engine.typed.text import fold, words

_CLOSE_ENOUGH = 55
_LEAD_IN = re.compile(r"^\W*(?:(?:in|into|to) +)?(?:the +)?")


@dataclass(frozen=True, slots=True)
class Unclear:
    """A name that fits nothing, or more than one thing. It never costs a miss."""

    wanted: Literal["chip", "room"]
    typed: str
    could_be: tuple[str, ...]
    """Every name that it begins, or else the nearest one, or none."""


def find_move(
    puzzle: Puzzle, chip: str, room: str, emoji: Mapping[str, str]
) -> tuple[str, str] | Unclear:
    """`emoji` has each name's icon, which may be typed in its place."""
    chip, room = _spelt_out(chip, emoji), _spelt_out(room, emoji)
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


def _spelt_out(typed: str, emoji: Mapping[str, str]) -> str:
    """Skin tones and variation selectors are not of the symbols' category, and so fall away."""
    symbols = "".join(char for char in typed if unicodedata.category(char) == "So")
    named = (name for name, icon in emoji.items() if icon == symbols and not _plain(typed))
    return next(named, typed)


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
    begun = [name for name in names if start and _plain(name).startswith(start)]
    return exact or begun or [name for name in names if start in map(_plain, name.split())]


def _nearest(typed: str, names: Sequence[str]) -> list[str]:
    best = process.extractOne(
        typed, names, scorer=fuzz.ratio, processor=_plain, score_cutoff=_CLOSE_ENOUGH
    )
    return [best[0]] if best else []


def _plain(text: str) -> str:
    """Without case, accents, spaces, punctuation, emoji or a leading "in the"."""
    return "".join(words(_LEAD_IN.sub("", fold(text))))
