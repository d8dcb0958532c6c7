"""Who wins."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from bot.engine.night.play.ballots import by_seat
from bot.engine.night.state import TEAM, Entry, Game


class Outcome(Enum):
    CAUGHT = auto()
    """The killer has the most accusations, alone or tied. In an Inquest, one is enough."""
    OUTVOTED = auto()
    """The killer was accused, but somebody else more."""
    ESCAPED = auto()
    """Nobody accused the killer."""


class Accusation(NamedTuple):
    seat: str
    accused: str | None
    weight: int
    player: int | None = None
    """Given in an Inquest, where each accuses for themselves."""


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
    seats = _seats_that_count(game)
    accusations = _by_player(game, seats) if game.is_inquest else _by_seat(game)
    tally = Counter[str]()
    for accusation in accusations:
        if accusation.accused:
            tally[accusation.accused] += accusation.weight

    if not tally[killer]:
        outcome = Outcome.ESCAPED
    elif game.is_inquest or tally[killer] == max(tally.values()):
        outcome = Outcome.CAUGHT
    else:
        outcome = Outcome.OUTVOTED
    winning = {each.player or each.seat for each in accusations if each.accused == killer}
    if outcome is not Outcome.CAUGHT:
        winning.add(killer)
    winners = tuple(player for player, seat in seats.items() if {player, seat} & winning)
    return Verdict(killer, outcome, accusations, tuple(tally.most_common()), tuple(seats), winners)


def _by_seat(game: Game) -> tuple[Accusation, ...]:
    counted = by_seat(game)
    return tuple(
        Accusation(seat, counted[seat].choice, 2 if seat == TEAM else 1)
        for seat in sorted(counted, key=lambda seat: seat == TEAM)
    )


def _by_player(game: Game, players: Iterable[int]) -> tuple[Accusation, ...]:
    choices = {ballot.voter: ballot.choice for ballot in game.ballots}
    return tuple(Accusation(TEAM, choices.get(player), 1, player) for player in players)


def _seats_that_count(game: Game) -> dict[int, str | None]:
    voted = {ballot.voter for ballot in game.ballots if ballot.choice}
    return {
        person.id: person.seat
        for person in game.people
        if not person.silent
        and (person.id in game.players or (person.id in voted and person.entry is not Entry.BARRED))
    }
