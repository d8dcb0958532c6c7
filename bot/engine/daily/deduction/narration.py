"""Moves as sentences that a player can check against the board."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.engine.daily.deduction.moves import (
    Claim,
    Crowd,
    Exhaustion,
    Move,
    Trial,
    clues_of,
    level_of,
    play,
    rivals_of,
    supposing,
    unfillable,
)
from bot.engine.daily.deduction.network import Arc, Network, Rooms, bits, indices, is_single
from bot.engine.daily.deduction.phrases import FEW, Phrases, listed, sentence
from bot.engine.daily.deduction.techniques import trace_back
from bot.engine.daily.puzzle import ClueKind, Puzzle

_SAME_LINE = {ClueKind.LEFT_OF: ", in the same row", ClueKind.ABOVE: ", in the same column"}


@dataclass(frozen=True)
class Step:
    clues: tuple[int, ...]
    """The clues that it cites, counted from 1."""
    strikes: tuple[tuple[str, str], ...]
    """Each (chip, room) that it rules out."""
    text: str
    level: int = 1


class Narrator:
    """Tells moves one after another, keeping track of what the reader knows by then."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.net = Network.of(puzzle)
        self.rooms = self.net.blank()
        self.locked: set[int] = set()
        self._say = Phrases(puzzle, self.net)

    def lock(self, chip: int, room: int) -> None:
        self.rooms[chip] = room
        self.locked.add(chip)
        play(self.net, Crowd((chip,), room), self.rooms)

    def tell(self, move: Move) -> Step:
        after = self.rooms.copy()
        play(self.net, move, after)
        step = Step(
            clues=tuple(clue + 1 for clue in clues_of(move)),
            strikes=tuple(
                (self.puzzle.chips[chip], self.puzzle.rooms[room])
                for chip in self.net.chips
                for room in indices(self.rooms[chip] & ~after[chip])
            ),
            text=self._text(move, after),
            level=level_of(move),
        )
        self.rooms = after
        return step

    def tease(self, move: Move | None, chip: int) -> str:
        """The move that will place `chip`, told without the room."""
        name = self._say.thing(chip)
        match move:
            case None:
                return f"Only one room is left for {name}. Which?"
            case Arc():
                facts = [self._citation(move), *map(sentence, self._premise(move))]
                if self.rooms[chip] != self._free(chip):
                    facts.append(sentence(self._whereabouts(chip)))
            case Claim(chips=(_,)):
                kind = self._say.type_of(chip)
                facts = [f"One room is now closed to every {kind} but {name}."]
            case Claim() | Crowd():
                facts = [self._group(move)]
            case Trial() | Exhaustion():
                facts = [self._supposition(move)]
        return " ".join([*facts, f"So where must {name} be?"])

    def last_room(self, chip: int) -> Step:
        """For a chip that other placements have left a single room."""
        say, room = self._say, self._say.rooms(self.rooms[chip])
        if self.rooms[chip] == self._free(chip):
            text = f"Only {room} still lacks its {say.type_of(chip)}: {say.thing(chip)} goes there."
        else:
            text = f"Every other room is taken or ruled out for {say.thing(chip)}, leaving {room}."
        return Step((), (), text)

    def _text(self, move: Move, after: Rooms) -> str:
        say = self._say
        match move:
            case Arc():
                return self._follow(move, after[move.target])
            case Claim() | Crowd():
                placed = [
                    f"That leaves {say.rooms(after[chip])} for {say.thing(chip)}."
                    for chip in rivals_of(self.net, move.chips)
                    if is_single(after[chip]) and after[chip] != self.rooms[chip]
                ]
                return " ".join([self._group(move), *placed[:1]])
            case Trial() | Exhaustion():
                return f"{self._supposition(move)} {self._upshot(move, after[move.chip])}"

    def _free(self, chip: int) -> int:
        """The rooms whose slot for this type of chip is not locked."""
        taken = sum(self.rooms[rival] for rival in self.net.type_of(chip) if rival in self.locked)
        return self.net.house & ~taken

    def _whereabouts(self, chip: int) -> str:
        say, name = self._say, self._say.thing(chip)
        mask, free = self.rooms[chip], self._free(chip)
        if chip in self.locked:
            return f"{name} is locked in {say.rooms(mask)}"
        if mask == free:
            taken = self.net.house & ~free
            if taken.bit_count() < free.bit_count():
                return f"{name} can't be in {say.rooms(taken)} (taken)"
            return f"{name} has only {say.rooms(free, 'and')} free"
        return f"{name} {self._is_in(mask, free)}"

    def _is_in(self, mask: int, free: int) -> str:
        if mask.bit_count() <= FEW:
            return f"is in {self._say.rooms(mask)}"
        if self._say.is_easier_denied(mask, free):
            return f"can't be in {self._say.area(free & ~mask, free)}"
        return f"is in {self._say.area(mask, self.net.house)}"

    def _citation(self, arc: Arc) -> str:
        say, target = self._say, self._say.thing(arc.target)
        if arc.clue is None:
            return sentence(f"{say.things((arc.target, arc.source))} can't share a room")
        same_line = _SAME_LINE.get(self.net.links[arc.clue].kind, "")
        return f"Clue {arc.clue + 1} puts {target} {say.relation(arc)}{same_line}."

    def _premise(self, arc: Arc) -> list[str]:
        """What the step needs to know of the clue's other party, if anything."""
        if arc.source not in self.net.chips:
            return []
        anywhere, known = arc.reach[self.net.house], arc.reach[self.rooms[arc.source]]
        return [self._whereabouts(arc.source)] if self.rooms[arc.target] & anywhere & ~known else []

    def _follow(self, arc: Arc, left: int) -> str:
        say, name = self._say, self._say.thing(arc.target)
        before, free = self.rooms[arc.target], self._free(arc.target)
        premise = self._premise(arc)
        reach = arc.reach[self.rooms[arc.source]]
        if not premise and arc.source in self.net.chips:
            reach = arc.reach[self.net.house]
        if reach == self.rooms[arc.source] and arc.source not in self.net.chips:
            return self._citation(arc)

        rest = ""
        if left.bit_count() > FEW:
            result = f"{name} {self._is_in(reach & free, free)}"
            if left != reach & free:
                result = f"{name} can't be in {say.area(before & ~left, before)} either"
        elif left == reach:
            result = f"{name} is in {say.rooms(left)}"
        elif reach.bit_count() <= FEW:
            result = f"{name} is in {say.rooms(reach)}"
            rest = f" {self._discounting(reach & ~left, free)}, which leaves {say.rooms(left)}."
        elif left == reach & free:
            verb = "room that fits {} is" if is_single(left) else "rooms that fit {} are"
            result = f"the only free {verb.format(name)} {say.rooms(left, 'and')}"
        else:
            options = say.rooms(before, "and") if before.bit_count() <= FEW else "the rooms"
            verb = "fits" if is_single(left) else "fit"
            result = f"of {options} still open to {name}, only {say.rooms(left, 'and')} {verb}"
        because = sentence(f"{premise[0]}, so {result}") if premise else f"So {result}."
        return f"{self._citation(arc)} {because}{rest}"

    def _discounting(self, lost: int, free: int) -> str:
        reasons = [
            f"{self._say.rooms(mask, 'and')} {'is' if is_single(mask) else 'are'} {why}"
            for mask, why in ((lost & ~free, "taken"), (lost & free, "already ruled out"))
            if mask
        ]
        return sentence(" and ".join(reasons)).removesuffix(".")

    def _group(self, move: Claim | Crowd) -> str:
        say, first = self._say, move.chips[0]
        names, kind, rooms = (
            say.things(move.chips),
            say.type_of(first),
            say.rooms(move.rooms, "and"),
        )
        if isinstance(move, Crowd):
            if len(move.chips) == 1:
                return sentence(f"{names} is in {rooms}, so no other {kind} is")
            return sentence(
                f"{names} have only {rooms} between them. They fill those rooms, "
                f"so no other {kind} can be there"
            )
        others = [rival for rival in rivals_of(self.net, move.chips) if rival not in self.locked]
        ruled_out = f"{say.things(others)} {'is' if len(others) == 1 else 'are'} ruled out"
        if len(others) > FEW:
            ruled_out = "all the others are ruled out"
        if len(move.chips) == 1:
            return sentence(f"{rooms} needs a {kind}, and {ruled_out} there. So it holds {names}")
        return sentence(
            f"{rooms} each need a {kind}, and {ruled_out} there. So {names} fill those rooms "
            "and can be nowhere else"
        )

    def _struck(self, move: Trial | Exhaustion) -> Collection[int]:
        """The rooms that the move rules out, the one to use as the example first."""
        if isinstance(move, Exhaustion):
            return [move.room]
        after = self.rooms.copy()
        play(self.net, move, after)
        struck = bits(self.rooms[move.chip] & ~after[move.chip])
        return sorted(struck, key=lambda room: -len(self._chain(move, room)))

    def _chain(self, trial: Trial, room: int) -> tuple[Arc, ...]:
        return trace_back(self.net, supposing(self.rooms, trial.chip, room), trial.arcs)[0]

    def _supposition(self, move: Trial | Exhaustion) -> str:
        say, (room, *_) = self._say, self._struck(move)
        opening = f"Suppose {say.thing(move.chip)} were in {say.rooms(room)}."
        if isinstance(move, Exhaustion):
            demands = [f"Clue {clue + 1}" for clue in move.clues]
            return (
                f"{opening} Then no way of putting the others in the rooms left to them meets "
                f"{listed([*demands, 'the rule of one chip to a slot'], 'and')}."
            )
        rooms = supposing(self.rooms, move.chip, room)
        links = [self._consequence(arc, rooms) for arc in self._chain(move, room)]
        if all(rooms):
            chips = next(chips for chips in self.net.types if unfillable(self.net, rooms, chips))
            empty = next(bits(unfillable(self.net, rooms, chips)))
            links.append(f"no {say.type_of(chips[0])} would be left for {say.rooms(empty)}")
        *steps, dead_end = links
        return f"{opening} Then {'; '.join([*steps, f'and {dead_end}' if steps else dead_end])}."

    def _consequence(self, arc: Arc, rooms: Rooms) -> str:
        """One link of a supposition. It narrows `rooms` as it goes."""
        say, name = self._say, self._say.thing(arc.target)
        before, reach = rooms[arc.target], arc.reach[rooms[arc.source]]
        left = rooms[arc.target] = before & reach
        if arc.clue is None:
            held = say.rooms(rooms[arc.source])
            if not left:
                return f"{say.things((arc.source, arc.target))} can't both have {held}"
            if left.bit_count() > FEW:
                return f"{name} couldn't have {held}"
            return f"{name}, losing {held}, would have only {say.rooms(left)}"
        why = f"{say.relation(arc)} (Clue {arc.clue + 1})"
        if not left:
            if before.bit_count() <= FEW:
                return f"{name}, in {say.rooms(before)}, couldn't be {why}"
            return f"{name} would have no room left {why}"
        if left.bit_count() > FEW:
            return f"{name}, {why}, couldn't be in {say.area(before & ~left, before)}"
        if left == reach:
            return f"{name}, {why}, would be in {say.rooms(left)}"
        return f"{name}, {why}, would have only {say.rooms(left)} left"

    def _upshot(self, move: Trial | Exhaustion, left: int) -> str:
        say, (example, *others) = self._say, self._struck(move)
        words = f"So {say.thing(move.chip)} isn't in {say.rooms(example)}"
        if others:
            words += f" or, by the same reasoning, {say.rooms(sum(others))}"
        if left.bit_count() <= FEW:
            words += f", which leaves {say.rooms(left)}"
        return f"{words}."
