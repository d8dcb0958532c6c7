"""What a suspect says to a question: a line of their own, a standing answer or a reaction.

It reads what is out, this round's Statements of theirs, and their standing answers. Of a claim it
reads who and when, never whether it is true, so the killer answers like anyone else.
"""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from bot.engine.casebook.case import Confrontation
from bot.engine.casebook.record import Evidence, Record
from bot.engine.night.referee import challenges, topics, whereabouts
from bot.engine.night.referee.leads import addressee, briefing
from bot.engine.night.referee.question import GOOD_FIT, HALF, SOME_FIT, Question, reading
from bot.engine.night.referee.replies import Reply, wording
from bot.engine.night.referee.stock_questions import Intent
from bot.engine.night.referee.vocabulary import FEELINGS


def find_answer(record: Record, question: Question, *, may_crack: bool) -> Reply | None:
    """None if nothing that they can say bears on it: an irrelevant line is worse."""
    asks = question.intents
    ahead = record.with_round_card(question.suspect)
    open_now = topics.open_topics(record, question.suspect, ahead.withdrawn)
    standing = topics.stock_answer(record, open_now, question)
    if standing and Intent.DENIAL in asks:
        return standing
    if Intent.HIDING in asks and question.is_general:
        return challenges.explanation(record, ahead, question) or standing
    if Intent.CHALLENGE in asks:
        crack = challenges.reaction(record, question) if may_crack else None
        if met := crack or challenges.explanation(record, ahead, question):
            return met

    lines = [said for said in ahead.said_by(question.suspect) if said.key not in ahead.withdrawn]
    account = whereabouts.account(record.case, lines, question)
    if account and question.is_general and not standing:
        return account
    own = [_line_as_reply(ahead, said, question, said.key not in record.evidence) for said in lines]
    # They would make a new Statement anyway, so it counts double.
    news = _best_fitting((reply for reply in own if reply.is_news), SOME_FIT)
    if standing and question.is_general:
        return news if news and news.fit >= HALF else standing
    # Of two that fit equally: anything before a repeat, and then the latest word.
    rest = [
        *_answers_to_leads(record, question),
        *reversed([*own, *topics.replies(record, open_now, question)]),
    ]
    # A challenge also spends words on whatever contradicts them.
    best = _best_fitting(
        rest, GOOD_FIT if standing else SOME_FIT if Intent.CHALLENGE in asks else HALF
    )
    if news and best and news.fit >= best.fit * HALF:
        return news
    return (
        best
        or standing
        or news
        or account
        or topics.rest_of_evening(open_now, question)
        or _line_for_stock_question(record, lines, question)
    )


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
