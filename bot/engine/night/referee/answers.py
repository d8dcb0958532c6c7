"""What a suspect says to a question: a line of their own, a standing answer or a reaction.

It reads what is out, this round's Statements of theirs, and their standing answers. Of a claim it
reads who and when, never whether it is true, so the killer answers like anyone else.
"""

from collections.abc import Iterator, Sequence

from bot.engine.casebook.case import Clue, Topic
from bot.engine.casebook.record import Evidence, Record
from bot.engine.night.referee import challenges, whereabouts
from bot.engine.night.referee.leads import addressee, briefing
from bot.engine.night.referee.question import GOOD_FIT, INDIRECT, SOME_FIT, Question, reading
from bot.engine.night.referee.replies import Reply, wording
from bot.engine.night.referee.stock_questions import Intent
from bot.engine.night.referee.vocabulary import FEELINGS


def find_answer(record: Record, question: Question, *, may_crack: bool) -> Reply | None:
    """None if nothing that they can say bears on it."""
    asks = question.intents
    standing = _standing(record, question)
    if standing and (question.is_general or Intent.DENIAL in asks):
        return standing
    ahead = record.with_round_card(question.suspect)
    if Intent.CHALLENGE in asks:
        crack = challenges.reaction(record, question) if may_crack else None
        if met := crack or challenges.explanation(record, ahead, question):
            return met

    lines = [said for said in ahead.said_by(question.suspect) if said.key not in ahead.withdrawn]
    account = whereabouts.account(record.case, lines, question)
    if account and question.is_general and asks & {Intent.WHERE_WERE_YOU, Intent.LAST_SEEN}:
        return account
    # Of two that fit equally, the first here is given.
    fitting = [
        *_lead_answers(record, question),
        *(_weighed(ahead, said, question) for said in sorted(lines, key=lambda said: -said.round)),
        *reversed(list(_topics(record, question))),
    ]
    best = max(fitting, key=lambda reply: reply.fit, default=None)
    if best and best.fit >= (GOOD_FIT if standing else SOME_FIT):
        return best
    return standing or account or _from_stock(record, lines, question)


def _weighed(record: Record, said: Evidence, question: Question) -> Reply:
    headings, texts = wording(record.case, said)
    # A question about the old story gets the new one.
    texts += [record.evidence[key].title for key, by in record.withdrawn.items() if by is said]
    fit = question.fit(headings, texts, times=whereabouts.spans(said, question.subject))
    # The latest word wins.
    return Reply.of(said, fit if said.round == record.round else fit * INDIRECT)


def _standing(record: Record, question: Question) -> Reply | None:
    answers = record.case.suspect(question.suspect).answers
    updates = (topic.text for _, topic in _open_topics(record, question) if "motive" in topic.terms)
    by_intent = {
        Intent.MOTIVE: [answers.motive, *updates][-1],
        Intent.DENIAL: answers.denial,
        Intent.OPINION: answers.others.get(question.others[0]) if question.others else None,
        Intent.SUSPICION: answers.suspicion,
        Intent.VICTIM: answers.victim,
    }
    texts = (text for intent, text in by_intent.items() if text and intent in question.intents)
    return next((Reply(text, fit=GOOD_FIT) for text in texts), None)


def _open_topics(record: Record, question: Question) -> Iterator[tuple[Evidence | None, Topic]]:
    """Each with the card that it waited for."""
    out = {entry.card.id: entry for entry in record.evidence.values()}
    for topic in record.case.suspect(question.suspect).answers.topics:
        if topic.after is None:
            yield None, topic
        elif topic.after in out:
            yield out[topic.after], topic


def _topics(record: Record, question: Question) -> Iterator[Reply]:
    """A Statement says more, so a topic counts for less unless it is on a new Clue, by name."""
    for after, topic in _open_topics(record, question):
        clues = [after.card] if after and isinstance(after.card, Clue) else []
        titles = [clue.title for clue in clues if question.has_term(clue.title)]
        asked = [*titles, *filter(question.has_term, topic.terms)]
        fit = question.fit(asked, [clue.text for clue in clues]) if question.words else len(asked)
        if asked or (fit >= INDIRECT and not question.is_general):
            is_news = titles and after and after.round == record.round
            yield Reply(topic.text, fit=fit if is_news else fit * INDIRECT)


def _lead_answers(record: Record, question: Question) -> Iterator[Reply]:
    for lead in briefing(record):
        if lead.answer and addressee(record.case, lead.text) == question.suspect:
            fit = question.fit([lead.text])
            if fit >= GOOD_FIT:
                yield Reply(lead.answer, fit=fit)


def _from_stock(record: Record, lines: Sequence[Evidence], question: Question) -> Reply | None:
    """For a question with none of their words in it, and no standing answer."""
    asks = question.intents
    accusing = [said for said in lines if {*question.named(said.title)} - {question.suspect}]
    if Intent.DENIAL in asks:
        return whereabouts.alibi(lines, question.suspect)
    if asks & {Intent.SUSPICION, Intent.NOTICED} and question.is_general:
        found = accusing
    elif asks & {Intent.MOTIVE, Intent.VICTIM}:
        found = sorted(filter(_feeling, (x for x in lines if x not in accusing)), key=_feeling)
    elif Intent.MORE in asks and question.is_general:
        found = [said for said in reversed(lines) if said.key not in record.evidence]
    else:
        return None
    return Reply.of(found[-1]) if found else None


def _feeling(said: Evidence) -> int:
    return len({word.stem for word in reading(f"{said.title}. {said.card.text}").words} & FEELINGS)
