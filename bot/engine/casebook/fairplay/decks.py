"""The cards are all there, with one killer, one star a round and a trigger for each Clue."""

from collections.abc import Iterator, Sized
from typing import NamedTuple

import emoji

from bot.engine.casebook.case import ROUNDS, VICTIM, Case
from bot.engine.casebook.fairplay.walk import Problem, Where, repeats, spoken

SUSPECTS = 5


class Sizes(NamedTuple):
    introduction: range
    clues: range
    solution: range
    statements: range
    fewest_deflections: int


_FAIR = Sizes(range(1, 4), range(1, 12), range(1, 3), range(1, 5), 3)
_PLAYABLE = _FAIR._replace(clues=range(12), fewest_deflections=1)


def problems(case: Case) -> Iterator[Problem]:
    yield from _sizes(case, _FAIR)
    yield from _structure(case)
    yield from _untriggered(case)


def obstacles(case: Case) -> Iterator[Problem]:
    yield from _sizes(case, _PLAYABLE)
    yield from _structure(case)


def _structure(case: Case) -> Iterator[Problem]:
    yield from _cast(case)
    yield from _killer(case)
    yield from _stars(case)
    yield from _clues(case)


def _sizes(case: Case, sizes: Sizes) -> Iterator[Problem]:
    rounds = range(ROUNDS, ROUNDS + 1)
    decks: list[tuple[Where, Sized, range, str]] = [
        (("introduction",), case.introduction, sizes.introduction, "Introduction cards"),
        (("suspects",), case.suspects, range(SUSPECTS, SUSPECTS + 1), "suspects"),
        (("detective", "rounds"), case.detective.rounds, rounds, "round cards"),
        (("clues",), case.clues, sizes.clues, "Clues"),
        (("solution",), case.solution, sizes.solution, "Solution cards"),
    ]
    for seat, suspect in enumerate(case.suspects):
        decks.append((("suspects", seat, "rounds"), suspect.rounds, rounds, "round cards"))
        if (count := len(suspect.deflections)) < (fewest := sizes.fewest_deflections):
            yield Problem(
                ("suspects", seat, "deflections"),
                f"needs at least {fewest} deflection{'s' * (fewest > 1)}, not {count}",
            )
        for index, card in enumerate(suspect.rounds):
            at = ("suspects", seat, "rounds", index)
            decks.append(((*at, "statements"), card.statements, sizes.statements, "Statements"))
    for where, deck, size, what in decks:
        if len(deck) not in size:
            wanted = f"{size[0]} to {size[-1]}" if len(size) > 1 else size[0]
            yield Problem(where, f"needs {wanted} {what}, not {len(deck)}")


def _cast(case: Case) -> Iterator[Problem]:
    """Players tell suspects apart by name, and vote by reacting with an emoji."""
    for key in ("id", "name", "short", "emoji"):
        for where, value in repeats(
            (("suspects", seat, key), getattr(suspect, key).casefold().replace("\ufe0f", ""))
            for seat, suspect in enumerate(case.suspects)
        ):
            yield Problem(where, f"another suspect has the same {key}, '{value}'")
    for seat, suspect in enumerate(case.suspects):
        if suspect.id == VICTIM:
            yield Problem(("suspects", seat, "id"), f"the id '{VICTIM}' is kept for the victim")
        if not emoji.is_emoji(suspect.emoji):
            yield Problem(("suspects", seat, "emoji"), "needs one standard emoji, such as 🎩")


def _killer(case: Case) -> Iterator[Problem]:
    guilty = [seat for seat, suspect in enumerate(case.suspects) if suspect.revelation.guilty]
    if not guilty:
        yield Problem(("suspects",), "there is no killer: one Revelation needs 'guilty: true'")
    if len(guilty) > 1:
        for seat in guilty:
            where = ("suspects", seat, "revelation", "guilty")
            yield Problem(where, f"there must be one killer, and {len(guilty)} suspects are guilty")
    if case.left_out not in {suspect.id for suspect in case.suspects}:
        yield Problem(("left_out",), f"'{case.left_out}' is not a suspect")
    elif case.suspect(case.left_out).revelation.guilty:
        yield Problem(("left_out",), "the suspect left out at four players must be innocent")


def _stars(case: Case) -> Iterator[Problem]:
    for index in range(ROUNDS):
        stars = [
            seat
            for seat, suspect in enumerate(case.suspects)
            if index < len(suspect.rounds) and suspect.rounds[index].star
        ]
        if not stars:
            yield Problem(("suspects",), f"nobody's card for round {index + 1} has the star")
        if len(stars) > 1:
            holders = ", ".join(case.suspects[seat].id for seat in stars)
            for seat in stars:
                yield Problem(
                    ("suspects", seat, "rounds", index, "star"),
                    f"round {index + 1} needs one star, and has {len(stars)}: {holders}",
                )


def _clues(case: Case) -> Iterator[Problem]:
    clues = [(("clues", index, "id"), clue.id) for index, clue in enumerate(case.clues)]
    known = {clue.id for clue in case.clues}
    triggers = [((*held.where, "clue"), held.line.clue) for held in spoken(case) if held.line.clue]
    for where, clue in repeats(clues):
        yield Problem(where, f"another Clue has the id '{clue}'")
    for where, clue in triggers:
        if clue not in known:
            yield Problem(where, f"there is no Clue '{clue}'")
    for where, clue in repeats(triggers):
        if clue in known:
            yield Problem(where, f"the Clue '{clue}' has another trigger already")


def _untriggered(case: Case) -> Iterator[Problem]:
    triggered = {held.line.clue for held in spoken(case)}
    for index, clue in enumerate(case.clues):
        if clue.id not in triggered:
            cause = f"no Statement or Secret triggers the Clue '{clue.id}'"
            yield Problem(("clues", index, "id"), cause)
