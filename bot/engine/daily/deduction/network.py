"""A puzzle as numbers.

Suspects, evidence and rooms are *things*, numbered in that order. A set of rooms is a bit mask
in reading order. `Rooms` holds, for each thing, the rooms that it may still be in.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self

from bot.engine.daily.puzzle import ClueKind, Puzzle

Rooms = list[int]


class Link(NamedTuple):
    """A clue between two things."""

    kind: ClueKind
    a: int
    b: int


@dataclass(slots=True, eq=False)
class Arc:
    """One direction of a clue: wherever `source` may be, `target` is within `reach` of that.

    With no `clue`, it is the rule that two chips of one type never share a room.
    """

    clue: int | None
    source: int
    target: int
    reach: list[int]
    back: list[int]


class Network:
    def __init__(self, rows: int, cols: int, links: Iterable[Link] = ()) -> None:
        self.rows, self.cols = rows, cols
        self.size = rows * cols
        self.house = (1 << self.size) - 1
        self.chips = range(2 * self.size)
        self.types = (range(self.size), range(self.size, 2 * self.size))
        self.rivals = _rivals(rows, cols)
        self.meter: Callable[[float], None] = lambda work: None
        """Told of the work that trials do, so that a caller can cut them short by raising."""
        self.links: list[Link] = []
        self.arcs: list[list[Arc]] = [[] for _ in range(3 * self.size)]
        for link in links:
            self.add(link)

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        thing = {name: index for index, name in enumerate(puzzle.chips + puzzle.rooms)}
        links = (Link(clue.kind, thing[clue.a], thing[clue.b]) for clue in puzzle.clues)
        return cls(puzzle.rows, puzzle.cols, links)

    def add(self, link: Link) -> None:
        kind, a, b = link
        a_to_b, b_to_a = reach_tables(self.rows, self.cols, kind)
        if b in self.chips:
            self.arcs[a].append(Arc(len(self.links), a, b, a_to_b, b_to_a))
        if a in self.chips:
            self.arcs[b].append(Arc(len(self.links), b, a, b_to_a, a_to_b))
        self.links.append(link)

    def mute(self, clue: int) -> None:
        """The clue keeps its number, but nothing is deduced from it."""
        _, a, b = self.links[clue]
        for thing in (a, b):
            self.arcs[thing] = [arc for arc in self.arcs[thing] if arc.clue != clue]

    def remove(self, clue: int) -> None:
        self.mute(clue)
        del self.links[clue]
        for arcs in self.arcs:
            for arc in arcs:
                if arc.clue is not None and arc.clue > clue:
                    arc.clue -= 1

    @contextmanager
    def denying(self, clue: int) -> Iterator[None]:
        """For a while, the clue says the opposite."""
        kind, a, b = self.links[clue]
        arcs = [arc for arc in self.arcs[a] + self.arcs[b] if arc.clue == clue]

        def point(denied: bool) -> None:
            tables = reach_tables(self.rows, self.cols, kind, denied)
            for arc in arcs:
                arc.reach, arc.back = tables if arc.source == a else tables[::-1]

        point(denied=True)
        try:
            yield
        finally:
            point(denied=False)

    def with_links(self, links: Iterable[Link]) -> "Network":
        return Network(self.rows, self.cols, links)

    def blank(self) -> Rooms:
        return [self.house] * (2 * self.size) + [1 << room for room in range(self.size)]

    def type_of(self, chip: int) -> range:
        return self.types[chip // self.size]

    def holds(self, link: Link, layout: Rooms) -> bool:
        a_to_b, _ = reach_tables(self.rows, self.cols, link.kind)
        return bool(a_to_b[layout[link.a]] & layout[link.b])

    def is_solved(self, rooms: Rooms) -> bool:
        return sum(map(int.bit_count, rooms)) == len(rooms)


def named(puzzle: Puzzle, layout: Rooms) -> dict[str, str]:
    """Each chip's room, by name."""
    return {chip: puzzle.rooms[layout[i].bit_length() - 1] for i, chip in enumerate(puzzle.chips)}


def bits(mask: int) -> Iterator[int]:
    """Each room of a mask, as a mask of its own."""
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest


def indices(mask: int) -> tuple[int, ...]:
    return tuple(bit.bit_length() - 1 for bit in bits(mask))


def is_single(mask: int) -> bool:
    return mask.bit_count() == 1


@cache
def reach_tables(
    rows: int, cols: int, kind: ClueKind, denied: bool = False
) -> tuple[list[int], list[int]]:
    """For every set of rooms for A, the rooms that the clue allows B; and the other way round."""
    cells = [divmod(room, cols) for room in range(rows * cols)]
    a_to_b, b_to_a = [0], [0]
    for here in cells:
        for_b = sum(1 << i for i, cell in enumerate(cells) if _fits(kind, here, cell) != denied)
        for_a = sum(1 << i for i, cell in enumerate(cells) if _fits(kind, cell, here) != denied)
        a_to_b += [mask | for_b for mask in a_to_b]
        b_to_a += [mask | for_a for mask in b_to_a]
    return a_to_b, b_to_a


def _fits(kind: ClueKind, a: tuple[int, int], b: tuple[int, int]) -> bool:
    down, right = b[0] - a[0], b[1] - a[1]
    match kind:
        case ClueKind.LEFT_OF:
            return down == 0 and right > 0
        case ClueKind.ABOVE:
            return right == 0 and down > 0
        case ClueKind.NEXT_TO:
            return abs(down) + abs(right) == 1
        case ClueKind.TOGETHER:
            return a == b
        case ClueKind.APART:
            return a != b


@cache
def _rivals(rows: int, cols: int) -> list[list[Arc]]:
    size = rows * cols
    elsewhere, _ = reach_tables(rows, cols, ClueKind.APART)
    return [
        [
            Arc(None, thing, rival, elsewhere, elsewhere)
            for rival in range(2 * size)
            if rival != thing and rival // size == thing // size
        ]
        for thing in range(3 * size)
    ]
