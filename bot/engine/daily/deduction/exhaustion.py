"""Everything that follows from a few clues at a time, however hard it is to see.

This is what "cannot be finished at level 2" is measured against, so a level does not depend on
which patterns the other techniques happen to know.
"""

from collections.abc import Iterator

from bot.engine.daily.deduction.inferences import Exhaustion, supposing
from bot.engine.daily.deduction.network import Network, Rooms, bits, indices, is_single
from bot.engine.daily.deduction.search import Search
from bot.engine.daily.deduction.techniques import Finding

_LOOKUP = 0.001
"""The work of glancing at one known layout, where a step of the search is 1."""


class Exhaustive:
    """A technique for one puzzle. It keeps the layouts that it finds, as each clears many cases."""

    def __init__(self, search: Search, clues: int) -> None:
        self._search = search
        self._clues = clues
        self._witnesses: dict[tuple[int, int], list[tuple[int, Rooms]]] = {}
        """For a chip and a room: layouts that have it there, each with the clues that it breaks."""

    def __call__(self, net: Network, rooms: Rooms) -> Iterator[Finding]:
        for most in range(self._clues + 1):
            for chip in net.chips:
                if is_single(rooms[chip]):
                    continue
                for room in bits(rooms[chip]):
                    self._forget_stale(chip, room, rooms)
                    cited = self._refute(net, supposing(rooms, chip, room), chip, 0, most)
                    if cited is not None:
                        grounds = {other: net.house & ~rooms[other] for other in net.chips}
                        yield Finding(Exhaustion(chip, room, indices(cited)), chip, room, grounds)

    def _forget_stale(self, chip: int, room: int, rooms: Rooms) -> None:
        self._witnesses[chip, room] = [
            (broken, layout)
            for broken, layout in self._witnesses.get((chip, room), ())
            if all(map(int.__and__, layout, rooms))
        ]

    def _refute(self, net: Network, rooms: Rooms, chip: int, cited: int, more: int) -> int | None:
        """Clues that no layout fits. Any such set holds a clue that each near miss breaks."""
        broken = self._near_miss(net, rooms, chip, cited)
        if broken is None:
            return cited
        for clue in bits(broken) if more else ():
            if (found := self._refute(net, rooms, chip, cited | clue, more - 1)) is not None:
                return found
        return None

    def _near_miss(self, net: Network, rooms: Rooms, chip: int, cited: int) -> int | None:
        """The clues broken by some layout that fits the cited ones."""
        witnesses = self._witnesses[chip, rooms[chip]]
        self._search.spend(_LOOKUP * (len(witnesses) + 50))
        known = [broken for broken, _ in witnesses if not broken & cited]
        if known:
            return min(known, key=int.bit_count)
        layout = self._search.layout(net.with_links(net.links[i] for i in indices(cited)), rooms)
        if layout is None:
            return None
        broken = sum(1 << i for i, link in enumerate(net.links) if not net.holds(link, layout))
        for placed in net.chips:
            self._witnesses.setdefault((placed, layout[placed]), []).append((broken, layout))
        return broken
