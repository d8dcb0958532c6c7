"""Questions to offer a player. They rest on what is out, and never on a Secret or the truth."""

from bot.engine.casebook.case import Clue, Secret, Statement
from bot.engine.casebook.claims import interval
from bot.engine.casebook.record import Evidence, Record
from bot.engine.night.referee.candidates import Speaker
from bot.engine.night.referee.times_of_day import TimeRange
from bot.engine.night.referee.whereabouts import alibi
from bot.engine.night.referee.words import read


def suggestions(record: Record, suspect: str, typed: str = "") -> list[str]:
    """The most pointed first. With `typed`, only those that have the start of each of its words."""
    case, speaker = record.case, Speaker(record, suspect)
    answers, asks = speaker.answers, speaker.on_stock
    has_owned_up = any(later.speaker == suspect for later in record.withdrawn.values())
    standing = {
        "Why did you change your story?": has_owned_up,
        f"Did you kill {case.victim}?": answers.denial,
        f"How did you get on with {case.victim}?": answers.victim,
        "What was your motive?": answers.motive,
        "Who do you think did it?": answers.suspicion,
        f"When did you last see {case.victim}?": "last-seen" in asks,
        "Did you see or hear anything?": "noticed" in asks,
        "Can anyone vouch for you?": "witness" in asks,
    } | {
        f"What do you make of {other.short}?": answers.others.get(other.id)
        for other in case.suspects
    }
    lines = [said for said in record.said_by(suspect) if said.key not in record.withdrawn]
    offered = [
        *(question for question, answered in standing.items() if answered),
        *(f"What about the Clue “{title}”?" for title in reversed(_clues(speaker, lines))),
        *(
            f"Where were you at {time}?"
            for time in _times(record)
            if alibi(lines, suspect, [TimeRange.between(time, time)])
        ),
    ]
    wanted = [word.text for word in read(typed)]
    return [question for question in offered if _has_starts(question, wanted)]


def _clues(speaker: Speaker, lines: list[Evidence]) -> list[str]:
    """The titles of those that the suspect brought out, or has a standing answer on."""
    known = {said.card.clue for said in lines if isinstance(said.card, Statement | Secret)}
    known.update(speaker.on_card)
    cards = (each.card for each in speaker.record.evidence.values())
    return [card.title for card in cards if isinstance(card, Clue) and card.id in known]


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
