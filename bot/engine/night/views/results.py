"""What a finished night adds to its players' records.

A lobby shows who picked whom, so a suspect's win or loss would point to the killer. Only its own
player sees that. A server sees nights played, and killers caught as the Detective.
"""

from collections.abc import Iterable
from datetime import datetime, time
from enum import StrEnum
from typing import NamedTuple

from bot.engine.daily.calendar import ZONE, case_day
from bot.engine.night.inquest.ranks import Rank, reports
from bot.engine.night.play.verdict import Outcome, reach_verdict
from bot.engine.night.state import TEAM, Game


class Result(NamedTuple):
    player: int
    name: str
    caught: bool
    escaped: bool
    as_detective: bool


class Closing(NamedTuple):
    """Anyone may know this. It is the same whichever suspect did it, and whoever played them."""

    players: tuple[int, ...]
    caught: bool
    right_detectives: tuple[int, ...]
    secrets_found: int
    ranks: tuple[Rank, ...]


class Score(NamedTuple):
    """For its own player alone."""

    nights: int
    caught: int
    escaped: int


class Contender(NamedTuple):
    """A line of a server's ranking."""

    id: int
    name: str
    nights: int
    caught_as_detective: int

    @property
    def merit(self) -> tuple[int, int]:
        """Lower is better."""
        return -self.nights, -self.caught_as_detective


class Span(StrEnum):
    MONTH = "month"
    ALL_TIME = "ever"

    def since(self, now: datetime) -> datetime | None:
        first = case_day(now).replace(day=1)
        return datetime.combine(first, time(), ZONE) if self is Span.MONTH else None


def results_of(game: Game) -> list[Result]:
    """For a solved game. Nothing counts for someone who has seen the case elsewhere."""
    verdict = reach_verdict(game)
    return [
        Result(
            person.id,
            person.name,
            caught=person.id in verdict.winners and person.seat != verdict.killer,
            escaped=person.id in verdict.winners and person.seat == verdict.killer,
            as_detective=person.seat == TEAM,
        )
        for person in game.people
        if person.id in verdict.players and game.case.id not in person.seen
    ]


def closing_of(game: Game) -> Closing:
    verdict = reach_verdict(game)
    players = verdict.players
    detectives = {person.id for person in game.people if person.seat == TEAM}
    return Closing(
        players,
        caught=verdict.outcome is Outcome.CAUGHT,
        right_detectives=tuple(p for p in players if p in detectives and p in verdict.winners),
        secrets_found=sum(line.statement is None for said in game.record for line in said),
        ranks=tuple(report.rank for report in reports(game)),
    )


def rank(contenders: Iterable[Contender]) -> list[tuple[int, Contender]]:
    """Equals share a place."""
    places: list[tuple[int, Contender]] = []
    ordered = sorted(contenders, key=lambda each: (each.merit, each.name.casefold(), each.id))
    for place, each in enumerate(ordered, 1):
        ties = places and places[-1][1].merit == each.merit
        places.append((places[-1][0] if ties else place, each))
    return places
