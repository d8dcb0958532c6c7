"""Coming and going: watchers, stand-ins, and who hosts and leads."""

from dataclasses import replace

from bot.engine.night.events import (
    Admitted,
    Departed,
    Departure,
    HostPassed,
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
    MOST_WATCHERS,
    TEAM,
    Ending,
    Game,
    Person,
    Phase,
    Table,
)
from bot.engine.night.turn import Turn


def watch(turn: Turn, person: Person) -> None:
    game = turn.game
    door.require_open(game, person.id, to_play=False)
    door.require_unspoiled(game, person)
    known = game.person(person.id)
    if person.id in game.players:
        require(game.phase is Phase.LOBBY, Reason.ALREADY_SEATED)
        require(len(game.players) > 1, Reason.LAST_PLAYER)
        unseat(turn, person.id, Departure.LEFT)
    elif known is None or not known.present:
        watchers = sum(other.present for other in game.people) - len(game.players)
        require(watchers < MOST_WATCHERS, Reason.GALLERY_FULL)
    else:
        require(game.phase is not Phase.LOBBY, Reason.ALREADY_WATCHING)
    turn.keep(door.as_known(turn.game, person))
    if game.phase is not Phase.LOBBY:
        turn.tell(Admitted(person.id))
        if not (known and known.present):
            seen.warn_of(turn, person.id)


def obstacle(game: Game, person: int, seat: str) -> Reason | None:
    """Why this person cannot take this seat now, if they cannot."""
    known = game.person(person)
    held = known.seat if known else None
    if game.phase is Phase.LOBBY:
        return Reason.NOT_BEGUN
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


def take(turn: Turn, person: Person, seat: str) -> None:
    game = turn.game
    if reason := obstacle(game, person.id, seat):
        raise Refused(reason)
    door.require_unspoiled(game, person)
    turn.keep(replace(door.as_known(game, person), seat=seat))
    turn.change(players=(*game.players, person.id))
    if seat != TEAM:
        turn.change(last_holders=tuple((dict(game.last_holders) | {seat: person.id}).items()))
    turn.tell(Admitted(person.id))
    turn.tell(SeatTaken(person.id, seat))


def is_last(game: Game, player: int) -> bool:
    """Whether their leaving would lose something: a game under way, or a date."""
    return game.players == (player,) and (game.alone or game.plan is not None)


def leave(turn: Turn, player: int) -> None:
    game = turn.game
    person = game.person(player)
    require(person and person.present, Reason.NOT_HERE)
    assert person is not None
    if player in game.players:
        unseat(turn, player, Departure.LEFT)
        if game.phase is not Phase.LOBBY:
            return
    # Only a lobby's watcher is not remembered: nothing was sent or shown to them.
    person = turn.game.person(player) or person
    if person.was_player or game.phase is not Phase.LOBBY:
        turn.keep(replace(person, present=False))
    else:
        turn.change(people=tuple(other for other in game.people if other.id != player))
    if game.phase is not Phase.LOBBY:
        turn.tell(Departed(player))


def remove(turn: Turn, player: int, by: int) -> None:
    if player == by:
        leave(turn, player)
        return
    unseat(turn, player, Departure.REPLACED)
    door.bar(turn, player)


def unseat(turn: Turn, player: int, why: Departure) -> None:
    before = turn.game
    seat, person = before.seating.get(player), before.person(player)
    assert person is not None
    never_came = person.silent and why is Departure.IDLE
    turn.keep(replace(person, wish=None, was_player=True, silent=False, present=not never_came))
    turn.change(
        players=tuple(other for other in before.players if other != player),
        done=tuple(other for other in before.done if other != player),
    )
    game = turn.game
    if not game.players:
        if any(ballot.choice for ballot in game.ballots):
            ballots.declare(turn)
        else:
            turn.close(Ending.DESERTED, player)
        return
    if seat:
        turn.tell(SeatLeft(player, seat, why))
    if never_came:
        turn.tell(Departed(player))
    if player == game.host:
        # The role should not fall to someone who is about to lose their seat too.
        heir = min(game.players, key=lambda other: other in game.clock.nudged)
        turn.change(host=heir)
        turn.tell(HostPassed(heir))
    if player == before.lead and game.lead is not None:
        turn.tell(LeadPassed(game.lead))
        ballots.hand_over(turn, player, game.lead)
    for question in game.pending:
        if question.suspect == seat:
            questions.referee(turn, question.number)


def rename(turn: Turn, person: int, name: str, username: str) -> None:
    if known := turn.game.person(person):
        turn.keep(replace(known, name=name, username=username))
