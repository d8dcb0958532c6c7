"""English as people type it into a chat box, reduced to words that can be compared."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import snowballstemmer

from bot.engine.typed import text as typed

MAX_CHARACTERS = 6000
"""The most that Discord lets anyone type into a command. The rest of a text is not read."""


def listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


DETERMINERS = listed("a an the my your ur his her its our their this that these those any some")
MODALS = listed("will can may might must round still")
"""Grammar in "will you?" or "round the back", yet nouns in "his will" or "his round"."""
_SUBJECTS = listed("i you u he she we they who")
FUNCTION_WORDS = DETERMINERS | listed(
    """
    i me you u ya he him she it we us they them yours hers ours theirs myself yourself himself
    herself itself ourselves themselves someone somebody something anyone anybody anything
    everyone everybody everything nobody nothing
    am is are r was were be been being do does did doing done have has had having
    would could should shall cannot
    aint arent cant couldnt didnt doesnt dont hadnt hasnt havent isnt shouldnt wasnt werent wont
    wouldnt im ive youre youve theyre whats whos wheres thats theres
    what when where which who whom whose why how whether
    about above across after against along among around as at before behind below between by
    down during for from in inside into near of off on onto out outside over since through to
    toward towards under until up upon with within without
    and or but nor if so than then because though although while
    not no yes there here all both each either every more most much many such other
    also just only ever never very too quite really actually exactly perhaps maybe again
    please pls tell ok okay oh hey um
    """
)

OBJECT_PRONOUNS = listed("me you u him it us them")

# What suffix stripping cannot reach: a base form, then its irregular forms.
_IRREGULAR = """
    child children, foot feet, tooth teeth, goose geese, mouse mice, louse lice, ox oxen,
    person people, penny pence, calf calves, half halves, hoof hooves, knife knives, leaf leaves,
    life lives, loaf loaves, scarf scarves, shelf shelves, thief thieves, wharf wharves,
    wife wives, wolf wolves, midwife midwives, penknife penknives, bookshelf bookshelves,
    cactus cacti, fungus fungi, papyrus papyri, sarcophagus sarcophagi, diagnosis diagnoses,
    crisis crises, thesis theses, oasis oases, gas gases, bus buses,
    beat beaten, bite bitten, bleed bled, blow blew blown, break broke broken, bring brought,
    build built, burn burnt, buy bought, catch caught, choose chose chosen, creep crept,
    deal dealt, dig dug, draw drew drawn, dream dreamt, drink drank drunk, drive drove driven,
    eat ate eaten, fall fell fallen, feed fed, fight fought, find found, flee fled,
    fly flew flown, forget forgot forgotten, forgive forgave forgiven, freeze froze frozen,
    get got gotten, give gave given, go goes went gone, grow grew grown, hang hung, hear heard,
    hide hid hidden, hold held, keep kept, know knew known, lend lent, light lit, lose lost,
    make made, meet met, pay paid, ride rode ridden, run ran, say said, see seen, sell sold,
    send sent, shake shook shaken, shoot shot, sing sang sung, sink sank sunk, sleep slept,
    sneak snuck, speak spoke spoken, spend spent, spill spilt, steal stole stolen, sting stung,
    strike struck, swear swore sworn, swim swam swum, take took taken, teach taught,
    tear tore torn, throw threw thrown, wake woke woken, wear wore worn, weep wept, win won,
    write wrote written, rewrite rewrote rewritten, leave left, ring rang, stand stood,
    begin began begun, feel felt, overhear overheard, mistake mistook, stick stuck
"""
_BASE_FORMS = {
    form: base for base, *forms in map(str.split, _IRREGULAR.split(",")) for form in forms
}
_NOT_PLURALS_OF_MAN = listed("omen amen ramen specimen abdomen regimen acumen bitumen stamen")

_PUNCTUATION = str.maketrans(dict.fromkeys("`′", "'") | dict.fromkeys("‒–—―", " - "))
_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_MENTION = re.compile(r"<(?:[@#][!&]?|a?:\w+:)\d+>")
_INITIALS = re.compile(r"\b(?:[a-z]\.){2,}(?:[a-z]\b)?")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")
_WORD = re.compile(r"(?P<hyphen>(?<=[^\W_])-)?(?P<word>[^\W_]+(?:'[^\W_]+)*)(?P<mark>(?<=s)')?")
_INFLECTION = re.compile(r"(?<=.)(.)\1?(?:i?e[sd]?|ings?|s|y)?$")
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|(?<=[.?!]['\"’”])\s+")
_CLITIC = re.compile(r"'(?:s|d|ll|re|ve|m)$")


class Word(NamedTuple):
    text: str
    """In lower case, without accents or a possessive ending."""
    stem: str
    content: bool
    """It carries meaning rather than grammar."""
    possessive: bool
    determined: bool
    """It follows "the", "your" or an owner, which marks it as a noun."""
    after_subject: bool
    """It follows "you" or the like, as a verb does."""
    hyphenated: bool
    """A hyphen joins it to the word before."""
    set_off: bool
    """A comma or the like parts it from the word before."""


@lru_cache(maxsize=2048)
def read(text: str) -> tuple[Word, ...]:
    words: list[Word] = []
    text, end = fold(text), 0
    for found in _WORD.finditer(text):
        whole = found["word"]
        bare = _CLITIC.sub("", whole).replace("'", "") if "'" in whole else whole
        determined = bool(words) and (words[-1].text in DETERMINERS or words[-1].possessive)
        content = (determined or bare == text) if bare in MODALS else bare not in FUNCTION_WORDS
        possessive = content and (whole.endswith("'s") or bool(found["mark"]))
        hyphenated, set_off = bool(found["hyphen"]), bool(text[end : found.start()].strip(" '\"*"))
        after_subject = bool(words) and words[-1].text in _SUBJECTS and not set_off
        marks = (content, possessive, determined, after_subject, hyphenated, set_off)
        words.append(Word(bare, stem(bare), *marks))
        end = found.end()
    return tuple(words)


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def has_word(text: str) -> bool:
    return bool(_WORD.search(text))


def name_words(names: Iterable[str]) -> frozenset[str]:
    """Each word of each name, as any of them may be used alone."""
    return _name_words(tuple(names))


@lru_cache(maxsize=512)
def _name_words(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(word.text for name in names for word in read(name)) - FUNCTION_WORDS


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    if word in FUNCTION_WORDS:
        return word
    # A stemmer holds state while it works, so none is shared between threads.
    return str(snowballstemmer.stemmer("english").stemWord(_regular(word)))


def uninflected(word: str) -> str:
    """The same for the plurals and tenses of a word, but not for other words made from it."""
    return _INFLECTION.sub(r"\1", _regular(word), count=1)


def _regular(word: str) -> str:
    if word.endswith("men") and word not in _NOT_PLURALS_OF_MAN:
        return word.removesuffix("men") + "man"
    return _BASE_FORMS.get(word, word)


def fold(text: str) -> str:
    """In lower case and plain letters, without mentions."""
    text = typed.fold(text[:MAX_CHARACTERS].translate(_PUNCTUATION)).translate(_LETTERS)
    text = _THOUSANDS.sub("", _MENTION.sub(" ", text[:MAX_CHARACTERS]))
    return _INITIALS.sub(lambda initials: initials[0].replace(".", ""), text)
