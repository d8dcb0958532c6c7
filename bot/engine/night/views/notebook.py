"""The Notebook: all that is public, arranged for looking things up. It never reads the truth."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.engine.casebook.case import VICTIM, Case, Claim, PublicText
from bot.engine.casebook.claims import DAY, minutes
from bot.engine.casebook.record import source
from bot.engine.night.events import Testimony
from bot.engine.night.play.testimony import all_testimony
from bot.engine.night.state import Game
from bot.engine.night.views.table import Passage


class Sighting(NamedTuple):
    """Where something that is out puts a person, rightly or not."""

    who: str
    place: str
    at: int
    """In minutes since midnight, like `until`."""
    until: int | None
    source: str
    """The speaker, or the title of a Clue or of an Introduction card."""
    round: int


class Notebook(NamedTuple):
    introduction: tuple[Passage, ...]
    testimony: tuple[Testimony, ...]
    timeline: tuple[Sighting, ...]
    """By person in cast order, then by time."""
    plan: str | None
    glossary: tuple[Passage, ...]


def notebook(game: Game) -> Notebook:
    case = game.case
    return Notebook(
        introduction=tuple(Passage(card.title, card.text) for card in case.introduction),
        testimony=all_testimony(game.heard),
        timeline=_timeline(game),
        plan=case.plan,
        glossary=tuple(Passage(entry.term, entry.meaning) for entry in case.glossary),
    )


def _timeline(game: Game) -> tuple[Sighting, ...]:
    case = game.case
    names = {suspect.id: suspect.short for suspect in case.suspects} | {VICTIM: case.victim}
    claims = [(claim, by, round) for text, by, round in _public(game) for claim in text.claims]
    claims = [each for each in claims if not each[0].absent]
    order, begins = list(names), _first({minutes(claim.at) for claim, _, _ in claims})

    def rank(claim: Claim) -> tuple[int, str, int]:
        place = order.index(claim.who) if claim.who in names else len(order)
        return place, claim.who, (minutes(claim.at) - begins) % DAY

    sightings = (
        Sighting(
            who=names.get(claim.who) or _spelt_out(claim.who),
            place=place_name(case, claim.place),
            at=minutes(claim.at),
            until=minutes(claim.until) if claim.until else None,
            source=by,
            round=round,
        )
        for claim, by, round in sorted(claims, key=lambda each: rank(each[0]))
    )
    return tuple(dict.fromkeys(sightings))


def _first(times: set[int]) -> int:
    """The time that follows the longest gap, since an evening may run past midnight."""
    ring = sorted(times)
    gaps = (((time - ring[index - 1]) % DAY, time) for index, time in enumerate(ring))
    return max(gaps, default=(0, 0))[1]


def _public(game: Game) -> Iterator[tuple[PublicText, str, int]]:
    case = game.case
    yield from ((card, card.title, 0) for card in case.introduction)
    for round, lines in enumerate(game.record, start=1):
        for line in lines:
            said = source(case, round, line)
            yield said, case.suspect(line.suspect).short, round
            if said.clue:
                yield case.clue(said.clue), case.clue(said.clue).title, round


def place_name(case: Case, place: str) -> str:
    """Its name alone: what follows that is the author's note, and may give something away."""
    return re.split(r"[,;:(]", case.truth.places.get(place) or _spelt_out(place))[0].strip()


def _spelt_out(key: str) -> str:
    return key.replace("-", " ").capitalize()
