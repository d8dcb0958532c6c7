"""Grades the Notebook entries that a player offers as proof. It reads the Solution's side."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.casebook.case import Case, Confrontation, Secret, Statement
from bot.engine.casebook.fairplay.proof import ELEMENTS
from bot.engine.casebook.record import Evidence, Record

MOST_PICKS = 3
_THE_KILLER_LIED = "the killer lied"
"""One more fact that convicts, however many lies there were. No fact's id has spaces."""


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
    convicting = {_THE_KILLER_LIED}.union(*needed.values())
    offered = {pick: _facts(record, pick) & convicting for pick in picks[:MOST_PICKS]}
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
    best = max(showing, key=lambda entry: len(facts & {*entry.card.facts}), default=None)
    return Missed(element, text, best)


def _facts_behind(case: Case, element: str) -> set[str]:
    """A conclusion uses only earlier ones, so one pass from the end finds them all."""
    names = {step.id for step in case.proof if step.shows == element}
    for step in reversed(case.proof):
        if step.id in names:
            names.update(*step.supports)
    return names


def _facts(record: Record, entry: Evidence) -> set[str]:
    """A player may pick a Clue or what brought it out, and a lie or its undoing."""
    clue = entry.card.clue if isinstance(entry.card, Statement | Secret) else None
    facts = {*entry.card.facts, *(record.case.clue(clue).facts if clue else ())}
    is_lie = (
        entry.key in record.withdrawn
        or entry in record.withdrawn.values()
        or isinstance(entry.card, Confrontation)
        or record.reactions_to(entry)
        or any(claim.untrue == "lie" for claim in entry.card.claims)
    )
    return (
        facts | {_THE_KILLER_LIED} if is_lie and entry.speaker == record.case.killer.id else facts
    )
