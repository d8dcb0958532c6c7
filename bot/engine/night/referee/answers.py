"""What a suspect says to a question: a line of their own, a standing answer or a reaction.

It reads what is out, this round's Statements of theirs, and their standing answers. Of a claim it
reads who and when, never whether it is true, so the killer answers like anyone else.
"""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from bot.engine.casebook.case import Clue, Confrontation, Secret, Topic
from bot.engine.casebook.record import Evidence, Record
from bot.engine.night.referee import challenges, whereabouts
from bot.engine.night.referee.leads import addressee, briefing
from bot.engine.night.referee.matching import mentions
from bot.engine.night.referee.question import GOOD_FIT, HALF, INDIRECT, SOME_FIT, Question, reading
from bot.engine.night.referee.replies import Reply, wording
from bot.engine.night.referee.stock_questions import Intent
from bot.engine.night.referee.vocabulary import FEELINGS


def find_answer(record: Record, question: Question, *, may_crack: bool) -> Reply | None:
    """None if nothing that they can say bears on it: an irrelevant line is worse."""
    asks = question.intents
    standing = _standing_answer(record, question)
    if standing and Intent.DENIAL in asks:
        return standing
    ahead = record.with_round_card(question.suspect)
    if Intent.HIDING in asks and question.is_general:
        return challenges.explanation(record, ahead, question)
    if Intent.CHALLENGE in asks:
        crack = challenges.reaction(record, question) if may_crack else None
        if met := crack or challenges.explanation(record, ahead, question):
            return met

    lines = [said for said in ahead.said_by(question.suspect) if said.key not in ahead.withdrawn]
    account = whereabouts.account(record.case, lines, question)
    if account and question.is_general and asks & {Intent.WHERE_WERE_YOU, Intent.LAST_SEEN}:
        return account
    own = [_line_as_reply(ahead, said, question, said.key not in record.evidence) for said in lines]
    # They would make a new Statement anyway, so it counts double.
    news = _best_fitting((reply for reply in own if reply.is_news), SOME_FIT)
    if standing and question.is_general:
        return news if news and news.fit >= HALF else standing
    # Of two that fit equally: anything before a repeat, and then the latest word.
    rest = [
        *_answers_to_leads(record, question),
        *reversed([*own, *_answers_on_topics(record, question)]),
    ]
    # A challenge also spends words on whatever contradicts them.
    best = _best_fitting(
        rest, GOOD_FIT if standing else SOME_FIT if Intent.CHALLENGE in asks else HALF
    )
    if news and best and news.fit >= best.fit * HALF:
        return news
    return best or standing or news or account or _line_for_stock_question(record, lines, question)


def _best_fitting(replies: Iterable[Reply], least: float) -> Reply | None:
    return max((each for each in replies if each.fit >= least), key=attrgetter("fit"), default=None)


def _line_as_reply(record: Record, said: Evidence, question: Question, is_news: bool) -> Reply:
    """A Statement that is only repeated must answer in its own words, and not in its Clue's."""
    headings, texts = wording(record.case, said)
    texts = texts if is_news else [said.card.text]
    if isinstance(said.card, Confrontation) and said.round == record.round:
        headings = [said.card.text]  # What they have just admitted is the likeliest subject.
    # A question about the old story gets the new one.
    texts += [record.evidence[key].title for key, by in record.withdrawn.items() if by is said]
    fit = question.fit(headings, texts, times=whereabouts.spans(said, question.subject))
    return Reply.of(said, fit)._replace(is_news=is_news)


def _standing_answer(record: Record, question: Question) -> Reply | None:
    answers = record.case.suspect(question.suspect).answers
    updates = (
        topic.text for _, topic in open_topics(record, question.suspect) if "motive" in topic.terms
    )
    by_intent = {
        Intent.MOTIVE: [answers.motive, *updates][-1],
        Intent.DENIAL: answers.denial,
        Intent.OPINION: answers.others.get(question.others[0]) if question.others else None,
        Intent.SUSPICION: answers.suspicion,
        Intent.VICTIM: answers.victim,
    }
    texts = (text for intent, text in by_intent.items() if text and intent in question.intents)
    return next((Reply(text, fit=GOOD_FIT) for text in texts), None)


def open_topics(record: Record, suspect: str) -> Iterator[tuple[Evidence | None, Topic]]:
    """Each with the card that it waited for."""
    out = {entry.card.id: entry for entry in record.evidence.values()}
    for topic in record.case.suspect(suspect).answers.topics:
        if topic.after is None:
            yield None, topic
        elif topic.after in out:
            yield out[topic.after], topic


def _answers_on_topics(record: Record, question: Question) -> Iterator[Reply]:
    """Of the topics that waited for a Clue, only the first is found by the Clue's words."""
    covered = set()
    for after, topic in open_topics(record, question.suspect):
        is_first = after not in covered
        covered.add(after)
        clues = [after.card] if after and is_first and isinstance(after.card, Clue) else []
        terms = [*(clue.title for clue in clues), *topic.terms]
        about = [clue.text for clue in clues]
        named = question.named(" ".join([topic.text, *terms, *about]))
        if question.subject not in (question.suspect, *named):
            continue  # It asks about somebody else.
        if asked := list(filter(question.has_term, terms)):
            fit = question.fit(asked, [topic.text]) if question.words else 1
            later = _admission(record, question, asked, since=after.round if after else 0)
            yield Reply.of(later, fit) if later else Reply(topic.text, fit=fit)
        elif not question.is_general and (fit := question.fit([], about)) >= INDIRECT:
            yield Reply(topic.text, fit=fit * INDIRECT)


def _admission(record: Record, question: Question, terms: list[str], since: int) -> Evidence | None:
    """What they have since owned up to under one of these terms. It outdates a topic."""
    for said in reversed(record.said_by(question.suspect)):
        owns_up = isinstance(said.card, Secret) or said in record.withdrawn.values()
        is_later = said.line and said.round > since and said.key not in record.withdrawn
        if owns_up and is_later and any(mentions(said.title, t, question.cast) for t in terms):
            return said
    return None


def _answers_to_leads(record: Record, question: Question) -> Iterator[Reply]:
    for lead in briefing(record):
        if lead.answer and addressee(record.case, lead.text) == question.suspect:
            yield Reply(lead.answer, fit=question.fit([lead.text]))


def _line_for_stock_question(
    record: Record, lines: Sequence[Evidence], question: Question
) -> Reply | None:
    """For a question with none of their words in it, and no standing answer."""
    asks = question.intents
    accusing = [said for said in lines if {*question.named(said.title)} - {question.suspect}]
    if Intent.DENIAL in asks:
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
