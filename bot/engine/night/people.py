"""What is done to a night's people in the same way before Begin and after it."""

from dataclasses import replace

from bot.engine.night import commands as c
from bot.engine.night.events import Departed, HostPassed
from bot.engine.night.lobby import door
from bot.engine.night.play import seen
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import MOST_WATCHERS, Ending, Gathering, Person
from bot.engine.night.turn import AnyTurn


def apply(turn: AnyTurn, command: c.Shared) -> None:
    match command:
        case c.Rename(person, name, username):
            if known := turn.state.person(person):
                turn.save_person(replace(known, name=name, username=username))
        case c.SawElsewhere(person, case):
            seen.saw_elsewhere(turn, person, case)
        case c.FoundInThread(person):
            if not door.is_inside(turn.state, person):
                turn.emit(Departed(person))
        case c.RemoveWatcher(_, moderator, person):
            door.remove_watcher(turn, person, by_moderator=moderator)
        case c.LetBack(person=person):
            door.let_back(turn, person)
        case c.Lock(locked=locked):
            turn.change(locked=locked)
        case c.End(by):
            turn.close(Ending.CALLED_OFF, by)
        case c.ThreadRefused():
            turn.close(Ending.NO_THREAD)
        case c.ThreadLost():
            turn.close(Ending.THREAD_LOST)


def require_present(state: Gathering, person: int) -> Person:
    known = state.person(person)
    require(known and known.present, Reason.NOT_HERE)
    assert known is not None
    return known


def require_replaceable(state: Gathering, player: int) -> None:
    require(player in state.players, Reason.NO_SUCH_PLAYER)
    require(len(state.players) > 1, Reason.LAST_PLAYER)


def add_watcher(turn: AnyTurn, person: Person) -> None:
    state = turn.state
    door.require_open(state, person.id, to_play=False)
    door.require_unspoiled(state, person)
    if not door.is_inside(state, person.id):
        watchers = sum(other.present for other in state.people) - len(state.players)
        require(watchers < MOST_WATCHERS, Reason.TOO_MANY_WATCHERS)
    turn.save_person(door.as_known(state, person))


def remove_from_players(turn: AnyTurn, player: int) -> None:
    """They are left watching."""
    person = require_present(turn.state, player)
    turn.save_person(replace(person, wish=None, silent=False, was_player=True))
    turn.change(players=tuple(other for other in turn.state.players if other != player))


def pass_host(turn: AnyTurn, to: int) -> None:
    turn.change(host=to)
    turn.emit(HostPassed(to))
