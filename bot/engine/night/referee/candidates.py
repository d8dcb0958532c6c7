"""Everything that a suspect could say just now: their lines, and their standing answers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.engine.casebook.case import Secret, Statement, Topic
from bot.engine.casebook.record import Evidence, Record
from bot.engine.night.referee.leads import addressee, briefing
from bot.engine.night.referee.replies import Reply, wording


class Candidate(NamedTuple):
    reply: Reply
    headings: Sequence[str] = ()
    """What it is found by, besides its own words."""
    terms: Sequence[str] = ()
    """Words and phrases that the author gave for it."""
    context: Sequence[str] = ()
    """The card that it replies to or brings out."""
    age: int = 1
    """In rounds."""
    is_repeat: bool = False
    """It is a line of theirs with a follow-up or a reaction to say in its place."""
    is_stock: bool = False
    """The question asks for it by its form."""

    @property
    def cues(self) -> tuple[str, ...]:
        return self.reply.text, *self.headings, *self.terms


class Speaker:
    """A suspect at this point of the night, as if they had made all of this round's Statements."""

    def __init__(self, record: Record, suspect: str) -> None:
        self.record, self.id = record, suspect
        self.answers = record.case.suspect(suspect).answers
        self.ahead = ahead = record.with_round_card(suspect)
        self.lines = [said for said in ahead.said_by(suspect) if said.key not in ahead.withdrawn]
        self.dropped = [said for said in ahead.said_by(suspect) if said.key in ahead.withdrawn]

        fixed = {stock: getattr(self.answers, stock) for stock in ("victim", "motive", "suspicion")}
        topics = [Topic(asks=(stock,), text=text) for stock, text in fixed.items() if text]
        topics += filter(self._is_open, self.answers.topics)
        # Of several on one card or stock question, the last replaces the others.
        self.on_card = {topic.about: topic for topic in topics if topic.about}
        self.on_stock = {stock: topic for topic in topics for stock in topic.asks}
        latest = {topic.text for topic in (*self.on_card.values(), *self.on_stock.values())}
        self.topics = [t for t in topics if t.text in latest or not (t.about or t.asks)]

    def candidates(self) -> Iterator[Candidate]:
        case = self.record.case
        yield from map(self._line, self.lines)
        yield from self.explanations()
        yield from map(self._topic, self.topics)
        for lead in briefing(self.record):
            if lead.answer and addressee(case, lead.text) == self.id:
                yield Candidate(Reply(lead.answer), [lead.text], age=0)

    def explanations(self) -> Iterator[Candidate]:
        """For each story that they have dropped: why they told it, or else the new one."""
        for story in self.dropped:
            later = self.ahead.withdrawn[story.key]
            why = isinstance(story.card, Statement) and story.card.why
            if why and story.key in self.record.withdrawn:
                age = self.record.round - later.round
                yield Candidate(Reply(why), [story.title], context=[story.card.text], age=age)
            elif later in self.lines:
                yield self._line(later)

    def _is_open(self, topic: Topic) -> bool:
        out = self.record.by_id
        if not all(name in out for name in (topic.about, topic.after) if name):
            return False
        if any(name in self.ahead.by_id for name in topic.until):
            return False
        card = out.get(topic.about)
        if card is None or card.speaker != self.id:
            return True
        return card.key not in self.ahead.withdrawn and not self.record.reactions_to(card)

    def _line(self, said: Evidence) -> Candidate:
        headings, context = wording(self.record.case, said)
        # A question about the old story gets the new one.
        context += [old.title for old in self.dropped if self.ahead.withdrawn[old.key] is said]
        reply = Reply.of(said)._replace(is_news=said.key not in self.record.evidence)
        terms = (said.title, *said.card.keywords) if isinstance(said.card, Secret) else ()
        age = self.record.round - said.round
        is_repeat = said.card.id in self.on_card or bool(self.record.reactions_to(said))
        return Candidate(reply, headings, terms, context, age, is_repeat)

    def _topic(self, topic: Topic) -> Candidate:
        out = self.record.by_id
        rounds = [out[name].round for name in (topic.about, topic.after) if name]
        age = self.record.round - max(rounds) if any(rounds) else 1
        if not (card := out.get(topic.about)):
            return Candidate(Reply(topic.text), terms=topic.terms, age=age)
        speaker = [self.record.case.suspect(card.speaker).short] if card.speaker else []
        reply = Reply(topic.text, leads=card.card.leads)
        return Candidate(reply, [card.title], topic.terms, [card.card.text, *speaker], age)
