"""A trial in words: "If Crowley were in the Parlor, … But …"."""

from collections.abc import Iterator
from itertools import permutations, product

from bot.engine.daily.deduction.inferences import collapses, supposing, unfillable
from bot.engine.daily.deduction.network import Arc, Network, Rooms, bits, is_single
from bot.engine.daily.deduction.phrases import FEW, Phrases, joined
from bot.engine.daily.deduction.techniques import trace_back

Chain = tuple[Arc, ...]


def tell_trial(net: Network, say: Phrases, chip: int, room: int, arcs: Chain) -> str:
    """Three sentences at most, taking the clues in whichever order is quickest to tell."""
    net = net.with_links(())  # Choosing words must not spend the solver's allowance of work.
    start = supposing(say.known, chip, room)
    found, _ = trace_back(net, start, arcs)
    chains = dict.fromkeys((*_reorderings(net, start, found), found))
    return min((_Explanation(net, say, chip, room).explain(chain) for chain in chains), key=len)


def _reorderings(net: Network, start: Rooms, chain: Chain) -> Iterator[Chain]:
    """Other ways to a contradiction with the same chips and clues."""
    cast = {chip for arc in chain for chip in (arc.source, arc.target)}
    rivalry = [arc for chip in sorted(cast) for arc in net.rivals[chip] if arc.target in cast]
    either_way = [
        (arc, Arc(arc.clue, arc.target, arc.source, arc.back, arc.reach))
        for arc in chain
        if arc.clue is not None
    ]
    for directed in product(*either_way):
        for order in permutations(directed):
            arcs = (*rivalry, *(arc for clue in order for arc in (clue, *rivalry)))
            if collapses(net, start.copy(), arcs):
                used, _ = trace_back(net, start, arcs)
                if {arc.clue for arc in used} >= {arc.clue for arc in order}:
                    yield used


class _Explanation:
    """One chain, followed from the supposition while keeping track of what has been said."""

    def __init__(self, net: Network, say: Phrases, chip: int, room: int) -> None:
        self._net, self._say = net, say
        self._opening = f"{say.thing(chip)} were in {say.rooms(room)}"
        self._rooms = supposing(say.known, chip, room)
        self._stated = {chip: room}
        self._takers: dict[tuple[int, int], int] = {}
        self._clauses: list[str] = []

    def explain(self, chain: Chain) -> str:
        ending = self._follow(chain)
        if not self._clauses:
            return f"Suppose {self._opening}. But {ending}."
        first, *rest = self._clauses
        middle = f" Then {'; then '.join(rest)}." if rest else ""
        return f"If {self._opening}, {first}.{middle} But {ending}."

    def _follow(self, chain: Chain) -> str:
        """Gathers a clause for each link, and returns the contradiction."""
        rooms = self._rooms
        for index, arc in enumerate(chain):
            reach = arc.reach[rooms[arc.source]]
            if not rooms[arc.target] & reach:
                return self._dead_end(arc)
            if arc.clue is None:
                # A lost room is mentioned where it matters, not as it happens.
                self._locate(arc.source)
                self._takers[arc.target, rooms[arc.source]] = arc.source
                rooms[arc.target] &= reach
            elif rooms[arc.source].bit_count() <= FEW and reach.bit_count() <= FEW + 1:
                self._puts(arc)
            else:
                self._keeps_out(arc, chain[index + 1 :])
        return self._empty_slot()

    def _locate(self, chip: int) -> None:
        """Say where a chip would be, unless that has just been said."""
        say, left = self._say, self._rooms[chip]
        if self._stated.get(chip) != left:
            lost = self._stated.get(chip, say.known[chip]) & ~left
            words = f"{say.thing(chip)} would have only {say.rooms(left)} left"
            self._clauses.append(words + self._aside(chip, lost))
            self._stated[chip] = left

    def _puts(self, arc: Arc) -> None:
        say, reach = self._say, arc.reach[self._rooms[arc.source]]
        self._locate(arc.source)
        self._rooms[arc.target] &= reach
        left = self._stated[arc.target] = self._rooms[arc.target]
        self._clauses.append(
            f"{say.clue(arc)} would put {say.thing(arc.target)} {say.relation(arc)}, "
            f"in {say.rooms(left)}{self._aside(arc.target, reach & ~left)}"
        )

    def _keeps_out(self, arc: Arc, rest: Chain) -> None:
        """Names only the rooms whose loss the rest of the chain needs."""
        say, rooms, name = self._say, self._rooms, self._say.thing(arc.target)
        before = rooms[arc.target]
        left = before & arc.reach[rooms[arc.source]]
        for room in bits(before & ~left):
            spared = supposing(rooms, arc.target, left | room)
            if left | room != before and collapses(self._net, spared, rest):
                left |= room
        lost = before & ~left
        words, asked = f"{say.clue(arc)} would keep {name}", arc.back[lost]
        if is_single(rooms[arc.source]):
            self._locate(arc.source)
            words += f" {say.relation(arc)}, so out of {say.rooms(lost)}"
        else:
            words += (
                f" out of {say.rooms(lost)}, as {say.thing(arc.source)} would have to be "
                f"{say.bearing(arc)}{self._aside(arc.source, asked)}"
            )
        rooms[arc.target] = left
        last_said = self._stated.get(arc.target, say.known[arc.target])
        if left.bit_count() <= FEW and before == last_said:
            words += f", leaving only {say.rooms(left)}"
            self._stated[arc.target] = left
        self._clauses.append(words)

    def _dead_end(self, arc: Arc) -> str:
        say = self._say
        self._locate(arc.source)
        if arc.clue is None:
            self._locate(arc.target)
            room = say.rooms(self._rooms[arc.source])
            return f"{say.things((arc.source, arc.target))} can't both be in {room}"
        demand = f"{say.clue(arc)} needs {say.thing(arc.target)} {say.relation(arc)}"
        if is_single(placed := self._stated.get(arc.target, 0)):
            return f"{demand}, and {say.thing(arc.target)} would be in {say.rooms(placed)}"
        if reach := arc.reach[self._rooms[arc.source]]:
            return f"{demand}, and there is no room: {self._obstacles(arc.target, reach)}"
        return f"{demand}, and the house has no such room"

    def _empty_slot(self) -> str:
        net, say = self._net, self._say
        chips = next(chips for chips in net.types if unfillable(net, self._rooms, chips))
        room = next(bits(unfillable(net, self._rooms, chips)))
        able = [chip for chip in chips if say.known[chip] & room]
        return (
            f"that leaves no {say.type_of(chips[0])} for {say.rooms(room)}, "
            f"where only {say.things(able, 'or')} could go ({say.absentees(able)})"
        )

    def _aside(self, chip: int, closed: int) -> str:
        return f" ({self._obstacles(chip, closed)})" if closed else ""

    def _obstacles(self, chip: int, closed: int) -> str:
        """Why the chip could be in none of these rooms: first what is known, then what is not."""
        say = self._say
        reasons, just_lost = say.obstacles(chip, closed & ~say.known[chip]), 0
        for room in bits(closed & say.known[chip]):
            if (chip, room) in self._takers:
                taker = say.thing(self._takers[chip, room])
                reasons.append(f"{say.rooms(room)} would have {taker}")
            else:
                just_lost |= room
        if just_lost and chip in self._stated and not self._stated[chip] & just_lost:
            reasons.append(f"{say.thing(chip)} would be in {say.rooms(self._stated[chip])}")
        elif just_lost:
            reasons.append(f"{say.thing(chip)} was just kept out of {say.rooms(just_lost)}")
        return joined(reasons)
