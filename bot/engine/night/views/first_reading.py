"""What is put in front of people before they play. The rest of the reading is one tap away."""

from typing import NamedTuple

from bot.engine.casebook.case import Case, Introduction, RoundCard
from bot.engine.night.views.table import Passage

MOST_WORDS = 600
_THE_BOTS_OWN_WORDS = 195
"""Its rules, status, headings and buttons, in the thread and on a card."""


class Opening(NamedTuple):
    """The same for every seat."""

    introduction: tuple[Passage, ...]
    evidence_to_come: tuple[Passage, ...]
    """Introduction cards that the proof needs and that did not fit. Round 2 begins with them."""
    whole_character: bool
    portraits: bool


def opening_of(case: Case, *, inquest: bool = False) -> Opening:
    """Room goes to the evidence first, then the character, the scenery and the portraits.

    In an `inquest` nobody has a part to learn, and a detective needs it all from the start.
    """
    if inquest:
        return Opening(_passages(list(case.introduction)), (), whole_character=True, portraits=True)
    cast = case.suspects
    teaser = max(_words(first_paragraph(suspect.character)) for suspect in cast)
    room = MOST_WORDS - _THE_BOTS_OWN_WORDS - teaser
    room -= _words(case.blurb, *(f"{s.emoji} {s.name} {s.role}" for s in cast))
    room -= max(_card_words(suspect.rounds[0]) for suspect in cast)

    def take(words: int) -> bool:
        nonlocal room
        fits = words <= room
        room -= words * fits
        return fits

    evidence = [card for card in case.introduction if card.facts]
    shown = [card for card in evidence if take(_words(card.title, card.text))]
    whole_character = take(max(_words(suspect.character) for suspect in cast) - teaser)
    shown += [c for c in case.introduction if not c.facts and take(_words(c.title, c.text))]
    return Opening(
        introduction=_passages([card for card in case.introduction if card in shown]),
        evidence_to_come=_passages([card for card in evidence if card not in shown]),
        whole_character=whole_character,
        portraits=take(_words(*(f"{s.portrait} Played by someone" for s in cast))),
    )


def first_paragraph(text: str) -> str:
    return text.split("\n\n")[0]


def _passages(cards: list[Introduction]) -> tuple[Passage, ...]:
    return tuple(Passage(card.title, card.text) for card in cards)


def _card_words(card: RoundCard) -> int:
    secret = (card.secret.topic, card.secret.text) if card.secret else ()
    return _words(*secret, *(f"{said.gist} {said.text}" for said in card.statements))


def _words(*texts: str) -> int:
    return sum(len(text.split()) for text in texts)
