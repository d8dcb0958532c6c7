"""The questions that are put to every suspect in every case, known by their form."""

import re
from enum import Enum

from bot.engine.night.referee.vocabulary import stems
from bot.engine.night.referee.words import read


class Intent(Enum):
    """Each is a pattern over a question's words, in lower case and without punctuation."""

    WHERE = (
        r"wh?ere? (\w+ ){0,3}(were|was|wer|did|been)|whereabouts|whered|alibi|movements|vouch"
        r"|witness\w*|alone|account for|you (been )?(doing|up to)|you with|with you"
        r"|back (\w+ ){1,2}up|(anyone|anybody|who) (can )?(confirm|see you|saw you)"
    )
    WHERE_WERE_YOU = r"wh?ere? (\w+ )?were? you|where you were|alibi"
    DID_YOU = r"you (\w+ )?((kill|murder)\w*|(do|did|done) it|guilty|the (killer|murderer))"
    WHO_DID = (
        r"who\w* (\w+ ){0,4}(suspect|(did|done) it|killed|murdered|killer|murderer|guilty|blame)"
    )
    NOTICED = r"(see|hear|notice) any\w+"
    MOTIVE = (
        r"motive|grudge|want\w* (\w+ ){1,2}dead|get (on|along) with|relationship"
        r"|feel about|(like|hate|love|know) (him|her)"
    )
    CHALLENGE = r"lie[ds]?|lying|liar|contradict\w*|you (said|claimed|told)|(saw|heard) you"
    MORE = r"(any|some)thing else|what else|go on|continue|(me|us|any|anything) more"
    ABOUT_YOU = r"your?|ur"


def intents(question: str) -> frozenset[Intent]:
    plain = " ".join("you" if word.text == "u" else word.text for word in read(question))
    return frozenset(intent for intent in Intent if re.search(rf"\b({intent.value})\b", plain))


STOCK_WORDS = stems(
    """
    whereabouts alibi movement vouch witness alone account confirm prove back die dead death kill
    killer murder murderer crime guilty time moment night evening last tonight yesterday whole
    spend shoot shot poison stab dinner supper lunch morning afternoon suspect blame motive
    relationship lie liar contradict claim continue odd strange unusual suspicious
    """
)
"""They belong to the form of such a question, and narrow it down to no one Statement."""

OWNS_UP = re.compile(
    r"\b(I (lied|fibbed|was not|wasn't|admit|confess)|honest|correction|very well|all right)\b",
    re.IGNORECASE,
)
"""A gist that takes something back."""

FEELINGS = stems(
    """
    hate dislike love fond friend angry argue argument quarrel fight grudge motive reason forgive
    threaten owe debt inherit kill die cruel rude
    """
)
"""A Statement with these in it says how the speaker stood with the victim."""
