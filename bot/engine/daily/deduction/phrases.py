"""Chips, rooms, relations, and what keeps a chip out of a room, in words."""

from collections.abc import Iterable, Sequence

from bot.engine.daily.deduction.network import Arc, Network, Rooms, bits, indices, is_single
from bot.engine.daily.puzzle import ClueKind, Puzzle

FEW = 3
"""Up to this many rooms are always listed by name."""

_RELATIONS = {
    ClueKind.LEFT_OF: ("left of", "right of"),
    ClueKind.ABOVE: ("above", "below"),
    ClueKind.NEXT_TO: ("next door to", "next door to"),
    ClueKind.TOGETHER: ("with", "with"),
    ClueKind.APART: ("apart from", "apart from"),
}
_BEARINGS = {
    ClueKind.LEFT_OF: ("further right", "further left"),
    ClueKind.ABOVE: ("below", "above"),
    ClueKind.NEXT_TO: ("next door", "next door"),
    ClueKind.TOGETHER: ("there too", "there too"),
    ClueKind.APART: ("elsewhere", "elsewhere"),
}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def listed(items: Iterable[str], conjunction: str) -> str:
    *rest, last = items
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def joined(clauses: Iterable[str]) -> str:
    """The comma keeps "has the Axe, and the Den …" from reading as a list of what it has."""
    *rest, last = clauses
    return f"{', '.join(rest)}, and {last}" if rest else last


def sentence(words: str) -> str:
    # Only our own article is raised: a name keeps the case that its author gave it.
    return f"T{words[1:]}." if words.startswith("the ") else f"{words}."


class Phrases:
    """`known` and `locked` are the reader's board, which the caller keeps up to date."""

    def __init__(self, puzzle: Puzzle, net: Network, known: Rooms, locked: set[int]) -> None:
        self.known, self._locked = known, locked
        self._net = net
        self._names = puzzle.chips + puzzle.rooms
        self._rooms = puzzle.rooms
        self._lines = _lines(puzzle.rows, puzzle.cols)

    def thing(self, thing: int) -> str:
        name = self._names[thing]
        return name if thing < self._net.size else f"the {name}"

    def things(self, things: Iterable[int], conjunction: str = "and") -> str:
        return listed(map(self.thing, things), conjunction)

    def clue(self, arc: Arc) -> str:
        assert arc.clue is not None
        return f"Clue {arc.clue + 1}"

    def type_of(self, chip: int) -> str:
        return "suspect" if chip < self._net.size else "piece of evidence"

    def rooms(self, mask: int, conjunction: str = "or") -> str:
        return "the " + listed((self._rooms[room] for room in indices(mask)), conjunction)

    def area(self, mask: int, free: int) -> str:
        """Like `rooms`, with a whole row or column named as such."""
        return "the " + listed(self._parts(mask, free), "or")

    def length(self, mask: int, free: int) -> int:
        """How many names `area` would list."""
        return len(self._parts(mask, free))

    def relation(self, arc: Arc) -> str:
        """Where the arc's target stands, seen from its source: "below Crowley"."""
        assert arc.clue is not None
        link = self._net.links[arc.clue]
        words = _RELATIONS[link.kind][arc.target != link.a]
        if arc.source not in self._net.chips:
            words = {"with": "in", "apart from": "outside"}.get(words, words)
        return f"{words} {self.thing(arc.source)}"

    def bearing(self, arc: Arc) -> str:
        """Where the arc's source stands, seen from its target: "above"."""
        assert arc.clue is not None
        link = self._net.links[arc.clue]
        return _BEARINGS[link.kind][arc.target != link.a]

    def obstacles(self, chip: int, closed: int) -> list[str]:
        """Why the chip is in none of these rooms: "the Tower has Pemberton"."""
        rivals = self._locked.intersection(self._net.type_of(chip)) - {chip}
        holders = {self.known[rival]: rival for rival in rivals}
        taken = closed & sum(holders)
        reasons = [f"{self.rooms(room)} has {self.thing(holders[room])}" for room in bits(taken)]
        if rest := closed & ~taken:
            rooms, verb = self.rooms(rest, "and"), "is" if is_single(rest) else "are"
            reasons.append(f"{rooms} {verb} already ruled out for {self.thing(chip)}")
        return reasons

    def absentees(self, able: Sequence[int]) -> str:
        """Why no other chip of their type can fill a room that is open to these."""
        others = [chip for chip in self._net.type_of(able[0]) if chip not in able]
        reasons = []
        if ruled_out := [chip for chip in others if chip not in self._locked]:
            reasons.append(f"earlier steps rule out {self.things(ruled_out)}")
        if locked := [chip for chip in others if chip in self._locked]:
            verb = "is" if len(locked) == 1 else "are"
            reasons.append(f"{self.things(locked)} {verb} locked elsewhere")
        return "; ".join(reasons) or "there are no others"

    def _parts(self, mask: int, free: int) -> list[str]:
        parts, unnamed = [], mask
        for name, line in self._lines:
            if not line & free & ~mask and (line & unnamed).bit_count() >= 2:
                parts.append(name)
                unnamed &= ~line
        return parts + [self._rooms[room] for room in indices(unnamed)]


def _lines(rows: int, cols: int) -> list[tuple[str, int]]:
    if min(rows, cols) == 1:
        return []
    top_row = (1 << cols) - 1
    left_column = sum(1 << row * cols for row in range(rows))
    return [
        (f"{_position(row, rows, 'top', 'bottom')} row", top_row << row * cols)
        for row in range(rows)
    ] + [
        (f"{_position(col, cols, 'left', 'right')} column", left_column << col)
        for col in range(cols)
    ]


def _position(index: int, count: int, first: str, last: str) -> str:
    if index in (0, count - 1):
        return last if index else first
    return "middle" if count == 3 else _ORDINALS[index]
