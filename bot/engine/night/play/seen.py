"""Who has seen a case: whoever is at its table, seated or watching, once round 5 is dealt."""

from dataclasses import replace

from bot.engine.casebook.case import ROUNDS
from bot.engine.night.events import SeenAlready
from bot.engine.night.state import Game, Phase
from bot.engine.night.turn import Turn


def is_used_up(game: Game) -> bool:
    """The last round holds the proof, so from then on the case cannot be played afresh."""
    return game.round == ROUNDS


def witnesses(game: Game) -> frozenset[int]:
    """Those who are seeing the case at this table. A player who never came is not one."""
    here = (person.id for person in game.people if person.present and not person.silent)
    return frozenset(here if is_used_up(game) else ())


def took_part(turn: Turn, person: int) -> None:
    if (known := turn.game.person(person)) and known.silent:
        turn.keep(replace(known, silent=False))


def saw_elsewhere(turn: Turn, person: int, case: str) -> None:
    game, known = turn.game, turn.game.person(person)
    if known and case not in known.seen:
        turn.keep(replace(known, seen=(*known.seen, case)))
        if case == game.case.id and game.phase is not Phase.LOBBY:
            warn_of(turn, person)


def warn_of(turn: Turn, *people: int) -> None:
    """Tells the table which of them have seen its case, if there is anyone else to tell."""
    game = turn.game
    present = [person for person in game.people if person.present]
    spoiled = tuple(p.id for p in present if p.id in people and game.case.id in p.seen)
    if spoiled and len(present) > 1:
        turn.tell(SeenAlready(spoiled))
