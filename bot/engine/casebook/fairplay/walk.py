"""What the rules share: a problem, and a walk over the cards that says where each one is."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.engine.casebook.case import (
    ROUNDS,
    Case,
    Confrontation,
    PublicText,
    Secret,
    Statement,
    Suspect,
)

Where = tuple[str | int, ...]
"""The keys and indexes that lead from a case to one of its values, as its files spell them."""

Key = TypeVar("Key", bound=Hashable)
CardLine = TypeVar("CardLine", Statement, Secret, Confrontation)


@dataclass(frozen=True)
class Problem:
    where: Where
    cause: str


@dataclass(frozen=True)
class Held(Generic[CardLine]):
    """A Statement, Secret or reaction, with who holds it and when."""

    where: Where
    holder: Suspect
    round: int
    line: CardLine


@dataclass(frozen=True)
class Public:
    """Any text that can reach the table, with the first round in which it can."""

    where: Where
    text: PublicText
    speaker: str | None
    round: int


def statements(case: Case) -> Iterator[Held[Statement]]:
    for seat, suspect in enumerate(case.suspects):
        for index, card in enumerate(suspect.rounds):
            for position, statement in enumerate(card.statements):
                where = ("suspects", seat, "rounds", index, "statements", position)
                yield Held(where, suspect, index + 1, statement)


def secrets(case: Case) -> Iterator[Held[Secret]]:
    for seat, suspect in enumerate(case.suspects):
        for index, card in enumerate(suspect.rounds):
            if card.secret:
                where = ("suspects", seat, "rounds", index, "secret")
                yield Held(where, suspect, index + 1, card.secret)


def spoken(case: Case) -> list[Held[Statement] | Held[Secret]]:
    return [*statements(case), *secrets(case)]


def cards(case: Case) -> Iterator[Public]:
    """Everything that a suspect can be confronted with. The Introduction is round 0."""
    for index, card in enumerate(case.introduction):
        yield Public(("introduction", index), card, None, 0)
    triggered = {}
    for held in spoken(case):
        triggered[held.line.clue] = held.round
        yield Public(held.where, held.line, held.holder.id, held.round)
    for index, clue in enumerate(case.clues):
        yield Public(("clues", index), clue, None, triggered.get(clue.id, ROUNDS))


def reactions(case: Case) -> Iterator[Held[Confrontation]]:
    """Each in the first round in which its Statement and one of its cards can both be out."""
    rounds = {card.text.id: card.round for card in cards(case)}
    for held in statements(case):
        for position, confrontation in enumerate(held.line.confrontations):
            first = min((rounds.get(name, ROUNDS) for name in confrontation.cards), default=ROUNDS)
            where = (*held.where, "confrontations", position)
            yield Held(where, held.holder, max(first, held.round), confrontation)


def testimony(case: Case) -> Iterator[tuple[Where, PublicText]]:
    """Every text that can carry facts, claims and leads."""
    yield from ((card.where, card.text) for card in cards(case))
    yield from ((held.where, held.line) for held in reactions(case))


def repeats(entries: Iterable[tuple[Where, Key]]) -> Iterator[tuple[Where, Key]]:
    """Each entry whose key has been seen before."""
    seen: set[Key] = set()
    for where, key in entries:
        if key in seen:
            yield where, key
        seen.add(key)
