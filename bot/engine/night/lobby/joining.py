"""The lobby: who plays, who they would like to be, and who they get."""

from dataclasses import replace
from datetime import datetime

from bot.engine.casebook.case import Case
from bot.engine.night.events import Admitted, Begun, Excused, HostPassed, Joined, Unmet
from bot.engine.night.lobby import door
from bot.engine.night.lobby.splitting import table_counts, table_sizes
from bot.engine.night.play import rounds, seen
from bot.engine.night.play.seats import leave
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import (
    MOST_IN_A_LOBBY,
    MOST_PLAYERS,
    TEAM,
    Clock,
    Game,
    Pace,
    Person,
    Phase,
    Table,
)
from bot.engine.night.turn import Turn


def open_lobby(case: Case, host: Person, pace: Pace, seed: int, now: datetime) -> Game:
    clock = Clock(now, now, now)
    return Game(case, seed, pace, host.id, (host,), (host.id,), clock, organiser=host.id)


def join(turn: Turn, person: Person) -> None:
    game = turn.game
    require(person.id not in game.players, Reason.ALREADY_SEATED)
    door.require_open(game, person.id, to_play=True)
    require(game.phase is Phase.LOBBY, Reason.ALREADY_BEGUN)
    require(len(game.players) < MOST_IN_A_LOBBY, Reason.LOBBY_FULL)
    turn.keep(person)
    turn.change(players=(*game.players, person.id))
    turn.tell(Joined(person.id))


def wish(turn: Turn, person: Person, seat: str | None) -> None:
    game = turn.game
    require(game.phase is Phase.LOBBY, Reason.ALREADY_BEGUN)
    door.require_open(game, person.id, to_play=True)
    if seat not in (None, TEAM):
        require(seat in game.accusable, Reason.NO_SUCH_SEAT)
        rivals = sum(other.wish == seat for other in game.people if other.id != person.id)
        tables = table_counts(len(game.players))
        require(rivals < (1 if 1 in tables else tables[0]), Reason.ALREADY_PICKED)
    if person.id not in game.players:
        join(turn, person)
    turn.keep(replace(person, wish=seat))


def set_up(turn: Turn, case: Case | None, pace: Pace | None) -> None:
    require(turn.game.phase is Phase.LOBBY, Reason.ALREADY_BEGUN)
    case, pace = case or turn.game.case, pace or turn.game.pace
    seats = {TEAM, *(suspect.id for suspect in case.suspects)}
    people = tuple(p if p.wish in seats else replace(p, wish=None) for p in turn.game.people)
    turn.change(case=case, pace=pace, people=people)


def excuse(turn: Turn, people: tuple[int, ...], tables: int) -> None:
    require(turn.game.phase is Phase.LOBBY, Reason.ALREADY_BEGUN)
    require(set(people) < set(turn.game.players), Reason.ALL_BUSY)
    for person in people:
        leave(turn, person)
    sizes = table_sizes(len(turn.game.players), tables)
    turn.tell(Excused(people, sum(Table.of(size).seats - size for size in sizes)))


def begin(turn: Turn, case: Case) -> None:
    require(turn.game.phase is Phase.LOBBY, Reason.ALREADY_BEGUN)
    require(case.id == turn.game.case.id, Reason.MOVED_ON)
    require(len(turn.game.players) <= MOST_PLAYERS, Reason.TABLE_FULL)
    set_up(turn, case, None)
    turn.change(table=Table.of(len(turn.game.players)))
    game = turn.game
    wishes = {person.id: person.wish for person in game.people}
    seats = _settle(turn, {player: wishes[player] for player in game.players})
    turn.change(
        people=tuple(
            replace(p, wish=None, seat=seats.get(p.id), silent=p.id in seats) for p in game.people
        ),
        players=tuple(seats),
        last_holders=tuple((seat, player) for player, seat in seats.items() if seat != TEAM),
    )
    moved = tuple(
        (player, _why_unmet(game, wished))
        for player in game.players
        if (wished := wishes[player]) and wished != seats[player]
    )
    turn.events.extend(Admitted(person.id) for person in game.people if person.present)
    turn.tell(Begun(moved))
    if game.host != game.organiser:
        turn.tell(HostPassed(game.host))
    door.lock_if_alone(turn)
    seen.warn_of(turn, *(person.id for person in game.people))
    rounds.deal(turn)


def _settle(turn: Turn, wishes: dict[int, str | None]) -> dict[int, str]:
    """Grant wishes in order of joining, then draw lots for the seats that are left."""
    suspects = turn.game.playable
    if not suspects:
        return dict.fromkeys(wishes, TEAM)
    free = [*suspects, *[TEAM] * (len(wishes) - len(suspects))]
    seats = {}
    for player, wished in wishes.items():
        if wished is not None and wished in free:
            free.remove(wished)
            seats[player] = wished
    turn.lot("seats").shuffle(free)
    rest = [player for player in wishes if player not in seats]
    return seats | dict(zip(rest, free, strict=True))


def _why_unmet(game: Game, wished: str) -> Unmet:
    if game.table is Table.INQUEST:
        return Unmet.INQUEST
    if wished != TEAM:
        return Unmet.TAKEN if wished in game.playable else Unmet.LEFT_OUT
    return Unmet.TEAM_FULL if game.has_team else Unmet.NO_DETECTIVE
