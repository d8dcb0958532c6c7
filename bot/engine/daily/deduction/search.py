"""Level 1 run to its end, and a backtracking search on top of it."""

from collections.abc import Iterable

from bot.engine.daily.deduction.network import Network, Rooms, bits
from bot.errors import AlibiError


class OutOfPatienceError(AlibiError):
    def __init__(self) -> None:
        super().__init__(
            "This puzzle takes too long to search. Add a clue or two that name a room."
        )


def propagate(net: Network, rooms: Rooms, changed: Iterable[int] | None = None) -> int | None:
    """Make every level 1 strike, in place. On a contradiction, return a chip involved in it."""
    queue = set(range(len(rooms)) if changed is None else changed)
    arcs, rivals = net.arcs, net.rivals
    while queue:
        while queue:
            source = queue.pop()
            mask = rooms[source]
            for arc in arcs[source] if mask & (mask - 1) else arcs[source] + rivals[source]:
                before = rooms[arc.target]
                after = before & arc.reach[mask]
                if after != before:
                    if not after:
                        return arc.target
                    rooms[arc.target] = after
                    queue.add(arc.target)
        for chips in net.types:
            once = twice = 0
            for mask in rooms[chips.start : chips.stop]:
                twice |= once & mask
                once |= mask
            if once != net.house:
                return source if source in chips else chips.start
            if twice and (lonely := once & ~twice):
                for chip in chips:
                    own = rooms[chip] & lonely
                    if own and own != rooms[chip]:
                        rooms[chip] = own
                        queue.add(chip)
    return None


class Search:
    """Finds layouts. It counts its work, not the time, so it gives up alike on every machine."""

    def __init__(self, patience: float = 100_000) -> None:
        self._patience = patience
        self._failures: dict[int, int] = {}

    def spend(self, work: float = 1) -> None:
        self._patience -= work
        if self._patience < 0:
            raise OutOfPatienceError

    def layout(self, net: Network, rooms: Rooms | None = None) -> Rooms | None:
        """One layout within `rooms` that fits every clue."""
        return self._descend(net, net.blank() if rooms is None else rooms.copy(), None)

    def other_layout(self, net: Network, known: Rooms) -> Rooms | None:
        rooms = net.blank()
        for chip in net.chips:
            rooms[chip] = net.house & ~known[chip]
            if rooms[chip] and (found := self.layout(net, rooms)):
                return found
            rooms[chip] = known[chip]
        return None

    def near_miss(self, net: Network, clue: int) -> Rooms | None:
        """A layout that breaks this clue and no other. Without one, the clue is spare."""
        with net.denying(clue):
            return self.layout(net)

    def _descend(self, net: Network, rooms: Rooms, changed: list[int] | None) -> Rooms | None:
        self.spend()
        culprit = propagate(net, rooms, changed)
        if culprit is not None:
            self._failures[culprit] = self._failures.get(culprit, 0) + 1
            return None
        undecided = [c for c in net.chips if net.arcs[c] and rooms[c] & (rooms[c] - 1)]
        if not undecided:
            return _seat_everyone(net, rooms)
        # Chips that have caused failures go first, which finds a small knot in a loose puzzle.
        chip = min(
            undecided,
            key=lambda c: rooms[c].bit_count() / (len(net.arcs[c]) + self._failures.get(c, 0)),
        )
        for attempt, room in enumerate(bits(rooms[chip])):
            if attempt == 1 and _seat_everyone(net, rooms) is None:
                return None
            branch = rooms.copy()
            branch[chip] = room
            if found := self._descend(net, branch, [chip]):
                return found
        return None


def _seat_everyone(net: Network, rooms: Rooms) -> Rooms | None:
    """Give each chip a slot of its own, clues aside: a bipartite matching for each type."""
    layout = rooms.copy()
    for chips in net.types:
        sitter: dict[int, int] = {}
        if not all(_seat(chip, rooms, sitter, set()) for chip in chips):
            return None
        for room, chip in sitter.items():
            layout[chip] = room
    return layout


def _seat(chip: int, rooms: Rooms, sitter: dict[int, int], asked: set[int]) -> bool:
    if empty := rooms[chip] & ~sum(sitter):
        sitter[empty & -empty] = chip
        return True
    for room in bits(rooms[chip]):
        if room not in asked:
            asked.add(room)
            if _seat(sitter[room], rooms, sitter, asked):
                sitter[room] = chip
                return True
    return False
