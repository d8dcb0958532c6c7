"""Who wins."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from bot.engine.night.play.ballots import by_seat
from bot.engine.night.state import TEAM, Entry, Game, Table


class Outcome(Enum):
    CAUGHT = auto()
    """The killer has the most accusations, alone or tied."""
    OUTVOTED = auto()
    """The killer was accused, but somebody else more."""
    ESCAPED = auto()
    """Nobody accused the killer."""


class Accusation(NamedTuple):
    seat: str
    accused: str | None
    weight: int


class Verdict(NamedTuple):
    killer: str
    outcome: Outcome
    accusations: tuple[Accusation, ...]
    tally: tuple[tuple[str, int], ...]
    """The most accused first."""
    players: tuple[int, ...]
    """Those who were playing at the verdict, or left a vote behind and were not removed."""
    winners: tuple[int, ...]


def reach_verdict(game: Game) -> Verdict:
    killer = game.case.killer.id
    counted = by_seat(game)
    team_weight = 2 if game.table is Table.WITH_DETECTIVE else 1
    accusations = tuple(
        Accusation(seat, counted[seat].choice, team_weight if seat == TEAM else 1)
        for seat in sorted(counted, key=lambda seat: seat == TEAM)
    )
    tally = Counter[str]()
    for accusation in accusations:
        if accusation.accused:
            tally[accusation.accused] += accusation.weight

    if not tally[killer]:
        outcome = Outcome.ESCAPED
    elif tally[killer] == max(tally.values()):
        outcome = Outcome.CAUGHT
    else:
        outcome = Outcome.OUTVOTED
    winning_seats = {accusation.seat for accusation in accusations if accusation.accused == killer}
    if outcome is not Outcome.CAUGHT:
        winning_seats.add(killer)
    voted = {ballot.voter for ballot in game.ballots if ballot.choice}
    seats = {
        person.id: person.seat
        for person in game.people
        if (person.id in game.players and not person.silent)
        or (person.id in voted and person.entry is not Entry.BARRED)
    }
    winners = tuple(player for player, seat in seats.items() if seat in winning_seats)
    return Verdict(killer, outcome, accusations, tuple(tally.most_common()), tuple(seats), winners)
