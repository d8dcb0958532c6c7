"""A lobby's people and settings: who plays, and whom they would like to be."""

from dataclasses import replace
from datetime import datetime

from bot.engine.casebook.case import Case
from bot.engine.night import people
from bot.engine.night.events import Joined, LeftOut, SettingsChanged
from bot.engine.night.lobby import door
from bot.engine.night.lobby.schedule import quiet_clock
from bot.engine.night.lobby.splitting import table_counts, table_sizes
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import MOST_IN_A_LOBBY, TEAM, Ending, Lobby, Pace, Person, Table
from bot.engine.night.turn import LobbyTurn


def open_lobby(case: Case, host: Person, pace: Pace, seed: int, now: datetime) -> Lobby:
    return Lobby(
        case=case,
        seed=seed,
        pace=pace,
        host=host.id,
        organiser=host.id,
        people=(host,),
        players=(host.id,),
        opened=now,
        last_move=now,
        clock=quiet_clock(pace, now),
    )


def join(turn: LobbyTurn, person: Person) -> None:
    lobby = turn.state
    require(person.id not in lobby.players, Reason.ALREADY_SEATED)
    door.require_open(lobby, person.id, to_play=True)
    require(len(lobby.players) < MOST_IN_A_LOBBY, Reason.LOBBY_FULL)
    turn.save_person(person)
    turn.change(players=(*lobby.players, person.id))
    turn.emit(Joined(person.id))


def wish(turn: LobbyTurn, person: Person, seat: str | None) -> None:
    lobby = turn.state
    door.require_open(lobby, person.id, to_play=True)
    if seat not in (None, TEAM):
        require(seat in _seats(lobby.case), Reason.NO_SUCH_SEAT)
        rivals = sum(other.wish == seat for other in lobby.people if other.id != person.id)
        tables = table_counts(len(lobby.players))
        require(rivals < (1 if 1 in tables else tables[0]), Reason.ALREADY_PICKED)
    if person.id not in lobby.players:
        join(turn, person)
    turn.save_person(replace(person, wish=seat))


def watch(turn: LobbyTurn, person: Person) -> None:
    if person.id in turn.state.players:
        require(len(turn.state.players) > 1, Reason.LAST_PLAYER)
        _stop_playing(turn, person.id)
    else:
        require(not door.is_inside(turn.state, person.id), Reason.ALREADY_WATCHING)
    people.add_watcher(turn, person)


def leave(turn: LobbyTurn, player: int, *, sure: bool = True) -> None:
    lobby = turn.state
    require(sure or not (lobby.plan and lobby.players == (player,)), Reason.ENDS_THE_NIGHT)
    if player in lobby.players:
        _stop_playing(turn, player)
    person = people.require_present(turn.state, player)
    if person.was_player:
        turn.save_person(replace(person, present=False))
    else:  # A watcher need not be remembered: nothing was sent or shown to them.
        turn.change(people=tuple(other for other in lobby.people if other.id != player))


def leave_out(turn: LobbyTurn, busy: tuple[int, ...], tables: int) -> None:
    require(set(busy) < set(turn.state.players), Reason.ALL_BUSY)
    for player in busy:
        leave(turn, player)
    sizes = table_sizes(len(turn.state.players), tables)
    turn.emit(LeftOut(busy, sum(Table.of(size).seats - size for size in sizes)))


def set_up(turn: LobbyTurn, case: Case, pace: Pace, by: int) -> None:
    if (case.id, pace) != (turn.state.case.id, turn.state.pace):
        turn.emit(SettingsChanged(by))
    turn.change(pace=pace)
    change_case(turn, case)


def change_case(turn: LobbyTurn, case: Case) -> None:
    seats = _seats(case)
    kept = tuple(p if p.wish in seats else replace(p, wish=None) for p in turn.state.people)
    turn.change(case=case, people=kept)


def _seats(case: Case) -> set[str]:
    return {TEAM, *(suspect.id for suspect in case.suspects)}


def _stop_playing(turn: LobbyTurn, player: int) -> None:
    people.remove_from_players(turn, player)
    if not turn.state.players:
        turn.close(Ending.DESERTED, player)
    elif player == turn.state.host:
        people.pass_host(turn, turn.state.players[0])
