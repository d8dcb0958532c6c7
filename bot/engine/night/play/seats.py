"""Coming and going: watchers, stand-ins, and who hosts and leads."""

from dataclasses import replace

from bot.engine.night import people
from bot.engine.night.events import (
    Admitted,
    Departed,
    Departure,
    LeadPassed,
    SeatLeft,
    SeatTaken,
)
from bot.engine.night.lobby import door
from bot.engine.night.play import ballots, questions, seen
from bot.engine.night.refusals import Reason, Refused, require
from bot.engine.night.state import (
    AFTER_REVELATION,
    MOST_IN_AN_INQUEST,
    MOST_PLAYERS,
    TEAM,
    Ending,
    Game,
    Person,
    Table,
)
from bot.engine.night.turn import GameTurn


def watch(turn: GameTurn, person: Person) -> None:
    require(person.id not in turn.state.players, Reason.ALREADY_SEATED)
    is_new = not door.is_inside(turn.state, person.id)
    people.add_watcher(turn, person)
    turn.emit(Admitted(person.id))
    if is_new:
        seen.warn_of(turn, person.id)


def obstacle(game: Game, person: int, seat: str) -> Reason | None:
    """Why this person cannot take this seat now, if they cannot."""
    known = game.person(person)
    held = known.seat if known else None
    if person in game.players:
        return Reason.ALREADY_SEATED
    if shut := door.obstacle(game, person, to_play=True):
        return shut
    if seat not in game.playable and not (seat == TEAM and game.has_team):
        return Reason.NO_SUCH_SEAT
    if held not in (None, seat):
        return Reason.ONE_SEAT_EACH
    if seat == TEAM:
        room = MOST_IN_AN_INQUEST if game.table is Table.INQUEST else MOST_PLAYERS - 5
        if len(game.holders(TEAM)) >= room:
            return Reason.TABLE_FULL
    elif game.holders(seat):
        return Reason.SEAT_TAKEN
    was_last = held == TEAM or (seat, person) in game.last_holders
    if game.phase in AFTER_REVELATION and not was_last:
        return Reason.TOO_LATE_TO_SIT
    return None


def free_seats(game: Game, person: int) -> list[str]:
    """Refuses, with the most telling reason, if there is none."""
    door.require_open(game, person, to_play=True)
    seats = (*game.playable, *[TEAM] * game.has_team)
    obstacles = {seat: obstacle(game, person, seat) for seat in seats}
    if free := [seat for seat, reason in obstacles.items() if reason is None]:
        return free
    telling = (Reason.ALREADY_SEATED, Reason.TOO_LATE_TO_SIT, Reason.ONE_SEAT_EACH)
    raise Refused(next((r for r in telling if r in obstacles.values()), Reason.SEAT_TAKEN))


def take(turn: GameTurn, person: Person, seat: str) -> None:
    game = turn.state
    if reason := obstacle(game, person.id, seat):
        raise Refused(reason)
    door.require_unspoiled(game, person)
    turn.save_person(replace(door.as_known(game, person), seat=seat))
    turn.change(players=(*game.players, person.id))
    if seat != TEAM:
        turn.change(last_holders=tuple((dict(game.last_holders) | {seat: person.id}).items()))
    turn.emit(Admitted(person.id))
    turn.emit(SeatTaken(person.id, seat))


def leave(turn: GameTurn, player: int, *, sure: bool = True) -> None:
    require(sure or turn.state.players != (player,), Reason.ENDS_THE_NIGHT)
    if player in turn.state.players:
        unseat(turn, player, Departure.LEFT)
    else:
        _stop_watching(turn, player)


def replace_player(turn: GameTurn, player: int, by: int, *, by_moderator: bool) -> None:
    people.require_replaceable(turn.state, player)
    unseat(turn, player, Departure.LEFT if player == by else Departure.REPLACED)
    if player != by:
        door.bar(turn, player, by_moderator=by_moderator)


def unseat(turn: GameTurn, player: int, why: Departure) -> None:
    before = turn.state
    seat = before.seating[player]
    never_came = why is Departure.IDLE and people.require_present(before, player).silent
    people.remove_from_players(turn, player)
    turn.change(done=tuple(other for other in before.done if other != player))
    game = turn.state
    if not game.players:
        if any(ballot.choice for ballot in game.ballots):
            ballots.declare(turn)
        else:
            turn.close(Ending.DESERTED, player)
        return
    turn.emit(SeatLeft(player, seat, why))
    if never_came:
        _stop_watching(turn, player)
    if player == game.host:
        # The role should not fall to someone who is about to lose their seat too.
        people.pass_host(turn, min(game.players, key=lambda other: other in game.nudged))
    if player == before.lead and game.lead is not None:
        turn.emit(LeadPassed(game.lead))
        ballots.hand_over(turn, player, game.lead)
    for question in game.pending:
        if question.suspect == seat:
            questions.referee(turn, question.number)


def _stop_watching(turn: GameTurn, person: int) -> None:
    turn.save_person(replace(people.require_present(turn.state, person), present=False))
    turn.emit(Departed(person))
