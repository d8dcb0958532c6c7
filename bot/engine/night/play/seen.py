"""Who has seen a case: whoever is at its table, seated or watching, once round 5 is dealt."""

from dataclasses import replace

from bot.engine.casebook.case import ROUNDS
from bot.engine.night.events import Departed, NeverCame, SeenAlready
from bot.engine.night.state import Game
from bot.engine.night.turn import AnyTurn, GameTurn


def is_used_up(game: Game) -> bool:
    """The last round holds the proof, so from then on the case cannot be played afresh."""
    return game.round == ROUNDS


def witnesses(game: Game) -> frozenset[int]:
    """Those who are seeing the case at this table. A player who never came is not one."""
    here = (person.id for person in game.people if person.present and not person.silent)
    return frozenset(here if is_used_up(game) else ())


def took_part(turn: GameTurn, person: int) -> None:
    if (known := turn.state.person(person)) and known.silent:
        turn.save_person(replace(known, silent=False))


def dismiss_those_who_never_came(turn: GameTurn) -> None:
    """Before the Solution is posted, as the case still counts as new to them."""
    for person in turn.state.people:
        if person.present and person.silent:
            turn.save_person(replace(person, present=False))
            turn.events[:0] = Departed(person.id), NeverCame(person.id)


def saw_elsewhere(turn: AnyTurn, person: int, case: str) -> None:
    known = turn.state.person(person)
    if known and case not in known.seen:
        turn.save_person(replace(known, seen=(*known.seen, case)))
        if case == turn.state.case.id and isinstance(turn, GameTurn):  # A lobby shows it anyway.
            warn_of(turn, person)


def warn_of(turn: GameTurn, *people: int) -> None:
    """Tells the table which of them have seen its case, if there is anyone else to tell."""
    game = turn.state
    present = [person for person in game.people if person.present]
    spoiled = tuple(p.id for p in present if p.id in people and game.case.id in p.seen)
    if spoiled and len(present) > 1:
        turn.emit(SeenAlready(spoiled))
