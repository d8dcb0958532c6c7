"""How close a question comes to a Secret, by its terms and by the leads to it."""

from typing import NamedTuple

from bot.engine.casebook.case import Case, Secret
from bot.engine.casebook.record import Record
from bot.engine.night.referee.leads import briefing, hints
from bot.engine.night.referee.matching import Match, judge, mentions
from bot.engine.night.referee.question import GOOD_FIT, INDIRECT, SOME_FIT, Question
from bot.engine.night.referee.stock_questions import Intent
from bot.engine.night.referee.vocabulary import STOCK
from bot.engine.night.referee.words import read


class Closeness(NamedTuple):
    fit: float
    """Of the Secret's terms and leads together, or 0 if that is too little to draw it."""
    by_terms: Match


def match_terms(case: Case, question: Question, secret: Secret) -> Match:
    return judge(
        question.text,
        topic=secret.topic,
        keywords=secret.keywords,
        loose=secret.loose,
        names=case.names,
    )


def closeness(record: Record, question: Question, secret: Secret, *, detective: bool) -> Closeness:
    by_terms = match_terms(record.case, question, secret)
    # What could be asked in any case needs a term, and a lead that has put it in those words.
    if question.is_general and not (by_terms and question.intents <= {Intent.ABOUT_YOU}):
        return Closeness(0, by_terms)
    terms = [secret.topic, *secret.keywords, *secret.loose]
    asked = [term for term in terms if by_terms and mentions(question.text, term, question.cast)]
    leads, nearby = hints(record, question, secret)
    leads += [lead.text for lead in briefing(record) if detective and lead.secret == secret.id]
    if question.is_general:
        # "Were you followed?" is not about followers.
        is_exact = any(mentions(question.text, term, question.cast) is Match.SURE for term in asked)
        fit = question.fit(leads, asked) * is_exact
        return Closeness(fit if fit > INDIRECT else 0, by_terms)
    is_telling = any(
        word.stem not in STOCK for term in asked for word in read(term) if word.content
    )
    asked += filter(question.has_term, secret.keywords)
    fit = question.fit([*asked, *leads], [*terms, *nearby])
    return Closeness(fit if fit >= (SOME_FIT if is_telling else GOOD_FIT) else 0, by_terms)
