"""Who may come in: the lock, those who were removed, and those who know the ending."""

from dataclasses import replace

from bot.engine.night.events import Departed, SeenAlready, WasLetBack
from bot.engine.night.refusals import Reason, Refused, require
from bot.engine.night.state import AFTER_REVELATION, Entry, Game, Person, Phase
from bot.engine.night.turn import Turn


def obstacle(game: Game, person: int, *, to_play: bool) -> Reason | None:
    """A lock stops newcomers, and watchers from sitting down. Whoever had a seat can return."""
    known = game.person(person)
    if known and known.entry is Entry.BARRED:
        return Reason.BARRED
    if not game.locked or person in game.players:
        return None
    if known and (known.seat or known.entry is Entry.LET_BACK or (known.present and not to_play)):
        return None
    return Reason.LOCKED


def require_open(game: Game, person: int, *, to_play: bool) -> None:
    if reason := obstacle(game, person, to_play=to_play):
        raise Refused(reason)


def may_follow(game: Game, person: int) -> bool:
    """Of someone who is in the thread. A stranger might be one who was removed and then erased."""
    if known := game.person(person):
        return known.entry is not Entry.BARRED
    return not any(trace.barred and trace.returned_as is None for trace in game.traces)


def as_known(game: Game, person: Person) -> Person:
    """Someone coming back. To have seen this table's own Revelation is not to have played it."""
    known = game.person(person.id)
    if known is None:
        return person
    seen = known.seen if game.phase in AFTER_REVELATION else person.seen
    return replace(person, seat=known.seat, seen=seen)


def lock_if_alone(turn: Turn) -> None:
    if turn.game.locked is None and len(turn.game.players) == 1:
        turn.change(locked=True)


def bar(turn: Turn, person: int) -> None:
    known = turn.game.person(person)
    assert known is not None
    turn.keep(replace(known, present=False, wish=None, entry=Entry.BARRED))
    if turn.game.phase is not Phase.LOBBY:
        turn.tell(Departed(person))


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


def sighted(turn: Turn, person: int, marker: str) -> None:
    known = turn.game.person(person)
    erased = any(t.barred and t.marker == marker and not t.returned_as for t in turn.game.traces)
    if erased or (known and known.entry is Entry.BARRED):
        turn.tell(Departed(person))


def saw(turn: Turn, person: int, case: str) -> None:
    """At another table. That spoils nothing for whoever has had the Revelation here."""
    game, known = turn.game, turn.game.person(person)
    is_ours = case == game.case.id
    if not known or case in known.seen:
        return
    if is_ours and known.present and game.phase in AFTER_REVELATION:
        return
    turn.keep(replace(known, seen=(*known.seen, case)))
    if is_ours and game.phase is not Phase.LOBBY:
        warn_of(turn, person)


def warn_of(turn: Turn, *people: int) -> None:
    """Tells the table which of them have seen its case, if there is anyone else to tell."""
    game = turn.game
    present = [person for person in game.people if person.present]
    spoiled = tuple(p.id for p in present if p.id in people and game.case.id in p.seen)
    if spoiled and len(present) > 1:
        turn.tell(SeenAlready(spoiled))
