"""Every Secret can be fished for: something points at it, and the referee can recognise it."""

from collections.abc import Iterator

from bot.engine.casebook.case import Case, Secret
from bot.engine.casebook.fairplay.walk import Held, Problem, repeats, secrets, statements, testimony
from bot.engine.night.referee.matching import is_only_names, topic_words
from bot.engine.night.referee.words import name_words, read

FEWEST_TERMS = 3
MOST_TERMS = 100
TOPIC_WORDS = range(1, 4)


def problems(case: Case) -> Iterator[Problem]:
    cast = name_words(case.names)
    for where, name in repeats(((*held.where, "id"), held.line.id) for held in secrets(case)):
        yield Problem(where, f"another Secret has the id '{name}'")
    for held in secrets(case):
        yield from _terms(held, cast)
    yield from _unknown_leads(case)
    yield from _missing_leads(case)


def _terms(held: Held[Secret], cast: frozenset[str]) -> Iterator[Problem]:
    secret = held.line
    if (count := len(topic_words(secret.topic, cast))) not in TOPIC_WORDS:
        yield Problem(
            (*held.where, "topic"),
            f"a topic needs {TOPIC_WORDS[0]} to {TOPIC_WORDS[-1]} content words "
            f"besides the cast's names, and this has {count}",
        )
    different = set()
    for key, terms in (("keywords", secret.keywords), ("loose", secret.loose)):
        for index, term in enumerate(terms):
            words = read(term)
            if not words:
                yield Problem((*held.where, key, index), f"the term '{term}' has no word in it")
            elif is_only_names(words, cast):
                yield Problem((*held.where, key, index), f"the term '{term}' is a cast name")
            different.add(tuple(word.text for word in words))
    if not FEWEST_TERMS <= len(different) <= MOST_TERMS:
        yield Problem(
            (*held.where, "keywords"),
            f"the Secret '{secret.id}' needs {FEWEST_TERMS} to {MOST_TERMS} different terms, "
            f"keywords and loose together, and has {len(different)}",
        )


def _unknown_leads(case: Case) -> Iterator[Problem]:
    known = {held.line.id for held in secrets(case)}
    for where, text in testimony(case):
        for index, name in enumerate(text.leads):
            if name not in known:
                yield Problem((*where, "leads", index), f"there is no Secret '{name}'")
    for index, card in enumerate(case.detective.rounds):
        for position, lead in enumerate(card.leads):
            if lead.secret and lead.secret not in known:
                where = ("detective", "rounds", index, "leads", position, "secret")
                yield Problem(where, f"there is no Secret '{lead.secret}'")


def _missing_leads(case: Case) -> Iterator[Problem]:
    pointers = [said for said in statements(case) if said.line.leads]
    for held in secrets(case):
        name = held.line.id
        if not any(
            name in said.line.leads and said.holder is not held.holder and said.round <= held.round
            for said in pointers
        ):
            yield Problem(
                (*held.where, "id"),
                f"no other suspect's Statement leads to the Secret '{name}' by round {held.round}",
            )
        for card in case.detective.rounds[held.round - 1 : held.round]:
            if all(lead.secret != name for lead in card.leads):
                yield Problem(
                    ("detective", "rounds", held.round - 1, "leads"),
                    f"none of the leads for round {held.round} points at the Secret '{name}'",
                )
