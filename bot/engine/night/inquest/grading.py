"""Grades the Notebook entries that a player offers as proof. It reads the Solution's side."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.casebook.case import Case, Secret, Statement
from bot.engine.casebook.fairplay.proof import ELEMENTS
from bot.engine.casebook.record import Evidence, Record

MOST_PICKS = 3


class Missed(NamedTuple):
    """The killer's motive, means or opportunity, which none of the picks bears on."""

    element: str
    text: str
    """What the proof concludes."""
    example: Evidence | None
    """The entry of the Notebook that shows it best."""


class Grade(NamedTuple):
    held: tuple[Evidence, ...]
    """The picks that each add a fact of their own to the case against the killer."""
    repeated: tuple[Evidence, ...]
    """Those that are to the point, but say only what the others do."""
    missed: tuple[Missed, ...]


def grade(record: Record, picks: Sequence[Evidence]) -> Grade:
    case = record.case
    needed = {element: _facts_behind(case, element) for element in ELEMENTS}
    convicting = set().union(*needed.values())
    offered = {pick: _facts(case, pick) & convicting for pick in picks[:MOST_PICKS]}
    held, shown = [], set[str]()
    for pick in sorted(offered, key=lambda pick: len(offered[pick])):  # In the player's favour.
        if offered[pick] - shown:
            held.append(pick)
            shown |= offered[pick]
    missed = (
        _missed(record, element, facts) for element, facts in needed.items() if not facts & shown
    )
    repeated = tuple(pick for pick, facts in offered.items() if facts and pick not in held)
    return Grade(tuple(pick for pick in offered if pick in held), repeated, tuple(missed))


def _missed(record: Record, element: str, facts: set[str]) -> Missed:
    text = " ".join(step.text for step in record.case.proof if step.shows == element)
    showing = [entry for entry in record.evidence.values() if facts & {*entry.card.facts}]
    best = max(reversed(showing), key=lambda entry: len(facts & {*entry.card.facts}), default=None)
    return Missed(element, text, best)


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
