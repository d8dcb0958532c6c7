"""Decides whether a question asks about a Secret's topic."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache, partial

from rapidfuzz.distance import OSA

from bot.engine.night.referee.vocabulary import COMMON, FILLER
from bot.engine.night.referee.words import (
    DETERMINERS,
    MODALS,
    OBJECT_PRONOUNS,
    Word,
    name_words,
    read,
    stem,
    uninflected,
)

_SHORTEST_FOR_ANY_TYPO = 3
LONG_WORD = 5
"""Letters. Shorter words are too much alike to tell every typo from another word."""
_MOST_PIECES = 3


class Match(IntEnum):
    NONE = 0
    LIKELY = 1
    SURE = 2


def judge(
    question: str,
    *,
    topic: str,
    keywords: Iterable[str],
    loose: Iterable[str],
    names: Iterable[str],
) -> Match:
    """How surely `question` is about a Secret.

    A keyword or the whole topic is sure. A loose term, a topic that comes down to one, or a typo
    is likely. The cast's `names` match nothing on their own.
    """
    asked = _Question(_phrase(question), name_words(names))
    loose_terms = [_phrase(term) for term in loose]
    return max(
        asked.covers(topic, loose_terms),
        *(asked.has_keyword(_phrase(term), loose_terms) for term in keywords),
        *(min(asked.mentions(term), Match.LIKELY) for term in loose_terms),
        Match.NONE,
    )


def mentions(question: str, term: str, cast: frozenset[str]) -> Match:
    """How surely the question has this one word or phrase in it."""
    return _Question(_phrase(question), cast).mentions(_phrase(term))


def topic_words(topic: str, cast: frozenset[str]) -> list[Word]:
    """What a question must hold to cover the whole topic."""
    return [
        word
        for word in read(topic)
        if (word.content or word.text in MODALS) and word.text not in cast
    ]


def is_only_names(term: Sequence[Word], cast: frozenset[str]) -> bool:
    meaningful = [word for word in term if word.content or word.text in cast]
    return bool(meaningful) and all(word.text in cast for word in meaningful)


@lru_cache(maxsize=4096)
def _phrase(text: str) -> list[Word]:
    """Determiners go, so that "cook the books" is found in "cook his books"."""
    return [word for word in read(text) if word.text not in DETERMINERS or word.hyphenated]


class _Question:
    def __init__(self, words: list[Word], cast: frozenset[str]) -> None:
        self.words = words
        self.cast = cast

    def covers(self, topic: str, loose: Sequence[list[Word]]) -> Match:
        needed = topic_words(topic, self.cast)
        if not needed:
            return Match.NONE
        whole = _phrase(topic)
        match = max(self._scattered(needed), self._respaced(needed))
        in_full = self.mentions(whole) if len(whole) > 1 else Match.NONE
        named = any(word.text in self.cast for word in whole)
        if any(_stems(term) == _stems(needed) for term in loose):
            # "Vivian's Ring" comes down to the loose "ring", unless it is asked for in full.
            return max(min(match, Match.LIKELY), in_full if named else Match.NONE)
        if len(needed) == 1 < len(whole) and not named:
            match = min(match, Match.LIKELY)  # Not every "man" is "The Other Man".
        return max(match, in_full)

    def has_keyword(self, term: Sequence[Word], loose: Sequence[list[Word]]) -> Match:
        """The loose "record" stays loose, though it has the stem of the keyword "recording"."""
        if len(term) != 1:
            return self.mentions(term)
        doubtful = {other[0].text for other in loose if _stems(other) == _stems(term)}
        doubtful.discard(term[0].text)
        others = [word for word in self.words if word.text not in doubtful]
        return _Question(others, self.cast).mentions(term)

    def mentions(self, term: Sequence[Word]) -> Match:
        if not term or is_only_names(term, self.cast):
            return Match.NONE
        if len(term) == 1:
            match = max(self._scattered(term), self._respaced(term))
            # The term "your past" is not surely met by "half past ten".
            nouns = (self._compare(word, term[0]) for word in self.words if word.determined)
            bare = term[0].determined and Match.SURE not in nouns
            return min(match, Match.LIKELY) if bare else match
        match = max(self._in_order(term), self._respaced(term))
        content = [word for word in term if word.content]
        if len(content) > 1:
            # "Was the door a secret?" is probably about the secret door.
            return max(match, min(self._scattered(content), Match.LIKELY))
        return match

    def _in_order(self, term: Sequence[Word]) -> Match:
        """An object may come between, as in "cut you off"."""
        closed_up = [word for word in self.words if word.text not in OBJECT_PRONOUNS]
        runs = (*_runs(self.words, term[0], len(term)), *_runs(closed_up, term[0], len(term)))
        compare = partial(self._compare, in_phrase=True, among_others=True)
        return max((_all_of(map(compare, run, term)) for run in runs), default=Match.NONE)

    def _scattered(self, term: Sequence[Word]) -> Match:
        compare = partial(self._compare, among_others=len(term) > 1)
        return _all_of(
            max(
                (compare(word, wanted) for (word,) in _runs(self.words, wanted, 1)),
                default=Match.NONE,
            )
            for wanted in term
        )

    def _respaced(self, term: Sequence[Word]) -> Match:
        """Finds "bookcase" in "book case", and "engine room" in "engineroom"."""
        wanted = _joined(term)
        best = Match.NONE
        for length in range(1, _MOST_PIECES + 1):
            for run in _runs(self.words, term[0], length):
                if length == len(term) or _joined(run) != wanted:
                    continue
                if is_only_names(run, self.cast):
                    continue
                one_word = all(word.hyphenated for word in run[1:])
                if (one_word and length > 1) or all(word.content for word in run):
                    return Match.SURE
                if run[0].content:
                    best = Match.LIKELY
        return best

    def _compare(
        self, word: Word, wanted: Word, *, in_phrase: bool = False, among_others: bool = False
    ) -> Match:
        if word.text in self.cast and wanted.text not in self.cast:
            return Match.NONE
        if wanted.text in self.cast and wanted.possessive:
            # "Did Vivian ring?" is not "Vivian's ring", but "vivians ring" is.
            owns = word.text == wanted.text + "s" or (word.text == wanted.text and word.possessive)
            return Match.SURE if owns else Match.NONE
        if word.stem == wanted.stem or (word.content and word.text in _noun(wanted)):
            is_noun = (word.content or in_phrase) and word.text in _noun(wanted)
            if wanted.text in MODALS and not is_noun:
                return Match.LIKELY
            return Match.SURE if among_others else _same_word(word, wanted)
        if word.content and word.text.removesuffix("s") not in self.cast and _is_typo(word, wanted):
            return Match.LIKELY
        return Match.NONE


def _runs(words: list[Word], first: Word, length: int) -> list[list[Word]]:
    """Those that could begin with `first`: even a typo must have its first letter right."""
    letter, starts = first.stem[0], range(len(words) - length + 1)
    return [words[start : start + length] for start in starts if words[start].stem[0] == letter]


def _all_of(matches: Iterable[Match]) -> Match:
    """Several words match together if each does, with one doubt at most among them."""
    together = Match.SURE
    for match in matches:
        if match is Match.NONE or (match is together is Match.LIKELY):
            return Match.NONE
        together = min(together, match)
    return together


def _same_word(word: Word, term: Word) -> Match:
    """Of two words with one stem, which need not have one meaning."""
    if word.text in _noun(term):
        return Match.SURE
    is_plural, is_past = term.text.endswith("s"), term.text.endswith("ed")
    if (is_plural and word.after_subject) or (is_past and word.determined):
        return Match.NONE  # "Can you account for it?" has no accounts, and "the fire" nobody fired.
    if uninflected(word.text) != uninflected(term.text):
        return Match.LIKELY  # The universe is no university, though a forger makes a forgery.
    is_plainer = len(word.text) < len(term.text)
    is_another_noun = word.determined and term.text.endswith("ing")  # "for the record"
    return Match.LIKELY if is_plainer and (word.stem in COMMON or is_another_noun) else Match.SURE


def _is_typo(word: Word, wanted: Word) -> bool:
    if word.text[0] != wanted.text[0] or not wanted.text.isalpha():
        return False
    if word.stem in COMMON or word.stem in FILLER:
        return False  # "Kill" is no slip for "kilt".
    if len(wanted.text) < _SHORTEST_FOR_ANY_TYPO:
        # Most neighbours of "ox" are other words, so only swapped or doubled letters count.
        return set(word.text) == set(wanted.text) and one_edit(word.text, wanted.text)
    if any(one_edit(word.text, form) for form in _noun(wanted)):
        return True
    # A typo in another form of the word.
    return len(wanted.stem) >= LONG_WORD and one_edit(word.stem, wanted.stem)


def one_edit(one: str, other: str) -> bool:
    return OSA.distance(one, other, score_cutoff=1) <= 1


def _noun(word: Word) -> tuple[str, str]:
    """Singular and plural, as the stemmer leaves the s on "menus" and "IOUs"."""
    return word.text, word.text + "s"


def _stems(words: Iterable[Word]) -> list[str]:
    return [word.stem for word in words]


def _joined(words: Iterable[Word]) -> str:
    return stem("".join(word.text for word in words))
