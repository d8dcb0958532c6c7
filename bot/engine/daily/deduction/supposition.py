"""A trial in words: "If Crowley were in the Parlor, … But …"."""

from collections import Counter
from collections.abc import Callable

from bot.engine.daily.deduction.moves import supposing, unfillable
from bot.engine.daily.deduction.network import Arc, Network, Rooms, bits, is_single
from bot.engine.daily.deduction.phrases import FEW, Phrases, listed

_MOST_ANNOTATED = 4


class Supposition:
    def __init__(
        self, net: Network, say: Phrases, known: Rooms, free: Callable[[int], int]
    ) -> None:
        self._net, self._say, self._known, self._free = net, say, known, free

    def tell(self, chip: int, room: int, chain: tuple[Arc, ...]) -> str:
        say = self._say
        rooms = supposing(self._known, chip, room)
        holders: dict[tuple[int, int], int] = {}
        chain, clauses = _losses_last(chain), []
        for index, arc in enumerate(chain):
            before = rooms[arc.target]
            rooms[arc.target] &= arc.reach[rooms[arc.source]]
            if arc.clue is None:
                holders[arc.target, rooms[arc.source]] = arc.source
            if not rooms[arc.target]:
                ending = self._dead_end(arc, before, rooms, holders)
                break
            if arc.clue is not None:
                clauses.append(self._follows(arc, before, rooms, holders))
            elif not _is_told_later(arc, chain[index + 1 :], rooms):
                clauses.append(self._displaced(arc, before, rooms))
        else:
            ending = self._empty_slot(rooms)
        opening = f"{say.thing(chip)} were in {say.rooms(room)}"
        if not clauses:
            return f"Suppose {opening}. But {ending}."
        return f"If {opening}, {'; then '.join(clauses)}. But {ending}."

    def _follows(
        self, arc: Arc, before: int, rooms: Rooms, holders: dict[tuple[int, int], int]
    ) -> str:
        say, left = self._say, rooms[arc.target]
        name, clue = say.thing(arc.target), say.clue(arc)
        reach = arc.reach[rooms[arc.source]]
        if left.bit_count() > FEW or reach.bit_count() > _MOST_ANNOTATED:
            closed = say.area(before & ~left, self._net.house)
            words = f"{clue} ({name} {say.relation(arc)}) would keep {name} out of {closed}"
            if left.bit_count() > 2:
                return words
            words += f", leaving {say.rooms(left)}"
            reach &= self._known[arc.target]
        else:
            words = f"{clue} would put {name} {say.relation(arc)}, in {say.rooms(left)}"
        if reach == left:
            return words
        lost: Counter[str] = Counter()
        for room in bits(reach & ~left):
            lost[self._why_not(arc.target, room, holders)] |= room
        reasons = (
            f"{say.rooms(mask, 'and')} {'is' if is_single(mask) else 'are'} {why}"
            for why, mask in lost.items()
        )
        return f"{words} ({listed(reasons, 'and')})"

    def _displaced(self, arc: Arc, before: int, rooms: Rooms) -> str:
        say, left = self._say, rooms[arc.target]
        name, lost = say.thing(arc.target), say.rooms(before & ~left)
        if left.bit_count() > FEW:
            return f"{name} would lose {lost}"
        return f"{name} would lose {lost} and have only {say.rooms(left)}"

    def _dead_end(
        self, arc: Arc, before: int, rooms: Rooms, holders: dict[tuple[int, int], int]
    ) -> str:
        say = self._say
        if arc.clue is None:
            return f"{say.things((arc.source, arc.target))} can't both be in {say.rooms(before)}"
        anchor = rooms[arc.source]
        if before.bit_count() < anchor.bit_count():
            # A clue is easiest to check from whichever party is more pinned down.
            arc, anchor = Arc(arc.clue, arc.target, arc.source, arc.back, arc.reach), before
        demand = f"{say.clue(arc)} needs {say.thing(arc.target)} {say.relation(arc)}"
        reach = arc.reach[anchor]
        if not reach:
            return f"{demand}, and the house has no such room"
        if reach.bit_count() > _MOST_ANNOTATED and reach & self._free(arc.target):
            reach &= self._free(arc.target)
        options = (
            f"{say.rooms(room)} ({self._why_not(arc.target, room, holders)})"
            for room in bits(reach)
        )
        return f"{demand}, which means {listed(options, 'or')}"

    def _empty_slot(self, rooms: Rooms) -> str:
        net = self._net
        chips = next(chips for chips in net.types if unfillable(net, rooms, chips))
        room = next(bits(unfillable(net, rooms, chips)))
        able = [chip for chip in chips if self._known[chip] & room]
        return (
            f"that leaves no {self._say.type_of(chips[0])} for {self._say.rooms(room)}, "
            f"where only {self._say.things(able, 'or')} could go"
        )

    def _why_not(self, chip: int, room: int, holders: dict[tuple[int, int], int]) -> str:
        if not room & self._free(chip):
            return "taken"
        if (chip, room) in holders:
            return f"needed for {self._say.thing(holders[chip, room])}"
        return "just ruled out" if room & self._known[chip] else "already ruled out"


def _losses_last(chain: tuple[Arc, ...]) -> tuple[Arc, ...]:
    """Put off "X would lose that room" until just before X matters again."""
    order: list[Arc] = []
    waiting: list[Arc] = []
    for arc in chain:
        due = [loss for loss in waiting if loss.target in (arc.source, arc.target)]
        waiting = [loss for loss in waiting if loss not in due]
        order += due
        (waiting if arc.clue is None else order).append(arc)
    return (*order, *waiting)


def _is_told_later(loss: Arc, rest: tuple[Arc, ...], rooms: Rooms) -> bool:
    """Losing one room of many is best mentioned where a clue next asks for that room."""
    uses = [arc for arc in rest if loss.target in (arc.source, arc.target)]
    return (
        rooms[loss.target].bit_count() > 1
        and any(arc.clue is not None for arc in uses)
        and next(arc for arc in uses if arc.clue is not None).target == loss.target
    )
