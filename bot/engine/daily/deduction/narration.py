"""Moves as sentences that a player can check against the board."""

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
)
from bot.engine.daily.deduction.network import Arc, Network, Rooms, bits, indices, is_single
from bot.engine.daily.deduction.phrases import FEW, Phrases, listed, sentence
from bot.engine.daily.deduction.supposition import Supposition
from bot.engine.daily.deduction.techniques import trace_back
from bot.engine.daily.puzzle import ClueKind, Puzzle

_MOST_NAMED = 6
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
                facts = [self._citation(move)]
                if premise := self._premise(move):
                    facts.append(sentence(premise))
                if self.rooms[chip] != self._free(chip) and self.rooms[chip].bit_count() <= FEW:
                    facts.append(sentence(f"{name} is in {self._say.rooms(self.rooms[chip])}"))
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
                    f"{say.rooms(after[chip])} for {say.thing(chip)}"
                    for chip in self.net.type_of(move.chips[0])
                    if is_single(after[chip]) and after[chip] != self.rooms[chip]
                    if move.chips != (chip,)
                ]
                outlook = f" That leaves {listed(placed, 'and')}." if placed else ""
                return self._group(move) + outlook
            case Trial() | Exhaustion():
                return f"{self._supposition(move)} {self._upshot(move, after[move.chip])}"

    def _free(self, chip: int) -> int:
        """The rooms whose slot for this type of chip is not locked."""
        taken = sum(self.rooms[rival] for rival in self.net.type_of(chip) if rival in self.locked)
        return self.net.house & ~taken

    def _whereabouts(self, chip: int, asked: int) -> str:
        """Where a chip may be; or, if that is long to say, that it isn't in the `asked` rooms."""
        say, name = self._say, self._say.thing(chip)
        mask, free = self.rooms[chip], self._free(chip)
        if chip in self.locked:
            return f"{name} is locked in {say.rooms(mask)}"
        if mask.bit_count() <= max(FEW, say.length(asked, self.net.house) - 1):
            if mask == free:
                return f"the only rooms free for {name} are {say.rooms(mask, 'and')}"
            return f"{name} is in {say.rooms(mask)}"
        if not asked & free:
            return f"{name} can't be in {say.rooms(asked)} (taken)"
        why = " (taken or ruled out)" if asked & ~free else ""
        return f"{name} can't be in {say.area(asked, self.net.house)}{why}"

    def _citation(self, arc: Arc) -> str:
        say, target = self._say, self._say.thing(arc.target)
        if arc.clue is None:
            return sentence(f"{say.things((arc.target, arc.source))} can't share a room")
        kind = self.net.links[arc.clue].kind
        verb = "keeps" if kind is ClueKind.APART else "puts"
        return f"{say.clue(arc)} {verb} {target} {say.relation(arc)}{_SAME_LINE.get(kind, '')}."

    def _premise(self, arc: Arc) -> str | None:
        """What the step needs to know of the clue's other party, if anything."""
        struck = self.rooms[arc.target] & ~arc.reach[self.rooms[arc.source]]
        if arc.source not in self.net.chips or not arc.back[struck]:
            return None
        return self._whereabouts(arc.source, asked=arc.back[struck])

    def _follow(self, arc: Arc, left: int) -> str:
        source, premise = self.rooms[arc.source], self._premise(arc)
        names_room = arc.source not in self.net.chips
        reach = arc.reach[source if premise or names_room else self.net.house]
        if names_room and reach in (source, self.net.house ^ source):
            # "In the Parlor" and "outside the Parlor" need no spelling out.
            rest = "" if reach == source else self._outlook(arc.target, left)
        elif reach.bit_count() <= FEW + 1 and (source.bit_count() <= FEW or not premise):
            rest = self._ruling_in(arc.target, premise, reach, left)
        else:
            rest = self._ruling_out(arc, premise, reach) + self._outlook(arc.target, left)
        return self._citation(arc) + rest

    def _ruling_in(self, chip: int, premise: str | None, reach: int, left: int) -> str:
        say = self._say
        result = f"{say.thing(chip)} is in {say.rooms(reach)}"
        words = " " + sentence(f"{premise}, so {result}" if premise else f"So {result}")
        if left == reach:
            return words
        lost = self._discounting(reach & ~left, self._free(chip))
        return f"{words} {lost}, which leaves {say.rooms(left)}."

    def _ruling_out(self, arc: Arc, premise: str | None, reach: int) -> str:
        """First what the shape of the house rules out, then what the other party's rooms do."""
        say, house, name = self._say, self.net.house, self._say.thing(arc.target)
        before = self.rooms[arc.target]
        possible = arc.reach[house] if premise else reach
        words = ""
        if before & ~possible:
            words = f" So {name} can't be in {say.area(house & ~possible, house)}."
        if premise:
            struck = say.area(before & possible & ~reach, house)
            result = f"{name} can't be in {struck}{' either' if words else ''}"
            words += " " + sentence(f"{premise}, so {result}")
        return words

    def _outlook(self, chip: int, left: int) -> str:
        """After rooms were ruled out: those that remain, once they are few."""
        say, before = self._say, self.rooms[chip]
        if left.bit_count() > FEW + 1:
            return ""
        if before == self.net.house:
            return f" That leaves {say.rooms(left)}."
        if before == self._free(chip):
            return f" Of the free rooms, that leaves {say.rooms(left)}."
        return f" With the earlier steps, that leaves {say.rooms(left)}."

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
        ruled_out = f"earlier steps rule out {say.things(others)}"
        if len(others) > _MOST_NAMED:
            ruled_out = "earlier steps rule out all the others"
        elif len(others) + len(move.chips) < self.net.size:
            ruled_out = f"{ruled_out}, and the rest are locked elsewhere"
        if len(move.chips) == 1:
            return sentence(f"{rooms} needs a {kind}: {ruled_out}. So it holds {names}")
        return sentence(
            f"{rooms} each need a {kind}: {ruled_out}. So {names} fill those rooms "
            "and can be nowhere else"
        )

    def _struck(self, move: Trial | Exhaustion) -> list[int]:
        """The rooms that the move rules out. The first serves as the example."""
        after = self.rooms.copy()
        play(self.net, move, after)
        return list(bits(self.rooms[move.chip] & ~after[move.chip]))

    def _supposition(self, move: Trial | Exhaustion) -> str:
        say, room = self._say, self._struck(move)[0]
        if isinstance(move, Trial):
            chain, _ = trace_back(self.net, supposing(self.rooms, move.chip, room), move.arcs)
            return Supposition(self.net, say, self.rooms, self._free).tell(move.chip, room, chain)
        demands = [*(f"Clue {clue + 1}" for clue in move.clues), "the rule of one chip to a slot"]
        return (
            f"Suppose {say.thing(move.chip)} were in {say.rooms(room)}. Then no way of putting "
            f"the others in the rooms left to them meets {listed(demands, 'and')}."
        )

    def _upshot(self, move: Trial | Exhaustion, left: int) -> str:
        say, (example, *others) = self._say, self._struck(move)
        words = f"So {say.thing(move.chip)} isn't in {say.rooms(example)}"
        if others:
            verb = "fails" if len(others) == 1 else "fail"
            words += f", and {say.rooms(sum(others), 'and')} {verb} the same way"
        if left.bit_count() <= FEW:
            words += f", which leaves {say.rooms(left)}"
        return f"{words}."
