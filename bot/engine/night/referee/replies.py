"""What the bot can say for a suspect."""

import re
from typing import NamedTuple

from bot.engine.casebook.case import Case, Confrontation, Secret, Statement, Suspect
from bot.engine.casebook.record import Crack, Evidence

_IGNORANCE = re.compile(
    r"(not|n['’]t) (\w+ )?(know|recall|remember)|no idea|never heard|what I know|not that\b|wrong",
    re.IGNORECASE,
)


class Reply(NamedTuple):
    text: str
    said: Evidence | None = None
    """The Statement or Secret that it is, if it is one."""
    fit: float = 0
    nearest: bool = False
    """They have said nothing of the time that was asked about, and this is of one nearby."""
    crack: Crack | None = None
    """Given when it is a reaction that is not out yet."""
    leads: tuple[str, ...] = ()
    """The Secrets at which the card that it replies to points."""
    is_news: bool = False
    """It is a Statement that the table has yet to hear."""

    @classmethod
    def of(cls, said: Evidence, fit: float = 0, *, nearest: bool = False) -> "Reply":
        return cls(said.card.text, said if said.line else None, fit, nearest)


def wording(case: Case, entry: Evidence) -> tuple[list[str], list[str]]:
    """What an entry is found by: its headings, and the rest of its words."""
    card = entry.card
    headings, texts = [entry.title], [card.text, *(claim.place for claim in card.claims)]
    if isinstance(card, Confrontation):
        headings = []  # It goes by the heading of the story that it broke.
    if isinstance(card, Secret):
        headings += card.keywords
    for clue in case.clues:
        if isinstance(card, Statement | Secret) and clue.id == card.clue:
            headings.append(clue.title)
            texts.append(clue.text)
    return headings, texts


def deflection(suspect: Suspect, turn: int) -> str | None:
    """One that only declines. "I don't know" or "you are wrong" may well be false."""
    declining = [line for line in suspect.deflections if not _IGNORANCE.search(line)]
    return declining[turn % len(declining)] if declining else None
