"""What a suspect says to a question: a line of their own, a standing answer or a reaction.

It reads what is out, this round's Statements of theirs, and their standing answers. Of a claim it
reads who and when, never whether it is true, so the killer answers like anyone else.
"""

from collections.abc import Container, Iterator, Sequence

from bot.engine.casebook.case import Secret
from bot.engine.casebook.record import Evidence, Record
from bot.engine.night.referee import challenges, topics, whereabouts
from bot.engine.night.referee.leads import addressee, briefing
from bot.engine.night.referee.matching import Match
from bot.engine.night.referee.question import INDIRECT, Question, reading
from bot.engine.night.referee.relevance import Candidate, most_relevant
from bot.engine.night.referee.replies import Reply, wording
from bot.engine.night.referee.secrets import match_terms
from bot.engine.night.referee.stock_questions import Intent
from bot.engine.night.referee.vocabulary import FEELINGS


def find_answer(
    record: Record, question: Question, given: Container[str], *, may_crack: bool
) -> Reply | None:
    """None if nothing that they can say bears on it: an irrelevant line is worse."""
    asks = question.intents
    ahead = record.with_round_card(question.suspect)
    open_topics = topics.open_topics(record, question.suspect, ahead)
    standing = topics.stock_answer(record, open_topics, question)
    if Intent.HIDING in asks and question.is_general:
        return challenges.explanation(record, ahead, question) or standing
    if Intent.CHALLENGE in asks and Intent.DENIAL not in asks:
        crack = challenges.reaction(record, question) if may_crack else None
        if met := crack or challenges.explanation(record, ahead, question):
            return met

    lines = [said for said in ahead.said_by(question.suspect) if said.key not in ahead.withdrawn]
    followed_up = {topic.about for topic in open_topics if topic.about}
    own = (
        _line(record, ahead, said, question)._replace(has_follow_up=said.card.id in followed_up)
        for said in lines
    )
    best = most_relevant(
        question,
        [
            *own,
            *topics.candidates(record, open_topics, question),
            *_answers_to_leads(record, question),
        ],
        given,
    )
    found = best.reply if best else None
    if standing and question.is_general:
        return found if found and found.is_news and found.fit > INDIRECT else standing
    account = whereabouts.account(ahead, lines, question)
    if Intent.WHERE_WERE_YOU in asks or (Intent.WHERE in asks and question.times):
        evening = topics.latest(open_topics, "evening")
        is_uncovered = account.nearest if account else not whereabouts.is_given_up(ahead, question)
        if evening and is_uncovered and question.subject == question.suspect:
            account = evening
    is_plain = question.is_general and not (best and best.has_term)
    if account and (is_plain or Intent.WHERE_WERE_YOU in asks):
        return account
    if found and (found.fit > INDIRECT or not standing):
        return found
    if Intent.COMINGS_AND_GOINGS in asks:
        standing = standing or topics.latest(open_topics, "noticed")
    return standing or account or _line_for_stock_question(record, lines, question)


def _line(record: Record, ahead: Record, said: Evidence, question: Question) -> Candidate:
    headings, context = wording(record.case, said)
    # A question about the old story gets the new one.
    context += [ahead.evidence[key].title for key, by in ahead.withdrawn.items() if by is said]
    reply = Reply.of(said)._replace(is_news=said.key not in record.evidence)
    card = said.card
    has_term = isinstance(card, Secret) and match_terms(record.case, question, card) is Match.SURE
    return Candidate(reply, headings, context, record.round - said.round, has_term)


def _answers_to_leads(record: Record, question: Question) -> Iterator[Candidate]:
    for lead in briefing(record):
        if lead.answer and addressee(record.case, lead.text) == question.suspect:
            yield Candidate(Reply(lead.answer), [lead.text], age=0)


def _line_for_stock_question(
    record: Record, lines: Sequence[Evidence], question: Question
) -> Reply | None:
    """For a question with none of their words in it, and no standing answer."""
    asks = question.intents
    accusing = [said for said in lines if {*question.named(said.title)} - {question.suspect}]
    if asks & {Intent.DENIAL, Intent.LEFT}:
        return whereabouts.alibi(lines, question.suspect)
    if asks & {Intent.SUSPICION, Intent.NOTICED} and question.is_general:
        found = accusing
    elif asks & {Intent.MOTIVE, Intent.VICTIM}:
        found = sorted(
            filter(_count_feeling_words, (x for x in lines if x not in accusing)),
            key=_count_feeling_words,
        )
    elif Intent.MORE in asks and question.is_general:
        found = [said for said in reversed(lines) if said.key not in record.evidence]
    else:
        return None
    return Reply.of(found[-1]) if found else None


def _count_feeling_words(said: Evidence) -> int:
    return len({word.stem for word in reading(f"{said.title}. {said.card.text}").words} & FEELINGS)
