"""How each player of a solved Inquest did. It reads the Solution's side."""

from math import ceil
from typing import NamedTuple

from bot.engine.casebook.record import Record
from bot.engine.night.ballot import Ballot
from bot.engine.night.events import Exhibit
from bot.engine.night.inquest.confrontations import breakable
from bot.engine.night.inquest.exhibits import exhibit
from bot.engine.night.inquest.grading import grade
from bot.engine.night.play.verdict import reach_verdict
from bot.engine.night.state import Game

MOST_STARS = 5
_LIES_FOR_BOTH_STARS = 6
"""Between all the players, as a lie can be caught only once. Half as many earn one."""
_SECRETS_FOR_BOTH_STARS = 4
"""The same, in a case without lies."""


class MissedPoint(NamedTuple):
    element: str
    text: str
    example: Exhibit | None


class Rank(NamedTuple):
    """It spoils nothing."""

    player: int
    stars: int
    """One for the killer, and up to two each for the proof and the questioning."""
    accused: bool
    named_killer: bool
    lies: int
    wrong_pairs: int
    secrets: int


class Report(NamedTuple):
    rank: Rank
    held: tuple[Exhibit, ...]
    repeated: tuple[Exhibit, ...]
    thrown_out: tuple[Exhibit, ...]
    missed: tuple[MissedPoint, ...]
    lies: tuple[Exhibit, ...]
    secrets: tuple[Exhibit, ...]
    finds: int
    """The lies that they caught or, in a case without any, the Secrets drawn with no lead."""
    finds_needed: tuple[int, int]
    """For each of the two stars."""
    proof_stars: int
    """One if two picks hold, and two for three."""


def reports(game: Game) -> tuple[Report, ...]:
    """The best first. None for a larger table."""
    players = reach_verdict(game).players if game.is_inquest else ()
    made = (_report(game, player, _finds_needed(game, len(players))) for player in players)
    return tuple(sorted(made, key=lambda each: (-each.rank.stars, -each.rank.lies)))


def lies_missed(game: Game) -> tuple[tuple[Exhibit, Exhibit], ...]:
    record = game.heard
    pairs = breakable(record) if game.is_inquest else ()
    return tuple((exhibit(record, story), exhibit(record, card)) for story, card in pairs)


def _finds_needed(game: Game, players: int) -> tuple[int, int]:
    # A night with few lies asks for two in three.
    lies = min(_LIES_FOR_BOTH_STARS, ceil(max(_lies_on_offer(game.heard), 1) * 2 / 3))
    for_both = ceil((lies if game.case.can_confront else _SECRETS_FOR_BOTH_STARS) / players)
    return ceil(for_both / 2), for_both


def _lies_on_offer(record: Record) -> int:
    """The Statements that cracked, or that the table was told it could break and did not."""
    stories = {crack.story for crack in record.cracks}
    for round in range(1, record.round + 1):
        then = Record(record.case, record.lines[:round], record.cracks)
        stories |= {story.key for story, _ in breakable(then)}
    return len(stories)


def _report(game: Game, player: int, finds_needed: tuple[int, int]) -> Report:
    record, ballot = game.heard, game.ballot(player) or Ballot(player)
    shown = {key: exhibit(record, entry) for key, entry in record.evidence.items()}
    named_killer = ballot.choice == game.case.killer.id
    # What was offered against somebody else proves nothing.
    picks = [record.evidence[key] for key in ballot.proof if named_killer]
    graded = grade(record, picks)
    held = tuple(shown[pick.key] for pick in graded.held)
    missed = tuple(
        MissedPoint(each.element, each.text, shown[each.example.key] if each.example else None)
        for each in graded.missed
    )
    own = [find for find in game.finds if find.player == player]
    lies = tuple(shown[find.key] for find in own if find.is_lie)
    secrets = tuple(shown[find.key] for find in own if not find.is_lie)
    finds = sum(find.is_lie == game.case.can_confront and not find.by_lead for find in own)
    proof_stars = max(len(held) - 1, 0)
    rank = Rank(
        player,
        stars=named_killer + proof_stars + sum(finds >= needed for needed in finds_needed),
        accused=ballot.choice is not None,
        named_killer=named_killer,
        lies=len(lies),
        wrong_pairs=sum(pair.player == player for pair in game.wrong_pairs),
        secrets=len(secrets),
    )
    repeated = tuple(shown[pick.key] for pick in graded.repeated)
    thrown_out = tuple(shown[key] for key in ballot.proof if shown[key] not in held + repeated)
    return Report(
        rank, held, repeated, thrown_out, missed, lies, secrets, finds, finds_needed, proof_stars
    )
