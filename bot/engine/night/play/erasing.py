"""Erasing a player, in a way that buys them no second seat, no more questions and no way back."""

from dataclasses import replace

from bot.engine.night.events import Departed, Departure
from bot.engine.night.play import seats
from bot.engine.night.state import OVER, Entry, Game, Person, Phase, Trace
from bot.engine.night.turn import Turn


def forget(turn: Turn, player: int, marker: str) -> None:
    """Leave nothing in the game that says who this was or what they typed."""
    game = turn.game
    person = game.person(player)
    if person is None:
        return
    if game.phase not in OVER:
        traces = [trace for trace in game.traces if trace.returned_as != player]
        if person.seat or person.entry is Entry.BARRED or game.sibling:
            traces.append(_trace(game, person, marker))
        questions = tuple(q for q in game.questions if q.asker != player)
        turn.change(traces=tuple(traces), questions=questions)
        if player in game.players:
            seats.unseat(turn, player, Departure.LEFT)
        if person.present and game.phase is not Phase.LOBBY:
            turn.tell(Departed(player))
    game = turn.game
    turn.change(
        host=0 if game.host == player else game.host,
        people=tuple(other for other in game.people if other.id != player),
        players=tuple(other for other in game.players if other != player),
        last_holders=tuple(pair for pair in game.last_holders if pair[1] != player),
        questions=tuple(q for q in game.questions if q.asker != player),
        ballots=tuple(ballot for ballot in game.ballots if ballot.voter != player),
        # A zero keeps the fact that extra time has been given.
        extra_time=tuple(0 if voter == player else voter for voter in game.extra_time),
    )
    turn.set_clock(
        nudged=tuple(other for other in game.clock.nudged if other != player),
        present=tuple(other for other in game.clock.present if other != player),
    )


def recall(turn: Turn, person: Person, marker: str) -> None:
    """Someone who was erased is back, and stands where they would if they had only left."""
    game = turn.game
    trace = next((t for t in game.traces if t.marker == marker and t.returned_as is None), None)
    if trace is None:
        return
    known = game.person(person.id) or replace(person, present=False)
    entry = Entry.BARRED if trace.barred else None
    turn.keep(replace(known, seat=trace.seat or None, entry=entry))
    back = trace._replace(returned_as=person.id)
    turn.change(traces=tuple(back if other is trace else other for other in game.traces))
    if trace.was_last_holder and trace.seat not in dict(game.last_holders):
        turn.change(last_holders=(*game.last_holders, (trace.seat, person.id)))


def _trace(game: Game, person: Person, marker: str) -> Trace:
    seat, asked = person.seat or "", game.put_by(person.id)
    was_last = (seat, person.id) in game.last_holders
    return Trace(marker, seat, was_last, game.round, asked, barred=person.entry is Entry.BARRED)
