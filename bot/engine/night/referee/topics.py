"""A suspect's standing answers: which are open, and which of them a question asks for."""

from collections.abc import Container, Iterator, Sequence

from bot.engine.casebook.case import Secret, Topic
from bot.engine.casebook.record import Evidence, Record
from bot.engine.night.referee.matching import mentions
from bot.engine.night.referee.question import GOOD_FIT, Question
from bot.engine.night.referee.replies import Reply
from bot.engine.night.referee.stock_questions import Intent


def open_topics(record: Record, suspect: str, withdrawn: Container[str] = ()) -> list[Topic]:
    """`withdrawn` has the keys of any Statements that they are about to take back."""

    def is_open(topic: Topic) -> bool:
        if not all(name in record.by_id for name in (topic.about, topic.after) if name):
            return False
        card = record.by_id.get(topic.about)
        if card is None or card.speaker != suspect:
            return True
        is_dropped = card.key in record.withdrawn or card.key in withdrawn
        return not is_dropped and not record.reactions_to(card)

    return list(filter(is_open, record.case.suspect(suspect).answers.topics))


def stock_answer(record: Record, topics: Sequence[Topic], question: Question) -> Reply | None:
    answers = record.case.suspect(question.suspect).answers
    latest = {stock: topic.text for topic in topics for stock in topic.asks}
    by_intent = {
        Intent.MOTIVE: latest.get("motive", answers.motive),
        Intent.DENIAL: answers.denial,
        Intent.OPINION: answers.others.get(question.others[0]) if question.others else None,
        Intent.SUSPICION: latest.get("suspicion", answers.suspicion),
        Intent.VICTIM: latest.get("victim", answers.victim),
        Intent.LAST_SEEN: latest.get("last-seen"),
        Intent.WITNESS: latest.get("witness"),
        Intent.NOTICED: latest.get("noticed"),
        Intent.EVENING: latest.get("evening"),
        Intent.HIDING: latest.get("hiding"),
    }
    texts = (text for intent, text in by_intent.items() if text and intent in question.intents)
    return next((Reply(text, fit=GOOD_FIT) for text in texts), None)


def rest_of_evening(topics: Sequence[Topic], question: Question) -> Reply | None:
    """For "where were you?" at a time that none of their lines covers."""
    if Intent.WHERE in question.intents and question.times and question.subject == question.suspect:
        return next((Reply(each.text) for each in reversed(topics) if "evening" in each.asks), None)
    return None


def replies(record: Record, topics: Sequence[Topic], question: Question) -> Iterator[Reply]:
    """Each topic that the question has a term of, or that is the last on its card."""
    last_on_card = {topic.about: topic for topic in topics}
    for topic in topics:
        card = record.by_id.get(topic.about)
        if card and last_on_card[topic.about] is not topic:
            continue
        headings, texts = list(filter(question.has_term, topic.terms)), [topic.text]
        if not (headings or card):
            continue
        since = max((record.by_id[n].round for n in (topic.about, topic.after) if n), default=0)
        later = _admission(record, question, headings, since)
        fit_is_whole = bool(headings) and not question.words
        if card:
            headings.append(card.title)
            texts += [
                card.card.text,
                record.case.suspect(card.speaker).short if card.speaker else "",
            ]
        named = question.named(" ".join([*headings, *texts, *topic.terms]))
        if question.subject in (question.suspect, *named):  # Or it asks about somebody else.
            fit = 1 if fit_is_whole else question.fit(headings, texts)
            yield Reply.of(later, fit) if later else Reply(topic.text, fit=fit)


def _admission(record: Record, question: Question, terms: list[str], since: int) -> Evidence | None:
    """What they have since owned up to under one of these terms. It outdates a topic."""
    for said in reversed(record.said_by(question.suspect)):
        owns_up = isinstance(said.card, Secret) or said in record.withdrawn.values()
        is_later = said.line and said.round > since and said.key not in record.withdrawn
        if owns_up and is_later and any(mentions(said.title, t, question.cast) for t in terms):
            return said
    return None
