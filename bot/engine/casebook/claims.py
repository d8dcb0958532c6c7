"""When the things on a case's timeline happen, and which claims cannot both be true."""

from collections.abc import Iterator

from bot.engine.casebook.case import Claim, PublicText, Truth

DAY = 24 * 60


def minutes(time: str) -> int:
    """Since midnight, of a time as a case file gives it."""
    return int(time[:-2].rstrip(":.")) * 60 + int(time[-2:])


def interval(truth: Truth, start: str, end: str | None) -> tuple[int, int]:
    """In minutes since the timeline began."""
    first, last = ((minutes(time) - minutes(truth.begins)) % DAY for time in (start, end or start))
    return first, DAY if first and not last else last


def clashes(truth: Truth, one: PublicText, other: PublicText) -> Iterator[tuple[Claim, Claim]]:
    """The pairs of their claims that cannot both hold. Which of them is true plays no part."""
    for first in one.claims:
        for second in other.claims:
            if _disagree(first, second) and _overlap(truth, first, second):
                yield first, second


def _disagree(one: Claim, other: Claim) -> bool:
    if one.who != other.who:
        return False
    if one.place == other.place:
        return one.absent != other.absent
    return not one.absent and not other.absent


def _overlap(truth: Truth, one: Claim, other: Claim) -> bool:
    """Stretches that only touch do not: that is the moment of going from one place to the next."""
    (start, end), (other_start, other_end) = (interval(truth, c.at, c.until) for c in (one, other))
    return (start < other_end and other_start < end) or start == end == other_start == other_end
