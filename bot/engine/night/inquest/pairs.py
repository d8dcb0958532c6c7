"""Rules on a card that is put against a Statement."""

from enum import Enum, auto
from typing import NamedTuple

from bot.engine.casebook.case import Confrontation
from bot.engine.casebook.record import Crack, Evidence, Record


class Outcome(Enum):
    CRACKS = auto()
    OWNED_UP = auto()
    """The pair is right, and the suspect has admitted it already. It costs nothing."""
    TAKEN_BACK = auto()
    """One of the two is a Statement that stands no longer. It costs nothing."""
    WRONG = auto()


class Confronted(NamedTuple):
    outcome: Outcome
    suspect: str
    """Who replies. Of two Statements, it is the one who gives way, even if chosen second."""
    text: str
    """Their reaction, the words in which they owned up or took it back, or a retort."""
    crack: Crack | None = None
    """What to add to the record."""


def confront(
    record: Record, story: Evidence, card: Evidence, *, wrong_so_far: int = 0
) -> Confronted:
    """`story` is a Statement and `card` any other entry, both of `record.evidence`.

    `wrong_so_far` only varies the retort.
    """
    assert story.speaker and record.case.can_confront
    # If both speakers would give way, it is the one who was confronted.
    for point in sorted(record.weak_points(), key=lambda point: point.story is not story):
        if {point.story, point.card} == {story, card} and point.story.speaker:
            return Confronted(Outcome.CRACKS, point.story.speaker, point.reaction.text, point.crack)
    for one, other in ((story, card), (card, story)):
        for made in (each.card for each in record.reactions_to(one)):
            if one.speaker and isinstance(made, Confrontation) and other.card.id in made.cards:
                return Confronted(Outcome.OWNED_UP, one.speaker, made.text)
    dropped = record.withdrawn.get(story.key) or record.withdrawn.get(card.key)
    if dropped and dropped.speaker:
        return Confronted(Outcome.TAKEN_BACK, dropped.speaker, dropped.card.text)
    retorts = record.case.suspect(story.speaker).retorts
    return Confronted(Outcome.WRONG, story.speaker, retorts[wrong_so_far % len(retorts)])
