"""What points at a Secret: the Detective's leads, and what the table has heard from others."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from bot.engine.casebook.case import Case, Secret, Statement
from bot.engine.night.play.testimony import source
from bot.engine.night.referee.vocabulary import COMMON, FILLER
from bot.engine.night.referee.word_overlap import Listener, callings, reading
from bot.engine.night.referee.words import read
from bot.engine.night.state import Line

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|(?<=[.?!]['\"’”])\s+")
_NEARBY = 0.8
"""What a sentence counts that is about the suspect, and next to one with the Secret's terms."""


def addressee(case: Case, lead: str) -> str | None:
    """Whom a lead is for: the suspect after "ask", or else the first that it names.

    Only its text decides. Going by its `secret` would show which leads have one, and whose.
    """
    names = callings(case)
    return next((names[word] for word in _asked_first(lead) if word in names), None)


@lru_cache(maxsize=512)  # Every look at the Detective's card reads its leads.
def _asked_first(lead: str) -> tuple[str, ...]:
    words = [word.text for word in read(lead)]
    return *(following for word, following in pairwise(words) if word == "ask"), *words


def pointers(
    case: Case,
    suspect: str,
    secret: Secret,
    record: Sequence[Sequence[Line]],
    listener: Listener,
) -> Iterator[tuple[str, float]]:
    """The sentences on the record that point at a Secret, each with how much it counts."""
    terms = (secret.topic, *secret.keywords, *secret.loose)
    telling = {word.stem for term in terms for word in reading(term).words} - COMMON - FILLER
    for text in _pointing(case, secret, record):
        # A Statement often turns to other people and things, so not all of it is the lead.
        sentences = _SENTENCE_END.split(text)
        on_topic = [
            at
            for at, sentence in enumerate(sentences)
            if any(word.stem in telling for word in reading(sentence).words)
        ]
        about_them = listener.named(text)[:1] in ([suspect], [])
        for at, sentence in enumerate(sentences):
            named = listener.named(sentence)
            about_them = suspect in named or ((about_them or at in on_topic) and not named)
            if at in on_topic:
                yield sentence, 1
            elif about_them and min((abs(at - other) for other in on_topic), default=0) <= 1:
                yield sentence, _NEARBY


def _pointing(case: Case, secret: Secret, record: Sequence[Sequence[Line]]) -> Iterator[str]:
    yield from (card.text for card in case.introduction if secret.id in card.leads)
    for round, lines in enumerate(record, 1):
        for line in lines:
            said = source(case, round, line)
            if secret.id in said.leads:
                yield f"{said.gist}. {said.text}" if isinstance(said, Statement) else said.text
            yield from (c.text for c in case.clues if c.id == said.clue and secret.id in c.leads)
