"""Erasing a player, in a way that buys them no second seat and no way round the door."""

from bot.engine.night.events import Departed, Departure
from bot.engine.night.play import seats
from bot.engine.night.state import OVER, Entry, Game, Phase
from bot.engine.night.turn import Turn


def forget(turn: Turn, player: int, marker: str, seen: tuple[str, ...]) -> None:
    """Leave nothing in the game that says who this was or what they typed."""
    if turn.game.organiser == player:
        turn.change(organiser=None)
    game = turn.game
    if _must_stay_out(game, player, seen) and marker not in game.shut_out:
        turn.change(shut_out=(*game.shut_out, marker))
    person = game.person(player)
    if person is None:
        return
    if game.phase not in OVER:
        turn.change(questions=tuple(q for q in game.questions if q.asker != player))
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


def _must_stay_out(game: Game, player: int, seen: tuple[str, ...]) -> bool:
    """Whether the door has a rule about them, which it could not apply to a stranger."""
    person = game.person(player)
    has_history = person is not None and (game.round > 0 or person.entry is Entry.BARRED)
    is_spoiled = game.sibling is not None and game.case.id in seen
    return game.phase not in OVER and (has_history or is_spoiled)
