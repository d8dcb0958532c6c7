"""Picks the reply that best answers a question, if any does."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import inf, sqrt
from typing import NamedTuple

from bot.engine.night.referee.candidates import Candidate
from bot.engine.night.referee.question import Question
from bot.engine.night.referee.reading import reading
from bot.engine.night.referee.replies import Reply
from bot.engine.night.referee.words import sentences


class Signals(NamedTuple):
    fit: float
    """The share of the question that it has."""
    opening: float
    """The share that its first sentence has."""
    rare_words: float
    """Words of the question that it has, and few of the others do."""
    phrasing: float
    """The same for small words, such as "who", and for pairs of words."""
    term: float
    """The question has one of its terms. Any word will do for a Statement yet to be made."""
    stock: float
    other_people: float
    """It names a suspect whom the question does not, or the other way round."""
    repeat: float
    age: float
    """Most questions are about what was said last."""


# Rounded from a fit to labelled questions: docs/performance.md says how.
_WEIGHTS = Signals(
    fit=2,
    opening=1,
    rare_words=2.3,
    phrasing=1,
    term=2.4,
    stock=6.2,
    other_people=-0.7,
    repeat=-2.4,
    age=-1.6,
)
_ENOUGH = 3.75
_ENOUGH_WITH_TERMS = 5.25
"""Terms give a reply many more words to match by chance."""
_OLDEST = 2


def most_relevant(question: Question, candidates: Sequence[Candidate]) -> Reply | None:
    """Of two that score the same, the later one wins."""
    best, least = None, -inf
    for candidate, signals in zip(candidates, _signals(question, candidates), strict=True):
        if _is_relevant(question, candidate, signals) and (score := _score(signals)) >= least:
            best, least = candidate.reply._replace(fit=max(signals.fit, candidate.reply.fit)), score
    return best


def _score(signals: Signals) -> float:
    return sum(weight * signal for weight, signal in zip(_WEIGHTS, signals, strict=True))


def _is_relevant(question: Question, candidate: Candidate, signals: Signals) -> bool:
    """Whether it bears on the question at all, however old or often said."""
    if candidate.is_stock or question.fit(candidate.headings) >= 1:
        return True
    enough = _ENOUGH_WITH_TERMS if candidate.terms else _ENOUGH
    return _score(signals._replace(age=0, repeat=0)) >= enough


def _signals(question: Question, candidates: Sequence[Candidate]) -> Iterator[Signals]:
    found = [question.found(c.cues, c.context) for c in candidates]
    asked = _phrases(question.text) - question.words
    phrases = [_found_phrases(asked, c.cues) for c in candidates]
    spread = Counter(key for keys in (*found, *phrases) for key in keys)

    def rarity(keys: Mapping[str, float]) -> float:
        return sum(strength / sqrt(spread[key]) for key, strength in keys.items())

    for candidate, words, phrasing in zip(candidates, found, phrases, strict=True):
        text = candidate.reply.text
        left_out = {*question.others} - {*question.named(*candidate.cues, *candidate.context)}
        brought_in = {*question.named(text)} - {question.suspect, *question.others}
        has_term = bool(words or phrasing) and any(map(question.has_term, candidate.terms))
        yield Signals(
            fit=question.share(words),
            opening=question.fit(sentences(text)[:1]) if words else 0,
            rare_words=rarity(words),
            phrasing=rarity(phrasing),
            term=has_term or (candidate.reply.is_news and bool(words)),
            stock=candidate.is_stock,
            other_people=bool(left_out) + bool(brought_in),
            repeat=candidate.is_repeat,
            age=min(candidate.age, _OLDEST),
        )


def _phrases(text: str) -> set[str]:
    """Each word, however small, and each pair of words."""
    stems = reading(text).phrasing.split()
    return {*stems, *map(" ".join, pairwise(stems))}


def _found_phrases(phrases: set[str], texts: Sequence[str]) -> dict[str, float]:
    phrasing = "".join(reading(text).phrasing for text in texts)
    return {phrase: 1 for phrase in sorted(phrases) if f" {phrase} " in phrasing}
