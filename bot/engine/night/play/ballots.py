"""The vote. Reactions are heard as they come and read back at the close."""

from dataclasses import replace

from bot.engine.night.ballot import Ballot, Pick
from bot.engine.night.events import Solved
from bot.engine.night.phases import waiting_for
from bot.engine.night.play import seen
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import Game, Phase
from bot.engine.night.turn import GameTurn


def candidates(game: Game, voter: int) -> tuple[str, ...]:
    own = game.seating.get(voter)
    return tuple(suspect for suspect in game.accusable if suspect != own)


def may_vote(game: Game, voter: int) -> bool:
    if game.phase is Phase.EXTRA_TIME:
        return voter in game.extra_time
    return game.phase in (Phase.SENDING_BALLOTS, Phase.VOTING)


def are_awaited(game: Game) -> bool:
    """Whether closing the vote now would cut someone off."""
    undecided = game.phase is Phase.VOTING and waiting_for(game)
    return bool(undecided) or game.phase is Phase.EXTRA_TIME


def deal(turn: GameTurn) -> None:
    """Give a ballot to each voter who has none."""
    game = turn.state
    for voter in game.voters:
        if game.ballot(voter) is None:
            left_behind = None if game.is_inquest else by_seat(game).get(game.seating[voter])
            turn.change(ballots=(*turn.state.ballots, _taken_over(left_behind, voter)))


def hand_over(turn: GameTurn, old_lead: int, new_lead: int) -> None:
    """The team's vote stands until its new lead changes it."""
    ballot = turn.state.ballot(old_lead)
    if ballot is None or turn.state.is_inquest:
        return
    others = tuple(other for other in turn.state.ballots if other.voter != new_lead)
    extra_time = tuple(new_lead if voter == old_lead else voter for voter in turn.state.extra_time)
    turn.change(ballots=(*others, _taken_over(ballot, new_lead)), extra_time=extra_time)
    if turn.state.phase is Phase.COUNTING:  # There are no reactions on it to read.
        turn.mark_done(new_lead)


def accuse(turn: GameTurn, voter: int, suspect: str, by_button: bool) -> None:
    ballot = open_ballot(turn.state, voter)
    require(suspect in candidates(turn.state, voter), Reason.CANNOT_ACCUSE)
    if by_button:
        kept = [pick for pick in ballot.picks if not pick.by_button]
    else:
        kept = [pick for pick in ballot.picks if pick.by_button or pick.suspect != suspect]
    save(turn, replace(ballot, rested=False))
    _mark(turn, voter, [*kept, Pick(suspect, _next_order(ballot), by_button)])


def retract(turn: GameTurn, voter: int, suspect: str) -> None:
    ballot = open_ballot(turn.state, voter)
    _mark(turn, voter, [p for p in ballot.picks if p.by_button or p.suspect != suspect])


def read(turn: GameTurn, voter: int, standing: tuple[str, ...] | None, phase_id: int) -> None:
    """Bring a ballot into line with the reactions that really stand on it."""
    game = turn.state
    ballot = game.ballot(voter)
    if ballot is None:
        return
    # A reading asked for earlier still tells the truth, but it is not the count.
    counting = game.phase is Phase.COUNTING and phase_id == game.phase_id
    still_open = not game.extra_time or voter in game.extra_time
    if standing is not None and still_open:
        kept = [pick for pick in ballot.picks if pick.by_button or pick.suspect in standing]
        heard = {pick.suspect for pick in kept if not pick.by_button}
        unheard = [s for s in candidates(game, voter) if s in standing and s not in heard]
        _mark(turn, voter, [*kept, *(Pick(s, _next_order(ballot), False) for s in unheard)])
        if unheard:
            seen.took_part(turn, voter)
    if counting:
        turn.mark_done(voter)


def count_down(turn: GameTurn) -> None:
    """Everyone has chosen, so a long vote need not run its course."""
    clock, countdown = turn.state.clocks.phase, turn.timing.countdown
    if clock is None or countdown < clock.left_at(turn.now):
        turn.set_clocks(phase=turn.new_clock(countdown))


def count(turn: GameTurn) -> None:
    game = turn.state
    unclear = {ballot.voter for ballot in game.ballots if len(ballot.latest) > 1}
    owed = tuple(voter for voter in game.voters if game.close_missed or voter in unclear)
    if owed and not game.extra_time:
        turn.change(extra_time=owed)
        turn.enter(Phase.EXTRA_TIME)
    else:
        declare(turn)


def declare(turn: GameTurn) -> None:
    turn.end(Phase.SOLVED)
    turn.emit(Solved())


def by_seat(game: Game) -> dict[str, Ballot]:
    """The ballot that counts for each seat: its voter's, or a vote cast before leaving it."""
    seats = {person.id: person.seat for person in game.people}
    last = {seat: ballot for ballot in game.ballots if (seat := seats.get(ballot.voter))}
    held = {game.seating[voter]: game.ballot(voter) for voter in game.voters}
    cast = {seat: ballot for seat, ballot in last.items() if ballot.choice}
    return cast | {seat: ballot for seat, ballot in held.items() if ballot}


def save(turn: GameTurn, ballot: Ballot) -> None:
    turn.change(ballots=tuple(ballot if b.voter == ballot.voter else b for b in turn.state.ballots))


def _taken_over(ballot: Ballot | None, voter: int) -> Ballot:
    choice = ballot and ballot.choice
    return Ballot(voter, (Pick(choice, 1, by_button=True),) if choice else ())


def open_ballot(game: Game, voter: int) -> Ballot:
    ballot = game.ballot(voter)
    require(ballot and may_vote(game, voter), Reason.BALLOT_CLOSED)
    assert ballot is not None
    return ballot


def _next_order(ballot: Ballot) -> int:
    return max((pick.order for pick in ballot.picks), default=0) + 1


def _mark(turn: GameTurn, voter: int, picks: list[Pick]) -> None:
    save(turn, replace(turn.state.ballot(voter) or Ballot(voter), picks=tuple(picks)))
