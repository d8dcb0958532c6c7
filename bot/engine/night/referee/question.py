"""A question, and how well a text fits it: how many of its words the text has, and how rare."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from bot.engine.casebook.case import Case
from bot.engine.night.referee.matching import LONG_WORD, Match, mentions, one_edit
from bot.engine.night.referee.reading import reading
from bot.engine.night.referee.stock_questions import Intent, intents, without_idioms
from bot.engine.night.referee.times_of_day import clock_times, periods
from bot.engine.night.referee.vocabulary import COMMON, FILLER, STOCK, SYNONYMS, synonym_table
from bot.engine.night.referee.words import Word, name_words, read, stem

COMMON_WORD = 0.5
"""What a common word or a name counts, where a rare word or a time counts 1."""
INDIRECT = 0.8
"""What is left of that for a synonym, a typo, or a word outside the heading of a text."""
LONG_QUESTION = 5
"""Words that count this much account for a question of any length."""
SOME_FIT = 0.25
HALF = 0.5
GOOD_FIT = 0.55

_THE_TIME = "#time"


def suspects_by_name(case: Case) -> dict[str, str]:
    """Whose name each word is, where it is one suspect's and nobody else's."""
    suspects = tuple((s.id, s.name, s.short) for s in case.suspects)
    return _by_name(suspects, (case.victim, case.detective.name))


@lru_cache(maxsize=64)
def _by_name(suspects: tuple[tuple[str, ...], ...], others: tuple[str, ...]) -> dict[str, str]:
    own = {who: name_words(names) for who, *names in suspects}
    uses = Counter(word for words in (*own.values(), name_words(others)) for word in words)
    return {word: who for who, words in own.items() for word in words if uses[word] == 1}


class Question:
    """One question to one suspect, to be held against any number of texts."""

    def __init__(self, case: Case, suspect: str, text: str) -> None:
        self.text = text = without_idioms(text)
        self.suspect = suspect
        self.cast = name_words(case.names)
        self._suspects = suspects_by_name(case)
        self._named_by = {stem(name): who for name, who in self._suspects.items()}
        self.intents = intents(self._in_outline(name_words([case.victim])))
        times, untimed = clock_times(text)
        words = {*self._keys(read(untimed))}
        self.words = words - {"see"} or words  # "Did you see a gun?" is all about the gun.
        self.times = times or (periods(text) if Intent.WHERE in self.intents else ())
        synonyms = synonym_table(case.synonyms)
        self._forms = {key: self._forms_of(key, synonyms) for key in sorted(self.words)}
        self.others = [who for who in self.named(text) if who != suspect]
        self.subject = suspect if Intent.ABOUT_YOU in self.intents else [*self.others, suspect][0]
        """Whose whereabouts it would be asking for."""

    @property
    def is_general(self) -> bool:
        """Whether it could be asked in any case at all."""
        return all(key in STOCK or key.startswith("@") for key in self.words)

    def has_term(self, term: str) -> bool:
        if not all(word in reading(self.text).phrasing for word in reading(term).stems):
            return False  # Most terms end here, and the full test is slow.
        return mentions(self.text, term, self.cast) is Match.SURE

    def named(self, *texts: str) -> list[str]:
        """The suspects whom they name, in order."""
        names = (self._named_by.get(word) for text in texts for word in reading(text).stems)
        return list(dict.fromkeys(filter(None, names)))

    def fit(self, headings: Iterable[str], texts: Iterable[str] = ()) -> float:
        """The share of the question that is found in them."""
        return self.share(self.found(headings, texts, INDIRECT))

    def found(
        self, texts: Iterable[str], context: Iterable[str], discount: float = HALF
    ) -> dict[str, float]:
        """How surely each of its words is in the texts or, for less, in their context."""
        found = {key: discount * strength for key, strength in self._found_in(context)}
        for key, strength in self._found_in(texts):
            found[key] = max(strength, found.get(key, 0))
        return found

    def share(self, found: dict[str, float]) -> float:
        whole = min(bool(self.times) + sum(map(_weight, self.words)), LONG_QUESTION)
        return sum(_weight(key) * strength for key, strength in found.items()) / (whole or 1)

    def _found_in(self, texts: Iterable[str]) -> Iterator[tuple[str, float]]:
        readings = list(map(reading, texts))
        stems = {word for each in readings for word in each.stems}
        for key, forms in self._forms.items():
            if shared := stems.intersection(forms):
                yield key, max(forms[word] for word in shared)
            elif _is_mistyped(key, stems):
                yield key, INDIRECT
        if any(not time.gap(t) for each in readings for time in each.times for t in self.times):
            yield _THE_TIME, 1

    def _in_outline(self, victim: frozenset[str]) -> Iterator[str]:
        for word in read(self.text):
            who = self._suspects.get(word.text)
            if who != self.suspect and word.text != "please":
                yield "NAME" if who else "victim" if word.text in victim else word.text

    def _keys(self, words: Iterable[Word]) -> Iterator[str]:
        """What each is compared by. Those that say nothing are left out."""
        for word in words:
            if word.text in self.cast:
                if (who := self._suspects.get(word.text)) not in (None, self.suspect):
                    yield f"@{who}"
            elif word.content and word.stem not in FILLER and len(word.text) > 1:
                yield word.stem

    def _forms_of(self, key: str, synonyms: dict[str, frozenset[str]]) -> dict[str, float]:
        """The stems that stand for one of its words, and how surely."""
        names = (name for name, who in self._named_by.items() if key == f"@{who}")
        sure = (key, *names, *synonyms.get(key, ()))
        return dict.fromkeys(SYNONYMS.get(key, ()), INDIRECT) | dict.fromkeys(sure, 1)


def _is_mistyped(typed: str, stems: Iterable[str]) -> bool:
    if len(typed) < LONG_WORD or typed in COMMON or typed in SYNONYMS:
        return False
    return any(word[0] == typed[0] and one_edit(word, typed) for word in stems)


def _weight(key: str) -> float:
    return COMMON_WORD if key in COMMON or key.startswith("@") else 1
