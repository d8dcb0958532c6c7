"""Begin: a lobby becomes a game, and its wishes become seats."""

from dataclasses import fields, replace

from bot.engine.casebook.case import Case
from bot.engine.night.events import Admitted, Begun, HostPassed, WhyUnmet
from bot.engine.night.lobby.joining import change_case
from bot.engine.night.play import flow, seen
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import MOST_PLAYERS, TEAM, Game, Gathering, Phase, Table
from bot.engine.night.timing.deadlines import stop_clocks_if_alone
from bot.engine.night.turn import GameTurn, LobbyTurn


def begin(in_lobby: LobbyTurn, case: Case) -> GameTurn:
    require(case.id == in_lobby.state.case.id, Reason.MOVED_ON)
    require(len(in_lobby.state.players) <= MOST_PLAYERS, Reason.TABLE_FULL)
    change_case(in_lobby, case)
    lobby = in_lobby.state
    handed_on = {field.name: getattr(lobby, field.name) for field in fields(Gathering)}
    game = Game(**handed_on, table=Table.of(len(lobby.players)))
    turn = GameTurn(replace(game, last_move=in_lobby.now), in_lobby.now)

    turn.events.extend(Admitted(person.id) for person in game.people if person.present)
    turn.emit(Begun(_seat_players(turn)))
    if game.host != game.organiser:
        turn.emit(HostPassed(game.host))
    if game.locked is None and game.alone:
        turn.change(locked=True)
    seen.warn_of(turn, *(person.id for person in game.people))
    turn.start(Phase.READING)
    flow.advance(turn)
    stop_clocks_if_alone(turn)
    return turn


def _seat_players(turn: GameTurn) -> tuple[tuple[int, WhyUnmet], ...]:
    """Gives the players whose wish was not met, and why."""
    game = turn.state
    wishes = {person.id: person.wish for person in game.people}
    seats = _choose_seats(turn, {player: wishes[player] for player in game.players})
    turn.change(
        people=tuple(
            replace(p, wish=None, seat=seats.get(p.id), silent=p.id in seats) for p in game.people
        ),
        players=tuple(seats),
        last_holders=tuple((seat, player) for player, seat in seats.items() if seat != TEAM),
    )
    return tuple(
        (player, _why_unmet(game, wished))
        for player in game.players
        if (wished := wishes[player]) and wished != seats[player]
    )


def _choose_seats(turn: GameTurn, wishes: dict[int, str | None]) -> dict[int, str]:
    """Grant wishes in order of joining, then give out the other seats at random."""
    suspects = turn.state.playable
    if not suspects:
        return dict.fromkeys(wishes, TEAM)
    free = [*suspects, *[TEAM] * (len(wishes) - len(suspects))]
    seats = {}
    for player, wished in wishes.items():
        if wished is not None and wished in free:
            free.remove(wished)
            seats[player] = wished
    turn.random("seats").shuffle(free)
    rest = [player for player in wishes if player not in seats]
    return seats | dict(zip(rest, free, strict=True))


def _why_unmet(game: Game, wished: str) -> WhyUnmet:
    if game.table is Table.INQUEST:
        return WhyUnmet.INQUEST
    if wished != TEAM:
        return WhyUnmet.TAKEN if wished in game.playable else WhyUnmet.LEFT_OUT
    return WhyUnmet.TEAM_FULL if game.has_team else WhyUnmet.NO_DETECTIVE
