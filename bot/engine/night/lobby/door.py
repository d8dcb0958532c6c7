"""Who may come in: the lock, those who were removed, and those who know the ending."""

from dataclasses import replace

from bot.engine.night.events import Departed, Removed, WasLetBack
from bot.engine.night.refusals import Reason, Refused, require
from bot.engine.night.state import Entry, Gathering, Person
from bot.engine.night.turn import AnyTurn


def obstacle(state: Gathering, person: int, *, to_play: bool) -> Reason | None:
    """A lock stops newcomers, and watchers from sitting down. Former players can return."""
    known = state.person(person)
    if known and known.entry is Entry.BARRED:
        return Reason.BARRED
    if not state.locked or person in state.players:
        return None
    if known and (known.may_pass_a_lock or (known.present and not to_play)):
        return None
    return Reason.LOCKED


def require_open(state: Gathering, person: int, *, to_play: bool) -> None:
    if reason := obstacle(state, person, to_play=to_play):
        raise Refused(reason)


def is_inside(state: Gathering, person: int) -> bool:
    """Only players and watchers belong in the thread, and may see what the table sees."""
    known = state.person(person)
    return known is not None and known.present


def as_known(state: Gathering, person: Person) -> Person:
    """Someone coming back keeps their seat, and to have seen the case here spoils nothing."""
    known = state.person(person.id)
    if known is None:
        return person
    return replace(person, seat=known.seat, seen=known.seen, was_player=known.was_player)


def require_unspoiled(state: Gathering, person: Person) -> None:
    """Tables from one lobby play one case at different speeds, so none takes who has seen it."""
    person = as_known(state, person)
    require(person.seat or not (state.sibling and state.case.id in person.seen), Reason.OTHER_TABLE)


def bar(turn: AnyTurn, person: int, *, by_moderator: bool) -> None:
    """The organiser keeps the controls unless it is a moderator who removes them."""
    if by_moderator and person == turn.state.organiser:
        turn.change(organiser=None)
    known = turn.state.person(person)
    assert known is not None
    turn.save_person(replace(known, present=False, wish=None, entry=Entry.BARRED))
    turn.emit(Departed(person))
    turn.emit(Removed(person))


def remove_watcher(turn: AnyTurn, person: int, *, by_moderator: bool) -> None:
    known = turn.state.person(person)
    require(known and known.present and person not in turn.state.players, Reason.NOT_WATCHING)
    bar(turn, person, by_moderator=by_moderator)


def let_back(turn: AnyTurn, person: int) -> None:
    known = turn.state.person(person)
    require(known and known.entry is Entry.BARRED, Reason.ALREADY_DONE)
    assert known is not None
    turn.save_person(replace(known, entry=Entry.LET_BACK))
    turn.emit(WasLetBack(person))
