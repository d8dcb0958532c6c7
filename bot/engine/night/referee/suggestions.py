"""Questions to offer a player. They rest on what is out, and never on a Secret or the truth."""

from bot.engine.casebook.case import Clue
from bot.engine.casebook.claims import interval
from bot.engine.casebook.record import Record
from bot.engine.night.referee.ruling import rule
from bot.engine.night.referee.words import read


def suggestions(record: Record, suspect: str, typed: str = "") -> list[str]:
    """The most pointed first. With `typed`, only those that have the start of each of its words."""
    case, answers = record.case, record.case.suspect(suspect).answers
    has_owned_up = any(later.speaker == suspect for later in record.withdrawn.values())
    standing = {
        "Why did you change your story?": has_owned_up,
        f"Did you kill {case.victim}?": answers.denial,
        f"How did you get on with {case.victim}?": answers.victim,
        "What was your motive?": answers.motive,
        "Who do you think did it?": answers.suspicion,
    } | {
        f"What do you make of {other.short}?": answers.others.get(other.id)
        for other in case.suspects
    }
    clues = [each for each in record.evidence.values() if isinstance(each.card, Clue)]
    wanted = [word.text for word in read(typed)]
    about_clues = (f"What about the Clue “{clue.title}”?" for clue in reversed(clues))
    about_times = [f"Where were you at {time}?" for time in _times(record)]
    if about_times and not rule(record, suspect, about_times[0]).answer:
        about_times = []  # They have placed themselves nowhere, or the nearest time would do.
    offered = [
        *(question for question, answered in standing.items() if answered),
        *(q for q in about_clues if _has_starts(q, wanted) and rule(record, suspect, q).answer),
        *about_times,
    ]
    return [question for question in offered if _has_starts(question, wanted)]


def _times(record: Record) -> list[str]:
    """In order, each that a card has given exactly."""
    claims = (claim for each in record.evidence.values() for claim in each.card.claims)
    times = {
        f"{int(time[:-2].rstrip(':.')):02}:{time[-2:]}"
        for claim in claims
        for time in (claim.at, claim.until)
        if time and not claim.told
    }
    return sorted(times, key=lambda time: interval(record.case.truth, time, None))


def _has_starts(question: str, starts: list[str]) -> bool:
    words = [word.text for word in read(question)]
    return all(any(word.startswith(start) for word in words) for start in starts)
