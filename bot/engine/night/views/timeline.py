"""Where the cards that are out put each person. It deduces nothing, and never reads the truth."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from bot.engine.casebook.case import VICTIM, Case, Claim
from bot.engine.casebook.claims import DAY, minutes
from bot.engine.casebook.record import Evidence, Record
from bot.engine.night.referee.times_of_day import times_named

_ROUGHLY = 15
_JUST_BY = 5
_PARTS_OF_A_DAY = ("at night", "in the morning", "in the afternoon", "in the evening")
_TWENTY_FOUR_HOURS = re.compile(r"\b(0\d|1[3-9]|2[0-3]):[0-5]\d\b")


class When(NamedTuple):
    words: str
    start: int
    """In minutes since midnight, like `end`."""
    end: int
    is_exact: bool
    """If not, the minutes are rough, and serve only to put it in order."""


class Sighting(NamedTuple):
    """Where something that is out puts a person, rightly or not."""

    place: str
    when: When
    source: str
    """As in "says Ann", "Clue: The log" or "Introduction"."""
    round: int
    is_denial: bool
    is_withdrawn: bool


class Track(NamedTuple):
    """All that is said of one person, by time."""

    name: str
    colour: str | None
    """Only a suspect has one."""
    sightings: tuple[Sighting, ...]


class Moment(NamedTuple):
    minute: int
    label: str
    """Empty unless a sighting has this very time."""


class Timeline(NamedTuple):
    tracks: tuple[Track, ...]
    moments: tuple[Moment, ...]
    """Every start and end, in order."""


class _Clock(NamedTuple):
    """How the table has heard the time told."""

    is_used: bool
    """Not in a case without clocks."""
    is_24_hour: bool

    def reads(self, minute: int) -> str:
        hour, past = divmod(minute, 60)
        return f"{hour:02}:{past:02}" if self.is_24_hour else f"{hour % 12 or 12}:{past:02}"


def timeline(record: Record) -> Timeline:
    case = record.case
    out = [(entry, claim) for entry in record.evidence.values() for claim in entry.card.claims]
    named = {entry.key: _named_for(record, entry) for entry, _ in out}
    opening = " ".join(card.text for card in case.introduction)
    is_timed = (not claim.told and minutes(claim.at) in named[entry.key] for entry, claim in out)
    clock = _Clock(any(is_timed), bool(_TWENTY_FOUR_HOURS.search(opening)))
    claims = [(entry, claim, _when(claim, named[entry.key], clock)) for entry, claim in out]
    order = _in_order(minute for *_, when in claims for minute in (when.start, when.end))

    seen: dict[str, dict[Sighting, Sighting]] = {suspect.id: {} for suspect in case.suspects}
    seen[VICTIM] = {}
    for entry, claim, when in claims:
        # The same vague words get the same stretch: their cards did not tell them apart.
        alike = (other for *_, other in claims if other.words == when.words)
        ends = [order.index(minute) for other in alike for minute in (other.start, other.end)]
        if not when.is_exact:
            when = when._replace(start=order[min(ends)], end=order[max(ends)])
        place, source = place_name(case, claim.place), _source(case, entry)
        is_withdrawn = entry.key in record.withdrawn
        sighting = Sighting(place, when, source, entry.round, claim.absent, is_withdrawn)
        seen.setdefault(claim.who, {}).setdefault(sighting._replace(round=0), sighting)

    tracks = tuple(_track(case, who, each.values(), order) for who, each in seen.items() if each)
    return Timeline(tracks, _moments(tracks, order, clock))


def place_name(case: Case, place: str) -> str:
    """Its name alone: what follows that is the author's note, and may give something away."""
    return re.split(r"[,;:(]", case.truth.places.get(place) or _spelt_out(place))[0].strip()


def _named_for(record: Record, entry: Evidence) -> frozenset[int]:
    """The times that a card can mean: its own, its speaker's and those of the Introduction."""
    own = record.said_by(entry.speaker) if entry.speaker else [entry]
    texts = [text for each in own for text in (each.title, each.card.text)]
    texts += (card.text for card in record.case.introduction)
    return frozenset().union(*map(times_named, texts))


def _when(claim: Claim, named: frozenset[int], clock: _Clock) -> When:
    """A minute that was never named is the author's own, and is not passed on."""
    given = minutes(claim.at), minutes(claim.until or claim.at)
    named = times_named(claim.told) if claim.told else named
    start, end = (_as_told(minute, named, _JUST_BY if claim.told else 0) for minute in given)
    if (end - start) % DAY > (given[1] - given[0]) % DAY + 2 * _ROUGHLY:  # Rounding crossed them.
        start = end = start if start in named else end
    if claim.told:
        return When(claim.told, start, end, is_exact=False)
    if not clock.is_used:
        return When(_PARTS_OF_A_DAY[given[0] * 4 // DAY], start, end, is_exact=False)
    words = "-".join(dict.fromkeys(map(clock.reads, (start, end))))
    is_exact = named.issuperset(given)
    return When(words if is_exact else f"about {words}", start, end, is_exact)


def _as_told(minute: int, named: Collection[int], leeway: int) -> int:
    near = ((minute + off) % DAY for off in sorted(range(-leeway, leeway + 1), key=abs))
    rounded = round(minute / _ROUGHLY) * _ROUGHLY % DAY
    return next((each for each in near if each in named), rounded)


def _in_order(times: Iterable[int]) -> list[int]:
    """From the time that follows the longest gap, since an evening may run past midnight."""
    ring = sorted(set(times))
    first = max(range(len(ring)), key=lambda at: (ring[at] - ring[at - 1]) % DAY, default=0)
    return ring[first:] + ring[:first]


def _source(case: Case, entry: Evidence) -> str:
    if entry.speaker:
        return f"says {case.suspect(entry.speaker).short}"
    return f"Clue: {entry.title}" if entry.round else "Introduction"


def _track(case: Case, who: str, sightings: Iterable[Sighting], order: list[int]) -> Track:
    by_time = tuple(sorted(sightings, key=lambda each: order.index(each.when.start)))
    for suspect in case.suspects:
        if suspect.id == who:
            return Track(suspect.short, suspect.colour, by_time)
    return Track(case.victim if who == VICTIM else _spelt_out(who), None, by_time)


def _moments(tracks: Iterable[Track], order: list[int], clock: _Clock) -> tuple[Moment, ...]:
    whens = [sighting.when for track in tracks for sighting in track.sightings]
    used = {minute for when in whens for minute in (when.start, when.end)}
    exact = {minute for when in whens if when.is_exact for minute in (when.start, when.end)}
    return tuple(Moment(at, clock.reads(at) if at in exact else "") for at in order if at in used)


def _spelt_out(key: str) -> str:
    return key.replace("-", " ").capitalize()
