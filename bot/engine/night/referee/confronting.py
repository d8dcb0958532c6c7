"""Rules on a card that is put against a Statement."""

from enum import Enum, auto
from typing import NamedTuple

from bot.engine.casebook.case import Statement
from bot.engine.casebook.claims import clashes
from bot.engine.casebook.record import Crack, Evidence, Record


class Outcome(Enum):
    CRACKS = auto()
    OWNED_UP = auto()
    """The pair is right, and the suspect has admitted it already. It costs nothing."""
    WRONG = auto()


class Confronted(NamedTuple):
    outcome: Outcome
    suspect: str
    """Who replies. Of two Statements, it is the one who gives way, whichever was chosen first."""
    text: str
    """Their reaction, the words in which they owned up, or a retort."""
    crack: Crack | None = None
    """What to add to the record."""


def confront(
    record: Record, story: Evidence, card: Evidence, *, wrong_so_far: int = 0
) -> Confronted:
    """`story` is a Statement and `card` any other entry, both of `record.evidence`.

    `wrong_so_far` only varies the retort.
    """
    assert story.speaker and record.case.can_confront
    if admission := record.withdrawn.get(story.key):
        return Confronted(Outcome.OWNED_UP, story.speaker, admission.card.text)
    if found := _listed(record, story, card) or _listed(record, card, story):
        return found
    admission = record.withdrawn.get(card.key)
    if admission and card.speaker and any(clashes(record.case.truth, story.card, card.card)):
        return Confronted(Outcome.OWNED_UP, card.speaker, admission.card.text)
    retorts = record.case.suspect(story.speaker).retorts
    return Confronted(Outcome.WRONG, story.speaker, retorts[wrong_so_far % len(retorts)])


def _listed(record: Record, story: Evidence, card: Evidence) -> Confronted | None:
    if not isinstance(story.card, Statement) or not story.speaker:
        return None
    for index, confrontation in enumerate(story.card.confrontations):
        if card.card.id not in confrontation.cards:
            continue
        if admission := record.withdrawn.get(story.key):
            return Confronted(Outcome.OWNED_UP, story.speaker, admission.card.text)
        if any((made.story, made.confrontation) == (story.key, index) for made in record.cracks):
            return Confronted(Outcome.OWNED_UP, story.speaker, confrontation.text)
        crack = Crack(record.round, story.key, index)
        return Confronted(Outcome.CRACKS, story.speaker, confrontation.text, crack)
    return None
