"""The kinds of step. A move checks its own grounds, so it is sound on any board."""

from dataclasses import dataclass
from functools import reduce
from operator import or_

from bot.engine.daily.deduction.network import Arc, Network, Rooms, bits
from bot.engine.daily.deduction.search import Search


@dataclass(frozen=True)
class Claim:
    """Only these chips can be in as many `rooms`, so they are nowhere else."""

    chips: tuple[int, ...]
    rooms: int


@dataclass(frozen=True)
class Crowd:
    """These chips have only as many `rooms` between them, so no rival is there."""

    chips: tuple[int, ...]
    rooms: int


@dataclass(frozen=True)
class Trial:
    """With the chip in any of `rooms`, following `arcs` ends in a contradiction."""

    chip: int
    rooms: int
    arcs: tuple[Arc, ...]


@dataclass(frozen=True)
class Exhaustion:
    """With the chip in `room`, no layout fits these clues, though no short chain shows why."""

    chip: int
    room: int
    clues: tuple[int, ...]


Inference = Arc | Claim | Crowd | Trial | Exhaustion


def play(net: Network, move: Inference, rooms: Rooms) -> None:
    """Make the move's strikes, in place."""
    match move:
        case Arc():
            rooms[move.target] &= move.reach[rooms[move.source]]
        case Claim():
            if not any(rooms[rival] & move.rooms for rival in rivals_of(net, move.chips)):
                for chip in move.chips:
                    rooms[chip] &= move.rooms
        case Crowd():
            if not any(rooms[chip] & ~move.rooms for chip in move.chips):
                for rival in rivals_of(net, move.chips):
                    rooms[rival] &= ~move.rooms
        case Trial():
            for room in bits(move.rooms & rooms[move.chip]):
                if collapses(net, supposing(rooms, move.chip, room), move.arcs):
                    rooms[move.chip] &= ~room
        case Exhaustion():
            cited = net.with_links(net.links[clue] for clue in move.clues)
            if Search().layout(cited, supposing(rooms, move.chip, move.room)) is None:
                rooms[move.chip] &= ~move.room


def clues_of(move: Inference) -> tuple[int, ...]:
    match move:
        case Arc():
            return () if move.clue is None else (move.clue,)
        case Trial():
            return tuple(dict.fromkeys(arc.clue for arc in move.arcs if arc.clue is not None))
        case Exhaustion():
            return move.clues
        case Claim() | Crowd():
            return ()


def chips_in(net: Network, move: Inference) -> set[int]:
    """Every chip whose rooms the move may look at."""
    match move:
        case Arc():
            return {move.source, move.target}
        case Claim() | Crowd():
            return set(net.type_of(move.chips[0]))
        case Trial() | Exhaustion():
            return set(net.chips)


def level_of(move: Inference) -> int:
    if isinstance(move, Arc) or (isinstance(move, Claim | Crowd) and len(move.chips) == 1):
        return 1
    return max(2, len(clues_of(move)))


def length_of(move: Inference) -> int:
    """How much a reader has to take in, where following one clue counts 1."""
    if isinstance(move, Trial):
        return len(move.arcs) + move.rooms.bit_count()
    return level_of(move)


def rivals_of(net: Network, chips: tuple[int, ...]) -> list[int]:
    return [rival for rival in net.type_of(chips[0]) if rival not in chips]


def supposing(rooms: Rooms, chip: int, room: int) -> Rooms:
    supposed = rooms.copy()
    supposed[chip] = room
    return supposed


def collapses(net: Network, rooms: Rooms, arcs: tuple[Arc, ...]) -> bool:
    """Follow the arcs, in place. True if that leaves a chip no room, or a slot no chip."""
    for arc in arcs:
        rooms[arc.target] &= arc.reach[rooms[arc.source]]
        if not rooms[arc.target]:
            return True
    return any(unfillable(net, rooms, chips) for chips in net.types)


def unfillable(net: Network, rooms: Rooms, chips: range) -> int:
    """The rooms that none of these chips can be in."""
    return net.house & ~reduce(or_, rooms[chips.start : chips.stop])
