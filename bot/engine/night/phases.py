"""The phases of a game: which commands each takes, whom it waits for, and what follows it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.engine.night import commands as c
from bot.engine.night.refusals import Reason, Refused
from bot.engine.night.state import TEAM, Game, Phase


class PhaseRules(NamedTuple):
    takes: tuple[type, ...]
    """A command that no phase lists, such as `Leave` or `Pause`, is taken in all of them."""
    waits_for: Callable[[Game], Iterable[int | None]]
    then: tuple[Phase, ...]
    stays_open: Callable[[Game], bool] = lambda _: False
    """Whether it goes on although it waits for nobody."""


def _suspects(game: Game) -> Iterable[int]:
    return (player for player, seat in game.seating.items() if seat != TEAM)


def _the_opener(game: Game) -> Iterable[int | None]:
    return [game.holder(TEAM if game.has_team else game.star)]


def _suspects_or_lead(game: Game) -> Iterable[int | None]:
    return [game.lead] if game.is_inquest else _suspects(game)


def _every_player(game: Game) -> Iterable[int]:
    return game.players


def _the_speaker(game: Game) -> Iterable[int]:
    return game.holders(game.speakers[0])


def _voters(game: Game) -> Iterable[int]:
    return game.voters


def _undecided_voters(game: Game) -> Iterable[int]:
    decided = {b.voter for b in game.ballots if b.choice and (b.rested or not game.is_inquest)}
    return (voter for voter in game.voters if voter not in decided)


def _voters_with_ballots(game: Game) -> Iterable[int]:
    return (voter for voter in game.voters if game.ballot(voter))


def _nobody(_: Game) -> Iterable[int]:
    return ()


_QUESTIONING = (c.Ask, c.PutLead, c.Confront, c.Answer, c.Reveal, c.NoMoreQuestions)
_VOTING = (c.Accuse, c.Retract, c.OfferProof, c.TakeBackProof, c.RestCase, c.BallotRead)
_AFTER_A_ROUND = (Phase.READING, Phase.REVELATION)

PHASES = {
    Phase.READING: PhaseRules((c.Ready,), _suspects, then=(Phase.OPENING, Phase.TALK)),
    Phase.OPENING: PhaseRules(
        (c.OpenRound, c.Share, c.Finish, c.Reveal), _the_opener, then=(Phase.TALK,)
    ),
    Phase.TALK: PhaseRules(
        (c.Share, c.Finish, c.FaceDown, c.CallOn, c.HearEveryone, *_QUESTIONING),
        _suspects_or_lead,
        then=(Phase.LAST_CALL, *_AFTER_A_ROUND),
    ),
    Phase.LAST_CALL: PhaseRules(
        _QUESTIONING, _every_player, then=_AFTER_A_ROUND, stays_open=lambda game: bool(game.pending)
    ),
    Phase.REVELATION: PhaseRules(
        (c.ReadyToPresent,), _voters, then=(Phase.PRESENTING, Phase.SENDING_BALLOTS)
    ),
    Phase.PRESENTING: PhaseRules(
        (c.DonePresenting,), _the_speaker, then=(Phase.PRESENTING, Phase.SENDING_BALLOTS)
    ),
    Phase.SENDING_BALLOTS: PhaseRules((c.BallotSent, *_VOTING), _voters, then=(Phase.VOTING,)),
    Phase.VOTING: PhaseRules(
        _VOTING,
        _undecided_voters,
        then=(Phase.COUNTING,),
        stays_open=lambda game: not game.is_inquest,
    ),
    Phase.COUNTING: PhaseRules(
        (c.BallotRead,), _voters_with_ballots, then=(Phase.EXTRA_TIME, Phase.SOLVED)
    ),
    Phase.EXTRA_TIME: PhaseRules(
        _VOTING, _nobody, then=(Phase.COUNTING,), stays_open=lambda _: True
    ),
    Phase.SOLVED: PhaseRules((), _nobody, then=()),
    Phase.CLOSED: PhaseRules((), _nobody, then=()),
}

_LISTED = {command for rules in PHASES.values() for command in rules.takes}
_TOO_LATE: dict[type, Reason] = {
    c.Ready: Reason.ALREADY_DONE,
    c.OpenRound: Reason.ALREADY_DONE,
    c.Finish: Reason.ALREADY_DONE,
    c.FaceDown: Reason.ALREADY_DONE,
    c.Share: Reason.ALREADY_SHARED,
    c.CallOn: Reason.NOTHING_MORE_TO_SAY,
    c.HearEveryone: Reason.NOTHING_MORE_TO_SAY,
    c.Ask: Reason.QUESTIONS_OVER,
    c.Confront: Reason.QUESTIONS_OVER,
    c.Answer: Reason.ALREADY_ANSWERED,
    **dict.fromkeys(set(_VOTING) - {c.BallotRead}, Reason.BALLOT_CLOSED),
}


def waiting_for(game: Game) -> tuple[int, ...]:
    """The players without whom the table cannot go on."""
    awaited = PHASES[game.phase].waits_for(game)
    return tuple(player for player in awaited if player is not None and player not in game.done)


def is_complete(game: Game) -> bool:
    return not (game.is_over or waiting_for(game) or PHASES[game.phase].stays_open(game))


def require_taken(game: Game, command: type) -> None:
    if command in PHASES[game.phase].takes or command not in _LISTED:
        return
    if issubclass(command, c.RoundMove | c.Ask | c.Confront) and command is not c.Ready:
        require_round_opened(game)
    raise Refused(_TOO_LATE.get(command, Reason.MOVED_ON))


def require_round_opened(game: Game) -> None:
    if game.phase is Phase.READING:
        raise Refused(Reason.NOT_ALL_READY)
    if game.phase is Phase.OPENING:
        raise Refused(Reason.DETECTIVE_OPENS if game.has_team else Reason.STAR_OPENS)
