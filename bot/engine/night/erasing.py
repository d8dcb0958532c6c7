"""Erasing a player, in a way that buys them no second seat and no way round the door."""

from bot.engine.night.commands import Forget
from bot.engine.night.events import Departed, Departure
from bot.engine.night.lobby.door import is_inside
from bot.engine.night.play import seats
from bot.engine.night.state import Entry, Game
from bot.engine.night.turn import AnyTurn, GameTurn


def shut_out(turn: AnyTurn, forget: Forget) -> None:
    """If the door has a rule about them, which it could not apply to a stranger."""
    state, person = turn.state, turn.state.person(forget.player)
    has_history = person and (isinstance(state, Game) or person.entry is Entry.BARRED)
    is_spoiled = state.sibling is not None and state.case.id in forget.seen
    if (has_history or is_spoiled) and not state.is_over and forget.marker not in state.shut_out:
        turn.change(shut_out=(*state.shut_out, forget.marker))


def erase_person(turn: AnyTurn, person: int) -> None:
    state = turn.state
    turn.change(
        host=0 if state.host == person else state.host,
        organiser=None if state.organiser == person else state.organiser,
        people=tuple(other for other in state.people if other.id != person),
        players=_without(person, state.players),
    )


def erase_from_game(turn: GameTurn, player: int) -> None:
    """Leave nothing that says who this was or what they typed."""
    game = turn.state
    turn.change(questions=tuple(q for q in game.questions if q.asker != player))
    if not game.is_over and is_inside(game, player):
        if player in game.players:
            seats.unseat(turn, player, Departure.LEFT)
        turn.emit(Departed(player))
    erase_person(turn, player)
    game = turn.state
    turn.change(
        last_holders=tuple(pair for pair in game.last_holders if pair[1] != player),
        ballots=tuple(ballot for ballot in game.ballots if ballot.voter != player),
        finds=tuple(find for find in game.finds if find.player != player),
        # A zero keeps the fact that a try has been spent, or that extra time has been given.
        wrong_pairs=tuple(
            pair._replace(player=0) if pair.player == player else pair for pair in game.wrong_pairs
        ),
        extra_time=tuple(0 if voter == player else voter for voter in game.extra_time),
        active=_without(player, game.active),
    )


def _without(person: int, people: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(other for other in people if other != person)
