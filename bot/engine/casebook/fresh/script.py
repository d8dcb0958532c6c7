"""The public lines of a case as they are dealt: who says what in which round, and what it shows."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.engine.casebook.case import Claim, Clue, Statement
from bot.engine.casebook.fresh.evening import Evening
from bot.engine.casebook.fresh.facts import Fact
from bot.engine.casebook.fresh.troupe import Dressing, Manner, Occasion, Room, Setting, Troupe
from bot.engine.casebook.fresh.wording import Rota, fill, listed, spoken_time
from bot.engine.daily.generation.rng import Rng

EVERYONE = "KDABC"


@dataclass(frozen=True)
class DealtLine:
    part: str
    round: int
    statement: Statement


@dataclass
class Script:
    rng: Rng
    troupe: Troupe
    setting: Setting
    occasion: Occasion
    dressing: Dressing
    evening: Evening
    phrases: Rota
    voices: Rota
    lines: list[DealtLine] = field(default_factory=list)
    clues: list[Clue] = field(default_factory=list)
    told: list[tuple[int, Fact]] = field(default_factory=list)
    """For the certifier."""
    facts: dict[str, str] = field(default_factory=dict)
    """For the fair-play check: by id, the words that establish each."""
    signs: set[str] = field(default_factory=set)
    """Which of `habit` and `drink` the portraits must give."""
    _manners: Counter[tuple[str, str]] = field(default_factory=Counter)

    def id(self, part: str) -> str:
        return self.evening.parts[part].id

    def name(self, part: str) -> str:
        return self.evening.parts[part].short

    def names(self, parts: Iterable[str]) -> str:
        """In alphabetical order, which says nothing of the parts that they play."""
        return listed(sorted(map(self.name, parts)))

    def clock(self, hour: int, minute: int = 0) -> str:
        return f"{(self.setting.starts + hour) % 24:02}:{minute:02}"

    def time(self, hour: int) -> str:
        return spoken_time(self.setting.starts + hour)

    def at(self, hour: int, room: Room | None = None) -> dict[str, str]:
        """The slots for an hour, and for a room."""
        event = self.setting.events[hour]
        slots = {"time": self.time(hour), "until": self.time(hour + 1)}
        slots |= {"event": event, "when": f"during {event}"}
        return slots | ({"room": f"the {room.name}"} if room else {})

    def claim(self, part: str, room: Room, hour: int) -> Claim:
        return Claim(
            who=self.id(part),
            place=room.id,
            at=self.clock(hour),
            until=self.clock(hour, 59),
            untrue=None if self.evening.places.get((part, hour)) is room else "lie",
        )

    def fill(self, template: str, /, **slots: str) -> str:
        he, him, his = self.occasion.pronouns
        common = {
            "victim": self.occasion.short,
            "he": he,
            "him": him,
            "his": his,
            "scene": f"the {self.occasion.scene}",
            "weapon": self.occasion.weapon,
            "servant": self.setting.servant,
            "store": f"the {self.evening.store.name}",
        }
        return fill(template, common | slots)

    def phrase(self, key: str, /, **slots: str) -> str:
        """In the plot's own words if it has any, or else in the common phrasing."""
        template = self.dressing.words.get(key) or self.phrases.next(key, self.troupe.phrasing[key])
        return self.fill(template, **slots)

    def voiced(self, part: str, manner: Manner, /, **slots: str) -> str:
        member = self.evening.parts[part]
        self._manners[part, manner] += 1
        return self.fill(self.voices.next(f"{member.id}/{manner}", member.says[manner]), **slots)

    def speaker(
        self, number: int, manner: Manner, *, among: Iterable[str] = EVERYONE, but: str = ""
    ) -> str:
        """Whoever has said this kind of thing least, and then has least to say in this round."""
        return min(
            self.rng.shuffled(part for part in among if part != but),
            key=lambda part: (self._manners[part, manner], len(self.hand(part, number))),
        )

    def quietest(self, numbers: Iterable[int]) -> int:
        """The round with the fewest lines so far."""
        return min(numbers, key=lambda number: sum(line.round == number for line in self.lines))

    def hand(self, part: str, number: int) -> list[Statement]:
        return [line.statement for line in self.lines if (line.part, line.round) == (part, number)]

    def say(
        self,
        part: str,
        number: int,
        gist: str,
        text: str,
        *facts: Fact,
        claims: tuple[Claim, ...] = (),
        leads: tuple[str, ...] = (),
        clue: str | None = None,
    ) -> str:
        """Returns the id by which the proof can cite the line."""
        name = self.establish(number, f"{self.name(part)}: {gist}", *facts)
        statement = Statement(
            gist=gist, text=text, facts=(name,), claims=claims, leads=leads, clue=clue
        )
        self.lines.append(DealtLine(part, number, statement))
        return name

    def tell(
        self, number: int, key: str, /, *facts: Fact, among: str = EVERYONE, **slots: str
    ) -> str:
        """Someone reports a thing that they have noticed about the house or the victim."""
        part = self.speaker(number, "tell", among=among)
        text = self.voiced(part, "tell", fact=self.phrase(key, **slots))
        return self.say(part, number, self.phrase(f"{key} gist", **slots), text, *facts)

    def show(self, number: int, key: str, /, *facts: Fact, **slots: str) -> str:
        """Someone brings out a Clue. The phrasing has it as `gist | title | text`."""
        gist, title, text = (piece.strip() for piece in self.phrase(key, **slots).split("|"))
        clue, name = f"clue-{len(self.clues) + 1}", self.establish(number, title, *facts)
        self.clues.append(Clue(id=clue, title=title, text=text, facts=(name,)))
        part = self.speaker(number, "find")
        you = self.name(self.rng.pick(EVERYONE.replace(part, "")))
        self.say(part, number, gist, self.voiced(part, "find", you=you), clue=clue)
        return name

    def establish(self, number: int, words: str, *facts: Fact) -> str:
        name = f"fact-{len(self.facts) + 1}"
        self.facts[name] = words
        self.told += ((number, fact) for fact in facts)
        return name
