"""Finding the harder moves on a board where level 1 is stuck."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from bot.engine.daily.deduction.inferences import (
    Claim,
    Crowd,
    Inference,
    Trial,
    play,
    rivals_of,
    supposing,
    unfillable,
)
from bot.engine.daily.deduction.network import Arc, Network, Rooms, bits, indices, is_single
from bot.engine.daily.deduction.search import propagate

LARGEST_CROWD = 3
LARGEST_CLAIM = 2
LONGEST_CHAIN = 4
"""A trial with more links than this does not fit in three sentences."""


class Finding(NamedTuple):
    move: Inference
    chip: int
    struck: int
    grounds: dict[int, int]
    """The earlier strikes that it rests on: for each chip, rooms that must be ruled out."""


Technique = Callable[[Network, Rooms], Iterator[Finding]]


def groups(net: Network, rooms: Rooms) -> Iterator[Finding]:
    """A few chips that fill a few rooms, seen from the chips and from the rooms."""
    for chips in net.types:
        rooms_of = {1 << chip: rooms[chip] for chip in chips}
        for members, filled in _tight_sets(rooms_of, LARGEST_CROWD):
            crowd = Crowd(indices(members), filled)
            grounds = dict.fromkeys(crowd.chips, net.house & ~filled)
            for rival in rivals_of(net, crowd.chips):
                if rooms[rival] & filled:
                    yield Finding(crowd, rival, rooms[rival] & filled, grounds)
        chips_of = {
            room: sum(1 << chip for chip in chips if rooms[chip] & room) for room in bits(net.house)
        }
        for filled, members in _tight_sets(chips_of, LARGEST_CLAIM):
            claim = Claim(indices(members), filled)
            grounds = dict.fromkeys(rivals_of(net, claim.chips), filled)
            for chip in claim.chips:
                if rooms[chip] & ~filled:
                    yield Finding(claim, chip, rooms[chip] & ~filled, grounds)


def _tight_sets(options: dict[int, int], largest: int) -> Iterator[tuple[int, int]]:
    """Small sets of keys with no more options between them than there are keys."""
    grown = [(0, 0)]
    for key, mask in options.items():
        if not is_single(mask):
            grown += [
                (keys | key, union | mask)
                for keys, union in grown
                if (union | mask).bit_count() <= largest
            ]
    return ((keys, union) for keys, union in grown[1:] if keys.bit_count() == union.bit_count())


def trials(net: Network, rooms: Rooms, *, clues: int, short: bool = True) -> Iterator[Finding]:
    """Suppose a chip is in a room, and follow up to so many clues to a contradiction.

    A short trial has few links, and reasons only from chips that are down to a room or two.
    """
    widest = 2 if short else net.size
    for chip in net.chips:
        if is_single(rooms[chip]):
            continue
        # One chain often rules out several rooms, which is then told once.
        rooms_by_chain: dict[tuple[Arc, ...], dict[int, dict[int, int]]] = {}
        for room in bits(rooms[chip]):
            start = supposing(rooms, chip, room)
            found = _dead_ends(net, start.copy(), chip, [], (), clues, widest)
            traced = [trace_back(net, start, arcs) for arcs in found]
            if traced:
                chain, grounds = min(traced, key=lambda t: (len(t[0]), t[0] not in rooms_by_chain))
                if len(chain) <= LONGEST_CHAIN or not short:
                    grounds.pop(chip, None)
                    rooms_by_chain.setdefault(chain, {})[room] = grounds
        for chain, struck in rooms_by_chain.items():
            for room, grounds in struck.items():
                yield Finding(Trial(chip, sum(struck), chain), chip, room, grounds)


def _dead_ends(
    net: Network,
    rooms: Rooms,
    chip: int,
    untried: list[Arc],
    path: tuple[Arc, ...],
    clues: int,
    widest: int,
) -> Iterator[tuple[Arc, ...]]:
    """Every way on from `chip`, just narrowed, to a contradiction within so many more clues."""
    net.meter(0.1 + len(untried) / 100)
    narrowed = [chip]
    for holder in narrowed:
        room = rooms[holder]
        if room & (room - 1):
            continue
        for arc in net.rivals[holder]:
            if rooms[arc.target] & room:
                rooms[arc.target] ^= room
                path += (arc,)
                if not rooms[arc.target]:
                    yield path
                    return
                narrowed.append(arc.target)
    if unfillable(net, rooms, net.type_of(chip)):
        yield path
        return
    if not clues:
        return
    fresh = [arc for c in narrowed if rooms[c].bit_count() <= widest for arc in net.arcs[c]]
    options = [
        arc
        for arc in dict.fromkeys(untried + fresh)
        if rooms[arc.target] & ~arc.reach[rooms[arc.source]]
    ]
    for index, arc in enumerate(options):
        left = rooms[arc.target] & arc.reach[rooms[arc.source]]
        if not left:
            yield (*path, arc)
        elif clues > 1 or not left & (left - 1):
            # Passing on only the later options tries each set of arcs in one order, not all.
            branch = supposing(rooms, arc.target, left)
            yield from _dead_ends(
                net, branch, arc.target, options[index + 1 :], (*path, arc), clues - 1, widest
            )


def trace_back(
    net: Network, start: Rooms, arcs: tuple[Arc, ...]
) -> tuple[tuple[Arc, ...], dict[int, int]]:
    """The arcs that a contradiction really uses, and the strikes that it needs beforehand."""
    net.meter(0.2)
    rooms = start.copy()
    trail = []
    for arc in arcs:
        before, allowed = rooms[arc.target], arc.reach[rooms[arc.source]]
        rooms[arc.target] = before & allowed
        trail.append((arc, before, allowed))
        if not before & allowed:
            grounds = {arc.target: net.house}
            break
    else:
        chips = next(chips for chips in net.types if unfillable(net, rooms, chips))
        grounds = dict.fromkeys(chips, next(bits(unfillable(net, rooms, chips))))
    used = []
    for arc, before, allowed in reversed(trail):
        covered = grounds.get(arc.target, 0) & ~allowed
        if covered & before:
            used.append(arc)
            grounds[arc.target] &= allowed
            grounds[arc.source] = grounds.get(arc.source, 0) | arc.back[covered]
    return tuple(reversed(used)), grounds


def _groups_and_two_clues(net: Network, rooms: Rooms) -> Iterator[Finding]:
    yield from groups(net, rooms)
    yield from trials(net, rooms, clues=2)


SHORT_MOVES: dict[int, tuple[Technique, ...]] = {
    1: (),
    2: (_groups_and_two_clues,),
    3: (_groups_and_two_clues, partial(trials, clues=3)),
}
"""For each level, the techniques whose moves can be told in three sentences, easiest first."""


def long_trials(clues: int) -> Technique:
    return partial(trials, clues=clues, short=False)


def deduce(net: Network, rooms: Rooms, techniques: Sequence[Technique]) -> bool:
    """Strike, in place, all that level 1 and these techniques can. True if that solves it."""
    propagate(net, rooms)
    while not net.is_solved(rooms):
        finding = next((f for technique in techniques for f in technique(net, rooms)), None)
        if finding is None:
            return False
        play(net, finding.move, rooms)
        propagate(net, rooms)
    return True
