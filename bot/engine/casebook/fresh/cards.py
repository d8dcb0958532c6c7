"""Lays a dealt plot out as the cards of an ordinary case."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from bot.engine.casebook.case import (
    FORMAT,
    VICTIM,
    Answers,
    Card,
    Case,
    Claim,
    Clue,
    Conclusion,
    Confrontation,
    Detective,
    DetectiveCard,
    Introduction,
    Lead,
    Revelation,
    RoundCard,
    Secret,
    Statement,
    Stay,
    Suspect,
    Topic,
    Truth,
    Untruth,
)
from bot.engine.casebook.fresh.facts import PublicFacts, Told
from bot.engine.casebook.fresh.plot import Line, Plot
from bot.engine.casebook.fresh.troupe import Inspector, Member

MINUTES = 35
DIFFICULTY: Final = "medium"

_RULE = "*One of the five did it, alone. The same actors play other parts on other nights.*"
_BRIEFING = (
    "Several of them will lie, and each lie hides something smaller than murder. Find out what. "
    "Keep an eye on the remarks that seem not to matter."
)
_CLOSING = "No one card settles it. If two people seem to fit, something said earlier clears one."
_INNOCENT = "You are innocent. Whatever else you did, you killed nobody. Help them to see who did."


@dataclass(frozen=True)
class Layout:
    plot: Plot
    """With its slots filled."""
    members: Mapping[str, Member]
    inspector: Inspector
    killer: str
    left_out: str

    def record(self) -> PublicFacts:
        told = [
            Told(f"page-{number}", 0, None, page.states)
            for number, page in enumerate(self.plot.introduction, 1)
        ]
        for number, name, line in self._lines():
            told.append(Told(name, number, line.who, line.states))
            if line.clue:
                told.append(Told(line.clue.id, number, None, line.clue.states))
        return PublicFacts(tuple(self.plot.parts), self.left_out, tuple(t for t in told if t.facts))

    def case(self, case_id: str, evidence: Sequence[str]) -> Case:
        """`evidence` names the cards that convict the killer."""
        plot = self.plot
        return Case(
            format=FORMAT,
            id=case_id,
            title=plot.title,
            blurb=plot.blurb,
            victim=plot.victim,
            left_out=self.left_out,
            minutes=MINUTES,
            difficulty=DIFFICULTY,
            introduction=tuple(self._introduction()),
            suspects=tuple(map(self._suspect, plot.parts)),
            detective=self._detective(),
            clues=tuple(
                Clue(id=clue.id, title=clue.title, text=clue.text, facts=(_fact(clue.id),))
                for _, _, line in self._lines()
                if (clue := line.clue)
            ),
            solution=(plot.deduction, self._ending()),
            truth=self._truth(),
            proof=tuple(self._proof(evidence)),
        )

    def _lines(self) -> Iterator[tuple[int, str, Line]]:
        """Each with its round and its id."""
        for number, lines in enumerate(self.plot.rounds, 1):
            for position, line in enumerate(lines, 1):
                yield number, line.id or f"line-{number}-{position}", line

    def _introduction(self) -> Iterator[Introduction]:
        pages = self.plot.introduction
        for number, page in enumerate(pages, 1):
            text = f"{page.text}\n\n{_RULE}" if number == len(pages) else page.text
            name = f"page-{number}"
            yield Introduction(id=name, title=page.title, text=text, facts=(_fact(name),))

    def _suspect(self, who: str) -> Suspect:
        member, part, guilty = self.members[who], self.plot.parts[who], who == self.killer
        return Suspect(
            id=who,
            name=member.name,
            short=member.name,
            role=part.role,
            emoji=member.emoji,
            colour=member.colour,
            portrait=part.portrait,
            character=f"{member.manner}\n\n{part.character}",
            deflections=member.deflections,
            retorts=member.retorts,
            answers=self._answers(who),
            rounds=tuple(self._card(who, n) for n in range(1, len(self.plot.rounds) + 1)),
            revelation=Revelation(
                guilty=guilty,
                text=f"You did it. If they catch you, this is the story.\n\n{part.guilty}"
                if guilty
                else _INNOCENT,
            ),
        )

    def _card(self, who: str, number: int) -> RoundCard:
        shame = self.plot.parts[who].secret
        return RoundCard(
            star=self.plot.rounds[number - 1][0].who == who,
            statements=tuple(
                self._statement(name, line)
                for said, name, line in self._lines()
                if said == number and line.who == who
            ),
            secret=Secret(id=_secret(who), **shame.model_dump(exclude={"round"}))
            if shame and shame.round == number
            else None,
        )

    def _statement(self, name: str, line: Line) -> Statement:
        story = tuple(id for _, id, each in self._lines() if each.lie and each.who == line.who)
        confrontations = [
            Confrontation(id=c.id, cards=c.cards, text=c.reaction) for c in line.cracks
        ]
        if lie := line.lie:
            confrontations.append(
                Confrontation(id=lie.id, cards=lie.cards, text=lie.reaction, withdraws=story)
            )
        return Statement(
            id=name,
            gist=line.gist,
            text=line.text,
            clue=line.clue.id if line.clue else None,
            facts=(_fact(name),),
            claims=tuple(self._claims(line)),
            leads=tuple(map(_secret, line.hints)),
            withdraws=story if line.confesses else (),
            why=lie.why if lie else None,
            confrontations=tuple(confrontations),
        )

    def _claims(self, line: Line) -> Iterator[Claim]:
        if line.at:
            time, place = self.plot.time, _place(line.at)
            true = all(stay.place == place for stay in self._stays(line.who))
            untrue: Untruth | None = None if true else "lie"
            yield Claim(who=line.who, place=place, at=time.start, until=time.end, untrue=untrue)
        for seen in line.sees:
            yield Claim(who=seen.who, place=_place(seen.place), at=seen.at, told=seen.told)

    def _answers(self, who: str) -> Answers:
        written = self.plot.parts[who].answers
        shared = (
            Topic(text=subject.says[who], **subject.model_dump(exclude={"says"}))
            for subject in self.plot.subjects
            if who in subject.says
        )
        own = {"denial": self.members[who].denial, "topics": (*shared, *written.topics)}
        return written.model_copy(update=own)

    def _stays(self, who: str) -> tuple[Stay, ...]:
        time, scene = self.plot.time, _place(self.plot.scene)
        if who == VICTIM:
            return (Stay(place=scene, start=time.struck, end=time.end),)
        errand = _place(self.plot.parts[who].place)
        if who != self.killer:
            return (Stay(place=errand, start=time.start, end=time.end),)
        return (
            Stay(place=errand, start=time.start, end=time.struck),
            Stay(place=scene, start=time.struck, end=time.end),
        )

    def _detective(self) -> Detective:
        cards = []
        rounds = zip(self.inspector.openings, self.plot.leads, strict=True)
        for number, (opening, lead) in enumerate(rounds, 1):
            secrets = (
                Lead(text=f"Ask {self.members[who].name} about: {shame.topic}", secret=_secret(who))
                for who, part in self.plot.parts.items()
                if (shame := part.secret) and shame.round == number
            )
            cards.append(DetectiveCard(opening=opening, leads=(Lead(text=lead), *secrets)))
        return Detective(
            name=self.inspector.name,
            briefing=f"You are {self.inspector.name}. {self.inspector.manner}\n\n{_BRIEFING}",
            rounds=tuple(cards),
            closing=_CLOSING,
        )

    def _ending(self) -> Card:
        parts = self.plot.parts
        endings = "\n".join(part.ending for who, part in parts.items() if who != self.killer)
        text = f"{parts[self.killer].guilty}\n\n**Afterwards**\n{endings}"
        return Card(title=f"Why {self.members[self.killer].name} did it", text=text)

    def _truth(self) -> Truth:
        plot = self.plot
        places = [plot.scene, *(part.place for part in plot.parts.values())]
        places += (line.at for _, _, line in self._lines() if line.at)
        titles = {f"page-{n}": page.title for n, page in enumerate(plot.introduction, 1)}
        for _, name, line in self._lines():
            titles[name] = line.gist
            if line.clue:
                titles[line.clue.id] = line.clue.title
        return Truth(
            begins=plot.time.start,
            places={_place(place): place for place in places},
            whereabouts={who: self._stays(who) for who in (*plot.parts, VICTIM)},
            facts={_fact(name): title for name, title in titles.items()},
        )

    def _proof(self, evidence: Sequence[str]) -> Iterator[Conclusion]:
        killer = self.members[self.killer].name
        chain = (tuple(map(_fact, evidence)),)
        last_clues = (line.clue.id for line in self.plot.rounds[-1] if line.clue)
        key = tuple(map(_fact, dict.fromkeys((*last_clues, *self.plot.corroboration))))
        motives = tuple(
            (_fact(card),)
            for _, name, line in self._lines()
            if self.killer in line.motive
            for card in ((name, line.clue.id) if line.clue else (name,))
        )
        yield Conclusion(
            id="opportunity",
            text=f"The evidence fits {killer}, and nobody else.",
            shows="opportunity",
            supports=(tuple(map(_fact, self._telling(evidence))),),
        )
        yield Conclusion(id="means", text=self.plot.trick, shows="means", supports=(key,))
        yield Conclusion(
            id="motive", text=f"{killer} had a reason.", shows="motive", supports=motives
        )
        for who in self.plot.parts:
            if who != self.killer:
                text = f"{self.members[who].name} does not fit."
                yield Conclusion(id=f"not-{who}", text=text, clears=who, supports=chain)

    def _telling(self, evidence: Sequence[str]) -> list[str]:
        """The solver needs only some of the cards that a player may fairly point to."""
        cards = list(evidence)
        for told in self.record().told:
            named = self.plot.parts.keys() & re.findall(r"\w+", " ".join(told.facts))
            if self.killer in named or not named:
                cards.append(told.card)
        cards += [line.clue.id for _, name, line in self._lines() if line.clue and name in cards]
        return list(dict.fromkeys(cards))


def _fact(card: str) -> str:
    """In the case's own proof, all that a card establishes is one fact."""
    return f"fact-{card}"


def _secret(who: str) -> str:
    return f"{who}-secret"


def _place(name: str) -> str:
    return re.sub(r"\W+", "-", name.lower())
