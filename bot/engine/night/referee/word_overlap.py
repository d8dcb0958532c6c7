"""How far a question repeats the words of a text. A rare word counts for more than a common one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from bot.engine.casebook.case import Case
from bot.engine.night.referee.matching import is_typo
from bot.engine.night.referee.times_of_day import TimeRange, clock_times
from bot.engine.night.referee.vocabulary import ALIKE, COMMON, FILLER
from bot.engine.night.referee.words import DETERMINERS, Word, name_words, read

# A rare word that is repeated exactly counts 1. The rest are measured against that.
_COMMON_WORD = 0.4
_NAME = 0.5
_TIME = 1.0
_IN_A_PHRASE = 0.2
_SYNONYM = 0.7
_TYPO = 0.8
_PER_OTHER_USE = 0.15
_SHORTEST_TYPO = 5
_SAME_TIME = 3
"""Minutes."""


class Reading(NamedTuple):
    words: tuple[Word, ...]
    """Those that carry meaning, apart from the times."""
    phrases: frozenset[tuple[str, ...]]
    """The stems of each two that stand side by side, and of any three words in a row."""
    times: tuple[TimeRange, ...]


@lru_cache(maxsize=2048)
def reading(text: str) -> Reading:
    times, rest = clock_times(text)
    words = [word for word in read(rest) if word.text not in DETERMINERS]
    pairs = (pair for pair in pairwise(words) if all(word.content for word in pair))
    runs = (*pairs, *zip(words, words[1:], words[2:], strict=False))
    phrases = frozenset(
        tuple(word.stem for word in run) for run in runs if not any(w.set_off for w in run[1:])
    )
    return Reading(tuple(word for word in words if word.content), phrases, times)


def callings(case: Case) -> dict[str, str]:
    """Whose name each word is, where it is one suspect's and nobody else's."""
    own = {s.id: name_words((s.name, s.short)) for s in case.suspects}
    others = name_words((case.victim, case.detective.name))
    uses = Counter(word for words in (*own.values(), others) for word in words)
    return {word: who for who, words in own.items() for word in words if uses[word] == 1}


class Echo(NamedTuple):
    weight: float
    """Of the words that are repeated."""
    share: float
    """How much of the question that is, from 0 to 1."""


class Listener:
    """One question to one suspect, to be held against any number of texts."""

    def __init__(self, case: Case, suspect: str, round: int, question: str) -> None:
        self._cast = name_words(case.names)
        self._callings = callings(case)
        self._asked = reading(question)
        self._suspect = suspect
        # Later rounds stay out of it, or an answer would depend on them.
        self._uses = Counter(
            stem
            for speaker in case.suspects
            for card in speaker.rounds[:round]
            for said in card.statements
            for stem in {word.stem for word in reading(said.text).words}
        )
        self._rounds = round
        self.words = {key: word for word in self._asked.words if (key := self._key(word))}
        self.times = self._asked.times

    def named(self, text: str) -> list[str]:
        """The suspects whom a text names, in order."""
        names = (self._callings.get(word.text) for word in reading(text).words)
        return list(dict.fromkeys(filter(None, names)))

    def weight(self, key: str) -> float:
        if key.startswith("@"):
            return _NAME
        # On a boat, "cabin" is a common word.
        other_uses = max(0, self._uses[key] - 2) / sqrt(self._rounds)
        return (_COMMON_WORD if key in COMMON else 1) / (1 + _PER_OTHER_USE * other_uses)

    def echo(self, texts: Iterable[tuple[str, float]]) -> Echo:
        """Each text comes with how much its words count."""
        strengths: dict[str, float] = {}
        words: dict[str, Word] = {}
        phrases: set[tuple[str, ...]] = set()
        at_that_time = 0.0
        for text, strength in texts:
            told = reading(text)
            phrases |= told.phrases & self._asked.phrases
            if any(one.gap(other) <= _SAME_TIME for one in told.times for other in self.times):
                at_that_time = max(at_that_time, strength)
            for word in told.words:
                if key := self._key(word):
                    strengths[key], words[key] = max(strength, strengths.get(key, 0)), word
        found = _TIME * at_that_time + sum(
            self.weight(key) * self._strength(key, strengths, words) for key in self.words
        )
        whole = _TIME * bool(self.times) + sum(map(self.weight, self.words))
        telling = {stem for phrase in phrases for stem in phrase if stem in self.words}
        return Echo(found + _IN_A_PHRASE * len(telling), min(1, found / whole) if whole else 0)

    def _key(self, word: Word) -> str | None:
        """What a word is compared by, or None for one that says nothing."""
        if word.text in self._cast:
            who = self._callings.get(word.text)
            return f"@{who}" if who not in (None, self._suspect) else None
        return None if word.stem in FILLER or len(word.text) == 1 else word.stem

    def _strength(self, key: str, strengths: Mapping[str, float], words: dict[str, Word]) -> float:
        if key in strengths:
            return strengths[key]
        alike = (_SYNONYM * strengths.get(other, 0) for other in ALIKE.get(key, ()))
        if best := max(alike, default=0):
            return best
        word = self.words[key]
        is_known = self._uses[key] or key in COMMON or key in ALIKE
        if is_known or len(word.text) < _SHORTEST_TYPO:
            return 0
        slips = (strengths[other] for other in words if is_typo(word, words[other]))
        return _TYPO * max(slips, default=0)
