"""What a finished night adds to its players' records, and how much of that outsiders may know.

A lobby shows who picked whom, and people say whom they played. So anything that tells one suspect's
player from another's would point to the killer: a win, a loss, or how many were right.
"""

from collections.abc import Iterable
from datetime import datetime, time, timedelta
from enum import StrEnum
from typing import NamedTuple

from bot.engine.casebook.fresh.codes import code_of
from bot.engine.daily.calendar import ZONE, case_day
from bot.engine.night.play.verdict import Outcome, reach_verdict
from bot.engine.night.state import TEAM, Entry, Game

FRESH_SEAL = timedelta(days=7)
"""There is no end of fresh cases, so one is soon of no value. A written one stays sealed."""


class Result(NamedTuple):
    player: int
    name: str
    caught: bool
    escaped: bool
    sealed_until: datetime | None
    """Until then, or with None for ever, it is only for those who have seen the case."""


class Closing(NamedTuple):
    """Anyone may know this. It is the same whichever suspect did it, and whoever played them."""

    players: tuple[int, ...]
    caught: bool
    right_detectives: tuple[int, ...]
    secrets_found: int


class Score(NamedTuple):
    nights: int = 0
    caught: int = 0
    escaped: int = 0
    sealed: int = 0
    """Of the nights, those whose outcome is kept from this reader."""

    @property
    def merit(self) -> tuple[int, int]:
        """Lower is better."""
        return -(self.caught + self.escaped), -self.nights


class Contender(NamedTuple):
    id: int
    name: str
    score: Score


class Span(StrEnum):
    MONTH = "month"
    ALL_TIME = "ever"

    def since(self, now: datetime) -> datetime | None:
        first = case_day(now).replace(day=1)
        return datetime.combine(first, time(), ZONE) if self is Span.MONTH else None


def results_of(game: Game, now: datetime) -> list[Result]:
    """For a solved game. Nothing counts for someone who had seen the case."""
    verdict = reach_verdict(game)
    seal = None if code_of(game.case.id) is None else now + FRESH_SEAL
    finished = _finishers(game)
    return [
        Result(
            person.id,
            person.name,
            caught=person.id in verdict.winners and person.seat != verdict.killer,
            escaped=person.id in verdict.winners and person.seat == verdict.killer,
            sealed_until=now if person.seat == TEAM else seal,
        )
        for person in game.people
        if person.id in finished and game.case.id not in person.seen
    ]


def closing_of(game: Game) -> Closing:
    verdict, players = reach_verdict(game), _finishers(game)
    detectives = {person.id for person in game.people if person.seat == TEAM}
    return Closing(
        players,
        caught=verdict.outcome is Outcome.CAUGHT,
        right_detectives=tuple(p for p in players if p in detectives and p in verdict.winners),
        secrets_found=sum(line.statement is None for said in game.record for line in said),
    )


def rank(contenders: Iterable[Contender]) -> list[tuple[int, Contender]]:
    """Equals share a place."""
    places: list[tuple[int, Contender]] = []
    ordered = sorted(contenders, key=lambda each: (each.score.merit, each.name.casefold(), each.id))
    for place, each in enumerate(ordered, 1):
        ties = places and places[-1][1].score.merit == each.score.merit
        places.append((places[-1][0] if ties else place, each))
    return places


def _finishers(game: Game) -> tuple[int, ...]:
    """Those who were seated at the verdict, or left a vote behind and were not removed."""
    voted = {ballot.voter for ballot in game.ballots if ballot.choice}
    return tuple(
        person.id
        for person in game.people
        if person.id in game.players or (person.id in voted and person.entry is not Entry.BARRED)
    )
