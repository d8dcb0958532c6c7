"""What the table is told, as data: all that passes from the dealer to the certificate.

A fact is one comparison, or several joined by `or`:

    edie.seat = n22
    killer != otto
    rocket.colour != white or killer = tower.glass.seer

A bare word is a thing, and different words are different things, except that `killer` is one of the
suspects. `edie.seat` is the one seat that Edie has, and `edie.seat.call` is that seat's call.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Told:
    card: str
    round: int
    """0 for the Introduction."""
    speaker: str | None
    """None for the Introduction and the Clues."""
    facts: tuple[str, ...]


@dataclass(frozen=True)
class PublicFacts:
    suspects: tuple[str, ...]
    left_out: str
    """Whom a table of four knows to be innocent."""
    told: tuple[Told, ...]
