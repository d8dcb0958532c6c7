"""What points at a Secret: the Detective's leads, and what the table has heard from others."""

from itertools import pairwise

from bot.engine.casebook.case import Case, Lead, Secret, Statement
from bot.engine.casebook.record import Record
from bot.engine.night.referee.question import Question, suspects_by_name
from bot.engine.night.referee.reading import reading
from bot.engine.night.referee.vocabulary import COMMON, FILLER
from bot.engine.night.referee.words import read, sentences


def addressee(case: Case, lead: str) -> str | None:
    """Whom a lead is for: the suspect after "ask", or else the first that it names.

    Only its text decides. Going by its `secret` would show which leads have one, and whose.
    """
    names = suspects_by_name(case)
    words = [word.text for word in read(lead)]
    after_ask = (following for word, following in pairwise(words) if word == "ask")
    return next((names[word] for word in (*after_ask, *words) if word in names), None)


def briefing(record: Record) -> tuple[Lead, ...]:
    """The Detective's leads for this round. A draft may have none."""
    cards = record.case.detective.rounds[record.round - 1 : record.round]
    return cards[0].leads if cards else ()


def hints(record: Record, question: Question, secret: Secret) -> tuple[list[str], list[str]]:
    """Of the cards that lead to a Secret: the sentences with its terms, and others on its holder.

    A Statement often turns to other people and things, so not all of it is the lead.
    """
    terms = (secret.topic, *secret.keywords, *secret.loose)
    telling = {word for term in terms for word in reading(term).stems} - COMMON - FILLER
    pointing, nearby = [], []
    for entry in (each for each in record.evidence.values() if secret.id in each.card.leads):
        text = f"{entry.title}. " * isinstance(entry.card, Statement) + entry.card.text
        about_them = question.named(text)[:1] in ([question.suspect], [])
        for sentence in sentences(text):
            named = question.named(sentence)
            on_topic = not telling.isdisjoint(reading(sentence).stems)
            about_them = question.suspect in named or ((about_them or on_topic) and not named)
            if on_topic:
                pointing.append(sentence)
            elif about_them:
                nearby.append(sentence)
    return pointing, nearby
