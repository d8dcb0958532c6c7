"""Grades the Notebook entries that a player offers as proof. It reads the Solution's side."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from bot.engine.casebook.case import Case, Secret, Statement
from bot.engine.casebook.fairplay.proof import ELEMENTS
from bot.engine.casebook.record import Evidence, Record

MOST_PICKS = len(ELEMENTS)


class Point(NamedTuple):
    """The killer's motive, means or opportunity."""

    element: str
    text: str
    """What the proof concludes."""
    shown_by: Evidence | None
    """The pick that shows it, or None if it was missed."""
    example: Evidence | None
    """The entry of the Notebook that shows it best."""


def grade(record: Record, picks: Sequence[Evidence]) -> tuple[Point, ...]:
    """A point for each element. A pick counts for only one, chosen in the player's favour."""
    case = record.case
    picks = list({pick.key: pick for pick in picks}.values())[:MOST_PICKS]
    needed = {element: _facts_behind(case, element) for element in ELEMENTS}

    def shows(entry: Evidence | None, element: str) -> int:
        return len(_facts(case, entry) & needed[element]) if entry else 0

    def best(element: str) -> Evidence | None:
        entry = max(reversed(record.evidence.values()), key=lambda each: shows(each, element))
        return entry if shows(entry, element) else None

    shared_out = max(
        permutations([*picks, *[None] * (MOST_PICKS - len(picks))]),
        key=lambda order: sum(map(bool, map(shows, order, ELEMENTS))),
    )
    return tuple(
        Point(
            element,
            " ".join(step.text for step in case.proof if step.shows == element),
            pick if shows(pick, element) else None,
            best(element),
        )
        for pick, element in zip(shared_out, ELEMENTS, strict=True)
    )


def _facts_behind(case: Case, element: str) -> set[str]:
    """A conclusion uses only earlier ones, so one pass from the end finds them all."""
    names = {step.id for step in case.proof if step.shows == element}
    for step in reversed(case.proof):
        if step.id in names:
            names.update(*step.supports)
    return names


def _facts(case: Case, entry: Evidence) -> set[str]:
    """A player may pick either a Clue or the Statement that brought it out."""
    clue = entry.card.clue if isinstance(entry.card, Statement | Secret) else None
    return {*entry.card.facts, *(case.clue(clue).facts if clue else ())}
