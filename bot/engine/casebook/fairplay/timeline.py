"""Nobody is in two places at once, and no card misplaces anyone by accident."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.engine.casebook.case import VICTIM, Case, Claim, Stay, Truth
from bot.engine.casebook.claims import interval
from bot.engine.casebook.fairplay.walk import Problem, Where, testimony

_MOST_STAYS_QUOTED = 4


class _Span(NamedTuple):
    """In minutes since the timeline began."""

    start: int
    end: int
    position: int
    stay: Stay


def problems(case: Case) -> Iterator[Problem]:
    truth = case.truth
    for who in (*(suspect.id for suspect in case.suspects), VICTIM):
        if not truth.whereabouts.get(who):
            yield Problem(("truth", "whereabouts"), f"the whereabouts of '{who}' are missing")
    timelines = {who: _timeline(truth, stays) for who, stays in truth.whereabouts.items()}
    for who, timeline in timelines.items():
        yield from _stays(truth, who, timeline)
    for where, text in testimony(case):
        for index, claim in enumerate(text.claims):
            yield from _claim(truth, (*where, "claims", index), claim, timelines.get(claim.who))


def _stays(truth: Truth, who: str, timeline: list[_Span]) -> Iterator[Problem]:
    latest: _Span | None = None
    for span in timeline:
        where = ("truth", "whereabouts", who, span.position)
        if span.stay.place not in truth.places:
            yield Problem((*where, "place"), f"'{span.stay.place}' is not among the places")
        if span.end < span.start:
            yield Problem(where, _backwards(truth, span.stay.start, span.stay.end))
            continue
        if latest and span.start < latest.end:
            yield Problem(
                where,
                f"'{who}' is in two places at once: {_told(latest.stay)} and {_told(span.stay)}",
            )
        if not latest or span.end > latest.end:
            latest = span


def _claim(
    truth: Truth, where: Where, claim: Claim, timeline: list[_Span] | None
) -> Iterator[Problem]:
    if timeline is None:
        yield Problem((*where, "who"), f"'{claim.who}' has no whereabouts in the truth")
    if claim.place not in truth.places:
        yield Problem((*where, "place"), f"'{claim.place}' is not among the places")
    if timeline is None or claim.place not in truth.places:
        return
    start, end = interval(truth, claim.at, claim.until)
    if claim.until and end < start:
        yield Problem(where, _backwards(truth, claim.at, claim.until))
        return

    when = f"from {claim.at} to {claim.until}" if claim.until else f"at {claim.at}"
    there = [span for span in timeline if span.stay.place == claim.place]
    if claim.absent:
        said = f"this denies that '{claim.who}' was in '{claim.place}' {when}"
        true = not any(span.start < end and start < span.end for span in there)
    else:
        said = f"this puts '{claim.who}' in '{claim.place}' {when}"
        true = _covered(start, end, there)
    if true and claim.untrue:
        yield Problem(where, f"{said}, which is true, yet it is marked as a {claim.untrue}")
    if not true and not claim.untrue:
        really = [_told(span.stay) for span in timeline if span.start <= end and start <= span.end]
        instead = ", ".join(really[:_MOST_STAYS_QUOTED]) or "nothing then"
        yield Problem(
            where,
            f"{said}, but the truth has {instead}; "
            "correct it, or add 'untrue: lie' or 'untrue: mistake'",
        )


def _covered(start: int, end: int, spans: list[_Span]) -> bool:
    reached = start
    for span in spans:
        if span.start <= reached <= span.end:
            if span.end >= end:
                return True
            reached = span.end
    return False


def _timeline(truth: Truth, stays: tuple[Stay, ...]) -> list[_Span]:
    return sorted(
        _Span(*interval(truth, stay.start, stay.end), position, stay)
        for position, stay in enumerate(stays)
    )


def _told(stay: Stay) -> str:
    return f"'{stay.place}' from {stay.start} to {stay.end}"


def _backwards(truth: Truth, start: str, end: str) -> str:
    return f"{start} to {end} runs backwards, on a timeline that begins at {truth.begins}"
