"""What the rules share: a problem, and a walk over the cards that says where each one is."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.engine.casebook.case import Case, PublicText, Secret, Statement, Suspect

Where = tuple[str | int, ...]
"""The keys and indexes that lead from a case to one of its values, as its files spell them."""

Key = TypeVar("Key", bound=Hashable)
CardLine = TypeVar("CardLine", Statement, Secret)


@dataclass(frozen=True)
class Problem:
    where: Where
    cause: str


@dataclass(frozen=True)
class Held(Generic[CardLine]):
    """A Statement or a Secret, with who holds it and when."""

    where: Where
    holder: Suspect
    round: int
    line: CardLine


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


def testimony(case: Case) -> Iterator[tuple[Where, PublicText]]:
    """Every text that can carry facts, claims and leads."""
    yield from ((("introduction", index), card) for index, card in enumerate(case.introduction))
    yield from ((held.where, held.line) for held in spoken(case))
    yield from ((("clues", index), clue) for index, clue in enumerate(case.clues))


def repeats(entries: Iterable[tuple[Where, Key]]) -> Iterator[tuple[Where, Key]]:
    """Each entry whose key has been seen before."""
    seen: set[Key] = set()
    for where, key in entries:
        if key in seen:
            yield where, key
        seen.add(key)
