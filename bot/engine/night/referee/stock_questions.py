"""The questions that are put to every suspect in every case, known by their form."""

import re
from collections.abc import Iterable
from enum import Enum

_VICTIM = r"(the )?(victim|deceased|him|her|he|she)"
_ANY = r"(\w+ )"
_VIEW_OF = (
    r"((think|make|opinion|view) (of|about|on)|g[eo]t (on|along)( well)? with|fe(el|lt) about"
    r"|relationship with)"
)
_WITNESS = (
    rf"vouch|witness\w*|you {_ANY}?(alone|on your own|by yourself)|you with$"
    rf"|\w*(one|body|who) {_ANY}?with you"
    rf"|back {_ANY}{{1,2}}up|(anyone|anybody|who) (can )?(confirm|see you|saw you)|can you prove"
)


class Intent(Enum):
    """Each is a pattern over a question's words, in lower case and without punctuation.

    In it the victim's name has become "victim", and another suspect's "NAME".
    """

    WITNESS = _WITNESS
    WHERE = (
        rf"wh?ere? {_ANY}{{0,3}}(were|was|wer|did|been)|whereabouts|whered|alibi|movements"
        rf"|account (for|of)|you (been )?(doing|up to)|(take|walk|talk) (me|us) through|{_WITNESS}"
    )
    EVENING = (
        rf"(where {_ANY}you|what {_ANY}you (do|doing)) {_ANY}{{0,2}}"
        r"(before\w*|earlier|after\w*|then|next|all day|today)"
        r"|(through|about|rest of) (your|the) (day|evening|night)$"
    )
    WHERE_WERE_YOU = rf"wh?ere? {_ANY}?were? you|where you were|alibi"
    LAST_SEEN = (
        rf"last (see|saw|seen|speak|spoke|talk)\w* (to )?{_VICTIM}|(see|saw) {_VICTIM} last"
        rf"|(when|what time) {_ANY}?did you {_ANY}{{0,3}}(see|visit|leave) {_VICTIM}$"
    )
    DENIAL = (
        rf"(?<!do )you {_ANY}?((kill|murder)(ed)?|(do|did|done) it$|guilty|innocent)"
        rf"|you {_ANY}?(the|a) (killer|murderer)|(was it|it was) you$|confess$"
        rf"|you (hit|stab|poison|shoot|shot|push|strangle|drown)\w* {_VICTIM}"
        rf"|commit\w* {_ANY}(crime|murder)"
    )
    SUSPICION = (
        rf"who\w* {_ANY}{{0,5}}(suspect|(did|done) (it|this)|kill\w*|murder\w*|guilty|blame|dead)"
        rf"|who {_ANY}{{0,4}}lying"
        r"|your (theory|suspicions?)|suspect any\w+|any (suspects|theories|suspicions)|enemies"
    )
    MOTIVE = (
        rf"motive|grudge|you want\w* {_ANY}{{1,2}}dead|better off|who (gain|inherit|benefit)s"
        rf"|you {_ANY}{{0,2}}(gain|benefit|profit|inherit|reason to (kill|hurt|harm|murder))"
    )
    OPINION = (
        rf"({_VIEW_OF}|trust|like|know|suspect|about) NAME$|(who|what)( is|s)? NAME( like)?$"
        rf"|NAME {_ANY}{{0,3}}(do it|did it|done it|kill\w*|guilty)( {_VICTIM})?$"
    )
    VICTIM = (
        rf"({_VIEW_OF}|(friends|argu\w+|quarrel\w*|f[io]u?ght|fall out) with|close to|(me|us) about"
        rf"|you {_ANY}?(like|hate|love|know|known|miss)d?) {_VICTIM}$|your relationship$"
        rf"|(what|person|man|woman) was {_VICTIM}( like)?$"
        r"|you (two |and victim )?(close|friends|get on|get along)$"
    )
    NOTICED = (
        r"(see|hear|notice|meet|pass) (any|some)(one|body|thing)(?! about)|you (see|hear) NAME"
        r"|(what|who) (did|could) you (see|hear|notice)|anything (odd|strange|unusual|suspicious)"
    )
    CHALLENGE = (
        r"lie[ds]?(?! down)|lying(?! (down|on|in|there))|liar|contradict\w*|not true|how come"
        rf"|you {_ANY}?(said|claim\w*|told|swore)|you say (you|that)|(saw|seen|heard|puts?) you"
        rf"|NAME (says|said) you|chang\w+ your story|(then|so|but) why"
        rf"|but {_ANY}{{1,4}}(says?|said|shows?|saw|heard)|explain (that|this|why|how)"
        rf"|if you (were|never|didnt) {_ANY}{{1,8}}(how|why)"
    )
    HIDING = r"you (hiding|keeping (back|from)|not telling)|\w*thing to hide|(any|your) secrets?$"
    MORE = r"(any|some)thing (else|to add)|what else|go on|continue|(me|us|any|anything) more"
    ABOUT_YOU = r"your?|ur"


_PATTERNS = {intent: re.compile(rf"\b({intent.value})\b") for intent in Intent}
_IDIOM = re.compile(
    r"\b((for|on|off) the record|(give|lend) (\w+ )?a hand|on the other hand|face it|of course"
    r"|(get|paint) (the|a) picture|in order|pay attention|(catch|caught) sight|in charge|I bet"
    r"|take a break|ring (a bell|true)|in (any|that) case|point of|come clean|by the book"
    r"|play(ing)? games|spill the beans|swear to (it|that)|expect (me|us)"
    r"|call on you|willing to)\b",
    re.IGNORECASE,
)
"""Their words are about nothing."""


def intents(words: Iterable[str]) -> frozenset[Intent]:
    plain = re.sub(r"\b(NAME|victim)( \1)+", r"\1", " ".join(words))
    plain = re.sub(r"\bu\b", "you", plain)
    return frozenset(intent for intent, pattern in _PATTERNS.items() if pattern.search(plain))


def without_idioms(question: str) -> str:
    return _IDIOM.sub(" ", question)
