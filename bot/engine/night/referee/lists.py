"""Tells a question from a list of nouns, which is put to see which one bites."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.engine.night.referee.words import DETERMINERS, Word, name_words, read

_MOST_ITEMS = 4
_MOST_WITHOUT_GRAMMAR = 8
_JOINERS = frozenset({"and", "or", "nor"})


def is_list(question: str, names: Iterable[str] = ()) -> bool:
    """A sentence may be of any length. A list can do with "the", "and" and commas for grammar."""
    cast = name_words(names)
    words = [word for word in read(question) if word.text not in cast]
    content = {word.text for word in words if word.content}
    if all(word.content for word in words):
        return len(content) > _MOST_ITEMS + 1 or _items(words) > _MOST_ITEMS
    grammar = Counter(word.text for word in words if _is_grammar(word))
    if len(content) > max(_MOST_WITHOUT_GRAMMAR, _MOST_ITEMS * len(grammar)):
        return True
    # A word that comes round again and again is only a comma: "is it the rope, is it the lamp".
    words = [word for word in words if grammar[word.text] <= _MOST_ITEMS + 1]
    stretches = (list(run) for is_grammar, run in groupby(words, _is_grammar) if not is_grammar)
    return any(
        _items(run) > _MOST_ITEMS or sum(word.content for word in run) > _MOST_WITHOUT_GRAMMAR
        for run in stretches
    )


def _is_grammar(word: Word) -> bool:
    return not word.content and word.text not in DETERMINERS and word.text not in _JOINERS


def _items(words: Sequence[Word]) -> int:
    """How many things are named, as in "the rope, the lamp or a knife"."""
    items, parted = 0, True
    for word in words:
        parted = parted or word.set_off or word.text in _JOINERS
        if word.content:
            items, parted = items + parted, False
    return items
