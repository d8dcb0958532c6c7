"""Picks the reply that best answers a question, if any does."""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from bot.engine.night.referee.question import INDIRECT, Question
from bot.engine.night.referee.replies import Reply
from bot.engine.night.referee.words import read

# A reply scores the share of the question that it has, and these. They were fitted to labelled
# questions: docs/performance.md says how.
_RARE_WORD = 0.4
_TERM = 0.6
_PAIR_OF_WORDS = 0.15
_ROUND_OF_AGE = 0.4
_REPEAT = 0.2
_ENOUGH = 1.05

_OLDEST = 2
_MOST_PAIRS = 3


class Candidate(NamedTuple):
    reply: Reply
    headings: Sequence[str] = ()
    """What it is found by, besides its own words."""
    context: Sequence[str] = ()
    """The card that it replies to or brings out."""
    age: int = 1
    """In rounds. Most questions follow up what was said last."""
    has_term: bool = False
    """The question has a word or phrase that the author gave for it."""
    has_follow_up: bool = False
    """It is a line that they have said, and they have something more to say of it."""


def most_relevant(
    question: Question, candidates: Sequence[Candidate], given: Container[str]
) -> Candidate | None:
    """Its reply has its fit. Of two that score the same, the later one wins."""
    found = [question.found([c.reply.text, *c.headings], c.context) for c in candidates]
    spread = Counter(word for words in found for word in words)
    pairs = _pairs(question.text)
    best, least = None, 0.0
    for candidate, words in zip(candidates, found, strict=True):
        if not words and (question.words or not candidate.has_term):
            continue
        fit = question.share(words) if question.words else float(candidate.has_term)
        if candidate.reply.text in given and fit < INDIRECT:
            continue  # They have heard it, so they are after the part that it lacks.
        score = (
            fit
            + _RARE_WORD * sum(strength / sqrt(spread[word]) for word, strength in words.items())
            # They would make a new Statement anyway, so less will draw it.
            + _TERM * (candidate.has_term or candidate.reply.is_news)
            + _PAIR_OF_WORDS
            * min(len(pairs & _pairs(candidate.reply.text, *candidate.headings)), _MOST_PAIRS)
            - _REPEAT * candidate.has_follow_up
        )
        # Age never rules out what has the whole question.
        aged = score - _ROUND_OF_AGE * min(candidate.age, _OLDEST)
        is_enough = (score if fit >= INDIRECT else aged) >= _ENOUGH
        if is_enough and aged >= least:
            best, least = candidate._replace(reply=candidate.reply._replace(fit=fit)), aged
    return best


def _pairs(*texts: str) -> set[tuple[str, str]]:
    return {pair for text in texts for pair in pairwise(word.stem for word in read(text))}
