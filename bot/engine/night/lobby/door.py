"""Who may come in: the lock, those who were removed, and those who know the ending."""

from dataclasses import replace

from bot.engine.night.events import Departed, Removed, WasLetBack
from bot.engine.night.refusals import Reason, Refused, require
from bot.engine.night.state import Entry, Game, Person, Phase
from bot.engine.night.turn import Turn


def obstacle(game: Game, person: int, *, to_play: bool) -> Reason | None:
    """A lock stops newcomers, and watchers from sitting down. Former players can return."""
    known = game.person(person)
    if known and known.entry is Entry.BARRED:
        return Reason.BARRED
    if not game.locked or person in game.players:
        return None
    if known and (known.may_pass_a_lock or (known.present and not to_play)):
        return None
    return Reason.LOCKED


def require_open(game: Game, person: int, *, to_play: bool) -> None:
    if reason := obstacle(game, person, to_play=to_play):
        raise Refused(reason)


def is_inside(game: Game, person: int) -> bool:
    """Only players and watchers belong in the thread, and may see what the table sees."""
    known = game.person(person)
    return known is not None and known.present


def as_known(game: Game, person: Person) -> Person:
    """Someone coming back keeps their seat, and to have seen the case here spoils nothing."""
    known = game.person(person.id)
    if known is None:
        return person
    return replace(person, seat=known.seat, seen=known.seen, was_player=known.was_player)


def require_unspoiled(game: Game, person: Person) -> None:
    """Tables from one lobby play one case at different speeds, so none takes who has seen it."""
    person = as_known(game, person)
    require(person.seat or not (game.sibling and game.case.id in person.seen), Reason.OTHER_TABLE)


def lock_if_alone(turn: Turn) -> None:
    if turn.game.locked is None and len(turn.game.players) == 1:
        turn.change(locked=True)


def bar(turn: Turn, person: int) -> None:
    known = turn.game.person(person)
    assert known is not None
    turn.keep(replace(known, present=False, wish=None, entry=Entry.BARRED))
    if turn.game.phase is not Phase.LOBBY:
        turn.tell(Departed(person))
    turn.tell(Removed(person))


def remove_watcher(turn: Turn, person: int) -> None:
    known = turn.game.person(person)
    require(known and known.present and person not in turn.game.players, Reason.NOT_WATCHING)
    bar(turn, person)


def let_back(turn: Turn, person: int) -> None:
    known = turn.game.person(person)
    require(known and known.entry is Entry.BARRED, Reason.ALREADY_DONE)
    assert known is not None
    turn.keep(replace(known, entry=Entry.LET_BACK))
    turn.tell(WasLetBack(person))
