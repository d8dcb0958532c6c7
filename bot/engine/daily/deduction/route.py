"""The shortest run of moves to a goal, such as the next placement."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count

from bot.engine.daily.deduction.inferences import Claim, Inference, Trial, chips_in, length_of, play
from bot.engine.daily.deduction.network import Network, Rooms, bits, is_single
from bot.engine.daily.deduction.techniques import Finding, Technique

Goal = Callable[[Rooms], bool]

# A proof's cost counts a clue once even if it is needed twice, so a runner-up can be shorter.
_RUNNERS_UP = 3


def next_placement(
    net: Network, start: Rooms, locked: Collection[int], techniques: Sequence[Technique]
) -> tuple[int, list[Inference]] | None:
    """The chip that is quickest to place, and the moves that leave it one room."""
    loose = [chip for chip in net.chips if chip not in locked]
    route = shortest_route(
        net, start, lambda rooms: any(rooms[chip].bit_count() == 1 for chip in loose), techniques
    )
    if route is None:
        return None
    rooms = start.copy()
    for move in route:
        play(net, move, rooms)
    return next(chip for chip in loose if is_single(rooms[chip])), route


def shortest_route(
    net: Network, start: Rooms, goal: Goal, techniques: Sequence[Technique]
) -> list[Inference] | None:
    """Harder techniques come in only where the easier ones cannot reach the goal at all."""
    if goal(start):
        return []
    prover = _Prover(net, start)
    routes: list[list[Inference]] = []
    while not routes:
        for proof, chip in prover.strikes():
            if routes and proof.bit_count() >= min(map(_length, routes)):
                break
            alone = start.copy()
            alone[chip] = prover.rooms[chip]
            if goal(alone):
                routes.append(_trimmed(net, start, goal, prover.moves_to(chip)))
                if len(routes) > _RUNNERS_UP:
                    break
        if not routes and not any(prover.consider(technique) for technique in techniques):
            return None
    return _trimmed(net, start, goal, _in_reading_order(net, start, min(routes, key=_length)))


def _length(route: list[Inference]) -> int:
    return sum(map(length_of, route))


class _Prover:
    """Dijkstra's search over strikes. A proof is the set of moves behind a strike, as a bit mask.

    Each move owns as many bits as it is long, so counting bits measures a proof.
    """

    def __init__(self, net: Network, start: Rooms) -> None:
        self.net = net
        self.rooms = start.copy()
        self._proofs: list[dict[int, int]] = [{} for _ in start]
        self._owned: dict[Inference, int] = {}
        self._bits_given = 0
        self._played: list[Inference] = []
        self._queue: list[tuple[int, int, int, int, int, Inference]] = []
        self._tickets = count()
        for thing in range(len(start)):
            self._look_from(thing, None)
        for chips in net.types:
            for room in bits(net.house):
                self._look_at(chips, room)

    def strikes(self) -> Iterator[tuple[int, int]]:
        """Make each strike, cheapest first, and yield its proof and its chip."""
        while self._queue:
            _, _, proof, chip, room, move = heappop(self._queue)
            before = self.rooms[chip]
            if before & room:
                self.rooms[chip] ^= room
                self._proofs[chip][room] = proof
                self._played.append(move)
                self._look_from(chip, before)
                self._look_at(self.net.type_of(chip), room)
                yield proof, chip

    def consider(self, technique: Technique) -> bool:
        for finding in technique(self.net, self.rooms):
            self._consider(finding)
        return bool(self._queue)

    def moves_to(self, chip: int) -> list[Inference]:
        """The moves behind all of a chip's strikes so far, in an order that works."""
        proof = self._proof_of({chip: self.net.house})
        return [move for move in self._played if self._owned[move] & proof]

    def _look_from(self, source: int, before: int | None) -> None:
        mask = self.rooms[source]
        arcs = self.net.arcs[source]
        for arc in arcs + self.net.rivals[source] if is_single(mask) else arcs:
            fresh = self.rooms[arc.target] & ~arc.reach[mask]
            for room in bits(fresh if before is None else fresh & arc.reach[before]):
                self._consider(Finding(arc, arc.target, room, {source: arc.back[room]}))

    def _look_at(self, chips: range, room: int) -> None:
        able = [chip for chip in chips if self.rooms[chip] & room]
        if len(able) == 1 and (struck := self.rooms[able[0]] & ~room):
            grounds = dict.fromkeys(chips, room)
            self._consider(Finding(Claim((able[0],), room), able[0], struck, grounds))

    def _consider(self, finding: Finding) -> None:
        move = finding.move
        if move not in self._owned:
            self._owned[move] = ((1 << length_of(move)) - 1) << self._bits_given
            self._bits_given += length_of(move)
        proof = self._owned[move] | self._proof_of(finding.grounds)
        for room in bits(finding.struck):
            entry = (proof.bit_count(), next(self._tickets), proof, finding.chip, room, move)
            heappush(self._queue, entry)

    def _proof_of(self, grounds: dict[int, int]) -> int:
        proof = 0
        for chip, rooms in grounds.items():
            for room, behind in self._proofs[chip].items():
                if room & rooms:
                    proof |= behind
        return proof


def _played(
    net: Network, start: Rooms, goal: Goal, moves: Sequence[Inference]
) -> list[Inference] | None:
    """The moves that strike something on the way to the goal; None if they fall short of it."""
    rooms = start.copy()
    useful = []
    for move in moves:
        before = rooms.copy()
        play(net, move, rooms)
        if rooms != before:
            if isinstance(move, Trial):
                move = replace(move, rooms=before[move.chip] ^ rooms[move.chip])
            useful.append(move)
            if goal(rooms):
                return useful
    return None


def _trimmed(net: Network, start: Rooms, goal: Goal, route: list[Inference]) -> list[Inference]:
    """Cut until every move, and every room and link of a trial, is needed."""
    route = _played(net, start, goal, route) or []
    while True:
        shorter = (_played(net, start, goal, cut) for cut in _cuts(route))
        found = next((cut for cut in shorter if cut is not None), None)
        if found is None:
            return route
        route = found


def _in_reading_order(net: Network, start: Rooms, route: list[Inference]) -> list[Inference]:
    """Finish one line of thought before starting another, so that each fact is used while fresh."""
    rooms = start.copy()
    changed = []
    for move in route:
        before = rooms.copy()
        play(net, move, rooms)
        changed.append({chip for chip in net.chips if rooms[chip] != before[chip]})
    order: list[int] = []

    def place_after_its_grounds(index: int) -> None:
        about = chips_in(net, route[index])
        for earlier in range(index):
            if earlier not in order and changed[earlier] & about:
                place_after_its_grounds(earlier)
        order.append(index)

    place_after_its_grounds(len(route) - 1)
    return [route[index] for index in order]


def _cuts(route: list[Inference]) -> Iterator[list[Inference]]:
    for index in range(len(route)):
        yield route[:index] + route[index + 1 :]
    for index, move in enumerate(route):
        if isinstance(move, Trial):
            for smaller in _smaller_trials(move):
                yield [*route[:index], smaller, *route[index + 1 :]]


def _smaller_trials(trial: Trial) -> Iterator[Trial]:
    for room in bits(trial.rooms):
        yield replace(trial, rooms=trial.rooms ^ room)
    for index in range(len(trial.arcs)):
        yield replace(trial, arcs=trial.arcs[:index] + trial.arcs[index + 1 :])
