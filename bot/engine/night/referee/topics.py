"""A suspect's standing answers: which are open, and which of them a question asks for."""

from collections.abc import Iterator, Sequence

from bot.engine.casebook.case import Secret, Topic
from bot.engine.casebook.record import Evidence, Record
from bot.engine.night.referee.matching import mentions
from bot.engine.night.referee.question import GOOD_FIT, Question
from bot.engine.night.referee.relevance import Candidate
from bot.engine.night.referee.replies import Reply
from bot.engine.night.referee.stock_questions import Intent


def open_topics(record: Record, suspect: str, ahead: Record) -> list[Topic]:
    """`ahead` is the record with any Statements that they are about to make."""

    def is_open(topic: Topic) -> bool:
        if not all(name in record.by_id for name in (topic.about, topic.after) if name):
            return False
        if any(name in ahead.by_id for name in topic.until):
            return False
        card = record.by_id.get(topic.about)
        if card is None or card.speaker != suspect:
            return True
        return card.key not in ahead.withdrawn and not record.reactions_to(card)

    return list(filter(is_open, record.case.suspect(suspect).answers.topics))


def stock_answer(record: Record, topics: Sequence[Topic], question: Question) -> Reply | None:
    answers = record.case.suspect(question.suspect).answers
    said = {stock: topic.text for topic in topics for stock in topic.asks}
    suspicion = said.get("suspicion", answers.suspicion)
    other = next(iter(question.others), "")
    view = answers.others.get(other)
    by_intent = {
        Intent.MOTIVE: said.get("motive", answers.motive),
        Intent.DENIAL: answers.denial,
        Intent.THEIR_GUILT: suspicion if other in question.named(suspicion or "") else view,
        Intent.OPINION: view,
        Intent.SUSPICION: suspicion,
        Intent.VICTIM: said.get("victim", answers.victim),
        Intent.LAST_SEEN: said.get("last-seen"),
        Intent.WITNESS: said.get("witness"),
        Intent.NOTICED: said.get("noticed"),
        Intent.EVENING: said.get("evening"),
        Intent.HIDING: said.get("hiding"),
    }
    texts = (text for intent, text in by_intent.items() if text and intent in question.intents)
    return next((Reply(text, fit=GOOD_FIT) for text in texts), None)


def latest(topics: Sequence[Topic], stock: str) -> Reply | None:
    return next((Reply(topic.text) for topic in reversed(topics) if stock in topic.asks), None)


def candidates(record: Record, topics: Sequence[Topic], question: Question) -> Iterator[Candidate]:
    last_on_card = {topic.about: topic for topic in topics}
    for topic in topics:
        card = record.by_id.get(topic.about)
        terms = list(filter(question.has_term, topic.terms))
        if last_on_card[topic.about] is not topic if card else not terms:
            continue
        headings = [*topic.terms, card.title] if card else terms
        context = [card.card.text] if card else []
        context += [record.case.suspect(card.speaker).short] if card and card.speaker else []
        texts = (topic.text, *topic.terms, *headings, *context)
        if question.subject != question.suspect and question.subject not in question.named(*texts):
            continue  # It asks about somebody else.
        since = max((record.by_id[n].round for n in (topic.about, topic.after) if n), default=0)
        later = _admission(record, question, terms, since)
        reply = (
            Reply.of(later) if later else Reply(topic.text, leads=card.card.leads if card else ())
        )
        yield Candidate(reply, headings, context, record.round - since if since else 1, bool(terms))


def _admission(record: Record, question: Question, terms: list[str], since: int) -> Evidence | None:
    """What they have since owned up to under one of these terms. It outdates a topic."""
    for said in reversed(record.said_by(question.suspect)):
        owns_up = isinstance(said.card, Secret) or said in record.withdrawn.values()
        is_later = said.line and said.round > since and said.key not in record.withdrawn
        if owns_up and is_later and any(mentions(said.title, t, question.cast) for t in terms):
            return said
    return None
