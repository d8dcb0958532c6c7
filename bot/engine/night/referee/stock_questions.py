"""The questions that are put to every suspect in every case, known by their form."""

import re
from collections.abc import Iterable
from enum import Enum

_VICTIM = r"(the )?(victim|deceased|him|her|he|she)"
_ANY = r"(\w+ )"
_START = r"^((so|and|but|well|ok|then) )*"
_END = r"( (at all|much|ever|really|still|then|tonight|today|recently|(last|that) night))*$"
_VIEW_OF = (
    r"((think|make|opinion|view) (of|about|on)|g[eo]t (on|along)( well)? with|fe(el|lt) about"
    r"|relationship with)"
)
_LEFT = (
    rf"{_START}(did|have) you {_ANY}?"
    r"((slip|sneak|nip|pop|go) (out|away|off|upstairs|downstairs)|(leave|left) (the|your))"
)


class Intent(Enum):
    """Each is a pattern over a question's words, in lower case and without punctuation.

    In it the victim's name has become "victim", and another suspect's "NAME".
    """

    WITNESS = (
        rf"vouch|(any|a|no) witness\w*|you {_ANY}?(alone|on your own|by yourself)|you with$"
        rf"|\w*(one|body|who) {_ANY}{{0,2}}with you|back {_ANY}{{1,2}}up"
        r"|(anyone|anybody|who) (can )?(confirm|see you|saw you)|can you prove (it|that)$"
    )
    WHERE = (
        rf"wh?ere? {_ANY}{{0,3}}(were|was|wer|did|have) (you|NAME|{_VICTIM})|whereabouts|whered"
        r"|where you|alibi|movements|account (for|of)|you (been )?(doing|up to)"
        rf"|(take|walk|talk) (me|us) through|{_LEFT}"
    )
    EVENING = (
        rf"(where {_ANY}you( go)?|what {_ANY}you (do|doing)) (just |right )?"
        r"(before\w*|earlier|after\w*|then|next|all day|today)"
        r"|(through|about|rest of) (your|the) (day|evening|night)$"
    )
    WHERE_WERE_YOU = rf"wh?ere? {_ANY}?were? you(?! going)|where you were|alibi|{_LEFT}"
    LAST_SEEN = (
        rf"last (see|saw|seen|speak|spoke|talk)\w* (to )?{_VICTIM}|(see|saw) {_VICTIM} last"
        rf"|(when|what time) {_ANY}?did you {_ANY}{{0,3}}(see|visit|leave) {_VICTIM}$"
    )
    DENIAL = (
        rf"(?<!do )you {_ANY}?((kill|murder)(ed)?( {_VICTIM}| any\w+| to|$)|(do|did|done) it$)"
        rf"|(are you|you are|youre) {_ANY}?(guilty|innocent|(the|a) (killer|murderer))"
        rf"|(was it|it was) you$|{_START}(just )?confess$"
        rf"|commit\w* {_ANY}(crime|murder)|{_START}(why |how )?(did )?you"
        rf" (hit|stab|poison|shoot|shot|push|strangle|drown|smother)\w* {_VICTIM}"
    )
    SUSPICION = (
        rf"(?<!knew )who\w* {_ANY}{{0,5}}((did|done) (it|this)|kill\w*(?! you)|murder\w*)"
        rf"|who do you think {_ANY}{_VICTIM}$"
        rf"|who {_ANY}{{0,4}}(suspect|guilty|blame|lying|want\w* {_VICTIM} dead)"
        r"|your (theory|suspicions?)|suspect any\w+|any (suspects|theories|suspicions)|enemies"
    )
    MOTIVE = (
        rf"motive|(a|any) grudge|better off|who (gain|inherit|benefit)s"
        rf"|you {_ANY}{{0,2}}(gain|benefit|profit|inherit)|(you|to) want\w* {_VICTIM} dead"
        r"|(you want\w*|reason) to (kill|hurt|harm|murder)"
    )
    THEIR_GUILT = (
        rf"NAME {_ANY}{{0,3}}(do it|did it|done it|kill\w*|guilty)( {_VICTIM})?$|suspect NAME$"
        r"|(was it|it was|think its) NAME$"
    )
    OPINION = (
        rf"({_VIEW_OF}|trust|you like|know|believe|about) NAME$|(who|what)( is|s)? NAME( like)?$"
    )
    VICTIM = (
        rf"({_VIEW_OF}|(friends|argu\w+|quarrel\w*|f[io]u?ght|fall out) with|close to|(me|us) about"
        rf"|you {_ANY}?(like|hate|love|know|known|miss)d?) {_VICTIM}{_END}|your relationship$"
        rf"|(what|person|man|woman) was {_VICTIM}( like)?$|{_VICTIM} (treat|do to) you"
        rf"|you (two |and victim )?(still )?(close|friends|get on|get along){_END}"
    )
    NOTICED = (
        r"(see|hear|notice|meet|pass) (any|some)(one|body|thing)(?! about)"
        r"|(what|who) (did|could) you (see|hear|notice)|anything (odd|strange|unusual|suspicious)"
        rf"|you (see|hear) NAME|any(one|body) {_ANY}?(come|coming|pass|cross)"
    )
    CHALLENGE = (
        rf"(your?e?|a|why) {_ANY}?(lie[ds]?(?! down)|lying(?! (down|on|in|there)))(?<!NAME lying)"
        rf"|you(re)? {_ANY}{{1,2}}liar|^liar|contradict\w*|not true|how come"
        rf"|you {_ANY}?(said|claim\w*|told (me|us)|swore)|you say (you|that)"
        rf"|(saw|seen|heard|puts|NAME says|NAME said) you|chang\w+ your story|(then|so|but) why"
        rf"|but {_ANY}{{1,4}}(says?|said|shows?|saw|heard)|explain (that|this|why|how)"
        rf"|if you (were|never|didnt) {_ANY}{{1,8}}(how|why)"
    )
    HIDING = (
        r"you (hiding( \w*thing)?( from \w+)?$|keeping (back|from)|not telling)|\w*thing to hide"
        r"|(any|your) secrets?$"
    )
    MORE = r"(any|some)thing (else|to add)|what else|go on|continue|(me|us|any|anything) more"
    ABOUT_YOU = r"your?|ur"


_PATTERNS = {intent: re.compile(rf"\b({intent.value})\b") for intent in Intent}
_IDIOM = re.compile(
    r"\b((for|on|off) the record|(give|lend) (\w+ )?a hand|on the other hand|face it|of course"
    r"|(get|paint) (the|a) picture|in order to|pay attention|(catch|caught) sight|in charge"
    r"|take a break|ring (a bell|true)|in (any|that) case|point of|come clean|by the book"
    r"|play(ing)? games|spill the beans|swear to (it|that)|expect (me|us)"
    r"|call on you|willing to|I bet|sort of|forgive me)\b",
    re.IGNORECASE,
)
"""Their words are about nothing."""


def intents(words: Iterable[str]) -> frozenset[Intent]:
    plain = re.sub(r"\b(NAME|victim)( \1)+", r"\1", " ".join(words))
    plain = re.sub(r"\b(mrs?|ms|dr|sir) (?=NAME|victim)", "", plain)
    plain = re.sub(r"\bu\b", "you", plain)
    return frozenset(intent for intent, pattern in _PATTERNS.items() if pattern.search(plain))


def without_idioms(question: str) -> str:
    return _IDIOM.sub(" ", question)
