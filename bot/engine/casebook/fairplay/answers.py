"""Every standing answer can be asked for, and every lead of the Detective's gets a reply."""

from collections.abc import Iterator

from bot.engine.casebook.case import Case, Topic
from bot.engine.casebook.fairplay.walk import Problem, Where
from bot.engine.night.referee.leads import addressee
from bot.engine.night.referee.words import has_word, read

MOST_TOPICS = 150
MOST_TERMS = 30
MOST_SYNONYMS = 500


def problems(case: Case) -> Iterator[Problem]:
    yield from _standing(case)
    yield from _leads(case)
    yield from _synonyms(case)


def _standing(case: Case) -> Iterator[Problem]:
    for seat, suspect in enumerate(case.suspects):
        where: Where = ("suspects", seat, "answers")
        others = {other.id for other in case.suspects if other is not suspect}
        for who in suspect.answers.others:
            if who not in others:
                yield Problem((*where, "others", who), f"'{who}' is not another suspect")
        if len(suspect.answers.topics) > MOST_TOPICS:
            yield Problem((*where, "topics"), f"a suspect may have up to {MOST_TOPICS} topics")
        for index, topic in enumerate(suspect.answers.topics):
            yield from _topic((*where, "topics", index), topic)


def _topic(where: Where, topic: Topic) -> Iterator[Problem]:
    if not (topic.about or topic.terms or topic.asks):
        yield Problem(where, "nothing asks for this topic: give it 'about', 'terms' or 'asks'")
    if len(topic.terms) > MOST_TERMS:
        yield Problem((*where, "terms"), f"a topic may have up to {MOST_TERMS} terms")
    for index, term in enumerate(topic.terms):
        if not has_word(term):
            yield Problem((*where, "terms", index), f"the term '{term}' has no word in it")


def _leads(case: Case) -> Iterator[Problem]:
    for index, card in enumerate(case.detective.rounds):
        for position, lead in enumerate(card.leads):
            where = ("detective", "rounds", index, "leads", position)
            if lead.secret:
                if lead.answer:
                    yield Problem((*where, "answer"), "the Secret answers this lead; give only one")
            elif not (suspect := addressee(case, lead.text)):
                if lead.answer:
                    yield Problem((*where, "answer"), "this lead names no suspect to answer it")
            elif case.format >= 3 and not lead.answer:
                yield Problem(where, f"a lead with no Secret needs an 'answer' from '{suspect}'")


def _synonyms(case: Case) -> Iterator[Problem]:
    if sum(map(len, case.synonyms)) > MOST_SYNONYMS:
        yield Problem(("synonyms",), f"a case may have up to {MOST_SYNONYMS} words of synonyms")
        return
    for index, group in enumerate(case.synonyms):
        if len(group) < 2:
            yield Problem(("synonyms", index), "a group of synonyms needs two words or more")
        for position, word in enumerate(group):
            if len(read(word)) != 1:
                yield Problem(("synonyms", index, position), f"'{word}' should be one word")
