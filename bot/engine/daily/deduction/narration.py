"""Moves as sentences that a player can check against the board."""

from dataclasses import dataclass

from bot.engine.daily.deduction.inferences import (
    Claim,
    Crowd,
    Exhaustion,
    Inference,
    Trial,
    clues_of,
    level_of,
    play,
)
from bot.engine.daily.deduction.network import Arc, Network, Rooms, bits, indices, is_single
from bot.engine.daily.deduction.phrases import FEW, Phrases, joined, listed, sentence
from bot.engine.daily.deduction.supposition import tell_trial
from bot.engine.daily.puzzle import ClueKind, Puzzle

_SAME_LINE = {ClueKind.LEFT_OF: ", in the same row", ClueKind.ABOVE: ", in the same column"}


@dataclass(frozen=True)
class Step:
    clues: tuple[int, ...]
    """The clues that it cites, counted from 1."""
    strikes: tuple[tuple[str, str], ...]
    """Each (chip, room) that it rules out."""
    text: str
    """A trial has a line for each room tried."""
    level: int = 1


class Narrator:
    """Tells moves one after another, keeping track of what the reader knows by then."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.net = Network.of(puzzle)
        self.rooms = self.net.blank()
        self.locked: set[int] = set()
        self._say = Phrases(puzzle, self.net, self.rooms, self.locked)

    def lock(self, chip: int, room: int) -> None:
        self.rooms[chip] = room
        self.locked.add(chip)
        play(self.net, Crowd((chip,), room), self.rooms)

    def explain(self, move: Inference) -> Step:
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
        self.rooms[:] = after
        return step

    def tease(self, move: Inference | None, chip: int) -> str:
        """The move that will place `chip`, told without the room."""
        name = self._say.thing(chip)
        match move:
            case None:
                return f"Only one room is left for {name}. Which?"
            case Arc():
                facts = [self._citation(move)]
                if premise := self._premise(move):
                    facts.append(sentence(premise))
                else:
                    facts += self._blockages(move)
                if self.rooms[chip] != self._free(chip) and self.rooms[chip].bit_count() <= FEW:
                    facts.append(sentence(f"{name} is in {self._say.rooms(self.rooms[chip])}"))
            case Claim(chips=(_,)):
                kind = self._say.type_of(chip)
                facts = [f"One room is now closed to every {kind} but {name}."]
            case Claim() | Crowd():
                facts = [self._group(move)]
            case Trial() | Exhaustion():
                return "\n".join([*self._suppositions(move), f"So where must {name} be?"])
        return " ".join([*facts, f"So where must {name} be?"])

    def last_room(self, chip: int) -> Step:
        """For a chip that other placements have left a single room."""
        say, room = self._say, self._say.rooms(self.rooms[chip])
        if self.rooms[chip] == self._free(chip):
            text = f"Only {room} still lacks its {say.type_of(chip)}: {say.thing(chip)} goes there."
        else:
            lost = say.rooms(self._free(chip) & ~self.rooms[chip], "and")
            text = (
                f"Of the rooms free for {say.thing(chip)}, earlier steps rule out {lost}. "
                f"That leaves {room}."
            )
        return Step((), (), text)

    def _text(self, move: Inference, after: Rooms) -> str:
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
                return "\n".join([*self._suppositions(move), self._upshot(move, after[move.chip])])

    def _free(self, chip: int) -> int:
        """The rooms whose slot for this type of chip is not locked."""
        taken = sum(self.rooms[rival] for rival in self.net.type_of(chip) if rival in self.locked)
        return self.net.house & ~taken

    def _whereabouts(self, chip: int) -> str:
        say, name, mask = self._say, self._say.thing(chip), self.rooms[chip]
        if chip in self.locked:
            return f"{name} is locked in {say.rooms(mask)}"
        if mask == self._free(chip) and not is_single(mask):
            return f"the only rooms free for {name} are {say.rooms(mask, 'and')}"
        return f"{name} is in {say.rooms(mask)}"

    def _citation(self, arc: Arc) -> str:
        say, target = self._say, self._say.thing(arc.target)
        if arc.clue is None:
            return sentence(f"{say.things((arc.target, arc.source))} can't share a room")
        kind = self.net.links[arc.clue].kind
        verb = "keeps" if kind is ClueKind.APART else "puts"
        return f"{say.clue(arc)} {verb} {target} {say.relation(arc)}{_SAME_LINE.get(kind, '')}."

    def _unpartnered(self, arc: Arc) -> int:
        """The rooms struck for want of a place for the other party, not by the house's shape."""
        if arc.source not in self.net.chips:
            return 0
        possible = self.rooms[arc.target] & arc.reach[self.net.house]
        return possible & ~arc.reach[self.rooms[arc.source]]

    def _premise(self, arc: Arc) -> str | None:
        """Where the clue's other party may be, if that matters and is short to say."""
        asked = arc.back[self._unpartnered(arc)]
        longest = max(FEW, self._say.length(asked, self.net.house) - 1)
        if asked and self.rooms[arc.source].bit_count() <= longest:
            return self._whereabouts(arc.source)
        return None

    def _blockages(self, arc: Arc) -> list[str]:
        """Where the other party would have to be, and why not: a sentence for each line or room."""
        say, struck = self._say, self._unpartnered(arc)
        if not struck or arc.clue is None:
            return []
        kind = self.net.links[arc.clue].kind
        if kind is ClueKind.TOGETHER:
            reasons = joined(say.obstacles(arc.source, struck))
            both = f"neither {say.thing(arc.source)} nor {say.thing(arc.target)}"
            return [sentence(f"{reasons}, so {both} can be there")]
        groups = list(bits(struck))
        if kind in _SAME_LINE:
            lines = (room | arc.reach[room] | arc.back[room] for room in bits(struck))
            groups = list(dict.fromkeys(line & struck for line in lines))
        return [
            sentence(
                f"{say.thing(arc.target)} can't be in {say.rooms(group)}: "
                f"that needs {say.thing(arc.source)} {say.bearing(arc)}, "
                f"but {joined(say.obstacles(arc.source, arc.back[group]))}"
            )
            for group in groups
        ]

    def _follow(self, arc: Arc, left: int) -> str:
        source, partnered = self.rooms[arc.source], bool(self._unpartnered(arc))
        names_room = arc.source not in self.net.chips
        reach = arc.reach[source if partnered or names_room else self.net.house]
        if names_room and reach in (source, self.net.house ^ source):
            # "In the Parlor" and "outside the Parlor" need no spelling out.
            rest = "" if reach == source else self._outlook(arc.target, left)
        elif reach.bit_count() <= FEW + 1 and (source.bit_count() <= FEW or not partnered):
            rest = self._ruling_in(arc, reach, left)
        else:
            rest = self._ruling_out(arc, reach) + self._outlook(arc.target, left)
        return self._citation(arc) + rest

    def _ruling_in(self, arc: Arc, reach: int, left: int) -> str:
        say, premise = self._say, self._premise(arc)
        result = f"{say.thing(arc.target)} is in {say.rooms(reach)}"
        words = " " + sentence(f"{premise}, so {result}" if premise else f"So {result}")
        if left == reach:
            return words
        lost = joined(say.obstacles(arc.target, reach & ~left))
        return f"{words} " + sentence(f"{lost}, which leaves {say.rooms(left)}")

    def _ruling_out(self, arc: Arc, reach: int) -> str:
        """First what the shape of the house rules out, then what the other party's rooms do."""
        say, house, name = self._say, self.net.house, self._say.thing(arc.target)
        struck = self._unpartnered(arc)
        possible = arc.reach[house] if struck else reach
        words = ""
        if self.rooms[arc.target] & ~possible:
            words = f" So {name} can't be in {say.area(house & ~possible, house)}."
        if premise := self._premise(arc):
            result = f"{name} can't be in {say.area(struck, house)}{' either' if words else ''}"
            return f"{words} " + sentence(f"{premise}, so {result}")
        return " ".join([words, *self._blockages(arc)])

    def _outlook(self, chip: int, left: int) -> str:
        """After rooms were ruled out: those that remain, once they are few."""
        say, before = self._say, self.rooms[chip]
        if left.bit_count() > FEW:
            return ""
        if before == self.net.house:
            return f" That leaves {say.rooms(left)}."
        if before == self._free(chip):
            return f" Of the free rooms, that leaves {say.rooms(left)}."
        return f" With the earlier steps, that leaves {say.rooms(left)}."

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
        ruled_out = say.absentees(move.chips)
        if len(move.chips) == 1:
            return sentence(f"{rooms} needs a {kind}: {ruled_out}. So it holds {names}")
        return sentence(
            f"{rooms} each need a {kind}: {ruled_out}. So {names} fill those rooms "
            "and can be nowhere else"
        )

    def _suppositions(self, move: Trial | Exhaustion) -> list[str]:
        """The chip's options, if the move leaves few, then a paragraph for each room tried."""
        say, before, after = self._say, self.rooms[move.chip], self.rooms.copy()
        play(self.net, move, after)
        left = after[move.chip]
        lines = [sentence(self._whereabouts(move.chip))] if left.bit_count() <= FEW else []
        if isinstance(move, Trial):
            tried = bits(before & ~left)
            return lines + [tell_trial(self.net, say, move.chip, room, move.arcs) for room in tried]
        demands = [*(f"Clue {clue + 1}" for clue in move.clues), "the rule of one chip to a slot"]
        return [
            *lines,
            f"Suppose {say.thing(move.chip)} were in {say.rooms(move.room)}. Then no way of "
            f"putting the others in the rooms left to them meets {listed(demands, 'and')}.",
        ]

    def _upshot(self, move: Trial | Exhaustion, left: int) -> str:
        say = self._say
        words = f"So {say.thing(move.chip)} isn't in {say.rooms(self.rooms[move.chip] & ~left)}"
        if left.bit_count() <= FEW:
            words += f", which leaves {say.rooms(left)}"
        return f"{words}."
